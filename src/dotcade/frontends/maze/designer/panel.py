"""A maze's part of the side panel."""

from functools import partial

from dotcade.designer.commands import Dialogs, EditorCommand, NumberField, NumberForm, Row
from dotcade.designer.panel import Panel, flips_and_turns
from dotcade.frontends.maze.designer.editor import MazeEditor
from dotcade.levels.generator import MIN_HEIGHT, MIN_WIDTH
from dotcade.levels.maze import MAX_TILES
from dotcade.matches.match import fresh_seed


class MazePanel(Panel):
    def __init__(self, editor: MazeEditor) -> None:
        self._editor = editor

    def switches(self) -> list[EditorCommand]:
        editor = self._editor
        return [
            EditorCommand(
                "Mirror", editor.toggle_mirroring, "Paint both sides at once", "M", editor.mirroring
            ),
            EditorCommand("Fill", editor.fill, "Fill the floor with food", "F"),
        ]

    def tool_rows(self) -> list[Row]:
        editor = self._editor
        return [
            "The selection",
            flips_and_turns(editor.flip, editor.turn, not editor.has_selection()),
        ]

    def level_commands(self, dialogs: Dialogs) -> list[EditorCommand]:
        ask = partial(self._ask_to_generate, dialogs)
        return [EditorCommand("Random", ask, "Start from a generated maze")]

    def _ask_to_generate(self, dialogs: Dialogs) -> None:
        level = self._editor.level
        fields = [
            NumberField("Width", max(MIN_WIDTH, level.width), f"{MIN_WIDTH} to {MAX_TILES} tiles"),
            NumberField(
                "Height", max(MIN_HEIGHT, level.height), f"{MIN_HEIGHT} to {MAX_TILES} tiles"
            ),
            NumberField("Seed", fresh_seed(), "The same seed, the same maze"),
        ]
        dialogs.ask_for_numbers(NumberForm("Random maze", fields, self._editor.generate, "Make it"))
