import pytest

from dotcade import set_up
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
        arcade(screen, "play", "classic", "--level", path, "--players", 2) as hands,
    ):
        hands.until(lambda: scores.best(setup, 100), "a", "w", "Right", "Down")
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
    entrance, load = centre(model, game), centre(model, "Load a level")
    model.click(game)
    model.wait(0.02)
    places = [
        centre(model, c) if isinstance(c, str) else model.editor.viewport.on_screen(*c)
        for c in clicks
    ]
    with display() as screen:
        with arcade(screen, "design") as hands:
            for place in [entrance, *places, centre(model, "Name")]:
                hands.click(*place)
            hands.do("sleep", 0.5, "type", "Mine")
            hands.click(*centre(model, "SAVE"))
            hands.until(lambda: library.saved()[0])
        assert library.saved()[0][0].level.name == "Mine"
        with arcade(screen, "design") as hands:
            hands.click(*load)
            hands.click(200, 200)
            hands.key("Return", "F5")
            hands.until(replays.newest_first, *keys)
    summary = replays.describe(replays.newest_first()[0]).summary
    assert (summary.level, summary.status) == ("Mine", "won")
