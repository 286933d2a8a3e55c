"""Where balls will go, found by playing a copy of the game."""

from dotcade.engine.geometry.points import Point
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.loop import LONGEST_SHOT

_MIN_BOUNCE_SPEED = 1.0


class Flight:
    def __init__(self) -> None:
        self.paths: list[list[Point]] = []  # One for each ball, a point a tick.
        self.bounces: list[tuple[float, float, float, float]] = []  # x, y and the normal.
        self.struck: list[tuple[int, float]] = []  # For each of those, the body and the time.
        self.pegs: list[int] = []  # Those lit.


def flight(game: Pegs, angle: int, bounces: int = -1, ticks: int = LONGEST_SHOT) -> Flight:
    """The rest of the shot in play, or else a shot at `angle`, up to so many bounces or ticks."""
    clone = game.copy()
    clone.silent = True
    clone.apply_command(game.turn, angle)
    found = Flight()
    paths: dict[object, list[Point]] = {}
    while clone.world.balls and ticks > 0 and bounces != 0:
        balls = clone.world.balls.copy()
        for ball in balls:
            if ball not in paths:
                paths[ball] = [(ball.x, ball.y)]
        clone.advance(1)
        ticks -= 1
        for contact in clone.world.contacts:
            if contact.speed > _MIN_BOUNCE_SPEED and bounces != 0:
                bounces -= 1
                paths[contact.ball].append((contact.x, contact.y))
                found.bounces.append((contact.x, contact.y, contact.nx, contact.ny))
                found.struck.append((contact.body, float(clone.tick - 1) + contact.time))
        for ball in balls if bounces != 0 else []:
            paths[ball].append((ball.x, ball.y))
    found.paths = list(paths.values())
    before, after = game.board.lit, clone.board.lit
    found.pegs = [peg for peg in range(len(before)) if after[peg] != before[peg]]
    return found
