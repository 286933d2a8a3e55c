"""What released versions stored. The samples are never made again, and never changed."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import dotcade
from dotcade.app.arcade import Arcade
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import drafts, library, packs, replays
from dotcade.storage.scores import Scores
from tests.cli.test_commands import call
from tests.designer.bench import Designer
from tests.driver import Driver

HERE = Path(__file__).parent
REPLAYS = sorted(HERE.glob("format-*/**/*.replay"))
# Each is a data folder that was played in, and what the release that did so made of it.
every_played_folder = pytest.mark.parametrize(
    "sample", sorted(HERE.glob("format-*-played")), ids=str
)


@pytest.fixture
def expected(sample, home):
    shutil.copytree(sample / "home", home)
    return json.loads((sample / "expected.json").read_text())


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_an_old_replay_verifies(path):
    replay = read_replay(path)
    assert len(replay.checkpoints) > 1
    assert first_difference(replay) is None


def test_format_1s_settings_levels_and_draft_open(home):
    shutil.copytree(HERE / "format-1", home)
    arcade = Arcade()
    settings = arcade.ui.settings
    assert (settings.music, settings.speed, arcade.ui.bindings.keys["up 1"]) == (30, 150, 12)
    assert arcade.scores.best(dotcade.set_up("classic", "Old maze"), 150).score == 15
    assert [entry.level.name for entry in library.saved()[0]] == ["Old board", "Old maze"]
    assert dotcade.load_level(drafts.left_behind()[0].path).name == "Old draft"
    assert list(arcade.ui.notices) == ["An unsaved level is waiting in Design."]


@every_played_folder
def test_old_scores_are_in_the_same_tables(expected):
    for table in expected["tables"]:
        setup = dotcade.set_up(table["game"], table["level"], **table["options"])
        found = Scores(pytest.fail).table(setup, 100)
        assert sorted(high.score for high in found) == sorted(table["scores"])
    listed = json.loads(call("scores", "--json").stdout)
    assert len(listed) == sum(len(table["scores"]) for table in expected["tables"])
    assert all(Path(row["replay"]).exists() for row in listed)


@every_played_folder
def test_old_unfinished_games_continue_and_then_verify(expected):
    assert {kept.path.name for kept in replays.unfinished()} == set(expected["unfinished"])
    for name, digest in expected["unfinished"].items():
        driver = Driver()
        driver.arcade.resume(replays.folder() / name)
        game = driver.screen.game
        assert game.digest() == digest
        since = game.tick
        driver.wait(3)
        driver.arcade.stack.quit()
        replay = read_replay(replays.newest_first()[0].path)
        assert (replay.ticks, first_difference(replay)) == (game.tick, None)
        assert game.tick > since


@every_played_folder
def test_old_snapshots_have_the_same_future(expected):
    assert len(expected["snapshots"]) == 3
    for each in expected["snapshots"]:
        fresh = dotcade.new_game(each["game"], each["level"], **each["options"])
        game = fresh.restored(each["snapshot"])
        game.step([1] * game.seats, 200)
        assert game.digest() == each["digest_200_ticks_after_command_1"]


@every_played_folder
def test_an_old_draft_is_restored(expected):
    designer = Designer()
    designer.click("Restore")
    assert (designer.level.name, len(designer.level.pegs)) == ("My board", 2)


@pytest.mark.parametrize("sample", [HERE / "format-1-played"])
def test_what_format_1s_scores_had_wrong_is_put_right_from_their_replays(expected, home):
    with closing(sqlite3.connect(home / "scores.sqlite")) as connection, connection:
        connection.execute(  # Another win for the ghost, whose replay was pruned.
            "INSERT INTO scores SELECT NULL, game, level, fingerprint, speed, -500, ticks, won,"
            " day, 'gone' FROM scores WHERE score < 0"
        )
    scores = Scores(pytest.fail)
    assert not scores.best(dotcade.set_up("classic", "Ring", ghost_seats=[0]), 100).won
    assert (
        scores.best(dotcade.set_up("classic"), 100).ticks == 4731 - 1215
    )  # The wait for the first key.
    assert [high.won for high in scores.table(dotcade.set_up("pegs"), 100)] == [True, False]


@pytest.mark.parametrize("sample", [HERE / "format-1-played"])
def test_old_scores_that_cannot_be_written_are_still_shown(expected, home, monkeypatch):
    def read_only(path, connect=sqlite3.connect, **options):
        name = path if path == ":memory:" else f"{path.as_uri()}?mode=ro"
        return connect(name, uri=True, **options)

    before = (home / "scores.sqlite").read_bytes()
    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert Scores(pytest.fail).best(dotcade.set_up("classic"), 100).score == 4040
    assert (home / "scores.sqlite").read_bytes() == before


def test_the_samples_hold_in_a_later_release_with_new_rules_state_and_formats():
    """All the tests above, again. Only plain source can be changed from outside."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.storage.later_release"]
    tests = [__file__, str(HERE / "later_release.py"), "-k", "not the_samples_hold"]
    run = subprocess.run(
        [*command, *tests], env=os.environ | {"PYTHONPATH": "src"}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_format_2s_board_is_the_one_in_its_replay():
    level = dotcade.load_level(HERE / "format-2" / "levels" / "works.json")
    assert read_replay(HERE / "format-2" / "replays" / "pegs-moving.replay").setup.level == level
    assert (level.theme, level.pegs[0].span, level.pegs[1].motion.seconds) == ("city", 20, 8)


def test_the_sample_pack_its_run_and_the_sample_code_hold_the_same_levels():
    pack = packs.read(HERE / "format-2" / "packs" / "pair.json")
    run = read_replay(HERE / "format-2" / "replays" / "classic-pack.replay")
    assert run.setup == dotcade.set_up("classic", pack=pack)
    assert dotcade.load_level(HERE / "format-2" / "code.txt") == pack.levels[1]
    assert (pack.author, pack.levels[1].description) == ("Ada", "Slow going.")
