"""The X-ray of Pegs."""

import math

import pygame
from pygame import Surface

from dotcade.engine.physics.arc import Arc
from dotcade.engine.physics.ball import NO_BODY
from dotcade.engine.physics.colliders import Circle, Collider, Polygon
from dotcade.frontends.pegs.painter import PegsPainter
from dotcade.games.pegs.flight import Flight, flight
from dotcade.games.pegs.shapes import body_at
from dotcade.palette import CYAN, GREEN, MAGENTA, TEXT, YELLOW
from dotcade.render.layout import Placement
from dotcade.render.xray.overlay import Overlay
from dotcade.render.xray.pen import Pen
from dotcade.render.xray.switches import Switches

_SECONDS = 0.14  # An arrow is as long as what its velocity, or its force, adds in about this time.
_NORMAL = 34
_MAX_ARROWS = 200  # Of the pegs that move.
_MAX_NORMALS = 8  # Of the contacts to come. More would hide the path.


def draw_flight(pen: Pen, found: Flight) -> None:
    for path in found.paths:
        pen.line(path, CYAN, 0.7)


def draw_outline(
    pen: Pen, body: Collider, colour: tuple[int, int, int], weight: float = 0.5
) -> None:
    if isinstance(body, Circle):
        pen.circle((body.x, body.y), body.radius + 1 / pen.place.scale, colour, weight)
    elif isinstance(body, Polygon | Arc):
        corners = body.corners if isinstance(body, Polygon) else body.rim()
        pen.line([*corners, corners[0]], colour, weight)


class PegsOverlay(Overlay):
    painter: PegsPainter
    _shapes: tuple[object, Surface] | None = None
    _flight: tuple[object, Flight] | None = None

    def under(self, pen: Pen, switches: Switches) -> None:
        game, area = self.painter.game, pen.surface.get_clip()
        solid = bytes(game.world.solid)
        if self._shapes is None or self._shapes[0] != (solid, area, game.board.revision):
            sheet = Surface(area.size, depth=32)
            x, y, scale = pen.place
            own = Pen(sheet, Placement(x - area.x, y - area.y, scale))
            for number, body in enumerate(game.world.grid.bodies):
                if solid[number] and body.motion is None:
                    draw_outline(own, body, TEXT)
            self._shapes = (solid, area, game.board.revision), sheet
        pen.surface.blit(self._shapes[1], area, special_flags=pygame.BLEND_RGB_MAX)
        if game.world.grid.moves:
            self._draw_movers(pen, solid)
        aim = self.painter.frame.aim
        if game.world.balls or (aim is not None and game.ready):
            changes = dict(game.board.changes or {}), game.forces, game.rng.state
            is_timed = game.balls or game.world.grid.moves
            moment = (aim, solid, changes, game.tick if is_timed else 0)
            if self._flight is None or self._flight[0] != moment:
                self._flight = moment, flight(game, aim or 0)
            draw_flight(pen, self._flight[1])
            for x, y, nx, ny in self._flight[1].bounces[:_MAX_NORMALS]:
                pen.arrow((x, y), (x + nx * _NORMAL, y + ny * _NORMAL), MAGENTA)
            for number, time in self._flight[1].struck[:_MAX_NORMALS]:
                if number != NO_BODY and game.world.grid.bodies[number].motion is not None:
                    draw_outline(pen, body_at(game.world.grid.bodies[number], time), MAGENTA)

    def _draw_movers(self, pen: Pen, solid: bytes) -> None:
        bodies, time = self.painter.game.world.grid.bodies, self.painter.time
        movers = [body for n, body in enumerate(bodies) if solid[n] and body.motion is not None]
        for body in movers:
            there = body_at(body, time)
            draw_outline(pen, there, TEXT)
            if len(movers) <= _MAX_ARROWS:
                ahead = there.x + there.vx * _SECONDS, there.y + there.vy * _SECONDS
                pen.line([(there.x, there.y), ahead], GREEN, 0.5)

    def over(self, pen: Pen, switches: Switches, time: float) -> None:
        world = self.painter.game.world
        for ball in world.balls:
            at = (ball.x, ball.y)
            for force in ball.forces:
                ax, ay = force.on(ball.copy())
                pen.arrow(at, (ball.x + ax * _SECONDS / 2, ball.y + ay * _SECONDS / 2), YELLOW)
            pen.arrow(at, (ball.x + ball.vx * _SECONDS, ball.y + ball.vy * _SECONDS), GREEN)
            pen.tag(at, f"{math.hypot(ball.vx, ball.vy):.0f}", GREEN, (34, -20))
