"""Between the entities of Pegs and their stored form."""

from typing import Any, Final

import msgspec

from dotcade.engine.entity import Components, Entity
from dotcade.engine.physics.ball import Ball
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import Collider
from dotcade.engine.physics.forces import Force, load_force
from dotcade.games.pegs.ball import BallEntity
from dotcade.games.pegs.board import Board, new_board
from dotcade.games.pegs.components import GuidedShots, Returns
from dotcade.games.pegs.entities import StaticEntity
from dotcade.games.pegs.shapes import load_body, save_body
from dotcade.games.pegs.stage import Stage
from dotcade.games.pegs.state import (
    BallState,
    BodyState,
    EntityState,
    ForceState,
    PegsState,
    StyleState,
)
from dotcade.games.pegs.style import Style

# Format 1 has keys of its own for these two, `returns` and `guided_shots`.
_RETURNS: Final = Returns.__name__
_GUIDED_SHOTS: Final = GuidedShots.__name__


def save_forces(forces: tuple[Force, ...], stage: Stage) -> list[ForceState] | None:
    saved = [force.save() for force in forces]
    if saved == [force.save() for force in stage.forces]:
        return None
    return [ForceState(name, numbers) for name, numbers in saved]


def load_forces(saved: list[ForceState] | None, stage: Stage) -> tuple[Force, ...]:
    if saved is None:
        return stage.forces
    return tuple([load_force(each.name, each.numbers) for each in saved])


def save_ball(ball: BallEntity, stage: Stage) -> BallState:
    body, stuck, components = ball.body, ball.stuck, _differences({}, ball.components)
    returns = components.pop(_RETURNS, None) or {"times": 0}
    return BallState.of(
        stuck,
        x=float(body.x),
        y=float(body.y),
        vx=float(body.vx),
        vy=float(body.vy),
        returns=returns["times"],
        box=[float(side) for side in (stuck.left, stuck.top, stuck.right, stuck.bottom)],
        depth=float(stuck.depth),
        radius=None if body.radius == stage.ball_radius else float(body.radius),
        forces=save_forces(body.forces, stage),
        components=components or None,
        style=None if ball.style is None else StyleState.of(ball.style),
    )


def load_ball(saved: BallState, stage: Stage) -> BallEntity:
    radius, forces = stage.ball_radius, load_forces(saved.forces, stage)
    ball = BallEntity(stage, Ball(saved.x, saved.y, saved.vx, saved.vy, radius, forces))
    if saved.radius is not None:
        ball.body.radius = saved.radius
    stuck = ball.stuck
    saved.load_into(stuck)
    stuck.left, stuck.top, stuck.right, stuck.bottom = saved.box
    stuck.depth = saved.depth
    if saved.style is not None:
        ball.style = Style()
        saved.style.load_into(ball.style)
    _apply(saved.components or {}, ball, stage)
    if saved.returns:
        ball.set(Returns(saved.returns))
    return ball


def save_board(board: Board) -> dict[str, Any]:
    """Its fields of PegsState."""
    stage, entities, guided = board.stage, [], None
    for number in sorted(board.changes or {}):
        differences = _differences(board.start[number], board.components(number))
        if number == stage.cannon:
            guided = differences.pop(_GUIDED_SHOTS, None)
        if differences:
            entities.append(EntityState(number, differences))
    return {
        "guided_shots": 0 if guided is None else guided["left"],
        "lit": board.glowing,
        "removed": [peg for peg in range(int(stage.pegs)) if not board.world.solid[peg]],
        "entities": entities or None,
    }


def load_board(saved: PegsState, stage: Stage) -> Board:
    orange = [] if saved.card is None else saved.card.turned_orange
    pegs = [*saved.lit, *saved.removed, *saved.turned_green, *orange]
    entities = saved.entities or []
    if max(pegs, default=-1) >= stage.pegs or any(each.id > stage.cannon for each in entities):
        raise ValueError("the snapshot's pegs are not this level's")
    board = new_board(stage, orange, saved.turned_green)
    board.orange_left = len(board.needed())  # Whatever the deal was.
    for each in entities:
        _apply(each.components, StaticEntity(board, each.id), stage)
    if saved.guided_shots:
        StaticEntity(board, stage.cannon).set(GuidedShots(saved.guided_shots))
    for peg in {*saved.lit, *saved.removed}:
        board.mark_lit(peg, board.components(peg))
    board.glowing = saved.lit
    for peg in saved.removed:
        board.world.solid[peg] = 0
    return board


def _differences(before: Components, after: Components) -> dict[str, Any]:
    """In the order of their names, so that equal states have equal digests."""
    found: dict[str, Any] = {}
    for kind in sorted(before.keys() | after.keys(), key=lambda kind: kind.__name__):
        old, new = before.get(kind), after.get(kind)
        has_stopped = isinstance(old, Collider) and old.motion is not None
        if old is not new and (has_stopped or _plain(old) != _plain(new)):
            found[kind.__name__] = _plain(new)
    return found


def _plain(component: object) -> Any:
    if isinstance(component, Collider):
        shape, numbers = save_body(component)
        component = BodyState(shape, [float(number) for number in numbers])
    return msgspec.json.decode(msgspec.json.encode(component))


def _apply(saved: dict[str, Any], entity: Entity, stage: Stage) -> None:
    for name, data in saved.items():
        if name == Body.__name__:
            body = BodyState.checked(data)
            entity.set(load_body(body.shape, body.numbers))
        elif name not in stage.component_types:
            raise ValueError(f"no power on this board has the component {name!r:.40}")
        elif data is None:
            entity.remove(stage.component_types[name])
        else:
            entity.set(msgspec.convert(data, stage.component_types[name]))
