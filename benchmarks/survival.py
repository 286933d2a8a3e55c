"""Survival's beat and its table."""

import time
import tracemalloc
from collections.abc import Iterator

import dotcade
from benchmarks.levels import large_maze
from benchmarks.measure import Row, at_most, beside_ale, rate, seconds_for
from dotcade.engine.maze.table import DistanceTable


def rows() -> Iterator[Row]:
    for level, target in (("The Grid", 50), (large_maze(58, 6), 50), (large_maze(), None)):
        setup = dotcade.set_up("survival", level, rules={"lives": 10**6}, rounds=None)
        maze = setup.start().maze
        name = f"Survival, {sum(maze.floor):,} tiles and {len(setup.level.ghosts)} ghosts"
        # A random walk, recorded first so that choosing it is not timed.
        game, bot, walk = setup.start(1), dotcade.new_bot("survival", "random"), []
        for _ in range(2000):
            walk.append([bot(game, 0)])
            game.step(walk[-1], 15)

        def beats(setup=setup, walk=walk) -> int:
            game = setup.start(1)
            for commands in walk:
                game.step(commands, 15)
            return len(walk)

        yield beside_ale(f"{name}: one beat", rate(beats), target)
        if target:
            yield at_most(
                f"{name}: whole table", 1000 * seconds_for(lambda m=maze: _fill(m)), "ms", 20
            )
            tracemalloc.start()
            table = _fill(maze)
            size = tracemalloc.get_traced_memory()[0] / 2**20
            tracemalloc.stop()
            del table
            yield at_most(f"{name}: whole table", size, "MiB", 6)
    for name, rules in (("standard", {}), ("Relaxed", {"lives": 5, "ghost_speed_factor": 0.5})):
        start = time.perf_counter()
        wins = sum(
            result.status == "won" for result in dotcade.run("survival", games=20, rules=rules)
        )
        least = 18 if rules else 10
        ours = f"{wins} of 20, {(time.perf_counter() - start) / 20:.1f} s each"
        yield Row(
            f"Survival expert, {name}: wins", ours, target=f"{least} of 20", met=wins >= least
        )


def _fill(maze) -> DistanceTable:
    table = DistanceTable(maze)
    for tile, floor in enumerate(maze.floor):
        if floor:
            table.distance(tile, tile)
    return table
