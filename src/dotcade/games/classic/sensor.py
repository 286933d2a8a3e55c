"""Classic's `state` observation."""

from mypy_extensions import i64

from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.sensors import StateSensor
from dotcade.games.classic.game import Classic


class ClassicSensor(StateSensor):
    """Timers are in steps of 8 ticks, rounded up."""

    def show_actors(self, slot: i64, game: MazeGame) -> None:
        assert isinstance(game, Classic)
        at, now = slot * self.size, game.clock
        for player in game.players:
            hurt = player.hurt_until - now
            at = self.put(at, player, game.maze, now, i64(hurt > 0), (hurt + 7) >> 3)
        for ghost in game.ghosts:
            at = self.put(at, ghost, game.maze, now, ghost.mode, (ghost.mode_until - now + 7) >> 3)
