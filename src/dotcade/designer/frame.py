"""All that the designer's screen tells its canvas, which only reads it."""

from typing import Any, NamedTuple

from dotcade.designer.editor import Editor
from dotcade.levels.problems import Problem


class LevelFrame(NamedTuple):
    editor: Editor[Any]
    problems: list[Problem]
    unreached: list[int]  # What a proof of the level, as it stands, found no way to reach.
    will_delete: bool  # Whether letting go now would delete.
