"""A replay's file: gzip of two lines of JSON, a summary and then the rest."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from dotcade.catalog import GAMES, LEVEL_TYPES
from dotcade.engine.state import Score, Ticks
from dotcade.games.setup import Setup
from dotcade.levels.files import level_from
from dotcade.levels.writing import level_data
from dotcade.replay.replay import CHECKPOINT_TICKS, Checkpoint, Replay, ReplayError

FORMAT = 1
SUFFIX = ".replay"
_MOST_MEGABYTES = 16
_MOST_UNPACKED_MEGABYTES = 64
_MOST_SUMMARY_BYTES = 8192
_MOST_ENTRIES = 1_000_000

Words = Annotated[str, Meta(max_length=400, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]


class _Version(Struct):
    format: int


class Summary(Struct, frozen=True):
    """What a list of replays shows, without reading the rest."""

    format: int
    rules_version: int
    game: Words
    level: Words
    began: Words
    player: Words
    speed: Annotated[int, Meta(ge=1, le=1000)]
    practice: bool
    status: Literal["playing", "won", "lost"]
    scores: Annotated[list[Score], Meta(min_length=1, max_length=2)]
    ticks: Ticks


class _Body(Struct):
    level: dict[str, Any]
    options: dict[str, Any]
    seed: Words  # As text, since it may be of any size.
    # Each with the ticks since the one before, which compresses far better than the tick.
    commands: Annotated[list[tuple[Ticks, int, int]], Meta(max_length=_MOST_ENTRIES)]
    marks: Annotated[list[tuple[Ticks, Words]], Meta(max_length=_MOST_ENTRIES)]
    checkpoints: Annotated[list[tuple[Ticks, Words, Raw]], Meta(min_length=1, max_length=50_000)]


def replay_bytes(replay: Replay) -> bytes:
    setup, last = replay.setup, replay.checkpoints[-1].snapshot()
    summary = Summary(
        format=FORMAT,
        rules_version=replay.rules_version,
        game=setup.kind.name,
        level=setup.level.name,
        began=replay.began,
        player="".join(filter(str.isprintable, replay.player))[-200:],
        speed=replay.speed,
        practice=replay.practice,
        status=last["status"],
        scores=last["scores"],
        ticks=replay.ticks,
    )
    pairs = pairwise([(0, 0, 0), *replay.commands])
    body = _Body(
        level=level_data(setup.level),
        options={**setup.options, "rules": setup.rules},
        seed=str(replay.seed),
        commands=[(tick - before[0], seat, command) for before, (tick, seat, command) in pairs],
        marks=replay.marks,
        checkpoints=[
            (c.tick, c.digest, Raw(zlib.decompress(c.packed))) for c in replay.checkpoints
        ],
    )
    return gzip.compress(msgspec.json.Encoder().encode_lines([summary, body]), 6, mtime=0)


def read_summary(path: Path) -> Summary:
    with _opened(path) as file:
        return _summary(file)


def read_replay(path: Path) -> Replay:
    with _opened(path) as file:
        summary = _summary(file)
        text = file.read(_MOST_UNPACKED_MEGABYTES * 2**20 + 1)
        if len(text) > _MOST_UNPACKED_MEGABYTES * 2**20:
            raise ReplayError(f"unpacked, it is over the limit of {_MOST_UNPACKED_MEGABYTES} MB")
        return _replay(summary, msgspec.json.decode(text, type=_Body))


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    try:
        if path.stat().st_size > _MOST_MEGABYTES * 2**20:
            raise ReplayError(f"it is over the limit of {_MOST_MEGABYTES} MB")
        with gzip.open(path) as file:
            yield file
    except ReplayError as cause:
        raise ReplayError(f"{path.name}: {cause}") from None
    except EOFError:
        raise ReplayError(f"{path.name}: the replay is cut off") from None
    except (gzip.BadGzipFile, zlib.error):
        raise ReplayError(f"{path.name}: this is not a replay, or it is damaged") from None
    except OSError as cause:
        raise ReplayError(f"{path.name}: cannot read the file: {cause.strerror}") from None
    except (ValueError, RecursionError) as cause:
        raise ReplayError(f"{path.name}: the replay is damaged: {cause}") from None


def _summary(file: gzip.GzipFile) -> Summary:
    line = file.readline(_MOST_SUMMARY_BYTES)
    version = msgspec.json.decode(line, type=_Version).format
    if version != FORMAT:
        raise ReplayError(f"format {version} needs a newer Dotcade")
    return msgspec.json.decode(line, type=Summary)


def _replay(summary: Summary, body: _Body) -> Replay:
    level = level_from(body.level, LEVEL_TYPES)
    replay = Replay(
        Setup(GAMES[level.game], level, body.options),
        int(body.seed),
        summary.player,
        summary.speed,
        summary.practice,
        summary.rules_version,
        summary.began,
        summary.ticks,
        marks=sorted(body.marks),
        checkpoints=[Checkpoint(t, d, zlib.compress(raw, 1)) for t, d, raw in body.checkpoints],
    )
    game, tick = replay.setup.start(), 0
    for gap, seat, command in body.commands:
        tick += gap
        if not 0 <= seat < game.seats or tick >= replay.ticks:
            raise ValueError(f"a command for seat {seat} on tick {tick} is out of place")
        game.checked(seat, command)
        replay.commands.append((tick, seat, command))
    ticks = [checkpoint.tick for checkpoint in replay.checkpoints]
    spaced = all(0 < b - a <= CHECKPOINT_TICKS for a, b in pairwise(ticks))
    if not spaced or (ticks[0], ticks[-1]) != (0, replay.ticks):
        raise ValueError("a checkpoint is missing")
    return replay
