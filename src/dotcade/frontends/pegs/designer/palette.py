"""An editor for a board, with its tools and its panel."""

from typing import get_args

from dotcade.designer.document import Document
from dotcade.designer.tool import DELETE, PAN, SELECT
from dotcade.frontends.pegs.designer import laying, tools
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.frontends.pegs.designer.inspector import kind_tip
from dotcade.frontends.pegs.designer.panel import BoardPanel
from dotcade.levels.board import BoardLevel, PegKind


def board_editor(document: Document[BoardLevel]) -> BoardEditor:
    editor = BoardEditor(document)
    editor.panel = BoardPanel(editor)
    kinds = enumerate(get_args(PegKind), 1)
    editor.add_tools(*(tools.KindButton(editor, kind, kind_tip(kind), str(n)) for n, kind in kinds))
    editor.add_tools(
        tools.ShapeButton(editor, "circle", "circle", "Circle"),
        tools.ShapeButton(editor, "rectangle", "rectangle", "Rectangle"),
        tools.ShapeButton(editor, "triangle", "triangle", "Triangle"),
        tools.ShapeButton(editor, "arc", "brick", "Curved brick"),
    )
    editor.add_tools(
        tools.Place(editor, "place", "Place one at a time", "p"),
        laying.Lay(editor, "line", "Lay a row", "l"),
        laying.LayArc(editor, "arc", "Lay an arc: draw its curve", "a"),
        laying.LayRing(editor, "ring", "Lay a ring", "o"),
        laying.LaySlide(editor, "slide", "Lay a slide of bricks that touch", "d"),
        tools.Erase(editor, *DELETE),
    )
    editor.add_tools(
        tools.Select(editor, *SELECT),
        tools.Pan(editor, *PAN),
        tools.TryShot(editor, "shot", "Test a shot", "s"),
    )
    editor.choose("place")
    return editor
