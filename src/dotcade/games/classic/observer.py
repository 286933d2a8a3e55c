"""Classic's `state` observation."""

from typing import cast

from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.maze.observers import StateObserver, actor_bytes
from dotcade.games.classic.actors import Ghost, Player
from dotcade.games.classic.game import Classic


class ClassicObserver(StateObserver):
    """Timers are in steps of 8 ticks, rounded up."""

    def update(self, slot: i64, game: Game) -> None:
        self._show(slot, cast("Classic", game))

    def _show(self, slot: i64, game: Classic) -> None:
        self.patch_tiles(slot, game)
        words, places = self.words, game.maze.packed_places
        at, before = slot * self.size, game.clock - 7
        for number in range(game.player_count):
            player = cast("Player", game.anyone(number))
            steps = player.hurt_until - before >> 3
            word = actor_bytes(player, i64(steps > 0), steps)
            words[at + number] = places[player.tile] | word
        at += game.player_count
        for index in range(game.ghost_count()):
            ghost = cast("Ghost", game.ghost(index))
            word = actor_bytes(ghost, ghost.mode, ghost.mode_until - before >> 3)
            words[at + index] = places[ghost.tile] | word
        self.mark_own_actor(slot, game)
