"""The arcade: a stack of screens, and what they share."""

import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from dotcade.app.model import keys
from dotcade.app.model.inputs import Away, Dropped, Input, Key
from dotcade.app.model.notices import DRAFT_WAITING, Notices
from dotcade.app.model.play import Play
from dotcade.app.model.screen import Screen
from dotcade.app.model.title import Title
from dotcade.app.model.viewer import Viewer
from dotcade.app.model.widgets import Box
from dotcade.games.setup import Setup
from dotcade.levels.problems import LevelError
from dotcade.matches.bots import BotError
from dotcade.matches.match import Match, Seating
from dotcade.render.layout import MIN_HEIGHT, MIN_WIDTH
from dotcade.render.xray.switches import Switches
from dotcade.replay.files import read_replay
from dotcade.replay.format import SUFFIX
from dotcade.replay.replay import Replay, ReplayError, now
from dotcade.storage import drafts
from dotcade.storage.home import StorageError
from dotcade.storage.library import Entry
from dotcade.storage.saver import Saver
from dotcade.storage.scores import Scores
from dotcade.storage.settings import Settings, SettingsFile

_MAX_WARNINGS = 3


class Arcade:
    """In the `background`, saving has a thread and bots have a process. Otherwise neither does."""

    def __init__(self, key_name: Callable[[int], str] = str, background: bool = False) -> None:
        self._background = background
        self.canvas = Box(0, 0, MIN_WIDTH, MIN_HEIGHT)
        self.unit = 1.0  # Pixels.
        self.notices = Notices()
        self.cues: list[str] = []  # Sounds for the speaker to take.
        self.key_name = key_name
        self.explained: set[str] = set()  # The cards that have been shown.
        self.saver = Saver(self.notify, threaded=background)
        self.scores = Scores(self.notify)
        self._settings = SettingsFile(self.notify)
        self.bindings = keys.Bindings(self.settings.keys)
        self.screens: list[Screen] = []
        self.open(Title(self))
        if drafts.left_behind():
            self.notify(DRAFT_WAITING, good=True)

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

    def notify(self, words: str, good: bool = False) -> None:
        self.notices.add(words, good)

    def warn(self, warnings: Sequence[str]) -> None:
        """About a level that is being played."""
        shown = list(warnings[:_MAX_WARNINGS])
        if len(warnings) > _MAX_WARNINGS:
            shown[-1] = f"there are {len(warnings) - _MAX_WARNINGS + 1} more warnings"
        for words in shown:
            self.notify(f"{words[0].upper()}{words[1:]}.")

    def cue(self, sound: str) -> None:
        self.cues.append(sound)

    def open(self, screen: Screen) -> None:
        self.notices.drop_seen()
        if self.screens:
            self.screen.cover()
        self.screens.append(screen)
        screen.arrive()

    def close(self, screen: Screen | None = None) -> None:
        """Close the front screen, or all of them down to and including `screen`."""
        self.notices.drop_seen()
        at = self.screens.index(screen or self.screen)
        while len(self.screens) > at:
            self.screens.pop().leave()
        if self.screens:
            self.screen.arrive()

    def quit(self) -> None:
        self.close(self.screens[0])

    def rescue(self) -> list[Path]:
        """After an unexpected error, close every screen. Returns the files that hold their work."""
        kept = []
        while self.screens:
            screen = self.screens.pop()
            with suppress(Exception):  # Whatever has gone wrong must not stop the others saving.
                screen.leave()
            kept.append(screen.kept_in())
        with suppress(Exception):
            self.saver.wait(None)
        return [path for path in kept if path is not None and path.exists()]

    def ask_to_quit(self) -> None:
        if all(screen.may_quit() for screen in reversed(self.screens.copy())):
            self.quit()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Trouble with a file is a notice, and the arcade carries on."""
        try:
            yield
        except (LevelError, ReplayError, StorageError) as cause:
            self.notify(str(cause))

    def new_match(
        self, setup: Setup, seed: int | None = None, bots: Seating = (), recorded: bool = True
    ) -> Match:
        """With no seed, each game has a new one."""
        seed = self.fresh_seed() if seed is None else seed
        if not self._background or not any(bots):
            return Match(setup, seed, bots, recorded)
        from dotcade.matches.background import BackgroundMatch  # Not needed to launch.

        return BackgroundMatch(setup, seed, bots, recorded)

    def play(self, setup: Setup, seed: int | None = None, bots: Seating = ()) -> None:
        match = self.new_match(setup, seed, bots)
        match.replay.practice = bool(match.bots)
        # A save never names code to run, so a game against a bot cannot be continued.
        again = partial(self.play, seed=seed, bots=bots)
        self.open(Play(self, match, again, listed=not match.bots))

    def practise(self, start: Callable[[], Match], listed: bool, xray: bool = False) -> None:
        """A game that sets no high score. Restarting calls `start` again."""
        match = start()
        match.replay = replace(match.replay, practice=True, player="", began=now())
        play = Play(self, match, lambda setup: self.practise(start, listed, xray), listed)
        play.is_detour = True
        if xray:
            play.xray.toggle()
        self.open(play)

    def resume(self, path: Path) -> None:
        replay = read_replay(path)
        self.open(Play(self, Match.resumed(replay, replay.ticks), self.play, continues=path))

    def view(self, replay: Replay, xray: Switches | None = None) -> None:
        self.open(Viewer(self, replay, xray))

    def watch(self, setup: Setup, seed: int | None, bots: Seating) -> None:
        match = self.new_match(setup, seed, bots)
        self.open(Viewer(self, match.replay, Switches(), live=match))

    def design(self, entry: Entry | None = None) -> None:
        from dotcade.app.model.designer.start import open_designer  # Not needed to launch.

        open_designer(self, entry)

    def fresh_seed(self) -> int:
        return random.randrange(10**6)

    def handle(self, given: Input) -> None:
        with self._carrying_on():
            if given == Key(keys.F11):
                self.change(full_screen=not self.settings.full_screen)
            elif isinstance(given, Dropped):
                self._take_file(Path(given.path))
            else:
                self.screen.handle(given)

    def update(self, seconds: float) -> None:
        self.notices.update(seconds)
        self.saver.update(seconds)
        with self._carrying_on():
            self.screen.update(seconds)

    def _take_file(self, path: Path) -> None:
        self.screen.handle(Away())
        if path.suffix.lower() == SUFFIX:
            self.view(read_replay(path))
        else:
            from dotcade.app.model.designer.start import import_level

            import_level(self, path)

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        screen = self.screen
        try:
            with self.reporting():
                yield
        except BotError as cause:
            print(f"dotcade: {cause}", file=sys.stderr)
            self.notify(str(cause))
            self.close(screen)


Opening = Callable[[Arcade], None]  # What the arcade does first, instead of showing its title.
