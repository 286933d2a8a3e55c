"""The title screen, with the expert bot playing behind it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from dotcade.catalog import GAMES, built_in_levels
from dotcade.engine.game import is_compiled
from dotcade.games.modes import ARCADE
from dotcade.games.setup import Setup
from dotcade.matches.failures import BotError
from dotcade.matches.match import Match
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.render.wording import points
from dotcade.storage import replays
from dotcade.storage.medals import MedalBook, Medals
from dotcade.ui.clock import GameClock
from dotcade.ui.context import Context
from dotcade.ui.front_end import FrontEnd
from dotcade.ui.screens.medals import medal_icons
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import BigButton, Button, Callback
from dotcade.ui.widgets.plain import Icon, Label, Logo, Widget

_WIDTH = 420
_PAUSE_SECONDS = 2.0  # Between the bot's games.
_ROWS_HEIGHT = 400  # The most that the big buttons may take up together.


class TitleMenu(NamedTuple):
    """Where its buttons lead."""

    resume: Callback
    play: Callable[[str], None]  # Given a game's name.
    design: Callback
    lab: Callback
    watch: Callback
    replays: Callback
    scores: Callback
    settings: Callback


class Title(Screen):
    """`new_match` starts a game for a bot to play, with no recording."""

    backdrop = "attract"
    notices_at = 0.74
    lists_saved_files = True

    def __init__(
        self,
        ui: Context,
        front_ends: Mapping[str, FrontEnd],
        menu: TitleMenu,
        medals: MedalBook,
        new_match: Callable[[Setup, str], Match],
    ) -> None:
        super().__init__(ui)
        self._front_ends = front_ends
        self._menu = menu
        self._medals = medals
        self._total: tuple[int, int] | None = None
        self._kinds_won = Medals()
        self._new_match = new_match
        self._unfinished: list[replays.SavedReplay] = []
        self._match: Match | None = None
        self._shown = next(iter(front_ends))
        self._played = 0
        self._over_for = 0.0

    def widgets(self) -> list[Widget]:
        canvas, menu = self.ui.canvas, self._menu
        pitch = min(86, _ROWS_HEIGHT // (len(self._front_ends) + 1))
        top = 152 + (pitch + 10 if self._unfinished else 0)
        height = top + pitch * len(self._front_ends) + 160
        column = Box(max(44, canvas.width / 2 - 580), (canvas.height - height) / 2, _WIDTH, height)
        tagline = Label(
            column.row(100, 30), "Play it. Design it. Look inside.", 22, MUTED, align="centre"
        )
        widgets: list[Widget] = [Logo(column.row(0, 100)), tagline]
        if self._unfinished:
            widgets.append(self._continue(column.row(152, pitch - 10)))
        for number, (game, front_end) in enumerate(self._front_ends.items()):
            box, icon = column.row(top + pitch * number, pitch - 10), f"{game}/{front_end.icon}"
            widgets.append(
                BigButton(
                    box,
                    GAMES[game].title,
                    partial(menu.play, game),
                    front_end.blurb,
                    icon,
                    key=game,
                )
            )
        upper = column.row(height - 152, 50).columns(4, 10)
        lower = column.row(height - 92, 50).columns(3, 10)
        return [
            *widgets,
            Button(upper[0], "Design", menu.design),
            Button(upper[1], "Lab", menu.lab),
            Button(upper[2], "Watch", menu.watch),
            Button(upper[3], "Replays", menu.replays),
            Button(lower[0], "Scores", menu.scores),
            Button(lower[1], "Settings", menu.settings),
            Button(lower[2], "Quit", self.ui.stack.quit),
            *self._medal_total(column.row(height - 28, 28).centred(236, 28)),
        ]

    def _medal_total(self, box: Box) -> list[Widget]:
        if self._total is None:
            return []
        won, every = self._total
        icons = medal_icons(self._kinds_won)
        return [
            *(Icon(box.part(26 * n, 3, 22, 22), name) for n, name in enumerate(icons)),
            Label(box.part(86, 0, 170, 28), f"{won} of {every} medals", 19, MUTED, "strong"),
        ]

    def _continue(self, box: Box) -> BigButton:
        latest, more = self._unfinished[0].summary, len(self._unfinished) - 1
        detail = "A game"
        if latest is not None:
            detail = f"{latest.level}, at {' : '.join(map(points, latest.scores))}"
        detail += f", and {more} more" if more else ""
        return BigButton(box, "Continue", self._menu.resume, detail, "continue")

    def on_enter(self) -> None:
        super().on_enter()
        self._unfinished, self._total = replays.unfinished(), None

    def on_cover(self) -> None:
        self._stop_the_bot()

    def on_exit(self) -> None:
        self._stop_the_bot()

    def back(self) -> None:
        self.focus = "Quit"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._total is None and self.age > 0:  # Not before the first picture.
            self._medals.refresh()
            self._total, self._kinds_won = self._medals.total(), self._medals.kinds_won()
        game = self.focus if self.focus in self._front_ends else self._shown
        if self._match is None or game != self._shown or self._over_for > _PAUSE_SECONDS:
            self._start_the_bot(game)
        assert self.clock is not None
        try:
            self.clock.run(seconds)
            over = self.clock.source.game.status != "playing"
        except BotError:  # It has died, which is no reason to close the menu.
            over = True
        self._over_for = self._over_for + seconds if over else 0

    def _start_the_bot(self, game: str) -> None:
        self._played = self._played + 1 if self._match and game == self._shown else 0
        kind, levels = GAMES[game], built_in_levels(game)
        level = None if kind.has_runs else levels[self._played % len(levels)]
        setup = Setup(kind, *kind.opening(level, {"mode": ARCADE} if kind.has_modes else {}))
        too_slow = kind.expert_needs_compiling and not is_compiled()
        self._stop_the_bot()
        self._shown, self._match = game, self._new_match(setup, "random" if too_slow else "expert")
        self.clock = GameClock(self._match, self._front_ends[game])

    def _stop_the_bot(self) -> None:
        if self._match is not None:
            self._match.close()
            self._match = None
