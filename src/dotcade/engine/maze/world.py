"""Who and what is in a maze, and where."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import Game
from dotcade.engine.geometry.points import Tile
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, RIGHT, UP, dx_of, dy_of
from dotcade.engine.maze.ghost import DANGEROUS, MazeGhost
from dotcade.engine.maze.layout import Layout, count_items
from dotcade.engine.setup import GameSetup

EVERY_TILE: Final = -1


class MazeWorld(Game):
    """Timers are readings of `clock`, which stands still until a player's first direction."""

    def __init__(
        self, setup: GameSetup, layout: Layout, players: list[Any], ghosts: list[Any], seed: int
    ) -> None:
        seats = len(players) + len(layout.ghost_seats)
        super().__init__(setup, seats if layout.versus else len(players), seats, seed)
        self.player_count: i64 = len(players)
        self.swapped = False  # In Versus, whether the second seat is the player.
        self.layout = layout
        self.maze = layout.maze
        # Each game narrows these two to its own types. The rest spare the tick all type checks.
        self.players = players
        self.ghosts = ghosts
        self.player_one: Actor = players[0]
        self.player_two: Actor | None = players[1] if len(players) > 1 else None
        self._ghosts = vec[MazeGhost](ghosts)
        self.started = False
        self.clock: i64 = 0
        self.items = layout.items[:]
        self.needed = layout.needed_kinds  # The kinds of item that must all be eaten.
        self.needed_left = layout.needed
        # So that whoever keeps a picture of the items can patch it.
        self.item_changes: i64 = 0
        self.last_changed: i64 = EVERY_TILE
        self.changed_before: i64 = EVERY_TILE
        for index in layout.ghost_seats:
            self._ghosts[index].seated = True

    def role_of(self, seat: i64) -> i64:
        """A player's index, or after those, a place among the ghosts in seats."""
        return seat ^ i64(self.swapped)

    def seat_of(self, role: i64) -> i64:
        return self.role_of(role)  # A swap undoes itself.

    def is_player(self, seat: i64) -> bool:
        return self.role_of(seat) < self.player_count

    def actor(self, seat: i64) -> Actor:
        return self.anyone(self.number_in(seat))

    def number_in(self, seat: i64) -> i64:
        """Of the seat's actor, for `anyone`."""
        role, players = self.role_of(seat), self.player_count
        if role < players:
            return role
        return players + self.layout.ghost_seats[role - players]

    def ghost_count(self) -> i64:
        return len(self._ghosts)

    def actor_count(self) -> i64:
        return self.player_count + len(self._ghosts)

    def anyone(self, number: i64) -> Actor:
        """The players come first, and then all the ghosts."""
        if number == 0:
            return self.player_one
        if number == 1 and self.player_two is not None:
            return self.player_two
        return self._ghosts[number - self.player_count]

    def tile_of(self, number: i64) -> i64:
        """`anyone(number).tile`, at half the cost for a ghost."""
        if number < self.player_count:
            return self.anyone(number).tile
        return self._ghosts[number - self.player_count].tile

    def ghost(self, index: i64) -> MazeGhost:
        return self._ghosts[index]

    def place_of(self, actor: Actor) -> Tile:
        return self.maze.xs[actor.tile], self.maze.ys[actor.tile]

    def ahead_of(self, actor: Actor, tiles: i64) -> Tile:
        """Through walls, and past the edge."""
        x, y = self.maze.xs[actor.tile], self.maze.ys[actor.tile]
        facing = actor.facing(self.clock)
        return x + tiles * dx_of(facing), y + tiles * dy_of(facing)

    def has_player_on(self, tile: i64) -> bool:
        return self.player_one.tile == tile or (self.player_count == 2 and self.tile_of(1) == tile)

    def catcher_on(self, tile: i64) -> MazeGhost | None:
        """A dangerous ghost. Of several, one that is in a seat."""
        catcher: MazeGhost | None = None
        for index in range(len(self._ghosts)):
            ghost = self._ghosts[index]
            strikes = ghost.tile == tile and ghost.threat() == DANGEROUS
            if strikes and (catcher is None or ghost.seated):
                catcher = ghost
        return catcher

    def mode_name(self, mode: i64) -> str:
        raise NotImplementedError

    def legal(self, seat: i64) -> i64:
        return self.maze.exits[self.actor(seat).tile]

    def command_range(self, seat: i64) -> tuple[i64, i64]:
        return UP, RIGHT

    def is_choosing(self, seat: i64) -> bool:
        """On entering a tile and, at rest, as often as if it were moving."""
        actor = self.actor(seat)
        if not self.started or actor.entered == self.clock:
            return True
        resting = actor.direction == NO_DIRECTION
        return resting and (self.clock - actor.entered) % actor.ticks_per_tile() == 0

    def is_waiting_to_start(self) -> bool:
        return not self.started

    def progress(self) -> float:
        return 1 - float(self.needed_left) / float(self.layout.needed)

    def _move_into(self, other: MazeWorld) -> None:
        """Take over the maze and the actors of a game that nobody else holds."""
        self.layout, self.maze = other.layout, other.maze
        self.players, self.player_one = other.players, other.player_one
        self.player_two = other.player_two
        self.ghosts, self._ghosts = other.ghosts, other._ghosts

    def _put_item(self, tile: i64, item: i64) -> None:
        """One that is not needed to win."""
        self.items[tile] = u8(item)
        self._note_item_change(tile)

    def _take_item(self, tile: i64) -> i64:
        item = i64(self.items[tile])
        if item:
            self.items[tile] = 0
            self._note_item_change(tile)
        if item & self.needed:
            self.needed_left -= 1
        return item

    def _set_items(self, items: bytes) -> None:
        self.items = vec[u8](items)
        self.needed_left = count_items(items, self.needed)
        self._note_item_change(EVERY_TILE)

    def _note_item_change(self, tile: i64) -> None:
        self.item_changes += 1
        self.changed_before, self.last_changed = self.last_changed, tile
