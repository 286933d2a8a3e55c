"""The record of a game's front end: all that the screens and the window know of it."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from dotcade.engine.events import Event
from dotcade.games.modes import is_arcade
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.palette import Colour
from dotcade.render.camera import Camera
from dotcade.render.hud import Hud
from dotcade.sound.music import Mood, Tune
from dotcade.ui.input.controller import Controller
from dotcade.ui.input.keys import Action

if TYPE_CHECKING:  # Screens read this record, and they need no pygame.
    from pygame import Surface

    from dotcade.designer.document import Document
    from dotcade.designer.editor import Editor
    from dotcade.render.canvas import Canvas
    from dotcade.render.painter import Painter
    from dotcade.render.xray.overlay import Overlay


class Tip(NamedTuple):
    """A line of the card that explains a game."""

    icon: str
    words: str
    players: int = 0  # If it is only for so many.


class Hold(NamedTuple):
    """How long the picture stands still at an event. No tick passes, so no replay changes."""

    seconds: float
    shows_before: bool = True  # The tick before, as the event may have moved everyone.


class Designer(NamedTuple):
    """What the designer needs, to edit a game's levels."""

    blank: Callable[[str, str], Level]  # From the game's name and the level's.
    editor: Callable[[Document[Any]], Editor[Any]]
    canvas: Callable[[Any], Canvas]  # From an editor.
    picture: Callable[[Any, tuple[int, int]], Surface]  # Of a level that cannot be played yet.


def event_name(event: Event) -> str:
    return type(event).__name__


class FrontEnd(Struct, frozen=True, kw_only=True):
    blurb: str
    icon: str
    tips: tuple[Tip, ...] = ()
    arcade_tips: tuple[Tip, ...] = ()
    versus_tips: tuple[Tip, ...] = ()  # For a match in Arcade mode.
    advice: Callable[[Any], str] = lambda game: ""  # How to score more than this game did.

    controller: type[Controller]
    actions: Mapping[str, Action] = {}  # Beyond those of every game.
    # Seconds before each of a bot's turns, so that people can follow.
    bot_pause: Callable[[Any], float] = lambda game: 0.0

    painter: Callable[[Setup, Any], Painter]
    hud: type[Hud] = Hud
    camera: type[Camera] = Camera
    holds: Mapping[type[Event], Hold] = {}
    # From a name and a size. With None, the icon is a shared one.
    icons: Callable[[str, int], Surface | None] | None = None
    mark_colours: Mapping[str, Colour] = {}  # On a timeline, by event.

    xray: type[Overlay] | None = None
    xray_shows_the_future: bool = False  # If so, using it makes a game practice.

    sounds: Callable[[], Iterable[tuple[str, bytes]]] | None = None  # Each cue, with its samples.
    cue_for: Callable[[Event], str] = event_name
    tune: Tune | None = None  # With none, the menus' plays on.
    mood: Callable[[Any], Mood] = lambda game: Mood()

    designer: Callable[[], Designer] | None = (
        None  # A function, so that launching need not load it.
    )

    def tips_for(self, setup: Setup) -> tuple[Tip, ...]:
        if setup.options.get("versus"):
            return self.versus_tips
        tips = self.arcade_tips if is_arcade(setup.options) else self.tips
        return tuple(tip for tip in tips if tip.players in (0, setup.options.get("players", 1)))


def front_end_in(front_ends: Mapping[str, FrontEnd], game: str) -> FrontEnd:
    if game not in front_ends:
        raise LevelError(f"{game} has no front end, so it cannot be shown")
    return front_ends[game]


def icon_in(front_ends: Mapping[str, FrontEnd], game: str) -> str:
    """For a list, which may have a game that this program lacks."""
    return f"{game}/{front_ends[game].icon}" if game in front_ends else "food"
