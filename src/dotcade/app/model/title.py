"""The title screen, with the expert bot playing behind it."""

from functools import partial
from typing import TYPE_CHECKING

from dotcade.api import set_up
from dotcade.app.model.level_choice import LevelChoice
from dotcade.app.model.screen import Screen
from dotcade.app.model.settings import SettingsMenu
from dotcade.app.model.show import Show
from dotcade.app.model.widgets import Box, Button, Entrance, Label, Logo, Widget
from dotcade.catalog import GAMES, built_in_levels
from dotcade.engine.game import is_compiled
from dotcade.matches.match import Match
from dotcade.render.palette import MUTED

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_WIDTH = 420
_PAUSE_SECONDS = 2.0  # Between the bot's games.


class Title(Screen):
    backdrop = "attract"

    def __init__(self, arcade: "Arcade") -> None:
        super().__init__(arcade)
        self.focus = next(iter(GAMES))
        self._played = 0
        self._over_for = 0.0

    def widgets(self) -> list[Widget]:
        arcade = self.arcade
        height = 190 + 92 * len(GAMES) + 60
        x = max(44, arcade.canvas.width / 2 - 580)
        column = Box(x, (arcade.canvas.height - height) / 2, _WIDTH, height)
        widgets: list[Widget] = [
            Logo(column.row(0, 100)),
            Label(
                column.row(104, 30), "Play it. Design it. Look inside.", 22, MUTED, align="centre"
            ),
        ]
        for number, kind in enumerate(GAMES.values()):
            box = column.row(170 + 92 * number, 80)
            choose = partial(self._choose, kind.name)
            widgets.append(Entrance(box, kind.title, choose, kind.blurb, kind.icon, key=kind.name))
        left, right = column.row(height - 72, 52).columns(2, 12)
        return [
            *widgets,
            Button(left, "Settings", lambda: arcade.open(SettingsMenu(arcade))),
            Button(right, "Quit", arcade.quit),
        ]

    def back(self) -> None:
        self.focus = "Quit"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        shown = self.show.match.setup.kind.name if self.show else next(iter(GAMES))
        game = self.focus if self.focus in GAMES else shown
        if self.show is None or game != shown or self._over_for > _PAUSE_SECONDS:
            self._played = self._played + 1 if self.show and game == shown else 0
            levels = built_in_levels(game)
            setup = set_up(game, levels[self._played % len(levels)])
            # Uncompiled, only the first game's expert thinks fast enough for a smooth picture.
            bot = "expert" if is_compiled() or game == next(iter(GAMES)) else "random"
            self.show = Show(Match(setup, self.arcade.fresh_seed(), [bot]))
        self.show.run(seconds)
        self._over_for = 0 if self.show.match.game.status == "playing" else self._over_for + seconds

    def _choose(self, game: str) -> None:
        self.arcade.open(LevelChoice(self.arcade, GAMES[game]))
