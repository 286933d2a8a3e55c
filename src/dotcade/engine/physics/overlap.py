"""How far two bodies are into each other."""

from dotcade.engine.physics.colliders import Circle, Collider, Polygon


def overlap(one: Collider, other: Collider) -> float:
    """How deeply two pegs' shapes overlap. It is negative if they are apart."""
    if isinstance(one, Circle):
        return one.radius - other.separation(one.x, one.y)[0]
    if isinstance(other, Circle):
        return overlap(other, one)
    if isinstance(one, Polygon) and isinstance(other, Polygon):
        return -max(_clearance(one, other), _clearance(other, one))
    return max(_deepest(one, other), _deepest(other, one))


def _deepest(one: Collider, other: Collider) -> float:
    """An arc is not convex, so it is judged by points."""
    return -min([other.separation(x, y)[0] for x, y in [(one.x, one.y), *one.rim()]])


def _clearance(one: Polygon, other: Polygon) -> float:
    """Convex shapes are apart just when a side of one has all of the other in front of it."""
    return max([min([side.height(x, y) for x, y in other.corners]) for side in one.sides])
