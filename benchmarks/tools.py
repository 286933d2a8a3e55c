"""Seeking, proving, and each command on usual levels, ten times those, and at the limits."""

import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

import dotcade
from benchmarks.levels import large_maze, scattered_board
from benchmarks.measure import Row, at_most, seconds_for
from dotcade.catalog import GAMES, built_in_levels
from dotcade.levels.codes import share_code
from dotcade.levels.writing import level_text
from dotcade.matches.background import BackgroundJob
from dotcade.matches.match import Match
from dotcade.matches.proof import Proof, modes_of, prove
from dotcade.replay.playback import Playback
from dotcade.replay.writing import replay_bytes
from dotcade.storage import library

_FIVE_MINUTES = 5 * 60 * 60


def rows() -> Iterator[Row]:
    for game in GAMES:
        rules = {"survival": {"lives": 999}, "pegs": {"balls": 999}}.get(game, {})
        match = Match(
            dotcade.set_up(game, built_in_levels(game)[-1 if game == "pegs" else 0], rules=rules),
            1,
            ["random"],
        )
        match.play_until(_FIVE_MINUTES)
        replay, playback = match.sealed_replay(), Playback(match.replay)
        yield at_most(
            f"Replay of {game}, {replay.ticks / 3600:.1f} minutes",
            len(replay_bytes(replay)) / 1000,
            "KB",
            100,
        )
        playback.set_tracing(True)
        ticks = random.Random(0).sample(range(replay.ticks), 200)
        slowest = max(seconds_for(lambda t=t, p=playback: p.seek(t), 1) for t in ticks)
        yield at_most("Slowest seek in it, with the X-ray", slowest * 1000, "ms", 50)
    yield at_most(
        "Slowest verdict on a built-in board", max(map(_verdict, built_in_levels("pegs"))), "s", 3
    )
    levels = [dotcade.load_level("First Light"), large_maze(93, 10), large_maze()]
    levels += [dotcade.load_level("Butterfly"), scattered_board(1000), scattered_board(5000)]
    for level in levels:
        yield _commands(level)
    yield from _sharing()


def _sharing() -> Iterator[Row]:
    levels = [entry.level for entry in library.built_in()]
    yield at_most(
        "Longest built-in share code", max(map(len, map(share_code, levels))), "chars", 2000
    )
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(Path(folder, "all.zip"), "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(1000):
                level = replace(levels[number % len(levels)], name=f"Level {number}")
                archive.writestr(f"{number}.json", level_text(level))
        for command in ("share Clockwork", "import all.zip", "import all.zip"):
            seconds = seconds_for(lambda command=command: _call(command, folder), 1)
            yield Row(f"dotcade {command}", f"{seconds:.2f} s")


def _call(command: str, folder: str) -> None:
    whole = [sys.executable, "-m", "dotcade", *command.split()]
    environment = {**os.environ, "DOTCADE_HOME": str(Path(folder, "home"))}
    subprocess.run(whole, cwd=folder, env=environment, capture_output=True, check=True)


def _verdict(level) -> float:
    """In both modes."""
    start, prover = time.perf_counter(), BackgroundJob(prove, level, modes_of(level))
    while len(prover.results(Proof)) < 2:
        time.sleep(0.005)
        prover.update()
    prover.cancel()
    return time.perf_counter() - start


def _commands(level) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "level.json").write_text(level_text(level), "utf-8")
        replay = f"{level.game}-seed0.replay"
        commands = [
            "check level.json",
            f"run {level.game} --level level.json --max-seconds 300 --record .",
            f"replay {replay} --verify",
            f"replay {replay} --export a.gif --to 5",
        ]

        times = [
            seconds_for(lambda command=command: _call(command, folder), 1) for command in commands
        ]
    return Row(
        f"check / run / verify / export: {level.name}",
        " / ".join(f"{each:.2f}" for each in times) + " s",
    )
