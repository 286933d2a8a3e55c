"""Classic's painter."""

from pygame import Surface

from dotcade import palette
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.games.classic.actors import EATEN, FRIGHTENED, MODE_NAMES, Ghost, Player
from dotcade.games.classic.game import Classic
from dotcade.games.classic.targets import STRATEGIES
from dotcade.palette import Colour
from dotcade.render.maze import sprites
from dotcade.render.maze.painter import MazePainter
from dotcade.render.rows import Figure, Meter, Roster, Row
from dotcade.render.wording import clock_face

_LAST_TICKS = 2 * TICKS_PER_SECOND  # Of a fright, in which the ghosts flash faster.


class ClassicPainter(MazePainter):
    game: Classic
    pellet_colour = palette.CREAM

    def shows_player(self, player: Player) -> bool:
        # Hidden only briefly, so that a hurt player can still be steered.
        return not player.is_hurt(self.game.clock) or self.blinks(5) or self.blinks(10)

    def ghost_colour(self, ghost: Ghost) -> Colour:
        return sprites.GHOST_COLOURS[STRATEGIES[ghost.strategy]]

    def ghost_images(self, ghost: Ghost, size: int) -> list[Surface]:
        if ghost.mode == EATEN:
            return [sprites.eyes(size, ghost.facing(self.game.clock))]
        if ghost.mode == FRIGHTENED:
            left = int(ghost.mode_until - self.game.clock)
            period = (20 if left < _LAST_TICKS else 60) * (2 if self.calm else 1)
            return self.frightened(ghost, size, white=0 < left % period < period * 0.4)
        return self.dressed(ghost, size, self.ghost_colour(ghost))

    def rows(self) -> list[Row]:
        game = self.game
        frights = [g.mode_until - game.clock for g in game.ghosts if g.mode == FRIGHTENED]
        fright = max(frights, default=0)
        return [
            Figure("TIME", clock_face(game.clock)),
            Meter(
                "FOOD LEFT",
                f"{game.needed_left:,}",
                1 - game.progress(),
                palette.CREAM,
            ),
            Meter.of_time("FRIGHT", fright, game.stage.fright_ticks, palette.BLUE),
            *Roster.of(
                [
                    Roster(
                        STRATEGIES[g.strategy], STRATEGIES[g.strategy].title(), MODE_NAMES[g.mode]
                    )
                    for g in game.ghosts
                ]
            ),
        ]


PAINTER = ClassicPainter
