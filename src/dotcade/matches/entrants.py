"""Who is being compared, and where each sits."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dotcade.games.setup import Setup
from dotcade.matches.batch import seating
from dotcade.matches.bots import found_bot
from dotcade.matches.match import Seating
from dotcade.matches.submissions import Submission, is_pattern, submissions


class Entrant(NamedTuple):
    bot: Submission
    seating: Seating
    seats: list[int]  # Its own.
    names: dict[int, str]  # Of the bot in each seat.
    is_ghost: bool = False


def entrants_of(
    setup: Setup, players: Sequence[str], ghosts: Mapping[int, Sequence[str]]
) -> list[Entrant]:
    """The players' bots or, if a ghost is given several or a pattern, those."""
    compared = [n for n, given in ghosts.items() if len(given) > 1 or is_pattern(given[0])]
    playing, steering = submissions(players), {n: submissions(each) for n, each in ghosts.items()}
    if compared and len(playing) > 1:
        raise ValueError("compare either players or ghosts: give the other side one bot")
    if any(steering[n] != steering[compared[0]] for n in compared):
        raise ValueError("give several bots to one ghost alone, or the same ones to each")
    count, entrants = len(setup.start().scores), []
    ghost_seats = {n: count + setup.ghost_seats.index(n) for n in ghosts}
    for bot in steering[compared[0]] if compared else playing:
        player = playing[0] if compared else bot
        own = {n: bot if n in compared else each[0] for n, each in steering.items()}
        found = {n: found_bot(setup.kind, each.given) for n, each in own.items()}
        bots = seating(setup, found_bot(setup.kind, player.given), found)
        names = dict.fromkeys(range(count), player.name) | setup.rivals
        names |= {ghost_seats[n]: each.name for n, each in own.items()}
        seats = [ghost_seats[n] for n in compared] or [*range(count)]
        entrants.append(Entrant(bot, bots, seats, names, bool(compared)))
    return entrants
