"""Which view a level gets."""

from dotcade.app.canvas.board import BoardCanvas
from dotcade.app.canvas.canvas import Canvas
from dotcade.app.canvas.maze import MazeCanvas
from dotcade.app.model.designer.workbench import Workbench
from dotcade.app.model.screen import Screen
from dotcade.designer.board_editor import BoardEditor
from dotcade.designer.maze_editor import MazeEditor


def canvas_for(bench: Screen) -> Canvas:
    assert isinstance(bench, Workbench)
    if isinstance(bench.editor, MazeEditor):
        return MazeCanvas(bench, bench.editor)
    assert isinstance(bench.editor, BoardEditor)
    return BoardCanvas(bench, bench.editor)
