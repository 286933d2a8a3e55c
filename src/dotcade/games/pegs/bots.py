"""The built-in bots of Pegs."""

import math
import random
from typing import Final, SupportsIndex

from dotcade.games.pegs.game import WIDEST, Pegs, Shot
from dotcade.games.pegs.stage import CANNON_Y

# Hundredths of a degree between the shots tried. It looks closer if it finds no orange peg.
_STRIDES: Final = (50, 10)
_ERROR_DEGREES: Final = 2.0


class Expert:
    """Previews shots all round, and takes the best."""

    def __init__(self, seed: int) -> None:
        self.reached: set[int] = set()  # Every peg that a shot it has tried would light.

    def __call__(self, game: Pegs, seat: SupportsIndex) -> int | None:
        if not game.ready:
            return None
        best, most = 0, -math.inf
        for stride in _STRIDES:
            promising = False
            for angle in range(-WIDEST, WIDEST + 1, stride):
                shot = game.preview(angle)
                self.reached.update(shot.pegs)
                promising = promising or shot.orange > 0
                worth = _worth(game, shot)
                if worth > most:
                    best, most = angle, worth
            if promising:
                break
        return best


def _worth(game: Pegs, shot: Shot) -> float:
    if shot.orange == game.orange_left:
        return 1e9 + shot.score
    # A ball back is worth nothing in itself, or it would never have to make progress.
    saved = shot.caught * (2.5 if game.balls_left > 1 else 1e3) if shot.pegs else 0.0
    return shot.orange + saved + len(shot.pegs) / 20


class Novice:
    """Aims at any orange peg, allowing for gravity, with a standard deviation of 2°."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def __call__(self, game: Pegs, seat: SupportsIndex) -> int | None:
        if not game.ready:
            return None
        board = game.board
        left = [n for n in range(game.stage.pegs) if board.is_needed(n)]
        body = game.world.grid.bodies[self._rng.choice(left)]
        x, y = body.x - game.stage.width / 2, body.y - CANNON_Y
        gravity, squared = game.stage.gravity, game.stage.launch_speed**2
        # A ball is at the peg after t seconds if |(x, y - g t² / 2)| = v t. This is the sooner t².
        half = squared + gravity * y
        root = math.sqrt(max(0.0, half * half - gravity * gravity * (x * x + y * y)))
        time_squared = 2 * (x * x + y * y) / max(1e-9, half + root)
        aim = math.atan2(x, y - gravity * time_squared / 2)
        degrees = math.degrees(aim) + self._rng.gauss(0, _ERROR_DEGREES)
        return max(-WIDEST, min(WIDEST, round(degrees * 100)))


class RandomBot:
    """Shoots anywhere."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def __call__(self, game: Pegs, seat: SupportsIndex) -> int:
        return self._rng.randint(-WIDEST, WIDEST)
