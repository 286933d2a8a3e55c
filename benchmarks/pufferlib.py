"""PufferLib 3.0's C `pacman`, built from its source package, as a peer for the batch.

Its own installer needs the network, and an older NumPy. So unpack pufferlib-3.0.0.tar.gz, and
name that folder in PUFFERLIB_SOURCE.
"""

import importlib.util
import os
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np

SOURCE = os.environ.get("PUFFERLIB_SOURCE")
_FLAGS = ("-DNPY_NO_DEPRECATED_API=NPY_1_7_API_VERSION", "-DPLATFORM_DESKTOP", "-O2", "-flto")
_OBSERVATION_SIZE = 291
_DEFAULTS = {
    "randomize_starting_position": 0,
    "min_start_timeout": 0,
    "max_start_timeout": 49,
    "frightened_time": 35,
    "max_mode_changes": 6,
    "scatter_mode_length": 70,
    "chase_mode_length": 140,
}


def pacman(count: int) -> Callable[[np.ndarray], None]:
    """What steps that many games, as PufferLib's own class does, less its logging."""
    binding = _binding()
    observations = np.zeros((count, _OBSERVATION_SIZE), np.float32)
    buffers = [observations, *(np.zeros(count, each) for each in ("i4", "f4", bool, bool))]
    games = binding.vec_init(*buffers, count, 0, **_DEFAULTS)
    binding.vec_reset(games, 0)

    def step(actions: np.ndarray) -> None:
        buffers[1][:] = actions
        binding.vec_step(games)

    return step


@cache
def _binding() -> ModuleType:
    root, usual = Path(SOURCE), sys.getdlopenflags()
    headers = [sysconfig.get_path("include"), np.get_include(), *root.glob("raylib*/include")]
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "binding.so")
        command = ["cc", "-shared", "-fPIC", *sysconfig.get_config_var("CFLAGS").split(), *_FLAGS]
        command += ["-w", *(f"-I{each}" for each in headers), "-o", library]
        subprocess.run([*command, root / "pufferlib/ocean/pacman/binding.c"], check=True)
        sys.setdlopenflags(os.RTLD_LAZY)  # It is not linked with raylib, which only draws.
        try:
            return importlib.util.module_from_spec(
                importlib.util.spec_from_file_location("binding", library)
            )
        finally:
            sys.setdlopenflags(usual)
