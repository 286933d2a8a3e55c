"""Survival's `state` observation."""

from typing import Final, cast

from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.maze.observers import StateObserver, actor_bytes, byte
from dotcade.games.survival.game import Survival
from dotcade.games.survival.stage import BEAT

_STRUCK: Final = 8  # Added to a ghost's mode.
_WAITING: Final = 16


def _beats(ticks: i64) -> i64:
    return (ticks + BEAT - 1) // BEAT


class SurvivalObserver(StateObserver):
    def update(self, slot: i64, game: Game) -> None:
        self._show(slot, cast("Survival", game))

    def _show(self, slot: i64, game: Survival) -> None:
        self.patch_tiles(slot, game)
        at, now, places = slot * self.size, game.clock, game.maze.packed_places
        self.words[at] = places[game.player.tile] | actor_bytes(
            game.player, i64(game.in_territory), 0
        )
        for ghost in game.ghosts:
            at += 1
            mode = ghost.mode + _STRUCK * i64(ghost.struck) + _WAITING * i64(ghost.waiting)
            self.words[at] = places[ghost.tile] | actor_bytes(
                ghost, mode, _beats(ghost.wait_until - now)
            )
        timers = byte(_beats(game.fright_until - now)) | byte(_beats(game.strike_until - now)) << 8
        means = byte(game.strikes_in_hand()) << 16 | byte(game.lives) << 24
        self.words[at + 1] = timers | means
        self.mark_own_actor(slot, game)
