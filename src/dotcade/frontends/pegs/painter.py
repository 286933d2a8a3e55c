"""The painter of Pegs."""

from collections import deque

from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.geometry.points import Point
from dotcade.engine.physics.colliders import Wall
from dotcade.frontends.pegs import lens, motion, sprites
from dotcade.frontends.pegs.backdrop import draw_backdrop
from dotcade.frontends.pegs.event_effects import EventEffects
from dotcade.frontends.pegs.finale import draw_headline, draw_slots
from dotcade.frontends.pegs.layer import PegLayer, Shown
from dotcade.frontends.pegs.layout import place_board, show_unit
from dotcade.frontends.pegs.movers import Movers, draw_tracks
from dotcade.games.pegs import events
from dotcade.games.pegs.arcade import ArcadePegs
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.scorecard import NO_PEG
from dotcade.games.pegs.shapes import body_at, peg_of
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.games.setup import Setup
from dotcade.levels.board import Peg
from dotcade.render.frame import Frame
from dotcade.render.layout import Box, Placement
from dotcade.render.painter import Painter
from dotcade.render.shapes import opaque, stamp
from dotcade.render.text import write
from dotcade.render.wording import seat_name
from dotcade.render.xray.pen import Pen

_POP_SECONDS, _ALL_POP_SECONDS = 0.055, 1.0
_MAX_WATCHING = 150  # Eyes that follow the ball.


class PegsPainter(Painter):
    game: Pegs

    def __init__(self, setup: Setup, game: Pegs) -> None:
        super().__init__(setup, game)
        self.level = game.stage.level
        self.unit = show_unit(self.level)
        self.mark_size = 30 * self.unit
        self._revision: object = None
        self._pegs: list[Peg] = []
        self._eyes: list[int] = []
        self._layer: PegLayer | None = None
        self._drawn = (b"", b"")  # The `lit` and `solid` flags that the layer shows.
        self._popping: deque[tuple[float, int]] = deque()  # Removed, but shown until their time.
        self._leaving: list[int] = []
        self._balls = motion.Balls()
        self._barrel = float(game.angle)
        self._bonus_drawn = NO_PEG
        self._movers = Movers(1)
        self._show = EventEffects(self.effects, self.level, self.theme)

    @property
    def time(self) -> float:
        """The tick that is shown. Like the balls, what moves is drawn up to one in the past."""
        return max(0.0, float(self.game.tick) - 1 + self.frame.between)

    def seat_place(self, seat: int, time: float) -> Point:
        return self.level.width / 2, 90 * self.unit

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
        self._leaving, self._barrel = [], float(self.game.angle)
        self._show = EventEffects(self.effects, self.level, self.theme)

    def draw(self, surface: Surface, area: Rect) -> None:
        between = self.frame.between
        layer = self._layer_for(area.size)
        self._show_pegs(layer)
        self.place = Placement(area.x + layer.place.x, area.y + layer.place.y, layer.place.scale)
        surface.set_clip(area)
        surface.blit(layer.picture, area)
        self._draw_moved_walls(surface)
        self._draw_movers(surface)
        self._draw_eyes(surface)
        self._draw_arcade(surface)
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
        self._show.next_frame()
        if self.frame.close_up is not None:
            lens.zoom(surface, area, self.place, self.frame.close_up)
        shake_left = 1 - (self.effects.time - self._show.shaken_at) / lens.SHAKE_SECONDS
        if shake_left > 0 and not self.frame.calm:
            lens.shake(surface, area, shake_left)
        if self.game.status == "playing" or self.frame.moment is not None:
            draw_headline(surface, area, self.effects.time - self._show.finale_at)

    def headline(self) -> tuple[str, palette.Colour] | None:
        game = self.game
        if game.status == "playing" or game.seats == 1:
            return ("Out of balls", palette.RED) if game.status == "lost" else None
        if not game.winners:
            return "A draw!", palette.CYAN
        name = seat_name(self.setup, game.winners[0])
        return "You win!" if name == "You" else f"{name} wins!", palette.PLAYERS[game.winners[0]]

    def _layer_for(self, size: tuple[int, int]) -> PegLayer:
        if self._layer is None or self._layer.picture.size != size:
            place = place_board(self.level, Box(0, 0, *size))
            width, height = self.level.width * place.scale, self.level.height * place.scale
            board = Rect(place.x, place.y, round(width), round(height))
            backdrop = opaque(size)
            draw_backdrop(backdrop, board, self.level)
            backdrop.set_clip(board)
            draw_tracks(backdrop, place, self.level)
            backdrop.set_clip(None)
            self._movers = Movers(place.scale)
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
            self._show.burst(self.game, self._popping.popleft()[1], 9, 34)
        solid = bytearray(bytes(self.game.world.solid))
        for _, peg in self._popping:
            solid[peg] = 1
        flags = (bytes(self.game.board.lit), bytes(solid))
        bonus = self.game.card.bonus_peg if isinstance(self.game, ArcadePegs) else NO_PEG
        if flags == self._drawn and bonus == self._bonus_drawn:
            return
        changed = {
            n for old, new in zip(self._drawn, flags, strict=True) for n in _differing(old, new)
        }
        if bonus != self._bonus_drawn:
            changed |= {bonus, self._bonus_drawn}
        self._drawn, self._bonus_drawn, still = flags, bonus, []
        for number in sorted(changed):
            if 0 <= number < len(self._pegs):
                shown = self._shown(number) if solid[number] else None
                body = self.game.world.grid.bodies[number]
                self._movers.change(number, shown if body.motion else None, body)
                still.append((number, None if body.motion else shown))
        layer.change(still)

    def _shown(self, peg: int) -> Shown:
        kind = "bonus" if peg == self._bonus_drawn else self._pegs[peg].kind
        return self._pegs[peg], kind, bool(self.game.board.lit[peg])

    def _draw_movers(self, surface: Surface) -> None:
        area, place, level = surface.get_clip(), self.place, self.level
        board = Rect(place.x, place.y, level.width * place.scale, level.height * place.scale)
        surface.set_clip(board.clip(area))
        self._movers.draw_cords(surface, place, self.time)
        self._movers.draw(surface, place, self.time)
        surface.set_clip(area)

    def _draw_arcade(self, surface: Surface) -> None:
        game, place = self.game, self.place
        if not isinstance(game, ArcadePegs):
            return
        if game.card.in_finale:
            draw_slots(surface, place, game, self.effects.time - self._show.finale_at)
        elif game.seats > 1 and game.status == "playing" and not self.frame.whole:
            name = seat_name(self.setup, game.turn)
            words = "YOUR TURN" if name == "You" else f"{name.upper()}’S TURN"
            at, size = place.pixel(self.level.width / 2 + 70 * self.unit, CANNON_Y), 24 * self.unit
            write(surface, words, at, size * place.scale, palette.PLAYERS[game.turn], "title")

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
                peg, body = self._pegs[number], self.game.world.grid.bodies[number]
                if body.motion is not None:
                    peg = peg_of(body_at(body, self.time), peg.kind, (), None)
                sprites.draw_pupil(surface, peg, self.place, to_x, to_y)

    def _draw_cannon_and_bucket(self, surface: Surface, between: float) -> None:
        game, scale = self.game, self.place.scale
        self._barrel = (
            self._barrel + (int(game.angle) - self._barrel) / 2
            if self.frame.aim is None
            else self.frame.aim
        )
        rim = palette.PLAYERS[game.turn] if game.seats > 1 else palette.CYAN
        sprites.draw_cannon(surface, self.place, self.level.width, round(self._barrel), rim)
        if game.ready:
            diameter = max(2, round(min(14, game.stage.ball_radius) * 2 * scale, 1))
            stamp(
                surface, sprites.ball(diameter), *self.place.pixel(self.level.width / 2, CANNON_Y)
            )
        if game.board.bucket_width():
            time = float(game.tick) + (between if game.status == "playing" else 0)
            board = game.board
            sprites.draw_bucket(
                surface, self.place, self.level, board.bucket_x(time), board.bucket_width()
            )

    def notice(self, event: Event) -> None:
        if isinstance(event, events.PegRemoved):
            self._leaving.append(event.peg)
        else:
            self._show.start(self.game, event)


def _differing(old: bytes, new: bytes) -> list[int]:
    if old == new:
        return []
    return [at for at, flag in enumerate(new) if not old or flag != old[at]]
