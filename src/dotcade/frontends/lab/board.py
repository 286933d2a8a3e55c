"""One search on its maze."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Surface, transform

from dotcade import palette
from dotcade.engine.geometry.points import Tile
from dotcade.frontends.lab.looks import Look
from dotcade.frontends.maze.walls import draw_walls, margin
from dotcade.lab.puzzle import Puzzle
from dotcade.lab.stepping import FRONTIER, UNSEEN, Stepper
from dotcade.levels.maze import WALL as WALL_TILE
from dotcade.palette import INK, Colour
from dotcade.render import sprites, text
from dotcade.render.shapes import blank, disc, opaque, rounded, stamp
from dotcade.render.xray.pen import Pen

_SMALLEST_ROUNDED = 9  # Pixels. Smaller tiles are plain squares.
SMALLEST_NUMBERED = 13


def draw_board(
    pen: Pen, look: Look, puzzle: Puzzle, stepper: Stepper | None, shows_order: bool
) -> None:
    """With no stepper, only the maze."""
    maze, tile = puzzle.maze, pen.place.scale
    box = Rect(pen.place.pixel(-0.5, -0.5), (int(maze.width) * tile, int(maze.height) * tile))
    shades = stepper.shades if stepper else maze.floor
    if tile < _SMALLEST_ROUNDED:
        small = pygame.image.frombuffer(shades, (maze.width, maze.height), "P")
        small.set_palette([look.small_wall, look.ground, *look.shades[FRONTIER:]])
        pen.surface.blit(transform.scale(small, box.size), box)
    else:
        picture = _maze_picture(puzzle.rows, int(tile), look)
        corner = box.x - margin(int(tile)), box.y - margin(int(tile))
        pen.surface.blit(picture, corner, special_flags=look.blend)
        seen = ((maze.place(n), shade) for n, shade in enumerate(shades) if shade >= FRONTIER)
        draw_tiles(pen, look, seen)
    if stepper and stepper.is_over:
        colour = look.bad if stepper.search.status == "invalid" else look.text
        path = [maze.place(each) for each in stepper.search.path]
        pen.route(path, colour, weight=min(1.4, max(0.4, tile / 9 / pen.unit)))
    draw_ends(pen, look, puzzle.start, puzzle.goal)
    if stepper and tile >= SMALLEST_NUMBERED:
        numbered = (n for n, shade in enumerate(shades) if shade >= FRONTIER)
        draw_numbers(pen, look, stepper, ((maze.place(n), n) for n in numbered), shows_order)
    if stepper and stepper.latest is not None and not stepper.is_over:
        draw_outline(pen, maze.place(stepper.latest), look.text)


def draw_tiles(pen: Pen, look: Look, tiles: Iterable[tuple[Tile, int]]) -> None:
    """Each with its shade."""
    images, (x, y) = _tile_images(int(pen.place.scale), look), pen.place.pixel(-0.5, -0.5)
    side = pen.place.scale
    pen.surface.fblits([(images[shade], (x + a * side, y + b * side)) for (a, b), shade in tiles])


def draw_numbers(
    pen: Pen, look: Look, stepper: Stepper, tiles: Iterable[tuple[Tile, int]], shows_order: bool
) -> None:
    """Each place is given with the tile that is shown there."""
    side, maze, puzzle = pen.place.scale, stepper.maze, stepper.search.puzzle
    on_path = stepper.along_path if stepper.is_over else {}
    for at, tile in tiles:
        shade = stepper.shades[tile]
        turn = stepper.turns.get(tile) if shade > FRONTIER else None
        number = turn if shows_order else stepper.cost(tile)
        if number is None or maze.place(tile) in (puzzle.start, puzzle.goal):
            continue
        fill = look.text if tile in on_path else None
        ink = look.ground if fill else INK if shade == FRONTIER else look.text
        stamp(pen.surface, _number(number, int(side), ink, fill), *pen.place.pixel(*at))


def draw_ends(pen: Pen, look: Look, start: Tile | None, goal: Tile | None) -> None:
    size = round(max(pen.place.scale * 0.8, 9 * pen.unit))
    if goal is not None:
        for share, colour in ((1.15, INK), (1, palette.GREEN), (0.62, INK), (0.32, palette.GREEN)):
            stamp(pen.surface, disc(size * share, colour), *pen.place.pixel(*goal))
    if start is not None:
        stamp(pen.surface, disc(size * 1.15, INK), *pen.place.pixel(*start))
        stamp(pen.surface, sprites.player(size, 0), *pen.place.pixel(*start))


def draw_outline(pen: Pen, at: Tile, colour: Colour) -> None:
    side = max(pen.place.scale, 8 * pen.unit) + 2 * pen.unit
    box = Rect(0, 0, side, side).move_to(center=pen.place.pixel(*at))
    pygame.draw.rect(pen.surface, colour, box, max(2, round(side / 12)), round(side / 5))


@lru_cache(maxsize=4)
def _maze_picture(rows: tuple[str, ...], tile: int, look: Look) -> Surface:
    """With a margin, for the glow."""
    rim = margin(tile)
    picture = opaque((len(rows[0]) * tile + 2 * rim, len(rows) * tile + 2 * rim), look.ground)
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            box = Rect(rim + x * tile, rim + y * tile, tile, tile)
            if character != WALL_TILE:
                picture.blit(_tile_images(tile, look)[UNSEEN], box)
            elif look.is_light:
                picture.fill(look.wall, box)
    if not look.is_light:
        walls = draw_walls(rows, tile, (palette.BLUE, palette.VIOLET))
        picture.blit(walls, special_flags=look.blend)
    return picture


@lru_cache(maxsize=8)
def _tile_images(tile: int, look: Look) -> list[Surface]:
    images, gap = [], max(1, round(tile / 14))
    for colour in look.shades:
        images.append(blank(tile, tile, colour))
        images[-1].blit(rounded(tile - gap, tile - gap, tile / 6, colour), (gap // 2, gap // 2))
    return images


@lru_cache(maxsize=4096)
def _number(number: int, tile: int, ink: Colour, fill: Colour | None) -> Surface:
    size = tile * (0.56 if number < 100 else 0.46 if number < 1000 else 0.36)
    digits = text.line(str(number), "strong", round(size), ink)
    if fill is None:
        return digits
    image = rounded(max(tile * 0.74, digits.width + 2), tile * 0.74, tile / 3, fill)
    stamp(image, digits, image.width / 2, image.height / 2)
    return image
