"""Zooming and panning."""

from dotcade.engine.geometry.points import Point

_MAX_ZOOM = 12.0
_FILL = 0.96


class Viewport:
    """Maps between a level, which is `extent` in size, and an area of the screen, in pixels."""

    def __init__(self, whole_pixels: bool) -> None:
        self.area = (0.0, 0.0, 1.0, 1.0)
        self.extent = (1.0, 1.0)
        self._whole_pixels = whole_pixels  # A maze is sharp only with whole pixels to a tile.
        self._zoom = 1.0
        self._centre = (0.5, 0.5)  # In shares of the extent.

    @property
    def scale(self) -> float:
        scale = (
            _FILL * min(self.area[2] / self.extent[0], self.area[3] / self.extent[1]) * self._zoom
        )
        return max(1, min(120, int(scale))) if self._whole_pixels else scale

    @property
    def corner(self) -> Point:
        x, y = (
            round(
                self.area[n] + self.area[n + 2] / 2 - self._centre[n] * self.extent[n] * self.scale
            )
            for n in (0, 1)
        )
        return x, y

    def on_level(self, x: float, y: float) -> Point:
        (left, top), scale = self.corner, self.scale
        return (x - left) / scale, (y - top) / scale

    def on_screen(self, x: float, y: float) -> Point:
        (left, top), scale = self.corner, self.scale
        return left + x * scale, top + y * scale

    def pan(self, dx: float, dy: float) -> None:
        x, y = (
            min(1.0, max(0.0, self._centre[n] - move / self.scale / self.extent[n]))
            for n, move in enumerate((dx, dy))
        )
        self._centre = x, y

    def zoom(self, factor: float, at: Point | None = None) -> None:
        """What is under `at` stays there."""
        x, y = at or (self.area[0] + self.area[2] / 2, self.area[1] + self.area[3] / 2)
        held = self.on_level(x, y)
        self._zoom = min(_MAX_ZOOM, max(1.0, self._zoom * factor))
        now_x, now_y = self.on_screen(*held)
        self.pan(x - now_x, y - now_y)
        if self._zoom == 1:
            self.fit()

    def fit(self) -> None:
        self._zoom, self._centre = 1.0, (0.5, 0.5)
