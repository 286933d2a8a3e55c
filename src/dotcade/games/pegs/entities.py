"""The entities of a board, as powers see them."""

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.entity import Entity
from dotcade.engine.game import Game
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import Collider
from dotcade.games.pegs.board import Board
from dotcade.games.pegs.shapes import body_at


@mypyc_attr(acyclic=True)
class StaticEntity(Entity):
    """A peg, a wall, the bucket or the cannon. A peg's `id` is its index in the level's list."""

    def __init__(self, board: Board, number: i64) -> None:
        self._board = board
        self.id = number

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, StaticEntity) and other._board is self._board and other.id == self.id
        )

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<StaticEntity {self.id}>"

    def _find(self, kind: type) -> object:
        found = self._board.find(self.id, kind)
        # Other games share the body, so it must not be possible to change it in place.
        if isinstance(found, Collider):
            return body_at(found, float(self._board.world.steps))
        return Body(found.x, found.y, 0.0, 0.0) if isinstance(found, Body) else found

    def _put(self, kind: type, component: object) -> None:
        self._board.put(self.id, kind, component)


@mypyc_attr(acyclic=True)
class Bucket(StaticEntity):
    """Its place, at the middle of its mouth, follows from the tick."""

    def __init__(self, board: Board, game: Game) -> None:
        super().__init__(board, board.stage.bucket)
        self._game = game

    def _find(self, kind: type) -> object:
        if kind is not Body:
            return super()._find(kind)
        return Body(
            self._board.bucket_x(float(self._game.tick)), self._board.stage.height, 0.0, 0.0
        )
