"""Going on from one level of a pack to the next."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from dotcade.catalog import GAMES
from dotcade.games.kind import GameKind
from dotcade.games.modes import ARCADE, is_arcade
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.pack import Pack


def setup_in_pack(level: Level, kind: GameKind, options: Mapping[str, Any]) -> Setup:
    """A level is played in its own game, which takes only the mode from `kind`'s options."""
    own = GAMES[level.game]
    if own is not kind:
        options = {"mode": ARCADE} if own.has_modes and is_arcade(options) else {}
    return Setup(own, *own.opening(level, options))


def following(setup: Setup, pack: Pack) -> Setup | None:
    """The pack's next level that can be played."""
    number = pack.number_of(setup.level)
    if number is None or setup.options.get("run") or setup.options.get("daily"):
        return None
    for level in pack.levels[number + 1 :]:
        with suppress(ValueError):
            return setup_in_pack(level, setup.kind, setup.asked)
    return None
