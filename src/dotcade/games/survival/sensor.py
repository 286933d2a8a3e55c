"""Survival's `state` observation."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.sensors import StateSensor, byte
from dotcade.games.survival.game import LIGHTNING_COST, Survival
from dotcade.games.survival.stage import BEAT

EXTRA_BYTES: Final = 4
_STRUCK: Final = 8  # Added to a ghost's mode.
_WAITING: Final = 16


def _beats(ticks: i64) -> i64:
    return (ticks + BEAT - 1) // BEAT


class SurvivalSensor(StateSensor):
    def show_actors(self, slot: i64, game: MazeGame) -> None:
        assert isinstance(game, Survival)
        now = game.clock
        at = self.put(slot * self.size, game.player, game.maze, now, i64(game.in_territory), 0)
        for ghost in game.ghosts:
            mode = ghost.mode + _STRUCK * i64(ghost.struck) + _WAITING * i64(ghost.waiting)
            at = self.put(at, ghost, game.maze, now, mode, _beats(ghost.wait_until - now))
        self.bytes[at] = byte(_beats(game.fright_until - now))
        self.bytes[at + 1] = byte(_beats(game.strike_until - now))
        self.bytes[at + 2] = byte(game.points[0] // LIGHTNING_COST)
        self.bytes[at + 3] = byte(game.lives)
