"""Painting a maze game."""

import itertools
import math
from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.geometry.points import Point
from dotcade.engine.maze import events
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import PELLET
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.frontends.maze.hud import tile_within
from dotcade.frontends.maze.layer import MazeLayer
from dotcade.frontends.maze.walls import margin
from dotcade.games.mazes import MazeKind
from dotcade.games.setup import Setup
from dotcade.levels.maze import DOOR, MazeLevel
from dotcade.palette import Colour
from dotcade.render import sprites
from dotcade.render.layout import Placement
from dotcade.render.painter import Painter
from dotcade.render.shapes import stamp

_ACTOR = 1.32  # An actor's width, in tiles.
_SMALL_ACTOR = 1.6  # Where tiles are so small that it would otherwise be hard to see.


class MazePainter(Painter):
    game: MazeGame
    pellet_colour: Colour

    def __init__(self, setup: Setup, game: MazeGame) -> None:
        super().__init__(setup, game)
        assert isinstance(setup.level, MazeLevel)
        assert isinstance(setup.kind, MazeKind)
        self.level = setup.level
        self._doors = DOOR in setup.kind.solid
        self._layer: MazeLayer | None = None

    def draw(self, surface: Surface, area: Rect) -> None:
        game, between = self.game, self.frame.between
        may_scroll = len(game.players) == 1 and not self.frame.whole
        tile = tile_within(self.level, area.width, area.height, may_scroll)
        if self._layer is None or self._layer.tile != tile:
            self._layer = MazeLayer(self.level.rows, tile, self.theme, self._doors)
        self._layer.show(bytes(game.items))
        time = float(game.clock) + (between if game.started and game.status == "playing" else 0)
        maze = self._framed(area, tile, time)
        self.place = Placement(maze.x + tile / 2, maze.y + tile / 2, tile)
        surface.set_clip(area)
        surface.blit(self._layer.picture, (maze.x - margin(tile), maze.y - margin(tile)))
        self._draw_treats(surface, self._layer)
        self.dim_for_xray(surface)
        surface.set_clip(maze.clip(area))
        if self.frame.xray is None:
            self.draw_under_actors(surface, time)
        self.draw_xray_under(surface)
        size = max(3, round(tile * _ACTOR), min(16, round(tile * _SMALL_ACTOR)))
        for seat, player in enumerate(game.players):
            if self.shows_player(player):
                self._draw_actor(surface, player, time, [self._player(seat, player, size, time)])
        for ghost in game.ghosts:
            self._draw_actor(surface, ghost, time, self.ghost_images(ghost, size))
        self.draw_over_actors(surface, time)
        surface.set_clip(area)
        if game.needed_left and not self.frame.whole:
            self._point_out_seats(surface, time)
        self.effects.draw(surface, self.place)
        self.draw_xray_over(surface, time)
        surface.set_clip(None)

    def actors(self, time: float) -> list[tuple[Point, float]]:
        everyone = [*self.game.players, *self.game.ghosts]
        return [(actor.position(self.game.maze, time), _ACTOR) for actor in everyone]

    def clear_height(self, area: Rect) -> float:
        heights = [self.place.pixel(0, self.game.maze.ys[p.tile])[1] for p in self.game.players]
        nearest = min(heights, key=lambda y: abs(y - area.centery))
        room = self.place.scale * 2 + area.height / 9
        if abs(nearest - area.centery) > room * 0.8:
            return area.centery
        return nearest + room if nearest < area.centery else nearest - room

    def _framed(self, area: Rect, tile: int, time: float) -> Rect:
        maze = Rect(0, 0, self.level.width * tile, self.level.height * tile)
        maze.center = area.center
        x, y = self.game.players[0].position(self.game.maze, time)
        if maze.width > area.width:
            maze.x = min(area.x, max(area.right - maze.width, round(area.centerx - x * tile)))
        if maze.height > area.height:
            maze.y = min(area.y, max(area.bottom - maze.height, round(area.centery - y * tile)))
        return maze

    def _draw_treats(self, surface: Surface, board: MazeLayer) -> None:
        pulse = math.sin(self.effects.time * (2 if self.frame.calm else 5))
        pellet = self.pellet_image(board.tile, pulse)
        fruit = sprites.fruit(max(3, round(board.tile * 1.05)))
        for index, item in board.treats.items():
            y, x = divmod(index, self.level.width)
            if item == PELLET:
                stamp(surface, pellet, *self.place.pixel(x, y))
            else:
                stamp(surface, fruit, *self.place.pixel(x, y + 0.05 * pulse))

    def pellet_image(self, tile: int, pulse: float) -> Surface:
        return sprites.pellet(max(2, round(tile * (0.6 + 0.07 * pulse))), self.pellet_colour)

    def _player(self, seat: int, player: Any, size: int, time: float) -> Surface:
        mouth = 4
        if not player.is_resting(self.game.clock):
            x, y = player.position(self.game.maze, time)
            chomps = (x + y) * 0.5 if player.ticks_per_tile() < 12 else x + y
            mouth = round(abs(math.cos(chomps * math.pi)) * (sprites.MOUTHS - 1))
        return sprites.player(size, seat, player.facing(self.game.clock), mouth)

    def _draw_actor(self, surface: Surface, actor: Any, time: float, images: list[Surface]) -> None:
        for (place,) in self.laps([actor.position(self.game.maze, time)]):
            for image in images:
                stamp(surface, image, *self.place.pixel(*place))

    def laps(self, points: list[Point]) -> Iterator[list[Point]]:
        """A figure, and again from the far side of each edge that it runs over."""
        shifts = []
        for axis, length in enumerate((self.level.width, self.level.height)):
            over = {
                -length if p[axis] > 0 else length for p in points if not 0 <= p[axis] <= length - 1
            }
            shifts.append([0, *over])
        for dx, dy in itertools.product(*shifts):
            yield [(x + dx, y + dy) for x, y in points]

    def _point_out_seats(self, surface: Surface, time: float) -> None:
        """Players until they start, and a ghost in a seat always."""
        game, tile = self.game, self.place.scale
        size = max(13, min(30, round(tile * 0.7)))
        for seat in range(len(game.players) if game.started else 0, game.seats):
            actor = game.actor(seat)
            label = sprites.seat_label(
                "YOU" if game.seats == 1 else f"P{seat + 1}", size, min(seat, 1)
            )
            x, y = self.place.pixel(*actor.position(game.maze, time))
            lift = tile * 0.7 + size * (0.6 + 0.12 * math.sin(self.effects.time * 5))
            shared = seat and actor.tile == game.actor(0).tile
            stamp(surface, label, x, y + lift if shared else y - lift)

    def dressed(self, ghost: Any, size: int, colour: Colour) -> list[Surface]:
        """A ghost's body, and eyes that look where it goes."""
        facing = ghost.facing(self.game.clock)
        return [sprites.body(size, colour, self._ripple(ghost)), sprites.eyes(size, facing)]

    def frightened(self, ghost: Any, size: int, white: bool) -> list[Surface]:
        colour = palette.TEXT if white else sprites.FRIGHT_BLUE
        face = sprites.scared_face(size, palette.RED if white else palette.CREAM)
        return [sprites.body(size, colour, self._ripple(ghost)), face]

    def _ripple(self, ghost: Any) -> int:
        return int(self.effects.time * 14 + ghost.index) % sprites.RIPPLES

    def notice(self, event: Event) -> None:
        effects = self.effects
        if isinstance(event, events.RoundWon):
            self.celebrate()
        elif isinstance(event, events.LifeLost):
            effects.ring(event.x, event.y, palette.RED, 6)
            effects.burst(event.x, event.y, palette.YELLOW, 40, 5, 0.45, life=0.9)
            if event.lives_left:
                effects.words(event.x, event.y, palette.RED, "Caught!", 1.4)
        elif isinstance(event, events.Scored):
            self._show_score(event)

    def _show_score(self, event: events.Scored) -> None:
        effects = self.effects
        x, y, colour = event.x, event.y, palette.PLAYERS[event.player]
        if isinstance(event, events.FoodEaten):
            effects.burst(x, y, palette.CREAM, 2, 0.8, 0.14, life=0.3)
            return
        if isinstance(event, events.PelletEaten):
            effects.ring(x, y, self.pellet_colour, 4.5)
            effects.burst(x, y, self.pellet_colour, 18, 3, 0.24)
        elif isinstance(event, events.GhostEaten):
            effects.ring(x, y, palette.TEXT, 2.4)
            effects.burst(x, y, self.ghost_colour(self.game.ghosts[event.ghost]), 24, 3, 0.32)
        elif event.points < 0:
            effects.ring(x, y, palette.RED, 2.8)
            effects.burst(x, y, colour, 22, 3, 0.3)
            colour = palette.RED
        else:
            effects.burst(x, y, palette.RED, 16, 2.2, 0.28)
        if event.points:
            effects.words(x, y, colour, f"{event.points:+}".replace("-", "−"), 0.95)

    def celebrate(self) -> None:
        colours = (*self.theme, palette.YELLOW, palette.TEXT)
        self.effects.fireworks(self.level.width, self.level.height, colours)

    def shows_player(self, player: Any) -> bool:
        return True

    def draw_under_actors(self, surface: Surface, time: float) -> None:
        pass

    def draw_over_actors(self, surface: Surface, time: float) -> None:
        pass

    def ghost_colour(self, ghost: MazeGhost) -> Colour:
        strategy: GhostStrategy = self.game.strategies[ghost.index]
        return strategy.colour

    @abstractmethod
    def ghost_images(self, ghost: Any, size: int) -> list[Surface]: ...
