"""The screens that are open, one in front of another."""

from collections.abc import Callable
from typing import Protocol


class Stackable(Protocol):
    def on_enter(self) -> None: ...
    def on_cover(self) -> None: ...
    def on_exit(self) -> None: ...


class ScreenStack[S: Stackable]:
    """`prepare` is given each screen that is about to come to the front."""

    def __init__(self, prepare: Callable[[S], None]) -> None:
        self.screens: list[S] = []
        self._prepare = prepare

    @property
    def top(self) -> S:
        return self.screens[-1]

    def open(self, screen: S) -> None:
        if self.screens:
            self.top.on_cover()
        self.screens.append(screen)
        self._bring_up()

    def close(self, screen: S | None = None) -> None:
        """Close the front screen, or all of them down to and including `screen`."""
        at = self.screens.index(screen or self.top)
        while len(self.screens) > at:
            self.screens.pop().on_exit()
        if self.screens:
            self._bring_up()

    def quit(self) -> None:
        self.close(self.screens[0])

    def _bring_up(self) -> None:
        self._prepare(self.top)
        self.top.on_enter()
