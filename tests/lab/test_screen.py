import io
from pathlib import Path

import pytest
from PIL import Image

import dotcade
from dotcade.app.window import Window
from dotcade.lab.puzzle import puzzle_of
from dotcade.ui.input import keys
from dotcade.ui.input.events import Dropped, Key, Pointer
from dotcade.ui.screens.lab.layout import boards_in, field_in, parts_of
from tests.app.test_bots import draw_until
from tests.driver import Driver


@pytest.fixture
def lab():
    driver = Driver()
    driver.click("Lab")
    return driver


def subject(driver):
    driver.wait(1 / 60)
    return driver.screen.lab_frame().subject


def drag(driver, *places, button="left"):
    """On the last board, or on the points."""
    shown, (_, top, *size) = subject(driver), driver.screen.picture_box()
    stage = parts_of(size, 1, True).stage
    place = field_in(stage, 1)
    if hasattr(shown, "puzzle"):
        maze = shown.puzzle.maze
        place = boards_in(stage, 1, len(shown.boards), maze.width, maze.height)[-1].place
    pixels = [place.pixel(*at) for at in places]
    for phase, (x, y) in [
        ("down", pixels[0]),
        *(("move", at) for at in pixels),
        ("up", pixels[-1]),
    ]:
        driver.arcade.handle(Pointer(phase, x, y + top, button))
    return subject(driver)


def test_it_plays_steps_both_ways_and_stops_at_the_end(lab):
    lab.wait(1.1)
    steps = []
    for key in (keys.RIGHT, keys.LEFT, keys.LEFT, keys.HOME, keys.LEFT, keys.END, keys.RIGHT):
        lab.tap(key)
        steps.append(lab.screen.lab_frame().step)
    assert steps == [6, 5, 4, 0, 0, 85, 85]
    lab.tap(keys.SPACE, keys.UP, keys.UP)
    lab.wait(1.01)
    assert lab.screen.lab_frame().step == 20
    lab.wait(5)
    assert (lab.screen.lab_frame().step, "Play" in lab.words()) == (85, True)


def test_dragging_and_painting_search_again_and_each_is_one_undo(lab):
    lab.tap(keys.END)
    first = subject(lab).puzzle
    assert drag(lab, (18, 3), (19, 7), (20, 7)).puzzle.goal == (19, 7)  # Not into the wall.
    assert drag(lab, (2, 3), (1, 7)).boards[-1][1].length == 18
    walled = drag(lab, (10, 1), (10, 7))
    assert [search.status for _, search in walled.boards] == ["no path"] * 4
    assert lab.screen.lab_frame().step == walled.last_step
    assert drag(lab, (10, 7)).boards[0][1].length == 18
    assert drag(lab, (2, 7), (1, 7)).puzzle.is_wall((1, 7)) is False  # Not over the start.
    lab.escape()
    lab.click("Lab", *["Undo"] * 5)
    assert subject(lab).puzzle == first
    lab.click("Redo")
    assert subject(lab).puzzle.goal == (19, 7)


def test_searches_are_shown_and_hidden_and_another_maze_is_chosen(lab):
    lab.click("bfs", "dfs", "greedy", "astar")
    lab.tap(keys.ONE)
    lab.click("Maze", "Lanterns")
    shown = subject(lab)
    assert ([name for name, _ in shown.boards], shown.puzzle.name) == (["BFS", "A*"], "Lanterns")
    assert (shown.boards[0][1].length > 20, shown.focus) == (True, 0)
    lab.arcade.ui.folder = Path("examples/course").resolve()
    lab.click("Maze", "File", "ring.lay")
    assert (lab.at, subject(lab).boards[0][1].length) == ("LabScreen", 13)


def test_points_are_dragged_added_and_removed(lab):
    lab.click("QuickHull")
    first = subject(lab).points
    moved = drag(lab, first[6], (50, 30), (120, 30))
    assert (moved.points[6], 6 in moved.slides[-1].chosen) == ((100, 30), True)
    assert drag(lab, (1, 1)).points[-1] == (1, 1)
    assert drag(lab, first[0], button="right").points == (*moved.points[1:], (1, 1))
    lab.click("Closest pair")
    assert subject(lab).points[-1] == (1, 1)


def test_the_window_exports_the_step_the_run_and_the_maze(lab, home):
    drag(lab, (1, 1))
    lab.click("Light", "dfs", "bfs", "astar")
    for what in ("This step", "The run", "The maze"):
        lab.click("Export", what)
        while lab.at != "ExportBrowser":
            lab.wait(1 / 60)
        lab.tap(keys.ENTER)
    exports = {path.suffix: path for path in (home / "exports").iterdir()}
    with Image.open(exports[".png"]) as picture, Image.open(exports[".gif"]) as film:
        assert (picture.getpixel((0, 0)), film.n_frames) == ((255, 255, 255), 40)
    assert puzzle_of(dotcade.load_level(exports[".json"])) == subject(lab).puzzle


def test_a_students_file_runs_only_when_asked_never_holds_the_window_and_reloads(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("open(__file__ + '.ran', 'w')\ndef search(problem):\n    while True: pass\n")
    window = Window(size=(480, 360))
    try:
        window.frame(0)
        driver = Driver(window.arcade)
        window.arcade.think_seconds = 999
        driver.click("Lab")
        window.arcade.handle(Dropped(str(path)))
        assert driver.at == "Form"
        driver.click("Run")
        draw_until(window, path.with_suffix(".py.ran").exists)
        assert subject(driver).boards[-1][1] is None
        for answer, status in (("None", "no path"), ("[][0]", "error")):
            path.write_text(f"def search(problem):\n    return {answer}\n")
            driver.tap(keys.F5)
            draw_until(window, lambda: subject(driver).boards[-1][1])
            assert subject(driver).boards[-1][1].status == status
    finally:
        window.close()


def test_f12_keeps_a_picture_of_any_screen_unless_it_has_been_given_to_an_action(home):
    window = Window(size=(480, 360), background=False)
    window.frame(0)
    for button in ("Lab", "Export"):
        Driver(window.arcade).click(button)
        window.arcade.handle(Key(keys.F12))
        window.frame(1)
    window.arcade.ui.change(keys={"restart": keys.F12})
    window.arcade.handle(Key(keys.F12))
    window.frame(1)
    window.close()
    files = [path.read_bytes() for path in (home / "exports").glob("*.png")]
    assert len(set(files)) == len(files) == 2
    assert Image.open(io.BytesIO(files[0])).size == (480, 360)
