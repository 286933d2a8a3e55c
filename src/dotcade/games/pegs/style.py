"""Telling a style shot, from what one ball has touched."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.physics.colliders import away_from

LONG_SHOT, BANK_SHOT, HAT_TRICK = "Long shot", "Bank shot", "Hat trick"
SLIDE, GRAND_SLIDE = "Slide", "Grand slide"
STYLE_POINTS: Final = {
    BANK_SHOT: 1000,
    LONG_SHOT: 2500,
    HAT_TRICK: 2500,
    SLIDE: 2500,
    GRAND_SLIDE: 5000,
}
_LONG_SHARE: Final = 0.3  # Of the board's width.
_HAT_TRICK_ORANGES: Final = 3
_SLIDES: Final = {5: SLIDE, 10: GRAND_SLIDE}  # By the bricks lit.
_SLIDING_TICKS: Final = 15  # The longest that a ball may be off the bricks.


@mypyc_attr(acyclic=True)
class Style:
    def __init__(self) -> None:
        # Its last touch.
        self.x = 0.0
        self.y = 0.0
        self.from_peg = False
        self.from_wall = False
        self.oranges: i64 = 0  # Lit in a row.
        self.bricks: i64 = 0  # Lit in this slide.
        self.slid_at: i64 = 0

    def judge_orange(self, x: float, y: float, width: float) -> list[str]:
        """The ball has lit one, there."""
        self.oranges += 1
        names = [BANK_SHOT] if self.from_wall else []
        if self.from_peg and away_from(x, y, self.x, self.y)[0] >= _LONG_SHARE * width:
            names.append(LONG_SHOT)
        if self.oranges % _HAT_TRICK_ORANGES == 0:
            names.append(HAT_TRICK)
        return names

    def judge_brick(self, tick: i64, lit: bool) -> str | None:
        """The ball has touched a curved brick, and may have lit it."""
        if tick > self.slid_at + _SLIDING_TICKS:
            self.bricks = 0
        self.slid_at = tick
        if not lit:
            return None
        self.bricks += 1
        return _SLIDES.get(self.bricks)

    def copy(self) -> Style:
        clone = Style()
        clone.x, clone.y = self.x, self.y
        clone.from_peg, clone.from_wall = self.from_peg, self.from_wall
        clone.oranges, clone.bricks, clone.slid_at = self.oranges, self.bricks, self.slid_at
        return clone
