import os
import subprocess
import sys

import dotcade
from dotcade.storage import library
from dotcade.ui.input import keys
from tests import saver
from tests.driver import Driver
from tests.mazes import maze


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
    assert any("Could not save" in notice for notice in driver.arcade.ui.notices)


def test_a_save_waits_for_another_process_to_let_go_of_the_file(home, monkeypatch):
    """As Windows makes it."""
    level, refusals = dotcade.load_level("Smile"), [PermissionError(13, "Access is denied")] * 3
    path, replace = library.save(dotcade.load_level("Boo")), os.replace

    def busy(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", busy)
    library.save(level, path)
    assert (dotcade.load_level(path), refusals) == (level, [])
