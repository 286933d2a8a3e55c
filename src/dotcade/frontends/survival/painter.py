"""Survival's painter."""

from pygame import Surface, draw

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.geometry.hull import Hull
from dotcade.engine.geometry.points import Point
from dotcade.frontends.maze.painter import MazePainter
from dotcade.frontends.survival.lightning import draw_bolt
from dotcade.games.setup import Setup
from dotcade.games.survival import events
from dotcade.games.survival.game import LIGHTNING_COST, STRIKE_TICKS, Survival
from dotcade.games.survival.ghost import Ghost
from dotcade.games.survival.pack import wrap_territory
from dotcade.games.survival.stage import BEAT
from dotcade.palette import INK, Colour, mix
from dotcade.render import sprites
from dotcade.render.shapes import glow, stamp

_BOLT_TICKS = 8 * BEAT
_LAST_TICKS = 10 * BEAT  # Of a fright, in which the ghosts flash a warning.


class SurvivalPainter(MazePainter):
    game: Survival
    pellet_colour = palette.RED

    def __init__(self, setup: Setup, game: Survival) -> None:
        super().__init__(setup, game)
        self._hull = Hull(len(game.ghosts))

    def pellet_image(self, tile: int, pulse: float) -> Surface:
        colour = palette.RED if self.blinks(2) else mix(INK, palette.RED, 0.5)
        return sprites.pellet(max(3, round(tile * 0.8)), colour)

    def ghost_images(self, ghost: Ghost, size: int) -> list[Surface]:
        if ghost.frightened:
            ending = self.game.fright_until - self.game.clock < _LAST_TICKS
            images = self.frightened(ghost, size, white=ending and not self.blinks(3))
        else:
            images = self.dressed(ghost, size, self.ghost_colour(ghost))
        if ghost.waiting and not self.blinks(4):
            return images[1:]
        return [glow(size * 3, palette.CYAN, 220), *images] if ghost.struck else images

    def draw_under_actors(self, surface: Surface, time: float) -> None:
        game = self.game
        if game.started or not self.frame.whole:
            self._draw_territory(surface, time)
        # Among so many dots, the eye needs help to find the player.
        light = glow(round(self.place.scale * 6), palette.YELLOW, 70)
        stamp(surface, light, *self.place.pixel(*game.player.position(game.maze, time)))

    def _draw_territory(self, surface: Surface, time: float) -> None:
        game = self.game
        wrap_territory(self._hull, game.maze, game.ghosts, game.player.tile)
        corners = [self.near(game.ghosts[n], game.player.tile, time) for n in self._hull.corners()]
        thick = max(1, round(self.place.scale * 0.1))
        layers = [(mix(INK, palette.MAGENTA, 0.36), 1)]
        if game.in_territory:
            layers = [(mix(INK, palette.MAGENTA, 0.35), 3 * thick + 1), (palette.PINK, thick)]
        for lap in self.laps(corners):
            points = [self.place.pixel(*point) for point in lap]
            for colour, width in layers:
                for number, point in enumerate(points):
                    draw.aaline(surface, colour, points[number - 1], point, width)

    def draw_over_actors(self, surface: Surface, time: float) -> None:
        game = self.game
        struck = [ghost for ghost in game.ghosts if ghost.struck]
        if len(struck) == 2 and game.strike_until - game.clock > STRIKE_TICKS - _BOLT_TICKS:
            ends = [self.near(ghost, struck[0].tile, time) for ghost in struck]
            crackle = int(self.effects.time * (3 if self.frame.calm else 20))
            for start, end in self.laps(ends):
                draw_bolt(
                    surface,
                    self.place.pixel(*start),
                    self.place.pixel(*end),
                    self.place.scale,
                    crackle,
                )

    def near(self, ghost: Ghost, tile: int, time: float) -> Point:
        """Where a ghost's image nearest a tile is."""
        maze = self.game.maze
        x, y = ghost.position(maze, time)
        own_x, own_y = maze.xs[ghost.tile], maze.ys[ghost.tile]
        lap_x = maze.xs[tile] + maze.gap_x(maze.xs[tile], own_x) - own_x
        lap_y = maze.ys[tile] + maze.gap_y(maze.ys[tile], own_y) - own_y
        return x + int(lap_x), y + int(lap_y)

    def notice(self, event: Event) -> None:
        if isinstance(event, events.LightningStruck):
            self.effects.words(event.x, event.y, palette.CYAN, f"−{LIGHTNING_COST}", 0.95)
            for index in event.ghosts:
                x, y = self.game.ghosts[index].position(self.game.maze, int(self.game.clock))
                self.effects.ring(x, y, palette.CYAN, 4)
                self.effects.burst(x, y, palette.WHITE, 16, 3, 0.25)
        else:
            super().notice(event)

    def shows_player(self, player: object) -> bool:
        return self.game.status != "lost"

    def headline(self) -> tuple[str, Colour] | None:
        if self.game.status == "lost":
            return "Game Over", palette.RED
        return ("You Win!", palette.GREEN) if self.game.needed_left == 0 else None
