"""A picture to trace. It is no part of the level."""

import warnings
from pathlib import Path
from typing import NamedTuple

from dotcade.levels.problems import LevelError

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
MAX_MEGAPIXELS = 50
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_KEPT_SIZE = (1600, 1600)


class Trace(NamedTuple):
    size: tuple[int, int]
    rgba: bytes
    percent: float = 100  # Of the size at which it just fits the board.
    x: float = 0  # From the board's centre.
    y: float = 0
    opacity: float = 30  # Percent.


def read_trace(path: Path) -> Trace:
    from PIL import Image, ImageOps  # Slow to import.

    too_large = LevelError(f"{path.name} is over the limit of {MAX_MEGAPIXELS} million pixels.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            image.thumbnail(_KEPT_SIZE)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
            upright = ImageOps.contain(upright, _KEPT_SIZE)  # A zoom scales whole pixels.
    except LevelError, Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as cause:  # Pillow raises each for a damaged file.
        why = getattr(cause, "strerror", None) or "it is damaged, or is no picture"
        raise LevelError(f"Could not read {path.name}: {why}.") from None
    return Trace(upright.size, upright.tobytes())
