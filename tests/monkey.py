"""Random input through the whole arcade, as pygame would deliver it."""

import random
from collections import Counter
from unittest import mock

import pygame

from dotcade import Move, set_up
from dotcade.app.window import Window
from dotcade.levels.codes import share_code
from dotcade.storage import folders, library
from dotcade.storage.home import StorageError, home
from dotcade.ui.input.events import FocusLost, Pad
from dotcade.ui.screens.designer.editor_screen import EditorScreen
from tests.driver import Driver
from tests.mazes import maze

_NAMES = """W A S D UP LEFT DOWN RIGHT RETURN RETURN SPACE SPACE ESCAPE TAB BACKSPACE DELETE
    X Z P R F C V Y L G M E O B T N 1 2 3 4 5 6 0 MINUS EQUALS LEFTBRACKET RIGHTBRACKET PAGEUP
    PAGEDOWN F5 F12 LSHIFT HOME END"""
_BUTTONS = [
    "up",
    "left",
    "down",
    "right",
    "a",
    "b",
    "x",
    "y",
    "start",
    "back",
    "shoulder left",
    "shoulder right",
]
_TEXTS = [
    "7",
    "12",
    "30",
    "0",
    "-1",
    "1e99",
    "nan",
    ".5",
    "x",
    "Жук",
    " ",
    "<b>",
    "\u200b",
    "😀",
    "W" * 300,
]
_CODE = share_code(maze("#.P#"))
_SIZES = [(320, 240), (400, 300), (333, 517), (640, 241), (801, 599)]


def _only_in_the_data_folder(folder, suffixes, contents=folders.contents):
    """Or it would browse the whole disk, and export onto it."""
    if not folder.is_relative_to(home()):
        raise StorageError("That is out of bounds")
    return contents(folder, suffixes)


class Monkey:
    """In the `background`, saving and bots take their own time, so a seed's run may vary."""

    def __init__(self, seed, background=False):
        self.background = background
        self.rng = random.Random(seed)
        self.window = None
        self.screens = Counter()

    @mock.patch.object(folders, "contents", _only_in_the_data_folder)
    def run(self, events):
        random.seed(self.rng.random())
        try:
            while self.screens.total() < events:
                if self.window is None or not self.window.arcade.running:
                    self._start_again()
                for _ in range(self.rng.randint(1, 5)):
                    self._act()
                if self.window.arcade.running:
                    self.window.frame(self.rng.choice([0, 0.016, 0.1, 0.8]))
        finally:
            self.window.close()
        return self.screens

    def _start_again(self):
        if self.window is not None:
            self.window.close()
        self.window = Window(size=_SIZES[0], background=self.background)

    def _act(self):
        arcade = self.window.arcade
        if not arcade.running:
            return
        if self.rng.random() < 0.004:  # Or it would stay in one place for too long.
            while len(arcade.stack.screens) > 1:
                arcade.stack.close()
            if self.rng.random() < 0.4:  # Or it would seldom get there.
                arcade.design(self.rng.choice(library.built_in()))
            elif self.rng.random() < 0.2:
                arcade.open_lab()
            elif self.rng.random() < 0.7:
                self._finish_or_leave_a_game()
        self.screens[type(arcade.screen).__name__] += 1
        acts = [self._key, self._click_a_control, self._mouse, self._pad, self._text, self._window]
        self.rng.choices(
            acts, [8, 4, 12 if isinstance(arcade.screen, EditorScreen) else 3, 2, 1, 0.3]
        )[0]()

    def _finish_or_leave_a_game(self):
        driver = Driver(self.window.arcade)
        mode = self.rng.choice(["original", "arcade"])
        short = self.screens["Results"] <= self.screens["ContinueList"] // 10
        driver.play(set_up("classic", maze("#.P#") if short else None, mode=mode))
        driver.let_play(lambda game, seat: Move.LEFT, seconds=5 if short else 4)
        if not short:
            driver.arcade.stack.close()
            driver.click("Continue")

    def _key(self):
        name = self.rng.choice(_NAMES.split())
        key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
        fields = {"key": key, "scancode": getattr(pygame, f"KSCAN_{name}"), "unicode": ""}
        mod = self.rng.choice([0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT])
        for kind in (pygame.KEYDOWN, pygame.KEYUP)[: 1 + (self.rng.random() < 0.9)]:
            _post(kind, mod=mod, **fields)

    def _click_a_control(self):
        arcade = self.window.arcade
        if controls := arcade.screen.controls():
            place = [round(side * arcade.ui.unit) for side in self.rng.choice(controls).box.centre]
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                _post(kind, pos=place, button=1)

    def _mouse(self):
        kinds = [
            pygame.MOUSEMOTION,
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.MOUSEWHEEL,
        ]
        place = [self.rng.randint(-20, side + 20) for side in self.window.window.size]
        fields = {
            "pos": place,
            "button": self.rng.choice([1, 1, 1, 2, 3]),
            "y": self.rng.randint(-3, 3),
        }
        _post(self.rng.choices(kinds, [4, 3, 3, 1])[0], **fields)

    def _pad(self):
        pad = Pad(self.rng.randrange(3), self.rng.choice(_BUTTONS), self.rng.random() < 0.6)
        self.window.arcade.handle(pad if self.rng.random() < 0.97 else FocusLost())

    def _text(self):
        _post(pygame.TEXTINPUT, text=self.rng.choice(_TEXTS))

    def _window(self):
        files = [*sorted(home().glob("*/*.*")), home() / "gone.json"]
        self.rng.choice(
            [
                lambda: setattr(self.window.window, "size", self.rng.choice(_SIZES)),
                lambda: _post(pygame.WINDOWFOCUSLOST),
                lambda: _post(pygame.DROPFILE, file=str(self.rng.choice(files))),
                lambda: _post(pygame.QUIT),
                lambda: self.window.arcade.ui.clipboard.copy_text(
                    _CODE[: self.rng.choice([40, None])]
                ),
            ]
        )()


def _post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))
