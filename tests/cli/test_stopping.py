import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.processes import is_running, needs_posix, until

ENDLESS = """
import os, pathlib
def bot(game, seat):
    pathlib.Path(__file__).with_name(f"{os.getpid()}.pid").touch()
    while True:
        try:
            sum(range(%d))
        except KeyboardInterrupt:
            pass
"""


@needs_posix
@pytest.mark.parametrize(
    ("name", "jobs", "size"),  # The sum of so many lets no other thread run meanwhile.
    [("SIGINT", 1, 99), ("SIGINT", 2, 10**15), ("SIGTERM", 2, 10**15), ("SIGKILL", 2, 99)],
)
def test_no_worker_outlives_a_run_that_is_stopped(tmp_path, name, jobs, size):
    (tmp_path / "endless.py").write_text(ENDLESS % size)
    arguments = ["--bot", f"{tmp_path}/endless.py:bot", "--games", "20000", "--jobs", str(jobs)]
    arguments += ["--think-seconds", "inf"]
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "dotcade",
            "run",
            "classic",
            *arguments,
        ],
        stderr=subprocess.PIPE,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            until(lambda: len(list(tmp_path.glob("*.pid"))) == jobs)
            # Ctrl+C goes to the whole group.
            (os.killpg if name == "SIGINT" else os.kill)(run.pid, getattr(signal, name))
            assert run.wait(60) != 0
            until(lambda: not any(is_running(path.stem) for path in tmp_path.glob("*.pid")))
            said = run.stderr.read()
            assert b"Traceback" not in said
            assert said.count(b"endless.py, line ") == (jobs if name == "SIGINT" else 0)
            until(lambda: not list(tmp_path.glob("dotcade-*")))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
