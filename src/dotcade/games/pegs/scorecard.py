"""What Arcade mode keeps count of in Pegs."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dotcade.games.pegs.state import CardState

SOURCES: Final = ("Pegs", "Chains", "Bonus pegs", "Style", "Finale", "Spare balls")
PEGS: Final = 0
CHAINS: Final = 1
BONUS_PEGS: Final = 2
STYLE: Final = 3
FINALE: Final = 4
SPARE_BALLS: Final = 5
NO_PEG: Final = -1


@mypyc_attr(acyclic=True)
class Scorecard:
    def __init__(self, turned_orange: list[int], earned: vec[i64]) -> None:
        self.turned_orange = turned_orange
        self.earned = earned  # By each source in turn, for one seat and then the next.
        self.bonus_peg: i64 = NO_PEG
        self.balls_earned: i64 = 0  # By this shot.
        self.oranges_before: i64 = 0  # Left when this shot was fired.
        self.misses: i64 = 0  # Shots that lit no orange peg.
        self.waiting_balls: i64 = 0  # Of the seat whose turn it is not.
        self.in_finale = False

    def credit(self, seat: i64, source: i64, points: i64) -> None:
        self.earned[seat * len(SOURCES) + source] += points

    def by_source(self, seat: i64) -> dict[str, int]:
        start = seat * len(SOURCES)
        return {name: int(self.earned[start + n]) for n, name in enumerate(SOURCES)}

    def breakdown(self, scores: list[int]) -> dict[str, list[int]]:
        seats = [self.by_source(seat) for seat in range(len(scores))]
        rows = {name: [seat[name] for seat in seats] for name in SOURCES}
        rows["Powers"] = [score - sum(seats[n].values()) for n, score in enumerate(scores)]
        return {name: points for name, points in rows.items() if any(points)}

    def copy(self) -> Scorecard:
        clone = Scorecard(self.turned_orange, self.earned[:])
        clone.bonus_peg = self.bonus_peg
        clone.balls_earned = self.balls_earned
        clone.oranges_before = self.oranges_before
        clone.misses = self.misses
        clone.waiting_balls = self.waiting_balls
        clone.in_finale = self.in_finale
        return clone

    def save(self, seats: i64) -> CardState:
        earned = [self.by_source(seat) for seat in range(seats)]
        return CardState.of(self, turned_orange=self.turned_orange, earned=earned)


def new_card(turned_orange: list[int], seats: int) -> Scorecard:
    return Scorecard(turned_orange, vec[i64]([0] * (seats * len(SOURCES))))


def load_card(state: CardState) -> Scorecard:
    earned = [seat.get(name, 0) for seat in state.earned for name in SOURCES]
    card = Scorecard(state.turned_orange, vec[i64](earned))
    state.load_into(card)
    return card
