import copy
import os
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers import FlattenObservation, FrameStackObservation, RecordEpisodeStatistics
from pettingzoo.test import parallel_api_test, parallel_seed_test

from dotcade import Move
from dotcade.envs.parallel import parallel_env
from tests.boards import board, peg
from tests.mazes import maze

SMALL = {
    "Classic": {"level": maze("#########", "P..o..F.G", "#.#####.#", "#.......#", "#########")},
    "Survival": {"level": "pocket"},
    "Pegs": {
        "level": board(
            peg("orange", 400, 400), peg("blue", 600, 400), peg("blue", 500, 500), balls=3
        ),
        "power": "kaboom",
    },
}
every_game = pytest.mark.parametrize("game", SMALL)
every_observation = pytest.mark.parametrize(
    "observation", ["state", "grid", "local", "pixels", "rgb"]
)


def name(game):
    return f"dotcade.envs:Dotcade/{game}-v0"


def make(game, **options):
    return gymnasium.make(name(game), **SMALL[game] | options)


def run(env, steps, seed=0):
    env.action_space.seed(seed)
    return [env.step(env.action_space.sample()) for _ in range(steps)]


@every_game
@every_observation
def test_gymnasiums_checker_passes_with_no_warning(game, observation):
    check_env(
        make(game, observation=observation).unwrapped, skip_render_check=observation != "state"
    )


@every_game
def test_gymnasiums_checker_passes_on_v1(game):
    check_env(gymnasium.make(name(game).replace("v0", "v1")).unwrapped, skip_render_check=True)


@every_game
@every_observation
def test_batched_equals_single_step_for_step_through_many_resets(game, observation):
    options = SMALL[game] | {"observation": observation, "max_episode_steps": 25}
    ours = gymnasium.make_vec(name(game), 3, **options)
    singles = gymnasium.make_vec(name(game), 3, vectorization_mode="sync", **options)
    assert type(ours).__module__ == "dotcade.envs.vector"
    assert ours.observation_space == singles.observation_space
    assert data_equivalence(ours.reset(seed=5), singles.reset(seed=5), exact=True)
    steps = 30 if observation == "rgb" else 120
    got = run(ours, steps)
    assert data_equivalence(got, run(singles, steps), exact=True)
    assert any((step[2] | step[3]).any() for step in got)
    assert all(step[0] in ours.observation_space for step in got)


@every_game
@pytest.mark.parametrize("observation", ["state", "grid", "local", "pixels"])
@pytest.mark.parametrize("batched", [False, True])
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_mid_game_has_the_same_future(game, observation, batched, duplicate):
    """The copy's observations are made afresh, so this also shows that patching them is right."""
    options = SMALL[game] | {"observation": observation}
    env = (
        gymnasium.make_vec(name(game), 2, **options)
        if batched
        else make(game, observation=observation)
    )
    env.reset(seed=1)
    run(env, 1 if game == "Pegs" else 12)
    clone = duplicate(env)
    assert data_equivalence(run(clone, 20, seed=2), run(env, 20, seed=2), exact=True)
    assert data_equivalence(clone.reset(), env.reset(), exact=True)


def test_the_state_holds_the_actors_and_what_is_left():
    env = make("Classic")
    env.reset(seed=0)
    for _ in range(3):
        state, reward, *_, info = env.step(Move.RIGHT)
    assert list(state[:7]) == [3, 1, Move.RIGHT, Move.RIGHT, 0, 0, Move.RIGHT]
    assert (state[12], state[13], reward) == (2, 45, 0.0)
    assert list(state[16 + 9 : 16 + 18]) == [0, 0, 0, 0, 1, 1, 4, 1, 0]
    assert list(info["action_mask"]) == [0, 1, 0, 1]


def test_the_grid_is_rows_by_columns():
    grid, _ = make("Classic", observation="grid").reset(seed=0)
    assert grid.shape == (5, 9, 8)
    assert [np.argwhere(grid[..., channel]).tolist() for channel in (2, 4, 5)] == [
        [[1, 3]],
        [[1, 0]],
        [[1, 8]],
    ]


def test_steps_are_a_tile_a_beat_and_a_shot_and_the_reward_is_the_score():
    for game, action, ticks in (("Classic", 3, 8), ("Survival", 1, 15), ("Pegs", 180, None)):
        env = make(game).unwrapped
        env.reset(seed=0)
        ticks = ticks or env.game.preview(0).ticks
        assert (env.step(action)[1], env.game.tick) == (env.game.scores[0], ticks)
        assert env.game.scores[0] > 0
        before = env.game.scores[0]
        assert env.step(action)[1] == env.game.scores[0] - before


def test_truncation_is_apart_from_termination():
    env = make("Classic", max_episode_steps=2)
    env.reset(seed=0)
    assert [env.step(0)[2:4] for _ in range(2)] == [(False, False), (False, True)]
    env = make("Classic", level=maze("#P.#"))
    env.reset(seed=0)
    assert env.step(Move.RIGHT)[2:4] == (True, False)


@pytest.mark.parametrize("copying", [True, False])
def test_only_with_copy_false_does_a_returned_observation_change(copying):
    envs = gymnasium.make_vec(name("Classic"), 2, copy=copying)
    first, _ = envs.reset(seed=0)
    kept = first.copy()
    envs.step([1, 3])
    assert np.array_equal(first, kept) == copying


@pytest.mark.parametrize("actions", [[0, 4], [-1, 0], [0], [0.5, 1]])
def test_bad_actions_are_refused_before_any_game_moves(actions):
    envs = gymnasium.make_vec(name("Classic"), 2)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="whole numbers"):
        envs.step(actions)
    assert [game.tick for game in envs.games] == [0, 0]


def test_standard_wrappers_and_processes():
    wrappers = [
        RecordEpisodeStatistics,
        lambda env: FrameStackObservation(env, 2),
        FlattenObservation,
    ]
    runs = []
    for mode, more in (("sync", {}), ("async", {"context": "spawn"})):
        envs = gymnasium.make_vec(name("Survival"), 2, mode, more, wrappers, level="pocket")
        envs.reset(seed=3)
        runs.append([step[:4] for step in run(envs, 30)])
        envs.close()
    assert data_equivalence(*runs, exact=True)


def test_a_seed_gives_the_same_run_in_other_processes_and_rendering_needs_no_display():
    code = (
        "import gymnasium, hashlib, pygame\n"
        f"env = gymnasium.make('{name('Survival')}', render_mode='rgb_array')\n"
        "env.reset(seed=4)\n"
        "[env.step(1) for _ in range(25)]\n"
        "print(hashlib.sha1(env.render()).hexdigest())\n"
        "print(pygame.mixer.get_init(), pygame.display.get_init())"
    )
    bare = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key
    }
    command = [sys.executable, "-c", code]
    one, other = (
        subprocess.check_output(command, env=bare | {"PYTHONHASHSEED": n}, text=True) for n in "12"
    )
    assert one == other
    assert one.split()[1:] == ["None", "False"]


SEATINGS = [
    ("classic", {"players": 2}),
    ("classic", {"ghost_seats": [0, 2], "observation": "grid"}),
    ("survival", {"level": "pocket", "ghost_seats": [1]}),
    ("pegs", {}),
    ("Classic-v1", {"level": "random", "ghost_seats": [0]}),
    ("Pegs-v1", {"players": 2}),
]


@pytest.mark.parametrize(("game", "options"), SEATINGS)
def test_pettingzoos_checkers_pass_with_no_warning(game, options):
    parallel_api_test(parallel_env(game, **options), num_cycles=60)
    parallel_seed_test(lambda: parallel_env(game, **options), num_cycles=30)


def test_with_a_ghost_seat_a_step_ends_at_any_seats_choice_and_the_ghost_gains_what_players_lose():
    env = parallel_env("classic", ghost_seats=[0])
    env.reset(seed=0)
    actions = {"player_0": Move.LEFT, "ghost_0": Move.RIGHT}
    steps = [(env.step(actions), env.game.tick) for _ in range(2)]
    assert [tick for _, tick in steps] == [4, 5]
    assert steps[0][0][1] == {"player_0": 5.0, "ghost_0": -5.0}
    assert [step[4]["ghost_0"]["has_choice"] for step, _ in steps] == [False, True]
    clone = pickle.loads(pickle.dumps(env))
    assert data_equivalence(clone.step(actions), env.step(actions), exact=True)
