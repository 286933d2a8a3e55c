"""The names of saved levels and packs, and of their files."""

import re
from collections.abc import Container
from itertools import chain, count

from dotcade.levels.level import MAX_NAME_CHARACTERS

_STEM = MAX_NAME_CHARACTERS - 8  # Leaves room for a number.


def free_name(name: str, taken: Container[str]) -> str:
    """The name or, if it is taken, the same with a number."""
    numbered = (f"{name[:_STEM]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def is_numbered(name: str, original: str) -> bool:
    """Whether `free_name` may have made it of the original."""
    stem, _, number = name.rpartition(" ")
    return stem == original[:_STEM] and number.isdecimal()


def file_stem(word: str, name: str) -> str:
    """Fit for any system's file names, where even CON is not."""
    return "-".join([word, *re.findall("[a-z0-9]+", name.lower())])[:40]
