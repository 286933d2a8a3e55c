"""Drives the designer as a person would."""

import time

from dotcade.app.arcade import Arcade
from dotcade.ui.input import keys
from dotcade.ui.input.events import Key, Pointer, Typed
from tests.driver import Driver


class Designer(Driver):
    def __init__(self, game=None, background=False):
        super().__init__(Arcade(background=background))
        self.click("Design", *[game] * bool(game))
        self.wait(0.02)

    @property
    def level(self):
        return self.screen.document.level

    @property
    def editor(self):
        return self.screen.editor

    def point(self, phase, place, **more):
        self.arcade.handle(Pointer(phase, *self.editor.viewport.on_screen(*place), **more))

    def drag(self, *places, **more):
        self.point("down", places[0], **more)
        for place in places[1:]:
            self.point("move", place)
        self.point("up", places[-1], **more)
        self.wait(0.02)

    def press(self, *letters, control=False):
        for letter in letters:
            self.arcade.handle(Key(200, letter=letter, control=control))

    def type(self, box, words):
        self.click(box)
        self.arcade.handle(Typed(words))

    def name(self, words):
        self.type("Name", words)

    def wait_for(self, condition):
        for _ in range(6000):
            self.wait(0.02)
            if condition():
                return
            time.sleep(0.02)
        raise AssertionError("it never happened")

    def enter(self, **numbers):
        """Into the side panel, by each one's label with _ for a space."""
        for label, value in numbers.items():
            self.type(f"{label.replace('_', ' ')} value", str(value))
            self.tap(keys.ENTER)

    def shown(self, label):
        return self.control(f"{label} value").words

    def touch(self, *names):
        for name in names:
            for phase in ("down", "up"):
                self.arcade.handle(Pointer(phase, *self.control(name).box.centre, touch=True))


def middle(x, y):
    """Of a tile."""
    return x + 0.5, y + 0.5
