"""Finding room for a ball that is born or comes in again."""

from dotcade.engine.geometry.points import Point
from dotcade.engine.physics.world import World


def free_spot(world: World, x: float, y: float, radius: float, width: float) -> Point | None:
    """The nearest free spot straight above a place or, failing that, beside it or above that."""
    stride = max(radius / 4, 1.0)
    for step in range(int(width / stride) + 1):
        for side in (-1, 1) if step else (1,):
            spot_x, spot_y = x + side * step * stride, y
            while radius <= spot_x <= width - radius and spot_y >= radius:
                if world.is_free(spot_x, spot_y, radius):
                    return spot_x, spot_y
                spot_y -= stride if step == 0 else step * stride
    return None
