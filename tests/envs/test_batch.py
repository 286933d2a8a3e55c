"""The batch as trainers use it: autoreset modes, wrappers, seats and workers."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

from dotcade import Move
from dotcade.envs import parallel_env
from tests.envs.making import batch, name, single, steps
from tests.mazes import maze

TASK = {"level": "random", "level_seeds": range(3), "sticky": 0.2, "max_episode_steps": 20}


def played(envs, count):
    """Resetting by hand, where the mode asks for that."""
    got = [envs.reset(seed=5)]
    for seed in range(count):
        got += steps(envs, 1, seed)
        ended = got[-1][2] | got[-1][3]
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            observations, info = envs.reset(options={"reset_mask": ended})
            got.append((observations, info["_action_mask"], info["action_mask"][ended]))
    return got


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("game", ["classic", "survival", "pegs"])
def test_each_autoreset_mode_equals_gymnasiums_own(game, mode):
    options = {"max_episode_steps": 4} if game == "pegs" else TASK
    ours = batch(game, 3, autoreset_mode=mode, **options)
    sync = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    count = 10 if game == "pegs" else 70
    assert ours.autoreset_mode is mode
    assert data_equivalence(
        played(ours, count), played(batch(game, 3, **sync, **options), count), exact=True
    )


def test_after_a_partial_reset_every_row_has_its_true_mask():
    envs = batch("classic", 3, autoreset_mode="Disabled")
    envs.reset(seed=0)
    steps(envs, 3)
    _, info = envs.reset(options={"reset_mask": np.array([False, True, False])})
    assert info["_won"].tolist() == [False, True, False]
    assert [game.tick for game in envs.games] == [24, 0, 24]
    legal = [[move in game.ask.legal_moves() for move in range(4)] for game in envs.games]
    assert info["action_mask"].tolist() == envs.action_masks().tolist() == legal


def test_with_autoreset_disabled_a_game_that_has_ended_is_not_stepped():
    envs = batch("classic", 2, autoreset_mode=AutoresetMode.DISABLED, max_episode_steps=1)
    envs.reset(seed=0)
    envs.step([0, 0])
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])


def test_action_masks_are_those_of_the_latest_step():
    env = single("survival")
    env.reset(seed=0)
    for _ in range(20):
        info = env.step(Move.LEFT)[4]
        assert env.action_masks().tolist() == info["action_mask"].astype(bool).tolist()


@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.FlattenObservation,
        lambda envs: wrappers.DtypeObservation(envs, np.uint8),
        lambda envs: wrappers.DtypeObservation(envs, np.float32),
        lambda envs: wrappers.VectorizeTransformObservation(
            envs, wrappers.vectorize_observation.transform_observation.TransformObservation,
            func=lambda view: 1 - view, observation_space=None,
        ),
        wrappers.NormalizeObservation,
    ],
)  # fmt: skip
def test_gymnasiums_wrappers_give_the_same_with_copy_false(wrap):
    runs = []
    for copying in (True, False):
        envs = wrap(batch("classic", 2, copy=copying))
        envs.reset(seed=0)
        runs.append([np.array(steps(envs, 1, seed)[0][0]) for seed in range(20)])
    assert np.array_equal(*runs)


def test_the_live_buffer_cannot_be_written_and_sums_to_a_plain_number():
    live, _ = batch("classic", 2, copy=False).reset(seed=0)
    with pytest.raises(ValueError, match="read-only"):
        live[0] = 0
    assert (type(live / 2), type(live.sum())) == (np.ndarray, np.uint64)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("classic", {"players": 2, "ghost_seats": [0]}),
        ("classic", {"players": 2}),
        ("survival", {"level": "pocket", "ghost_seats": [0, 2]}),
        ("pegs", {"players": 2}),
    ],
)
def test_each_game_of_a_batch_with_seats_is_a_pettingzoo_game(game, options):
    env = parallel_env(name(game), **options)
    seats, rng = len(env.possible_agents), np.random.default_rng(0)
    envs = batch(game, 2 * seats, **options)
    assert np.array_equal(envs.reset(seed=6)[0][seats:], list(env.reset(seed=7)[0].values()))
    while env.agents:
        actions = rng.integers(61 if game == "pegs" else 4, size=2 * seats)
        *rows, info = envs.step(actions)
        *agents, infos = env.step(dict(zip(env.agents, actions[seats:], strict=True)))
        for ours, theirs in zip(rows, agents, strict=True):
            assert np.array_equal(ours[seats:], list(theirs.values()))
        for key in ("has_choice", "won"):
            assert info[key][seats:].tolist() == [each[key] for each in infos.values()]


def test_rows_must_be_whole_games():
    with pytest.raises(ValueError, match="a game has 2"):
        batch("classic", 3, ghost_seats=[0])
    envs = batch("classic", 4, ghost_seats=[0])
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="all of a game's seats"):
        envs.reset(options={"reset_mask": [True, False, False, False]})


@pytest.mark.parametrize(
    ("name", "paid"),
    [
        ("survival", (0, 200)),
        ("classic", (-200, 200)),
        ("Survival-v1", (-1, 11)),
        ("Classic-v1", (-1, 11)),
    ],
)
def test_a_catch_pays_the_ghost(name, paid):
    level = maze("#######", "#P  G.#", "#######")
    env = parallel_env(name, level=level, ghost_seats=[0], random_start=False)
    env.reset(seed=0)
    rewards = {"ghost_0": 0}
    while not rewards["ghost_0"]:
        _, rewards, _, _, infos = env.step({"player_0": Move.LEFT, "ghost_0": Move.LEFT})
    assert tuple(rewards.values()) == paid
    assert infos["ghost_0"]["won"] == (name != "classic")


def test_ghost_seats_do_not_shorten_an_episode_and_without_them_every_step_is_a_choice():
    for ghost_seats in ([], [0]):
        env = parallel_env("classic", ghost_seats=ghost_seats, max_cycles=30)
        env.reset(seed=0)
        choices = []
        while env.agents:
            choices.append(env.step({"player_0": Move.LEFT})[4]["player_0"]["has_choice"])
        assert 240 <= env.game.tick < 248
        assert all(choices) == (not ghost_seats)


@pytest.mark.parametrize("observation", ["state", "local"])
def test_pettingzoos_state_is_in_its_space_and_unseeded_copies_differ(observation):
    env = parallel_env("Classic-v1", ghost_seats=[0], observation=observation)
    copies = [copy.deepcopy(env) for _ in range(3)]
    for each in copies:
        each.reset()
        assert each.state() in env.state_space
    assert len({each.game.digest() for each in copies}) == 3


def test_workers_give_the_same_results_and_copies_and_replays(tmp_path):
    options = TASK | {"ghost_seats": [0], "autoreset_mode": "SameStep", "record": True}
    alone, spread = (batch("classic", 10, workers=n, **options) for n in (1, 3))
    assert data_equivalence(played(spread, 120), played(alone, 120), exact=True)
    assert [game.digest() for game in spread.games] == [game.digest() for game in alone.games]
    with pytest.raises(ValueError, match="whole numbers"):
        spread.step([0] * 9 + [4])
    spread.save_replay(tmp_path / "last.replay", game=4)
    assert (tmp_path / "last.replay").exists()
    clone = pickle.loads(pickle.dumps(spread))
    spread.close()
    assert data_equivalence(steps(clone, 60), steps(alone, 60), exact=True)
    clone.close()
    with pytest.raises(RuntimeError, match="closed"):
        steps(spread, 1)


def test_a_script_that_has_workers_and_no_guard_is_told_so(tmp_path):
    (tmp_path / "bare.py").write_text(
        "import gymnasium, pygame\n"  # With pygame imported, a worker is never forked.
        f"gymnasium.make_vec({name('classic')!r}, 2, workers=2).reset()"
    )
    ran = subprocess.run([sys.executable, tmp_path / "bare.py"], capture_output=True, text=True)
    assert "must make its environments under" in ran.stderr.splitlines()[-1]
