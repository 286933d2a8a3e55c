"""What every game's painter does."""

from abc import ABC, abstractmethod
from functools import cached_property
from importlib import import_module

from msgspec.structs import replace
from pygame import Rect, Surface

from dotcade import palette
from dotcade.catalog import built_in_levels
from dotcade.engine.events import Event
from dotcade.engine.game import Game
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.render.effects import Effects, Placement
from dotcade.render.rows import Gap, Meter, Note, Roster, Row
from dotcade.render.shapes import dim
from dotcade.render.xray.overlay import Overlay
from dotcade.render.xray.pen import Pen
from dotcade.render.xray.switches import Switches


def theme_of(level: Level) -> palette.Theme:
    names = [built_in.name for built_in in built_in_levels(level.game)]
    # Not by the name of any other, or it would change colour as it is renamed.
    number = names.index(level.name) if level.name in names else len(level.game)
    return palette.THEMES[number % len(palette.THEMES)]


class Painter(ABC):
    """Draws a game as it stands, and never changes it."""

    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup = setup
        self.game = game
        self.effects = Effects()
        self.theme = theme_of(setup.level)
        self.aim: int | None = None  # Where a person is aiming, in a game with aiming.
        self.place = Placement(0, 0, 1)  # Where the board was last drawn.
        self.xray: Switches | None = None
        self.calm = False  # Reduced flashing.
        self.whole = False  # For a picture of the whole level, with nothing laid over it.

    def blinks(self, per_second: float) -> bool:
        """On and off in turn, and slowly if flashing is reduced."""
        return self.effects.time * (min(per_second, 1.0) if self.calm else per_second) % 1 < 0.5

    def jump(self) -> None:
        """Drop what is left over from another moment of the game."""
        self.effects.clear()

    def pace(self) -> float:
        """How fast the game should be shown just now: less than 1 for slow motion."""
        return 1.0

    @cached_property
    def _overlay(self) -> Overlay:
        """A game's X-ray is `OVERLAY` in the module of `xray` that has the game's name."""
        overlay: Overlay = import_module(f"dotcade.render.xray.{self.setup.kind.name}").OVERLAY(
            self
        )
        return overlay

    def dim_for_xray(self, surface: Surface) -> None:
        if self.xray is not None:
            dim(surface, surface.get_clip(), 0.5)

    def draw_xray_under(self, surface: Surface) -> None:
        if self.xray is not None:
            self._overlay.under(Pen(surface, self.place), self.xray)

    def draw_xray_over(self, surface: Surface, time: float) -> None:
        if self.xray is not None:
            pen = Pen(surface, self.place)
            for at, size in self.actors(time):
                pen.keep_clear(at, size)
            self._overlay.over(pen, self.xray, time)

    def actors(self, time: float) -> list[tuple[tuple[float, float], float]]:
        """The place and size of whatever the X-ray's labels must not hide."""
        return []

    def panel(self) -> list[Row]:
        """What the side panel shows under the scores."""
        rows = self.rows()
        if self.xray is None:
            return rows
        ghosts = [row for row in rows if isinstance(row, Roster)]
        switches = [
            replace(row, on=n not in self.xray.hidden, number=n + 1) for n, row in enumerate(ghosts)
        ]
        state: list[Row] = [
            Note(
                ", ".join(
                    f"{m.label.lower()} {m.value}"
                    for m in rows
                    if isinstance(m, Meter) and m.share > 0
                ).capitalize()
            )
        ]
        return [
            *(state + switches if switches else rows[:2]),
            Gap(),
            *self._overlay.legend(self.xray),
        ]

    def clear_height(self, area: Rect) -> float:
        """A height at which a banner hides nothing that the player needs to see."""
        return area.centery

    def overlay(self) -> tuple[str, palette.Colour] | None:
        """Words to lay over the board, and the colour to tint it."""
        return None

    @abstractmethod
    def fitted(self, width: int, height: int) -> tuple[int, int]:
        """The size of the board in a room of this size."""

    @abstractmethod
    def draw(self, surface: Surface, area: Rect, between: float) -> None:
        """Draw the board on ink, `between` (from 0 to 1) of the way to the next tick."""

    @abstractmethod
    def notice(self, event: Event) -> None:
        """Start an event's effects."""

    @abstractmethod
    def rows(self) -> list[Row]:
        """The game's own state, for the side panel."""


def painter_type(game: str) -> type[Painter]:
    """A game's painter is `PAINTER` in the module here that has the game's name."""
    found: type[Painter] = import_module(f"dotcade.render.{game}").PAINTER
    return found


def painter_for(setup: Setup, game: Game) -> Painter:
    return painter_type(setup.kind.name)(setup, game)
