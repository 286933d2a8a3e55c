"""The arcade: it makes each screen, and gives it what it needs."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dotcade.catalog import GAMES
from dotcade.designer.clipboard import Clipboard
from dotcade.frontends.catalog import FRONT_ENDS, front_end_of
from dotcade.games.setup import Setup
from dotcade.levels.codes import has_code
from dotcade.levels.problems import LevelError, printable
from dotcade.matches.bots import THINK_SECONDS
from dotcade.matches.failures import BotError
from dotcade.matches.job import Job, Work
from dotcade.matches.match import Match, Seating, fresh_seed
from dotcade.render.xray.switches import Switches
from dotcade.replay.failure import Failure
from dotcade.replay.files import read_replay
from dotcade.replay.format import SUFFIX
from dotcade.replay.replay import Replay, ReplayError, now
from dotcade.sound.music import MENU_TUNE, Mood, Tune
from dotcade.storage import drafts
from dotcade.storage.home import StorageError
from dotcade.storage.library import Entry
from dotcade.storage.medals import MedalBook
from dotcade.storage.saved_game import SavedGame
from dotcade.storage.saver import Saver
from dotcade.storage.scores import Scores
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import Dropped, FocusLost, Input, Key, Typed, is_paste
from dotcade.ui.input.keys import Bindings
from dotcade.ui.notices import DRAFT_WAITING
from dotcade.ui.screens.autosave import Autosave
from dotcade.ui.screens.controls_card import ControlsCard, card_name
from dotcade.ui.screens.game_screen import GameScreen
from dotcade.ui.screens.level_choice import LevelChoice, WatchChoice
from dotcade.ui.screens.play import Play
from dotcade.ui.screens.replay_list import ContinueList, ReplayList
from dotcade.ui.screens.score_list import ScoreList
from dotcade.ui.screens.screen import Screen
from dotcade.ui.screens.settings import SettingsMenu
from dotcade.ui.screens.title import Title, TitleMenu
from dotcade.ui.screens.viewer import Viewer
from dotcade.ui.stack import ScreenStack
from dotcade.ui.widgets.controls import Callback

if TYPE_CHECKING:
    from dotcade.lab.lesson import Lesson
    from dotcade.ui.screens.designer.review import Proofs
    from dotcade.ui.screens.designer.start import DesignerScreens
    from dotcade.ui.screens.sharing.start import SharingScreens

_MAX_PROOFS = 20


class Arcade:
    """In the `background`, saving has a thread, and bots, proofs and pars have processes."""

    def __init__(
        self,
        key_name: Callable[[int], str] = str,
        background: bool = False,
        clipboard: Clipboard | None = None,
    ) -> None:
        self.think_seconds = THINK_SECONDS
        self.has_bot_failed = False
        self.wants_screenshot = False  # Of the next picture.
        self._background = background
        self.stack = ScreenStack[Screen](self._prepare)
        actions = {
            name: action for each in FRONT_ENDS.values() for name, action in each.actions.items()
        }
        self.ui = ui = Context(self.stack, Bindings(actions, key_name), clipboard or Clipboard())
        self.saver = Saver(ui.notify, threaded=background)
        self.scores = Scores(ui.notify)
        self.medals = MedalBook(self.scores, self.saver, self._new_job)
        self._lab: Screen | None = None
        self._proofs: Proofs = deque(maxlen=_MAX_PROOFS)
        self.stack.open(self._title())
        if drafts.left_behind():
            ui.notify(DRAFT_WAITING, good=True)

    @property
    def running(self) -> bool:
        return bool(self.stack.screens)

    @property
    def screen(self) -> Screen:
        return self.stack.top

    # The loop

    def handle(self, given: Input) -> None:
        with self._carrying_on():
            if given == Key(keys.F11):
                self.ui.change(full_screen=not self.ui.settings.full_screen)
            elif given == Key(keys.F12) and self.ui.bindings.action(given) is None:
                self.wants_screenshot = True
            elif isinstance(given, Dropped):
                self._take_file(Path(given.path))
            elif is_paste(given) and has_code(self.ui.clipboard.text()):
                self.screen.handle(FocusLost())
                self._sharing().paste()
            elif not (isinstance(given, Typed) and has_code(given.text)):  # That was just offered.
                self.screen.handle(given)

    def update(self, seconds: float) -> None:
        self.ui.notices.update(seconds)
        self.saver.update(seconds)
        with self._carrying_on():
            self.screen.update(seconds)

    def music(self) -> tuple[Tune, Mood]:
        """A game's tune plays on, calmly, under whatever is opened over it."""
        for screen in reversed(self.stack.screens):
            if isinstance(screen, GameScreen) and (tune := screen.clock.front_end.tune):
                return tune, screen.mood() if screen is self.screen else Mood()
        return MENU_TUNE, Mood()

    def ask_to_quit(self) -> None:
        if all(screen.may_quit() for screen in reversed(self.stack.screens.copy())):
            self.stack.quit()

    def rescue(self) -> list[Path]:
        """After an unexpected error, close every screen. Returns the files that hold their work."""
        kept = []
        while self.running:
            screen = self.stack.screens.pop()
            with suppress(Exception):  # Whatever has gone wrong must not stop the others saving.
                screen.on_exit()
            kept.append(screen.kept_in())
        with suppress(Exception):
            self.saver.wait(None)
        return [path for path in kept if path is not None and path.exists()]

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Trouble with a file is a notice, and the arcade carries on."""
        try:
            yield
        except (LevelError, ReplayError, StorageError) as cause:
            self.ui.notify(str(cause))

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        screen = self.screen
        try:
            with self.reporting():
                yield
        except BotError as cause:
            print(f"dotcade: {printable(str(cause))}", file=sys.stderr)
            self.has_bot_failed = True
            self._show_failure(screen, cause.failure)

    def _show_failure(self, screen: Screen, failure: Failure) -> None:
        """The game is kept up to there, and opens as a replay."""
        match = screen.live_match()
        if match is None:  # It failed to load, so no game began.
            self.ui.notify(str(failure))
            return
        match.replay.failure = failure
        self.stack.close(screen)
        replay = match.sealed_replay()
        if not isinstance(screen, Play):  # That has just saved it.
            replay.practice = True
            file = SavedGame(replay, self.scores, None)
            self.saver.save(file, partial(file.write, replay, False))
        self.view(replay)

    def _prepare(self, screen: Screen) -> None:
        self.ui.notices.drop_seen()
        self.medals.stop_seeking()
        if screen.lists_saved_files:
            self.saver.wait()

    def _take_file(self, path: Path) -> None:
        self.screen.handle(FocusLost())
        if path.suffix.lower() == SUFFIX:
            self.view(read_replay(path))
        elif not self.screen.take_file(path):
            self._sharing().take(path, designing=True)

    # The ways to each screen

    def play(
        self, setup: Setup, seed: int | None = None, bots: Seating = (), pack: str = ""
    ) -> None:
        """`pack` is the name of the one that the level was chosen from."""
        match = self._new_match(setup, seed, bots)
        match.replay.practice, match.replay.pack = any(bots), pack
        # A save never names code to run, so a game against a user's bot cannot be continued.
        autosave = Autosave(self.saver, self.scores, match, listed=not any(bots))
        self._open_play(autosave, partial(self._play_on, match.replay, seed=seed, bots=bots))

    def _play_on(
        self, last: Replay, setup: Setup, seed: int | None = None, bots: Seating = ()
    ) -> None:
        if setup.kind is last.setup.kind:
            self.play(setup, seed, bots, last.pack)
        else:  # A pack has gone on to another game.
            self._explain_and_play(setup, last.pack)

    def practise(self, start: Callable[[], Match], listed: bool, xray: bool = False) -> None:
        """A game that sets no high score. Restarting calls `start` again."""
        match = start()
        match.replay = replace(match.replay, practice=True, player="", began=now())
        autosave = Autosave(self.saver, self.scores, match, listed)
        play = self._open_play(
            autosave, lambda setup: self.practise(start, listed, xray), is_detour=True
        )
        if xray:
            play.xray.toggle()

    def resume(self, path: Path) -> None:
        replay = read_replay(path)
        match = self._match_type(replay.setup).resumed(replay, replay.ticks)
        autosave = Autosave(self.saver, self.scores, match, True, continues=path)
        self._open_play(autosave, partial(self._play_on, match.replay))

    def view(self, replay: Replay, xray: Switches | None = None, live: Match | None = None) -> None:
        front_end = front_end_of(replay.setup.kind.name)
        if xray is None and (replay.sketches.entries or replay.failure):
            xray = Switches()
        self.stack.open(Viewer(self.ui, front_end, replay, self._take_over, xray, live))

    def watch(self, setup: Setup, seed: int | None, bots: Seating) -> None:
        match = self._new_match(setup, seed, bots)
        self.view(match.replay, Switches(), live=match)

    def design(self, entry: Entry | None = None) -> None:
        self._designer().open(entry)

    def open_lab(self, lesson: Lesson | None = None) -> None:
        """With no lesson, it is as it was left."""
        from dotcade.app.lab import new_lab  # Not needed to launch.

        if lesson is not None or self._lab is None:
            think_seconds = self.think_seconds if self._background else None
            self._lab = new_lab(self.ui, lesson, think_seconds, self._new_job)
        self.stack.open(self._lab)

    def _title(self) -> Title:
        ui, scores, open_screen = self.ui, self.scores, self.stack.open
        kinds = [GAMES[game] for game in FRONT_ENDS]
        watch = partial(self.watch, seed=None, bots=["expert"])
        tools = self._sharing_tools(designing=False)
        menu = TitleMenu(
            resume=lambda: open_screen(ContinueList(ui, FRONT_ENDS, scores, self.resume)),
            play=lambda game: open_screen(
                LevelChoice(ui, GAMES[game], scores, self.medals, self._explain_and_play, tools)
            ),
            design=self.design,
            lab=self.open_lab,
            watch=lambda: open_screen(WatchChoice(ui, kinds, scores, self.medals, watch)),
            replays=lambda: open_screen(ReplayList(ui, FRONT_ENDS, scores, self.view)),
            scores=lambda: open_screen(ScoreList(ui, FRONT_ENDS, scores, self.view)),
            settings=lambda: open_screen(SettingsMenu(ui)),
        )
        return Title(
            ui,
            FRONT_ENDS,
            menu,
            self.medals,
            lambda setup, bot: self._new_match(setup, None, [bot], recorded=False),
        )

    def _explain_and_play(self, setup: Setup, pack: str = "") -> None:
        play = partial(self.play, setup, pack=pack)
        card, seen = card_name(setup), self.ui.settings.seen_cards
        if card in seen:
            play()
        else:
            self.ui.change(seen_cards=[*seen, card])
            front_end = front_end_of(setup.kind.name)
            self.stack.open(ControlsCard(self.ui, setup, front_end, play))

    def _open_play(
        self, autosave: Autosave, again: Callable[[Setup], None], is_detour: bool = False
    ) -> Play:
        match = autosave.match
        if match.has_one_person():  # Of two people, either may win.
            match.replay.name = match.replay.name or self.ui.settings.name
        front_end = front_end_of(match.setup.kind.name)
        play = Play(self.ui, front_end, autosave, self.medals, again, self.view, is_detour)
        self.stack.open(play)
        return play

    def _take_over(self, replay: Replay, tick: int, xray: bool) -> None:
        resumed = self._match_type(replay.setup).resumed
        self.practise(partial(resumed, replay, tick), listed=True, xray=xray)

    def _designer(self) -> DesignerScreens:
        from dotcade.ui.screens.designer.review import Review  # Not needed to launch.
        from dotcade.ui.screens.designer.start import DesignerScreens

        review = partial(Review, self._new_job, self.medals, self.view, self._proofs)

        def try_out(setup: Setup) -> None:
            self.practise(partial(self._new_match, setup), listed=False)

        return DesignerScreens(
            self.ui, FRONT_ENDS, self.saver, review, try_out, self._sharing_tools(designing=True)
        )

    def _sharing(self) -> SharingScreens:
        from dotcade.ui.screens.sharing.start import SharingScreens  # Not needed to launch.

        ways = self._explain_and_play, lambda entry: self._designer().edit(entry)
        return SharingScreens(self.ui, list(FRONT_ENDS), self.scores, self.medals, *ways)

    def _sharing_tools(self, designing: bool) -> dict[str, Callback]:
        return {
            "Packs": lambda: self._sharing().list_packs(designing),
            "Import": lambda: self._sharing().browse(designing),
        }

    # Where work is done

    def _new_match(
        self, setup: Setup, seed: int | None = None, bots: Seating = (), recorded: bool = True
    ) -> Match:
        """With no seed, each game has a new one."""
        seed = fresh_seed() if seed is None else seed
        match = self._match_type(setup, bots)(setup, seed, bots, recorded)
        match.think_seconds = self.think_seconds
        return match

    def _match_type(self, setup: Setup, bots: Seating = ()) -> type[Match]:
        if not self._background or not (any(bots) or setup.rivals):
            return Match
        from dotcade.matches.background import BackgroundMatch  # Not needed to launch.

        return BackgroundMatch

    def _new_job(self, work: Work, *arguments: object) -> Job:
        if not self._background:
            return Job(work, *arguments)
        from dotcade.matches.background import BackgroundJob

        return BackgroundJob(work, *arguments)


Opening = Callable[[Arcade], None]  # What the arcade does first, instead of showing its title.
