"""The one list of front ends, in the order of the menu."""

from functools import cache, lru_cache

from pygame import Surface

from dotcade.catalog import game_named
from dotcade.engine.game import Game
from dotcade.frontends.classic.front_end import CLASSIC
from dotcade.frontends.pegs.front_end import PEGS
from dotcade.frontends.survival.front_end import SURVIVAL
from dotcade.games.setup import Setup
from dotcade.render.icons import shared_icon
from dotcade.render.row_art import Icons
from dotcade.render.scene import Scene
from dotcade.ui.front_end import FrontEnd, front_end_in
from dotcade.ui.input.keys import refuse_clashes

FRONT_ENDS: dict[str, FrontEnd] = {}


def add_front_end(game: str, front_end: FrontEnd) -> None:
    """For a game that is in the catalog."""
    others = [each.actions for name, each in FRONT_ENDS.items() if name != game]
    refuse_clashes([*others, front_end.actions])
    FRONT_ENDS[game_named(game).name] = front_end


def front_end_of(game: str) -> FrontEnd:
    return front_end_in(FRONT_ENDS, game)


def scene_for(setup: Setup, game: Game) -> Scene:
    front_end = front_end_of(setup.kind.name)
    painter = front_end.painter(setup, game)
    painter.overlay_type = front_end.xray
    return Scene(painter, front_end.hud(setup), _icons_of(setup.kind.name))


@lru_cache(maxsize=128)
def icon(name: str, size: int) -> Surface:
    """A game's is named `game/name`, and is the shared one of that name unless it has its own."""
    game, _, name = name.partition("/") if "/" in name else ("", "", name)
    size, icons = max(3, size), FRONT_ENDS[game].icons if game in FRONT_ENDS else None
    own = None if icons is None else icons(name, size)
    return shared_icon(name, size) if own is None else own


@cache
def _icons_of(game: str) -> Icons:
    return lambda name, size: icon(f"{game}/{name}", size)


add_front_end("classic", CLASSIC)
add_front_end("survival", SURVIVAL)
add_front_end("pegs", PEGS)
