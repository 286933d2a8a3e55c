"""The window, and the loop that runs the arcade in it."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

import pygame

from dotcade.app.arcade import Arcade, Opening
from dotcade.app.devices import Devices, SystemClipboard, key_name
from dotcade.app.display import open_display
from dotcade.app.speaker import Speaker
from dotcade.app.view import View
from dotcade.frontends.catalog import icon
from dotcade.render.layout import Box
from dotcade.replay.failure import Failure

_FIRST_SIZE = (1280, 800)
_MIN_SIZE = (320, 240)
_FRAME_RATES = (60, 144)  # It follows the screen, within these.
_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Window:
    def __init__(
        self,
        opening: Opening | None = None,
        size: tuple[int, int] | None = None,
        background: bool = True,
    ) -> None:
        self.stopped_by = 0  # A signal, if one came.
        self.interrupted: list[Failure] = []  # Where bots were at that moment.
        self.unsaved: list[str] = []  # Once it has closed, why anything could not be saved.
        open_display()
        pygame.key.stop_text_input()
        pygame.key.set_repeat(380, 35)
        self.arcade = Arcade(key_name, background, SystemClipboard())
        self.window = pygame.Window(
            "Dotcade", size or _first_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = _MIN_SIZE
        self.window.set_icon(icon("player 1", 32))
        self._full_screen = False
        self._typing: Box | None = None
        self._devices = Devices()
        self._speaker = Speaker()
        self.view = View()
        if opening is not None:
            with self.arcade.reporting():
                opening(self.arcade)

    def run(self) -> None:
        with self._catching_signals():
            self._loop()

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """A signal ends the loop between two frames, where the game is whole and can be saved."""

        def stop(number: int, frame: object) -> None:
            self.stopped_by = number

        heeded = [number for number in _STOPS if signal.getsignal(number) != signal.SIG_IGN]
        before = {number: signal.signal(number, stop) for number in heeded}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _loop(self) -> None:
        try:
            self.frame(0)
            self.start_devices()  # Only now, so that the picture comes first.
            last = due = time.perf_counter()
            rate = max([_FRAME_RATES[0], *pygame.display.get_desktop_refresh_rates()])
            while self.arcade.running and not self.stopped_by:
                now = time.perf_counter()
                self.frame(now - last)
                last, due = now, max(due + 1 / min(rate, _FRAME_RATES[1]), now)
                time.sleep(max(0, due - time.perf_counter()))
            self.interrupted = [at for each in self.arcade.stack.screens for at in each.interrupt()]
        except Exception as cause:
            cause.add_note("Dotcade stopped on an unexpected error. Please report the lines above.")
            for path in self.arcade.rescue():
                cause.add_note(f"Your work is saved in {path}")
            raise
        finally:
            self.close()

    def start_devices(self) -> None:
        self._devices.watch_for_pads()
        self._speaker.switch_on()

    def close(self) -> None:
        if self.arcade.running:
            self.arcade.stack.quit()
        self.unsaved = self.arcade.saver.finish()
        self._speaker.switch_off()
        self.window.destroy()

    def frame(self, seconds: float) -> None:
        arcade = self.arcade
        events = pygame.event.get()
        surface = self.window.get_surface()
        arcade.ui.resize(surface.size)
        # On a dense screen the surface has more pixels than the window has points.
        scale = arcade.ui.canvas.width / self.window.size[0]
        for event, following in zip_longest(events, events[1:]):
            if following and event.type == following.type == pygame.MOUSEMOTION:
                continue  # A fast mouse reports many times a frame, and a drag is costly to follow.
            if event.type == pygame.QUIT:
                arcade.ask_to_quit()
            for given in self._devices.inputs(event, scale):
                if arcade.running:
                    arcade.handle(given)
            if not arcade.running:
                return
        arcade.update(seconds)
        self._speaker.play(arcade.ui.cues, arcade.ui.settings)
        self._speaker.play_music(*arcade.music(), arcade.ui.settings, seconds)
        arcade.ui.cues.clear()
        self.view.draw(surface, arcade, seconds)
        self.window.flip()
        self._follow_typing(scale)
        self._follow_settings()

    def _follow_typing(self, scale: float) -> None:
        """Text input is on only while typing, or a held key may bring up an accent chooser."""
        box = self.arcade.screen.typing_box()
        if box == self._typing:
            return
        if box is None:
            pygame.key.stop_text_input()
        else:
            # An on-screen keyboard, and an input method's candidates, keep clear of this.
            pygame.key.set_text_input_rect([round(side / scale) for side in box])
            pygame.key.start_text_input()
        self._typing = box

    def _follow_settings(self) -> None:
        if self._full_screen != self.arcade.ui.settings.full_screen:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(width * 0.9 / _FIRST_SIZE[0], height * 0.85 / _FIRST_SIZE[1])
    return round(_FIRST_SIZE[0] * share), round(_FIRST_SIZE[1] * share)
