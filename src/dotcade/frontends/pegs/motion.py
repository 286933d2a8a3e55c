"""What moves over a board: the guide, the wind, and the balls with their trails."""

import math
from collections import deque
from itertools import pairwise

from pygame import Surface

from dotcade import palette
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs import sprites
from dotcade.frontends.pegs.layout import show_unit
from dotcade.frontends.pegs.looks import AimGuide, looks_in
from dotcade.games.pegs.arcade import ArcadePegs
from dotcade.games.pegs.flight import flight
from dotcade.games.pegs.game import Pegs
from dotcade.palette import INK, mix
from dotcade.render.layout import Placement
from dotcade.render.shapes import disc, stamp

_USUAL_GUIDE = AimGuide(1, 42, palette.TEXT)
_TRAIL_SECONDS = 0.22
_MAX_PUFFS = 200
_GUSTS = 16
_RAINBOW = (palette.RED, palette.YELLOW, palette.GREEN, palette.CYAN, palette.MAGENTA)


def draw_guide(surface: Surface, place: Placement, game: Pegs, aim: int, time: float) -> None:
    guides = (look.aim_guide(game) for look in looks_in(game))
    bounces, ticks, colour = next(filter(None, guides), _USUAL_GUIDE)
    found = flight(game, aim, bounces, ticks)
    unit = show_unit(game.stage.level)
    dot, gap = disc(max(2, round(5 * unit * place.scale)), colour), 20 * unit
    ahead = 50 * unit + time * 36 * unit % gap  # From the barrel's mouth, marching outward.
    for (x, y), (to_x, to_y) in pairwise(found.paths[0] if found.paths else []):
        length = math.hypot(to_x - x, to_y - y)
        while ahead < length:
            share = ahead / length
            stamp(surface, dot, *place.pixel(x + (to_x - x) * share, y + (to_y - y) * share))
            ahead += gap
        ahead -= length
    hoop = sprites.hoop(round(game.stage.ball_radius * 2 * place.scale), colour)
    for x, y, _, _ in found.bounces:
        stamp(surface, hoop, *place.pixel(x, y))


def draw_wind(surface: Surface, place: Placement, game: Pegs, time: float) -> None:
    level, wind = game.stage.level, game.stage.wind
    streak = sprites.streak(round(70 * show_unit(level) * place.scale), wind > 0)
    drift = math.copysign(min(0.6, 0.08 + abs(wind) / 1200), wind) * time
    for number in range(_GUSTS):
        x, y = (number * 0.618 + drift * (1 + number % 3 / 3)) % 1, (number + 1) / (_GUSTS + 1)
        streak.set_alpha(round(255 * min(1, 8 * x, 8 * (1 - x))))
        stamp(surface, streak, *place.pixel(x * level.width, y * level.height))


class Balls:
    def __init__(self) -> None:
        self._trail: deque[tuple[float, float, float]] = deque(maxlen=_MAX_PUFFS)

    def draw(
        self, surface: Surface, place: Placement, game: Pegs, between: float, time: float
    ) -> None:
        places, diameter = _places(game, between), game.stage.ball_radius * 2 * place.scale
        if not self._trail or self._trail[-1][0] < time:
            self._trail += [(time, x, y) for x, y in places]
        while self._trail and self._trail[0][0] < time - _TRAIL_SECONDS:
            self._trail.popleft()
        in_finale = isinstance(game, ArcadePegs) and game.card.in_finale
        for born, x, y in self._trail:
            fresh = round(1 - (time - born) / _TRAIL_SECONDS, 1)
            hue = _RAINBOW[int(born * 20) % len(_RAINBOW)] if in_finale else palette.CYAN
            colour = mix(INK, hue, 0.15 + 0.5 * fresh)
            stamp(surface, disc(round(diameter * (0.25 + 0.6 * fresh)), colour), *place.pixel(x, y))
        for ball, (x, y) in zip(game.world.balls, places, strict=True):
            image = sprites.ball(max(2, round(ball.radius * 2 * place.scale, 1)))
            stamp(surface, image, *place.pixel(x, y))


def _places(game: Pegs, between: float) -> list[Point]:
    """Up to a tick in the past, as the future might lie inside a peg."""
    back, seconds = 1 - between, 1 / TICKS_PER_SECOND
    bounces = {contact.ball: (contact.x, contact.y) for contact in game.world.contacts}
    places = []
    for ball in game.world.balls:
        x, y = bounces.get(ball) or (ball.x - ball.vx * seconds, ball.y - ball.vy * seconds)
        places.append((ball.x + (x - ball.x) * back, ball.y + (y - ball.y) * back))
    return places
