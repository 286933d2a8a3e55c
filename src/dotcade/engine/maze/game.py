"""The scoring, lives and rounds that both maze games share."""

from typing import Any, Final, Self

from mypy_extensions import i64

from dotcade.engine.game import LOST, NEVER, TICKS_PER_SECOND, WON, Game, leader
from dotcade.engine.maze.directions import NO_DIRECTION
from dotcade.engine.maze.events import (
    BonusScored,
    FoodEaten,
    FruitEaten,
    GhostEaten,
    LifeLost,
    ModeChanged,
    PelletEaten,
    RoundStarted,
    RoundWon,
)
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import FOOD, PELLET, items_in, rows_of
from dotcade.engine.maze.layout import Layout
from dotcade.engine.maze.loop import MazeLoop
from dotcade.engine.maze.questions import Questions
from dotcade.engine.maze.scorecard import (
    CATCHES,
    GHOSTS,
    SOURCES,
    Scorecard,
    catch_points,
    source_of,
)
from dotcade.engine.maze.state import MazeState
from dotcade.engine.setup import GameSetup

GHOST_POINTS: Final = 200
_BREAK_TICKS: Final = 2 * TICKS_PER_SECOND  # Between rounds.


class MazeGame(MazeLoop):
    """In Arcade mode it has a `card`, and a round is a stage, which may bring another maze."""

    def __init__(
        self,
        setup: GameSetup,
        layout: Layout,
        players: list[Any],
        ghosts: list[Any],
        strategies: list[Any],
        seed: int,
    ) -> None:
        super().__init__(setup, layout, players, ghosts, seed)
        self.strategies = strategies  # Each ghost's. A game narrows this to its own type.
        self.round: i64 = 1
        self.lives = layout.lives  # The first player's.
        self.card: Scorecard | None = None

    @property
    def ask(self) -> Questions:
        return Questions(self)

    def stage_reached(self) -> int:
        return self.round

    def is_flawless(self) -> bool:
        return self.outcome == WON and self.card is not None and self.card.lives_lost == 0

    def breakdown(self) -> dict[str, list[int]]:
        return {} if self.card is None else self.card.breakdown()

    def _winners(self) -> list[int]:
        if self.layout.versus:
            return leader(list(zip(self.tally(), self.scores, strict=True)))
        return [0] if self.outcome == WON else self._ghosts_seats()

    def _ghosts_seats(self) -> list[int]:
        return list(range(len(self.players), int(self.seats)))

    # Scoring

    def _score_item(self, seat: i64, tile: i64, points: i64) -> None:
        item = i64(self.items[tile])
        self._pay(seat, source_of(item), points)
        if self.report is not None and item & self.needed:
            self.report.add_progress(seat, 1)
        if self.silent:
            return
        x, y = self.maze.place(tile)
        if item == FOOD:
            self.emit(FoodEaten(self.tick, seat, x, y, points))
        elif item == PELLET:
            self.emit(PelletEaten(self.tick, seat, x, y, points))
        else:
            self.emit(FruitEaten(self.tick, seat, x, y, points))

    def _score_ghost(self, seat: i64, ghost: MazeGhost) -> None:
        points: i64 = GHOST_POINTS
        if self.card is not None:
            points *= self.card.seats[seat].lengthen_chain()
        self._pay(seat, GHOSTS, points)
        if not self.silent:
            x, y = self.place_of(ghost)
            self.emit(GhostEaten(self.tick, seat, x, y, points, ghost.index))

    def _score_bonus(self, seat: i64, source: i64, points: i64) -> None:
        self._pay(seat, source, points)
        if not self.silent:
            x, y = self.place_of(self.actor(seat))
            self.emit(BonusScored(self.tick, seat, x, y, points, SOURCES[source]))

    def _pay(self, seat: i64, source: i64, points: i64) -> None:
        self.points[seat] += points
        if self.card is not None:
            self.card.seats[seat].earned[source] += points

    def _change_mode(self, ghost: MazeGhost, mode: i64) -> None:
        if mode != ghost.mode and not self.silent:
            self.emit(ModeChanged(self.tick, ghost.index, self.mode_name(mode)))
        ghost.mode = mode

    # Lives

    def lives_of(self, player: i64) -> i64:
        return self.lives if player == 0 or self.card is None else self.card.second_lives

    def _add_lives(self, player: i64, count: i64) -> None:
        if player == 0:
            self.lives += count
        elif self.card is not None:
            self.card.second_lives += count

    def lose_life(self, player: i64, ghost: MazeGhost) -> None:
        """For the only player who is still in."""
        self._take_life(player, ghost)
        if self.layout.versus and self.card is not None:
            self._score_bonus(self.seat_of(1), CATCHES, catch_points(ghost.seated))
            self._end_turn(self.card)
        elif self.lives_of(player) == 0:
            self.end(LOST)
        else:
            self._return_to_start()

    def _take_life(self, player: i64, ghost: MazeGhost) -> None:
        seat = self.seat_of(player)
        self._add_lives(player, -1)
        if self.report is not None:
            self.report.note_catch(seat, costs_a_life=True)
        if self.card is not None:
            self.card.note_life_lost(seat)
        if not self.silent:
            x, y = self.place_of(self.anyone(player))
            self.emit(LifeLost(self.tick, x, y, self.lives_of(player), seat, ghost.index))

    def _return_to_start(self) -> None:
        """A game extends this to clear its own timers."""
        if self.card is not None:
            self.card.note_clock_reset(self.clock)
        self.started, self.clock = False, 0
        self._copy_actors_from(self._new_game())

    # Rounds

    def bonuses(self) -> list[tuple[int, int]]:
        """The source and points of each, if the maze were cleared now."""
        if self.card is None:
            return []
        return self.card.bonuses(self.clock, self.layout.needed * self.walking_ticks())

    def win_round(self) -> None:
        if not self.silent:
            self.emit(RoundWon(self.tick, self.round))
        for source, points in self.bonuses():
            for player in range(self.player_count):
                if self.lives_of(player):
                    self._score_bonus(self.seat_of(player), source, points)
        if self.layout.versus and self.card is not None:
            self._end_turn(self.card)
        elif self.round == self.layout.rounds:
            self.end(WON)
        else:
            self._take_a_break()

    def tally(self) -> list[int]:
        if self.card is None or not self.layout.versus:
            return []
        return [int(seat.rounds_won) for seat in self.card.seats]

    def _end_turn(self, card: Scorecard) -> None:
        """In Versus, a round is a turn as the player for each seat."""
        if self.swapped:
            card.judge_round(self.scores)
        if self.swapped and (
            self.round == self.layout.rounds or 2 * max(self.tally()) > self.layout.rounds
        ):
            self.end(WON)
        else:
            self._take_a_break()

    def _take_a_break(self) -> None:
        self.started = False
        self.next_round_at = self.tick + _BREAK_TICKS
        for player in range(self.player_count):
            self.anyone(player).requested = NO_DIRECTION

    def _start_round(self) -> None:
        if self.layout.versus and self.card is not None:
            self.swapped, self.lives = not self.swapped, self.layout.lives
            self.card.note_new_turn(self.scores, new_round=not self.swapped)
        if not self.swapped:
            self.round += 1
        self._enter_stage()
        self._set_items(bytes(self.layout.items))
        if not self.silent:
            self.emit(RoundStarted(self.next_round_at, self.round))
        self.next_round_at = NEVER
        self._return_to_start()
        if self.card is not None:
            self.card.note_new_maze()

    # State

    def _describe_arcade(self) -> dict[str, Any]:
        described: dict[str, Any] = {"maze": self.layout.name, "lives": self.lives}
        if self.layout.versus:
            described |= {"tally": self.tally(), "player_seat": self.seat_of(0)}
        return described

    def _clone(self) -> Self:
        clone = self._new_game()
        clone._copy_from(self)
        return clone

    def copy_onto(self, stand_in: Game) -> Game | None:
        assert isinstance(stand_in, MazeGame)
        if stand_in.round != self.round:  # Which may be in another maze.
            return None
        clone = stand_in._new_game()
        clone._copy_from(self)
        self._copy_basics_to(clone)
        return clone

    def _copy_from(self, other: MazeGame) -> None:
        """A game extends this with its own state."""
        self._copy_actors_from(other)
        self.items = other.items[:]
        self.needed_left = other.needed_left
        self.started = other.started
        self.clock = other.clock
        self.round = other.round
        self.lives = other.lives
        self.next_round_at = other.next_round_at
        self._timers_due = other._timers_due
        self._ghosts_due = other._ghosts_due
        self.swapped = other.swapped
        if self.card is not None and other.card is not None:
            self.card.copy_from(other.card)

    def _copy_actors_from(self, other: MazeGame) -> None:
        for number in range(self.actor_count()):
            self.anyone(number).copy_from(other.anyone(number))

    def _save_maze(self) -> MazeState:
        card = None if self.card is None else self.card.save(self.clock)
        return MazeState.of(self, items=rows_of(bytes(self.items), self.maze.width), card=card)

    def _save_break(self) -> int | None:
        return self.next_round_at - self.tick if self.is_between_rounds() else None

    def _load_maze(self, state: MazeState, number: int, break_ticks: int | None) -> None:
        """`number` is the round's."""
        if (state.card is None) != (self.card is None) or (
            state.swapped and not self.layout.versus
        ):
            raise ValueError("the snapshot is of another mode")
        state.load_into(self)
        self.round = number
        if self.card is not None and state.card is not None:
            self.card.load(state.card, self.clock)
            self._enter_stage()
        items = items_in(state.items)
        if len(items) != self.maze.size:
            raise ValueError("the snapshot's items do not fit the maze")
        self._set_items(items)
        if break_ticks is not None:
            self.next_round_at = self.tick + break_ticks

    # Each game supplies these, and the hooks of `MazeLoop`.

    def walking_ticks(self) -> i64:
        """How long a player usually takes over a tile."""
        raise NotImplementedError

    def _new_game(self) -> Self:
        """At the start of this stage."""
        raise NotImplementedError

    def _enter_stage(self) -> None:
        """Move to the maze and the pace of `round`, if those change."""
