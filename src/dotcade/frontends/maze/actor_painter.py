"""Painting the players and the ghosts of a maze."""

import itertools
import math
from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from pygame import Rect, Surface
from pygame.transform import rotozoom

from dotcade import palette
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.geometry.points import Point
from dotcade.engine.maze import events
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.frontends.maze.looks import DEATH_SECONDS, seats_of_ghosts
from dotcade.palette import Colour
from dotcade.render import sprites
from dotcade.render.painter import Painter
from dotcade.render.shapes import dim, ease_out, glow, stamp

_ACTOR = 1.32  # An actor's width, in tiles.
_SMALL_ACTOR = 1.6  # Where tiles are so small that it would otherwise be hard to see.
_LAST_TICKS = 2 * TICKS_PER_SECOND  # Of a fright, in which the ghosts flash a warning.
_SHRINKING = (0.35, 0.72)  # The part of a death in which the player spins away.
_MAX_POINTED_OUT = 8
BURST_SECONDS = DEATH_SECONDS * _SHRINKING[1]


class ActorPainter(Painter):
    game: MazeGame

    def actor_size(self) -> int:
        tile = self.place.scale
        return max(3, round(tile * _ACTOR), min(16, round(tile * _SMALL_ACTOR)))

    def _draw_actors(self, surface: Surface, size: int, time: float) -> None:
        game, moment = self.game, self.frame.moment
        event = moment.event if moment else None
        if moment and isinstance(event, events.LifeLost):
            self._draw_death(surface, event, moment.share, size, time)
            return
        self._draw_players(surface, size, time)
        for ghost in self._ghosts_in_view(surface.get_clip()) if game.needed_left else []:
            if not (isinstance(event, events.GhostEaten) and event.ghost == ghost.index):
                self._draw_actor(surface, ghost, time, self.ghost_images(ghost, size))

    def _draw_players(
        self, surface: Surface, size: int, time: float, but: Actor | None = None
    ) -> None:
        for number, player in enumerate(self.game.players):
            if player is not but and self.is_in_play(number):
                image = self.player_image(int(self.game.seat_of(number)), player, size, time)
                self._draw_actor(surface, player, time, [image])

    def _ghosts_in_view(self, view: Rect) -> list[MazeGhost]:
        maze, reach = self.game.maze, round(4 * self.place.scale)
        view = view.inflate(reach, reach)
        return [
            g for g in self.game.ghosts if view.collidepoint(self.place.pixel(*maze.place(g.tile)))
        ]

    def _draw_death(
        self, surface: Surface, event: events.LifeLost, share: float, size: int, time: float
    ) -> None:
        """All goes dark but the player and the ghost that caught them."""
        game = self.game
        caught, ghost = game.actor(event.player), game.ghosts[event.ghost]
        for other in game.ghosts:
            if other is not ghost:
                self._draw_actor(surface, other, time, self.ghost_images(other, size))
        maze, glowing = surface.get_clip(), round(self.place.scale)
        surface.set_clip(maze.inflate(glowing, glowing))
        dim(surface, surface.get_clip(), 1 - 0.68 * ease_out(share * 5))
        surface.set_clip(maze)
        self._draw_players(surface, size, time, but=caught)
        colour = self.ghost_colour(ghost)
        images = [glow(size * 5, colour, 150), *self.dressed(ghost, size, colour)]
        self._draw_actor(surface, ghost, time, images)
        gone = max(0.0, (share - _SHRINKING[0]) / (_SHRINKING[1] - _SHRINKING[0]))
        if gone < 1:
            image = sprites.player(size, event.player, caught.facing(game.clock))
            self._draw_actor(surface, caught, time, [rotozoom(image, 540 * gone, 1 - gone)])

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

    def actors(self, time: float) -> list[tuple[Point, float]]:
        everyone = [*self.game.players, *self.game.ghosts]
        return [(actor.position(self.game.maze, time), _ACTOR) for actor in everyone]

    def seat_place(self, seat: int, time: float) -> Point:
        return self.game.actor(seat).position(self.game.maze, time)

    def seat_colour(self, seat: int) -> Colour:
        index = self.switch_of(seat)
        return (
            super().seat_colour(seat)
            if index is None
            else self.ghost_colour(self.game.ghosts[index])
        )

    def switch_of(self, seat: int) -> int | None:
        return next((n for n, own in seats_of_ghosts(self.game).items() if own == seat), None)

    def is_wrap(self, dx: int, dy: int) -> bool:
        maze = self.game.maze
        return abs(dx) + abs(dy) > 1 == abs(maze.gap_x(0, dx)) + abs(maze.gap_y(0, dy))

    def is_in_play(self, player: int) -> bool:
        return self.game.lives_of(player) > 0

    def player_image(self, seat: int, player: Any, size: int, time: float) -> Surface:
        mouth = 4
        if not player.is_resting(self.game.clock):
            x, y = player.position(self.game.maze, time)
            chomps = (x + y) * 0.5 if player.ticks_per_tile() < 12 else x + y
            mouth = round(abs(math.cos(chomps * math.pi)) * (sprites.MOUTHS - 1))
        return sprites.player(size, seat, player.facing(self.game.clock), mouth)

    @abstractmethod
    def ghost_images(self, ghost: Any, size: int) -> list[Surface]: ...

    def ghost_colour(self, ghost: MazeGhost) -> Colour:
        strategy: GhostStrategy = self.game.strategies[ghost.index]
        return strategy.colour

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

    def _point_out_seats(self, surface: Surface, time: float) -> None:
        """Players until they start, and a ghost in a seat always."""
        game, tile = self.game, self.place.scale
        size, bots = max(13, min(30, round(tile * 0.7))), [bot.seat for bot in self.frame.bots]
        for seat in range(game.seats):
            actor = game.actor(seat)
            if game.is_player(seat) and (game.started or not self.is_in_play(game.role_of(seat))):
                continue
            words = (
                "YOU" if game.seats - len(bots) == 1 and not game.layout.versus else f"P{seat + 1}"
            )
            words = "BOT" if seat in bots else words
            label = sprites.label(words, size, palette.PLAYERS[min(seat, 1)])
            x, y = self.place.pixel(*actor.position(game.maze, time))
            lift = tile * 0.7 + size * (0.6 + 0.12 * math.sin(self.effects.time * 5))
            shared = seat and actor.tile == game.actor(0).tile
            stamp(surface, label, x, y + lift if shared else y - lift)

    def _point_out_unseen(self, surface: Surface, area: Rect, size: int, time: float) -> None:
        """The nearest ghosts and food are shown small on the edge, if they are out of view."""
        game, inside = self.game, area.inflate(-size * 0.8, -size * 0.8)
        x, y = game.place_of(game.player_one)
        nearest = sorted(game.ghosts, key=lambda ghost: game.maze.squared(ghost.tile, x, y))
        for ghost in nearest[:_MAX_POINTED_OUT]:
            at = Rect(self.place.pixel(*ghost.position(game.maze, time)), (1, 1))
            for image in [] if area.contains(at) else self.ghost_images(ghost, round(size * 0.6)):
                stamp(surface, image, *at.clamp(inside).topleft)
        food = game.layout.nearest(game.player_one.tile, game.items, game.needed)
        at = Rect(self.place.pixel(*game.maze.place(max(0, food))), (1, 1))
        if food >= 0 and not area.contains(at):
            stamp(surface, sprites.pellet(size // 2, palette.CREAM), *at.clamp(inside).topleft)
