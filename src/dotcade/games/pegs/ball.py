"""A ball in play."""

from typing import Final

from mypy_extensions import mypyc_attr

from dotcade.engine.entity import Components, Entity, changed
from dotcade.engine.physics.ball import Ball
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.forces import Force
from dotcade.games.pegs.stage import Stage
from dotcade.games.pegs.stuck import StuckTimer
from dotcade.games.pegs.style import Style

_NO_COMPONENTS: Final[Components] = {}


@mypyc_attr(acyclic=True)
class BallEntity(Entity):
    """Its `Body`, which `body` also gives, is its own, so that may be changed in place."""

    def __init__(self, stage: Stage, body: Ball) -> None:
        self.body = body
        self.stuck = StuckTimer(body.x, body.y)
        self.components = _NO_COMPONENTS  # Beside the body.
        self.style: Style | None = None  # In Arcade mode, once it has touched something.
        self._stage = stage

    def add_force(self, force: Force) -> None:
        self.body.forces = (*self.body.forces, force)

    def copy(self) -> BallEntity:
        clone = BallEntity(self._stage, self.body.copy())
        clone.stuck.copy_from(self.stuck)
        clone.components = self.components
        if self.style is not None:
            clone.style = self.style.copy()
        return clone

    def _find(self, kind: type) -> object:
        return self.body if kind is Body else self.components.get(kind)

    def _put(self, kind: type, component: object) -> None:
        if kind is not Body:
            checked = None if component is None else self._stage.checked(component)
            self.components = changed(self.components, kind, checked)
        elif isinstance(component, Ball):
            body = self.body  # The world is stepping this very object.
            body.x, body.y, body.vx, body.vy = component.x, component.y, component.vx, component.vy
            body.radius, body.forces = component.radius, component.forces
        else:
            raise ValueError("a ball's Body is a Ball")
