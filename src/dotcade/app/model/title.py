"""The title screen, with the expert bot playing behind it."""

from functools import partial
from typing import TYPE_CHECKING

from dotcade.api import set_up
from dotcade.app.model.level_choice import LevelChoice, WatchChoice
from dotcade.app.model.replay_list import ContinueList, ReplayList
from dotcade.app.model.screen import Screen
from dotcade.app.model.settings import SettingsMenu
from dotcade.app.model.show import Show
from dotcade.app.model.widgets import Box, Button, Entrance, Label, Logo, Widget
from dotcade.catalog import GAMES, built_in_levels
from dotcade.engine.game import is_compiled
from dotcade.matches.bots import BotError
from dotcade.matches.match import Match
from dotcade.palette import MUTED
from dotcade.render.wording import points
from dotcade.storage import replays

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_WIDTH = 420
_PAUSE_SECONDS = 2.0  # Between the bot's games.


class Title(Screen):
    backdrop = "attract"
    notices_at = 0.74

    def __init__(self, arcade: "Arcade") -> None:
        super().__init__(arcade)
        self._unfinished: list[replays.Kept] = []
        self._match: Match | None = None
        self._played = 0
        self._over_for = 0.0

    def widgets(self) -> list[Widget]:
        arcade = self.arcade
        top = 152 + (96 if self._unfinished else 0)
        height = top + 86 * len(GAMES) + 118
        x = max(44, arcade.canvas.width / 2 - 580)
        column = Box(x, (arcade.canvas.height - height) / 2, _WIDTH, height)
        tagline = Label(
            column.row(100, 30), "Play it. Design it. Look inside.", 22, MUTED, align="centre"
        )
        widgets: list[Widget] = [Logo(column.row(0, 100)), tagline]
        if self._unfinished:
            widgets.append(self._continue(column.row(152, 76)))
        for number, kind in enumerate(GAMES.values()):
            box, choose = column.row(top + 86 * number, 76), partial(self._choose, kind.name)
            widgets.append(Entrance(box, kind.title, choose, kind.blurb, kind.icon, key=kind.name))
        upper, lower = (
            column.row(height - 110, 50).columns(3, 10),
            column.row(height - 50, 50).columns(2, 10),
        )
        return [
            *widgets,
            Button(upper[0], "Design", arcade.design),
            Button(upper[1], "Watch", lambda: arcade.open(WatchChoice(arcade))),
            Button(upper[2], "Replays", lambda: arcade.open(ReplayList(arcade))),
            Button(lower[0], "Settings", lambda: arcade.open(SettingsMenu(arcade))),
            Button(lower[1], "Quit", arcade.quit),
        ]

    def _continue(self, box: Box) -> Entrance:
        latest, more = self._unfinished[0].summary, len(self._unfinished) - 1
        detail = "A game" if latest is None else f"{latest.level}, at {points(max(latest.scores))}"
        detail += f", and {more} more" if more else ""
        return Entrance(
            box, "Continue", lambda: self.arcade.open(ContinueList(self.arcade)), detail, "continue"
        )

    def arrive(self) -> None:
        super().arrive()
        self._unfinished = replays.unfinished()

    def cover(self) -> None:
        self._stop_the_bot()

    def leave(self) -> None:
        self._stop_the_bot()

    def back(self) -> None:
        self.focus = "Quit"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        shown = self.show.source.setup.kind.name if self.show else next(iter(GAMES))
        game = self.focus if self.focus in GAMES else shown
        if self._match is None or game != shown or self._over_for > _PAUSE_SECONDS:
            self._played = self._played + 1 if self._match and game == shown else 0
            levels = built_in_levels(game)
            setup = set_up(game, levels[self._played % len(levels)])
            # Uncompiled, only the first game's expert thinks fast enough for a smooth picture.
            bot = "expert" if is_compiled() or game == next(iter(GAMES)) else "random"
            self._stop_the_bot()
            self._match = self.arcade.new_match(setup, bots=[bot], recorded=False)
            self.show = Show(self._match)
        assert self.show is not None
        try:
            self.show.run(seconds)
            over = self._match.game.status != "playing"
        except BotError:  # Its process has died, which is no reason to close the menu.
            over = True
        self._over_for = self._over_for + seconds if over else 0

    def _stop_the_bot(self) -> None:
        if self._match is not None:
            self._match.close()
            self._match = None

    def _choose(self, game: str) -> None:
        self.arcade.open(LevelChoice(self.arcade, GAMES[game]))
