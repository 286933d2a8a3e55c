"""Compiled code checks its arguments' types, but both builds must take the same values."""

from types import MappingProxyType

import gymnasium
import numpy as np
import pytest

import dotcade
from dotcade.catalog import GAMES


@pytest.mark.parametrize("tile", [list, np.array, lambda xy: tuple(map(np.int32, xy))])
def test_questions_take_any_whole_numbers_and_any_pair(tile):
    ask, number = dotcade.new_game("classic", players=2).ask, np.int64(1)
    here, goal = ask.position(1), ask.pellets()[0]
    for question in (ask.position, ask.heading, ask.legal_moves):
        assert question(number) == question(1)
    for question in (ask.distance, ask.toward):
        assert question(tile(here), tile(goal)) == question(here, goal)
    assert ask.nearest_food(tile(here)) == ask.nearest_food(here)
    assert repr(ask.beside(tile(here), number)) == repr(ask.beside(here, 1))


@pytest.mark.parametrize("name", GAMES)
def test_games_and_bots_take_numpys_numbers(name):
    game, plain = dotcade.new_game(name, seed=np.uint8(3)), dotcade.new_game(name, seed=3)
    assert game.has_choice(np.int64(0))
    for bot in GAMES[name].bots:
        one, other = dotcade.new_bot(name, bot, np.int64(2)), dotcade.new_bot(name, bot, 2)
        assert one(game, np.int64(0)) == other(game, 0)
    game.step(np.array([1]), np.int16(9))
    plain.step([1], 9)
    assert game.restored(MappingProxyType(game.snapshot())).digest() == plain.digest()
    numbers = {"games": np.int64(2), "seed": np.int32(1), "max_seconds": np.float32(0.5)}
    assert dotcade.run(name, bot="random", **numbers) == dotcade.run(
        name, bot="random", games=2, seed=1, max_seconds=0.5
    )


@pytest.mark.parametrize("name", GAMES)
def test_both_builds_refuse_the_same_values_in_the_same_way(name):
    game = dotcade.new_game(name)
    for seat in (-1, 1, 2**70):
        with pytest.raises(ValueError, match="no seat"):
            game.has_choice(seat)
    with pytest.raises(TypeError, match="integer"):
        game.has_choice(0.0)
    if name != "pegs":
        with pytest.raises(TypeError, match="integer"):
            game.ask.distance((1.0, 1.0), (1, 1))


def test_a_switch_takes_numpys_truth():
    assert dotcade.set_up("pegs", rules={"bucket": np.False_}).rules["bucket"] == 0


def test_a_batch_takes_numpys_numbers():
    name = "dotcade.envs:Dotcade/Classic-v0"
    envs = gymnasium.make_vec(name, num_envs=np.int64(2), max_episode_steps=np.int64(1))
    envs.reset(seed=np.int64(1))
    assert envs.step(np.array([1, 1], np.uint8))[3].all()
