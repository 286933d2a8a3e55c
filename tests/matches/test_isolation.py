"""What a bot does reaches neither the real game nor another bot."""

import pickle
import random
import sys

import pytest

import dotcade
from dotcade.games.maze_checks import maze_of
from dotcade.matches.match import Match
from tests.boards import board, peg
from tests.mazes import maze


def vandalise(game):
    game.points[0] += 1000
    game.rng.state = 1
    game.step([0] * game.seats, 50)
    game.setup.rules.clear()
    game.setup.level.rules["nonsense"] = 1
    if isinstance(game, dotcade.MazeGame):
        game.layout.lives = 77
        game.layout.items[game.player_one.tile] = 1
        for tile in range(game.maze.size):
            game.items[tile], game.maze.exits[tile] = 0, 15
        for ghost in game.ghosts:
            ghost.tile = 0
    else:
        game.balls_left = 99
        for body in game.world.grid.bodies[:40]:
            body.x += 9


@pytest.mark.parametrize("mode", ["original", "arcade"])
@pytest.mark.parametrize("name", ["classic", "survival", "pegs"])
def test_nothing_that_a_bot_does_to_its_game_changes_the_real_one(name, mode):
    def played(harm):
        rng = random.Random(1)

        def bot(game, seat):
            harm(game)
            return rng.randrange(4)

        match = Match(dotcade.set_up(name, mode=mode), 3, [bot])
        match.play_until(100)
        return match.game.digest(), match.setup.rules, match.setup.level

    clean, done = played(lambda game: None), []
    try:
        assert played(lambda game: done or (done.append(1), vandalise(game))) == clean
    finally:
        maze_of.cache_clear()
    assert done


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("classic", {}),
        ("survival", {}),
        ("survival", {"level": maze("#P..#", game="survival"), "rounds": 3}),
        ("pegs", {}),
        ("pegs", {"level": board(peg("power", 500, 200), peg("orange", 9, 9)), "power": "guide"}),
    ],
)
def test_a_bot_sees_exactly_the_real_game(name, options):
    seen, chooser = [], (lambda game, seat: 3) if options else dotcade.new_bot(name, "random")

    def bot(game, seat):
        seen.append(game.digest() == match.game.digest())
        game.points[0] += 1
        assert game.setup is match.setup.stand_in
        return chooser(game, seat)

    match = Match(dotcade.set_up(name, mode="arcade", **options), 5, [bot])
    match.play_until(900)
    assert (len(seen) > 1, all(seen)) == (True, True)


LAZY = """import os, sys
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "lib"))
def bot(game, seat):
    import util, deep, bare.part
    assert util.owner == deep.owner == bare.part.owner == %r
    return 1
"""


def test_two_students_in_one_game_each_import_their_own_modules_and_no_others(tmp_path):
    for name in ("alice", "bob"):
        for file in ("util.py", "lib/deep.py", "bare/part.py"):
            (tmp_path / name / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / file).write_text(f"owner = {name!r}")
        (tmp_path / name / "agent.py").write_text(LAZY % name)
    alice, bob = (f"{tmp_path}/{name}/agent.py:bot" for name in ("alice", "bob"))
    path = list(sys.path)
    dotcade.run("classic", bot=alice, ghosts={0: bob}, games=2, max_seconds=1)
    assert (sys.path, {"util", "deep", "bare"} & set(sys.modules)) == (path, set())
    (tmp_path / "bob" / "util.py").unlink()
    with pytest.raises(dotcade.BotError, match="No module named 'util'"):
        dotcade.run("classic", bot=alice, ghosts={0: bob}, max_seconds=1)
    sent = pickle.loads(pickle.dumps(dotcade.new_bot("classic", alice)))
    assert sent(dotcade.new_game("classic"), 0) == 1


def test_python_leaves_the_callers_own_random_numbers_alone():
    state = random.getstate()
    dotcade.run("classic", bot=lambda game, seat: 1, max_seconds=1)
    assert random.getstate() == state
