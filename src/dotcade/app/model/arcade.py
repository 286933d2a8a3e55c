"""The arcade: a stack of screens, and what they share."""

import random
from collections.abc import Callable

from dotcade.app.model import keys
from dotcade.app.model.inputs import Input, Key
from dotcade.app.model.play import Play
from dotcade.app.model.screen import Screen
from dotcade.app.model.title import Title
from dotcade.app.model.widgets import Box
from dotcade.games.setup import Setup
from dotcade.render.layout import LEAST_HEIGHT, LEAST_WIDTH
from dotcade.storage.scores import Scores
from dotcade.storage.settings import Settings, SettingsFile

_NOTICE_SECONDS = 6.0


class Arcade:
    def __init__(self, key_name: Callable[[int], str] = str) -> None:
        self.canvas = Box(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.notices: dict[str, float] = {}  # Each with the seconds that it has left.
        self.cues: list[str] = []  # Sounds for the speaker to take.
        self.key_name = key_name
        self.explained: set[str] = set()  # The cards that have been shown.
        self.scores = Scores(self.notify)
        self._settings = SettingsFile(self.notify)
        self.bindings = keys.Bindings(self.settings.keys)
        self.screens: list[Screen] = [Title(self)]

    @property
    def running(self) -> bool:
        return bool(self.screens)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change(self, **settings: object) -> None:
        self._settings.change(**settings)
        self.bindings = keys.Bindings(self.settings.keys)

    def key_for(self, action: str) -> str:
        return self.key_name(self.bindings.keys[action])

    def notify(self, words: str) -> None:
        self.notices[words] = _NOTICE_SECONDS

    def cue(self, sound: str) -> None:
        self.cues.append(sound)

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.arrive()

    def close(self, screen: Screen | None = None) -> None:
        """Close the front screen, or all of them down to and including `screen`."""
        at = self.screens.index(screen or self.screen)
        while len(self.screens) > at:
            self.screens.pop().leave()
        if self.screens:
            self.screen.arrive()

    def quit(self) -> None:
        self.close(self.screens[0])

    def play(self, setup: Setup, seed: int | None = None) -> None:
        """With no seed, each game has a new one."""
        self.open(Play(self, setup, seed))

    def fresh_seed(self) -> int:
        return random.randrange(10**6)

    def handle(self, given: Input) -> None:
        if given == Key(keys.F11):
            self.change(full_screen=not self.settings.full_screen)
        else:
            self.screen.handle(given)

    def update(self, seconds: float) -> None:
        self.notices = {words: left - seconds for words, left in self.notices.items() if left > 0}
        self.screen.update(seconds)


Opening = Callable[[Arcade], None]  # What the arcade does first, instead of showing its title.
