"""What pegs can do when they light. To add a power, put a function in `POWERS`."""

import math
from typing import Final

from dotcade.engine.physics.bodies import away_from
from dotcade.games.pegs.ball import PlayBall
from dotcade.games.pegs.components import Look
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.stage import Power

BLAST_RADIUS: Final = 120.0
_BLAST_SPEED: Final = 400.0
_GUIDED_SHOTS: Final = 3


def spooky(game: Pegs, ball: PlayBall, peg: int) -> None:
    ball.returns += 1


def kaboom(game: Pegs, ball: PlayBall, peg: int) -> None:
    x, y = game.entities[peg][Look].x, game.entities[peg][Look].y
    for other in game.unlit_within(x, y, BLAST_RADIUS):
        game.light(other, ball)
    for each in game.balls:
        distance, nx, ny = away_from(each.x, each.y, x, y)
        if distance <= BLAST_RADIUS:
            each.vx, each.vy = each.vx + _BLAST_SPEED * nx, each.vy + _BLAST_SPEED * ny


def multiball(game: Pegs, ball: PlayBall, peg: int) -> None:
    """It springs up, and to the other side from the ball that lit the peg."""
    look, speed = game.entities[peg][Look], game.stage.launch_speed
    game.add_ball(look.x, look.y, math.copysign(0.2 * speed, -ball.vx), -0.35 * speed)


def guide(game: Pegs, ball: PlayBall, peg: int) -> None:
    game.guided_shots = _GUIDED_SHOTS


POWERS: Final[dict[str, Power]] = {
    "spooky": spooky,
    "kaboom": kaboom,
    "multiball": multiball,
    "guide": guide,
}
