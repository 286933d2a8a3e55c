"""Seeding the generators that a user's code may share with the whole process."""

import random
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_NUMPY = "numpy.random"


def seed_globals(seed: int) -> None:
    """For a worker alone: in a user's own program, they are the user's."""
    random.seed(seed)
    _numpy_seeder.seed = seed % 2**32
    if _NUMPY in sys.modules:
        sys.modules[_NUMPY].seed(_numpy_seeder.seed)
    elif _numpy_seeder not in sys.meta_path:
        sys.meta_path.insert(0, _numpy_seeder)


class _NumPySeeder:
    """Seeds NumPy as it is imported, since importing it for every bot would slow each down."""

    seed = 0

    def find_spec(self, name: str, path: Any, target: Any = None, /) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == _NUMPY else None
        if spec is not None:
            loader: Any = spec.loader
            run = loader.exec_module

            def run_and_seed(module: ModuleType) -> None:
                run(module)
                module.seed(self.seed)

            loader.exec_module = run_and_seed
        return spec


_numpy_seeder = _NumPySeeder()
