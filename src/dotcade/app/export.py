"""Pictures and films of a replay, made with no display."""

import math
from collections.abc import Iterable, Iterator, Sequence

from PIL import Image

from dotcade.app.picture_files import SAMPLES, gif, image_of, png
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.frontends.catalog import front_end_of, scene_for
from dotcade.render.frame import Caption, Frame, bots_at
from dotcade.render.shapes import opaque
from dotcade.render.wording import brief
from dotcade.render.xray.switches import Switches
from dotcade.replay.playback import Playback
from dotcade.replay.replay import Replay

_FRAMES_A_SECOND = 25  # A GIF counts in hundredths of a second.
_RUN_UP = TICKS_PER_SECOND // 2  # So that a still has the trails and sparks of its moment.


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
        return png(image)

    def gif(self, ticks: Sequence[float]) -> Iterator[bytes]:
        """A piece for each frame, so memory does not grow."""
        samples = [next(self.frames([tick])) for tick in ticks[:: math.ceil(len(ticks) / SAMPLES)]]
        return gif(((frame, 1000 // _FRAMES_A_SECOND) for frame in self.frames(ticks)), samples)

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
            frame = frame._replace(bots=bots_at(self._replay, playback.game.tick))
            if (failure := self._replay.failure) and playback.game.tick == self._replay.ticks:
                who = self._replay.bots.get(failure.seat, "The bot")
                frame = frame._replace(caption=Caption(banner=brief(f"{who}: {failure.message}")))
            scene.follow(frame, events, seconds)
            scene.draw(surface, frame)
            before = tick
            yield image_of(surface)
