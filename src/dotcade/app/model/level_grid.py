"""A screen of level cards, a page at a time."""

from abc import abstractmethod
from functools import partial
from typing import TYPE_CHECKING

from dotcade.app.model.inputs import Input, Pad, Wheel
from dotcade.app.model.keys import Intent
from dotcade.app.model.screen import Screen
from dotcade.app.model.widgets import Box, Button, Label, LevelCard, Widget
from dotcade.render.palette import MUTED

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_COLUMNS, _ROWS = 3, 2
_PAGE = _COLUMNS * _ROWS


class LevelGrid(Screen):
    def __init__(self, arcade: "Arcade", title: str) -> None:
        super().__init__(arcade)
        self.title = title
        self._page = 0

    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def card(self, index: int, box: Box, key: str) -> LevelCard: ...

    @abstractmethod
    def footer(self, row: Box) -> list[Widget]: ...

    def widgets(self) -> list[Widget]:
        page, heading = self.page(self.title, min(1080, self.arcade.canvas.width - 60))
        boxes = [b for n in range(_ROWS) for b in page.row(72 + n * 274, 260).columns(_COLUMNS, 14)]
        self._page = min(self._page, self._pages() - 1)
        shown = range(self._page * _PAGE, min(self.count(), (self._page + 1) * _PAGE))
        widgets: list[Widget] = [self.card(n, boxes[n % _PAGE], f"card {n % _PAGE}") for n in shown]
        if self._pages() > 1:
            pager = page.part(page.width - 320, 6, 176, 44)
            words = f"{self._page + 1} / {self._pages()}"
            widgets += [
                Button(pager.part(0, 0, 48, 44), "←", partial(self.turn, -1)),
                Label(pager.centred(76, 44), words, 18, MUTED, "strong", "centre"),
                Button(pager.part(128, 0, 48, 44), "→", partial(self.turn, 1)),
            ]
        return [*widgets, *self.footer(page.row(626, 46)), *heading]

    def turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages()

    def handle(self, given: Input) -> None:
        if isinstance(given, Wheel):
            self.turn(-1 if given.turns > 0 else 1)
        elif isinstance(given, Pad) and given.down and given.button.startswith("shoulder"):
            self.turn(-1 if given.button == "shoulder left" else 1)
        else:
            super().handle(given)

    def intend(self, intent: Intent) -> None:
        """Going off the side of the cards turns the page."""
        before = self.focused(self.controls())
        super().intend(intent)
        sideways = intent in ("left", "right") and self._pages() > 1
        if sideways and isinstance(before, LevelCard) and self.focus == before.name:
            row = int(before.name[-1]) // _COLUMNS
            self.turn(1 if intent == "right" else -1)
            self.focus = f"card {row * _COLUMNS + (0 if intent == 'right' else _COLUMNS - 1)}"

    def _pages(self) -> int:
        return max(1, -(-self.count() // _PAGE))
