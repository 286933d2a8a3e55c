"""Long runs that look for faults: `python -m benchmarks.soak [monkey] [fuzz] ...`."""

import contextlib
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


def monkey(folder: Path) -> str:
    from tests.monkey import Monkey

    visited = Counter()
    for seed in range(8):
        os.environ["DOTCADE_HOME"] = str(folder / str(seed))
        visited += Monkey(seed, background=seed % 2 == 1).run(25_000)
    return f"{visited.total():,} events and no crash: {dict(visited.most_common())}"


def fuzz(folder: Path) -> str:
    from tests.fuzz import cases

    outcomes, slowest = Counter(), 0.0
    for case in cases(folder, seed=2, count=4000):
        start = time.perf_counter()
        outcomes[case()] += 1
        slowest = max(slowest, time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{dict(outcomes)}, the slowest in {slowest:.2f} s, at most {peak:.0f} MB"


def kills(folder: Path) -> str:
    from tests import saver

    rng, last = random.Random(0), 0
    for _ in range(200):
        command = [sys.executable, "-m", "tests.saver", "one", str(last)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]
        ) as process:
            last = int(process.stdout.readline())
            time.sleep(rng.uniform(0, 0.03))
            process.kill()
            last = int([last, *process.stdout.read().split()][-1])
        saver.check("one", last)
    return f"killed 200 times in {last:,} rounds of saving, and nothing saved was lost"


def windows(folder: Path) -> str:
    from benchmarks.window_kills import kill_windows

    return kill_windows(folder)


def press_keys(play, bot) -> None:
    """As a person would, so that the game is saved as theirs is."""
    play.controller.commands = lambda: [bot(play.game, 0) if play.game.has_choice(0) else None]


def hours(folder: Path) -> str:
    """An hour of game time in each game, at ten ticks a frame, starting again when it ends."""
    import dotcade
    from dotcade.app.window import Window
    from dotcade.ui.screens.play import Play

    lines = []
    for game, options in (
        ("classic", {}),
        ("survival", {"rounds": None, "rules": {"lives": 9999}}),
        ("pegs", {}),
    ):
        window, setup = Window(size=(1280, 720)), dotcade.set_up(game, **options)
        window.arcade.ui.change(speed=200)
        times, memory = [], []
        for frame in range(21_600):
            if not isinstance(window.arcade.screen, Play):
                while len(window.arcade.stack.screens) > 1:
                    window.arcade.stack.close()
                window.arcade.play(setup, frame)
                press_keys(window.arcade.screen, dotcade.new_bot(game, "random", frame))
            start = time.perf_counter()
            window.frame(1 / 12)
            times.append(1000 * (time.perf_counter() - start))
            if frame % 3600 == 3599:
                memory.append(int(Path("/proc/self/statm").read_text().split()[1]) / 256)
        window.close()
        medians = [statistics.median(times[at : at + 3600]) for at in range(0, len(times), 3600)]
        lines.append(
            f"{game}, each ten minutes: "
            + ", ".join(f"{a:.2f} ms {b:.0f} MB" for a, b in zip(medians, memory, strict=True))
        )
    return "\n  ".join(["", *lines])


if __name__ == "__main__":
    for name in sys.argv[1:] or ["fuzz", "kills", "windows", "hours", "monkey"]:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            os.environ["DOTCADE_HOME"] = scratch
            print(f"{name}: {globals()[name](Path(scratch))}", flush=True)
