"""A step of the lab as a PNG, and a whole run as a GIF, made with no display."""

import math
from collections.abc import Iterator

from PIL.Image import Image

from dotcade.app.picture_files import SAMPLES, gif, image_of, png
from dotcade.frontends.lab.picture import LabPainter
from dotcade.lab.frame import LabFrame

_SLIDE = 960, 540  # The fewest units that a picture has.
_MAX_FRAMES = 300
_FIRST_MILLISECONDS, _LAST_MILLISECONDS = 1000, 3000


def lab_file(frame: LabFrame, size: tuple[int, int], suffix: str) -> Iterator[float | bytes]:
    """Shares of the work, and then the file."""
    painter, unit = LabPainter(), min(size[0] / _SLIDE[0], size[1] / _SLIDE[1])

    def image_at(step: int) -> Image:
        return image_of(painter.picture(frame._replace(step=step), size, unit))

    if suffix == ".png":
        yield png(image_at(frame.step))
        return
    last = frame.subject.last_step
    stride = math.ceil(last / _MAX_FRAMES) or 1
    times = dict.fromkeys(
        range(0, last, stride), round(1000 * stride / frame.subject.steps_a_second)
    )
    times |= {0: max(times.get(0, 0), _FIRST_MILLISECONDS), last: _LAST_MILLISECONDS}
    samples = [image_at(last * number // (SAMPLES - 1)) for number in range(SAMPLES)]
    pieces = []
    for piece in gif(((image_at(step), time) for step, time in times.items()), samples):
        pieces.append(piece)
        yield len(pieces) / (len(times) + 1)
    yield b"".join(pieces)
