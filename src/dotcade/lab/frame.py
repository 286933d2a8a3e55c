"""All that a picture of the lab is drawn from."""

from typing import NamedTuple

from dotcade.engine.geometry.points import Tile
from dotcade.lab.geometry import METHODS, Slide
from dotcade.lab.puzzle import Puzzle
from dotcade.lab.search import Search

MAX_BOARDS = 6


class Searches(NamedTuple):
    puzzle: Puzzle
    boards: tuple[tuple[str, Search | None], ...]  # Each with its name. With none, it is thinking.
    shows_order: bool = False  # Whether tiles are numbered by that, and not by their cost.
    focus: int = -1  # The board that the panel is about.
    pointed: Tile | None = None

    @property
    def last_step(self) -> int:
        return max((len(search.order) for _, search in self.boards if search), default=0)

    @property
    def steps_a_second(self) -> float:
        return max(5.0, self.last_step / 20)


class Slides(NamedTuple):
    method: str
    points: tuple[Tile, ...]
    slides: tuple[Slide, ...]

    @classmethod
    def of(cls, method: str, points: tuple[Tile, ...]) -> Slides:
        return cls(method, points, tuple(METHODS[method].slides(points)))

    @property
    def last_step(self) -> int:
        return len(self.slides) - 1

    @property
    def steps_a_second(self) -> float:
        return 0.7


class LabFrame(NamedTuple):
    subject: Searches | Slides
    step: int
    light: bool = False
    panel: bool = True
