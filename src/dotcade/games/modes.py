"""The two modes, and the options that go with Arcade mode."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from dotcade.games.menu import Answer, MenuChoice
from dotcade.games.options import Choice, Day, Flag, Option
from dotcade.games.pack_option import MazePack

ORIGINAL, ARCADE = "original", "arcade"
MODE_LABEL = "Mode"
ARCADE_LIVES = 3
SHORT_GAME_STAGES = 3  # Of a daily challenge, and at most of Versus.
MATCH = Answer(
    {"versus": True}, "Take turns as the player and the ghost. The first to two rounds wins."
)

MODE_OPTIONS: Mapping[str, Option] = {
    "mode": Choice(
        default=ORIGINAL, choices=(ORIGINAL, ARCADE), metavar="M", help="original or arcade."
    ),
    "daily": Day(metavar="DAY", help="the daily challenge of today, or of a day as YYYY-MM-DD."),
}
RUN_OPTIONS: Mapping[str, Option] = {
    "run": Flag(),  # Whether the level is only the first of many.
    "versus": Flag(),
    "pack": MazePack(metavar="P", help="a run of this pack's mazes, by its name or file."),
}


class Twist(NamedTuple):
    """What sets a daily challenge apart."""

    name: str
    meaning: str
    rules: dict[str, float]


def is_arcade(options: Mapping[str, Any]) -> bool:
    return str(options.get("mode")).lower() == ARCADE


def is_full_run(options: Mapping[str, Any]) -> bool:
    """Whether it goes from maze to maze until the last life, or the end of a pack."""
    return bool(options.get("run")) and not options.get("daily") and not options.get("versus")


def refuse_clashes(options: Mapping[str, Any]) -> None:
    for name in ("daily", "versus", "pack", "run"):
        if options.get(name) and not is_arcade(options):
            raise ValueError(f"{name} belongs to Arcade mode")
    if options.get("pack") and (not is_full_run(options) or options.get("rounds")):
        raise ValueError("a pack is a run of its own mazes, so give no daily, versus or rounds")
    if options.get("versus") and (options["ghost_seats"] or options.get("players", 1) != 1):
        raise ValueError("versus has its own two seats, so give no players or ghost_seats")


def mode_choice(arcade_means: str, original_means: str) -> MenuChoice:
    arcade, original = Answer({"mode": ARCADE}, arcade_means), Answer({}, original_means)
    return MenuChoice(MODE_LABEL, {"Arcade": arcade, "Original": original})


def day_seed(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def twist_of(twists: Sequence[Twist], day: str) -> Twist:
    return twists[day_seed(day) % len(twists)]
