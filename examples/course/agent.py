"""Homework 2: eat all the food, and keep away from the ghosts.

This starter follows a shortest path to the nearest food. It sees danger, and does nothing about it.

dotcade play classic --bot agent.py:bot
"""

from dotcade import MazeGame, Move


def bot(game: MazeGame, seat: int) -> Move | None:
    ask = game.ask
    path = [ask.position(seat)]
    food = ask.nearest_food(path[0]) or path[0]
    while (move := ask.toward(path[-1], food)) is not None:
        path.append(ask.beside(path[-1], move))
    ghosts = [ghost.tile for ghost in ask.ghosts() if ghost.dangerous]
    danger = {tile for ghost in ghosts for tile in [ghost, *ask.neighbours(ghost)]}

    game.draw.path(path, "green")
    game.draw.tiles(danger, "red")
    game.draw.note("Uh-oh" if danger.intersection(path) else f"Food in {len(path) - 1}")
    return ask.toward(path[0], food) if len(path) > 1 else ask.legal_moves(seat)[0]
