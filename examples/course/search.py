"""Homework 1: find a shortest path, and expand as few tiles as you can.

This starter walks straight at the goal, and gives up at the first wall in its way.

dotcade search trap.lay --algorithm search.py:search --algorithm astar --show
"""

from dotcade import Move, SearchProblem


def search(problem: SearchProblem) -> list[Move] | None:
    tile, moves = problem.start, []
    while tile != problem.goal:
        nearer = [
            (other, move)
            for other, move in problem.successors(tile)
            if problem.estimate(other) < problem.estimate(tile)
        ]
        if not nearer:
            return None
        tile, move = nearer[0]
        moves.append(move)
    return moves
