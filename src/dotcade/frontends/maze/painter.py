"""Painting a maze game."""

import math

from pygame import BLEND_RGB_ADD, BLEND_RGB_MAX, Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.maze import events
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import PELLET
from dotcade.frontends.maze.actor_painter import BURST_SECONDS, ActorPainter
from dotcade.frontends.maze.event_effects import show_catch, show_score
from dotcade.frontends.maze.layer import MazeLayer
from dotcade.frontends.maze.looks import stage_theme, tile_within
from dotcade.frontends.maze.view import MazeView
from dotcade.frontends.maze.walls import margin
from dotcade.games.mazes import MazeKind
from dotcade.games.setup import Setup
from dotcade.levels.maze import DOOR
from dotcade.palette import Colour
from dotcade.render import sprites
from dotcade.render.layout import Placement
from dotcade.render.shapes import stamp

_FLASH_SECONDS = 1.0


class MazePainter(ActorPainter):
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
        picture = layer.picture.get_rect(x=maze.x - margin(tile), y=maze.y - margin(tile))
        surface.set_clip(picture.clip(area))
        self._draw_maze(surface, layer, picture, time)
        surface.set_clip(area)
        self.dim_for_xray(surface)
        surface.set_clip(maze.clip(area))
        if frame.xray is None:
            self.draw_under_actors(surface, time)
        self.draw_xray_under(surface)
        size = self.actor_size()
        self._draw_actors(surface, size, time)
        self.draw_over_actors(surface, time)
        surface.set_clip(area)
        if not area.contains(maze):
            self._point_out_unseen(surface, area, size, time)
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

    def _draw_maze(self, surface: Surface, layer: MazeLayer, picture: Rect, time: float) -> None:
        lit = self.frame.xray is None and self.light_floor(surface, time)
        surface.blit(layer.picture, picture, special_flags=BLEND_RGB_ADD if lit else 0)
        since = self.effects.time - self._cleared_at
        if since < _FLASH_SECONDS and (self.frame.calm or since * 3 % 1 < 0.55):
            surface.blit(layer.lit_walls(), picture, special_flags=BLEND_RGB_MAX)
        self._draw_treats(surface, layer)

    def clear_height(self, area: Rect, height: float) -> float:
        game, room = self.game, self.place.scale * 1.5 + height / 2
        # A seat's label is above it.
        seats = [
            self.place.pixel(0, int(game.maze.ys[game.actor(n).tile]) - 0.6)[1]
            for n in range(game.seats)
        ]
        reach = max(0, round((area.height - height) / 2))
        places = [area.centery + shift for shift in sorted(range(-reach, reach + 1, 4), key=abs)]
        return max(places, key=lambda y: min(room, *(abs(y - seat) for seat in seats)))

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

    def notice(self, event: Event) -> None:
        if isinstance(event, events.RoundWon):
            self.celebrate()
        elif isinstance(event, events.RoundStarted):
            self.jump()
        elif isinstance(event, events.LifeLost):
            delay = BURST_SECONDS if self.frame.moment else 0
            show_catch(self.effects, self.game, event, delay)
        elif isinstance(event, events.Scored):
            show_score(self.effects, self.game, event, self.pellet_colour)

    def celebrate(self) -> None:
        maze, theme = self.game.maze, stage_theme(self.game, self.theme)
        colours = (*theme, palette.YELLOW, palette.TEXT)
        self.effects.fireworks(int(maze.width), int(maze.height), colours)
        self._cleared_at = self.effects.time

    def light_floor(self, surface: Surface, time: float) -> bool:
        """Draw, on black, light that the maze is then added to. Says whether there is any."""
        return False

    def draw_under_actors(self, surface: Surface, time: float) -> None:
        pass

    def draw_over_actors(self, surface: Surface, time: float) -> None:
        pass
