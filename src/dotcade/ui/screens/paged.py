"""A screen that lists things, a page at a time."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial

from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.ui.context import Context
from dotcade.ui.input.events import Input, Pad, Wheel
from dotcade.ui.input.keys import Intent
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Button, Callback
from dotcade.ui.widgets.plain import Label, Widget

FOOTER_LINE = 54
_TOOL = 110


class Paged(Screen):
    columns, rows = 3, 2
    header_height = 0
    if_empty = ""
    lists_saved_files = True

    def __init__(self, ui: Context, title: str, tools: Mapping[str, Callback] = {}) -> None:
        super().__init__(ui)
        self._tools = dict(tools)
        self.title = title
        self._page = 0

    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        """Its first control has `key`, and any others a key that starts with it."""

    @abstractmethod
    def footer(self, row: Box) -> list[Widget]: ...

    def header(self, row: Box) -> list[Widget]:
        """Between the title and the items."""
        return []

    def tools(self) -> dict[str, Callback]:
        """Buttons beside the title."""
        return self._tools

    def footer_lines(self) -> int:
        """`footer` is given the first."""
        return 1

    def widgets(self) -> list[Widget]:
        page, heading = self.wide_page()
        gap, size = 28 / self.rows, self.columns * self.rows
        raised = FOOTER_LINE * (self.footer_lines() - 1)
        top = 72 + self.header_height
        height = (606 - top - raised + gap) / self.rows
        rows = [page.row(top + n * height, height - gap) for n in range(self.rows)]
        boxes = [box for row in rows for box in row.columns(self.columns, 14)]
        widgets: list[Widget] = []
        for index in self.on_page():
            widgets += self.item(index, boxes[index % size], f"item {index % size}")
        if not widgets:
            widgets.append(Label(page.row(300, 40), self.if_empty, 22, MUTED, align="centre"))
        if self._pages() > 1:
            pager = page.part(page.width - 320, 6, 176, 44)
            words = f"{self._page + 1} / {self._pages()}"
            widgets += [
                Button(pager.part(0, 0, 48, 44), "←", partial(self.turn, -1)),
                Label(pager.centred(76, 44), words, 18, MUTED, "strong", "centre"),
                Button(pager.part(128, 0, 48, 44), "→", partial(self.turn, 1)),
            ]
        tools = self.tools()
        for number, (words, press) in enumerate(tools.items()):
            x = page.width - 130 - self._taken() + _TOOL * number
            widgets.append(Button(page.part(x, 6, _TOOL - 10, 44), words, press))
        widgets += self.header(page.row(62, self.header_height))
        return [*widgets, *self.footer(page.row(626 - raised, 46)), *heading]

    def wide_page(self) -> tuple[Box, list[Widget]]:
        return self.page(self.title, min(1080, self.ui.canvas.width - 60), self._taken())

    def _taken(self) -> float:
        """Of the title's row, by the tools and the pager."""
        return _TOOL * len(self.tools()) + (190 if self._pages() > 1 else -10)

    def on_page(self) -> range:
        """The indices of the items in view."""
        size = self.columns * self.rows
        self._page = min(self._page, self._pages() - 1)
        return range(self._page * size, min(self.count(), (self._page + 1) * size))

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
        """Going off the side of the list turns the page."""
        before = self.focused(self.controls())
        super().intend(intent)
        sideways = intent in ("left", "right") and self._pages() > 1
        if sideways and before and self.focus == before.name and self.focus.startswith("item"):
            row = int(self.focus.split()[1]) // self.columns
            self.turn(1 if intent == "right" else -1)
            column = self.columns - 1 if intent == "left" else 0
            self.focus = f"item {row * self.columns + column}"

    def _pages(self) -> int:
        return max(1, -(-self.count() // (self.columns * self.rows)))
