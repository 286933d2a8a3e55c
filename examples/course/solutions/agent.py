"""An answer to homework 2: search only the tiles that it can reach before any ghost."""

from collections import deque

from dotcade import MazeGame, Move

MARGIN = 2  # Steps to spare.
HORIZON = 8  # Beyond so many steps, the ghosts will have moved on.


def bot(game: MazeGame, seat: int) -> Move | None:
    ask = game.ask
    here, food = ask.position(seat), set(ask.food())
    ghosts = [ghost.tile for ghost in ask.ghosts() if ghost.dangerous]

    def room(tile: tuple[int, int]) -> int:
        distances = (ask.distance(tile, ghost) for ghost in ghosts)
        return min((steps for steps in distances if steps is not None), default=1000)

    paths, queue = {here: [here]}, deque([here])
    while queue:
        tile = queue.popleft()
        if tile in food and tile != here:
            game.draw.tiles(paths)
            game.draw.path(paths[tile], "green")
            return ask.toward(here, paths[tile][1])
        steps = len(paths[tile])
        for other in ask.neighbours(tile):
            if other not in paths and (steps > HORIZON or room(other) > steps + MARGIN):
                paths[other] = [*paths[tile], other]
                queue.append(other)
    game.draw.tiles(paths, "orange")
    game.draw.note("No safe food, so I run")
    return ask.toward(here, max(ask.neighbours(here), key=room))
