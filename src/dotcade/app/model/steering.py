"""From keys and pads to the commands of a maze game."""

from collections import deque

from dotcade.app.model.keys import WAYS
from dotcade.engine.game import Command

_MOST_WAITING = 4


class Steering:
    """Presses wait their turn, one a tick, so that none is lost inside a frame."""

    def __init__(self, seats: int) -> None:
        self._waiting: list[deque[int]] = [deque(maxlen=_MOST_WAITING) for _ in range(seats)]

    def act(self, action: str, running: bool) -> None:
        way, _, player = action.partition(" ")
        if way in WAYS:
            waiting = self._waiting[min(int(player), len(self._waiting)) - 1]
            if not running:
                waiting.clear()  # During a count-in, only the last choice counts.
            waiting.append(WAYS.index(way))

    def commands(self) -> list[Command]:
        return [waiting.popleft() if waiting else None for waiting in self._waiting]
