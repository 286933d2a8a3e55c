import json
import os
import sqlite3
from contextlib import closing

import pytest

from dotcade import set_up
from dotcade.catalog import GAMES
from dotcade.storage import library
from dotcade.storage.home import StorageError
from dotcade.storage.scores import Scores
from dotcade.storage.settings import Settings, SettingsFile
from tests.scoring import high_score


def test_scores_are_kept_by_level_options_and_speed():
    setup = set_up("classic")
    for score in (10, 70, -200, 30, 50, 60):
        Scores(pytest.fail).add(high_score(setup, score))
    scores = Scores(pytest.fail)
    assert [high.score for high in scores.table(setup, 100)] == [70, 60, 50, 30, 10]
    assert scores.best(setup, 50) is None
    for other in ({"level": "ripple"}, {"players": 2}, {"rules": {"ghost_speed": 1}}):
        assert scores.best(set_up("classic", **other), 100) is None


def test_a_damaged_score_file_is_set_aside_and_named(home):
    home.mkdir()
    (home / "scores.sqlite").write_bytes(b"not a database" * 100)
    reports = []
    scores = Scores(reports.append)
    scores.add(high_score(set_up("classic"), 5))
    assert scores.best(set_up("classic"), 100).score == 5
    assert "scores.sqlite.damaged-1" in reports[0]
    assert (home / "scores.sqlite.damaged-1").read_bytes().startswith(b"not a database")


def test_files_from_a_newer_release_are_left_alone(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2, "music": "loud"}')
    with closing(sqlite3.connect(home / "scores.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    reports = []
    SettingsFile(reports.append).change(music=0)
    assert Scores(reports.append).replays() is None
    with pytest.raises(StorageError, match="newer"):
        Scores(reports.append).add(high_score(set_up("classic"), 5))
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    assert ["newer" in report for report in reports] == [True] * 3


def test_two_copies_keep_each_others_settings(home):
    one, other = SettingsFile(pytest.fail), SettingsFile(pytest.fail)
    one.change(music=10)
    other.change(speed=150)
    assert SettingsFile(pytest.fail).current == Settings(music=10, speed=150)
    assert json.loads((home / "settings.json").read_text())["format"] == 1


def test_a_cut_off_write_leaves_the_old_file(home, monkeypatch):
    reports = []
    settings = SettingsFile(reports.append)
    settings.change(music=10)

    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    settings.change(music=90)
    assert (settings.current.music, SettingsFile(pytest.fail).current.music) == (90, 10)
    assert "No space left" in reports[0]
    assert [path.name for path in home.iterdir()] == ["settings.json"]


def test_a_file_is_replaced_and_never_written_in_place(home):
    settings = SettingsFile(pytest.fail)
    settings.change(music=10)
    os.link(home / "settings.json", home / "old")
    settings.change(music=90)
    assert json.loads((home / "old").read_text())["music"] == 10


@pytest.mark.parametrize("text", [b'{"format": 1, "mus', b'{"speed": 9000}', b"\xff\xfe", b""])
def test_damaged_settings_are_set_aside_and_named(home, text):
    home.mkdir()
    (home / "settings.json").write_bytes(text)
    reports = []
    assert SettingsFile(reports.append).current == Settings()
    assert "settings.json.damaged-1" in reports[0]
    assert (home / "settings.json.damaged-1").read_bytes() == text


def test_a_damaged_level_does_not_hide_the_others(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "a.json").write_text("{")
    (home / "levels" / "b.lay").write_text("%P.%")
    entries, damaged = library.saved()
    assert [entry.level.name for entry in entries] == ["b"]
    assert [(path.name, "line 1" in message) for path, message in damaged] == [("a.json", True)]


def test_one_bad_setting_does_not_take_the_others_with_it(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "speed": 9000, "keys": {"fire": 5}}')
    assert SettingsFile([].append).current == Settings(keys={"fire": 5})
    assert SettingsFile(pytest.fail).current == Settings(keys={"fire": 5})


def test_each_games_rules_have_a_version_and_tables_of_their_own(monkeypatch):
    scores = Scores(pytest.fail)
    for game in ("classic", "pegs"):
        scores.add(high_score(set_up(game), 5))
    monkeypatch.setattr(GAMES["pegs"], "rules_version", 2)
    assert [set_up(game).start().snapshot()["rules_version"] for game in GAMES] == [1, 1, 2]
    assert [bool(scores.best(set_up(game), 100)) for game in ("classic", "pegs")] == [True, False]
    assert len(scores.every_table()) == 2
