"""Classic's side panel."""

from dotcade import palette
from dotcade.frontends.maze.hud import MazeHud
from dotcade.games.classic.actors import FRIGHTENED
from dotcade.games.classic.game import Classic
from dotcade.games.classic.state import MODE_NAMES
from dotcade.palette import TEXT
from dotcade.render.rows import Figure, LegendLine, Meter, Roster, Row
from dotcade.render.wording import time_text
from dotcade.render.xray.switches import Switches


class ClassicHud(MazeHud):
    def rows(self, game: Classic) -> list[Row]:
        frights = [g.mode_until - game.clock for g in game.ghosts if g.mode == FRIGHTENED]
        ghosts = zip(game.layout.strategies, game.ghosts, strict=True)
        return [
            Figure("TIME", time_text(game.clock)),
            self.food_left(game),
            Meter.of_time("FRIGHT", max(frights, default=0), game.stage.fright_ticks, palette.BLUE),
            *Roster.of([Roster(name, name.title(), MODE_NAMES[g.mode]) for name, g in ghosts]),
        ]

    def legend(self, game: Classic, switches: Switches) -> list[Row]:
        return [
            LegendLine("target", TEXT, "The tile it steers toward"),
            LegendLine("line", TEXT, "Its route, if you keep going"),
            *self.strategy_lines(game.strategies),
        ]
