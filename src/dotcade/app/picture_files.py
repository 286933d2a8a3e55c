"""Pictures as the bytes of PNG and GIF files."""

import io
from collections.abc import Iterable, Iterator, Sequence

import pygame
from PIL import GifImagePlugin, Image, ImageChops

SAMPLES = 6  # Frames that are enough to choose a film's colours from.
_UNCHANGED = 255  # The palette's transparent entry.


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def png(image: Image.Image, optimize: bool = True) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", optimize=optimize)
    return file.getvalue()


def gif(
    frames: Iterable[tuple[Image.Image, int]], samples: Sequence[Image.Image]
) -> Iterator[bytes]:
    """From frames with their milliseconds. A piece for each holds only what changed."""
    palette = _palette(samples)
    before: Image.Image | None = None
    for frame, duration in frames:
        image = frame.quantize(palette=palette, dither=Image.Dither.NONE)
        parts: list[bytes] = []
        piece, box = image, (0, 0, *image.size)
        if before is None:
            parts, _ = GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})
        else:
            changes = ImageChops.difference(_indices(image), _indices(before))
            box = changes.getbbox() or (0, 0, 1, 1)
            piece = image.crop(box)
            piece.paste(_UNCHANGED, mask=changes.crop(box).point([255] + [0] * 255))
        before = image
        look = {"duration": duration, "transparency": _UNCHANGED, "disposal": 1}
        yield b"".join(parts + GifImagePlugin.getdata(piece, box[:2], **look))
    yield b";"


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, height * number))
    palette = sheet.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=4)
    colours = palette.getpalette() or []
    # Of equal colours the first is used, so no pixel ever gets the transparent entry.
    palette.putpalette(colours + colours[:3] * (256 - len(colours) // 3))
    return palette


def _indices(image: Image.Image) -> Image.Image:
    return Image.frombytes("L", image.size, image.tobytes())
