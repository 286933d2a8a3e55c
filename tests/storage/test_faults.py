import shutil
import subprocess
import sys
from pathlib import Path

import dotcade
from dotcade.app.model import keys
from dotcade.app.model.arcade import Arcade
from dotcade.replay.files import read_replay
from dotcade.replay.playback import Playback
from dotcade.storage import drafts, library, replays
from tests import saver
from tests.driver import Driver
from tests.mazes import maze

SAMPLES = Path(__file__).parent / "format-1"


def test_two_copies_that_are_killed_while_saving_lose_nothing_saved():
    command = [sys.executable, "-m", "tests.saver"]
    with (
        subprocess.Popen([*command, "one", "0"], stdout=subprocess.PIPE) as one,
        subprocess.Popen([*command, "two", "0"], stdout=subprocess.PIPE) as two,
    ):
        try:
            lasts = [[int(each.stdout.readline()) for _ in range(8)][-1] for each in (one, two)]
        finally:
            one.kill()
            two.kill()
    saver.check("one", lasts[0])
    saver.check("two", lasts[1])


def test_with_a_data_folder_that_cannot_be_written_the_arcade_still_plays(home):
    home.write_text("a file where the folder should be")
    driver = Driver()
    driver.click("Settings", "Reduced flashing", "Back")
    driver.play(dotcade.set_up("classic", maze("#.P#")))
    driver.tap(keys.A)
    driver.wait(2)
    assert "You Win!" in driver.words()
    assert any("Could not save" in notice for notice in driver.arcade.notices)


def test_what_format_1_stored_still_opens(home):
    """These files are never made again: every later release must read them as they are."""
    shutil.copytree(SAMPLES, home)
    arcade = Arcade()
    assert (arcade.settings.music, arcade.settings.speed, arcade.bindings.keys["up 1"]) == (
        30,
        150,
        12,
    )
    assert arcade.scores.best(dotcade.set_up("classic", "Old maze"), 150).score == 15
    assert [entry.level.name for entry in library.saved()[0]] == ["Old board", "Old maze"]
    assert dotcade.load_level(drafts.left_behind()[0].path).name == "Old draft"
    for path in replays.newest_first():
        playback = Playback(read_replay(path))
        playback.play_until(10**6)
        assert playback.game.scores == replays.describe(path).summary.scores
    assert len(replays.newest_first()) == 3
    Driver(arcade).click("Continue")
    assert (arcade.screen.game.tick, list(arcade.notices)) == (
        400,
        ["An unsaved level is waiting in Design."],
    )
