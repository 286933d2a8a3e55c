"""The title screen, with the expert bot playing behind it."""

from functools import partial
from typing import TYPE_CHECKING

from dotcade.api import set_up
from dotcade.app.model.level_choice import LevelChoice, WatchChoice
from dotcade.app.model.replay_list import ReplayList
from dotcade.app.model.screen import Screen
from dotcade.app.model.settings import SettingsMenu
from dotcade.app.model.show import Show
from dotcade.app.model.widgets import Box, Button, Entrance, Label, Logo, Widget
from dotcade.catalog import GAMES, built_in_levels
from dotcade.engine.game import is_compiled
from dotcade.games.kind import GameKind
from dotcade.matches.match import Match
from dotcade.render.palette import MUTED
from dotcade.render.wording import points
from dotcade.storage import replays

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_WIDTH = 420
_PAUSE_SECONDS = 2.0  # Between the bot's games.


class Title(Screen):
    backdrop = "attract"

    def __init__(self, arcade: "Arcade") -> None:
        super().__init__(arcade)
        self._unfinished: dict[str, replays.Kept] = {}
        self._played = 0
        self._over_for = 0.0

    def widgets(self) -> list[Widget]:
        arcade = self.arcade
        height = 152 + 86 * len(GAMES) + 118
        x = max(44, arcade.canvas.width / 2 - 580)
        column = Box(x, (arcade.canvas.height - height) / 2, _WIDTH, height)
        tagline = Label(
            column.row(100, 30), "Play it. Design it. Look inside.", 22, MUTED, align="centre"
        )
        widgets: list[Widget] = [Logo(column.row(0, 100)), tagline]
        for number, kind in enumerate(GAMES.values()):
            widgets += self._entrance(kind, column.row(152 + 86 * number, 76))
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

    def _entrance(self, kind: GameKind, box: Box) -> list[Widget]:
        choose, left = partial(self._choose, kind.name), self._unfinished.get(kind.name)
        if left is None or left.summary is None:
            return [Entrance(box, kind.title, choose, kind.blurb, kind.icon, key=kind.name)]
        detail = f"{left.summary.level}, at {points(max(left.summary.scores))}"
        resume = partial(self.arcade.resume, left.path)
        return [
            Entrance(
                box.part(0, 0, box.width - 130, 76),
                kind.title,
                choose,
                detail,
                kind.icon,
                key=kind.name,
            ),
            Button(
                box.part(box.width - 122, 0, 122, 76),
                "Continue",
                resume,
                True,
                key=f"Continue {kind.title}",
            ),
        ]

    def arrive(self) -> None:
        super().arrive()
        self._unfinished = replays.unfinished()

    def back(self) -> None:
        self.focus = "Quit"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        shown = self.show.source.setup.kind.name if self.show else next(iter(GAMES))
        game = self.focus if self.focus in GAMES else shown
        if self.show is None or game != shown or self._over_for > _PAUSE_SECONDS:
            self._played = self._played + 1 if self.show and game == shown else 0
            levels = built_in_levels(game)
            setup = set_up(game, levels[self._played % len(levels)])
            # Uncompiled, only the first game's expert thinks fast enough for a smooth picture.
            bot = "expert" if is_compiled() or game == next(iter(GAMES)) else "random"
            self.show = Show(Match(setup, self.arcade.fresh_seed(), [bot], recorded=False))
        self.show.run(seconds)
        self._over_for = (
            0 if self.show.source.game.status == "playing" else self._over_for + seconds
        )

    def _choose(self, game: str) -> None:
        self.arcade.open(LevelChoice(self.arcade, GAMES[game]))
