"""The ghost house, and the ways out of it and home to it."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.maze.directions import NO_DIRECTION, has, onward, opposite
from dotcade.engine.maze.flood import UNREACHED, Flood, reachable
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.layout import Layout
from dotcade.games.classic.steering import step_toward

_RELEASE_TICKS: Final = 2 * TICKS_PER_SECOND


class Route:
    """Shortest paths to a set of goals for a ghost, which never turns back.

    A breadth-first search backward from the goals, over pairs of a tile and its direction of entry.
    """

    def __init__(self, maze: Maze, goals: list[int]) -> None:
        steps = vec[i64]([UNREACHED] * (maze.size * 4))
        queue = vec[i64]([goal * 4 + direction for goal in goals for direction in range(4)])
        for entry in queue:
            steps[entry] = 0
        taken: i64 = 0
        while taken < len(queue):
            entry = queue[taken]
            taken += 1
            direction = entry & 3
            before = maze.beside(entry >> 2, opposite(direction))
            for earlier_direction in range(i64(4)):
                earlier = before * 4 + earlier_direction
                allowed = has(onward(maze.exits[before], opposite(earlier_direction)), direction)
                if allowed and maze.floor[before] and steps[earlier] == UNREACHED:
                    steps[earlier] = steps[entry] + 1
                    queue = append(queue, earlier)
        self._maze: Final = maze
        self._steps: Final = steps

    def step_from(self, tile: i64, directions: i64) -> i64:
        best: i64 = NO_DIRECTION
        least: i64 = UNREACHED + 1
        for direction in range(i64(4)):
            steps = self._steps[self._maze.beside(tile, direction) * 4 + direction]
            if has(directions, direction) and steps < least:
                best, least = direction, steps
        return best


class House:
    """What follows from a maze's doors. `maze` is the maze with all of them open."""

    def __init__(self, layout: Layout, maze: Maze) -> None:
        through_doors = reachable(maze, layout.players)
        tiles = range(int(maze.size))
        inside = bytes([through_doors[tile] - layout.reach[tile] for tile in tiles])
        rooms = bytes([inside[tile] & layout.maze.floor[tile] for tile in tiles])
        wanted, has_rooms = vec[u8](rooms), 1 in rooms
        flood = Flood(maze)
        homes: list[int] = []
        releases: list[int] = []
        waiting = 0
        for start in layout.ghosts:
            flood.restart(start)
            home = int(flood.nearest(wanted, 1)) if has_rooms else -1
            homes.append(start if home < 0 else home)
            releases.append(waiting * _RELEASE_TICKS if inside[start] else 0)
            waiting += inside[start]
        self.maze: Final = maze
        self.inside: Final = vec[u8](inside)  # The house, and its doors.
        self.homes: Final = vec[i64](homes)
        self.releases: Final = vec[i64](releases)
        self._outside = [tile for tile in tiles if layout.reach[tile]]
        self._route_out: Route | None = None
        self._routes_home: dict[int, Route] = {}

    def step_out(self, tile: i64, directions: i64) -> i64:
        route = self._route_out
        if route is None:
            route = self._route_out = Route(self.maze, self._outside)
        return route.step_from(tile, directions)

    def step_home(self, tile: i64, directions: i64, home: i64, shortest: bool) -> i64:
        if not shortest:
            return step_toward(self.maze, tile, directions, self.maze.xs[home], self.maze.ys[home])
        route = self._routes_home.get(home)
        if route is None:
            route = self._routes_home[home] = Route(self.maze, [home])
        return route.step_from(tile, directions)

    def would_circle(self, tile: i64, direction: i64, home: i64) -> bool:
        """Whether steering for home, after leaving `tile` by `direction`, never gets there.

        Brent's method: leave a mark ever more rarely, and see whether the walk comes back to it.
        """
        mark: i64 = -1
        steps: i64 = 0
        while tile != home:
            if tile * 4 + direction == mark:
                return True
            if steps & (steps - 1) == 0:
                mark = tile * 4 + direction
            steps += 1
            tile = self.maze.beside(tile, direction)
            direction = self.step_home(
                tile, onward(self.maze.exits[tile], opposite(direction)), home, False
            )
        return False
