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
            sum(range(9999))
        except KeyboardInterrupt:
            pass
"""


@needs_posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_a_run_that_is_stopped(tmp_path, name):
    (tmp_path / "endless.py").write_text(ENDLESS)
    arguments = ["run", "classic", "--bot", "endless.py:bot", "--games", "20000", "--jobs", "2"]
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "dotcade",
            *(a.replace("end", f"{tmp_path}/end") for a in arguments),
        ],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
            # Ctrl+C goes to the whole group.
            (os.killpg if name == "SIGINT" else os.kill)(run.pid, getattr(signal, name))
            assert run.wait(60) != 0
            until(lambda: not any(is_running(path.stem) for path in tmp_path.glob("*.pid")))
            assert b"Traceback" not in run.stderr.read()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
