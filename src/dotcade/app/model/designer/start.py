"""The ways into the designer."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dotcade.app.model.designer.shelf import Shelf
from dotcade.app.model.designer.workbench import Workbench, document_of
from dotcade.app.model.dialogs import Question
from dotcade.app.model.notices import DRAFT_WAITING
from dotcade.app.model.screen import Screen
from dotcade.app.model.widgets import Button, Entrance, Widget
from dotcade.catalog import GAMES
from dotcade.designer.board_edits import blank_board
from dotcade.designer.document import Document
from dotcade.designer.maze_edits import blank_maze
from dotcade.games.kind import GameKind
from dotcade.levels.maze import MazeLevel
from dotcade.levels.problems import LevelError
from dotcade.storage import drafts, library
from dotcade.storage.home import set_aside
from dotcade.storage.library import Entry

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade


class NewLevel(Screen):
    def widgets(self) -> list[Widget]:
        page, heading = self.page("Design a level", 560)
        widgets: list[Widget] = []
        for number, kind in enumerate(GAMES.values()):
            words, box = f"A new {kind.level_word}", page.row(130 + 100 * number, 86)
            widgets.append(Entrance(box, kind.title, partial(self._new, kind), words, kind.icon))
        return [*widgets, Button(page.row(450, 58), "Load a level", self._load), *heading]

    def _new(self, kind: GameKind) -> None:
        blank = blank_maze if kind.level_type is MazeLevel else blank_board
        name = library.unused_name(f"My {kind.level_word}")
        self.arcade.open(Workbench(self.arcade, Document(blank(kind.name, name))))

    def _load(self) -> None:
        self.arcade.open(Shelf(self.arcade, partial(_edit, self.arcade)))


def open_designer(arcade: "Arcade", entry: Entry | None) -> None:
    arcade.notices.drop(DRAFT_WAITING)
    if entry is None:
        arcade.open(NewLevel(arcade))
    else:
        _edit(arcade, entry)
    _offer(arcade, drafts.left_behind())


def _edit(arcade: "Arcade", entry: Entry) -> None:
    arcade.open(Workbench(arcade, document_of(entry), entry.notes))


def _offer(arcade: "Arcade", left: list[drafts.Draft]) -> None:
    if not left:
        return
    draft = left[0]
    try:
        level = library.find(draft.path).level
    except LevelError:
        arcade.notify(set_aside(draft.path))
        _offer(arcade, left[1:])
        return

    def discard() -> None:
        draft.discard()
        _offer(arcade, left[1:])

    def restore() -> None:
        document = Document(level, saved=False)
        document.path, document.saved = draft.source() or (None, None)
        bench = Workbench(arcade, document)
        arcade.open(bench)
        bench.filing.take_over(draft)

    words = "It has unsaved changes, from a crash or from another copy of the arcade."
    answers = {"Restore": restore, "Discard": discard, "Later": lambda: _offer(arcade, left[1:])}
    arcade.open(Question(arcade, level.name, words, answers, "Later"))


def import_level(arcade: "Arcade", path: Path) -> None:
    """A dropped file joins the library, and opens in the designer."""
    try:
        entry = library.import_file(path)
    except LevelError as cause:
        raise LevelError(f"{path.name}: {cause}") from None
    arcade.notify(f"Imported as {entry.level.name}.", good=True)
    if isinstance(arcade.screen, Workbench):
        arcade.screen.switch_to(entry)
    else:
        _edit(arcade, entry)
