"""Launch, frames and memory, in a real window under Xvfb."""

import json
import statistics
import subprocess
import sys
import tempfile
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


# The least that any pygame program does, as the peer: open a window, and fill and show it.
BARE = """
import os, statistics, sys, time, pygame
pygame.display.init()
window, times = pygame.Window(size=(1920, 1080)), []
for _ in range(int(sys.argv[1])):
    start = time.perf_counter()
    pygame.event.get(), window.get_surface().fill("black"), window.flip()
    times.append(1000 * (time.perf_counter() - start))
print(time.time() if len(times) == 1 else statistics.median(times), flush=True)
os._exit(0)
"""


def rows() -> Iterator[Row]:
    with display() as screen:
        screen["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

        def output(*arguments: str) -> bytes:
            with tempfile.TemporaryDirectory() as home:  # Or it would be offered the last draft.
                own = {**screen, "DOTCADE_HOME": home}
                return subprocess.check_output([sys.executable, *arguments], env=own)

        def launch(*arguments: str) -> float:
            return statistics.median(
                -time.time() + float(output("-c", *arguments)) for _ in range(9)
            )

        bare = launch(BARE, "1")
        for arguments in (
            [],
            ["play", "classic"],
            ["play", "survival"],
            ["play", "pegs"],
            ["design"],
        ):
            ours, work = launch(LAUNCH, *arguments), " ".join(["Launch: dotcade", *arguments])
            yield at_most(work, ours, "s", 0.3)._replace(
                peer=f"bare pygame {bare:.2f} s", ratio=f"{bare / ours:.2f} ×"
            )
        bare = float(output("-c", BARE, "500"))
        for name, scene in SCENES.items():
            median, slow, worst, memory = json.loads(output("-m", "benchmarks.frames", name))
            yield Row(
                f"1920×1080, {name}",
                f"{median:.2f} / {slow:.2f} ms, worst {worst:.1f}, {memory:.0f} MB",
                f"bare pygame {bare:.2f} ms",
                f"{bare / median:.2f} ×",
                f"{scene.median:g} / {scene.slow:g} ms, {scene.memory} MB",
                median <= scene.median and slow <= scene.slow and memory <= scene.memory,
            )
