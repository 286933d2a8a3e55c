"""The painter of Pegs."""

from collections import deque

from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event, Won
from dotcade.games.pegs import events
from dotcade.games.pegs.components import Look
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.powers import BLAST_RADIUS
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.games.setup import Setup
from dotcade.render.board import motion, sprites
from dotcade.render.board.camera import Camera
from dotcade.render.board.layer import PegLayer, Shown, draw_backdrop
from dotcade.render.effects import Placement
from dotcade.render.painter import Painter
from dotcade.render.rows import Figure, Gap, Meter, Row, Tally
from dotcade.render.shapes import opaque, stamp
from dotcade.render.wording import points

_RIM = 0.016  # Of the board's width, on each side, for the walls' glow.
_BELOW = 0.036  # Of its width, for the bucket.
_POP_SECONDS, _ALL_POP_SECONDS = 0.055, 1.0
_MAX_WATCHING = 150  # Eyes that follow the ball.
_MAX_BURSTS = 12  # In one frame.


class PegsPainter(Painter):
    game: Pegs

    def __init__(self, setup: Setup, game: Pegs) -> None:
        super().__init__(setup, game)
        self.level = game.stage.level
        self.unit = motion.show_unit(self.level)
        self._kinds = [entity[Look].kind for entity in game.entities]
        self._green = game.turned_green
        self._eyes = [n for n, kind in enumerate(self._kinds) if kind == "spooky"][:_MAX_WATCHING]
        self._layer: PegLayer | None = None
        self._drawn = (b"", b"")  # The `lit` and `solid` flags that the layer shows.
        self._popping: deque[tuple[float, int]] = deque()  # Removed, but shown until their time.
        self._leaving: list[int] = []
        self._balls = motion.Balls()
        self._barrel = float(game.angle)
        self._bursts = 0
        self.camera = Camera()

    def jump(self) -> None:
        super().jump()
        if self._green != self.game.turned_green:  # Another game on the same board.
            self._kinds = [entity[Look].kind for entity in self.game.entities]
            self._green, self._drawn = self.game.turned_green, (b"", b"")
        self._popping.clear()
        self._balls = motion.Balls()
        self._leaving, self._barrel, self.camera = [], float(self.game.angle), Camera()

    def pace(self) -> float:
        return self.camera.pace

    def fitted(self, width: int, height: int) -> tuple[int, int]:
        wide, high = self._extent()
        scale = min(width / wide, height / high)
        return max(1, round(wide * scale)), max(1, round(high * scale))

    def _extent(self) -> tuple[float, float]:
        rim = 1000 * self.unit * _RIM
        return self.level.width + 2 * rim, self.level.height + rim + 1000 * self.unit * _BELOW

    def draw(self, surface: Surface, area: Rect, between: float) -> None:
        layer = self._layer_for(area.size)
        self._show_pegs(layer)
        self.place = Placement(area.x + layer.place.x, area.y + layer.place.y, layer.place.scale)
        surface.set_clip(area)
        surface.blit(layer.picture, area)
        self._draw_eyes(surface)
        self.dim_for_xray(surface)
        self.draw_xray_under(surface)
        if self.aim is not None and self.game.ready and self.xray is None:
            motion.draw_guide(surface, self.place, self.game, self.aim, self.effects.time)
        if self.game.stage.wind:
            motion.draw_wind(surface, self.place, self.game, self.effects.time)
        self._balls.draw(surface, self.place, self.game, between, self.effects.time)
        self._draw_cannon_and_bucket(surface, between)
        self.effects.draw(surface, self.place)
        self.draw_xray_over(surface, between)
        surface.set_clip(None)
        self._bursts = 0
        self.camera.watch(self.game, self.effects.time)
        self.camera.apply(surface, area, self.place, self.calm)

    def _layer_for(self, size: tuple[int, int]) -> PegLayer:
        if self._layer is None or self._layer.picture.size != size:
            wide, high = self._extent()
            scale = min(size[0] / wide, size[1] / high)
            rim = round(1000 * self.unit * _RIM * scale)
            board = Rect(
                rim, rim, round(self.level.width * scale), round(self.level.height * scale)
            )
            backdrop = opaque(size)
            draw_backdrop(backdrop, board, self.theme)
            self._layer = PegLayer(backdrop, Placement(rim, rim, scale), board)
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
        flags = (bytes(self.game.lit), bytes(solid))
        if flags != self._drawn:
            changed = {
                n for old, new in zip(self._drawn, flags, strict=True) for n in _differing(old, new)
            }
            layer.change(
                (n, self._shown(n) if solid[n] else None) for n in changed if n < len(self._kinds)
            )
            self._drawn = flags

    def _shown(self, peg: int) -> Shown:
        return self.level.pegs[peg], self._kinds[peg], bool(self.game.lit[peg])

    def _draw_eyes(self, surface: Surface) -> None:
        balls = self.game.world.balls
        to_x, to_y = (balls[0].x, balls[0].y) if balls else (self.level.width / 2, CANNON_Y)
        for number in self._eyes:
            if self._drawn[1][number]:
                sprites.draw_pupil(surface, self.level.pegs[number], self.place, to_x, to_y)

    def _draw_cannon_and_bucket(self, surface: Surface, between: float) -> None:
        game, scale = self.game, self.place.scale
        self._barrel = (
            self._barrel + (int(game.angle) - self._barrel) / 2 if self.aim is None else self.aim
        )
        sprites.draw_cannon(surface, self.place, self.level.width, round(self._barrel))
        if game.ready:
            diameter = max(2, round(min(14, game.stage.ball_radius) * 2 * scale, 1))
            stamp(
                surface, sprites.ball(diameter), *self.place.pixel(self.level.width / 2, CANNON_Y)
            )
        if game.stage.bucket_width:
            time = float(game.tick) + (between if game.status == "playing" else 0)
            image = sprites.bucket(
                max(2, round(game.stage.bucket_width * scale)),
                max(2, round(32 * self.unit * scale)),
            )
            stamp(surface, image, *self.place.pixel(game.stage.bucket_x(time), self.level.height))

    def _burst(self, number: int, sparks: int, reach: float) -> None:
        self._bursts += 1
        if self._bursts <= _MAX_BURSTS:
            peg, colour = self.level.pegs[number], sprites.COLOURS[self._kinds[number]]
            self.effects.burst(peg.x, peg.y, colour, sparks, reach * self.unit, 6 * self.unit, 0.4)

    def notice(self, event: Event) -> None:
        effects, level, unit = self.effects, self.level, self.unit
        match event:
            case events.PegLit(peg=number):
                self._burst(number, 5, 30)
                if self._kinds[number] == "orange" and self._bursts <= _MAX_BURSTS:
                    peg = level.pegs[number]
                    effects.words(peg.x, peg.y - 12, palette.ORANGE, f"+{event.points}", 20 * unit)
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
                    level.width / 2, 150 * unit, palette.YELLOW, f"+{points(gained)}", 40 * unit
                )
            case Won():
                effects.fireworks(
                    level.width, level.height, (*self.theme, palette.YELLOW, palette.ORANGE)
                )

    def _show_power(self, event: events.PowerUsed) -> None:
        peg = self.level.pegs[event.peg]
        if self._bursts > 4 * _MAX_BURSTS:
            return
        if event.power == "kaboom":
            self.camera.jolt()
            self.effects.ring(peg.x, peg.y, palette.YELLOW, BLAST_RADIUS)
            self.effects.burst(peg.x, peg.y, palette.RED, 30, BLAST_RADIUS * 1.3, 10)
        colour = sprites.COLOURS[self._kinds[event.peg]]
        self.effects.words(peg.x, peg.y - 36, colour, f"{event.power.title()}!", 28 * self.unit)

    def rows(self) -> list[Row]:
        game, stage = self.game, self.game.stage
        orange, left = int(stage.orange), int(game.orange_left)
        blue = sum(lit for lit, kind in zip(game.lit, self._kinds, strict=True) if kind == "blue")
        rows: list[Row] = [
            Tally("BALLS", game.balls_left, "ball"),
            Meter("ORANGE LEFT", str(left), left / orange, palette.ORANGE),
            Gap(),
            Figure("BLUE HIT", str(blue), sprites.COLOURS["blue"]),
            Figure("ORANGE HIT", str(orange - left), palette.ORANGE),
        ]
        if "power" in self._kinds:
            rows.append(Figure("POWER", stage.green_power.title(), palette.GREEN))
        if stage.wind:
            rows.append(Figure("WIND", f"{'→' if stage.wind > 0 else '←'} {abs(stage.wind):g}"))
        if game.guided_shots:
            rows.append(Figure("GUIDED SHOTS", str(game.guided_shots), palette.GREEN))
        return rows


def _differing(old: bytes, new: bytes) -> list[int]:
    if old == new:
        return []
    return [at for at, flag in enumerate(new) if not old or flag != old[at]]


PAINTER = PegsPainter
