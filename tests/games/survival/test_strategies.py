"""Each ghost's next tile, against the rules worked out plainly."""

import math
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mazes import (
    RIGHT,
    STEPS,
    UP,
    at,
    distances,
    ghost,
    marked,
    neighbours,
    player,
    random_rows,
    start,
    tiles_visited,
    wait,
    wait_until,
)


class Scene:
    """A random maze in which the first ghost has just chosen its first move."""

    def __init__(self, seed, strategy, ghosts=3):
        rng = random.Random(seed)
        rows = random_rows(seed, most=14, walls=0.2)
        if seed % 2:  # Closed at the sides.
            rows = [row + "#" for row in rows]
        self.rows = rows
        room = sorted(distances(rows, (0, 0)))
        self.player, *self.ghosts = rng.sample(room, min(len(room) - 1, ghosts + 1))
        self.ghosts.sort(key=lambda tile: tile[::-1])
        rows = marked(rows, P=[self.player], G=self.ghosts)
        self.game = start(
            *rows, game="survival", strategies=[strategy], seed=seed, ghost_speed_factor=0.1
        )
        self.laps = (self.game.maze.lap_x, self.game.maze.lap_y)
        self.game.step([rng.randrange(4)])
        self.facing = STEPS[player(self.game)["heading"]]
        self.here = self.ghosts[0]
        self.options = neighbours(self.rows, *self.here)
        step = STEPS[ghost(self.game)["heading"]]
        self.chosen = (
            (self.here[0] + step[0]) % len(rows[0]),
            (self.here[1] + step[1]) % len(rows),
        )

    def gaps(self, one, other):
        return [
            min((a - b) % lap, (b - a) % lap) if lap else abs(a - b)
            for a, b, lap in zip(one, other, self.laps, strict=True)
        ]

    def line(self, one, other):
        return math.sqrt(sum(gap * gap for gap in self.gaps(one, other)))

    def ahead(self, lead):
        place = [p + lead * step for p, step in zip(self.player, self.facing, strict=True)]
        return tuple(p % lap if lap else p for p, lap in zip(place, self.laps, strict=True))

    def nearest(self, target):
        return min(self.options, key=lambda tile: self.line(tile, target))

    def manhattan(self):
        return min(self.options, key=lambda tile: sum(self.gaps(tile, self.player)))

    def euclidean(self):
        return self.nearest(self.player)

    def predictive(self):
        return self.nearest(self.ahead(2))

    def pinch(self):
        other = min(self.ghosts[1:] or [self.player], key=lambda tile: self.line(tile, self.player))
        return self.nearest([2 * p - o for p, o in zip(self.player, other, strict=True)])

    def directional(self):
        wide, high = self.gaps(self.here, self.player)
        order = 1 if wide >= high else -1
        return min(self.options, key=lambda tile: self.gaps(tile, self.player)[::order])

    def ambush(self):
        room = distances(self.rows, self.here)
        goal = next(self.ahead(lead) for lead in range(4, -1, -1) if self.ahead(lead) in room)
        steps = distances(self.rows, self.player if goal == self.here else goal)
        return min(self.options, key=steps.get)

    def spread(self):
        return max(
            self.options, key=lambda t: round(sum(self.line(t, g) for g in self.ghosts[1:]), 4)
        )


@pytest.mark.parametrize(
    "strategy", ["manhattan", "euclidean", "predictive", "pinch", "directional", "ambush"]
)
@pytest.mark.parametrize("ghosts", [1, 3])
def test_a_strategy_takes_the_tile_that_the_rules_name(strategy, ghosts):
    for seed in range(10, 90):
        scene = Scene(seed, strategy, ghosts)
        assert scene.chosen == getattr(scene, strategy)(), seed


@given(st.integers(10, 90))
def test_astar_takes_a_shortest_path(seed):
    scene = Scene(seed, "astar")
    steps = distances(scene.rows, scene.player)
    assert steps[scene.chosen] == steps[scene.here] - 1


def test_hybrid_does_one_of_four_things_equally_often():
    seen, expected = Counter(), Counter()
    for seed in range(10, 610):
        scene = Scene(seed, "hybrid")
        picks = [scene.predictive(), scene.euclidean(), scene.ambush(), scene.spread()]
        assert scene.chosen in picks, seed
        for roll, pick in enumerate(picks):
            if picks.count(pick) == 1:
                expected[roll] += 0.25
                seen[roll] += pick == scene.chosen
    assert all(abs(seen[n] - expected[n]) < 3 * math.sqrt(expected[n]) for n in range(4))


@pytest.mark.parametrize("strategy", ["astar", "ambush", "hybrid"])
def test_a_sealed_ghost_keeps_moving(strategy):
    game = start("#########", "#P.#G  #G", "#########", game="survival", strategies=[strategy] * 2)
    game.step([UP])
    assert len(tiles_visited(game, 150)) > 9


def test_a_greedy_ghost_turns_back_and_is_caught_behind_a_wall():
    game = start(
        "#######",
        "#G #P.#",
        "# ### #",
        "#     #",
        "#######",
        game="survival",
        strategies=["manhattan"],
    )
    game.step([UP])
    assert set(tiles_visited(game, 300)) == {(1, 1), (2, 1)}


def test_a_frightened_ghost_goes_back_along_its_last_15_tiles_and_then_flees():
    rows = ["#" * 30, "#G" + " " * 27 + "#", "#" * 13 + " " + "#" * 14 + " #"]
    rows += ["#" * 13 + " " + "#" * 14 + " #"] * 20 + ["#" * 25 + "#oP #", "#" * 30]
    game = start(*marked(rows, **{".": [(13, 20)]}), game="survival", strategies=["astar"])
    game.step([UP])
    wait_until(game, lambda: at(ghost(game)) == (28, 3))
    game.step([1])
    wait_until(game, lambda: ghost(game)["mode"] == "frightened")
    path = tiles_visited(game, 40 * 15)
    turn = max(range(len(path)), key=lambda step: path[step][1])
    back = [(28, y) for y in range(path[turn][1] - 1, 1, -1)] + [(x, 1) for x in range(28, 0, -1)]
    assert path[turn + 1 : turn + 26] == back[:25]
    assert game.snapshot()["state"]["ghosts"][0]["trail"] == []


def test_the_trail_is_15_tiles_long_even_where_it_leads_toward_the_player():
    game = start(
        "#" * 40, "#.oP#G" + " " * 33 + "#", "#" * 40, game="survival", options={"ghost_seats": [0]}
    )
    game.step([UP, RIGHT], 300)
    snapshot = game.snapshot()
    free = start("#" * 40, "#.oP#G" + " " * 33 + "#", "#" * 40, game="survival")
    game = free.restored({**snapshot, "fingerprint": free.snapshot()["fingerprint"]})
    snapshot = game.snapshot()
    snapshot["state"]["fright_ticks"] = 900
    snapshot["state"]["ghosts"][0]["frightened"] = True
    game = game.restored(snapshot)
    wait(game)
    xs = [x for x, _ in tiles_visited(game, 25 * 15)]
    assert max(xs) - min(xs) == 15
    assert xs[-1] > min(xs)
