"""Drives the arcade's view-models as a person would."""

import re

from dotcade.app.arcade import Arcade
from dotcade.ui.input import keys
from dotcade.ui.input.events import Key, Pad, Pointer


class Driver:
    def __init__(self, arcade=None):
        self.arcade = arcade or Arcade()

    @property
    def screen(self):
        return self.arcade.screen

    @property
    def at(self):
        return type(self.screen).__name__

    def words(self):
        return [widget.words for widget in self.screen.widgets() if hasattr(widget, "words")]

    def control(self, words):
        return next(each for each in self.screen.controls() if words in (each.words, each.name))

    def focused(self):
        return self.screen.focused(self.screen.controls())

    def tap(self, *scancodes):
        for scancode in scancodes:
            self.arcade.handle(Key(scancode))
            self.arcade.handle(Key(scancode, down=False))

    def pad(self, *buttons, number=0):
        for button in buttons:
            self.arcade.handle(Pad(number, button))
            self.arcade.handle(Pad(number, button, down=False))

    def click(self, *names):
        for words in names:
            self.click_at(*self.control(words).box.centre)

    def click_at(self, x, y):
        for phase in ("move", "down", "up"):
            if self.arcade.running:
                self.arcade.handle(Pointer(phase, x, y))

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self.arcade.update(1 / 60)

    def play(self, setup, seed=0):
        """Start a game, and wait for a moment at its prompt."""
        self.arcade.play(setup, seed)
        self.wait(1.5)
        return self.screen.game

    def play_for(self, setup, seconds, seed=0):
        """Start a game, make one move, and let it run."""
        game = self.play(setup, seed)
        self.tap(keys.A, keys.SPACE)
        self.wait(seconds)
        return game

    def let_play(self, *bots, seconds=600):
        """Have bots press the keys, so that the game counts as a person's."""
        play, game = self.screen, self.screen.game
        play.controller.commands = lambda: [
            bot(game, seat) if game.has_choice(seat) else None for seat, bot in enumerate(bots)
        ]
        for _ in range(seconds * 10):
            if self.screen is play:
                self.arcade.update(0.1)

    def leave_game(self):
        self.click("II", "Leave the game")

    def listed(self):
        """The levels of the rows of a list of games."""
        return [c.words for c in self.screen.controls() if re.fullmatch(r"item \d", c.name)]

    def escape(self):
        self.tap(keys.ESCAPE)
