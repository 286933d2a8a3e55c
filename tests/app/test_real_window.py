import signal
from contextlib import ExitStack

import pytest

from dotcade import set_up
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import library, replays
from dotcade.storage.scores import Scores
from tests.designer.bench import Designer
from tests.real_window import arcade, display, needs_xvfb


@needs_xvfb
def test_two_players_clear_a_maze_with_real_key_presses(tmp_path):
    path = tmp_path / "pair.lay"
    path.write_text("%%%%%%%%%\n%.%%%%%%%\n%..P%P.o%\n%%%%%%%.%\n%%%%%%%%%\n")
    setup, scores = set_up("classic", path, players=2), Scores(pytest.fail)
    with (
        display() as screen,
        arcade(screen, "play", "classic", "--level", path, "--players", 2) as user,
    ):
        user.until(lambda: scores.best(setup, 100), "a", "w", "Right", "Down")
    assert scores.best(setup, 100).score == 15


def centre(designer, name):
    return designer.control(name).box.centre


@needs_xvfb
@pytest.mark.parametrize(
    ("game", "clicks", "keys"),
    [
        ("Pegs", ["orange", (500, 400), "blue", (300, 500)], ["space"]),
        ("Classic", ["player 1", (3.5, 3.5), "food", (5.5, 3.5)], ["d"]),
    ],
)
def test_a_level_is_built_with_the_mouse_saved_loaded_again_and_played(home, game, clicks, keys):
    model = Designer()  # Says where things are in a window of this size.
    button, load = centre(model, game), centre(model, "Load a level")
    model.click(game)
    model.wait(0.02)
    places = [
        centre(model, c) if isinstance(c, str) else model.editor.viewport.on_screen(*c)
        for c in clicks
    ]
    with display() as screen:
        with arcade(screen, "design") as user:
            for place in [button, *places, centre(model, "Name")]:
                user.click(*place)
            user.do("sleep", 0.5, "type", "Mine")
            user.click(*centre(model, "SAVE"))
            user.until(lambda: library.saved()[0])
        assert library.saved()[0][0].level.name == "Mine"
        with arcade(screen, "design") as user:
            user.click(*load)
            user.click(200, 200)
            user.key("Return", "F5")
            user.until(lambda: any(kept.summary.won for kept in replays.newest_first()), *keys)
    summary = replays.newest_first()[0].summary
    assert (summary.level, summary.status) == ("Mine", "won")


@needs_xvfb
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGHUP", "SIGTERM", "the display"])
def test_a_game_can_be_continued_however_the_window_ends(ending):
    def saved():
        return max((kept.summary.ticks for kept in replays.unfinished()), default=0)

    with ExitStack() as programs, ExitStack() as server:
        user = programs.enter_context(arcade(server.enter_context(display()), "play", "classic"))
        user.until(lambda: replays.unfinished() and saved() > 200 + first_move(), "a", "d")
        before = saved()
        if ending == "the display":
            server.close()
        else:
            user.process.send_signal(getattr(signal, ending))
        assert user.process.wait(60) != 0
    assert saved() >= before
    assert first_difference(read_replay(replays.unfinished()[0].path)) is None


def first_move():
    return replays.newest_first()[0].summary.waited


@needs_xvfb
def test_quitting_with_a_game_that_could_not_be_saved_says_so(home, capfd):
    home.mkdir()
    (home / "replays").write_text("a file where the folder should be")
    with display() as screen, arcade(screen, "play", "pegs") as user:
        user.key(*["space"] * 20)
        user.key("Escape", "Up", "Return", "Escape", "Return")  # Leave the game, and quit.
        assert user.process.wait(60) == 1
    assert "Could not save" in capfd.readouterr().err
