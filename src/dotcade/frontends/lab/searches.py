"""Searches side by side, with a panel about one of them."""

from pathlib import Path

from pygame import Surface

from dotcade.engine.geometry.points import Tile
from dotcade.frontends.lab import board
from dotcade.frontends.lab.looks import Look
from dotcade.frontends.lab.panel import Panel
from dotcade.lab.frame import Searches
from dotcade.lab.search import Search, shortest
from dotcade.lab.stepping import FRONTIER, WALL, Stepper
from dotcade.levels.problems import printable
from dotcade.palette import Colour
from dotcade.plurals import counted
from dotcade.render import text
from dotcade.render.layout import Box, Placement
from dotcade.render.shapes import rounded, stamp
from dotcade.render.xray.pen import Pen
from dotcade.ui.screens.lab.layout import boards_in

_ACROSS, _DOWN = 7, 5  # Tiles in the close-up.
_LISTED = 4


def draw_searches(
    surface: Surface,
    stage: Box,
    unit: float,
    look: Look,
    shown: Searches,
    steppers: list[Stepper | None],
) -> None:
    maze = shown.puzzle.maze
    boards = boards_in(stage, unit, len(steppers), maze.width, maze.height)
    for (caption, place), (name, _), stepper in zip(boards, shown.boards, steppers, strict=True):
        pen = Pen(surface, place, unit)
        board.draw_board(pen, look, shown.puzzle, stepper, shown.shows_order)
        if shown.pointed is not None:
            board.draw_outline(pen, shown.pointed, look.accent)
        _caption(pen, caption, look, name, stepper, shown.shows_order)
        if stepper and stepper.is_over and stepper.search.reason:
            foot = place.pixel(0, int(maze.height) - 0.5)[1]
            is_lowest = caption.y == boards[-1].caption.y
            _reason(pen, caption, (foot, stage.bottom if is_lowest else foot), look, stepper.search)


def _caption(
    pen: Pen, box: Box, look: Look, name: str, stepper: Stepper | None, shows_order: bool
) -> None:
    unit, (verdict, colour), detail = pen.unit, ("", look.muted), "Thinking…"
    if stepper and stepper.is_over:
        verdict, colour = _verdict(stepper.search, look)
        detail, again = f"{stepper.search.expanded:,} expanded", stepper.done - len(stepper.turns)
        detail += f", {again:,} again" if again and stepper.done == stepper.search.expanded else ""
    elif stepper:
        detail = f"{stepper.done:,} expanded, {len(stepper.frontier):,} on the frontier"
    at, room = (box.x + 2 * unit, box.y + 14 * unit), box.width - 4 * unit
    used = text.write(pen.surface, printable(name), at, 21 * unit, look.text, room=room)
    if stepper and pen.place.scale >= board.SMALLEST_NUMBERED and used.width < room * 0.6:
        words = f"Numbers: {'the order' if shows_order else stepper.cost_name}"
        at, left = (box.right - 2 * unit, at[1] + 2 * unit), room - used.width - 8 * unit
        text.write(pen.surface, words, at, 14 * unit, look.muted, "text", "midright", left)
    at = box.right - 2 * unit, box.y + 36 * unit
    used = text.write(pen.surface, verdict, at, 15 * unit, colour, "strong", "midright", room * 0.6)
    at = box.x + 2 * unit, at[1]
    text.write(pen.surface, detail, at, 15 * unit, look.muted, room=room - used.width - 4 * unit)


def _verdict(search: Search, look: Look) -> tuple[str, Colour]:
    if search.length is not None:
        colour = look.good if search.status == "optimal" else look.fair
        return f"{counted(search.length, 'move')}, {search.status}", colour
    return search.status.capitalize(), look.bad if search.reason else look.good


def _reason(pen: Pen, caption: Box, room: tuple[float, float], look: Look, search: Search) -> None:
    """It goes as far into the `room` below the board as it can."""
    words, failure, unit = search.reason[:160], search.failure, pen.unit
    if search.status == "no path":
        words = f"It gave None, but {words}"
    words = printable(words[:1].upper() + words[1:])
    if failure and failure.line:
        words += f"\n{printable(Path(failure.file).name)}, line {failure.line}"
    width = min(caption.width - 8 * unit, 420 * unit)
    image = text.paragraph(words, round(15 * unit), look.text, round(width - 20 * unit), True)
    card = rounded(width, image.height + 14 * unit, 9 * unit, look.card, look.bad, 1.5 * unit)
    stamp(card, image, card.width / 2, card.height / 2)
    bottom = min(room[1], room[0] + card.height + 8 * unit)
    stamp(pen.surface, card, caption.centre[0], bottom - card.height / 2)


def draw_search_panel(panel: Panel, shown: Searches, stepper: Stepper | None) -> None:
    look, best = panel.look, shortest(shown.puzzle)
    panel.heading("Search", shown.puzzle.name)
    panel.write("Shortest path", 15, look.muted, right="None" if best is None else f"{best:,}")
    panel.take(6)
    panel.write(printable(shown.boards[shown.focus][0]), 17, look.accent, right="Close-up")
    if stepper is None:
        panel.take(_DOWN * 33 + 4 + 21 * (_LISTED + 2) + 8)
    else:
        _about(panel, shown, stepper)
    panel.take(6)
    panel.legend("tile", [look.frontier], "On the frontier")
    panel.legend("tile", [look.early, look.late], "Expanded, early to late")
    panel.legend("outline", [look.text], "Just expanded")
    panel.legend("line", [look.text], "The path that it gave")


def _about(panel: Panel, shown: Searches, stepper: Stepper) -> None:
    maze, look = stepper.maze, panel.look
    latest = shown.puzzle.start if stepper.latest is None else maze.place(stepper.latest)
    centre = shown.pointed or latest
    _close_up(panel, shown, stepper, centre)
    panel.write(f"{centre}", 15, look.muted, right=_cost_words(stepper, maze.tile(*centre)))
    panel.take(8)
    coming = stepper.coming(_LISTED)
    panel.write("NEXT ON THE FRONTIER", 15, look.muted, "strong", "" if coming else "None")
    for tile in coming:
        panel.write(f"{maze.place(tile)}", 15, look.text, right=_cost_words(stepper, tile))
    panel.take(21 * (_LISTED - len(coming)))


def _cost_words(stepper: Stepper, tile: int) -> str:
    if stepper.shades[tile] < FRONTIER:
        return "A wall" if stepper.shades[tile] == WALL else "Not reached"
    parts = zip(stepper.cost_parts(tile), ("so far", "to go"), strict=True)
    return " + ".join(f"{part:,} {words}" for part, words in parts if part is not None)


def _close_up(panel: Panel, shown: Searches, stepper: Stepper, centre: Tile) -> None:
    maze, look, side = stepper.maze, panel.look, int(33 * panel.unit)
    box = panel.take(_DOWN * 33 + 4).centred(_ACROSS * side, _DOWN * side)
    pen = Pen(
        panel.surface, Placement(int(box.x) + side / 2, int(box.y) + side / 2, side), panel.unit
    )
    tiles: dict[Tile, int] = {}
    for at in ((x, y) for x in range(_ACROSS) for y in range(_DOWN)):
        x, y = maze.wrapped(centre[0] + at[0] - _ACROSS // 2, centre[1] + at[1] - _DOWN // 2)
        if 0 <= x < maze.width and 0 <= y < maze.height:
            tiles[at] = maze.tile(x, y)
    board.draw_tiles(pen, look, ((at, stepper.shades[tile]) for at, tile in tiles.items()))
    places = {maze.place(tile): at for at, tile in tiles.items()}
    board.draw_ends(pen, look, places.get(shown.puzzle.start), places.get(shown.puzzle.goal))
    board.draw_numbers(pen, look, stepper, tiles.items(), shown.shows_order)
    board.draw_outline(pen, (_ACROSS // 2, _DOWN // 2), look.accent if shown.pointed else look.text)
