"""Saves one of everything, round after round, and prints each round's number once it is saved."""

import itertools
import sys

from msgspec.structs import replace

import dotcade
from dotcade.matches.match import Match
from dotcade.replay.files import read_replay
from dotcade.replay.writing import replay_bytes
from dotcade.storage import library, replays
from dotcade.storage.scores import Scores
from dotcade.storage.settings import SettingsFile
from tests.scoring import high_score


def complain(words):
    raise AssertionError(words)


def save_rounds(who, rounds):
    setup = dotcade.set_up("classic")
    for number in rounds:
        match = Match(setup, number)
        library.export(
            replace(setup.level, name=f"{who} {number}"), library.levels_folder() / f"{who}.json"
        )
        Scores(complain).add(high_score(setup, number, replay=f"{who} {number}"))
        SettingsFile(complain).change(music=number % 100)
        replays.keep(who, replay_bytes(match.replay), unfinished=False)
        print(number, flush=True)


def check(who, last):
    """Whatever was reported as saved, or something later, is there and whole."""
    entries, damaged = library.saved()
    assert not damaged
    assert (
        max(int(e.level.name.split()[1]) for e in entries if e.level.name.startswith(who)) >= last
    )
    assert Scores(complain).best(dotcade.set_up("classic"), 100).score >= last
    assert read_replay(replays.path_of(who)).seed >= last
    SettingsFile(complain)


if __name__ == "__main__":
    save_rounds(sys.argv[1], itertools.count(int(sys.argv[2])))
