"""Widgets that can be pressed."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dotcade.games.setup import Setup
from dotcade.levels.key import LevelKey
from dotcade.palette import Colour
from dotcade.render.layout import Box
from dotcade.ui.widgets.plain import Widget

Callback = Callable[[], object]


def do_nothing() -> None:
    pass


@dataclass(frozen=True)
class Control(Widget):
    """A widget that can have the focus, which stays with its `name` as the screen changes."""

    words: str
    press: Callback = field(compare=False)
    key: str = field(default="", kw_only=True)
    tip: str = field(default="", kw_only=True)

    @property
    def name(self) -> str:
        return self.key or self.words


@dataclass(frozen=True)
class Button(Control):
    chosen: bool = False
    idle: bool = False  # It has nothing to do just now.


@dataclass(frozen=True)
class ToolButton(Button):
    icon: str = ""


@dataclass(frozen=True)
class TextBox(Control):
    caret: int  # -1 unless it is being typed in.
    selected: bool
    hint: str = ""  # Shown while it is empty.


@dataclass(frozen=True)
class BigButton(Control):
    """A large button with a picture and a second line."""

    detail: str
    icon: str


@dataclass(frozen=True)
class Switch(Control):
    on: bool


@dataclass(frozen=True)
class Binding(Control):
    cap: str


@dataclass(frozen=True)
class Slider(Control):
    value: int
    low: int
    high: int
    step: int
    change: Callable[[int], object] = field(compare=False)

    @property
    def track(self) -> Box:
        return self.box.part(self.box.width * 0.42, 0, self.box.width * 0.58 - 96, self.box.height)

    def set(self, value: float) -> None:
        stepped = min(self.high, max(self.low, round(value / self.step) * self.step))
        if stepped != self.value:
            self.change(stepped)

    def drag(self, x: float) -> None:
        self.set(self.low + (self.high - self.low) * (x - self.track.x) / self.track.width)


@dataclass(frozen=True)
class Timeline(Slider):
    marks: frozenset[tuple[int, Colour]]  # Each event, at one of `places` along the line.
    places: int

    @property
    def track(self) -> Box:
        return self.box.row(0, self.box.height, 10)


@dataclass(frozen=True)
class ListRow(Control):
    """A row of a list."""

    icon: str
    detail: str
    figure: str = ""  # With none, `detail` says what is wrong.
    badge: str = ""


@dataclass(frozen=True)
class FileRow(Control):
    icon: str


@dataclass(frozen=True)
class LevelCard(Control):
    subject: Setup | LevelKey | None  # With none, `detail` says what is wrong.
    detail: str
    bright: bool = False  # Whether `detail` stands out.
    badge: str = ""
    note: str = ""  # Across the foot of the picture.
    medals: tuple[str, ...] = ()  # Icons, down its side.
    difficulty: str = ""
    author: str = ""
