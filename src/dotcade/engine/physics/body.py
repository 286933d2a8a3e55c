"""What everything in a world has."""

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Body:
    """A place, and a velocity in units a second."""

    def __init__(self, x: float, y: float, vx: float, vy: float) -> None:
        self.x = float(x)
        self.y = float(y)
        self.vx = float(vx)
        self.vy = float(vy)
