import math
import multiprocessing

import pytest

from dotcade.levels.maze import GhostStart, Start
from dotcade.matches.proof import Proof, Rating
from dotcade.ui.input import keys
from dotcade.ui.input.events import Typed
from tests.designer.bench import Designer, middle


def places(level):
    return [(peg.x, peg.y) for peg in level.pegs]


@pytest.mark.parametrize("place", [(315, 400), (5, 400), (500, 90), (500, 795)])
def test_the_placeholder_turns_red_where_a_peg_cannot_go(board, place):
    board.drag((300, 400))
    board.point("move", (400, 400))
    assert [fits for _, fits in board.editor.tool.placeholder()] == [True]
    board.point("move", (place[0] + 4, place[1]))
    assert [fits for _, fits in board.editor.tool.placeholder()] == [False]
    board.drag((place[0] + 4, place[1]))
    assert places(board.level) == [(300, 400)]
    assert "no room" in next(iter(board.arcade.ui.notices))


def test_a_drag_moves_a_peg_in_one_step_unless_it_would_overlap(board):
    board.drag((300, 400))
    board.drag((600, 400))
    board.drag((300, 400), (400, 500), (590, 400))
    assert places(board.level) == [(300, 400), (600, 400)]
    board.drag((300, 400), (400, 500), (450, 450))
    assert places(board.level)[0] == (450, 450)
    board.click("Undo")
    assert places(board.level) == [(300, 400), (600, 400)]


def test_a_right_click_a_long_press_and_the_delete_tool_delete(board):
    for x in (200, 300, 400, 500):
        board.drag((x, 400))
    board.drag((200, 400), button="right")
    board.point("down", (300, 400))
    board.wait(0.7)
    board.point("up", (300, 400))
    board.click("delete")
    board.drag((400, 400))
    assert places(board.level) == [(500, 400)]


def test_handles_resize_and_rotate(board):
    board.click("block", "rectangle", "Snap")
    board.drag((303, 398))
    board.drag((300, 400))
    board.drag(board.editor.tool.handles()["size"], (350, 420))
    board.drag(board.editor.tool.handles()["turn"], (400, 303))
    (peg,) = board.level.pegs
    assert (peg.kind, peg.x, peg.y, peg.width, peg.height, peg.angle) == (
        "block",
        300,
        400,
        100,
        40,
        45,
    )


def test_pegs_are_laid_along_a_line_or_an_arc(board):
    board.click("line")
    board.drag((100, 700), (500, 650), (900, 700))
    count = len(board.level.pegs)
    assert (count > 15, {y for _, y in places(board.level)}) == (True, {700})
    board.click("arc")
    board.drag((300, 400), (500, 600), (700, 400))
    arc = places(board.level)[count:]
    assert [math.dist(place, (500, 400)) for place in arc] == pytest.approx([200] * 17, abs=0.1)
    assert max(y for _, y in arc) == pytest.approx(600)


def test_box_selection_nudges_copy_and_paste(board):
    for x in (200, 300, 700):
        board.drag((x, 400))
    board.click("select")
    board.drag((150, 350), (350, 450))
    board.tap(keys.RIGHT, keys.DOWN)
    board.press("c", control=True)
    board.point("move", (500, 600))
    board.press("v", control=True)
    assert places(board.level) == [(201, 401), (301, 401), (700, 400), (450, 600), (550, 600)]
    board.tap(keys.DELETE)
    assert len(board.level.pegs) == 3


def test_zooming_keeps_what_is_under_the_pointer(board):
    viewport = board.editor.viewport
    at, scale = viewport.on_screen(300, 500), viewport.scale
    viewport.zoom(3, at)
    assert (viewport.scale, *viewport.on_level(*at)) == pytest.approx((3 * scale, 300, 500), abs=1)


def test_the_rules_form_explains_a_bad_value_and_keeps_only_changes(board):
    board.click("Rules")
    board.type("Bounciness", "1,5")
    board.click("Apply")
    assert any("give a number" in words for words in board.words())
    board.tap(keys.BACKSPACE, keys.BACKSPACE)
    board.arcade.handle(Typed(".5"))
    board.click("Apply")
    assert any("from 0 to 1" in words for words in board.words())
    board.tap(keys.BACKSPACE, keys.BACKSPACE)
    board.click("A bucket that gives balls back", "Apply")
    assert board.level.rules == {"bounce": 1}


def test_painting_is_continuous_mirrored_and_one_step(maze):
    blank = maze.level
    maze.click("Mirror")
    maze.drag(middle(2, 3), middle(6, 3))
    assert maze.level.rows[3] == "# #####       ##### #"
    maze.click("Undo")
    assert maze.level is blank


def test_starts_are_placed_moved_changed_and_never_walled_in(maze):
    maze.click("player 1")
    maze.drag(middle(2, 2))
    maze.click("inky")
    maze.drag(middle(5, 5))
    maze.drag(middle(0, 0))
    maze.click("clyde")
    maze.drag(middle(5, 5), middle(7, 5))
    maze.click("wall")
    maze.drag(middle(1, 2), middle(3, 2))
    assert (maze.level.players, maze.level.ghosts) == ((Start(2, 2),), (GhostStart(7, 5, "clyde"),))
    assert maze.level.rows[2][:5] == "## # "


def test_problems_show_as_you_edit_and_start_leaves_the_level_as_it_was(maze):
    maze.click("START")
    assert (maze.at, "The maze has no player." in maze.words()) == ("EditorScreen", True)
    maze.click("player 1")
    maze.drag(middle(2, 2))
    maze.click("Fill", "START")
    level = maze.arcade.stack.screens[-2].document.level
    maze.tap(keys.D)
    maze.wait(2)
    assert maze.screen.game.scores[0] > 0
    maze.click("II", "Leave the game")
    assert (maze.level, "No problems" in maze.words()) == (level, True)


def test_resizing_moves_the_outer_wall_and_reset_can_be_undone(maze):
    maze.click("Size")
    maze.type("Width", "5")
    maze.type("Height", "3")
    maze.click("Apply")
    assert maze.level.rows == ("#####", "#   #", "#####")
    maze.click("Random", "Make it")
    made = maze.level
    maze.click("RESET")
    assert not maze.level.ghosts
    maze.click("Undo")
    assert (maze.level, len(made.ghosts)) == (made, 4)


def test_nudging_a_selection_over_something_and_on_brings_it_back(maze):
    maze.drag(middle(2, 2))
    maze.click("fruit")
    maze.drag(middle(3, 2))
    maze.click("select")
    maze.drag(middle(2, 2))
    maze.tap(keys.RIGHT, keys.RIGHT)
    assert maze.level.rows[2][:6] == "#  F# "


def test_with_no_background_a_proof_is_worked_out_between_frames(board):
    board.drag((500, 400))
    others = set(multiprocessing.active_children())
    board.click("Prove it")
    board.wait(0.5)
    assert board.screen.review.job.results(Proof)[0].won
    assert set(multiprocessing.active_children()) <= others


def test_a_proof_runs_in_another_process_and_can_be_watched():
    board = Designer("Pegs", background=True)
    board.drag((500, 400))
    others = set(multiprocessing.active_children())
    board.click("Prove it")
    (process,) = set(multiprocessing.active_children()) - others
    board.click("Cancel")
    assert not process.is_alive()
    board.click("Prove it")
    job = board.screen.review.job
    board.wait_for(lambda: not job.running)
    verdicts = [(proof.mode, proof.won, proof.cost) for proof in job.results(Proof)]
    assert verdicts == [("original", True, "1 ball"), ("arcade", True, "1 ball")]
    assert [rating.difficulty for rating in job.results(Rating)] == ["gentle", "gentle"]
    board.click("Watch original")
    board.wait(8)
    assert board.screen.playback.game.status == "won"


def test_pausing_before_a_drag_still_moves_the_peg(board):
    board.drag((300, 400))
    board.point("down", (300, 400))
    board.wait(2)
    board.point("move", (500, 500))
    board.point("up", (500, 500))
    assert places(board.level) == [(500, 500)]


def test_starts_travel_through_the_clipboard_and_the_paste_button_waits_for_a_click(maze):
    maze.click("Random", "Make it")
    made = maze.level
    maze.press("a", "x", control=True)
    maze.click("Paste")
    assert not maze.level.players
    maze.drag(middle(0, 0))
    assert (maze.level.rows, maze.level.players, len(maze.level.ghosts)) == (
        made.rows,
        made.players,
        4,
    )


def test_deleting_a_ghost_leaves_the_others_as_they_were(maze):
    maze.click("Random", "Make it")
    first = maze.level.ghosts[0]
    maze.drag(middle(first.x, first.y), button="right")
    assert [ghost.strategy for ghost in maze.level.ghosts] == ["pinky", "inky", "clyde"]


def test_the_form_of_a_boards_rules_fits_the_smallest_window(board):
    board.click("Rules")
    assert board.control("Apply").box.bottom < board.arcade.ui.canvas.height
