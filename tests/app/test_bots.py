"""Bots think in another process, and never hold the window up."""

import multiprocessing
import os

import pygame
import pytest

import dotcade
from dotcade.app.window import Window
from dotcade.matches.background import BackgroundMatch
from dotcade.matches.match import Match
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import replays
from tests.driver import Driver
from tests.processes import is_running, needs_posix, until

# It answers only once the test has seen the window draw, and gives up if that never comes.
PATIENT = """
import os, pathlib, time
here = pathlib.Path(__file__)
def bot(game, seat):
    here.with_name("part").write_text(str(os.getpid()))
    here.with_name("part").replace(here.with_name("pid"))
    for _ in range(1000):
        if here.with_name("go").exists():
            return 3
        time.sleep(0.01)
    raise RuntimeError("the window waited for me")
"""


@pytest.fixture
def window():
    window = Window(size=(320, 240))
    window.frame(0)
    pygame.event.clear()  # Another window's loss of focus would pause the game.
    yield window
    window.close()


def draw_until(window, condition):
    def drawn():
        window.frame(0.1)
        return condition()

    until(drawn)


@needs_posix
@pytest.mark.parametrize("seat", ["player", "ghost"])
def test_the_window_draws_and_closes_while_a_bot_thinks(window, tmp_path, seat):
    (tmp_path / "slow.py").write_text(PATIENT)
    bot = f"{tmp_path}/slow.py:bot"
    if seat == "player":
        window.arcade.watch(dotcade.set_up("classic"), 0, [bot])
    else:
        window.arcade.play(dotcade.set_up("classic", ghost_seats=[0]), 0, [None, bot])
    screen = window.arcade.screen
    draw_until(window, lambda: (tmp_path / "pid").exists())
    assert list(window.arcade.ui.notices) == []
    draw_until(window, lambda: "thinking" in screen.frame().caption.banner)
    assert screen.clock.source.game.tick == 0
    (tmp_path / "go").touch()
    draw_until(window, lambda: screen.clock.source.game.tick > 20)
    (tmp_path / "go").unlink()
    draw_until(window, lambda: "thinking" in screen.frame().caption.banner)
    pid = int((tmp_path / "pid").read_text())
    assert pid != os.getpid()
    pygame.event.post(pygame.Event(pygame.QUIT))
    window.frame(0)
    assert (window.arcade.running, is_running(pid)) == (False, False)


@pytest.mark.parametrize(
    ("game", "options", "bots"),
    [
        ("classic", {"players": 2, "ghost_seats": [1]}, ["expert", None, "random"]),
        ("survival", {"level": "pocket"}, ["random"]),
        ("pegs", {"level": "boo", "power": "kaboom"}, ["novice"]),
    ],
)
def test_a_bot_plays_the_same_game_in_the_background(game, options, bots):
    setup = dotcade.set_up(game, **options)
    here, there = Match(setup, 4, bots), BackgroundMatch(setup, 4, bots)
    while here.game.tick < 400 and here.game.status == "playing":
        commands = [None, here.game.tick % 4][: here.game.seats]
        here.step(commands, 7)
        until(lambda: not there.is_thinking(), pause=0)
        there.step(commands, 7)
    there.close()
    assert (there.replay.commands, there.game.digest()) == (
        here.replay.commands,
        here.game.digest(),
    )


FAILING = """import os
def bot(game, seat):
    game.draw.note(f"tick {game.tick}")
    if game.tick > 20:
        %s
    return 1
"""


@pytest.mark.parametrize(
    ("body", "words"),
    [("1 / 0", "ZeroDivisionError"), ("os._exit(3)", "died"), ("while 1: pass", "more than 1 s")],
)
def test_a_bot_that_fails_leaves_its_position_and_its_traceback(window, tmp_path, body, words):
    (tmp_path / "bad.py").write_text(FAILING % body)
    arcade = window.arcade
    arcade.think_seconds = 1
    arcade.watch(dotcade.set_up("classic"), 0, [f"{tmp_path}/bad.py:bot"])
    draw_until(window, lambda: arcade.has_bot_failed)
    shown, frame = "\n".join(Driver(arcade).words()), arcade.screen.frame()
    assert all(part in shown for part in (words, body, "bad.py, line 5"))
    assert 20 < frame.game.tick < 30
    assert frame.bots[0].sketch.note.startswith("tick ")
    arcade.saver.wait(None)
    kept = read_replay(replays.newest_first()[0].path)
    assert (kept.ticks, kept.failure.line, first_difference(kept)) == (frame.game.tick, 5, None)
    assert len(arcade.stack.screens) == 2


def test_a_game_against_a_ghost_that_fails_is_kept_up_to_there(tmp_path):
    (tmp_path / "bad.py").write_text(FAILING % "[][0]")
    driver = Driver()
    setup = dotcade.set_up("classic", ghost_seats=[0])
    driver.arcade.play(setup, 0, [None, f"{tmp_path}/bad.py:bot"])
    driver.wait(2)
    assert driver.at == "Viewer"
    assert "IndexError: list index out of range" in driver.words()
    (kept,) = replays.newest_first()
    assert read_replay(kept.path).failure.seat == 1
    driver.click("Take over")
    assert driver.screen.match.replay.failure is None


def test_a_file_that_no_longer_loads_at_a_restart_is_a_notice(tmp_path):
    (tmp_path / "mine.py").write_text(FAILING % "pass")
    driver = Driver()
    setup = dotcade.set_up("classic", ghost_seats=[0])
    driver.arcade.play(setup, 0, [None, f"{tmp_path}/mine.py:bot"])
    (tmp_path / "mine.py").write_text("def bot(")
    driver.click("II", "Restart")
    assert (driver.at, "SyntaxError" in next(iter(driver.arcade.ui.notices))) == ("Title", True)


def test_the_title_goes_on_if_its_bots_process_dies(window):
    title = window.arcade.screen
    draw_until(window, lambda: title.clock.source.game.tick > 0)
    first = title.clock
    for process in multiprocessing.active_children():
        process.kill()
    draw_until(window, lambda: title.clock is not first and title.clock.source.game.tick > 0)
    assert window.arcade.stack.screens == [title]
