"""An answer to homework 1: A*, which breaks a tie toward the goal."""

import heapq

from dotcade import Move, SearchProblem


def search(problem: SearchProblem) -> list[Move] | None:
    frontier = [(0, 0, problem.start, [])]
    expanded = set()
    while frontier:
        _, _, tile, moves = heapq.heappop(frontier)
        if tile == problem.goal:
            return moves
        if tile not in expanded:
            expanded.add(tile)
            for other, move in problem.successors(tile):
                to_go = problem.estimate(other)
                heapq.heappush(frontier, (len(moves) + 1 + to_go, to_go, other, [*moves, move]))
    return None
