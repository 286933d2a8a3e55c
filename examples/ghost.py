"""A ghost of your own, which takes the shortest path to where the player is about to be.

dotcade play classic --ghost 0=examples/ghost.py:ghost
"""

import dotcade


def ghost(game: dotcade.MazeGame, seat: int) -> dotcade.Move | None:
    ask = game.ask
    here, player = ask.position(seat), ask.position(0)
    ahead = ask.beside(player, ask.heading(0))
    goal = player if ask.distance(here, ahead) is None else ahead

    def steps_after(move: dotcade.Move) -> int:
        steps = ask.distance(ask.beside(here, move), goal)
        return 10_000 if steps is None else steps

    # In Classic these leave out turning back, which a ghost may not do.
    return min(ask.legal_moves(seat), key=steps_after, default=None)
