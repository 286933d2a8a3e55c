"""Waiting for, and looking at, other processes."""

import os
import subprocess
import time

import pytest

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and ps")


def until(condition, pause=0.02):
    """The limit only keeps a failing test from hanging."""
    limit = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < limit, "it never happened"
        time.sleep(pause)


def is_running(pid):
    """One that has ended but has not been waited for is not."""
    found = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True, text=True)
    return found.stdout.strip()[:1] not in ("", "Z")
