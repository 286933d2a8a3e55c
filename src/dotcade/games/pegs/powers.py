"""The built-in powers. To add one, put it in `POWERS`."""

import math
from typing import ClassVar, Final

from dotcade.engine.component import Component
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import away_from
from dotcade.games.pegs.ball import BallEntity
from dotcade.games.pegs.components import GuidedShots, Returns
from dotcade.games.pegs.entities import StaticEntity
from dotcade.games.pegs.events import BallReturned
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.power import LitHook, Power, as_power
from dotcade.levels.board import BoardLevel

BLAST_RADIUS: Final = 120.0
_BLAST_SPEED: Final = 400.0
_GUIDED_SHOTS: Final = 3


class Spooky(Power):
    description: ClassVar[str] = "brings the ball in again at the top"
    components: ClassVar[tuple[type[Component], ...]] = (Returns,)

    def lit(self, game: Pegs, ball: BallEntity, peg: StaticEntity) -> None:
        returns = ball.get(Returns)
        ball.set(Returns(1 if returns is None else returns.times + 1))

    def dropped(self, game: Pegs, ball: BallEntity, caught: bool) -> None:
        returns = ball.get(Returns)
        if returns is None:
            return
        body, fastest = ball.body, game.stage.launch_speed
        speed = math.sqrt(body.vx * body.vx + body.vy * body.vy)
        share = fastest / speed if speed > fastest else 1.0
        again = game.add_ball(body.x, game.stage.ball_radius, body.vx * share, body.vy * share)
        if again is None:
            return
        # It is the same ball to every other power.
        again.components = ball.components
        again.body.radius, again.body.forces = body.radius, body.forces
        if returns.times > 1:
            again.set(Returns(returns.times - 1))
        else:
            again.remove(Returns)
        if not game.silent:
            game.emit(BallReturned(game.tick, int(again.body.x)))


class Kaboom(Power):
    description: ClassVar[str] = "lights everything near it"

    def lit(self, game: Pegs, ball: BallEntity, peg: StaticEntity) -> None:
        centre = peg[Body]
        for other in game.unlit_within(centre.x, centre.y, BLAST_RADIUS):
            game.light(other, ball)
        for each in game.balls:
            body = each.body
            distance, nx, ny = away_from(body.x, body.y, centre.x, centre.y)
            if distance <= BLAST_RADIUS:
                body.vx, body.vy = body.vx + _BLAST_SPEED * nx, body.vy + _BLAST_SPEED * ny


class Multiball(Power):
    description: ClassVar[str] = "lets a second ball loose"

    def lit(self, game: Pegs, ball: BallEntity, peg: StaticEntity) -> None:
        """It springs up, and to the other side from the ball that lit the peg."""
        centre, speed = peg[Body], game.stage.launch_speed
        game.add_ball(centre.x, centre.y, math.copysign(0.2 * speed, -ball.body.vx), -0.35 * speed)


class Guide(Power):
    description: ClassVar[str] = "shows your next three shots further"
    components: ClassVar[tuple[type[Component], ...]] = (GuidedShots,)

    def lit(self, game: Pegs, ball: BallEntity, peg: StaticEntity) -> None:
        game.cannon.set(GuidedShots(_GUIDED_SHOTS))

    def fired(self, game: Pegs, ball: BallEntity) -> None:
        left = guided_shots(game)
        if left > 1:
            game.cannon.set(GuidedShots(left - 1))
        elif left:
            game.cannon.remove(GuidedShots)

    def describe(self, game: Pegs) -> dict[str, object]:
        return {"guided_shots": guided_shots(game)}


def guided_shots(game: Pegs) -> int:
    guided = game.cannon.get(GuidedShots)
    return 0 if guided is None else guided.left


POWERS: Final[dict[str, Power | LitHook]] = {
    "spooky": Spooky(),
    "kaboom": Kaboom(),
    "multiball": Multiball(),
    "guide": Guide(),
}
# Observations give each of these a bit on every board, so a new power must not join them.
_ON_EVERY_BOARD: Final = ("spooky", "kaboom", "multiball", "guide")


def powers_for(level: BoardLevel, green_power: str | None) -> dict[str, Power]:
    """The first four, and then those that this game names. No other can change it."""
    named = {name for peg in level.pegs for name in peg.powers}
    if green_power is not None:
        named.add(green_power)
    return {name: as_power(POWERS[name]) for name in [*_ON_EVERY_BOARD, *sorted(named)]}
