"""The painter of Pegs."""

import math
from collections import deque

from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event, Won
from dotcade.engine.physics.colliders import Wall
from dotcade.frontends.pegs import lens, motion, sprites
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.layer import PegLayer, Shown, draw_backdrop
from dotcade.frontends.pegs.layout import place_board, show_unit
from dotcade.frontends.pegs.looks import look_of
from dotcade.games.pegs import events
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.games.setup import Setup
from dotcade.levels.board import Peg
from dotcade.render.frame import Frame
from dotcade.render.layout import Box, Placement
from dotcade.render.painter import Painter
from dotcade.render.shapes import opaque, stamp
from dotcade.render.wording import points
from dotcade.render.xray.pen import Pen

_POP_SECONDS, _ALL_POP_SECONDS = 0.055, 1.0
_MAX_WATCHING = 150  # Eyes that follow the ball.
_MAX_BURSTS = 12  # In one frame.


class PegsPainter(Painter):
    game: Pegs

    def __init__(self, setup: Setup, game: Pegs) -> None:
        super().__init__(setup, game)
        self.level = game.stage.level
        self.unit = show_unit(self.level)
        self._revision: object = None
        self._pegs: list[Peg] = []
        self._eyes: list[int] = []
        self._layer: PegLayer | None = None
        self._drawn = (b"", b"")  # The `lit` and `solid` flags that the layer shows.
        self._popping: deque[tuple[float, int]] = deque()  # Removed, but shown until their time.
        self._leaving: list[int] = []
        self._balls = motion.Balls()
        self._barrel = float(game.angle)
        self._bursts = 0
        self._shaken_at = -math.inf

    def take(self, frame: Frame) -> None:
        super().take(frame)
        board = self.game.board
        if board.revision is not self._revision:
            self._revision, self._drawn = board.revision, (b"", b"")
            self._pegs = [board.peg(number) for number in range(board.stage.pegs)]
            self._eyes = [n for n, peg in enumerate(self._pegs) if peg.kind == "spooky"][
                :_MAX_WATCHING
            ]

    def jump(self) -> None:
        super().jump()
        self._popping.clear()
        self._balls = motion.Balls()
        self._leaving, self._barrel, self._shaken_at = [], float(self.game.angle), -math.inf

    def draw(self, surface: Surface, area: Rect) -> None:
        between = self.frame.between
        layer = self._layer_for(area.size)
        self._show_pegs(layer)
        self.place = Placement(area.x + layer.place.x, area.y + layer.place.y, layer.place.scale)
        surface.set_clip(area)
        surface.blit(layer.picture, area)
        self._draw_moved_walls(surface)
        self._draw_eyes(surface)
        self.dim_for_xray(surface)
        self.draw_xray_under(surface)
        if self.frame.aim is not None and self.game.ready and self.frame.xray is None:
            motion.draw_guide(surface, self.place, self.game, self.frame.aim, self.effects.time)
        if self.game.stage.wind:
            motion.draw_wind(surface, self.place, self.game, self.effects.time)
        self._balls.draw(surface, self.place, self.game, between, self.effects.time)
        self._draw_cannon_and_bucket(surface, between)
        self.effects.draw(surface, self.place)
        self.draw_xray_over(surface, between)
        surface.set_clip(None)
        self._bursts = 0
        if self.frame.close_up is not None:
            lens.zoom(surface, area, self.place, self.frame.close_up)
        shake_left = 1 - (self.effects.time - self._shaken_at) / lens.SHAKE_SECONDS
        if shake_left > 0 and not self.frame.calm:
            lens.shake(surface, area, shake_left)

    def _layer_for(self, size: tuple[int, int]) -> PegLayer:
        if self._layer is None or self._layer.picture.size != size:
            place = place_board(self.level, Box(0, 0, *size))
            width, height = self.level.width * place.scale, self.level.height * place.scale
            board = Rect(place.x, place.y, round(width), round(height))
            backdrop = opaque(size)
            draw_backdrop(backdrop, board, self.theme)
            self._layer = PegLayer(backdrop, place, board)
            self._drawn = (b"", b"")
        return self._layer

    def _show_pegs(self, layer: PegLayer) -> None:
        """Pegs that the rules have removed stay a moment longer, to pop one after another."""
        now = self.effects.time
        gap = min(_POP_SECONDS, _ALL_POP_SECONDS / max(1, len(self._leaving)))
        start = max(now, self._popping[-1][0] if self._popping else now)
        self._popping += [(start + gap * n, peg) for n, peg in enumerate(self._leaving)]
        self._leaving = []
        while self._popping and self._popping[0][0] <= now:
            self._burst(self._popping.popleft()[1], 9, 34)
        solid = bytearray(bytes(self.game.world.solid))
        for _, peg in self._popping:
            solid[peg] = 1
        flags = (bytes(self.game.board.lit), bytes(solid))
        if flags != self._drawn:
            changed = {
                n for old, new in zip(self._drawn, flags, strict=True) for n in _differing(old, new)
            }
            layer.change(
                (n, self._shown(n) if solid[n] else None) for n in changed if n < len(self._pegs)
            )
            self._drawn = flags

    def _shown(self, peg: int) -> Shown:
        return self._pegs[peg], self._pegs[peg].kind, bool(self.game.board.lit[peg])

    def _draw_moved_walls(self, surface: Surface) -> None:
        stage, bodies = self.game.stage, self.game.world.grid.bodies
        reach = self.level.width + self.level.height
        for number in range(stage.pegs, stage.bucket):
            wall = bodies[number]
            if wall is not stage.grid.bodies[number] and isinstance(wall, Wall):
                ends = [(wall.x - wall.ny * far, wall.y + wall.nx * far) for far in (-reach, reach)]
                Pen(surface, self.place).line(ends, self.theme[0])

    def _draw_eyes(self, surface: Surface) -> None:
        balls = self.game.world.balls
        to_x, to_y = (balls[0].x, balls[0].y) if balls else (self.level.width / 2, CANNON_Y)
        for number in self._eyes:
            if self._drawn[1][number]:
                sprites.draw_pupil(surface, self._pegs[number], self.place, to_x, to_y)

    def _draw_cannon_and_bucket(self, surface: Surface, between: float) -> None:
        game, scale = self.game, self.place.scale
        self._barrel = (
            self._barrel + (int(game.angle) - self._barrel) / 2
            if self.frame.aim is None
            else self.frame.aim
        )
        sprites.draw_cannon(surface, self.place, self.level.width, round(self._barrel))
        if game.ready:
            diameter = max(2, round(min(14, game.stage.ball_radius) * 2 * scale, 1))
            stamp(
                surface, sprites.ball(diameter), *self.place.pixel(self.level.width / 2, CANNON_Y)
            )
        if game.board.bucket_width():
            time = float(game.tick) + (between if game.status == "playing" else 0)
            image = sprites.bucket(
                max(2, round(game.board.bucket_width() * scale)),
                max(2, round(32 * self.unit * scale)),
            )
            stamp(surface, image, *self.place.pixel(game.board.bucket_x(time), self.level.height))

    def _burst(self, number: int, sparks: int, reach: float) -> None:
        self._bursts += 1
        if self._bursts <= _MAX_BURSTS:
            peg, colour = self._pegs[number], PEG_COLOURS[self._pegs[number].kind]
            self.effects.burst(peg.x, peg.y, colour, sparks, reach * self.unit, 6 * self.unit, 0.4)

    def notice(self, event: Event) -> None:
        effects, level, unit = self.effects, self.level, self.unit
        match event:
            case events.PegLit(peg=number):
                self._burst(number, 5, 30)
                if self._pegs[number].kind == "orange" and self._bursts <= _MAX_BURSTS:
                    peg = self._pegs[number]
                    effects.words(peg.x, peg.y - 12, palette.ORANGE, f"{event.points:+}", 20 * unit)
            case events.PegRemoved():
                self._leaving.append(event.peg)
            case events.PowerUsed():
                self._show_power(event)
            case events.BallCaught():
                effects.burst(event.x, level.height, palette.TEAL, 26, 110 * unit, 8 * unit)
                effects.words(
                    event.x, level.height - 30 * unit, palette.TEAL, "Free ball!", 30 * unit
                )
            case events.BallReturned():
                effects.ring(event.x, 10, palette.VIOLET, 70 * unit)
            case events.BallLost():
                effects.burst(event.x, event.y, palette.WHITE, 14, 50 * unit, 7 * unit)
            case events.ShotEnded(points=gained) if gained:
                effects.words(
                    level.width / 2,
                    150 * unit,
                    palette.YELLOW,
                    f"+{points(gained)}" if gained > 0 else points(gained),
                    40 * unit,
                )
            case Won():
                effects.fireworks(
                    level.width, level.height, (*self.theme, palette.YELLOW, palette.ORANGE)
                )

    def _show_power(self, event: events.PowerUsed) -> None:
        peg = self._pegs[event.peg]
        if self._bursts > 4 * _MAX_BURSTS:
            return
        look = look_of(event.power)
        if look.shakes:
            self._shaken_at = self.effects.time
        look.start_effect(self.effects, peg.x, peg.y)
        words = f"{event.power.title()}!"
        self.effects.words(peg.x, peg.y - 36, PEG_COLOURS[peg.kind], words, 28 * self.unit)


def _differing(old: bytes, new: bytes) -> list[int]:
    if old == new:
        return []
    return [at for at, flag in enumerate(new) if not old or flag != old[at]]
