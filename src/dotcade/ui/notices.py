"""Short messages at the bottom of the window."""

from collections.abc import Iterator

from msgspec import Struct

from dotcade.levels.problems import printable

DRAFT_WAITING = "An unsaved level is waiting in Design."
# Trouble and good news that have been up for this long go when the screen changes.
_SEEN_SECONDS = {False: 2.5, True: 0.8}


class Notice(Struct):
    good: bool  # News, and not trouble.
    lasts: float
    age: float = 0.0


class Notices:
    def __init__(self) -> None:
        self.showing: dict[str, Notice] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self.showing)

    def add(self, words: str, good: bool) -> None:
        """It stays for about as long as it takes to read."""
        self.showing[printable(words)] = Notice(good, min(9.0, 1.2 + len(words) / 18))

    def update(self, seconds: float) -> None:
        for notice in self.showing.values():
            notice.age += seconds
        self.showing = {words: n for words, n in self.showing.items() if n.age < n.lasts}

    def drop(self, words: str) -> None:
        self.showing.pop(words, None)

    def drop_seen(self) -> None:
        self.showing = {
            words: n for words, n in self.showing.items() if n.age < _SEEN_SECONDS[n.good]
        }
