"""A greedy bot: it heads for the nearest food, but not toward a dangerous ghost that is close.

dotcade run classic --bot examples/greedy.py:bot --bot random --games 20
"""

import dotcade


def bot(game: dotcade.MazeGame, seat: int) -> dotcade.Move | None:
    ask = game.ask
    here = ask.position(seat)
    food = ask.nearest_food(here) or here
    dangers = [ghost.tile for ghost in ask.ghosts() if ghost.dangerous]

    def cost(move: dotcade.Move) -> int:
        tile = ask.beside(here, move)
        close = [steps for ghost in dangers if (steps := ask.distance(tile, ghost)) in range(4)]
        return (ask.distance(tile, food) or 0) + sum(10 * (4 - steps) for steps in close)

    directions = [move for move in ask.legal_moves(seat) if move != dotcade.Move.LIGHTNING]
    return min(directions, key=cost, default=None)
