"""Rewards, endings, starts and levels: what the v1 environments ask of a learner."""

import random

import gymnasium
import numpy as np
import pytest

import dotcade
from dotcade import Move, events
from dotcade.envs import parallel_env
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from tests.boards import board, peg
from tests.envs.making import batch, name, single, steps
from tests.mazes import maze

CORRIDOR = maze("#########", "#P..   G#", "#######.#", "#########")


@pytest.mark.parametrize("game", ["classic", "survival"])
def test_progress_pays_one_an_item_and_a_catch_costs_one_and_ends_the_episode(game):
    env, rng = single(game, level="random", level_seeds=range(3)), random.Random(1)
    needed = (events.FoodEaten, events.PelletEaten) if game == "survival" else events.FoodEaten
    for seed in range(6):
        env.reset(seed=seed)
        twin, over = env.game.copy(), False
        while not over:
            action = rng.randrange(4)
            _, reward, over, _, info = env.step(action)
            happened = twin.step([action], env.setup.kind.step_ticks)
            caught = sum(isinstance(e, events.PlayerHurt | events.LifeLost) for e in happened)
            assert reward == sum(isinstance(e, needed) for e in happened) - caught
            assert (over, info["won"]) == (caught > 0, False)


def test_a_win_pays_a_bonus_once():
    env = single("classic", level=maze("#P..#"), random_start=False)
    env.reset(seed=0)
    got = [env.step(Move.RIGHT) for _ in range(3)]
    assert [step[1:3] for step in got] == [(1, False), (11, True), (0, True)]
    assert got[1][4]["won"]


def test_with_no_end_on_catch_the_episode_goes_on():
    env = single("classic", level=CORRIDOR, random_start=False, end_on_catch=False)
    env.reset(seed=0)
    got = [env.step(Move.RIGHT)[1:3] for _ in range(5)]
    assert (-1, False) in got


def test_in_pegs_progress_is_orange_pegs_and_actions_are_three_degrees_apart():
    level = board(peg("orange", 500, 300), peg("orange", 60, 700), peg("blue", 500, 250))
    env = single("pegs", level=level, mode="original")
    env.reset(seed=0)
    shot = env.game.preview(0)
    assert (env.action_space.n, env.step(30)[1], env.game.angle) == (61, shot.orange, 0)
    env.step(31)
    assert env.game.angle == 300
    env = single("pegs", level=board(peg("orange", 500, 300)), mode="original")
    env.reset(seed=0)
    assert env.step(30)[1:3] == (11, True)


@pytest.mark.parametrize("game", ["classic", "survival"])
def test_random_starts_are_all_over_the_maze_and_clear_of_the_ghosts(game):
    setup, usual = dotcade.set_up(game, random_start=True), dotcade.new_game(game)
    games = [setup.start(seed) for seed in range(200)]
    tiles = {each.ask.position() for each in games}
    assert len(tiles) > 80
    assert all(usual.ask.distance(usual.ask.position(), tile) is not None for tile in tiles)
    maze = usual.maze
    gaps = [maze.manhattan(ghost.tile, *tile) for tile in tiles for ghost in usual.ghosts]
    assert min(gaps) >= min(
        8, *(maze.manhattan(g.tile, *usual.ask.position()) for g in usual.ghosts)
    )
    assert setup.start(7).digest() == games[7].digest() != usual.digest()


def test_a_random_start_never_strands_a_player():
    level = maze("#########", "#P..#   #", "#########")
    setup = dotcade.set_up("classic", level, random_start=True)
    assert {setup.start(seed).ask.position()[0] for seed in range(40)} == {1, 2, 3}


def test_sticky_actions_repeat_the_last_one_that_often():
    env = single("classic", 0, level=maze("#P  #.#", "#     #"), sticky=0.25)
    env.reset(seed=3)
    taken = []
    for _ in range(600):
        last = env.game.player_one.requested
        wanted = Move.LEFT if last == Move.RIGHT else Move.RIGHT
        env.step(wanted)
        taken.append(env.game.player_one.requested == wanted)
    assert taken[0]
    assert 0.68 < np.mean(taken) < 0.82


def levels_met(seed, **options):
    envs = batch("classic", 40, **options)
    envs.reset(seed=seed)
    return [game.setup.level for game in envs.games]


def test_episodes_are_drawn_from_the_levels_that_are_given():
    assert {level.name for level in levels_met(0, level=["ripple", CORRIDOR])} == {"Ripple", "Test"}
    met = levels_met(0, level="random", level_seeds=range(5, 8))
    assert {level.rows for level in met} == {
        dotcade.random_level("classic", seed).rows for seed in (5, 6, 7)
    }
    assert met == levels_met(0, level="random", level_seeds=np.arange(5, 8))
    assert met != levels_met(100, level="random", level_seeds=[5, 6, 7])


def test_the_start_does_not_go_with_the_level():
    envs = batch("classic", 300, level=["ripple"] * 2)
    envs.reset(seed=0)
    rows = [game.ask.position()[1] for game in envs.games if game.setup is envs.setup]
    everyones = [game.ask.position()[1] for game in envs.games]
    assert (min(rows), max(rows)) == (min(everyones), max(everyones))


def test_a_random_level_may_have_any_size():
    level = dotcade.random_level("survival", 3, np.array([15, 11]))
    assert (level.width, level.height, dotcade.check_level(level)) == (15, 11, [])


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("classic", {"level": []}, "empty"),
        ("classic", {"level": 3}, "a level is a name"),
        ("classic", {"level_seeds": range(3)}, 'level="random"'),
        ("classic", {"level": "random", "level_seeds": 5}, "such as range"),
        ("classic", {"level": "random", "level_seeds": range(0)}, "such as range"),
        ("classic", {"level": "random", "level_seeds": range(2**40)}, "such as range"),
        ("classic", {"level": ["ripple", CORRIDOR], "observation": "grid"}, "use local or pixels"),
        ("classic", {"level": ["ripple", CORRIDOR], "observation": "rgb"}, "use local or pixels"),
        ("classic", {"reward": "points"}, "score or progress"),
        ("classic", {"sticky": 1}, "below 1"),
        ("classic", {"angles": 5}, "no angles"),
        ("classic", {"mode": "arcade"}, "give it a level"),
        ("classic", {"ghost_seats": [0]}, "several seats"),
        ("pegs", {"level": "random"}, "no random levels"),
        ("pegs", {"angles": 60}, "divisor of 360"),
    ],
)
def test_a_bad_task_is_refused_with_its_cause(game, options, words):
    with pytest.raises(ValueError, match=words):
        single(game, **options)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec, parallel_env])
def test_an_unknown_keyword_is_the_type_error_that_torchrl_retries_on(make):
    with pytest.raises(TypeError, match="unexpected keyword argument 'frameskip'"):
        make(name("classic"), frameskip=1)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec, parallel_env])
def test_an_unknown_reset_option_is_an_error(make):
    with pytest.raises(ValueError, match="reset has no option 'level'"):
        make(name("classic")).reset(options={"level": "ripple"})


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: parallel_env("classic", max_cycles=0), "max_cycles must be a whole number"),
        (lambda: parallel_env("classic").reset(seed=1.9), "a seed is a whole number"),
        (lambda: batch("classic", 2).reset(seed=1.0), "a seed is a whole number"),
        (lambda: batch("classic", 2, copy="no"), "copy must be True or False"),
        (lambda: batch("classic", 2, num_workers=2), "it has .* workers"),
        (lambda: dotcade.envs.observe(single("classic")), "env.unwrapped.game"),
    ],
)
def test_a_newcomers_mistake_is_named(mistake, words):
    with pytest.raises((ValueError, TypeError), match=words):
        mistake()


def verified(env, path, **which):
    env.save_replay(path, **which)
    replay = read_replay(path)
    assert first_difference(replay) is None
    return replay.checkpoints[-1].digest


@pytest.mark.parametrize("game", ["classic", "survival", "pegs"])
def test_an_episode_is_saved_as_a_replay_until_the_next_is_stepped(game, tmp_path):
    env = single(game, sticky=0.3, level=None if game == "pegs" else "random")
    env.reset(seed=4)
    with pytest.raises(ValueError, match="no episode"):
        env.save_replay(tmp_path / "a.replay")
    env.action_space.seed(0)
    while not env.step(env.action_space.sample())[2]:
        pass
    played = env.game.digest()
    env.reset()
    assert verified(env, tmp_path / "a.replay") == played
    env.step(1)
    assert verified(env, tmp_path / "a.replay") == env.game.digest()
    env.game.points[0] += 1
    with pytest.raises(ValueError, match="changed other than by step"):
        env.save_replay(tmp_path / "a.replay")


def test_a_batch_saves_any_games_episode_with_all_its_seats(tmp_path):
    envs = batch("survival", 4, level="pocket", ghost_seats=[1], record=True)
    envs.reset(seed=0)
    steps(envs, 12)
    assert verified(envs, tmp_path / "a.replay", game=1) == envs.games[1].digest()
    with pytest.raises(ValueError, match="record=True"):
        batch("classic", 1).save_replay(tmp_path / "a.replay")
