"""Survival's X-ray: what the algorithms wrote down, and the pair that lightning would strike."""

import pygame
from pygame import Rect, Surface, transform

from dotcade import palette
from dotcade.engine.geometry.points import Point
from dotcade.engine.marks import Dashes
from dotcade.engine.maze.astar import SearchRecord
from dotcade.engine.maze.directions import dx_of, dy_of
from dotcade.frontends.survival.loupe import draw_loupe
from dotcade.frontends.survival.painter import SurvivalPainter
from dotcade.frontends.survival.shades import CLOSED, FAR, MIDDLE, NEAR, OPEN
from dotcade.games.survival.ghost import NORMAL, SCATTER, Ghost
from dotcade.games.survival.pack import closest_ghosts
from dotcade.games.survival.state import MODE_NAMES
from dotcade.games.survival.trace import Decision
from dotcade.palette import TEXT, Colour, mix
from dotcade.render.xray.overlay import Overlay
from dotcade.render.xray.pen import Pen
from dotcade.render.xray.switches import Switches

_HEAT_STEPS = 18  # From near to middle, and from there to far.
# A tile's shade: 0 is nothing, then the table's distances, and last the two kinds of A* tile.
_SHADES = [
    (0, 0, 0),
    *(mix(NEAR, MIDDLE, step / _HEAT_STEPS) for step in range(_HEAT_STEPS)),
    *(mix(MIDDLE, FAR, min(1, step / _HEAT_STEPS)) for step in range(253 - _HEAT_STEPS)),
    CLOSED,
    OPEN,
]
_MAX_SEARCHES = 2  # Shaded at once. More could not be told apart.


class SurvivalOverlay(Overlay):
    painter: SurvivalPainter
    _shading: tuple[object, Surface] | None = None

    def _decisions(self, switches: Switches) -> list[tuple[Ghost, Decision]]:
        game = self.painter.game
        decisions = game.trace.decisions if game.trace else {}
        shown = (g for g in game.ghosts if g.index not in switches.hidden and not g.waiting)
        found = [(ghost, decisions[ghost.index]) for ghost in shown if ghost.index in decisions]
        # While a search is stepped through, it has the board to itself.
        return [each for each in found if each[1].search][:1] if switches.expansions else found

    def under(self, pen: Pen, switches: Switches) -> None:
        game = self.painter.game
        decisions = self._decisions(switches)
        self._shade(pen, [decision for _, decision in decisions], switches.expansions)
        if game.trace and game.trace.hull:
            hull: list[Point] = [*game.trace.hull, game.trace.hull[0]]
            for lap in self.painter.laps(hull):
                pen.line(lap, palette.MAGENTA, 1 if game.in_territory else 0.5)
        for ghost, decision in decisions:
            colour = self.painter.ghost_colour(ghost)
            if decision.search is not None and switches.expansions is None:
                self._walk(pen, [*decision.search.path, decision.tile], TEXT)
            trail = [int(ghost.tile)]
            for steps in range(ghost.trail_length if ghost.frightened else 0):
                trail.append(game.maze.beside(trail[-1], ghost.step_back(steps)))
            self._walk(pen, trail, colour)

    def _walk(self, pen: Pen, tiles: list[int], colour: Colour) -> None:
        pen.route([*map(self.painter.game.maze.place, tiles)], colour)

    def _shade(self, pen: Pen, decisions: list[Decision], expansions: int | None) -> None:
        game = self.painter.game
        goal = next((decision.table_goal for decision in decisions if decision.table_goal >= 0), -1)
        searches = [decision.search for decision in decisions if decision.search][:_MAX_SEARCHES]
        tile = round(pen.place.scale)
        maze = Rect(
            pen.place.pixel(-0.5, -0.5), (int(game.maze.width) * tile, int(game.maze.height) * tile)
        )
        seen = maze.clip(pen.surface.get_clip()).move(-maze.x, -maze.y)
        part = Rect(seen.x // tile, seen.y // tile, seen.w // tile + 2, seen.h // tile + 2)
        key = (goal, searches, expansions, tile, part.copy())
        if self._shading is None or self._shading[0] != key:
            shades = bytearray(game.stage.table.heat(goal, 253) if goal >= 0 else game.maze.size)
            for search in searches:
                _mark(shades, search, expansions)
            small = pygame.image.frombuffer(shades, (game.maze.width, game.maze.height), "P")
            small.set_palette(_SHADES)
            small = small.subsurface(part.clip(small.get_rect()))
            full = Surface(small.size, depth=32)
            full.blit(small)
            self._shading = key, transform.scale_by(full, tile)
        at = (maze.x + part.x * tile, maze.y + part.y * tile)
        pen.surface.blit(self._shading[1], at, special_flags=pygame.BLEND_RGB_MAX)

    def over(self, pen: Pen, switches: Switches, time: float) -> None:
        game = self.painter.game
        if pair := closest_ghosts(game.maze, game.ghosts):
            anchor = game.ghosts[pair[0]].tile
            for start, end in self.painter.laps(
                [self.painter.near(game.ghosts[n], anchor, time) for n in pair]
            ):
                pen.dashes(start, end, TEXT)
        for ghost, decision in self._decisions(switches):
            self._show_decision(pen, ghost, decision, ghost.position(game.maze, time))
            if decision.search and switches.expansions:
                for tile in decision.search.closed[: switches.expansions][-1:]:
                    pen.target(game.maze.place(tile), TEXT)
                    draw_loupe(pen, game.maze, decision.search, switches.expansions)

    def _show_decision(self, pen: Pen, ghost: Ghost, decision: Decision, at: Point) -> None:
        maze, colour = self.painter.game.maze, self.painter.ghost_colour(ghost)
        if ghost.has_target:
            pen.target((int(ghost.target_x), int(ghost.target_y)), colour, ghost.index)
        for mark in decision.marks:
            if isinstance(mark, Dashes):  # A line may run over an edge.
                for start, end in self.painter.laps([mark.start, mark.end]):
                    pen.dashes(start, end, colour)
            else:
                pen.mark(mark, colour)
        if not pen.shows(at):
            return
        x, y = maze.place(decision.tile)
        for direction, score in decision.candidates:
            dx, dy = int(dx_of(direction)), int(dy_of(direction))
            words = f"{score:.0f}" if score >= 100 or score.is_integer() else f"{score:.1f}"
            pen.tag(
                (x + dx * 0.8, y + dy * 0.8),
                words,
                colour,
                (dx * 24, dy * 14),
                direction == decision.direction,
            )
        scent = self.painter.game.has_scent()
        words = (
            decision.note
            if ghost.mode == NORMAL or (scent and ghost.mode < SCATTER)
            else MODE_NAMES[ghost.mode]
        )
        if words:
            pen.tag(
                at,
                words,
                colour,
                (0, -34 - pen.place.scale / pen.unit if decision.candidates else -24),
            )


def _mark(shades: bytearray, search: SearchRecord, expansions: int | None) -> None:
    for opened in search.opened[:expansions]:
        for tile, _, _ in opened:
            shades[tile] = 255
    for tile in search.closed[:expansions]:
        shades[tile] = 254
