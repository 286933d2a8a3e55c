"""What every game's painter does."""

from abc import ABC, abstractmethod
from functools import cached_property

from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.game import Game
from dotcade.engine.geometry.points import Point
from dotcade.games.setup import Setup
from dotcade.render.effects import Effects
from dotcade.render.frame import BotView, Frame
from dotcade.render.layout import Placement
from dotcade.render.shapes import dim
from dotcade.render.themes import theme_of
from dotcade.render.xray.overlay import Overlay
from dotcade.render.xray.pen import Pen
from dotcade.render.xray.sketch_art import draw_sketch


class Painter(ABC):
    """Draws a frame. It keeps pictures and effects of its own, and changes nothing else."""

    mark_size = 0.9  # Of a bot's marks, in the board's units.

    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup = setup
        self.game = game
        self.frame = Frame(game)
        self.effects = Effects()
        self.theme = theme_of(setup.level)
        self.place = Placement(0, 0, 1)  # Where the board is being drawn.
        self.overlay_type: type[Overlay] | None = None

    def take(self, frame: Frame) -> None:
        self.frame, self.game = frame, frame.game

    @abstractmethod
    def draw(self, surface: Surface, area: Rect) -> None:
        """Draw the board on ink."""

    def notice(self, event: Event) -> None:  # noqa: B027
        """Start an event's effects."""

    def jump(self) -> None:
        """Drop what is left over from another moment of the game."""
        self.effects.clear()

    def actors(self, time: float) -> list[tuple[Point, float]]:
        """The place and size of whatever the X-ray's labels must not hide."""
        return []

    def seat_place(self, seat: int, time: float) -> Point:
        """Where the note of the bot in a seat goes."""
        return 0, 0

    def seat_colour(self, seat: int) -> palette.Colour:
        return palette.PLAYERS[min(seat, 1)]

    def switch_of(self, seat: int) -> int | None:
        """The X-ray's switch that hides what the bot in a seat draws."""
        return None

    def is_wrap(self, dx: int, dy: int) -> bool:
        """Whether such a step goes over an edge."""
        return False

    def clear_height(self, area: Rect, height: float) -> float:
        """Where the middle of a banner so high hides nothing that the player needs to see."""
        return area.centery

    def headline(self) -> tuple[str, palette.Colour] | None:
        """Words to lay over the board, and the colour to tint it."""
        return None

    # For use in `draw`

    def blinks(self, per_second: float) -> bool:
        """On and off in turn, and slowly if flashing is reduced."""
        rate = min(per_second, 1.0) if self.frame.calm else per_second
        return self.effects.time * rate % 1 < 0.5

    @cached_property
    def _overlay(self) -> Overlay | None:
        """Made late, as it refers back, and would keep the pictures alive for longer."""
        return None if self.overlay_type is None else self.overlay_type(self)

    def dim_for_xray(self, surface: Surface) -> None:
        if self.frame.xray is not None:
            dim(surface, surface.get_clip(), 0.5)

    def draw_xray_under(self, surface: Surface) -> None:
        if self.frame.xray is not None and self._overlay is not None:
            pen = Pen(surface, self.place)
            self._overlay.under(pen, self.frame.xray)
            for bot in self._shown_bots():
                draw_sketch(pen, bot.sketch, self.mark_size, self.is_wrap)

    def draw_xray_over(self, surface: Surface, time: float) -> None:
        if self.frame.xray is not None and self._overlay is not None:
            pen = Pen(surface, self.place)
            for at, size in self.actors(time):
                pen.keep_clear(at, size)
            self._overlay.over(pen, self.frame.xray, time)
            pen = Pen(surface, self.place)  # Notes stay by their bots, whatever tags are there.
            for bot in self._shown_bots():
                if note := bot.sketch.note:
                    pen.note(self.seat_place(bot.seat, time), note, self.seat_colour(bot.seat))

    def _shown_bots(self) -> list[BotView]:
        hidden = self.frame.xray.hidden if self.frame.xray else set()
        return [bot for bot in self.frame.bots if self.switch_of(bot.seat) not in hidden]
