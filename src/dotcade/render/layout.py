"""The unit in which everything but a board is measured."""

MIN_WIDTH, MIN_HEIGHT = 960, 720


def unit_for(width: int, height: int) -> float:
    """The pixels in a unit: as many as leave a surface of this size 960 by 720 units or more."""
    return min(width / MIN_WIDTH, height / MIN_HEIGHT)
