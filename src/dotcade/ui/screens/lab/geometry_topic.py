"""Points to drag about, under QuickHull or the closest pair."""

import math
from functools import partial

from dotcade.engine.geometry.points import Tile
from dotcade.lab.frame import Slides
from dotcade.lab.geometry import HEIGHT, MAX_POINTS, METHODS, MIN_POINTS, WIDTH, scattered
from dotcade.matches.match import fresh_seed
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.ui.screens.lab.layout import field_in
from dotcade.ui.screens.lab.topic import Topic, Touch
from dotcade.ui.widgets.controls import Button
from dotcade.ui.widgets.plain import Label, Widget

_REACH = 16  # Units from a point, within which it is taken hold of.


class GeometryTopic(Topic[tuple[Tile, ...]]):
    hint = "Drag a point. Click adds, right-click removes."

    def __init__(self, method: str, points: tuple[Tile, ...]) -> None:
        super().__init__(points)
        self.title = METHODS[method].title
        self._slides = Slides.of(method, points)
        self._held: int | None = None

    def subject(self) -> Slides:
        if self._slides.points != self.state:
            self._slides = Slides.of(self._slides.method, self.state)
        return self._slides

    def tools(self, row: Box) -> list[Widget]:
        count, high = len(self.state), row.height
        fewer, more = partial(self._remove, count - 1), self._add_somewhere
        return [
            Button(row.part(0, 0, 44, high), "−", fewer, idle=count == MIN_POINTS, key="Fewer"),
            Label(row.part(48, 0, 96, high), f"{count} points", 17, MUTED, "strong", "centre"),
            Button(row.part(148, 0, 44, high), "+", more, idle=count == MAX_POINTS, key="More"),
            Button(row.part(210, 0, 100, high), "Scatter", self._scatter, tip="New random points"),
        ]

    def touch(self, touch: Touch) -> None:
        place = field_in(touch.stage, touch.unit)
        x, y = place.on_board(*touch.at)
        point = min(WIDTH, max(0, round(x))), min(HEIGHT, max(0, round(y)))
        if touch.phase == "down":
            gap, nearest = min((math.dist((x, y), each), n) for n, each in enumerate(self.state))
            is_near = gap * place.scale <= _REACH * touch.unit
            if is_near and touch.is_right:
                self._remove(nearest)
            elif is_near:
                self._held = nearest
            elif not touch.is_right and math.dist((x, y), point) < 1:
                self._add(point)
        elif self._held is not None and touch.phase == "move":
            moved = (point if n == self._held else each for n, each in enumerate(self.state))
            self.change(tuple(moved), is_dragged=True)

    def let_go(self) -> None:
        super().let_go()
        self._held = None

    def _add(self, point: Tile) -> None:
        if len(self.state) < MAX_POINTS:
            self.change((*self.state, point), is_dragged=True)
            self._held = len(self.state) - 1

    def _add_somewhere(self) -> None:
        spots = scattered(8, fresh_seed())
        self._add(max(spots, key=lambda spot: min(math.dist(spot, p) for p in self.state)))
        self.let_go()

    def _remove(self, index: int) -> None:
        self.let_go()
        if len(self.state) > MIN_POINTS:
            self.change(self.state[:index] + self.state[index + 1 :])

    def _scatter(self) -> None:
        self.change(scattered(len(self.state), fresh_seed()))
