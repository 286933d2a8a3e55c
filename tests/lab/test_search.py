import io
import json
import random
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from dotcade import palette
from dotcade.engine.maze.astar import AStar, SearchRecord
from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.puzzle import puzzle_of
from dotcade.lab.search import run_search, shortest
from dotcade.lab.stepping import FRONTIER, Stepper
from tests.cli.test_commands import call
from tests.mazes import distances, maze, neighbours, random_rows

SOLUTION = "examples/course/solutions/search.py:search"
TRAP = "examples/course/trap.lay"
RING = "examples/course/ring.lay"
seeds = st.integers(0, 10**6)


def random_puzzle(seed):
    rows = random_rows(seed, walls=0.35)
    floor = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"]
    return puzzle_of(maze(*rows), *random.Random(seed).choices(floor, k=2))


@given(seeds, st.sampled_from([*BUILT_IN, SOLUTION]))
@settings(max_examples=300)
def test_every_search_agrees_with_an_independent_one_on_mazes_that_wrap(seed, algorithm):
    puzzle = random_puzzle(seed)
    search, reach = run_search(puzzle, algorithm), distances(puzzle.rows, puzzle.start)
    best, path = reach.get(puzzle.goal), [puzzle.maze.place(tile) for tile in search.path]
    assert shortest(puzzle) == best
    if best is None:
        assert (search.status, search.length, search.expanded) == ("no path", None, len(reach))
        return
    assert (path[0], path[-1], len(path) - 1) == (puzzle.start, puzzle.goal, search.length)
    assert all(b in neighbours(puzzle.rows, *a) for a, b in pairwise(path))
    assert search.status == ("optimal" if search.length == best else "longer")
    assert search.status == "optimal" or algorithm in ("dfs", "greedy")
    if algorithm == "bfs":
        depths = [reach[puzzle.maze.place(tile)] for tile in search.order]
        assert depths == sorted(depths)


@given(seeds)
def test_the_frontier_and_the_costs_are_those_of_the_ghosts_own_heap_both_ways(seed):
    puzzle, record = random_puzzle(seed), SearchRecord()
    start, goal = puzzle.maze.tile(*puzzle.start), puzzle.maze.tile(*puzzle.goal)
    AStar(puzzle.maze).first_step(start, goal, record)
    stepper, steps = Stepper(run_search(puzzle, "astar")), list(range(1, len(record.closed) + 1))
    random.Random(seed).shuffle(steps)
    for step in steps:
        stepper.move_to(step)
        costs = {tile: g + h for opened in record.opened[:step] for tile, g, h in opened}
        assert stepper.frontier == costs.keys() - record.closed[:step]
        assert stepper.frontier == {
            n for n, shade in enumerate(stepper.shades) if shade == FRONTIER
        }
        assert {tile: stepper.cost(tile) for tile in costs} == costs
        if step < len(record.closed):
            assert stepper.coming(1) == [record.closed[step]]


@given(seeds, st.sampled_from(list(BUILT_IN)))
def test_the_front_of_the_frontier_is_taken_next_and_the_path_counts_up(seed, algorithm):
    search = run_search(random_puzzle(seed), algorithm)
    stepper = Stepper(search)
    for step, tile in enumerate([*search.order, *search.path[-1:]]):
        stepper.move_to(step)
        assert stepper.coming(3)[0] == tile
    if algorithm != "greedy":
        assert [stepper.cost_parts(tile)[0] for tile in search.path] == [*range(len(search.path))]


def test_the_goal_is_the_food_that_is_nearest_by_the_maze():
    level = maze("#######", "#.#P .#", "#   ###", "#######")
    assert puzzle_of(level)[2:] == ((3, 1), (5, 1))
    assert puzzle_of(level, start=(1, 2)).goal == puzzle_of(level, far=True).goal == (1, 1)


@pytest.mark.parametrize(
    ("body", "status", "length", "expanded", "words"),
    [
        ("return [Move.RIGHT] * 2", "optimal", 2, 0, ""),
        ("p.successors(p.start); p.successors([1, 1]); return 3, 1, 3, 3", "longer", 4, 2, ""),
        ("return None", "no path", None, 0, "there is a path of 2 moves"),
        ("return [Move.RIGHT]", "invalid", None, 0, "ends at (2, 1)"),
        ("p.goal = p.start; return []", "invalid", None, 0, "no moves"),
        ("return [Move.UP]", "invalid", None, 0, "UP from (1, 1), runs into a wall"),
        ("return [(2, 1), (3, 1)]", "invalid", None, 0, "move 1 is (2, 1)"),
        ("return [-1, -1]", "invalid", None, 0, "move 1 is -1"),
        ("return 'RR'", "invalid", None, 0, "not a list"),
        ("p.successors(p.start); p.successors((0, 0))", "error", None, 1, "is a wall"),
        ("p.successors(p.start); os._exit(0)", "error", None, 1, "died"),
        ("p.successors(p.start); time.sleep(999)", "too slow", None, 1, "more than 1 s"),
    ],
)
def test_a_students_search_is_counted_and_checked(tmp_path, body, status, length, expanded, words):
    (tmp_path / "maze.lay").write_text("%%%%%\n%P .%\n%%%%%")
    text = f"import os, time\nfrom dotcade import Move\ndef search(p):\n    {body}\n"
    (tmp_path / "mine.py").write_text(text)
    result = call(
        *("search", tmp_path / "maze.lay", "--think-seconds", 1, "--json"),
        *("--algorithm", f"{tmp_path}/m*.py:search", "--algorithm", "BFS"),
    )
    mine, other = json.loads(result.stdout)
    assert (mine["status"], mine["length"], mine["expanded"]) == (status, length, expanded)
    failure = mine.get("failure", {})
    assert words in failure.get("message", mine.get("reason", ""))
    assert (result.exit_code, failure.get("line")) == ((1, 4) if failure else (0, None))
    assert bool(failure) == (status in ("error", "too slow"))
    assert list(other.values()) == ["BFS", "optimal", 2, 2, 2]


@pytest.mark.parametrize(
    "estimate", ["2 * problem.estimate(other)", "abs(15 - other[0]) + abs(5 - other[1])"]
)
def test_the_ring_catches_an_estimate_that_is_too_high(estimate, tmp_path):
    answer = Path(SOLUTION.partition(":")[0]).read_text()
    (tmp_path / "a.py").write_text(answer.replace("problem.estimate(other)", estimate))
    assert "longer" in call("search", RING, "--algorithm", f"{tmp_path}/a.py:search").stdout


def test_the_course_has_a_starter_that_fails_and_an_answer_that_passes():
    def statuses(name):
        files = ["--algorithm=examples/course/search.py:search", f"--algorithm={SOLUTION}"]
        found = json.loads(call("search", f"examples/course/{name}.lay", *files, "--json").stdout)
        return [(each["status"], each["shortest"]) for each in found]

    assert statuses("trap") == [("no path", 20), ("optimal", 20)]
    assert statuses("ring") == [("no path", 13), ("optimal", 13)]
    assert statuses("island") == [("no path", None)] * 2


@pytest.mark.parametrize("command", [("search", TRAP), ("geometry", "hull"), ("geometry", "pair")])
def test_any_step_is_a_png_and_the_run_is_a_gif_that_ends_on_the_last(command, tmp_path):
    def exported(name, *options):
        assert (
            call(*command, "--export", tmp_path / name, "--size=640x360", *options).exit_code == 0
        )
        return Image.open(io.BytesIO((tmp_path / name).read_bytes()))

    looks = [(), ("--step", 3), ("--step", 4), ("--no-panel",), ("--light",)]
    pictures = [exported("a.png", *look) for look in looks]
    assert len({picture.tobytes() for picture in pictures}) == len(looks)
    assert [pictures[n].getpixel((0, 0)) for n in (0, -1)] == [palette.INK, palette.WHITE]
    film = exported("a.gif")
    assert (film.n_frames > 10, film.size) == (True, (640, 360))
    film.seek(film.n_frames - 1)
    gaps = [
        sum(ImageStat.Stat(ImageChops.difference(film.convert("RGB"), p)).mean) for p in pictures
    ]
    assert min(gaps) == gaps[0]
