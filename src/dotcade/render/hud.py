"""Where the board and the side panel go, and what the panel says. Nothing here draws."""

from typing import Any

from msgspec.structs import replace

from dotcade import palette
from dotcade.engine.game import Game
from dotcade.games.setup import Setup
from dotcade.render.announcement import Announcement
from dotcade.render.frame import Frame
from dotcade.render.layout import Box, Placement, unit_for
from dotcade.render.rows import (
    WIDTH,
    Figure,
    Gap,
    Heading,
    LegendLine,
    Meter,
    Note,
    Roster,
    Row,
    ScoreBox,
    Tally,
)
from dotcade.render.themes import theme_of
from dotcade.render.wording import points, seat_name
from dotcade.render.xray.switches import Switches

_MARGIN = 12
_GAP = 26


class Hud:
    """Sizes are in pixels. Screens and painters both ask it, so input never depends on a draw."""

    search_name = "Search"  # Of the one that `search_steps` counts.

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.theme = theme_of(setup.level)

    # What a game may override

    def board_size(self, width: int, height: int, whole: bool) -> tuple[int, int]:
        """In a room of this size."""
        return width, height

    def placement(self, board: Box) -> Placement:
        """For the pointer. Unless overridden, it goes from 0 to 1 across the board."""
        return Placement(board.x, board.y, board.width)

    def rows(self, game: Any) -> list[Row]:
        """The game's own state, under the scores."""
        return []

    def score_boxes(self, game: Any, scores: list[int]) -> list[ScoreBox]:
        """`scores` are as they are shown, rolling up."""
        if len(scores) == 1:
            return [ScoreBox("SCORE", points(scores[0]), palette.YELLOW)]
        return [
            ScoreBox(
                seat_name(self.setup, seat).upper(),
                points(score),
                palette.PLAYERS[seat],
                f"player {seat + 1}",
            )
            for seat, score in enumerate(scores)
        ]

    def roster(self, game: Any) -> list[Row]:
        """Whoever the X-ray has a switch for."""
        return []

    def heading(self, game: Any) -> Heading:
        return Heading(self.setup.kind.title, self.setup.level.name, self.theme[0])

    def announcement(self, frame: Frame) -> Announcement | None:
        return None

    def legend(self, game: Any, switches: Switches) -> list[Row]:
        return []

    def switch_count(self, game: Any) -> int:
        """How many things the X-ray can show and hide one by one."""
        return 0

    def search_steps(self, game: Any, switches: Switches) -> int:
        """Of the search that the X-ray shows, if it can be stepped through."""
        return 0

    # The layout

    def board_box(self, size: tuple[int, int], whole: bool = False) -> Box:
        unit = unit_for(*size)
        margin, beside = round(_MARGIN * unit), round((WIDTH + _GAP + _MARGIN) * unit)
        width, height = self.board_size(size[0] - beside - 2 * margin, size[1] - 2 * margin, whole)
        return Box((size[0] - beside) // 2 - width // 2, size[1] // 2 - height // 2, width, height)

    def panel(
        self, frame: Frame, size: tuple[int, int], scores: list[int]
    ) -> list[tuple[Row, Box]]:
        unit, rows = unit_for(*size), self.panel_rows(frame, scores)
        heights = [round(row.height * unit) for row in rows]
        x = self.board_box(size, frame.whole).right + round(_GAP * unit)
        y = max(0, size[1] - sum(heights)) // 2
        placed = []
        for row, height in zip(rows, heights, strict=True):
            placed.append((row, Box(x, y, round(WIDTH * unit), height)))
            y += height
        return placed

    def switch_at(self, frame: Frame, size: tuple[int, int], x: float, y: float) -> int | None:
        for row, box in self.panel(frame, size, frame.game.scores):
            if isinstance(row, Roster) and row.number and box.has(x, y):
                return row.number - 1
        return None

    def panel_rows(self, frame: Frame, scores: list[int]) -> list[Row]:
        caption = frame.caption
        rows: list[Row] = [self.heading(frame.game), *self.score_boxes(frame.game, scores)]
        if frame.xray is not None:
            rows += self._xray_rows(frame.game, frame.xray)
            rows += _sketch_legend(frame, rows)
            return _with_sitters([*rows, Gap(), *map(Note, caption.hints[-1:])], frame, self.setup)
        if caption.best is not None:
            rows.append(Figure("BEST", points(caption.best)))
        rows += [*self.rows(frame.game), Gap(), *map(Note, caption.hints)]
        return _with_sitters(rows, frame, self.setup)

    def _xray_rows(self, game: Game, switches: Switches) -> list[Row]:
        """The game's own rows make room for the legend."""
        rows, legend = self.rows(game), self.legend(game, switches)
        roster = [row for row in self.roster(game) if isinstance(row, Roster)]
        if not roster:
            return [*rows[:2], Gap(), *legend]
        meters = [row for row in rows if isinstance(row, Meter) and row.share > 0]
        summary = ", ".join(f"{meter.label.lower()} {meter.value}" for meter in meters)
        numbered = [
            replace(row, on=n not in switches.hidden, number=n + 1) for n, row in enumerate(roster)
        ]
        notes = [Note(summary.capitalize())]
        counts = [f"{row.label.lower()} {row.count}" for row in rows if isinstance(row, Tally)]
        if counts and len(game.scores) == 1:
            notes.insert(0, Note(", ".join([f"Stage {game.stage_reached()}", *counts])))
        return [*notes, *numbered, Gap(), *legend]


def _with_sitters(rows: list[Row], frame: Frame, setup: Setup) -> list[Row]:
    names = {bot.seat: bot.name for bot in frame.bots}
    return [
        replace(row, name=names.get(row.seat, seat_name(setup, row.seat)))
        if isinstance(row, Roster) and row.seat is not None
        else row
        for row in rows
    ]


def _sketch_legend(frame: Frame, rows: list[Row]) -> list[Row]:
    hidden = [row.seat for row in rows if isinstance(row, Roster) and not row.on]
    strokes = [s for bot in frame.bots if bot.seat not in hidden for s in bot.sketch.strokes]
    lines = {"tiles": "Marked by a bot", "path": "A bot's own path"}
    first = {stroke.kind: palette.NAMED[stroke.colour] for stroke in reversed(strokes)}
    return [
        LegendLine("tile" if kind == "tiles" else "line", colour, lines[kind])
        for kind, colour in sorted(first.items())
    ]
