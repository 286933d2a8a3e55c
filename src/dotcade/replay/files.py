"""Reading a replay's file."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from typing import Any

import msgspec

from dotcade.catalog import GAMES, level_types
from dotcade.games.setup import Setup
from dotcade.levels.files import level_from
from dotcade.levels.rules import usable_rules
from dotcade.migrations import REPLAY, Data, NewerFormatError
from dotcade.replay.format import MAX_MEGABYTES, Body, Summary, enforce_length, enforce_size
from dotcade.replay.replay import Checkpoint, Replay, ReplayError

_MAX_FORMAT_1_MEGABYTES = 1024  # Unpacked. It kept every checkpoint, however long the game.
_MAX_SUMMARY_BYTES = 8192
_PIECE = 2**20


def read_summary(path: Path) -> Summary:
    with _opened(path) as file:
        data = _first_line(file)
        if data["format"] != REPLAY.version:  # A migration may need the body.
            data = _with_body(data, file)
        return msgspec.convert(data, Summary)


def read_replay(path: Path) -> Replay:
    with _opened(path) as file:
        data = _with_body(_first_line(file), file)
        return _replay(msgspec.convert(data, Summary), msgspec.convert(data["body"], Body))


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    try:
        enforce_size(path.stat().st_size, MAX_MEGABYTES)
        with gzip.open(path) as file:
            yield file
    except (ReplayError, NewerFormatError) as cause:
        raise ReplayError(f"{path.name}: {cause}") from None
    except EOFError:
        raise ReplayError(f"{path.name}: the replay is cut off") from None
    except gzip.BadGzipFile, zlib.error:
        raise ReplayError(f"{path.name}: this is not a replay, or it is damaged") from None
    except OSError as cause:
        raise ReplayError(f"{path.name}: cannot read the file: {cause.strerror}") from None
    except (ValueError, RecursionError) as cause:
        raise ReplayError(f"{path.name}: the replay is damaged: {cause}") from None


def _first_line(file: gzip.GzipFile) -> Data:
    summary = msgspec.json.decode(file.readline(_MAX_SUMMARY_BYTES), type=dict[str, Any])
    REPLAY.steps_from(summary.get("format"))  # A newer file may have no second line to read.
    return summary


def _with_body(summary: Data, file: gzip.GzipFile) -> Data:
    limit = _MAX_FORMAT_1_MEGABYTES if summary["format"] == 1 else MAX_MEGABYTES
    text = bytearray()
    while piece := file.read(_PIECE):
        text += piece
        enforce_size(len(text), limit)
    return REPLAY.migrated({**summary, "body": msgspec.json.decode(text)})


def _replay(summary: Summary, body: Body) -> Replay:
    enforce_length(summary.ticks, len(body.commands))
    try:
        setup = _setup(body)
    except ValueError as cause:
        # The file's checksum held, so most likely its game, power or strategy is not registered.
        raise ReplayError(f"this program cannot set up the replay's game: {cause}") from None
    replay = Replay(
        setup,
        int(body.seed),
        summary.rules_version,
        player=summary.player,
        bots=dict(body.bots),
        failure=body.failure,
        speed=summary.speed,
        practice=summary.practice,
        began=summary.began,
        played=summary.played,
        ticks=summary.ticks,
        waited=min(summary.waited, summary.ticks),
        spacing=body.spacing,
        pack=body.pack,
        marks=sorted(body.marks),
        checkpoints=[Checkpoint.pack(*stored) for stored in body.checkpoints],
        status=summary.status,
        scores=summary.scores,
        won=summary.won,
        name=summary.name,
        stage=summary.stage,
        flawless=summary.flawless,
    )
    game, tick = replay.setup.start(), 0
    for gap, seat, command in body.commands:
        tick += gap
        if not 0 <= seat < game.seats or tick >= replay.ticks:
            raise ValueError(f"a command for seat {seat} on tick {tick} is out of place")
        game.checked(seat, command)
        replay.commands.append((tick, seat, command))
    for seat in replay.bots:
        game.checked_seat(seat)
    for at, seat, sketch in sorted(body.sketches, key=itemgetter(0)):
        replay.sketches.add(at, int(game.checked_seat(seat)), msgspec.json.encode(sketch))
    ticks = [checkpoint.tick for checkpoint in replay.checkpoints]
    spaced = all(0 < b - a <= replay.spacing for a, b in pairwise(ticks))
    if not spaced or (ticks[0], ticks[-1]) != (0, replay.ticks):
        raise ValueError("a checkpoint is missing")
    return replay


def _setup(body: Body) -> Setup:
    """The level's own rules are not passed as options, or they would go on to the next level."""
    level = level_from(body.level, level_types())
    kind = GAMES[level.game]
    own = usable_rules(kind.rule_keys, {**kind.usual_rules(body.options), **level.rules})
    rules = msgspec.convert(body.options.get("rules", {}), dict[str, Any])
    asked = {k: value for k, value in rules.items() if k in body.asked or value != own.get(k)}
    return Setup(kind, level, {**body.options, "rules": asked})
