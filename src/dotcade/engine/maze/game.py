"""The tick that both maze games share."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.events import Event
from dotcade.engine.game import NEVER, PLAYING, WON, Game
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, RIGHT, UP, first, has
from dotcade.engine.maze.events import (
    FoodEaten,
    FruitEaten,
    GhostEaten,
    ModeChanged,
    PelletEaten,
    Started,
)
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET, items_in, rows_of
from dotcade.engine.maze.layout import Layout, count_items
from dotcade.engine.maze.questions import Questions
from dotcade.engine.maze.state import MazeState
from dotcade.engine.setup import GameSetup

GHOST_POINTS: Final = 200


# Kinds of event. Eating an item has that item's number, and each game's own start at OWN_EVENTS.
_STARTED: Final = 0
GHOST_EATEN: Final = 5
MODE_CHANGED: Final = 6
OWN_EVENTS: Final = 7


class MazeGame(Game):
    """Timers are readings of `clock`, which stands still until a player's first direction."""

    def __init__(
        self,
        setup: GameSetup,
        layout: Layout,
        players: list[Any],
        ghosts: list[Any],
        seed: int,
    ) -> None:
        super().__init__(setup, len(players), len(players) + len(layout.ghost_seats), seed)
        self.layout = layout
        self.maze = layout.maze
        # Each game narrows these two to its own types. The vectors spare the tick all type checks.
        self.players = players
        self.ghosts = ghosts
        self._players = vec[Actor](players)
        self._ghosts = vec[MazeGhost](ghosts)
        self._one: Actor = players[0]
        self._two: Actor = players[-1]  # The same, for a player alone.
        self._ghosts_due: i64 = 0  # No ghost moves before this. 0 has it worked out again.
        self.items = layout.items[:]
        self.needed = layout.needed_kinds  # The kinds of item that must all be eaten.
        self.needed_left = layout.needed
        self.started = False
        self.clock: i64 = 0
        self.alarm: i64 = 0  # No timer runs out before this.
        # So that whoever keeps a picture of the items can patch it.
        self.item_changes: i64 = 0
        self.last_taken: i64 = 0
        for index in layout.ghost_seats:
            self._ghosts[index].seated = True

    def actor(self, seat: i64) -> Actor:
        if seat < len(self._players):
            return self._players[seat]
        return self._ghosts[self.layout.ghost_seats[seat - len(self._players)]]

    def anyone(self, number: i64) -> Actor:
        """The players come first, and then all the ghosts."""
        if number < len(self._players):
            return self._players[number]
        return self._ghosts[number - len(self._players)]

    def ghost(self, index: i64) -> MazeGhost:
        return self._ghosts[index]

    @property
    def ask(self) -> Questions:
        return Questions(self)

    def legal(self, seat: i64) -> i64:
        return self.maze.exits[self.actor(seat).tile]

    def command_range(self, seat: i64) -> tuple[i64, i64]:
        return UP, RIGHT

    def is_choosing(self, seat: i64) -> bool:
        """On entering a tile and, at rest, as often as if it were moving."""
        actor = self.actor(seat)
        if not self.started or actor.entered == self.clock:
            return True
        return (
            actor.direction == NO_DIRECTION
            and (self.clock - actor.entered) % actor.ticks_per_tile() == 0
        )

    def is_waiting_to_start(self) -> bool:
        return not self.started

    def _winners(self) -> list[int]:
        return [0] if self.outcome == WON else self._ghosts_seats()

    def _ghosts_seats(self) -> list[int]:
        return list(range(len(self.players), int(self.seats)))

    def apply_command(self, seat: i64, command: i64) -> None:
        players = len(self._players)
        if seat < players:
            self._steer_player(self._players[seat], command)
            return
        ghost = self._ghosts[self.layout.ghost_seats[seat - players]]
        ghost.requested = command
        if self.started and ghost.direction != NO_DIRECTION:
            self._steer_seat(ghost, command)
            self._ghosts_due = 0

    def _steer_player(self, player: Actor, direction: i64) -> None:
        player.request(direction, self.maze.exits[player.tile], True, self.clock)

    def advance(self, ticks: i64) -> None:
        """Play `ticks` ticks, skipping those on which no timer or actor is due."""
        end = self.tick + ticks
        while self.tick < end and self.outcome == PLAYING:
            if not self.started and not self._start():
                self.tick = end
                return
            wait = (
                min(min(self.alarm, self._ghosts_due), min(self._one.due, self._two.due))
                - self.clock
            )
            if wait < 1:
                wait = 1
            if wait > end - self.tick:
                self.clock += end - self.tick
                self.tick = end
                return
            self.clock += wait
            self.tick += wait
            self._play_tick()

    def progress(self) -> float:
        return 1 - float(self.needed_left) / float(self.layout.needed)

    def is_between_rounds(self) -> bool:
        return False

    def has_player_on(self, tile: i64) -> bool:
        return self._one.tile == tile or self._two.tile == tile

    def _start(self) -> bool:
        for player in self._players:
            if player.requested != NO_DIRECTION:
                self.started = True
        if self.started:
            self.tick += 1  # The event belongs to the tick about to be played.
            self._emit(_STARTED, 0, 0, 0)
            self._set_off()
            self.tick -= 1
            self.alarm = 0  # A player may start on an item.
        return self.started

    def _play_tick(self) -> None:
        now = self.clock
        if self.alarm <= now or self._one.due <= now or self._two.due <= now:
            self._move_players(now)
            if self.outcome != PLAYING or not self.started:
                return
        if self._ghosts_due <= now:
            self._move_ghosts(now)

    def _move_players(self, now: i64) -> None:
        """Timers, moves, eating and contact."""
        if self.alarm <= now:
            self._run_timers()
            self._ghosts_due = 0
        self._move_player(self._one, now)
        self._move_player(self._two, now)
        if self.items[self._one.tile] | self.items[self._two.tile]:
            self._eat()
            self._ghosts_due = 0
            if self.outcome != PLAYING or not self.started:
                return
        for index in range(len(self._ghosts)):
            if self.has_player_on(self._ghosts[index].tile):
                self._judge_contact()
                self._ghosts_due = 0
                return

    def _move_player(self, player: Actor, now: i64) -> None:
        if player.due <= now:
            player.hop(self.maze, now)
            player.head(player.next_direction(self.maze.exits[player.tile]), now)

    def _move_ghosts(self, now: i64) -> None:
        ghosts, maze = self._ghosts, self.maze
        one, two = self._one.tile, self._two.tile
        soonest: i64 = NEVER
        touching = deciding = False
        for index in range(len(ghosts)):
            if ghosts[index].due <= now:
                ghost = ghosts[index]
                ghost.hop(maze, now)
                touching = touching or ghost.tile == one or ghost.tile == two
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
            self._ghosts_due = 0

    def _wake_at(self, time: i64) -> None:
        if self.clock < time < self.alarm:
            self.alarm = time

    def _score_item(self, player: i64, tile: i64, points: i64) -> None:
        self.points[player] += points
        self._emit(i64(self.items[tile]), player, tile, points)

    def _score_ghost(self, player: i64, ghost: MazeGhost) -> None:
        self.points[player] += GHOST_POINTS
        self._emit(GHOST_EATEN, player, ghost.tile, ghost.index)

    def _take_item(self, tile: i64) -> i64:
        item = i64(self.items[tile])
        self.items[tile] = 0
        self.item_changes += 1
        self.last_taken = tile
        if item & self.needed:
            self.needed_left -= 1
        return item

    def _request_as_seat(
        self, ghost: MazeGhost, direction: i64, directions: i64, may_reverse: bool
    ) -> None:
        ghost.request(direction, directions, may_reverse, self.clock)
        if not has(directions, ghost.direction):
            ghost.head(first(directions), self.clock)

    def _event(self, kind: i64, tick: i64, a: i64, b: i64, c: i64) -> Event:
        if kind == MODE_CHANGED:
            return ModeChanged(tick, a, self.mode_name(b))
        x, y = self.maze.xs[b], self.maze.ys[b]
        if kind == FOOD:
            return FoodEaten(tick, a, x, y, c)
        if kind == PELLET:
            return PelletEaten(tick, a, x, y, c)
        if kind == FRUIT:
            return FruitEaten(tick, a, x, y, c)
        if kind == GHOST_EATEN:
            return GhostEaten(tick, a, x, y, GHOST_POINTS, c)
        return Started(tick)

    def _copy_maze_to(self, clone: "MazeGame") -> None:
        clone.items = self.items[:]
        clone.needed_left = self.needed_left
        clone.started = self.started
        clone.clock = self.clock
        clone.alarm = self.alarm

    def _save_maze(self) -> MazeState:
        return MazeState(self.started, self.clock, rows_of(bytes(self.items), self.maze.width))

    def _load_maze(self, state: MazeState) -> None:
        items = items_in(state.items)
        if len(items) != self.maze.size:
            raise ValueError("the snapshot's items do not fit the maze")
        self.items = vec[u8](items)
        self.needed_left = count_items(items, self.needed)
        self.started = state.started
        self.clock = state.clock

    # Each game supplies these.

    def mode_name(self, mode: i64) -> str:
        raise NotImplementedError

    def _set_off(self) -> None:
        """Have the ghosts make their first moves."""
        raise NotImplementedError

    def _run_timers(self) -> None:
        """Act on timers that have run out, and set `alarm`. Harmless when none has."""
        raise NotImplementedError

    def _eat(self) -> None:
        raise NotImplementedError

    def _judge_contact(self) -> None:
        raise NotImplementedError

    def _choose(self, ghost: MazeGhost) -> None:
        """Give a ghost its way out of its tile."""
        raise NotImplementedError

    def _steer_seat(self, ghost: MazeGhost, direction: i64) -> None:
        """Pass a command to a moving ghost, if its mode lets it be steered."""
        raise NotImplementedError
