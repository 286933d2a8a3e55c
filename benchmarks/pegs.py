"""Whole shots through `preview` and through pymunk, on the same boards."""

import math
from collections.abc import Iterator

import pymunk

import dotcade
from benchmarks.levels import scattered_board
from benchmarks.measure import Row, at_most, rate, seconds_for
from dotcade.levels.board import BoardLevel, Peg

ANGLES = range(-8000, 8001, 250)


def rows() -> Iterator[Row]:
    for count in (100, 1000):
        level = scattered_board(count)
        game = dotcade.new_game("pegs", level)
        ours = rate(lambda game=game: sum(game.preview(angle).ticks for angle in ANGLES) / 60)
        # pymunk does not sweep. At three steps a tick, a ball moves under its radius a step.
        for steps, target in ((3, 30), (1, None)):
            theirs = rate(_pymunk_shots(level, steps))
            yield Row(
                f"Pegs, {level.name}: simulated seconds; pymunk at {60 * steps} Hz",
                f"{ours:,.0f} /s",
                f"pymunk {theirs:,.0f} /s",
                f"{ours / theirs:.1f} ×",
                f"{target} × pymunk" if target else "",
                ours >= target * theirs if target else None,
            )
    for count in (500, 2000, 5000):
        for words, gap in (("side by side", 10), ("stacked", 0)):
            game = dotcade.new_game("pegs", _kabooms(count, gap))
            assert len(game.preview(0).pegs) == count
            took = seconds_for(lambda game=game: game.preview(0))
            yield at_most(f"Pegs, one shot into {count:,} kabooms, {words}", took * 1000, "ms")


def _kabooms(count: int, gap: int) -> BoardLevel:
    places = [(500 + gap * (n % 98 - 49), 270 + gap * (n // 98)) for n in range(count)]
    pegs = [Peg(kind="orange", x=x, y=y, radius=4, powers=("kaboom",)) for x, y in places]
    return BoardLevel(format=1, game="pegs", name="Kabooms", pegs=tuple(pegs))


def _pymunk_shots(level, steps):
    """The flight alone, with no lighting or scoring: less than Dotcade does."""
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

    tick = [1 / 60 / steps] * steps

    def shots() -> float:
        ticks = 0
        for angle in ANGLES:
            turn = math.radians(angle / 100)
            ball.position, ball.velocity = (
                (width / 2, 40),
                (700 * math.sin(turn), 700 * math.cos(turn)),
            )
            for _ in range(3600):
                for seconds in tick:
                    space.step(seconds)
                ticks += 1
                if ball.position.y > height:
                    break
        return ticks / 60

    return shots
