"""Mirroring, rows, the side panel and motion, on a board."""

import math
from itertools import pairwise

import pytest
from PIL import Image

from dotcade.frontends.pegs.designer.rows import ends_of
from dotcade.levels.motion import PegMotion
from dotcade.levels.writing import level_text
from dotcade.ui.input import keys
from dotcade.ui.input.events import Dropped, Key, Pointer, Typed, Wheel


def places(board):
    return [(peg.x, peg.y) for peg in board.level.pegs]


def place(board, *points):
    for point in points:
        board.drag(point)


def test_mirror_places_both_sides_and_one_astride_the_middle_once(board):
    board.click("Mirror", "triangle")
    place(board, (300, 400), (506, 600))
    assert places(board) == [(300, 400), (700, 400), (500, 600)]
    board.drag((700, 400), button="right")
    assert places(board) == [(500, 600)]


def test_with_mirror_on_a_change_reaches_the_mirror_image_which_keeps_its_kind(board):
    board.click("Mirror", "rectangle")
    place(board, (300, 400))
    board.click("Mirror")
    place(board, (700, 400))
    board.click("Make blue", "Mirror")
    board.drag((700, 400), (750, 450), (800, 500))
    board.enter(Angle=20)
    board.click("Motion", "Slide")
    assert [(p.kind, p.x, p.y, p.angle, p.motion.dx) for p in board.level.pegs] == [
        ("orange", 200, 500, 340, -80),
        ("blue", 800, 500, 20, 80),
    ]


def test_a_ring_is_laid_again_as_its_numbers_and_handles_change(board):
    board.click("ring")
    board.drag((504, 400), (550, 400), (600, 400))
    assert (len(board.level.pegs), board.shown("Count")) == (16, "16")
    board.enter(Count=4, Radius=20, Ring_radius=150)
    assert places(board) == [(500, 250), (650, 400), (500, 550), (350, 400)]
    assert {peg.radius for peg in board.level.pegs} == {20}
    board.drag((500, 400), (400, 450), (300, 500))
    assert places(board)[:2] == [(300, 350), (450, 500)]
    board.click("Done", "Count +")
    assert len(board.level.pegs) == 4


def test_a_loop_drawn_with_the_arc_tool_is_a_ring(board):
    board.click("arc")
    turns = [math.tau * n / 20 for n in range(21)]
    board.drag(*[(500 + 120 * math.sin(t), 400 - 120 * math.cos(t)) for t in turns])
    assert [math.dist(at, (500, 400)) for at in places(board)] == pytest.approx(
        [120] * 19, abs=0.01
    )


def test_a_slide_goes_on_from_the_end_of_a_brick_with_no_seam_or_kink(board):
    board.click("slide")
    board.drag((150, 250), (200, 400), (350, 480))
    first = len(board.level.pegs)
    board.drag((353, 482), (450, 500), (560, 600))
    assert 3 < first < len(board.level.pegs) - 3
    for one, other in pairwise(board.level.pegs):
        gap, kink = min(
            (math.dist(a, b), abs((out - back) % 360 - 180))
            for a, out in ends_of(one)
            for b, back in ends_of(other)
        )
        assert (one.shape, gap < 0.01, kink < 0.01) == ("arc", True, True)


def test_a_selection_is_flipped_turned_scaled_lined_up_and_spaced(board):
    place(board, (200, 300), (260, 360), (500, 540))
    board.click("Select all", "Arrange", "flip across")
    assert places(board) == [(500, 300), (440, 360), (200, 540)]
    board.click("turn right")
    assert places(board) == [(480, 520), (420, 460), (240, 220)]
    board.enter(**{"Scale,_%": 50})
    assert (places(board), board.level.pegs[0].radius) == ([(430, 460), (400, 430), (310, 310)], 6)
    board.click("space down", "align right")
    assert places(board) == [(430, 460), (430, 385), (430, 310)]
    board.click("Centre")
    assert {x for x, _ in places(board)} == {500}


def test_a_change_with_no_room_floats_until_another_makes_it_fit(board):
    place(board, (300, 400), (600, 400), (600, 400))
    board.enter(X=305)
    assert places(board) == [(300, 400), (600, 400)]
    assert [(peg.x, fits) for peg, fits in board.editor.tool.placeholder()] == [(305, False)]
    board.enter(Y=500)
    assert places(board) == [(300, 400), (305, 500)]
    board.enter(Y=401)
    board.escape()
    board.wait(0.02)
    assert places(board) == [(300, 400), (305, 500)]
    assert "There was no room for that change, so it is undone." in board.arcade.ui.notices


def test_lining_up_does_not_pile_pegs_on_one_another(board):
    place(board, (200, 400), (300, 400))
    board.click("Select all", "Arrange", "align left")
    assert places(board) == [(200, 400), (300, 400)]


def test_the_brush_keeps_the_last_size_of_each_shape(board):
    board.click("rectangle")
    place(board, (300, 400), (300, 400))
    board.drag(board.editor.tool.handles()["size"], (350, 420))
    board.click("circle")
    board.enter(Radius=30)
    board.click("rectangle")
    place(board, (600, 400))
    board.click("circle")
    place(board, (600, 600))
    assert [peg.size for peg in board.level.pegs] == [(100, 40), (100, 40), (60, 60)]


def test_a_number_is_stepped_held_dragged_and_wheeled_and_each_is_one_step(board):
    place(board, (300, 400), (300, 400))
    board.click("X +", "X +", "Y −")
    assert places(board) == [(302, 399)]
    x, y = board.control("X +").box.centre
    board.arcade.handle(Pointer("down", x, y))
    board.wait(1)
    board.arcade.handle(Pointer("up", x, y))
    assert 308 < places(board)[0][0] < 320
    held, (x, y) = places(board)[0][0], board.control("Y value").box.centre
    for phase, dx in (("down", 0), ("move", -15), ("move", -30), ("up", -30)):
        board.arcade.handle(Pointer(phase, x + dx, y))
    board.arcade.handle(Wheel(3))
    assert (places(board), board.screen.is_typing()) == ([(held, 392)], False)
    board.click("Undo", "Undo", "Undo")
    assert places(board) == [(302, 399)]


def test_a_typed_number_is_entered_by_tab_or_a_click_and_a_bad_one_is_explained(board):
    place(board, (300, 400), (300, 400))
    board.type("X value", "320.5")
    board.arcade.handle(Key(keys.TAB))
    board.arcade.handle(Typed("410"))
    board.click("Kaboom")
    board.enter(Radius="1,5")
    board.enter(Radius=0)
    (peg,) = board.level.pegs
    assert (peg.x, peg.y, peg.size, peg.powers) == (320.5, 410, (24, 24), ("kaboom",))
    assert [words[:26] for words in board.arcade.ui.notices] == [
        "Radius: give a number such",
        "Radius: give a number from",
    ]


def test_a_wheel_turns_as_you_edit_and_its_centre_moves_only_with_all_of_it(board):
    board.click("ring")
    board.enter(Count=4)
    board.drag((500, 400), (600, 400))
    board.click("Motion", "Orbit", "Reverse", "select")
    board.enter(Seconds=8)
    wheel = PegMotion(type="orbit", x=500, y=400, seconds=8, reverse=True)
    assert {peg.motion for peg in board.level.pegs} == {wheel}
    board.escape()
    board.click("Animate", "Animate")
    board.wait(1)
    board.drag((429, 329), (429, 300), (429, 279))  # The top peg, an eighth of a turn back.
    assert (places(board)[0], {peg.motion for peg in board.level.pegs}) == ((500, 250), {wheel})
    board.click("Its group")
    board.tap(keys.RIGHT)
    assert {(peg.motion.x, peg.motion.y) for peg in board.level.pegs} == {(501, 400)}


def test_an_arm_is_repeated_round_its_orbit_and_a_row_makes_a_wave(board):
    place(board, (500, 300), (500, 300))
    board.click("Motion", "Orbit")
    board.drag(board.editor.tool.handles()["centre"], (500, 350), (500, 400))
    board.click("Arrange", "Repeat round")
    board.type("Count", "4")
    board.click("Repeat")
    assert places(board) == [(500, 300), (600, 400), (500, 500), (400, 400)]
    board.click("Motion", "Slide", "Wave")
    board.type("Waves", "0.5")
    board.click("Apply")
    assert [peg.motion.phase for peg in board.level.pegs] == [0.75, 0.5, 0.75, 0]


def test_a_board_grows_about_its_centre(board):
    place(board, (300, 400))
    board.click("Size")
    board.type("Width", "1200")
    board.type("Height", "900")
    board.click("Both sides", "Top", "Apply")
    assert (places(board), board.level.width) == ([(400, 500)], 1200)


def test_a_picture_is_browsed_for_or_dropped_and_is_no_part_of_the_level(board, home):
    (home / "exports").mkdir(parents=True)
    Image.new("RGB", (3200, 800), "red").save(home / "exports" / "cat.JPG")
    (home / "torn.png").write_bytes(b"\x89PNG\r\n\x1a\n torn")
    before = level_text(board.level)
    board.click("Trace", "cat.JPG")
    board.arcade.handle(Dropped(str(home / "torn.png")))
    assert (board.editor.trace.size, level_text(board.level)) == ((1600, 400), before)
    assert "Could not read torn.png: it is damaged, or is no picture." in board.arcade.ui.notices
    board.click("Trace")
    assert board.editor.trace is None


def test_a_finger_alone_selects_several_sets_a_number_copies_and_deletes(board):
    for x in (200, 300, 400):
        board.drag((x, 400), touch=True)
    assert (board.editor.pointer, "3 pegs" in board.words()) == (None, True)
    board.touch("Several")
    for x in (200, 400 + 20):  # A finger is caught a little way off.
        board.drag((x, 400), touch=True)
    board.touch("Y value")
    assert board.screen.typing_box().bottom < board.arcade.ui.canvas.height / 3
    board.arcade.handle(Typed("600"))
    board.touch("Apply", "Copy", "Delete")
    assert "1 peg" in board.words()
    board.touch("Paste")
    assert places(board) == [(300, 400), (200, 600), (400, 600)]


def test_saving_gives_up_what_floats_and_says_so(board):
    place(board, (300, 400), (300, 400))
    board.enter(X=-50)
    board.click("SAVE")
    board.wait(0.02)
    assert (board.shown("X"), board.editor.tool.placeholder()) == ("300", [])
    assert "There was no room for that change, so it is undone." in board.arcade.ui.notices


def test_a_row_that_was_just_laid_becomes_a_pendulum_or_slides_up_and_down(board):
    board.click("line")
    board.drag((300, 400), (300, 500))
    board.click("Motion", "Orbit")
    board.drag(board.editor.tool.handles()["centre"], (300, 350), (300, 300))
    assert {(peg.motion.x, peg.motion.y) for peg in board.level.pegs} == {(300, 300)}
    board.click("Slide")
    board.enter(Across=0)
    assert {(peg.motion.dx, peg.motion.dy) for peg in board.level.pegs} == {(0, 80)}
