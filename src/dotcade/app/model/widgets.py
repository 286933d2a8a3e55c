"""What screens are made of. Measures are in units, of which a window has 960 by 720 or more."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dotcade.games.setup import Setup
from dotcade.levels.key import LevelKey
from dotcade.palette import TEXT, Colour


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def has(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        return Box(self.x + x, self.y + y, width, height)

    def row(self, y: float, height: float, inset: float = 0) -> "Box":
        return self.part(inset, y, self.width - 2 * inset, height)

    def centred(self, width: float, height: float) -> "Box":
        return self.part((self.width - width) / 2, (self.height - height) / 2, width, height)

    def columns(self, count: int, gap: float) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [self.part(n * (width + gap), 0, width, self.height) for n in range(count)]


@dataclass(frozen=True)
class Widget:
    """Equal widgets look alike, so their pictures are kept."""

    box: Box


@dataclass(frozen=True)
class Sheet(Widget):
    """What other widgets lie on."""

    edge: Colour | None = None


@dataclass(frozen=True)
class Label(Widget):
    words: str
    size: int = 20
    colour: Colour = TEXT
    face: Literal["text", "strong", "title"] = "text"
    align: Literal["left", "centre", "right"] = "left"
    glows: bool = False


@dataclass(frozen=True)
class Paragraph(Widget):
    words: str
    size: int = 18
    colour: Colour = TEXT
    centred: bool = False


@dataclass(frozen=True)
class Logo(Widget):
    pass


@dataclass(frozen=True)
class Icon(Widget):
    name: str


@dataclass(frozen=True)
class KeyCap(Widget):
    name: str
    colour: Colour = TEXT


@dataclass(frozen=True)
class Control(Widget):
    """A widget that can have the focus, which stays with its `name` as the screen changes."""

    words: str
    press: Callable[[], object] = field(compare=False)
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


@dataclass(frozen=True)
class Progress(Widget):
    share: float


@dataclass(frozen=True)
class Entrance(Control):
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
    marks: frozenset[tuple[int, str]]  # Each event's name, at one of `places` along the line.
    places: int

    @property
    def track(self) -> Box:
        return self.box.row(0, self.box.height, 10)


@dataclass(frozen=True)
class Listing(Control):
    """A row of a list."""

    icon: str
    detail: str
    figure: str = ""  # With none, `detail` says what is wrong.
    badge: str = ""


@dataclass(frozen=True)
class LevelCard(Control):
    subject: Setup | LevelKey | None  # With none, `detail` says what is wrong.
    detail: str
    bright: bool = False  # Whether `detail` stands out.
    badge: str = ""
