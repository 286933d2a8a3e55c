"""Survival's painter."""

import math

from pygame import Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.geometry.hull import Hull
from dotcade.engine.geometry.points import Point
from dotcade.frontends.maze.painter import MazePainter
from dotcade.frontends.survival.lightning import draw_bolt
from dotcade.frontends.survival.territory import draw_territory
from dotcade.games.setup import Setup
from dotcade.games.survival import events
from dotcade.games.survival.game import STRIKE_TICKS, Survival
from dotcade.games.survival.ghost import Ghost
from dotcade.games.survival.pack import wrap_territory
from dotcade.games.survival.stage import BEAT
from dotcade.palette import INK, Colour, mix
from dotcade.render import sprites
from dotcade.render.shapes import ease_out, glow, stamp

_BOLT_TICKS = 8 * BEAT
_FAINT, _BRIGHT = 0.12, 0.23  # The territory, with the player outside it and inside.
_BOOST_SECONDS = 6.0  # The least between two reminders of what it does.


class SurvivalPainter(MazePainter):
    game: Survival
    pellet_colour = palette.RED

    def __init__(self, setup: Setup, game: Survival) -> None:
        super().__init__(setup, game)
        self._hull, self._hull_size = Hull(0), 0
        self._crossed_at = self._reminded_at = -math.inf

    def pellet_image(self, tile: int, pulse: float) -> Surface:
        colour = palette.RED if self.blinks(2) else mix(INK, palette.RED, 0.5)
        return sprites.pellet(max(3, round(tile * 0.8)), colour)

    def ghost_images(self, ghost: Ghost, size: int) -> list[Surface]:
        if ghost.frightened:
            images = self.frightened(ghost, size, self.game.fright_until)
        else:
            images = self.dressed(ghost, size, self.ghost_colour(ghost))
        if ghost.waiting and not self.blinks(4):
            return images[1:]
        return [glow(size * 3, palette.CYAN, 220), *images] if ghost.struck else images

    def draw_under_actors(self, surface: Surface, time: float) -> None:
        game = self.game
        if game.status == "lost":
            return
        # Among so many dots, the eye needs help to find the player.
        light = glow(round(self.place.scale * 6), palette.PLAYERS[game.seat_of(0)], 70)
        stamp(surface, light, *self.place.pixel(*game.player.position(game.maze, time)))

    def light_floor(self, surface: Surface, time: float) -> bool:
        game = self.game
        if not game.started or not game.needed_left or len(game.ghosts) < 3:
            return False
        if self._hull_size != len(game.ghosts):
            self._hull, self._hull_size = Hull(len(game.ghosts)), len(game.ghosts)
        wrap_territory(self._hull, game.maze, game.ghosts, game.player.tile)
        corners = [self.near(game.ghosts[n], game.player.tile, time) for n in self._hull.corners()]
        if len(corners) < 3:
            return False
        was, now = (_FAINT, _BRIGHT) if game.in_territory else (_BRIGHT, _FAINT)
        strength = was + (now - was) * ease_out((self.effects.time - self._crossed_at) * 2)
        laps = [[self.place.pixel(*point) for point in lap] for lap in self.laps(corners)]
        draw_territory(surface, laps, self.place.scale, strength)
        return True

    def draw_over_actors(self, surface: Surface, time: float) -> None:
        game = self.game
        if game.has_scent() and game.status == "playing" and self.frame.moment is None:
            x, y = game.player.position(game.maze, time)
            words = sprites.label(
                "They have your scent: eat!", max(14, self.actor_size() // 2), palette.RED
            )
            at = words.get_rect(center=self.place.pixel(x, y - 1.2))
            surface.blit(words, at.clamp(surface.get_clip()))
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
            words = f"−{-event.points}" if event.points else "Lightning!"
            self.effects.words(event.x, event.y, palette.CYAN, words, 0.95)
            for index in event.ghosts:
                x, y = self.game.ghosts[index].position(self.game.maze, int(self.game.clock))
                self.effects.ring(x, y, palette.CYAN, 4)
                self.effects.burst(x, y, palette.WHITE, 16, 3, 0.25)
        elif isinstance(event, events.LightningCharged):
            self._tell("Lightning ready", palette.CYAN)
        elif isinstance(event, events.TerritoryChanged):
            now = self._crossed_at = self.effects.time
            if event.inside and now > self._reminded_at + _BOOST_SECONDS:
                self._reminded_at = now
                self._tell("Speed boost", mix(palette.TEAL, palette.WHITE, 0.6))
        else:
            super().notice(event)

    def _tell(self, words: str, colour: Colour) -> None:
        x, y = self.game.place_of(self.game.player)
        self.effects.words(x, y - 0.6, colour, words, 0.7)

    def headline(self) -> tuple[str, Colour] | None:
        if self.game.needed_left == 0 and self.game.card is None:
            return "You Win!", palette.GREEN
        return super().headline()
