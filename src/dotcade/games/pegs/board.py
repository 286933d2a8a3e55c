"""The pegs, walls, bucket and cannon of one game."""

from typing import Final, cast

from mypy_extensions import i64

from dotcade.engine.entity import Components, changed
from dotcade.engine.geometry.points import Point
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import Collider, Wall
from dotcade.engine.physics.world import World
from dotcade.games.pegs.components import Catches, Lights, Lit, Look, MustBeCleared, Powers, Sweeps
from dotcade.games.pegs.shapes import load_body, peg_of, save_body
from dotcade.games.pegs.stage import Stage
from dotcade.games.pegs.unlit import Cells, UnlitPegs, cells_of
from dotcade.levels.board import Peg

_LIT: Final = Lit()


class Board:
    """All but the balls are numbers here. A game keeps only those that play has changed."""

    def __init__(self, stage: Stage, start: list[Components], world: World, lit: bytearray) -> None:
        self.stage = stage
        self.start = start
        self.changes: dict[int, Components] | None = None
        self.world = world
        self.lit = lit  # `Lit` is set on every hit, so it is kept as a byte for each peg.
        self.glowing: list[int] = []  # Lit and still on the board, in the order hit.
        self.orange_left = stage.orange
        # Another object whenever pegs or walls change, for whoever keeps a picture of them.
        self.revision: object = start
        self._cells: Cells | None = stage.cells
        self._cells_time: i64 = 0  # At which they were filled, if pegs move.
        self._unlit: UnlitPegs | None = None

    def copy(self) -> Board:
        stage, world = self.stage, self.world
        own_world = World(world.grid, world.solid[:], world.bounce, world.seconds)
        own_world.steps = world.steps
        clone = Board(stage, self.start, own_world, bytearray(self.lit))
        if self.changes is not None:
            clone.changes = self.changes.copy()
        clone.glowing.extend(self.glowing)
        clone.orange_left, clone.revision = self.orange_left, self.revision
        clone._cells, clone._cells_time = self._cells, self._cells_time
        return clone

    def share_with(self, other: Board) -> None:
        """Take all that games share from a board with the same deal. No body may have changed."""
        stage, world = other.stage, self.world
        self.stage, self.start, self.revision = stage, other.start, object()
        self.world = World(stage.grid, world.solid, world.bounce, world.seconds)
        self.world.steps = world.steps
        self._cells, self._cells_time = None, 0
        if self.changes is None:
            self._cells = stage.cells
        else:
            for number, parts in self.changes.items():
                self.changes[number] = changed(parts, Body, other.start[number].get(Body))

    def components(self, number: i64) -> Components:
        if self.changes is not None:
            found = self.changes.get(number)
            if found is not None:
                return found
        return self.start[number]

    def find(self, number: i64, kind: type) -> object:
        if kind is Lit:
            return _LIT if number < self.stage.pegs and self.lit[number] else None
        return self.components(number).get(kind)

    def put(self, number: i64, kind: type, component: object) -> None:
        """Set a component or, given None, take it away."""
        if kind is Body:
            body = self._checked_body(number, component)
            self.world.replace(number, body)
            component = body
        elif component is not None:
            component = self.stage.checked(component)
        elif kind is Look and number < self.stage.pegs:
            raise ValueError("a peg must have a Look")
        if kind is Lit:
            self._set_lit(number, component is not None)
            return
        self.orange_left -= i64(self.is_needed(number))
        if self.changes is None:
            self.changes = {}
        self.changes[number] = changed(self.components(number), kind, component)
        self.orange_left += i64(self.is_needed(number))
        if kind is Body or kind is Lights:
            self._cells = self._unlit = None
        if number < self.stage.bucket and (kind is Body or kind is Look or kind is Powers):
            self.revision = object()

    def _checked_body(self, number: i64, body: object) -> Collider:
        if number >= self.stage.bucket:
            raise ValueError("the bucket and the cannon cannot be given another Body")
        if not isinstance(body, Collider) or isinstance(body, Wall) != (number >= self.stage.pegs):
            raise ValueError(
                "a peg's Body is a Circle, Rectangle, Triangle or Arc, and a wall's a Wall"
            )
        shape, numbers = save_body(body)
        return load_body(shape, numbers)

    def is_needed(self, number: i64) -> bool:
        unlit = number < self.stage.pegs and not self.lit[number]
        return unlit and MustBeCleared in self.components(number)

    def _set_lit(self, number: i64, lit: bool) -> None:
        if number >= self.stage.pegs or not self.world.solid[number]:
            raise ValueError("only a peg on the board can be lit or put out")
        if lit and not self.lit[number]:
            self.mark_lit(number, self.components(number))
        elif not lit:
            self.lit[number] = 0
            self.glowing.remove(number)
            self.orange_left += i64(self.is_needed(number))
            self._unlit = None

    def mark_lit(self, peg: i64, components: Components) -> None:
        self.lit[peg] = 1
        self.glowing.append(peg)
        if MustBeCleared in components:
            self.orange_left -= 1

    def unlit_within(self, x: float, y: float, radius: float) -> list[int]:
        time = self.world.steps
        if self.stage.grid.moves and time != self._cells_time:
            self._cells, self._cells_time, self._unlit = None, time, None
        unlit = self._unlit
        if unlit is None:
            cells = self._cells
            if cells is None:
                pegs = [self.components(n) for n in range(self.stage.pegs)]
                cells = self._cells = cells_of(pegs, float(time))
            unlit = self._unlit = UnlitPegs(cells)
        return unlit.within(x, y, radius, self.lit)

    def peg(self, number: i64) -> Peg:
        """As a level would have it now."""
        components = self.components(number)
        look, powers = cast("Look", components[Look]), cast("Powers | None", components.get(Powers))
        body = cast("Collider", components[Body])
        motion = None if body.motion is None else self.stage.level.pegs[number].motion
        return peg_of(body, look.kind, () if powers is None else powers.names, motion)

    def place(self, peg: i64) -> Point:
        """Where it is now."""
        return self.world.grid.bodies[peg].place_at(float(self.world.steps))

    def needed(self) -> list[int]:
        """The pegs that must yet be lit."""
        return [peg for peg in range(self.stage.pegs) if self.is_needed(peg)]

    def kind(self, peg: i64) -> str:
        return cast("Look", self.components(peg)[Look]).kind

    def kinds(self) -> list[str]:
        return [self.kind(n) for n in range(self.stage.pegs)]

    def bucket_width(self) -> float:
        """0 if there is no bucket."""
        catches = self.components(self.stage.bucket).get(Catches)
        return 0.0 if catches is None else cast("Catches", catches).width

    def bucket_x(self, time: float) -> float:
        """The bucket's centre. It starts in the middle, going right."""
        sweeps = self.components(self.stage.bucket).get(Sweeps)
        if sweeps is None:
            return self.stage.width / 2
        phase = (time / float(cast("Sweeps", sweeps).ticks) + 0.25) % 1.0
        share = 2 * phase if phase < 0.5 else 2 - 2 * phase
        width = self.bucket_width()
        return width / 2 + (self.stage.width - width) * share


def new_board(stage: Stage, orange: list[int], green: list[int]) -> Board:
    return Board(stage, stage.dealt(orange, green), stage.new_world(), bytearray(int(stage.pegs)))
