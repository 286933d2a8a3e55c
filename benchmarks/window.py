"""Launch, frames and memory, in a real window under Xvfb."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.frames import SCENES
from benchmarks.measure import Row, at_most
from tests.real_window import display

# The real entry point, which stops as soon as its first frame is shown.
LAUNCH = """
import os, sys, time
from dotcade.app.window import Window
from dotcade.cli.main import main
Window.start_devices = lambda window: (print(time.time(), flush=True), os._exit(0))
main()
"""


def rows() -> Iterator[Row]:
    with display() as screen:
        screen["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        for arguments in ([], ["play", "classic"]):
            times = []
            for _ in range(9):
                start = time.time()
                shown = subprocess.check_output(
                    [sys.executable, "-c", LAUNCH, *arguments], env=screen
                )
                times.append(float(shown) - start)
            work = " ".join(["Launch to the first frame: dotcade", *arguments])
            yield at_most(work, statistics.median(times), "s", 0.3)
        for name, scene in SCENES.items():
            command = [sys.executable, "-m", "benchmarks.frames", name]
            median, slow, memory = json.loads(subprocess.check_output(command, env=screen))
            yield Row(
                f"1920×1080, {name}",
                f"{median:.2f} / {slow:.2f} ms, {memory:.0f} MB",
                target=f"median {scene.median:g}, 99th {scene.slow:g} ms, {scene.memory} MB",
                met=median <= scene.median and slow <= scene.slow and memory <= scene.memory,
            )
