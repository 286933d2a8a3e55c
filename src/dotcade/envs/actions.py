"""Checking actions, and saying which are legal."""

from typing import Any

import numpy as np

from dotcade.envs.observations import Array

_MOST_MASKED = 7  # A game with more actions has none that is not legal.


def checked_action(action: Any, actions: int) -> int:
    try:
        if 0 <= (number := action.__index__()) < actions:
            return int(number)
    except AttributeError, TypeError:
        pass
    raise ValueError(f"an action is a whole number from 0 to {actions - 1}, not {action!r}")


def masks_of(legal: Array, actions: int) -> Array:
    """Gymnasium's, as a view of a batch's `legal`."""
    if actions > _MOST_MASKED:
        return np.ones((len(legal), actions), np.int8)
    return legal[:, :actions]
