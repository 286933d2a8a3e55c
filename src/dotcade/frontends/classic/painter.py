"""Classic's painter."""

from pygame import Surface

from dotcade import palette
from dotcade.engine.events import Event, Won
from dotcade.frontends.maze.painter import MazePainter
from dotcade.games.classic.actors import EATEN, FRIGHTENED, Ghost, Player
from dotcade.games.classic.arcade import ArcadeClassic
from dotcade.games.classic.events import FruitAppeared, LifeGained
from dotcade.games.classic.game import Classic
from dotcade.render import sprites
from dotcade.render.shapes import glow


class ClassicPainter(MazePainter):
    game: Classic
    pellet_colour = palette.CREAM

    def player_image(self, seat: int, player: Player, size: int, time: float) -> Surface:
        image = super().player_image(seat, player, size, time)
        if player.is_hurt(self.game.clock):
            image = image.copy()
            image.set_alpha(220 if self.blinks(3) else 140)
        return image

    def ghost_images(self, ghost: Ghost, size: int) -> list[Surface]:
        game = self.game
        if ghost.mode == EATEN:
            return [sprites.eyes(size, ghost.facing(game.clock))]
        if ghost.mode == FRIGHTENED:
            return self.frightened(ghost, size, ghost.mode_until)
        colour = self.ghost_colour(ghost)
        hurry = int(game.hurry_of(ghost)) if isinstance(game, ArcadeClassic) else 0
        aura = [glow(size * (2 + hurry), colour, 130 + 50 * hurry)] if hurry else []
        return [*aura, *self.dressed(ghost, size, colour)]

    def notice(self, event: Event) -> None:
        if isinstance(event, Won) and self.game.card is None:  # Arcade mode wins a round first.
            self.celebrate()
        elif isinstance(event, FruitAppeared):
            for delay in (0, 0.3):
                self.effects.ring(event.x, event.y, palette.RED, 3, delay)
        elif isinstance(event, LifeGained):
            x, y = self.game.place_of(self.game.actor(event.player))
            self.effects.ring(x, y, palette.GREEN, 4)
            self.effects.words(x, y - 1.6, palette.GREEN, "Extra life!", 1.1, life=1.8)
        else:
            super().notice(event)
