"""The commands and the tick of a maze game."""

from typing import Any

from mypy_extensions import i64

from dotcade.engine.game import NEVER, PLAYING
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, first, has
from dotcade.engine.maze.events import Started
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.layout import Layout
from dotcade.engine.maze.world import MazeWorld
from dotcade.engine.setup import GameSetup


class MazeLoop(MazeWorld):
    """A game's rules are the hooks at the end. The engine calls them only when something is due."""

    def __init__(
        self, setup: GameSetup, layout: Layout, players: list[Any], ghosts: list[Any], seed: int
    ) -> None:
        super().__init__(setup, layout, players, ghosts, seed)
        self.next_round_at: i64 = NEVER  # A tick, as the clock stops between rounds.
        self._timers_due: i64 = self.clock
        self._ghosts_due: i64 = NEVER

    def is_between_rounds(self) -> bool:
        return self.next_round_at != NEVER

    # Commands

    def apply_command(self, seat: i64, command: i64) -> None:
        if self.is_between_rounds():
            return
        role = self.role_of(seat)
        if role < self.player_count:
            self._steer_player(self.anyone(role), command)
            return
        ghost = self._ghosts[self.layout.ghost_seats[role - self.player_count]]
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
        for number in range(self.player_count):
            if self.anyone(number).requested != NO_DIRECTION:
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
        if self.player_count == 1:
            return self.player_one.due
        return min(self.player_one.due, self.anyone(1).due)

    def _ticks_with_no_choice(self) -> i64:
        if not self.started:
            return 1
        ticks = min(min(self._players_due(), self._timers_due), self._ghosts_due) - self.clock
        for seat in range(self.seats):
            actor = self.actor(seat)
            if actor.direction == NO_DIRECTION:
                period = actor.ticks_per_tile()
                ticks = min(ticks, period - (self.clock - actor.entered) % period)
        return max(ticks, i64(1))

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

    # Each game supplies these.

    def _start_round(self) -> None:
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
