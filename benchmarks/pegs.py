"""Whole shots through `preview` and through pymunk, on the same boards."""

import math
from collections.abc import Iterator

import pymunk

import dotcade
from benchmarks.levels import scattered_board
from benchmarks.measure import Row, rate

ANGLES = range(-8000, 8001, 250)


def rows() -> Iterator[Row]:
    for count in (100, 1000):
        level = scattered_board(count)
        game = dotcade.new_game("pegs", level)
        ours = rate(lambda game=game: sum(game.preview(angle).ticks for angle in ANGLES) / 60)
        theirs = rate(_pymunk_shots(level))
        yield Row(
            f"Pegs, whole shots on {level.name} (simulated seconds)",
            f"{ours:,.0f} /s",
            f"pymunk {theirs:,.0f} /s",
            f"{ours / theirs:.1f} ×",
            "30 × pymunk",
            ours >= 30 * theirs,
        )


def _pymunk_shots(level):
    """One step a tick, with no sweeping, lighting or scoring: less than Dotcade does."""
    space = pymunk.Space()
    space.gravity = (0, 900)
    width, height, fixed = level.width, level.height, space.static_body
    walls = [((0, height), (0, 0)), ((0, 0), (width, 0)), ((width, 0), (width, height))]
    ball = pymunk.Body(1, math.inf)
    shapes = [pymunk.Segment(fixed, *ends, 1) for ends in walls]
    shapes += [pymunk.Circle(fixed, 12, (peg.x, peg.y)) for peg in level.pegs]
    shapes.append(pymunk.Circle(ball, 9))
    for shape in shapes:
        shape.elasticity = math.sqrt(0.8)
    space.add(ball, *shapes)

    def shots() -> float:
        ticks = 0
        for angle in ANGLES:
            turn = math.radians(angle / 100)
            ball.position, ball.velocity = (
                (width / 2, 40),
                (700 * math.sin(turn), 700 * math.cos(turn)),
            )
            for _ in range(3600):
                space.step(1 / 60)
                ticks += 1
                if ball.position.y > height:
                    break
        return ticks / 60

    return shots
