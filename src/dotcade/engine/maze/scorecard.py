"""What Arcade mode keeps count of in a maze, and the points that both games pay alike."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dotcade.engine.game import TICKS_PER_SECOND, leader
from dotcade.engine.maze.state import ScorecardState, SeatCardState

SOURCES: Final = ("Food", "Power pellets", "Fruit", "Ghosts", "Speed", "No life lost", "Catches")
GHOSTS: Final = 3
CATCHES: Final = 6
_SPEED: Final = 4
_NO_LIFE_LOST: Final = 5

_LONGEST_CHAIN: Final = 3  # Doublings, so the fourth ghost and any after it pay eight times.
_POINTS_A_SECOND: Final = 25
_NO_LIFE_LOST_POINTS: Final = 1000
_CATCH_POINTS: Final = 1500
_ASSIST_POINTS: Final = 500
_MAZE_SEEDS: Final = 1 << 31


def source_of(item: i64) -> i64:
    return item >> 1  # FOOD, PELLET and FRUIT are 1, 2 and 4.


def catch_points(by_own_ghost: bool) -> i64:
    return _CATCH_POINTS if by_own_ghost else _ASSIST_POINTS


@mypyc_attr(acyclic=True)
class SeatCard:
    def __init__(self) -> None:
        self.earned = vec[i64]([0] * len(SOURCES))
        self.streak: i64 = 0  # Food eaten since it was last caught.
        self.chain: i64 = 0  # Ghosts eaten since the last power pellet.
        self.extra_lives: i64 = 0
        self.rounds_won: i64 = 0
        self.points_before: i64 = 0  # This round of Versus.

    def lengthen_chain(self) -> i64:
        """Returns how many times the usual points this ghost pays."""
        self.chain += 1
        return 1 << min(self.chain - 1, _LONGEST_CHAIN)

    def copy_from(self, other: SeatCard) -> None:
        for source in range(len(self.earned)):
            self.earned[source] = other.earned[source]
        self.streak = other.streak
        self.chain = other.chain
        self.extra_lives = other.extra_lives
        self.rounds_won = other.rounds_won
        self.points_before = other.points_before

    def save(self) -> SeatCardState:
        earned = {name: int(self.earned[n]) for n, name in enumerate(SOURCES) if self.earned[n]}
        return SeatCardState.of(self, earned=earned)

    def load(self, state: SeatCardState) -> None:
        state.load_into(self)
        self.earned = vec[i64]([state.earned.get(name, 0) for name in SOURCES])


@mypyc_attr(acyclic=True)
class Scorecard:
    """A count whose name ends in `before` leaves out the present maze, or the present life."""

    def __init__(self, scores: i64, lives: i64, seed: int) -> None:
        self.seats = [SeatCard() for _ in range(scores)]
        self.maze_seed: i64 = seed % _MAZE_SEEDS  # Apart from the generator, which play moves on.
        self.second_lives = lives
        self.lives_lost: i64 = 0
        self.lives_lost_before: i64 = 0
        self.ticks_before: i64 = 0  # Spent in this maze, on earlier lives.
        self.fruits: i64 = 0  # That have appeared in this maze.
        self.fruit_until: i64 = 0
        self.charge: i64 = 0  # Of lightning.
        self.fed_at: i64 = 0

    def note_pellet(self) -> None:
        for seat in self.seats:
            seat.chain = 0

    def note_life_lost(self, seat: i64) -> None:
        self.lives_lost += 1
        self.seats[seat].streak = 0

    def note_clock_reset(self, clock: i64) -> None:
        self.ticks_before += clock
        self.fruit_until = self.fed_at = 0

    def note_new_maze(self) -> None:
        self.lives_lost_before = self.lives_lost
        self.ticks_before = self.fruits = 0

    def bonuses(self, clock: i64, walk: i64) -> list[tuple[int, int]]:
        """`walk` is the ticks that it would take to eat everything with no step wasted."""
        seconds = (walk * 5 // 2 - self.ticks_before - clock) // TICKS_PER_SECOND
        earned = [(_SPEED, int(seconds) * _POINTS_A_SECOND)] if seconds > 0 else []
        if self.lives_lost == self.lives_lost_before:
            earned.append((_NO_LIFE_LOST, _NO_LIFE_LOST_POINTS))
        return earned

    def round_points(self, scores: list[int]) -> list[int]:
        """In Versus, what each seat has scored in this round."""
        return [score - int(self.seats[n].points_before) for n, score in enumerate(scores)]

    def judge_round(self, scores: list[int]) -> None:
        for winner in leader(self.round_points(scores)):
            self.seats[winner].rounds_won += 1

    def note_new_turn(self, scores: list[int], new_round: bool) -> None:
        """Each turn of Versus starts level."""
        self.charge = 0
        for number, seat in enumerate(self.seats):
            seat.streak = 0
            if new_round:
                seat.points_before = scores[number]

    def breakdown(self) -> dict[str, list[int]]:
        rows = {name: [int(s.earned[n]) for s in self.seats] for n, name in enumerate(SOURCES)}
        return {name: points for name, points in rows.items() if any(points)}

    def copy_from(self, other: Scorecard) -> None:
        for number, seat in enumerate(self.seats):
            seat.copy_from(other.seats[number])
        self.maze_seed = other.maze_seed
        self.second_lives = other.second_lives
        self.lives_lost = other.lives_lost
        self.lives_lost_before = other.lives_lost_before
        self.ticks_before = other.ticks_before
        self.fruits = other.fruits
        self.fruit_until = other.fruit_until
        self.charge = other.charge
        self.fed_at = other.fed_at

    def save(self, now: i64) -> ScorecardState:
        return ScorecardState.of(self, now, seats=[seat.save() for seat in self.seats])

    def load(self, state: ScorecardState, now: i64) -> None:
        if len(state.seats) != len(self.seats):
            raise ValueError("the snapshot is of another number of players")
        state.load_into(self, now)
        for number, seat in enumerate(self.seats):
            seat.load(state.seats[number])
