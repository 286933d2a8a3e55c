"""Everything about a game of Pegs that play does not change."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from mypy_extensions import i64

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.physics.bodies import Body, Wall
from dotcade.engine.physics.forces import Force, Uniform
from dotcade.engine.physics.grid import Grid
from dotcade.engine.setup import GameSetup
from dotcade.games.pegs.components import MustBeCleared, body_of, entity_of
from dotcade.games.pegs.unlit import Centre, cells_of
from dotcade.levels.board import BoardLevel

CANNON_Y: Final = 40.0
DEFAULT_POWER: Final = "multiball"
_BUCKET_TICKS: Final = 6 * TICKS_PER_SECOND

Power: TypeAlias = Callable[[Any, Any, int], None]  # Takes the game, the ball and the peg's index.


def grid_of(level: BoardLevel, ball_radius: float) -> Grid:
    """A peg's body has the peg's index, and the three walls come last."""
    bodies: list[Body] = [body_of(peg) for peg in level.pegs]
    bodies += [Wall(0, 0, 1, 0), Wall(0, 0, 0, 1), Wall(level.width, 0, -1, 0)]
    return Grid(bodies, level.width, level.height, ball_radius)


class Stage:
    def __init__(
        self,
        setup: GameSetup,
        level: BoardLevel,
        rules: dict[str, float],
        power: str | None,
        powers: dict[str, Power],
    ) -> None:
        green_power = power or DEFAULT_POWER
        entities = [entity_of(peg, peg.kind, green_power) for peg in level.pegs]
        needs_green = power is not None and all(peg.kind != "power" for peg in level.pegs)
        self.setup = setup
        self.level = level
        self.width = level.width
        self.height = level.height
        self.pegs: i64 = len(level.pegs)
        self.entities = entities
        self.orange: i64 = sum(entity.has(MustBeCleared) for entity in entities)
        self.green_power = green_power
        self.may_turn_green = [
            n for n, p in enumerate(level.pegs) if needs_green and p.kind == "blue"
        ]
        self.powers = powers
        self.power_names = list(powers)
        self.grid = grid_of(level, rules["ball_radius"])
        self.centres = cells_of(
            [Centre(n, peg.x, peg.y) for n, peg in enumerate(level.pegs) if peg.kind != "block"]
        )
        self.gravity = rules["gravity"]
        self.wind = rules["wind"]
        self.forces: list[Force] = [Uniform(0, rules["gravity"])]
        if rules["wind"]:
            self.forces.append(Uniform(rules["wind"], 0))
        self.bounce = rules["bounce"]
        self.ball_radius = rules["ball_radius"]
        self.launch_speed = rules["launch_speed"]
        self.balls: i64 = round(rules["balls"])
        self.bucket_width = level.width / 5 if rules["bucket"] else 0.0

    def bucket_x(self, time: float) -> float:
        """The bucket's centre. It starts in the middle, going right."""
        phase = (time / _BUCKET_TICKS + 0.25) % 1.0
        share = 2 * phase if phase < 0.5 else 2 - 2 * phase
        return self.bucket_width / 2 + (self.width - self.bucket_width) * share
