"""Finding a screen."""

import os
import signal
import sys
import threading

import pygame

_NO_SCREEN = ("offscreen", "dummy")  # What SDL falls back on.


class NoDisplayError(Exception):
    pass


def open_display() -> None:
    if sys.platform == "win32":  # Or Windows would blur the picture by stretching it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # SDL would turn SIGTERM into an event, which may be asked about or never be read.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not chosen and not desktop and sys.platform not in ("win32", "darwin"):
        raise NoDisplayError("there is no display")
    try:
        pygame.display.init()
    except pygame.error as cause:
        raise NoDisplayError(f"the display would not open ({cause})") from None
    on_main_thread = threading.current_thread() is threading.main_thread()
    if on_main_thread and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Someone else may have started SDL first.
    if not chosen and pygame.display.get_driver() in _NO_SCREEN:
        raise NoDisplayError("the display would not open")
