"""A maze's walls and items at one size, kept as a picture and patched as things are eaten."""

from collections.abc import Iterator, Sequence

from pygame import BLEND_RGB_ADD, BLEND_RGB_SUB, Rect, Surface, transform

from dotcade.engine.maze.items import FOOD
from dotcade.frontends.maze.walls import draw_walls, margin
from dotcade.palette import INK, Theme
from dotcade.render import sprites


class MazeLayer:
    def __init__(self, rows: Sequence[str], tile: int, theme: Theme, doors: bool) -> None:
        self.rows, self.tile, self.theme = rows, tile, theme
        self.treats: dict[int, int] = {}  # Items that move, and so are not in the picture.
        self._width = len(rows[0])
        self._walls = draw_walls(rows, tile, theme, doors)
        self._items = bytes(self._width * len(rows))
        self._lit: Surface | None = None
        self.picture = self._walls.copy()

    def show(self, items: bytes) -> None:
        if items == self._items:
            return
        dot = sprites.food(self.tile)
        pad = margin(self.tile)
        inset = (self.tile - dot.width) // 2
        for index in self._changes(items):
            y, x = divmod(index, self._width)
            cell = Rect(pad + x * self.tile, pad + y * self.tile, self.tile, self.tile)
            if self._items[index]:
                self.picture.blit(self._walls, cell, cell)
                self.treats.pop(index, None)
            if items[index] == FOOD:
                self.picture.blit(dot, (cell.x + inset, cell.y + inset))
            elif items[index]:
                self.treats[index] = items[index]
        self._items = items

    def lit_walls(self) -> Surface:
        """For the flash of a cleared maze."""
        if self._lit is None:
            self._lit = transform.grayscale(self._walls)
            self._lit.fill(INK, special_flags=BLEND_RGB_SUB)
            self._lit.blit(self._lit.copy(), special_flags=BLEND_RGB_ADD)
        return self._lit

    def _changes(self, items: bytes) -> Iterator[int]:
        for start in range(0, len(items), self._width):
            end = start + self._width
            if items[start:end] != self._items[start:end]:
                yield from (at for at in range(start, end) if items[at] != self._items[at])
