"""Classic from Python and from the command line."""

import random
import subprocess
import sys
from collections.abc import Iterator

import dotcade
from benchmarks.levels import large_maze
from benchmarks.measure import Row, at_most, beside_ale, rate, seconds_for

COMMANDS = [[move] for move in random.Random(0).choices(range(4), k=500)]


def rows() -> Iterator[Row]:
    for level, target in ((dotcade.load_level("First Light"), 50), (large_maze(), None)):
        setup = dotcade.set_up("classic", level)

        def step(setup=setup) -> int:
            game = setup.start(1)
            for commands in COMMANDS:
                game.step(commands, 8)
            return game.tick // 8

        def copy_and_step(setup=setup) -> int:
            game = setup.start(1)
            for commands in COMMANDS:
                game = game.copy()
                game.step(commands, 8)
            return game.tick // 8

        yield beside_ale(f"Classic, {level.name}: one tile's step", rate(step))
        yield beside_ale(f"Classic, {level.name}: copy() and step", rate(copy_and_step), target)
        start = seconds_for(lambda level=level: dotcade.new_game("classic", level))
        yield at_most(f"Classic, {level.name}: new_game", start * 1000, "ms")
    command = [sys.executable, "-m", "dotcade", "run", "classic", "--games", "10", "--json"]
    whole = seconds_for(lambda: subprocess.check_output(command), 3)
    yield at_most("dotcade run classic --games 10 (expert)", whole, "s")
