"""Writing a replay's file, once or again and again as its game goes on."""

import gzip
import zlib
from itertools import pairwise

from msgspec import Raw
from msgspec.json import encode

from dotcade.levels.writing import level_data
from dotcade.migrations import REPLAY
from dotcade.replay.format import MAX_MEGABYTES, Summary, enforce_length, enforce_size
from dotcade.replay.replay import Checkpoint, Replay, ReplayError

_GZIP = 31  # zlib's number for that wrapping.
_BATCH = 5000  # Items encoded at once, which is as long as another thread is kept waiting.


def replay_bytes(replay: Replay) -> bytes:
    return ReplayWriter().write(replay)


class ReplayWriter:
    """Compresses only what is new since the last time, so a long game is as quick as a short one.

    Gzip's members may simply be joined, so each of the body's lists is a member of its own.
    """

    def __init__(self) -> None:
        self._commands = _GrowingList(b"")
        self._marks = _GrowingList(b',"marks":[')
        self._sketches = _GrowingList(b',"sketches":[')
        self._checkpoints = _GrowingList(b"")
        self._spacing = 0

    def write(self, replay: Replay) -> bytes:
        """`replay` is sealed, and carries on from the one that was written last."""
        if not self._spacing:
            self._commands = _GrowingList(_opening(replay))
        if self._spacing != replay.spacing:  # They have been thinned.
            self._checkpoints, self._spacing = _GrowingList(b',"checkpoints":['), replay.spacing
        for at in range(self._commands.count, len(replay.commands), _BATCH):
            before = replay.commands[at - 1] if at else (0, 0, 0)
            pairs = pairwise([before, *replay.commands[at : at + _BATCH]])
            self._commands.extend([(b[0] - a[0], b[1], b[2]) for a, b in pairs])
        for at in range(self._marks.count, len(replay.marks), _BATCH):
            self._marks.extend([*replay.marks[at : at + _BATCH]])
        if drawn := replay.sketches.entries[self._sketches.count :]:
            self._sketches.extend([(tick, seat, Raw(packed)) for tick, seat, packed in drawn])
        # The last is only where the game stands now, so it will not be in the next file.
        *settled, last = replay.checkpoints
        for checkpoint in settled[self._checkpoints.count :]:
            self._checkpoints.extend([_stored(checkpoint)])
        comma = b"," if settled else b""
        closing = encode({"spacing": replay.spacing, "failure": replay.failure})
        ending = b"%b%b],%b\n" % (comma, encode(_stored(last)), closing[1:])
        self._enforce_limits(replay, len(ending))
        return b"".join(
            [
                gzip.compress(encode(_summary(replay)) + b"\n", mtime=0),
                self._commands.closed(b"]"),
                self._marks.closed(b"]"),
                self._sketches.closed(b"]"),
                self._checkpoints.closed(ending),
            ]
        )

    def _enforce_limits(self, replay: Replay, ending: int) -> None:
        """No file is written that would not be read."""
        lists = (self._commands, self._marks, self._sketches, self._checkpoints)
        try:
            enforce_length(replay.ticks, len(replay.commands))
            enforce_size(sum(each.size + 1 for each in lists) + ending, MAX_MEGABYTES)
        except ReplayError as cause:
            raise ReplayError(f"Could not save the replay: {cause}") from None


class _GrowingList:
    """The start of a JSON list, compressed."""

    def __init__(self, opening: bytes) -> None:
        self.count = 0
        self.size = len(opening)
        self._compressor = zlib.compressobj(6, wbits=_GZIP)
        self._packed = bytearray(self._compressor.compress(opening))

    def extend(self, items: list[object]) -> None:
        text = (b"," if self.count else b"") + encode(items)[1:-1]
        self.count += len(items)
        self.size += len(text)
        self._packed += self._compressor.compress(text)

    def closed(self, ending: bytes) -> bytearray:
        compressor = self._compressor.copy()
        return self._packed + (compressor.compress(ending) + compressor.flush())


def _summary(replay: Replay) -> Summary:
    return Summary(
        format=REPLAY.version,
        rules_version=replay.rules_version,
        game=replay.setup.kind.name,
        level=replay.setup.title,
        began=replay.began,
        played=replay.played,
        player=_plain(replay.player),
        speed=replay.speed,
        practice=replay.practice,
        status=replay.status,
        won=replay.won,
        scores=replay.scores,
        ticks=replay.ticks,
        waited=replay.waited,
        name=replay.name,
        stage=replay.stage,
        flawless=replay.flawless,
    )


def _opening(replay: Replay) -> bytes:
    setup = replay.setup
    fixed = {
        "level": level_data(setup.level),
        "options": {**setup.options, "rules": setup.rules},
        "asked": list(setup.asked["rules"]),
        "seed": str(replay.seed),
        "pack": replay.pack,
        "bots": [(seat, _plain(name)) for seat, name in replay.bots.items()],
    }
    return encode(fixed)[:-1] + b',"commands":['


def _plain(name: str) -> str:
    return "".join(filter(str.isprintable, name))[-200:]


def _stored(checkpoint: Checkpoint) -> tuple[int, str, Raw]:
    return checkpoint.tick, checkpoint.digest, Raw(zlib.decompress(checkpoint.packed))
