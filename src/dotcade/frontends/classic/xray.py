"""Classic's X-ray."""

from dotcade.engine.game import TICKS_PER_SECOND, ticks_left
from dotcade.engine.geometry.points import Point
from dotcade.engine.maze.actor import TILE
from dotcade.frontends.classic.painter import ClassicPainter
from dotcade.games.classic.actors import CHASE, EATEN, FRIGHTENED
from dotcade.games.classic.state import MODE_NAMES
from dotcade.render.xray.overlay import Overlay
from dotcade.render.xray.pen import Pen
from dotcade.render.xray.switches import Switches

_ROUTE_TICKS = 100


class ClassicOverlay(Overlay):
    painter: ClassicPainter

    def under(self, pen: Pen, switches: Switches) -> None:
        game = self.painter.game
        for ghost, route in zip(game.ghosts, self._routes(), strict=True):
            if ghost.index not in switches.hidden and not ghost.seated:
                # Side by side, where ghosts share a corridor.
                lane = (int(ghost.index) % 4 - 1.5) * 0.17
                pen.route(route, self.painter.ghost_colour(ghost), lane)

    def _routes(self) -> list[list[Point]]:
        """The real future, if the players press nothing. Random turns are not given away."""
        future = self.painter.game.copy()
        future.silent = True
        tiles = [[ghost.tile] for ghost in future.ghosts]
        followed = list(future.ghosts)
        stride = max(1, TILE // (2 * future.stage.ghost_speed))  # No ghost skips a tile in this.
        for _ in range(0, _ROUTE_TICKS, stride):
            future.advance(stride)
            if not future.started:  # A life is lost or the maze is cleared, and all begin again.
                break
            followed = [ghost for ghost in followed if ghost.mode != FRIGHTENED]
            for ghost in followed:
                if ghost.tile != tiles[ghost.index][-1]:
                    tiles[ghost.index].append(ghost.tile)
        return [[self.painter.game.maze.place(tile) for tile in route] for route in tiles]

    def over(self, pen: Pen, switches: Switches, time: float) -> None:
        game = self.painter.game
        for ghost in game.ghosts:
            if ghost.index in switches.hidden:
                continue
            colour, at = self.painter.ghost_colour(ghost), ghost.position(game.maze, time)
            if ghost.mode != FRIGHTENED and not ghost.seated:
                x, y = game.target(ghost)
                pen.target((int(x), int(y)), colour, ghost.index)
                if ghost.mode == CHASE:
                    strategy = game.strategies[ghost.index]
                    for mark in strategy.marks(game, ghost, game.hunted_player(ghost)):
                        pen.mark(mark, colour)
            if ghost.seated and ghost.mode not in (FRIGHTENED, EATEN):
                continue  # It neither chases nor scatters, whatever its timer says.
            left = int(ticks_left(ghost.mode_until, game.clock)) / TICKS_PER_SECOND
            words = MODE_NAMES[ghost.mode] + (f" {left:.1f}" if ghost.mode != EATEN else "")
            pen.tag(at, words, colour, (0, -12 - pen.place.scale * 0.7 / pen.unit))
