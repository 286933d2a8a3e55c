"""Checking actions, and saying which are legal."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dotcade.engine.game import whole

_MOST_MASKED = 7  # A game with more actions has none that is not legal.


def checked_action(action: Any, actions: int) -> int:
    try:
        if 0 <= (number := whole(action)) < actions:
            return int(number)
    except TypeError:
        pass
    raise ValueError(f"an action is a whole number from 0 to {actions - 1}, not {action!r}")


def masks_of(legal: NDArray[np.int8], actions: int) -> NDArray[np.int8]:
    """Gymnasium's, as a view of a batch's `legal`."""
    if actions > _MOST_MASKED:
        return np.ones((len(legal), actions), np.int8)
    return legal[:, :actions]
