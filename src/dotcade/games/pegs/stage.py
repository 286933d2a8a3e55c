"""Everything about a game of Pegs that play does not change."""

from typing import Final

from mypy_extensions import i64, u8

from dotcade.engine.component import Component, as_saved
from dotcade.engine.entity import Components, components_of
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.physics.ball import Ball
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import Circle, Collider, Wall
from dotcade.engine.physics.forces import Force, Uniform
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.world import World
from dotcade.engine.setup import GameSetup
from dotcade.games.modes import is_arcade
from dotcade.games.pegs.components import (
    COMPONENTS,
    Catches,
    Lights,
    Look,
    MustBeCleared,
    Powers,
    Sweeps,
)
from dotcade.games.pegs.power import Power
from dotcade.games.pegs.reach import reachable
from dotcade.games.pegs.shapes import moving_bodies
from dotcade.games.pegs.unlit import cells_of
from dotcade.levels.board import BoardLevel, Peg, PegKind

CANNON_Y: Final = 40.0
DEFAULT_POWER: Final = "multiball"
PEG_POINTS: Final = 100
ORANGE_POINTS: Final = 150
SLOTS: Final = 5  # Along the bottom, in a finale.
_POST_SHARE: Final = 0.016  # Of the board's width: the radius of the posts between them.
_BALLS_A_SLOT: Final = 3  # Any narrower, and a ball would stick on the posts.
_BUCKET_TICKS: Final = 6 * TICKS_PER_SECOND
# What every peg of a kind has, beside its look, body and powers.
_KIND_PARTS: Final[dict[str, list[object]]] = {
    "orange": [Lights(ORANGE_POINTS), MustBeCleared()],
    "block": [],
}
_PLAIN_PARTS: Final[list[object]] = [Lights(PEG_POINTS)]


class Stage:
    """`entities` are as a game begins: the level's pegs, three walls, the bucket and the cannon.

    The grid has the pegs, the walls and, in Arcade mode, the posts of the finale.
    """

    def __init__(self, setup: GameSetup, level: BoardLevel, powers: dict[str, Power]) -> None:
        rules, chosen = setup.rules, setup.options["power"]
        self.setup = setup
        self.level = level
        self.width = level.width
        self.height = level.height
        self.gravity = rules["gravity"]
        self.wind = rules["wind"]
        self.bounce = rules["bounce"]
        self.ball_radius = rules["ball_radius"]
        self.launch_speed = rules["launch_speed"]
        self.balls: i64 = round(rules["balls"])
        gravity = Uniform(0, self.gravity)
        self.forces: tuple[Force, ...] = (
            (gravity, Uniform(self.wind, 0)) if self.wind else (gravity,)
        )

        self.powers = powers
        self.every_power = list(powers.values())
        self.component_types = _component_types(powers)
        self.green_power: str = chosen or DEFAULT_POWER
        needs_green = chosen is not None and all(peg.kind != "power" for peg in level.pegs)
        self.may_turn_green = [
            n for n, p in enumerate(level.pegs) if needs_green and p.kind == "blue"
        ]

        bodies = moving_bodies(level.pegs)
        walls: list[Collider] = [Wall(0, 0, 1, 0), Wall(0, 0, 0, 1), Wall(level.width, 0, -1, 0)]
        bucket: list[object] = [Sweeps(_BUCKET_TICKS)]
        if rules["bucket"]:
            bucket.append(Catches(bucket_width(level)))
        self.entities = [
            *[_peg(peg, peg.kind, bodies[n], self.green_power) for n, peg in enumerate(level.pegs)],
            *[components_of([wall]) for wall in walls],
            components_of(bucket),
            components_of([Body(level.width / 2, CANNON_Y, 0.0, 0.0)]),
        ]
        self.pegs: i64 = len(bodies)
        self.bucket: i64 = len(bodies) + len(walls)
        self.cannon: i64 = self.bucket + 1
        self.orange: i64 = sum(MustBeCleared in each for each in self.entities)
        arcade = is_arcade(setup.options)
        posts = _posts(level, self.ball_radius) if arcade else []
        self.grid = Grid(bodies + walls + posts, level.width, level.height, self.ball_radius)
        self.solid = self.grid.all_solid[:]
        for post in range(self.bucket, len(self.solid)):
            self.solid[post] = 0
        self.cells = cells_of(self.entities[: self.pegs], 0.0)
        self.plain: list[int] = []  # In Arcade mode, the plain pegs that a shot can reach.
        self.oranges_dealt = 0  # Among those.
        self._as_orange: dict[int, Components] = {}
        if arcade:
            self._prepare_deal(bool(rules["keep_orange"]), round(rules["oranges"]))

    def new_world(self) -> World:
        return World(self.grid, self.solid[:], self.bounce, 1 / TICKS_PER_SECOND)

    def _prepare_deal(self, keeps_own: bool, wanted: int) -> None:
        pegs, world = self.level.pegs, self.new_world()
        plain = [n for n, p in enumerate(pegs) if p.kind in ("blue", "orange") and not p.powers]
        for number, peg in enumerate(pegs):
            world.solid[number] = u8(peg.kind == "block")
        ball = Ball(self.width / 2, CANNON_Y, 0.0, self.launch_speed, self.ball_radius, self.forces)
        self.plain = reachable(world, plain, ball, self.height)
        if keeps_own or not self.plain:
            return
        own = [n for n in plain if pegs[n].kind == "orange"]
        kept = int(self.orange) - len(own)  # They have powers.
        room = min(len(self.plain), max(len(own), len(self.plain) // 2))
        self.oranges_dealt = max(0, min(wanted - kept, room))
        self.orange = kept + self.oranges_dealt
        for number in own:
            self.entities[number] = self._as_kind(number, "blue")
        self._as_orange = {number: self._as_kind(number, "orange") for number in self.plain}

    def _as_kind(self, peg: int, kind: PegKind) -> Components:
        return _peg(self.level.pegs[peg], kind, self.grid.bodies[peg], self.green_power)

    def dealt(self, orange: list[int], green: list[int]) -> list[Components]:
        """The entities of a game in which these pegs were dealt those colours."""
        entities = self.entities.copy() if orange or green else self.entities
        for peg in orange:
            entities[peg] = self._as_orange.get(peg) or self._as_kind(peg, "orange")
        for peg in green:
            entities[peg] = self._as_kind(peg, "power")
        return entities

    def checked(self, component: object) -> Component:
        """Only what a snapshot can bring back may be set."""
        kind = type(component)
        if (
            not isinstance(component, Component)
            or self.component_types.get(kind.__name__) is not kind
        ):
            raise TypeError(
                f"{component!r} cannot be set: its type must be a Component that is among the "
                "`components` of a power on this board"
            )
        saved = as_saved(component)
        if not isinstance(saved, Powers):
            return saved
        if not self.powers.keys() >= set(saved.names):
            raise ValueError(f"this board has only the powers {', '.join(self.powers)}")
        return Powers(tuple(dict.fromkeys(saved.names)))


def _posts(level: BoardLevel, ball_radius: float) -> list[Collider]:
    width = level.width
    if width / SLOTS < _BALLS_A_SLOT * 2 * ball_radius:
        return []
    return [Circle(width * n / SLOTS, level.height, width * _POST_SHARE) for n in range(1, SLOTS)]


def _peg(peg: Peg, kind: PegKind, body: Collider, green_power: str) -> Components:
    parts: list[object] = [body, Look(kind), *_KIND_PARTS.get(kind, _PLAIN_PARTS)]
    own = [green_power] if kind == "power" else [kind] if kind in ("spooky", "kaboom") else []
    if own or peg.powers:
        parts.append(Powers(tuple(dict.fromkeys([*own, *peg.powers]))))
    return components_of(parts)


def _component_types(powers: dict[str, Power]) -> dict[str, type[Component]]:
    """By their names, which are what a snapshot holds."""
    types = {kind.__name__: kind for kind in COMPONENTS}
    for power in powers.values():
        for kind in power.components:
            if kind.__name__ == "Body" or types.setdefault(kind.__name__, kind) is not kind:
                raise TypeError(f"two types of component are named {kind.__name__}")
    return types


def bucket_width(level: BoardLevel) -> float:
    return level.width / 5
