"""A bot that plays every line a few tiles deep on copies of the game.

dotcade play classic --bot examples/lookahead.py:bot
"""

import dotcade

DEPTH = 6


def bot(game: dotcade.MazeGame, seat: int) -> dotcade.Move | None:
    # With a seed of its own, the copy cannot tell what the ghosts will really roll.
    imagined = game.copy(seed=game.tick)
    moves = game.ask.legal_moves(seat)
    return max(moves, key=lambda move: worth(imagined, seat, move, DEPTH), default=None)


def worth(game: dotcade.MazeGame, seat: int, move: dotcade.Move, depth: int) -> float:
    after = game.copy()
    after.step([move if each == seat else None for each in range(game.seats)], ticks=8)
    gain = after.scores[seat] - game.scores[seat]
    if after.status != "playing":
        return gain + (1000 if after.status == "won" else -1000)
    here = after.ask.position(seat)
    steps = after.ask.distance(here, after.ask.nearest_food(here) or here) or 0
    back = (after.ask.heading(seat) + 2) % 4
    onward = (
        [direction for direction in after.ask.legal_moves(seat) if direction != back]
        if depth > 1
        else []
    )
    best = max((worth(after, seat, direction, depth - 1) for direction in onward), default=0)
    return gain - (0 if gain > 0 else steps / 4) + 0.8 * best
