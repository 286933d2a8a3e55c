"""All that a screen tells a painter, which only reads it."""

from typing import NamedTuple

from dotcade.engine.events import Event
from dotcade.engine.game import Game
from dotcade.engine.geometry.points import Point
from dotcade.render.xray.switches import Switches
from dotcade.replay.replay import Replay
from dotcade.replay.sketches import Sketch


class Caption(NamedTuple):
    """Words that the game itself does not know."""

    best: int | None = None
    hints: tuple[str, ...] = ()
    banner: str = ""  # Across the middle of the board.
    banner_size: int = 22
    headline: bool = True  # Whether to show the painter's own headline.


class CloseUp(NamedTuple):
    focus: Point  # In the board's units.
    amount: float  # From 0, for none, to 1.


class Moment(NamedTuple):
    """An event for which the picture stands still."""

    event: Event
    share: float  # Of that time, from 0 to 1.


class BotView(NamedTuple):
    seat: int
    name: str
    sketch: Sketch  # What it drew for its latest answer.


def bots_at(replay: Replay, tick: int) -> tuple[BotView, ...]:
    sketches = replay.sketches
    return tuple(BotView(seat, name, sketches.at(tick, seat)) for seat, name in replay.bots.items())


class Frame(NamedTuple):
    game: Game
    between: float = 0.0  # How far real time has run toward the next tick, from 0 to 1.
    caption: Caption = Caption()
    aim: int | None = None  # The command that is about to be given, where that can be shown.
    xray: Switches | None = None
    close_up: CloseUp | None = None
    moment: Moment | None = None
    bots: tuple[BotView, ...] = ()
    calm: bool = False  # Reduced flashing.
    whole: bool = False  # For a picture of the whole level, with nothing laid over it.
