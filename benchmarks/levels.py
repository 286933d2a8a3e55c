"""Large levels, at the limits."""

import random

from dotcade.levels.maze import GhostStart, MazeLevel, Start


def large_maze(side: int = 256, ghosts: int = 64) -> MazeLevel:
    """Corridors on a grid of three tiles, with some blocked, that wrap on both axes."""
    chance = random.Random(side)

    def tile(x: int, y: int) -> str:
        if x % 3 == y % 3 == 1:
            return "o" if chance.random() < 0.01 else "."
        return "." if y % 3 == 1 or (x % 3 == 1 and (x // 3 + y // 3) % 3) else "#"

    crossings = [(x, y) for x in range(1, side, 3) for y in range(1, side, 3)]
    player, *starts = chance.sample(crossings, ghosts + 1)
    return MazeLevel(
        format=1,
        game="classic",
        name=f"{side}×{side}",
        rows=tuple("".join(tile(x, y) for x in range(side)) for y in range(side)),
        players=(Start(*player),),
        ghosts=tuple(GhostStart(*start) for start in starts),
    )
