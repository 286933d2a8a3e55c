"""What the X-ray is set to show."""

from dataclasses import dataclass, field


@dataclass
class Switches:
    hidden: set[int] = field(default_factory=set)  # By the index of their switches.
    expansions: int | None = None  # How much of a search to show, if not all of it.
