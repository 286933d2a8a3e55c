"""How figures are written on screen."""

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.games.setup import Setup

_BRIEF = 110


def time_text(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def points(score: int) -> str:
    return f"{score:,}".replace("-", "−")


def result_text(won: bool, stage: int | None, is_run: bool) -> str:
    """How far a game got, if that was anywhere."""
    if won:
        return "won"
    return f"stage {stage}" if stage and (stage > 1 or is_run) else ""


def seat_name(setup: Setup, seat: int) -> str:
    if setup.rivals:
        return setup.rivals.get(seat, "you").title()
    return f"Player {seat + 1}"


def brief(words: str) -> str:
    """For a tip, or a line of a list."""
    words = " ".join(words.split())
    return words if len(words) <= _BRIEF else f"{words[: _BRIEF - 1].rstrip()}…"
