"""The selected pegs of a board, and what becomes of a change to them."""

from functools import cached_property

from msgspec.structs import replace

from dotcade.engine.geometry.points import Point
from dotcade.engine.physics.motion import Bounds
from dotcade.frontends.pegs.designer import edits, placing, transforms
from dotcade.frontends.pegs.designer.handles import handles_of
from dotcade.frontends.pegs.designer.placing import Judged
from dotcade.frontends.pegs.designer.space import Space
from dotcade.games.pegs.shapes import body_of
from dotcade.levels.board import Peg
from dotcade.levels.motion import PegMotion


class Selection:
    """Of one version of a board. `floating` are its pegs after a change that found no room."""

    def __init__(
        self,
        space: Space,
        numbers: frozenset[int],
        mirroring: bool,
        floating: list[Peg] | None = None,
    ) -> None:
        self.space = space
        self.numbers = numbers
        self.mirroring = mirroring
        self.is_floating = floating is not None
        self._order = sorted(numbers)
        self.pegs = floating or [space.level.pegs[number] for number in self._order]
        self._handles: tuple[float, dict[str, Point]] | None = None

    @cached_property
    def twins(self) -> dict[int, int]:
        return placing.twins_of(self.space, self.numbers) if self.mirroring else {}

    @cached_property
    def with_twins(self) -> frozenset[int]:
        return self.numbers.union(self.twins.values())

    @cached_property
    def judged(self) -> Judged:
        return self.judge(self.pegs, as_one=False)

    @cached_property
    def bounds(self) -> Bounds:
        return transforms.bounds_of(self.pegs)

    @cached_property
    def middle(self) -> Point:
        return transforms.middle_of(self.pegs)

    def handles(self, reach: float) -> dict[str, Point]:
        if self._handles is None or self._handles[0] != reach:
            self._handles = reach, handles_of(self.pegs, reach) if self.pegs else {}
        return self._handles[1]

    def peg_at(self, x: float, y: float, slack: float) -> int | None:
        pairs = zip(self._order, self.pegs, strict=True)
        return next((n for n, peg in pairs if body_of(peg).separation(x, y)[0] <= slack), None)

    def changes(self, pegs: list[Peg]) -> dict[int, Peg]:
        """What makes the selected pegs these, and their twins their mirror images."""
        old, axis = self.space.level.pegs, self.space.level.width / 2
        changes = dict(zip(self._order, pegs, strict=True))
        for number, twin in self.twins.items():
            changes[twin] = placing.following(old[twin], old[number], changes[number], axis)
        return changes

    def judge(self, pegs: list[Peg], as_one: bool) -> Judged:
        as_one = as_one and not self.twins and not self.is_floating
        return placing.judge_changes(self.space, self.changes(pegs), as_one)

    def on_their_wheels(self, moved: list[Peg]) -> list[Peg]:
        """The centre of an orbit moves only with all that go round it."""
        return (
            [
                replace(new, motion=old.motion) if old.motion in self._shared_orbits else new
                for old, new in zip(self.pegs, moved, strict=True)
            ]
            if self._shared_orbits
            else moved
        )

    def shifted(self, dx: float, dy: float) -> list[Peg]:
        return self.on_their_wheels([edits.shifted(peg, dx, dy) for peg in self.pegs])

    @cached_property
    def _shared_orbits(self) -> set[PegMotion | None]:
        others = (peg for n, peg in enumerate(self.space.level.pegs) if n not in self.numbers)
        return {peg.motion for peg in others if edits.orbit_centre(peg.motion)}
