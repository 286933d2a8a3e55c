"""Small boards for tests."""

import random

from dotcade import new_game
from dotcade.levels.board import BoardLevel, Peg

FAR_ORANGE = Peg(kind="orange", x=2, y=2, radius=1)  # In a corner, where no ball fits.


def peg(kind, x, y, **more):
    return Peg(kind=kind, x=x, y=y, **more)


def box(kind, x, y, width, height, angle=0, shape="rectangle"):
    return Peg(kind=kind, shape=shape, x=x, y=y, width=width, height=height, angle=angle)


def board(*pegs, **rules):
    """It cannot be won unless it is given an orange peg."""
    spare = [FAR_ORANGE] * all(each.kind != "orange" for each in pegs)
    return BoardLevel(format=1, game="pegs", name="Test", pegs=(*pegs, *spare), rules=rules)


def start(*pegs, power=None, seed=0, **rules):
    return new_game("pegs", board(*pegs, **rules), seed, power=power)


def shoot(game, angle=0):
    """The events of one whole shot."""
    return game.step_to_choice([angle], 4000)


def random_pegs(seed, count=40):
    """Of every kind, shape, size and angle, overlapping as they fall."""
    rng = random.Random(seed)
    pegs = []
    for _ in range(count):
        kind = rng.choice(["blue", "orange", "spooky", "kaboom", "power", "block", "block"])
        x, y = rng.uniform(0, 1000), rng.uniform(260, 800)
        sides = [rng.choice([0.1, 5, 30, 200]) for _ in range(2)]
        shape = rng.choice(["circle", "rectangle", "triangle"])
        if shape == "circle":
            pegs.append(peg(kind, x, y, radius=sides[0] / 2 + 0.1))
        else:
            pegs.append(box(kind, x, y, *sides, rng.choice([0, 90, rng.uniform(0, 360)]), shape))
    return pegs
