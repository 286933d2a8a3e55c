"""The tick, lives and rounds that both maze games share."""

from typing import Any, Final, Self

from mypy_extensions import i64

from dotcade.engine.game import LOST, NEVER, PLAYING, TICKS_PER_SECOND, WON
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, first, has
from dotcade.engine.maze.events import (
    FoodEaten,
    FruitEaten,
    GhostEaten,
    LifeLost,
    ModeChanged,
    PelletEaten,
    RoundStarted,
    RoundWon,
    Started,
)
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import FOOD, PELLET, items_in, rows_of
from dotcade.engine.maze.layout import Layout
from dotcade.engine.maze.questions import Questions
from dotcade.engine.maze.state import MazeState
from dotcade.engine.maze.world import MazeWorld
from dotcade.engine.setup import GameSetup

GHOST_POINTS: Final = 200
_BREAK_TICKS: Final = 2 * TICKS_PER_SECOND  # Between rounds.


class MazeGame(MazeWorld):
    """A game's rules are the hooks at the end. The engine calls them only when something is due."""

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
        self.lives = layout.lives
        self.next_round_at: i64 = NEVER  # A tick, as the clock stops between rounds.
        self._timers_due: i64 = self.clock
        self._ghosts_due: i64 = NEVER

    @property
    def ask(self) -> Questions:
        return Questions(self)

    def _winners(self) -> list[int]:
        return [0] if self.outcome == WON else self._ghosts_seats()

    def _ghosts_seats(self) -> list[int]:
        return list(range(len(self.players), int(self.seats)))

    # Commands

    def apply_command(self, seat: i64, command: i64) -> None:
        if self.is_between_rounds():
            return
        players = len(self.points)
        if seat < players:
            self._steer_player(self.anyone(seat), command)
            return
        ghost = self._ghosts[self.layout.ghost_seats[seat - players]]
        ghost.requested = command
        if self.started and ghost.direction != NO_DIRECTION:
            self._steer_seat(ghost, command)
            self._schedule_ghosts()

    def _steer_player(self, player: Actor, direction: i64) -> None:
        player.request(direction, self.maze.exits[player.tile], True, self.clock)

    def _request_as_seat(
        self, ghost: MazeGhost, direction: i64, exits: i64, may_reverse: bool
    ) -> None:
        ghost.request(direction, exits, may_reverse, self.clock)
        if not has(exits, ghost.direction):
            ghost.head(first(exits), self.clock)

    # The tick

    def advance(self, ticks: i64) -> None:
        """Play `ticks` ticks, skipping those on which no timer or actor is due."""
        end = self.tick + ticks
        while self.tick < end and self.outcome == PLAYING:
            if not self.started and not self._start():
                self.tick = end
                break
            players_due = min(self._players_due(), self._timers_due)
            wait = max(min(players_due, self._ghosts_due), self.clock + 1) - self.clock
            if wait > end - self.tick:
                self.clock += end - self.tick
                self.tick = end
                break
            self.clock += wait
            self.tick += wait
            self._play_tick(players_due <= self.clock)
        if self.tick >= self.next_round_at:
            self._start_round()

    def _start(self) -> bool:
        for seat in range(len(self.points)):
            if self.anyone(seat).requested != NO_DIRECTION:
                self.started = True
        if self.started:
            self.tick += 1  # What happens now belongs to the tick about to be played.
            if not self.silent:
                self.emit(Started(self.tick))
            self._set_off()
            self.tick -= 1
            self._wake_next_tick()  # A player may start on an item.
        return self.started

    def _play_tick(self, players_are_due: bool) -> None:
        now = self.clock
        if players_are_due:
            if self._move_players(now):
                self._schedule_ghosts()
            if not self._is_under_way():
                return
        if self._ghosts_due <= now:
            self._move_ghosts(now)

    def _move_players(self, now: i64) -> bool:
        """Timers, moves, eating and contact. Says whether any of the game's rules ran."""
        rules_ran = self._timers_due <= now
        if rules_ran:
            self._timers_due = NEVER
            self._run_timers()
        one, two = self.player_one, self.player_two
        if one.due <= now:
            self._hop(one, now)
        if two is not None and two.due <= now:
            self._hop(two, now)
        eating = self.items[one.tile] != 0 or (two is not None and self.items[two.tile] != 0)
        if eating:
            self._eat()
            if not self._is_under_way():
                return True
        for index in range(len(self._ghosts)):
            if self.has_player_on(self._ghosts[index].tile):
                self._judge_contact()
                return True
        return rules_ran or eating

    def _hop(self, player: Actor, now: i64) -> None:
        player.hop(self.maze, now)
        player.head(player.next_direction(self.maze.exits[player.tile]), now)

    def _move_ghosts(self, now: i64) -> None:
        ghosts, maze = self._ghosts, self.maze
        soonest: i64 = NEVER
        touching = deciding = False
        for index in range(len(ghosts)):
            if ghosts[index].due <= now:
                ghost = ghosts[index]
                ghost.hop(maze, now)
                touching = touching or self.has_player_on(ghost.tile)
                if not ghost.follow_corridor(maze, now):
                    deciding = True
                    continue
            soonest = min(soonest, ghosts[index].due)
        if deciding:  # Only now, so that all choose from the same positions.
            for index in range(len(ghosts)):
                if ghosts[index].due <= now:
                    self._choose(ghosts[index])
                    soonest = min(soonest, ghosts[index].due)
        self._ghosts_due = soonest
        if touching:
            self._judge_contact()
            self._schedule_ghosts()

    def _is_under_way(self) -> bool:
        return self.started and self.outcome == PLAYING

    # What is due when

    def _players_due(self) -> i64:
        two = self.player_two
        return self.player_one.due if two is None else min(self.player_one.due, two.due)

    def _schedule_ghosts(self) -> None:
        """After any of a game's rules, which may have turned a ghost or changed its speed."""
        soonest: i64 = NEVER
        for index in range(len(self._ghosts)):
            soonest = min(soonest, self._ghosts[index].due)
        self._ghosts_due = soonest

    def _wake_at(self, time: i64) -> None:
        """Have `_run_timers` called then, if that is still to come."""
        if self.clock < time < self._timers_due:
            self._timers_due = time

    def _wake_next_tick(self) -> None:
        self._timers_due = self.clock + 1

    # Scoring

    def _score_item(self, player: i64, tile: i64, points: i64) -> None:
        self.points[player] += points
        if self.silent:
            return
        x, y = self.maze.place(tile)
        if self.items[tile] == FOOD:
            self.emit(FoodEaten(self.tick, player, x, y, points))
        elif self.items[tile] == PELLET:
            self.emit(PelletEaten(self.tick, player, x, y, points))
        else:
            self.emit(FruitEaten(self.tick, player, x, y, points))

    def _score_ghost(self, player: i64, ghost: MazeGhost) -> None:
        self.points[player] += GHOST_POINTS
        if not self.silent:
            x, y = self.place_of(ghost)
            self.emit(GhostEaten(self.tick, player, x, y, GHOST_POINTS, ghost.index))

    def _change_mode(self, ghost: MazeGhost, mode: i64) -> None:
        if mode != ghost.mode and not self.silent:
            self.emit(ModeChanged(self.tick, ghost.index, self.mode_name(mode)))
        ghost.mode = mode

    # Lives and rounds

    def is_between_rounds(self) -> bool:
        return self.next_round_at != NEVER

    def lose_life(self, player: Actor) -> None:
        self.lives -= 1
        if not self.silent:
            x, y = self.place_of(player)
            self.emit(LifeLost(self.tick, x, y, self.lives))
        if self.lives == 0:
            self.end(LOST)
        else:
            self._return_to_start()

    def win_round(self) -> None:
        if not self.silent:
            self.emit(RoundWon(self.tick, self.round))
        if self.round == self.layout.rounds:
            self.end(WON)
            return
        self.started = False
        self.next_round_at = self.tick + _BREAK_TICKS
        for seat in range(len(self.points)):
            self.anyone(seat).requested = NO_DIRECTION

    def _start_round(self) -> None:
        self.round += 1
        self._set_items(bytes(self.layout.items))
        if not self.silent:
            self.emit(RoundStarted(self.next_round_at, self.round))
        self.next_round_at = NEVER
        self._return_to_start()

    def _return_to_start(self) -> None:
        """A game extends this to clear its own timers."""
        self.started, self.clock = False, 0
        self._copy_actors_from(self._new_game())

    # State

    def _clone(self) -> Self:
        clone = self._new_game()
        clone._copy_from(self)
        return clone

    def _copy_from(self, other: "MazeGame") -> None:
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

    def _copy_actors_from(self, other: "MazeGame") -> None:
        for number in range(len(self.points) + len(self._ghosts)):
            self.anyone(number).copy_from(other.anyone(number))

    def _save_maze(self) -> MazeState:
        return MazeState.of(self, items=rows_of(bytes(self.items), self.maze.width))

    def _save_break(self) -> int | None:
        return self.next_round_at - self.tick if self.is_between_rounds() else None

    def _load_maze(self, state: MazeState, break_ticks: int | None) -> None:
        items = items_in(state.items)
        if len(items) != self.maze.size:
            raise ValueError("the snapshot's items do not fit the maze")
        state.load_into(self)
        self._set_items(items)
        if break_ticks is not None:
            self.next_round_at = self.tick + break_ticks

    # Each game supplies these.

    def _new_game(self) -> Self:
        """At its start."""
        raise NotImplementedError

    def _set_off(self) -> None:
        """Have the ghosts make their first moves."""
        raise NotImplementedError

    def _run_timers(self) -> None:
        """Act on timers that have run out, and `_wake_at` the rest. Harmless when none has."""
        raise NotImplementedError

    def _eat(self) -> None:
        raise NotImplementedError

    def _judge_contact(self) -> None:
        raise NotImplementedError

    def _choose(self, ghost: MazeGhost) -> None:
        """Give a ghost the direction in which it leaves its tile."""
        raise NotImplementedError

    def _steer_seat(self, ghost: MazeGhost, direction: i64) -> None:
        """Pass a command to a moving ghost, if its mode lets it be steered."""
        raise NotImplementedError
