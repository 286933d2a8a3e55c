"""Counts in words."""


def counted(count: int, thing: str) -> str:
    """Such as "1 peg" or "1,200 pegs"."""
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
