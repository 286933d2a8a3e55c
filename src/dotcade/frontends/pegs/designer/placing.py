"""Whether new pegs, or changes to selected ones, have room on a board."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from dotcade.frontends.pegs.designer import edits
from dotcade.frontends.pegs.designer.space import Space, are_alike, clashes, collide
from dotcade.frontends.pegs.designer.transforms import mirrored
from dotcade.games.pegs.shapes import body_of
from dotcade.levels.board import Peg

Judged = list[tuple[Peg, bool]]  # Each with whether it fits.


def judge_new(space: Space, pegs: Sequence[Peg], ignored: Collection[int] = ()) -> Judged:
    """Of two that overlap, the first fits."""
    fits = [space.fits(peg, ignored) for peg in pegs]
    for one, other in clashes(pegs):
        fits[other] &= not fits[one]
    return list(zip(pegs, fits, strict=True))


def judge_changes(space: Space, changes: Mapping[int, Peg], as_one: bool) -> Judged:
    """A peg fits wherever it was already, as a file's may overlap.

    If they have moved `as_one`, they need not be tried against one another.
    """
    numbers, pegs, old = list(changes), list(changes.values()), space.level.pegs
    fits = [space.fits(peg, changes) or _has_stayed(peg, old[n]) for n, peg in changes.items()]
    for one, other in () if as_one else clashes(pegs):
        if not collide(space.bodies[numbers[one]], space.bodies[numbers[other]]):
            fits[one] = fits[other] = False
    return list(zip(pegs, fits, strict=True))


def with_reflections(space: Space, pegs: Sequence[Peg]) -> list[Peg]:
    """Each, and then its mirror image, unless it has one. One astride the middle is centred."""
    axis = space.level.width / 2
    if len(pegs) == 1 and collide(body_of(pegs[0]), body_of(mirrored(pegs[0], axis))):
        return [edits.put(pegs[0], (axis, pegs[0].middle[1]))]
    both = [each for peg in pegs for each in (peg, mirrored(peg, axis))]
    pairs = (pair for pair in clashes(both) if are_alike(both[pair[0]], both[pair[1]]))
    spare = {number for pair in pairs for number in pair if number % 2}
    return [peg for number, peg in enumerate(both) if number not in spare]


def twins_of(space: Space, numbers: Collection[int]) -> dict[int, int]:
    """The mirror image of each that has one, unless that is among them."""
    axis, pegs = space.level.width / 2, space.level.pegs
    twins = {number: space.number_of(mirrored(pegs[number], axis)) for number in numbers}
    return {n: twin for n, twin in twins.items() if twin is not None and twin not in numbers}


def following(twin: Peg, before: Peg, after: Peg, axis: float) -> Peg:
    """A twin, once its peg has changed. It keeps its own kind and powers, unless those did."""
    image = mirrored(after, axis)
    is_unchanged = (before.kind, before.powers) == (after.kind, after.powers)
    return replace(image, kind=twin.kind, powers=twin.powers) if is_unchanged else image


def _has_stayed(peg: Peg, old: Peg) -> bool:
    return replace(peg, kind=old.kind, powers=old.powers, motion=old.motion) == old
