"""The arcade as its own process, in a real window under Xvfb."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

needs_xvfb = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI_HAS_XVFB"),
    reason="needs Xvfb and xdotool",
)


@contextmanager
def display():
    """The environment for programs on a new virtual screen."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield os.environ | {
                "DISPLAY": ":" + server.stdout.readline().decode().strip(),
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()


class User:
    def __init__(self, environment, process):
        self._environment = environment
        self.process = process
        self.window = self.do("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        self.do("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window, 960, 720)
        self.do("windowfocus", "--sync", self.window, "sleep", 1)

    def do(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=60)

    def key(self, *names):
        self.do("key", "--delay", 40, *names)

    def click(self, x, y):
        self.do("mousemove", "--window", self.window, round(x), round(y), "click", 1, "sleep", 0.1)

    def until(self, condition, *keys):
        """Press keys over and over until something has happened."""
        for _ in range(300):
            if condition():
                return
            assert self.process.poll() is None, "the arcade has stopped"
            if keys:
                self.key(*keys)
            time.sleep(0.1)
        raise AssertionError("it never happened")


@contextmanager
def arcade(environment, *arguments):
    command = [sys.executable, "-m", "dotcade", *map(str, arguments)]
    with subprocess.Popen(command, env=environment) as process:
        try:
            yield User(environment, process)
        finally:
            process.kill()
