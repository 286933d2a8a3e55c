"""Small boards for tests."""

import random

from msgspec.structs import replace

from dotcade import check_level, new_game
from dotcade.levels.board import BoardLevel, Peg
from dotcade.levels.motion import PegMotion

FAR_ORANGE = Peg(kind="orange", x=2, y=2, radius=1)  # In a corner, where no ball fits.


def peg(kind, x, y, **more):
    return Peg(kind=kind, x=x, y=y, **more)


def box(kind, x, y, width, height, angle=0, shape="rectangle"):
    return Peg(kind=kind, shape=shape, x=x, y=y, width=width, height=height, angle=angle)


def arc(kind, x, y, radius, angle, span, **more):
    return Peg(kind=kind, shape="arc", x=x, y=y, radius=radius, angle=angle, span=span, **more)


def bricks(kind, x, y, radius, start, end, count, **more):
    span = (end - start) / count
    return [arc(kind, x, y, radius, start + span * (n + 0.5), span, **more) for n in range(count)]


def slide(dx, dy, seconds, **more):
    return PegMotion(type="slide", dx=dx, dy=dy, seconds=seconds, **more)


def orbit(x, y, seconds, **more):
    return PegMotion(type="orbit", x=x, y=y, seconds=seconds, **more)


def spin(seconds, **more):
    return PegMotion(type="spin", seconds=seconds, **more)


def moved(peg, motion):
    return replace(peg, motion=motion)


def board(*pegs, **rules):
    """It cannot be won unless it is given an orange peg."""
    spare = [FAR_ORANGE] * all(each.kind != "orange" for each in pegs)
    return BoardLevel(format=1, game="pegs", name="Test", pegs=(*pegs, *spare), rules=rules)


def start(*pegs, power=None, seed=0, **rules):
    return new_game("pegs", board(*pegs, **rules), seed, power=power)


def arcade(*pegs, seed=0, players=1, **rules):
    """With the orange pegs where they are put, unless the rules say otherwise."""
    level = board(*pegs, **{"keep_orange": True, **rules})
    return new_game("pegs", level, seed, mode="arcade", players=players)


def shoot(game, angle=0):
    """The events of one whole shot."""
    return game.step_to_choice([angle] * game.seats, 4000)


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


def lively_pegs(seed, count=24):
    """Curved and straight, and moving in every way, alone or together, or not at all."""
    rng = random.Random(seed)

    def any_motion():
        more = {"phase": rng.random(), "reverse": rng.random() < 0.5}
        seconds, swing = rng.choice([1, 2, 5, 12]), rng.choice([None, None, 40, 180])
        centre = rng.uniform(200, 800), rng.uniform(450, 700)
        return rng.choice(
            [
                slide(rng.uniform(-200, 200), rng.uniform(-80, 80), seconds, **more),
                orbit(*centre, 2 * seconds, swing=swing, upright=rng.random() < 0.3, **more),
                spin(seconds, swing=swing, **more),
            ]
        )

    def can_move(peg):
        return all(each.severity != "error" for each in check_level(board(peg)))

    pegs = random_pegs(seed, count)
    for number in range(0, count, 3):
        kind, x, y = pegs[number].kind, pegs[number].x, max(400, pegs[number].y)
        radius, thickness = rng.choice([6, 14, 60, 200]), rng.choice([0.1, 10])
        turn = rng.uniform(0, 360), rng.choice([5, 40, 170, 300, 360])
        pegs[number] = arc(kind, x, y, radius, *turn, thickness=thickness)
    shared = [any_motion() for _ in range(2)]
    movers = [moved(each, rng.choice([None, *shared, any_motion()])) for each in pegs]
    return [mover if can_move(mover) else each for mover, each in zip(movers, pegs, strict=True)]
