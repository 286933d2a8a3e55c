"""Grading a class, and the lab's commands."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.levels import large_maze
from benchmarks.measure import Row, at_most, seconds_for
from dotcade.levels.writing import level_text
from tests.students import write_class

_COURSE = Path(__file__).parents[1] / "examples" / "course"


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:

        def seconds(command: str, status: int = 0) -> float:
            def call() -> None:
                whole = [sys.executable, "-m", "dotcade", *command.split()]
                assert subprocess.run(whole, cwd=folder, capture_output=True).returncode == status

            return seconds_for(call, 1)

        write_class(Path(folder, "hw"), 30)
        grade = "run classic --bot hw/*/agent.py:bot --games 20 --jobs 2 --think-seconds 1"
        yield at_most("A class of 30, with every failure", seconds(grade, 1), "s", 60)
        yield at_most("The same, recorded", seconds(f"{grade} --record games", 1), "s", 60)
        level = large_maze()
        Path(folder, "large.json").write_text(level_text(level), "utf-8")
        y = max(y for y, row in enumerate(level.rows) if "." in row)
        mazes = {
            "trap.lay": _COURSE / "trap.lay",
            "256×256": f"large.json --to {level.rows[y].rindex('.')},{y}",
        }
        own = f"--algorithm {_COURSE}/solutions/search.py:search"
        for name, maze in mazes.items():
            options = ("", own, "--export a.png", "--export a.gif")
            times = " / ".join(f"{seconds(f'search {maze} {each}'):.2f}" for each in options)
            yield Row(f"search / a student's / PNG / GIF: {name}", f"{times} s")
