"""The ways into the designer."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.designer.document import Document
from dotcade.games.kind import GameKind
from dotcade.games.setup import Setup
from dotcade.levels.problems import LevelError, Problem
from dotcade.storage import drafts, library
from dotcade.storage.home import set_aside
from dotcade.storage.library import Entry
from dotcade.storage.saver import Saver
from dotcade.ui.context import Context
from dotcade.ui.front_end import Designer, FrontEnd, front_end_in
from dotcade.ui.notices import DRAFT_WAITING
from dotcade.ui.screens.designer.editor_screen import EditorScreen
from dotcade.ui.screens.designer.level_browser import LevelBrowser
from dotcade.ui.screens.designer.level_saver import LevelSaver
from dotcade.ui.screens.designer.review import Review
from dotcade.ui.screens.dialogs import Question
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import BigButton, Button, Callback
from dotcade.ui.widgets.plain import Widget


class NewLevel(Screen):
    """`games` has the icon of each game that can be designed for."""

    def __init__(
        self,
        ui: Context,
        games: Mapping[str, str],
        new: Callable[[GameKind], None],
        more: Mapping[str, Callback],
    ) -> None:
        super().__init__(ui)
        self._games = games
        self._new = new
        self._more = more

    def widgets(self) -> list[Widget]:
        page, heading = self.page("Design a level", 560)
        pitch = min(100, 460 / len(self._games))
        widgets: list[Widget] = []
        for number, (game, icon) in enumerate(self._games.items()):
            kind, box = GAMES[game], page.row(130 + pitch * number, pitch - 14)
            new, words = partial(self._new, kind), f"A new {kind.level_word}"
            widgets.append(BigButton(box, kind.title, new, words, f"{game}/{icon}"))
        boxes = page.row(150 + pitch * len(self._games), 58).columns(len(self._more), 10)
        more = map(Button, boxes, self._more, self._more.values(), strict=True)
        return [*widgets, *more, *heading]


class DesignerScreens:
    """Makes and opens them. `try_out` plays a level as practice, and `tools` lead elsewhere."""

    def __init__(
        self,
        ui: Context,
        front_ends: Mapping[str, FrontEnd],
        saver: Saver,
        new_review: Callable[[], Review],
        try_out: Callable[[Setup], None],
        tools: Mapping[str, Callback],
    ) -> None:
        self._ui = ui
        self._front_ends = front_ends
        self._saver = saver
        self._new_review = new_review
        self._tools = tools
        self._try_out = try_out

    def open(self, entry: Entry | None) -> None:
        self._ui.notices.drop(DRAFT_WAITING)
        if entry is None:
            games = {game: each.icon for game, each in self._front_ends.items() if each.designer}
            more = {"Load a level": self._browse, **self._tools}
            self._ui.stack.open(NewLevel(self._ui, games, self._new, more))
        else:
            self.edit(entry)
        self._offer(drafts.left_behind())

    def _browse(self) -> None:
        self._ui.stack.open(LevelBrowser(self._ui, list(self._front_ends), self.edit, self._tools))

    def _new(self, kind: GameKind) -> None:
        name = library.unused_name(f"My {kind.level_word}")
        self._open_editor(Document(self._designer(kind.name).blank(kind.name, name)))

    def edit(self, entry: Entry) -> None:
        """In place of the level that is being edited, if there is one."""
        self._designer(entry.level.game)  # If there is none, nothing has been closed yet.
        stack = self._ui.stack
        editors = (each for each in reversed(stack.screens) if isinstance(each, EditorScreen))
        current = next(editors, None)
        if current is None:
            self._open_editor(_document_of(entry), entry.notes)
            return

        def switch() -> None:
            # Read again, as answering "Save" may just have changed that very file.
            fresh = entry if entry.path is None else library.find(entry.path)
            stack.close(current)
            self._open_editor(_document_of(fresh), entry.notes)

        while stack.top is not current:
            stack.close()
        current.level_saver.before_leaving(switch)

    def _designer(self, game: str) -> Designer:
        designer = front_end_in(self._front_ends, game).designer
        if designer is None:
            raise LevelError(f"{game.title()} has no designer.")
        return designer()

    def _open_editor(
        self, document: Document[Any], notes: tuple[Problem, ...] = ()
    ) -> EditorScreen:
        editor = self._designer(document.level.game).editor(document)
        editor.clipboard = self._ui.clipboard
        level_saver = LevelSaver(self._ui, self._saver, document)
        screen = EditorScreen(
            self._ui, editor, level_saver, self._new_review(), self._try_out, self._browse, notes
        )
        self._ui.stack.open(screen)
        return screen

    def _offer(self, left: list[drafts.Draft]) -> None:
        if not left:
            return
        draft, ui = left[0], self._ui
        try:
            level = library.find(draft.path).level
        except LevelError:
            ui.notify(set_aside(draft.path))
            self._offer(left[1:])
            return

        def discard() -> None:
            draft.discard()
            self._offer(left[1:])

        def restore() -> None:
            document = Document(level, saved=False)
            document.path, document.saved = draft.source() or (None, None)
            self._open_editor(document).level_saver.take_over(draft)

        words = "It has unsaved changes, from a crash or from another copy of the arcade."
        answers = {"Restore": restore, "Discard": discard, "Later": lambda: self._offer(left[1:])}
        ui.stack.open(Question(ui, level.name, words, answers, "Later"))


def _document_of(entry: Entry) -> Document[Any]:
    if entry.path is None:
        return Document(replace(entry.level, name=library.unused_name(entry.level.name)))
    return Document(entry.level, entry.path)
