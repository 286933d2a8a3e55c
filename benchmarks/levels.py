"""Large levels, at the limits."""

import math
import random

from msgspec.structs import replace

from dotcade.levels.board import BoardLevel, Peg
from dotcade.levels.maze import GhostStart, MazeLevel, Start
from dotcade.levels.motion import PegMotion


def large_maze(side: int = 256, ghosts: int = 64) -> MazeLevel:
    """Corridors on a grid of three tiles, with some blocked, that wrap on both axes."""
    rng = random.Random(side)

    def tile(x: int, y: int) -> str:
        if x % 3 == y % 3 == 1:
            return "o" if rng.random() < 0.01 else "."
        return "." if y % 3 == 1 or (x % 3 == 1 and (x // 3 + y // 3) % 3) else "#"

    crossings = [(x, y) for x in range(1, side, 3) for y in range(1, side, 3)]
    player, *starts = rng.sample(crossings, ghosts + 1)
    return MazeLevel(
        format=1,
        game="classic",
        name=f"{side}×{side}",
        rows=tuple("".join(tile(x, y) for x in range(side)) for y in range(side)),
        players=(Start(*player),),
        ghosts=tuple(GhostStart(*start) for start in starts),
    )


def scattered_board(count: int) -> BoardLevel:
    """Round pegs in staggered rows with a little jitter, as far apart at any count."""
    rng = random.Random(count)
    columns = round(math.sqrt(count * 1.8))
    pegs = tuple(
        Peg(
            kind="orange" if number % 5 == 0 else "blue",
            x=62 * (number % columns + 1 + number // columns % 2 / 2) + rng.uniform(-8, 8),
            y=280 + 58 * (number // columns) + rng.uniform(-8, 8),
        )
        for number in range(count)
    )
    size = {"width": 62 * (columns + 1.5), "height": pegs[-1].y + 100}
    return BoardLevel(format=1, game="pegs", name=f"{count:,} pegs", pegs=pegs, **size)


def moving_board(count: int, motion: str, shape: str = "circle") -> BoardLevel:
    """The scattered board, each of whose pegs slides or spins by itself, or rides one wheel."""
    level, rng = scattered_board(count), random.Random(count)
    middle = {"x": level.width / 2, "y": (level.height + 180) / 2}

    def moved(peg: Peg) -> Peg:
        own = {"seconds": rng.uniform(2, 6), "phase": rng.random()}
        keys = {
            "slide": {**own, "dx": rng.uniform(-15, 15), "dy": 12},
            "spin": own,
            "orbit": {**middle, "seconds": 10, "swing": 4},
        }[motion]
        size = {} if shape == "circle" else {"width": 34.0, "height": 16.0}
        return replace(peg, shape=shape, motion=PegMotion(type=motion, **keys), **size)

    name = f"{count:,} {shape}s that {motion}"
    return replace(level, name=name, pegs=tuple(map(moved, level.pegs)))
