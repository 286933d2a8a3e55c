"""The record of a game's front end: all that the screens and the window know of it."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from dotcade.engine.events import Event
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.palette import Colour
from dotcade.render.camera import Camera
from dotcade.render.hud import Hud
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


class Designer(NamedTuple):
    """What the designer needs, to edit a game's levels."""

    blank: Callable[[str, str], Level]  # From the game's name and the level's.
    editor: Callable[["Document[Any]"], "Editor[Any]"]
    canvas: Callable[[Any], "Canvas"]  # From an editor.
    picture: Callable[[Any, tuple[int, int]], "Surface"]  # Of a level that cannot be played yet.


def event_name(event: Event) -> str:
    return type(event).__name__


class FrontEnd(Struct, frozen=True, kw_only=True):
    blurb: str
    icon: str
    tips: tuple[Tip, ...] = ()

    controller: type[Controller]
    actions: Mapping[str, Action] = {}  # Beyond those of every game.
    bot_pause: float = 0.0  # Seconds before each of a bot's turns, so that people can follow.

    painter: Callable[[Setup, Any], "Painter"]
    hud: type[Hud] = Hud
    camera: type[Camera] = Camera
    # From a name and a size. With None, the icon is a shared one.
    icons: Callable[[str, int], "Surface | None"] | None = None
    mark_colours: Mapping[str, Colour] = {}  # On a timeline, by event.

    xray: "type[Overlay] | None" = None
    xray_shows_the_future: bool = False  # If so, using it makes a game practice.

    sounds: Callable[[], Iterable[tuple[str, bytes]]] | None = None  # Each cue, with its samples.
    cue_for: Callable[[Event], str] = event_name

    designer: Callable[[], Designer] | None = (
        None  # A function, so that launching need not load it.
    )


def front_end_in(front_ends: Mapping[str, FrontEnd], game: str) -> FrontEnd:
    if game not in front_ends:
        raise LevelError(f"{game} has no front end, so it cannot be shown")
    return front_ends[game]
