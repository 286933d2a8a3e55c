import pytest

from dotcade import set_up
from dotcade.app.window import Window
from dotcade.storage import drafts, replays
from dotcade.ui.input import keys
from tests.driver import Driver
from tests.monkey import Monkey


def test_random_input_crashes_nothing():
    visited = Monkey(seed=5).run(2500)
    assert {"ContinueList", "Play", "Results", "EditorScreen", "LabScreen"} <= set(visited)


def test_an_unexpected_error_saves_the_draft_and_the_replay_and_says_where(monkeypatch):
    window = Window(size=(320, 240))
    driver = Driver(window.arcade)
    driver.click("Design", "Classic", "Random", "Make it")
    driver.play(set_up("classic"))
    driver.tap(keys.A)
    driver.wait(4)
    monkeypatch.setattr(window.view, "draw", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError) as raised:
        window.run()
    for path in (drafts.left_behind()[0].path, replays.unfinished()[0].path):
        assert any(str(path) in note for note in raised.value.__notes__)
