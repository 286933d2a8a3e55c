"""What the X-ray is set to show."""

from dataclasses import dataclass, field


@dataclass
class Switches:
    hidden: set[int] = field(default_factory=set)  # Ghosts, by index.
    expansions: int | None = None  # How much of an A* search to show, if not all of it.
