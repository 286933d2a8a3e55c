"""Small mazes for tests, and ways to watch them being played."""

import random
from collections import deque

from dotcade import Move, new_bot, new_game
from dotcade.levels.maze import GhostStart, MazeLevel, Start

UP, LEFT, DOWN, RIGHT, LIGHTNING = Move
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def maze(*rows, game="classic", strategies=(), **rules):
    """`P` and `Q` are the players, and `G` the ghosts."""

    def places(mark):
        return [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == mark]

    cast = [*strategies, *[None] * 64]
    return MazeLevel(
        format=1,
        game=game,
        name="Test",
        rows=tuple(row.translate(str.maketrans("PQG", "   ")) for row in rows),
        players=tuple(Start(*place) for place in places("P") + places("Q")),
        ghosts=tuple(GhostStart(*place, cast[n]) for n, place in enumerate(places("G"))),
        rules=rules,
    )


def start(*rows, game="classic", seed=0, options=(), **more):
    level = maze(*rows, game=game, **more)
    players = {"players": 2} if len(level.players) == 2 and game == "classic" else {}
    return new_game(game, level, seed, **{**players, **dict(options)})


def arcade(*rows, options=(), **more):
    return start(*rows, options={"mode": "arcade", **dict(options)}, **more)


def played_by(bot, game, until, seed=0):
    """The events, with a built-in bot in every seat."""
    bots = [new_bot(game.setup.kind.name, bot, seed) for _ in range(game.seats)]
    events = []
    while game.status == "playing" and not until(game):
        commands = [each(game, n) if game.has_choice(n) else None for n, each in enumerate(bots)]
        events += game.step_to_choice(commands, 60)
    return events


def at_stage(game, stage):
    """By the game's own way on from each maze, with none of them played."""
    while game.round < stage:
        game.win_round()
        wait(game, 120)
    return game


def player(game, seat=0):
    return game.describe()["players"][seat]


def ghost(game, index=0):
    return game.describe()["ghosts"][index]


def at(actor):
    return actor["x"], actor["y"]


def wait(game, ticks=1):
    return game.step([None] * game.seats, ticks)


def wait_until(game, condition, most=20_000):
    """The ticks that it took."""
    for ticks in range(most):
        if condition():
            return ticks
        wait(game)
    raise AssertionError("it never happened")


def tiles_visited(game, ticks, who=ghost):
    path = [at(who(game))]
    for _ in range(ticks):
        wait(game)
        if at(who(game)) != path[-1]:
            path.append(at(who(game)))
    return path


def of_type(kind, events):
    return [event for event in events if isinstance(event, kind)]


def random_rows(seed, most=12, walls=0.3):
    """Scattered walls, so there are pockets, open rooms and openings on both axes."""
    rng = random.Random(seed)
    width, height = rng.randint(3, most), rng.randint(3, most)
    rows = ["".join(rng.choices("#.", (walls, 1 - walls), k=width)) for _ in range(height)]
    return ["..." + rows[0][3:], *rows[1:]]


def neighbours(rows, x, y, solid="#"):
    around = [((x + dx) % len(rows[0]), (y + dy) % len(rows)) for dx, dy in STEPS.values()]
    return [(a, b) for a, b in around if rows[b][a] not in solid and (a, b) != (x, y)]


def distances(rows, source):
    """Plain breadth-first search: the oracle for every other."""
    found, queue = {source: 0}, deque([source])
    while queue:
        tile = queue.popleft()
        for other in neighbours(rows, *tile):
            if other not in found:
                found[other] = found[tile] + 1
                queue.append(other)
    return found


def marked(rows, **places):
    """The rows with letters put on them."""
    cells = [list(row) for row in rows]
    for mark, tiles in places.items():
        for x, y in tiles:
            cells[y][x] = mark
    return ["".join(row) for row in cells]
