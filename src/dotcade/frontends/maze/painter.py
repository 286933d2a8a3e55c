"""Painting a maze game."""

import itertools
import math
from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from pygame import BLEND_RGB_MAX, Rect, Surface
from pygame.transform import rotozoom

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.geometry.points import Point
from dotcade.engine.maze import events
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import PELLET
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.frontends.maze.event_effects import show_catch, show_score
from dotcade.frontends.maze.layer import MazeLayer
from dotcade.frontends.maze.looks import DEATH_SECONDS, stage_theme, tile_within
from dotcade.frontends.maze.view import MazeView
from dotcade.frontends.maze.walls import margin
from dotcade.games.mazes import MazeKind
from dotcade.games.setup import Setup
from dotcade.levels.maze import DOOR
from dotcade.palette import Colour
from dotcade.render import sprites
from dotcade.render.layout import Placement
from dotcade.render.painter import Painter
from dotcade.render.shapes import dim, ease_out, glow, stamp

_ACTOR = 1.32  # An actor's width, in tiles.
_SMALL_ACTOR = 1.6  # Where tiles are so small that it would otherwise be hard to see.


_LAST_TICKS = 2 * TICKS_PER_SECOND  # Of a fright, in which the ghosts flash a warning.
_FLASH_SECONDS = 1.0
_SHRINKING = (0.35, 0.72)  # The part of a death in which the player spins away.


class MazePainter(Painter):
    game: MazeGame
    pellet_colour: Colour

    def __init__(self, setup: Setup, game: MazeGame) -> None:
        super().__init__(setup, game)
        assert isinstance(setup.kind, MazeKind)
        self._doors = DOOR in setup.kind.solid
        self._layer: MazeLayer | None = None
        self._view = MazeView()
        self._cleared_at = -math.inf

    def jump(self) -> None:
        super().jump()
        self._view.jump()
        self._cleared_at = -math.inf

    def draw(self, surface: Surface, area: Rect) -> None:
        game, frame = self.game, self.frame
        tile = tile_within(game, *area.size, frame.whole, xray=frame.xray is not None)
        layer = self._layer_at(tile)
        moving = game.started and game.status == "playing"
        time = float(game.clock) + (frame.between if moving else 0)
        maze = Rect(0, 0, int(game.maze.width) * tile, int(game.maze.height) * tile)
        player = game.player_one.position(game.maze, time)
        maze = self._view.place(maze, area, tile, player, self.effects.time)
        self.place = Placement(maze.x + tile / 2, maze.y + tile / 2, tile)
        surface.set_clip(maze.clip(area))
        tinted = frame.xray is None and self.tint_floor(surface, time)
        surface.set_clip(area)
        self._draw_maze(surface, layer, maze, tinted)
        self.dim_for_xray(surface)
        surface.set_clip(maze.clip(area))
        if frame.xray is None:
            self.draw_under_actors(surface, time)
        self.draw_xray_under(surface)
        size = max(3, round(tile * _ACTOR), min(16, round(tile * _SMALL_ACTOR)))
        self._draw_actors(surface, size, time)
        self.draw_over_actors(surface, time)
        surface.set_clip(area)
        if not area.contains(maze):
            self._point_out_ghosts(surface, area, size, time)
        if game.needed_left and not frame.whole and frame.moment is None:
            self._point_out_seats(surface, time)
        self.effects.draw(surface, self.place)
        self.draw_xray_over(surface, time)
        surface.set_clip(None)

    def _layer_at(self, tile: int) -> MazeLayer:
        layer, rows = self._layer, self.game.layout.rows
        theme = stage_theme(self.game, self.theme)
        if layer is None or (layer.rows, layer.tile, layer.theme) != (rows, tile, theme):
            layer = self._layer = MazeLayer(rows, tile, theme, self._doors)
        layer.show(bytes(self.game.items))
        return layer

    def _draw_maze(self, surface: Surface, layer: MazeLayer, maze: Rect, tinted: bool) -> None:
        corner = (maze.x - margin(layer.tile), maze.y - margin(layer.tile))
        surface.blit(layer.picture, corner, special_flags=BLEND_RGB_MAX if tinted else 0)
        since = self.effects.time - self._cleared_at
        if since < _FLASH_SECONDS and (self.frame.calm or since * 3 % 1 < 0.55):
            surface.blit(layer.lit_walls(), corner, special_flags=BLEND_RGB_MAX)
        self._draw_treats(surface, layer)

    def _draw_actors(self, surface: Surface, size: int, time: float) -> None:
        game, moment = self.game, self.frame.moment
        event = moment.event if moment else None
        if moment and isinstance(event, events.LifeLost):
            self._draw_death(surface, event, moment.share, size, time)
            return
        for number, player in enumerate(game.players):
            if self.is_in_play(number):
                image = self.player_image(int(game.seat_of(number)), player, size, time)
                self._draw_actor(surface, player, time, [image])
        for ghost in game.ghosts if game.needed_left else []:
            if not (isinstance(event, events.GhostEaten) and event.ghost == ghost.index):
                self._draw_actor(surface, ghost, time, self.ghost_images(ghost, size))

    def _draw_death(
        self, surface: Surface, event: events.LifeLost, share: float, size: int, time: float
    ) -> None:
        """All goes dark but the player and the ghost that caught them."""
        game = self.game
        caught, ghost = game.actor(event.player), game.ghosts[event.ghost]
        for other in game.ghosts:
            if other is not ghost:
                self._draw_actor(surface, other, time, self.ghost_images(other, size))
        dim(surface, surface.get_clip(), 1 - 0.68 * ease_out(share * 5))
        for number, player in enumerate(game.players):
            if player is not caught and self.is_in_play(number):
                self._draw_actor(
                    surface, player, time, [self.player_image(number, player, size, time)]
                )
        colour = self.ghost_colour(ghost)
        self._draw_actor(
            surface, ghost, time, [glow(size * 5, colour, 150), *self.dressed(ghost, size, colour)]
        )
        gone = max(0.0, (share - _SHRINKING[0]) / (_SHRINKING[1] - _SHRINKING[0]))
        if gone < 1:
            image = sprites.player(size, event.player, caught.facing(game.clock))
            self._draw_actor(surface, caught, time, [rotozoom(image, 540 * gone, 1 - gone)])

    def actors(self, time: float) -> list[tuple[Point, float]]:
        everyone = [*self.game.players, *self.game.ghosts]
        return [(actor.position(self.game.maze, time), _ACTOR) for actor in everyone]

    def clear_height(self, area: Rect, height: float) -> float:
        heights = [self.place.pixel(0, self.game.maze.ys[p.tile])[1] for p in self.game.players]
        nearest = min(heights, key=lambda y: abs(y - area.centery))
        room = self.place.scale * 2.4 + height / 2
        if abs(nearest - area.centery) > room:
            return area.centery
        y = nearest + room if nearest < area.centery else nearest - room
        return min(max(y, area.top + height / 2), area.bottom - height / 2)

    def headline(self) -> tuple[str, Colour] | None:
        if self.game.status == "lost":
            return "Game Over", palette.RED
        return None

    def _draw_treats(self, surface: Surface, board: MazeLayer) -> None:
        pulse = math.sin(self.effects.time * (2 if self.frame.calm else 5))
        pellet = self.pellet_image(board.tile, pulse)
        fruit = sprites.fruit(max(3, round(board.tile * 1.05)))
        for index, item in board.treats.items():
            y, x = divmod(index, int(self.game.maze.width))
            if item == PELLET:
                stamp(surface, pellet, *self.place.pixel(x, y))
            else:
                stamp(surface, fruit, *self.place.pixel(x, y + 0.05 * pulse))

    def pellet_image(self, tile: int, pulse: float) -> Surface:
        return sprites.pellet(max(2, round(tile * (0.6 + 0.07 * pulse))), self.pellet_colour)

    def player_image(self, seat: int, player: Any, size: int, time: float) -> Surface:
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
        for axis, length in enumerate((int(self.game.maze.width), int(self.game.maze.height))):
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
        for seat in range(game.seats):
            actor = game.actor(seat)
            if game.is_player(seat) and (game.started or not self.is_in_play(game.role_of(seat))):
                continue
            label = sprites.seat_label(
                "YOU" if game.seats == 1 else f"P{seat + 1}", size, min(seat, 1)
            )
            x, y = self.place.pixel(*actor.position(game.maze, time))
            lift = tile * 0.7 + size * (0.6 + 0.12 * math.sin(self.effects.time * 5))
            shared = seat and actor.tile == game.actor(0).tile
            stamp(surface, label, x, y + lift if shared else y - lift)

    def _point_out_ghosts(self, surface: Surface, area: Rect, size: int, time: float) -> None:
        """Each that is out of view is shown small, on the edge nearest it."""
        inside = area.inflate(-size * 0.8, -size * 0.8)
        for ghost in self.game.ghosts:
            at = Rect(self.place.pixel(*ghost.position(self.game.maze, time)), (1, 1))
            if not area.contains(at):
                for image in self.ghost_images(ghost, round(size * 0.6)):
                    stamp(surface, image, *at.clamp(inside).topleft)

    def dressed(self, ghost: Any, size: int, colour: Colour) -> list[Surface]:
        """A ghost's body, and eyes that look where it goes."""
        facing = ghost.facing(self.game.clock)
        return [sprites.body(size, colour, self._ripple(ghost)), sprites.eyes(size, facing)]

    def frightened(self, ghost: Any, size: int, until: int) -> list[Surface]:
        left, period = until - int(self.game.clock), 60 if self.frame.calm else 24
        white = left <= _LAST_TICKS and left % period >= period / 2
        colour = palette.TEXT if white else sprites.FRIGHT_BLUE
        face = sprites.scared_face(size, palette.RED if white else palette.CREAM)
        return [sprites.body(size, colour, self._ripple(ghost)), face]

    def _ripple(self, ghost: Any) -> int:
        return int(self.effects.time * 14 + ghost.index) % sprites.RIPPLES

    def notice(self, event: Event) -> None:
        if isinstance(event, events.RoundWon):
            self.celebrate()
        elif isinstance(event, events.RoundStarted):
            self.jump()
        elif isinstance(event, events.LifeLost):
            delay = DEATH_SECONDS * _SHRINKING[1] if self.frame.moment else 0
            show_catch(self.effects, self.game, event, delay)
        elif isinstance(event, events.Scored):
            show_score(self.effects, self.game, event, self.pellet_colour)

    def celebrate(self) -> None:
        colours, maze = (
            (*stage_theme(self.game, self.theme), palette.YELLOW, palette.TEXT),
            self.game.maze,
        )
        self.effects.fireworks(int(maze.width), int(maze.height), colours)
        self._cleared_at = self.effects.time

    def is_in_play(self, player: int) -> bool:
        return self.game.lives_of(player) > 0

    def tint_floor(self, surface: Surface, time: float) -> bool:
        """Under the walls and the food. Says whether anything was drawn."""
        return False

    def draw_under_actors(self, surface: Surface, time: float) -> None:
        pass

    def draw_over_actors(self, surface: Surface, time: float) -> None:
        pass

    def ghost_colour(self, ghost: MazeGhost) -> Colour:
        strategy: GhostStrategy = self.game.strategies[ghost.index]
        return strategy.colour

    @abstractmethod
    def ghost_images(self, ghost: Any, size: int) -> list[Surface]: ...
