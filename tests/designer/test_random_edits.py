"""The view-model, driven through random edits, undo, save and load."""

import itertools
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from dotcade.catalog import level_types
from dotcade.engine.physics.overlap import overlap
from dotcade.frontends.pegs.designer.space import CANNON_ROOM
from dotcade.games.pegs.shapes import body_of
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import BoardLevel
from dotcade.levels.codes import share_code
from dotcade.levels.files import parse_code, parse_level
from dotcade.levels.writing import level_text
from dotcade.ui.input import keys
from dotcade.ui.input.events import Typed
from tests.designer.bench import Designer

# Few enough places that gestures often meet what is already there.
share = st.sampled_from([0.01, 0.2, 0.22, 0.5, 0.53, 0.8, 0.99])
places = st.lists(st.tuples(share, share), min_size=1, max_size=3)
numbers = st.sampled_from(["0", "1", "3", "17.5", "-40", "130", "360", "500", "9999", "x"])
TABS = ["Arrange", "Motion", "Board", "Peg"]
ELSEWHERE = {"Prove it", "Share", "Trace", "Random", "Details", "Rules", *TABS}


class Edits(RuleBasedStateMachine):
    def __init__(self, game, used):
        super().__init__()
        self.used = used
        shutil.rmtree(Path(os.environ["DOTCADE_HOME"]), ignore_errors=True)
        self.designer = Designer(game)
        self.first = level_text(self.designer.level)

    @initialize(data=st.data(), furnished=st.sampled_from([True, True, False]))
    def furnish(self, data, furnished):
        """Chance alone seldom gives a level ghosts, or pegs that are turned or in the way."""
        designer = self.designer
        if furnished and isinstance(designer.level, BoardLevel):
            designer.click("rectangle", "line")
            designer.drag((200, 160), (530, 424))
            designer.drag((500, 10), (500, 790))  # Over the cannon and that line, to the edge.
            designer.click("circle", "ring")
            designer.drag((780, 420), (860, 420))
            designer.click("Motion", "Orbit", "slide")
            designer.drag((100, 500), (200, 660), (380, 700))
        elif furnished:
            designer.click("Random")
            designer.type("Seed", "1")
            designer.click("Make it")
        if furnished:
            self.tour(data)

    def tour(self, data):
        """Nor does it come to every tool and every button."""
        self.use_the_panel(data, "Board", [])
        for tab in TABS:
            self.use_the_panel(data, tab, [(0.3, 0.01), (0.5, 0.5), (0.99, 0.99)])
        for group in range(len(self.designer.editor.palette)):
            self.draw(data, group, data.draw(places), "left", False)

    @rule(
        data=st.data(),
        group=st.integers(0, 4),
        stroke=places,
        button=st.sampled_from(["left"] * 4 + ["right"]),
        shift=st.booleans(),
    )
    def draw(self, data, group, stroke, button, shift):
        designer, level = self.designer, self.designer.level
        palette = designer.editor.palette
        for tool in data.draw(st.permutations(palette[group % len(palette)])):
            self.use(
                tool.name, [(x * level.width, y * level.height) for x, y in stroke], button, shift
            )

    def use(self, tool, stroke, button, shift):
        designer = self.designer
        designer.click(tool)
        self.used.add(tool)
        before = designer.level
        designer.drag(*stroke, button=button, shift=shift)
        self.check_one_step(before)

    @precondition(lambda self: getattr(self.designer.editor.tool, "handles", dict)())
    @rule(data=st.data(), dx=st.integers(-90, 90), dy=st.integers(-90, 90))
    def drag_a_handle(self, data, dx, dy):
        designer, before = self.designer, self.designer.level
        x, y = data.draw(st.sampled_from(list(designer.editor.tool.handles().values())))
        designer.drag((x, y), (x + dx, y + dy))
        self.check_one_step(before)

    def check_one_step(self, before):
        document, after = self.designer.screen.document, self.designer.level
        if after is not before:
            document.undo()
            assert document.level is before
            document.redo()
            assert document.level is after

    @rule(data=st.data(), tab=st.sampled_from(TABS), box=places)
    def use_the_panel(self, data, tab, box):
        """All that is in it, on a selection or on the row that was just laid."""
        designer, level = self.designer, self.designer.level
        if len(box) == 2:
            designer.click("Select all")
        elif len(box) == 3:
            designer.editor.deselect()
            designer.click("select")
            designer.drag(*[(x * level.width, y * level.height) for x, y in box], shift=True)
        designer.click(*[tab] * isinstance(level, BoardLevel))
        if "Still" in self.in_the_panel():
            self.press(data.draw(st.sampled_from(["Slide", "Orbit", "Spin"])), data)
        names = data.draw(st.permutations(self.in_the_panel()))
        for name in sorted(names, key=lambda name: name == "Still"):  # Which hides the rest.
            if name in self.in_the_panel():
                self.press(name, data)
                self.no_peg_overlaps_leaves_the_board_or_covers_the_cannon()

    def in_the_panel(self):
        screen, top = self.designer.screen, self.designer.control("Mirror").box.y
        panel = (c for c in screen.controls() if c.box.x > screen.area.right and c.box.y >= top)
        return [c.name for c in panel if c.name not in ELSEWHERE]

    def press(self, name, data):
        designer, before = self.designer, self.designer.level
        designer.click(name)
        self.used.add(name)
        if name.endswith(" value"):
            designer.arcade.handle(Typed(data.draw(numbers)))
            designer.tap(keys.ENTER)
        elif designer.at == "ThemeChoice":
            designer.click("City")
        elif name == "Size":
            designer.type("Width", str(before.width + data.draw(st.integers(-3, 3))))
            designer.click(data.draw(st.sampled_from(["Left", "Both sides", "Top"])))
        if designer.at == "Form":
            designer.tap(keys.ENTER if designer.screen.is_typing() else keys.SPACE)
        if designer.at == "Form":
            designer.click("Apply" if name == "Size" else "Cancel")
        if designer.at == "Form":
            designer.click("Cancel")
        self.check_one_step(before)

    @rule(letter=st.sampled_from("acvxzy"))
    def shortcut(self, letter):
        self.designer.press(letter, control=True)

    @rule(key=st.sampled_from([keys.LEFT, keys.UP, keys.DELETE]), letter=st.sampled_from("gmf"))
    def key(self, key, letter):
        self.designer.press(letter)
        self.designer.tap(key)

    @rule()
    def reset(self):
        self.designer.click("RESET")

    @rule(name=st.text(min_size=1, max_size=8))
    def rename(self, name):
        self.designer.name(name)
        self.designer.tap(keys.ENTER)

    @rule()
    def undo_everything_and_redo_it(self):
        designer, last = self.designer, self.designer.level
        designer.editor.deselect()
        steps = 0
        for steps in itertools.count():  # noqa: B007
            before = designer.level
            designer.press("z", control=True)
            if designer.level is before:
                break
        assert level_text(designer.level) == self.first
        designer.press(*"y" * steps, control=True)
        assert designer.level is last

    @rule()
    def save_and_load(self):
        designer = self.designer
        designer.click("SAVE")
        if designer.at == "Question":
            designer.click("Overwrite")
        level = designer.level
        designer.click("LOAD")
        while not any(
            c.words == level.name and c.name.startswith("item") for c in designer.screen.controls()
        ):
            designer.screen.turn(1)
        designer.click(level.name, "Open")
        designer.wait(0.02)
        assert designer.level == level
        self.first = level_text(level)

    @invariant()
    def its_file_and_its_code_read_back_as_it_is(self):
        level = self.designer.level
        assert parse_level(level_text(level), level_types()) == level
        assert parse_code(share_code(level), level_types()) == level

    @invariant()
    def no_peg_overlaps_leaves_the_board_or_covers_the_cannon(self):
        level = self.designer.level
        if isinstance(level, BoardLevel):
            # Not by `Space`, which is what the editor asks.
            bodies = [body_of(peg) for peg in level.pegs]
            for a, b in itertools.combinations(bodies, 2):
                if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom:
                    assert overlap(a, b) < 0.05
            for body in bodies:
                margins = body.left, body.top, level.width - body.right, level.height - body.bottom
                assert min(margins) > -0.05
                assert body.separation(level.width / 2, CANNON_Y)[0] >= CANNON_ROOM


@pytest.mark.parametrize("game", ["Pegs", "Classic", "Survival"])
def test_random_edits(game):
    used = set()
    run_state_machine_as_test(
        lambda: Edits(game, used), settings=settings(max_examples=6, stateful_step_count=20)
    )
    shutil.rmtree(Path(os.environ["DOTCADE_HOME"]), ignore_errors=True)
    tools = {tool.name for group in Designer(game).editor.palette for tool in group}
    assert tools | {"flip over", "turn left", "Size", "Theme"} <= used
    if game == "Pegs":
        assert {"align tops", "space down", "Repeat round", "Wave", "Count +", "X value"} <= used
