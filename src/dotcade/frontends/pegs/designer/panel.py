"""A board's part of the side panel."""

from functools import partial

from dotcade.designer.commands import Dialogs, EditorCommand, Row
from dotcade.designer.panel import Panel
from dotcade.frontends.pegs.designer import trace
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.frontends.pegs.designer.inspector import arrange_rows, peg_rows
from dotcade.frontends.pegs.designer.laying import Lay
from dotcade.frontends.pegs.designer.motion_tab import motion_rows
from dotcade.frontends.pegs.designer.tools import tool_of

_BOARD = "Board"
_TABS = {
    "Peg": (peg_rows, "The selection's kind, place, size and powers"),
    "Arrange": (arrange_rows, "Flip, turn, scale, line up and repeat the selection"),
    "Motion": (motion_rows, "How the selection moves"),
}


class BoardPanel(Panel):
    """A new selection opens the tab that was last used, unless a tool has just laid it."""

    def __init__(self, editor: BoardEditor) -> None:
        self._editor = editor
        self._last = "Peg"
        self._picked = frozenset[int](), _BOARD  # A tab, and the selection that it is for.
        self._rows: tuple[object, list[Row]] | None = None

    def switches(self) -> list[EditorCommand]:
        editor, playing = self._editor, self._editor.time is not None
        return [
            EditorCommand(
                "Mirror",
                partial(self._toggle, "mirroring"),
                "Place and change both sides at once",
                "M",
                editor.mirroring,
            ),
            EditorCommand(
                "Snap",
                partial(self._toggle, "snapping"),
                "Snap places and angles",
                "G",
                editor.snapping,
            ),
            EditorCommand("Animate", self._toggle_motion, "Play the pegs' motions", "N", playing),
            EditorCommand(
                "Several",
                self._toggle_adding,
                "Each click adds to the selection, as with Shift",
                chosen=editor.adding,
                icon="several",
            ),
        ]

    def tabs(self) -> list[EditorCommand]:
        shown, none = self._tab(), not self._editor.selected
        tips = {
            _BOARD: "The tool's settings, and the whole board",
            **{name: tip for name, (_, tip) in _TABS.items()},
        }
        return [
            EditorCommand(
                name,
                partial(self._pick, name),
                tip,
                chosen=name == shown,
                idle=none and name != _BOARD,
            )
            for name, tip in tips.items()
        ]

    def selection_rows(self, dialogs: Dialogs) -> list[Row]:
        key = self._tab(), self._editor.selection
        if self._rows is None or self._rows[0] != key:  # They are slow to make for many pegs.
            self._rows = key, _TABS[key[0]][0](self._editor, dialogs) if key[0] in _TABS else []
        return self._rows[1]

    def tool_rows(self) -> list[Row]:
        return tool_of(self._editor).rows()

    def level_commands(self, dialogs: Dialogs) -> list[EditorCommand]:
        editor = self._editor
        if editor.trace is not None:
            return [EditorCommand("Trace", self._drop_trace, "Take the picture away", chosen=True)]
        ask = partial(dialogs.ask_for_file, "A picture to trace", trace.SUFFIXES, editor.take_file)
        return [EditorCommand("Trace", ask, "Show a picture behind the board. It is not saved.")]

    def _tab(self) -> str:
        editor = self._editor
        if not editor.selected:
            return _BOARD
        if self._picked[0] == editor.selected:
            return self._picked[1]
        return _BOARD if isinstance(editor.tool, Lay) and editor.tool.guide() else self._last

    def _pick(self, tab: str) -> None:
        if not self._editor.selected and tab != _BOARD:
            self._editor.complaint = "Select some pegs first."
        self._picked, self._last = (self._editor.selected, tab), tab if tab in _TABS else self._last

    def _toggle(self, switch: str) -> None:
        self._editor.cancel()
        setattr(self._editor, switch, not getattr(self._editor, switch))

    def _toggle_motion(self) -> None:
        self._editor.time = 0.0 if self._editor.time is None else None

    def _toggle_adding(self) -> None:
        adding = not self._editor.adding
        self._editor.choose("select")
        self._editor.adding = adding

    def _drop_trace(self) -> None:
        self._editor.trace = None
