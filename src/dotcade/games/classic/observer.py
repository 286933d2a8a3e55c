"""Classic's `state` observation."""

from mypy_extensions import i64

from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.observers import StateObserver, actor_bytes
from dotcade.games.classic.game import Classic


class ClassicObserver(StateObserver):
    """Timers are in steps of 8 ticks, rounded up."""

    def show_actors(self, slot: i64, game: MazeGame) -> None:
        assert isinstance(game, Classic)
        at, now = slot * self.size, game.clock
        words, places = self.words, game.maze.packed_places
        for player in game.players:
            hurt = player.hurt_until - now
            words[at] = places[player.tile] | actor_bytes(player, i64(hurt > 0), (hurt + 7) >> 3)
            at += 1
        for ghost in game.ghosts:
            words[at] = places[ghost.tile] | actor_bytes(
                ghost, ghost.mode, (ghost.mode_until - now + 7) >> 3
            )
            at += 1
