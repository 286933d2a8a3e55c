import math
import random
import sys

import pytest

import dotcade
from tests.boards import peg, shoot, start


@pytest.mark.parametrize("seed", range(12))
def test_a_chain_of_blasts_lights_what_a_plain_search_does_in_the_same_order(seed):
    rng = random.Random(seed)
    pegs = [peg("kaboom", 500, 270)] + [
        peg(
            rng.choice(["kaboom", "blue", "blue", "block"]),
            rng.randrange(-300, 1300, 20),
            rng.randrange(320, 900, 20),
            radius=1,
        )
        for _ in range(150)
    ]
    order = [0]
    for number in order:
        here = (pegs[number].x, pegs[number].y)
        near = sorted((math.dist(here, (p.x, p.y)), n) for n, p in enumerate(pegs))
        if pegs[number].kind == "kaboom":
            order += [n for d, n in near if d <= 120 and n not in order and pegs[n].kind != "block"]
    lit = [event for event in shoot(start(*pegs)) if isinstance(event, dotcade.events.PegLit)]
    assert [event.peg for event in lit if event.tick == lit[0].tick] == order


def lines_run(pegs):
    game, count = start(*pegs), 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    game.step([0], 1)
    before = sys.gettrace()
    sys.settrace(trace)
    try:
        game.step([None], 25)
    finally:
        sys.settrace(before)
    assert game.scores == [100 * len(pegs)]
    return count


@pytest.mark.skipif(dotcade.is_compiled(), reason="counts the lines that are run")
@pytest.mark.parametrize("gap", [0, 3], ids=["stacked", "packed"])
def test_the_work_of_a_chain_is_in_step_with_the_pegs_lit(gap):
    def kabooms(count):
        return [peg("kaboom", 500 + gap * (n % 20), 270 + gap * (n // 20)) for n in range(count)]

    assert lines_run(kabooms(400)) < 5 * lines_run(kabooms(100))
