"""Who is being compared: from names and patterns to each one's seats and short name."""

import glob
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from dotcade.games.setup import Setup
from dotcade.matches.batch import seating
from dotcade.matches.bots import bot_name, found_bot
from dotcade.matches.failures import BotError
from dotcade.matches.match import Seating
from dotcade.matches.user_files import is_file_name

MAX_ENTRANTS = 2000


class Entrant(NamedTuple):
    bot: str  # As it was given, or as its pattern found it.
    name: str
    seating: Seating
    seats: list[int]  # Its own.
    names: dict[int, str]  # Of the bot in each seat.
    is_ghost: bool = False


def is_pattern(name: str) -> bool:
    """A file whose own name has such a character is no pattern."""
    file = os.path.expanduser(name.rpartition(":")[0])
    return is_file_name(name) and any(c in file for c in "*?[") and not os.path.isfile(file)


def expanded(names: Sequence[str]) -> list[str]:
    """With each pattern replaced by the files that it matches, in order."""
    found: list[str] = []
    for name in names:
        pattern, _, function = name.rpartition(":")
        if not is_pattern(name):
            found.append(name)
        elif files := [file for file in _matches(pattern) if os.path.isfile(file)]:
            found += [f"{file}:{function}" for file in files]
        else:
            raise BotError(f"no file matches {pattern}")
    if len(found) > MAX_ENTRANTS:
        raise ValueError(f"that is {len(found):,} files, and the limit is {MAX_ENTRANTS:,}")
    return found


def absent(names: Sequence[str]) -> list[str]:
    """The files that would match a pattern, in the folders that match it and lack them."""
    missing = []
    for name in filter(is_pattern, names):
        folders, file = os.path.split(name.rpartition(":")[0])
        if "**" not in folders and glob.escape(file) == file:
            wanted = (os.path.join(folder, file) for folder in _matches(os.path.join(folders, "")))
            missing += [f for f in wanted if not os.path.isfile(f) and "__pycache__" not in f]
    return missing


def _matches(pattern: str) -> list[str]:
    return sorted(glob.glob(os.path.expanduser(pattern), recursive=True), key=str.casefold)


def short_names(bots: Sequence[str]) -> list[str]:
    """Each different, and without the folders, file or function that all the files have alike."""
    parts = {bot: _parts(bot) for bot in bots if is_file_name(bot)}
    names = {bot: bot_name(bot) for bot in bots}
    if len(set(parts.values())) > 1:
        first = _count_alike(parts.values())
        last = _count_alike(own[first:][::-1] for own in parts.values())
        for bot, own in parts.items():
            kept = "/".join(own[first : len(own) - last]).replace("/:", ":").removeprefix(":")
            if kept and kept not in bots:
                names[bot] = kept
    seen: Counter[str] = Counter()
    numbered = []
    for name in map(names.__getitem__, bots):
        seen[name] += 1
        numbered.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return numbered


def _count_alike(rows: Iterable[Sequence[str]]) -> int:
    """At their start."""
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*rows, strict=False))))


def _parts(bot: str) -> tuple[str, ...]:
    file, _, function = bot.rpartition(":")
    return (*Path(os.path.abspath(os.path.expanduser(file))).parts, f":{function}")


def entrants_of(
    setup: Setup, players: Sequence[str], ghosts: Mapping[int, Sequence[str]]
) -> list[Entrant]:
    """The players' bots or, if a ghost is given several or a pattern, those."""
    compared = [n for n, given in ghosts.items() if len(given) > 1 or is_pattern(given[0])]
    bots = expanded(ghosts[compared[0]] if compared else players)
    if compared and len(players := expanded(players)) > 1:
        raise ValueError("compare either players or ghosts: give the other side one bot")
    if any(expanded(ghosts[n]) != bots for n in compared):
        raise ValueError("give several bots to one ghost alone, or the same ones to each")
    count, entrants = len(setup.start().scores), []
    for bot, name in zip(bots, short_names(bots), strict=True):
        steering = {n: bot if n in compared else given[0] for n, given in ghosts.items()}
        given = seating(setup, players[0] if compared else bot, steering)
        own = [count + setup.ghost_seats.index(n) for n in compared] or [*range(count)]
        seated = {n: each for n, each in enumerate(given) if isinstance(each, str)}
        found = [
            found_bot(setup.kind, seated[n]) if n in seated else None for n in range(len(given))
        ]
        names = {n: name if n in own else bot_name(each) for n, each in seated.items()}
        entrants.append(Entrant(bot, name, found, own, names | setup.rivals, bool(compared)))
    return entrants
