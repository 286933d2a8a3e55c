"""Compiles the simulation with mypyc where there is a C compiler; pyproject.toml has the rest."""

import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED = [
    "engine/**/*.py",
    "games/*/*.py",
    *(f"envs/{name}.py" for name in ("actions", "batch", "rewards")),
    "sound/synth.py",
    *(f"matches/{name}.py" for name in ("bots", "logbook", "match", "user_files")),
]
# Compiling erases the annotations that msgspec validates by, and gains nothing in set-up code.
INTERPRETED = {
    "__init__.py",
    "checks.py",
    "component.py",
    "components.py",
    "events.py",
    "kind.py",
    "move.py",
    "setup.py",
    "state.py",
}
FLAGS = [
    "-ffp-contract=off",  # A fused multiply-add rounds differently from the interpreter.
    "-finline-limit=400",  # mypyc's error paths make small functions look too large to inline.
]


class AllOrNothing(build_ext):
    """Falls back to the interpreted source: half a build would fail on import."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"Dotcade will run interpreted, as it could not be compiled: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Extension]:
    # In an editable install a stale binary would hide every edit.
    if "bdist_wheel" not in sys.argv:
        return []
    from mypyc.build import mypycify

    # An earlier build's files would be packed too, such as a level that has since been renamed.
    for stale in Path("build").glob("lib*"):
        shutil.rmtree(stale)

    paths = sorted(
        path.as_posix()
        for pattern in COMPILED
        for path in Path("src/dotcade").glob(pattern)
        if path.name not in INTERPRETED
    )
    # `make lint` checks all the types. Here, uncompiled modules may lack their libraries.
    lenient = ["--follow-imports=silent", "--ignore-missing-imports"]
    modules = mypycify([*lenient, *paths], group_name="dotcade.simulation", debug_level="0")
    if sys.platform != "win32":
        for module in modules:
            module.extra_compile_args = [*module.extra_compile_args, *FLAGS]
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
