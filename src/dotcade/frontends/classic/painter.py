"""Classic's painter."""

from pygame import Surface

from dotcade import palette
from dotcade.engine.events import Event, Won
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.frontends.maze.painter import MazePainter
from dotcade.games.classic.actors import EATEN, FRIGHTENED, Ghost, Player
from dotcade.games.classic.game import Classic
from dotcade.render import sprites

_LAST_TICKS = 2 * TICKS_PER_SECOND  # Of a fright, in which the ghosts flash faster.


class ClassicPainter(MazePainter):
    game: Classic
    pellet_colour = palette.CREAM

    def shows_player(self, player: Player) -> bool:
        # Hidden only briefly, so that a hurt player can still be steered.
        return not player.is_hurt(self.game.clock) or self.blinks(5) or self.blinks(10)

    def ghost_images(self, ghost: Ghost, size: int) -> list[Surface]:
        if ghost.mode == EATEN:
            return [sprites.eyes(size, ghost.facing(self.game.clock))]
        if ghost.mode == FRIGHTENED:
            left = int(ghost.mode_until - self.game.clock)
            period = (20 if left < _LAST_TICKS else 60) * (2 if self.frame.calm else 1)
            return self.frightened(ghost, size, white=0 < left % period < period * 0.4)
        return self.dressed(ghost, size, self.ghost_colour(ghost))

    def notice(self, event: Event) -> None:
        if isinstance(event, Won):
            self.celebrate()
        super().notice(event)
