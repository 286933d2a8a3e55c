"""Classic's side panel."""

from collections.abc import Iterator

from dotcade import palette
from dotcade.frontends.maze.hud import MazeHud
from dotcade.games.classic.actors import FRIGHTENED
from dotcade.games.classic.arcade import FRUIT_TICKS, STREAK_STEP, ArcadeClassic
from dotcade.games.classic.game import Classic
from dotcade.games.classic.state import MODE_NAMES
from dotcade.palette import TEXT
from dotcade.render.announcement import Line
from dotcade.render.rows import Figure, LegendLine, Meter, Row
from dotcade.render.wording import points, time_text
from dotcade.render.xray.switches import Switches


class ClassicHud(MazeHud):
    run_shape = 1.18

    def rows(self, game: Classic) -> list[Row]:
        frights = [g.mode_until - game.clock for g in game.ghosts if g.mode == FRIGHTENED]
        left, full = max(frights, default=0), game.stage.fright_ticks
        meters = [self.food_left(game), Meter.of_time("FRIGHT", left, full, palette.BLUE)]
        if not isinstance(game, ArcadeClassic):
            return [Figure("TIME", time_text(game.clock)), *meters, *self.roster(game)]
        streak = [_streak(game)] if game.player_count == 1 else []
        return [*self.standing(game), *meters, *streak, _fruit(game)]

    def roster(self, game: Classic) -> list[Row]:
        names = map(str.title, game.layout.strategies)
        return self.roster_of(game, names, (MODE_NAMES[ghost.mode] for ghost in game.ghosts))

    def news(self, game: ArcadeClassic) -> Iterator[Line]:
        if game.round > 1:
            yield Line("blinky", "Ghosts", "are faster, and their frights are shorter")
        first, second = (points(game.fruit_points(later)) for later in (1, 2))
        yield Line("fruit", "Fruit", f"is worth {first}, and then {second}")

    def legend(self, game: Classic, switches: Switches) -> list[Row]:
        shown = self.own_strategies(game, switches)
        steering: list[Row] = [
            LegendLine("target", TEXT, "The tile it steers toward"),
            LegendLine("line", TEXT, "Its route, if you keep going"),
        ]
        return [*(steering if shown else []), *self.strategy_lines(shown)]


def _streak(game: ArcadeClassic) -> Meter:
    seat = game.seat_of(0)
    eaten = int(game.counts.seats[seat].streak) % STREAK_STEP
    share = 1 if game.is_streak_full(seat) else eaten / STREAK_STEP
    return Meter("FOOD PAYS", str(game.food_points(seat)), share, palette.YELLOW)


def _fruit(game: ArcadeClassic) -> Meter:
    if not game.has_fruit():
        return Meter("FRUIT", "–", 0, palette.RED)
    share = round(int(game.counts.fruit_until - game.clock) / FRUIT_TICKS, 2)
    return Meter("FRUIT", points(game.fruit_points()), share, palette.RED)
