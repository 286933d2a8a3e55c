"""How figures are written on screen."""

from dotcade.engine.game import TICKS_PER_SECOND


def time_text(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def points(score: int) -> str:
    return f"{score:,}".replace("-", "−")
