"""Pictures and films of a replay, made with no display."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.frontends.catalog import front_end_of, scene_for
from dotcade.render.frame import Frame
from dotcade.render.shapes import opaque
from dotcade.render.xray.switches import Switches
from dotcade.replay.playback import Playback
from dotcade.replay.replay import Replay

_FRAMES_A_SECOND = 25  # A GIF counts in hundredths of a second.
_RUN_UP = TICKS_PER_SECOND // 2  # So that a still has the trails and sparks of its moment.
_UNCHANGED = 255  # The palette's transparent entry.
_SAMPLES = 6


def frame_ticks(first: int, last: int, speed: float) -> list[float]:
    stride = speed * TICKS_PER_SECOND / _FRAMES_A_SECOND
    return [first + stride * frame for frame in range(math.floor((last - first) / stride) + 1)]


class Film:
    def __init__(self, replay: Replay, size: tuple[int, int], xray: Switches | None) -> None:
        self._replay = replay
        self._size = size
        self._xray = xray

    def png(self, tick: int) -> bytes:
        """The last tick is drawn twice, as a score stops rolling up when time stands still."""
        *_, image = self.frames([*range(max(0, tick - _RUN_UP), tick + 1), tick])
        file = io.BytesIO()
        image.save(file, "PNG", optimize=True)
        return file.getvalue()

    def gif(self, ticks: Sequence[float]) -> Iterator[bytes]:
        """A piece for each frame, holding only what changed, so memory does not grow."""
        palette = self._palette(ticks)
        before: Image.Image | None = None
        for frame in self.frames(ticks):
            image = frame.quantize(palette=palette, dither=Image.Dither.NONE)
            parts: list[bytes] = []
            piece, box = image, (0, 0, *image.size)
            if before is None:
                parts = GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})[
                    0
                ]
            else:
                changes = ImageChops.difference(_indices(image), _indices(before))
                box = changes.getbbox() or (0, 0, 1, 1)
                piece = image.crop(box)
                piece.paste(_UNCHANGED, mask=changes.crop(box).point([255] + [0] * 255))
            before = image
            look = {"duration": 1000 // _FRAMES_A_SECOND, "transparency": _UNCHANGED, "disposal": 1}
            yield b"".join(parts + GifImagePlugin.getdata(piece, box[:2], **look))
        yield b";"

    def frames(self, ticks: Iterable[float]) -> Iterator[Image.Image]:
        playback = Playback(self._replay)
        playback.tracing = self._xray is not None
        camera = front_end_of(playback.setup.kind.name).camera()
        scene, surface, before = None, opaque(self._size), 0.0
        for tick in ticks:
            if scene is None:
                playback.seek(int(tick))
                scene, before = scene_for(playback.setup, playback.game), tick
            events, seconds = playback.play_until(int(tick)), (tick - before) / TICKS_PER_SECOND
            camera.update(playback.game, seconds)
            frame = Frame(playback.game, tick % 1, xray=self._xray, close_up=camera.close_up)
            scene.follow(frame, events, seconds)
            scene.draw(surface, frame)
            before = tick
            yield Image.frombytes("RGB", self._size, pygame.image.tobytes(surface, "RGB"))

    def _palette(self, ticks: Sequence[float]) -> Image.Image:
        samples = ticks[:: math.ceil(len(ticks) / _SAMPLES)]
        sheet = Image.new("RGB", (self._size[0], self._size[1] * len(samples)))
        for number, tick in enumerate(samples):
            sheet.paste(next(self.frames([tick])), (0, self._size[1] * number))
        palette = sheet.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=4)
        colours = palette.getpalette() or []
        # Of equal colours the first is used, so no pixel ever gets the transparent entry.
        palette.putpalette(colours + colours[:3] * (256 - len(colours) // 3))
        return palette


def _indices(image: Image.Image) -> Image.Image:
    return Image.frombytes("L", image.size, image.tobytes())
