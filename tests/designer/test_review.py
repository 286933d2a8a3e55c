"""Proofs, and what leaves them standing."""

import dotcade
from dotcade.matches.par import Par, find_par
from dotcade.ui.input import keys
from tests.designer.bench import middle


def prove(designer):
    designer.click("Prove it")
    for _ in range(20_000):
        if designer.screen.review.job.running:
            designer.screen.review.update()


def small_maze(maze):
    maze.click("player 1")
    maze.drag(middle(2, 2))
    maze.click("food")
    maze.drag(middle(3, 2), middle(9, 2))


def test_a_proof_covers_both_modes_and_sets_the_par(maze):
    small_maze(maze)
    prove(maze)
    assert {"Original: won", "Arcade: won"} <= set(maze.words())
    setup = dotcade.set_up("classic", maze.level, mode="arcade")
    par = list(find_par(setup))[-1]
    assert maze.screen.review.job.results(Par) == [par]
    assert list(maze.arcade.scores.pars().values()) == [par.points]


def test_a_proof_survives_a_name_a_theme_and_an_edit_that_is_undone(maze):
    small_maze(maze)
    prove(maze)
    maze.name("Alley")
    maze.tap(keys.ENTER)
    maze.click("Theme", "Ocean", "Details")
    maze.type("Author", "Ada")
    maze.click("Apply")
    maze.drag(middle(5, 5))
    assert "Original: won" not in maze.words()
    maze.click("Undo")
    maze.wait(0.02)
    maze.click("Watch arcade")
    level = maze.screen.playback.setup.level
    assert (level.name, level.theme, level.author) == ("Alley", "ocean", "Ada")


def test_a_cancelled_proof_keeps_its_verdict_and_can_be_run_again(board):
    board.drag((500, 400))
    board.click("Prove it")
    board.wait(0.5)
    board.click("Cancel")
    assert {"Original: won", "Prove it"} <= set(board.words())


def test_a_proof_is_there_when_the_level_is_opened_again(maze):
    small_maze(maze)
    prove(maze)
    maze.click("SAVE", "LOAD", "Lanterns", "Open")
    assert "Original: won" not in maze.words()
    maze.click("LOAD", "My maze", "Open")
    assert "Original: won" in maze.words()


def test_a_proof_may_be_asked_for_in_the_middle_of_a_drag(board):
    board.drag((500, 400))
    board.drag((500, 400))
    board.point("down", board.editor.tool.handles()["size"])
    board.press("p", control=True)
    board.point("up", (560, 400))
    assert (board.screen.review.job.running, board.level.pegs[0].size) == (True, (24, 24))
