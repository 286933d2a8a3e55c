"""Working the X-ray, the same in play and in replays."""

from collections.abc import Callable, Iterable
from functools import partial

from dotcade.render.layout import Box
from dotcade.render.xray.switches import Switches
from dotcade.ui.clock import GameClock
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key, Pad, is_press, unrepeated
from dotcade.ui.widgets.controls import Button, Callback
from dotcade.ui.widgets.plain import Widget

_DIGITS = range(keys.ONE, keys.ONE + 9)


class XRay:
    """If there is an `ask`, it is given what switches the X-ray on, to call when it sees fit."""

    def __init__(
        self,
        clock: GameClock,
        switches: Switches | None = None,
        ask: Callable[[Callback], None] | None = None,
    ) -> None:
        self.on = False
        self.hud = clock.front_end.hud(clock.source.setup)
        self._clock = clock
        self._ask = ask
        self._switches = switches or Switches()
        if switches is not None:
            self.toggle()

    @property
    def shown(self) -> Switches | None:
        return self._switches if self.on else None

    def toggle(self) -> None:
        if self._clock.front_end.xray is None:
            return
        if self.on or self._ask is None:
            self._switch()
        else:
            self._ask(self._switch)

    def _switch(self) -> None:
        self.on = not self.on
        self._clock.source.set_tracing(self.on)

    def handle(self, given: Input, action: str | None) -> bool:
        """Whether the input was the X-ray's."""
        if action == "xray" and is_press(given):
            self.toggle()
        elif not self.on:
            return False
        elif isinstance(given, Key) and given.down and given.scancode in _DIGITS and not action:
            self.flip(range(given.scancode - keys.ONE, self._switch_count(), len(_DIGITS)))
        elif given == Key(keys.ZERO) and not action:
            self._switches.hidden = set() if self._switches.hidden else self._built_in_switches()
        elif isinstance(given, Pad) and given.down and given.button == "back":
            self._single_out_next()
        else:
            return False
        return True

    def handle_paused(self, given: Input) -> bool:
        """While the game stands still, a search can be stepped through."""
        key = unrepeated(given)
        steps = {Key(keys.LEFT_BRACKET): -1, Key(keys.RIGHT_BRACKET): 1}
        if key in steps and self._expansions():
            self.step_search(steps[key])
        return key in steps

    def search_buttons(self, box: Box) -> list[Widget]:
        back, on = box.columns(2, 6)
        name = self.hud.search_name
        steps = (
            [(back, f"← {name}", -1, "["), (on, f"{name} →", 1, "]")] if self._expansions() else []
        )
        return [
            Button(where, words, partial(self.step_search, step), tip=f"One expansion  {key}")
            for where, words, step, key in steps
        ]

    def step_search(self, step: int) -> None:
        """Round and round: each expansion in turn, and then the whole search with its path."""
        whole = self._expansions() + 1
        done = ((self._switches.expansions or 0) + step) % whole
        self._switches.expansions = done or None

    def time_moved(self) -> None:
        self._switches.expansions = None

    def flip(self, switches: Iterable[int]) -> None:
        self._switches.hidden ^= set(switches)

    def _expansions(self) -> int:
        return self.hud.search_steps(self._clock.source.game, self._switches) if self.on else 0

    def _switch_count(self) -> int:
        return self.hud.switch_count(self._clock.source.game)

    def _built_in_switches(self) -> set[int]:
        """Those of all who steer themselves."""
        return set(range(self._switch_count())) - set(self._clock.source.setup.ghost_seats)

    def _single_out_next(self) -> None:
        everyone = set(range(self._switch_count()))
        shown = everyone - self._switches.hidden
        following = min(shown) + 1 if len(shown) == 1 else 0
        self._switches.hidden = everyone - {following} if following in everyone else set()
