"""What every game promises."""

import copy
import json
import os
import pickle
import random
import subprocess
import sys
from contextlib import suppress
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotcade
from dotcade.catalog import GAMES

SETUPS = {
    "classic": ("classic", {}),
    "classic for two": ("classic", {"players": 2, "level": "crosswinds", "ghost_seats": [1]}),
    "survival": ("survival", {"level": "roundup", "rules": {"lives": 500}, "ghost_seats": [1]}),
    "classic run for two": ("classic", {"mode": "arcade", "players": 2}),
    "classic versus": ("classic", {"mode": "arcade", "versus": True}),
    "survival daily": ("survival", {"daily": "2027-01-04", "rules": {"lives": 500}}),
    "survival versus": ("survival", {"mode": "arcade", "versus": True}),
    "pegs": ("pegs", {"level": "butterfly", "rules": {"wind": 40, "balls": 99}}),
    "pegs on wheels": ("pegs", {"level": "clockwork", "mode": "arcade", "rules": {"balls": 99}}),
    "pegs duel": ("pegs", {"level": "big wheel", "players": 2, "rules": {"balls": 99}}),
}
# A change here is a change of the rules, which needs a new `rules_version` for that game.
PINNED = {
    "classic": "884e4bf5896947aa206f8a695ef51650",
    "classic for two": "645024c9977da153f3346d77ec7ee65c",
    "survival": "c1d744f09010a81d937fbf83b7535716",
    "classic run for two": "5b7e26d2111ef983563636e66798636e",
    "classic versus": "17af656703312d32149b08f7bae71399",
    "survival daily": "440edd6f35900b71e401de888b63f15f",
    "survival versus": "bded31133b49b7d34cccf43a4d0889f9",
    "pegs": "33ec676857e0c17f1a8299ecef3e7e3b",
    "pegs on wheels": "19cdff223c97e7aee9614d09f4029495",
    "pegs duel": "669b6956682e480ebe27379a53009b89",
}
every_setup = pytest.mark.parametrize("setup", SETUPS)


def start(setup, seed=1):
    name, options = SETUPS[setup]
    return dotcade.new_game(name, seed=seed, **options)


def script(game, seed, steps):
    rng = random.Random(seed)
    ranges = [game.command_range(seat) for seat in range(game.seats)]
    for _ in range(steps):
        commands = [low + int(rng.random() * (high - low + 1)) for low, high in ranges]
        yield (
            [c if rng.random() < 0.8 else None for c in commands],
            int(rng.random() * 30) + 1,
        )


def played(game, seed, steps=60):
    return [event for step in script(game, seed, steps) for event in game.step(*step)]


def pinned_digest(setup):
    game = start(setup)
    played(game, 7, 600)
    return game.digest()


def test_every_game_is_covered():
    assert {name for name, _ in SETUPS.values()} == set(GAMES)


@every_setup
def test_both_builds_give_the_pinned_digest(setup):
    assert pinned_digest(setup) == PINNED[setup]


def test_another_process_gives_the_same_digests():
    code = "import tests.engine.test_contract as t; print(*map(t.pinned_digest, t.SETUPS))"
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.split() == list(PINNED.values())


@every_setup
@given(seed=st.integers())
def test_a_long_step_equals_single_ticks(setup, seed):
    game, other = start(setup, seed), start(setup, seed)
    for commands, ticks in script(game, seed, 25):
        events = other.step(commands)
        for _ in range(ticks - 1):
            events += other.step([None] * game.seats)
        assert game.step(commands, ticks) == events
    assert game.digest() == other.digest()


def test_a_long_step_stops_for_timers_when_nobody_is_due():
    rules = {"player_speed": 0.01, "ghost_speed": 0.01, "chase_seconds": 1}
    game = dotcade.new_game("classic", rules=rules)
    assert {event.tick for event in game.step([1], 100)[1:]} == {60}


@pytest.mark.parametrize(
    ("setup", "part", "changes"),
    [("classic", "ghosts", {"takes_shortest_path": True}), ("pegs", "balls", {"returns": 1})],
)
def test_a_copy_keeps_what_play_seldom_sets(setup, part, changes):
    game = start(setup)
    game.step([1])
    snapshot = game.snapshot()
    snapshot["state"][part][0].update(changes)
    assert game.restored(snapshot).copy().snapshot() == snapshot


@every_setup
@pytest.mark.parametrize(
    "duplicate",
    [
        lambda game: game.copy(),
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: game.restored(json.loads(json.dumps(game.snapshot()))),
    ],
    ids=["copy", "deepcopy", "pickle", "snapshot"],
)
def test_a_copy_is_independent_and_has_the_same_future(setup, duplicate):
    for seed in range(8):
        game = start(setup, seed)
        played(game, seed, seed * seed * 3)
        clone, before = duplicate(game), game.digest()
        assert clone.digest() == before
        events = played(clone, 99)
        assert game.digest() == before
        assert played(game, 99) == events
        assert game.digest() == clone.digest()


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from leaves(data[key], (*path, key))
    else:
        yield path, data


@every_setup
def test_a_copy_keeps_every_number_and_flag_that_a_snapshot_has(setup):
    game = start(setup)
    played(game, 1, 3)
    tried = 0
    for (*path, key), value in leaves(game.snapshot()["state"]):
        if isinstance(value, int | float):
            snapshot = json.loads(json.dumps(game.snapshot()))
            reduce(getitem, path, snapshot["state"])[key] = (
                not value if isinstance(value, bool) else value + 1
            )
            with suppress(ValueError):
                changed = game.restored(snapshot)
                assert changed.copy().snapshot() == changed.snapshot(), (*path, key)
                tried += 1
    assert tried > 15


@pytest.mark.skipif(dotcade.is_compiled(), reason="watches the calls that are made")
@every_setup
def test_a_silent_game_makes_no_event(setup, monkeypatch):
    game, made = start(setup), []
    monkeypatch.setattr(dotcade.Game, "emit", lambda game, event: made.append(event))
    played(game.copy(), 7, 600)
    assert len({type(event) for event in made}) >= 4
    made.clear()
    game.silent = True
    played(game, 7, 600)
    assert made == []


@every_setup
def test_a_seed_replaces_a_copys_generator_and_nothing_else(setup):
    game = start(setup)
    played(game, 1, 5)
    clone = game.copy(seed=5)
    assert clone.digest() == game.copy(seed=5).digest() != game.digest()
    assert clone.digest() != game.copy(seed=6).digest()
    assert {**clone.snapshot(), "chance": 0} == {**game.snapshot(), "chance": 0}


@every_setup
def test_describe_is_plain_json(setup):
    game = start(setup)
    played(game, 1)
    described = game.describe()
    assert json.loads(json.dumps(described)) == described
    assert [described[key] for key in ("tick", "status", "scores")] == [
        game.tick,
        game.status,
        game.scores,
    ]


@every_setup
def test_a_bad_call_is_refused_and_changes_nothing(setup):
    game = start(setup)
    before = game.digest()
    low, high = game.command_range(game.seats - 1)
    good = [0] * (game.seats - 1)
    for bad in (low - 1, high + 1, 2**70, 1.0, "up"):
        with pytest.raises(ValueError, match="whole number"):
            game.step([*good, bad])
    with pytest.raises(ValueError, match="one command a seat"):
        game.step([*good, 0, 0])
    with pytest.raises(ValueError, match="one command a seat"):
        game.step(0)
    with pytest.raises(ValueError, match="ticks"):
        game.step([*good, 0], -1)
    assert game.digest() == before


@every_setup
def test_a_snapshot_is_checked_before_it_is_believed(setup):
    game = start(setup)
    with pytest.raises(ValueError, match="tick"):
        game.restored({**game.snapshot(), "tick": "soon"})
    with pytest.raises(ValueError, match="missing"):
        game.restored({**game.snapshot(), "state": {}})
    with pytest.raises(ValueError, match="another level"):
        game.restored({**game.snapshot(), "fingerprint": "0"})


def test_importing_loads_neither_pygame_nor_numpy():
    code = "import sys, dotcade; print({'pygame', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
