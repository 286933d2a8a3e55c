"""The commands of the maze games."""

from enum import IntEnum


class Move(IntEnum):
    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3
    LIGHTNING = 4
