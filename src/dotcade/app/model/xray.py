"""Working the X-ray, the same in play and in replays."""

from collections.abc import Callable
from functools import partial

from dotcade.app.model import keys
from dotcade.app.model.inputs import Input, Key, Pad, Pointer, is_press, unrepeated
from dotcade.app.model.show import Show
from dotcade.app.model.widgets import Box, Button, Widget
from dotcade.engine.maze.game import MazeGame
from dotcade.games.survival.game import Survival
from dotcade.render.xray.switches import Switches

_DIGITS = range(keys.ONE, keys.ONE + 9)


class XRay:
    """If there is an `ask`, it is given what switches the X-ray on, to call when it sees fit."""

    def __init__(
        self,
        show: Show,
        switches: Switches | None = None,
        ask: Callable[[Callable[[], None]], None] | None = None,
    ) -> None:
        self._show = show
        self._ask = ask
        self._switches = switches or Switches()
        if switches is not None:
            self.toggle()

    @property
    def on(self) -> bool:
        return self._show.xray is not None

    def toggle(self) -> None:
        if self.on or self._ask is None:
            self._switch()
        else:
            self._ask(self._switch)

    def _switch(self) -> None:
        self._show.xray = None if self.on else self._switches
        self._show.source.set_tracing(self.on)

    def handle(self, given: Input, action: str | None) -> bool:
        """Whether the input was the X-ray's."""
        if action == "xray" and is_press(given):
            self.toggle()
        elif not self.on:
            return False
        elif isinstance(given, Key) and given.down and given.scancode in _DIGITS and not action:
            self._flip(range(given.scancode - keys.ONE, self._ghosts(), len(_DIGITS)))
        elif isinstance(given, Pad) and given.down and given.button == "back":
            self._single_out_next()
        elif isinstance(given, Pointer) and given.phase == "down" and self._switch_at(given):
            self._flip(self._switch_at(given))
        else:
            return False
        return True

    def handle_still(self, given: Input) -> bool:
        """While the game stands still, A* can be stepped through."""
        key = unrepeated(given)
        steps = {Key(keys.LEFT_BRACKET): -1, Key(keys.RIGHT_BRACKET): 1}
        if key in steps and self._expansions():
            self.step_search(steps[key])
        return key in steps

    def search_buttons(self, box: Box) -> list[Widget]:
        back, on = box.columns(2, 6)
        steps = [(back, "← A*", -1, "["), (on, "A* →", 1, "]")] if self._expansions() else []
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

    def _expansions(self) -> int:
        game = self._show.source.game
        if not self.on or not isinstance(game, Survival) or game.trace is None:
            return 0
        shown = (
            t for n, t in sorted(game.trace.decisions.items()) if n not in self._switches.hidden
        )
        return next((len(decision.search.closed) for decision in shown if decision.search), 0)

    def _switch_at(self, pointer: Pointer) -> list[int]:
        return [n for n, box in enumerate(self._show.switch_boxes) if box.has(pointer.x, pointer.y)]

    def _ghosts(self) -> int:
        game = self._show.source.game
        return len(game.ghosts) if isinstance(game, MazeGame) else 0

    def _flip(self, ghosts: range | list[int]) -> None:
        self._switches.hidden ^= set(ghosts)

    def _single_out_next(self) -> None:
        everyone = set(range(self._ghosts()))
        shown = everyone - self._switches.hidden
        following = min(shown) + 1 if len(shown) == 1 else 0
        self._switches.hidden = everyone - {following} if following in everyone else set()
