"""The built-in bots of Pegs."""

import math
import random
from typing import Final, NamedTuple, SupportsIndex

from dotcade.games.pegs.game import Pegs, Shot
from dotcade.games.pegs.loop import WIDEST
from dotcade.games.pegs.stage import CANNON_Y

# Hundredths of a degree between the shots tried. It looks closer if it finds no orange peg.
_STRIDES: Final = (50, 10)
_AIMING_TICKS: Final = 60
# The expert then tries so many moments, a few ticks apart. It waits longer for an orange peg.
_MOMENTS: Final = ((3, 20), (40, 30))
_MOVING_STRIDE: Final = 100
_ERROR_DEGREES: Final = 2.0
_ADEPTS_TRIES: Final = 3


class Plan(NamedTuple):
    wait: int
    angle: int


def takes_time_to_aim(game: Pegs) -> bool:
    """Where a pause in the picture would show: on a board that moves, or against a person."""
    return game.stage.grid.moves or game.seats > 1


class _Planner:
    """Makes a plan once a turn, and gives no command until its moment."""

    def __init__(self) -> None:
        self._waiting_in: Pegs | None = None
        self._due = 0
        self._angle = 0

    def __call__(self, game: Pegs, seat: SupportsIndex) -> int | None:
        if not game.has_choice(seat):
            return None
        if game is not self._waiting_in:
            wait, self._angle = self.plan(game, takes_time_to_aim(game))
            self._waiting_in, self._due = game, int(game.tick) + wait
        if game.tick < self._due:
            return None
        self._waiting_in = None
        # A caller that does not ask on every tick may have let the moment pass.
        return self._angle if game.tick == self._due else self.plan(game, False).angle

    def plan(self, game: Pegs, may_wait: bool) -> Plan:
        raise NotImplementedError


class Expert(_Planner):
    """Previews shots all round, and takes the best."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.reached: set[int] = set()  # Every peg that a shot it has tried would light.

    def plan(self, game: Pegs, may_wait: bool) -> Plan:
        best, most = Plan(0, 0), -math.inf
        for waits, stride in _searches(may_wait):
            promising = False
            for wait in waits:
                for angle in range(-WIDEST, WIDEST + 1, stride):
                    shot = game.preview(angle, wait)
                    self.reached.update(shot.pegs)
                    promising = promising or shot.orange > 0
                    worth = _worth(game, shot)
                    if worth > most:
                        best, most = Plan(wait, angle), worth
            if promising:
                break
        return best


def _searches(may_wait: bool) -> list[tuple[list[int], int]]:
    """The waits and the stride of each, to be tried in turn."""
    if not may_wait:
        return [([0], stride) for stride in _STRIDES]
    return [
        ([_AIMING_TICKS + gap * n for n in range(count)], _MOVING_STRIDE) for count, gap in _MOMENTS
    ]


def _worth(game: Pegs, shot: Shot) -> float:
    if game.seats > 1:
        return float(shot.score)
    if shot.orange == game.orange_left:
        return 1e9 + shot.score
    # A ball back is worth nothing in itself, or it would never have to make progress.
    saved = shot.caught * (2.5 if game.balls_left > 1 else 1e3) if shot.pegs else 0.0
    return shot.orange + saved + len(shot.pegs) / 20


class Novice(_Planner):
    """Aims at any orange peg, allowing for gravity, with a standard deviation of 2°."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._rng = random.Random(seed)

    def plan(self, game: Pegs, may_wait: bool) -> Plan:
        wait = _AIMING_TICKS + self._rng.randrange(_AIMING_TICKS) if may_wait else 0
        body = game.world.grid.bodies[self._rng.choice(game.board.needed())]
        fired = float(game.tick + wait)
        x, y = body.place_at(fired)
        x, y = body.place_at(fired + _aim_at(game, x, y)[1] / game.world.seconds)  # It leads.
        degrees = _aim_at(game, x, y)[0] + self._rng.gauss(0, _ERROR_DEGREES)
        return Plan(wait, max(-WIDEST, min(WIDEST, round(degrees * 100))))


def _aim_at(game: Pegs, x: float, y: float) -> tuple[float, float]:
    """The degrees of a direct shot, and its seconds."""
    x, y = x - game.stage.width / 2, y - CANNON_Y
    gravity, squared = game.stage.gravity, game.stage.launch_speed**2
    # A ball is at the peg after t seconds if |(x, y - g t² / 2)| = v t. This is the sooner t².
    half = squared + gravity * y
    root = math.sqrt(max(0.0, half * half - gravity * gravity * (x * x + y * y)))
    time_squared = 2 * (x * x + y * y) / max(1e-9, half + root)
    return math.degrees(math.atan2(x, y - gravity * time_squared / 2)), math.sqrt(time_squared)


class Adept(Novice):
    """Previews a few of the novice's shots, and takes the best."""

    def plan(self, game: Pegs, may_wait: bool) -> Plan:
        plans = [Novice.plan(self, game, may_wait) for _ in range(_ADEPTS_TRIES)]
        worths = [_worth(game, game.preview(angle, wait)) for wait, angle in plans]
        return plans[worths.index(max(worths))]


class RandomBot:
    """Shoots anywhere."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def __call__(self, game: Pegs, seat: SupportsIndex) -> int:
        return self._rng.randint(-WIDEST, WIDEST)
