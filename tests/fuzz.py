"""Spoils good files at random, and reads them. Anything but a clear error is raised."""

import gzip
import json
import random
from contextlib import suppress

import dotcade
from dotcade.levels.writing import level_text
from dotcade.matches.match import Match
from dotcade.replay.files import read_replay
from dotcade.replay.playback import Playback, first_difference
from dotcade.replay.replay import ReplayError
from dotcade.replay.writing import replay_bytes

LEVELS = ["Lanterns", "Pocket", "Lift-off", "Clockwork"]
TEXT = "My maze\n%%%%%%%\n%P. o %\n% %-% %\n%..G.1%\n%%%%%%%\n"
_ARCADE = [("classic", {"players": 2}), ("survival", {"versus": True}), ("pegs", {"players": 2})]
_ODD = [
    None,
    True,
    0,
    -1,
    1,
    2,
    7,
    255,
    0.5,
    1e-300,
    1e308,
    -1e9,
    2**31,
    2**63,
    10**30,
    "",
    "x",
    "up",
    "\0",
    "\ud800",
    [],
    [0],
    {},
    {"x": 1},
]


def spoil_data(data, rng):
    """Change, drop or repeat one thing, at any depth."""
    holder = data
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.9):
            break
        holder = holder[key]
    roll = rng.random()
    if roll < 0.1:
        del holder[key]
    elif roll < 0.2 and isinstance(holder, list):
        holder.append(holder[key])
    elif roll < 0.5 and isinstance(holder[key], int):
        holder[key] += rng.choice([-1, 1, 3, 100])
    else:
        holder[key] = rng.choice(_ODD)


def spoil_bytes(data, rng):
    at = rng.randrange(len(data))
    piece = rng.choice(
        [
            b"",
            b"\n",
            b"\t",
            b"P",
            b"%",
            b" ",
            b"\xff",
            b"\0",
            b"\x0c",
            b"\xe2\x80\xa8",
            data[:40] * 9,
        ]
    )
    return data[:at] + piece + data[at + rng.choice([0, 1, 1, 9, 999]) :]


def cases(folder, seed, count):
    """Each is a function that reads one spoilt file, and uses it if it can."""
    rng = random.Random(seed)
    levels = [dotcade.load_level(name) for name in LEVELS]
    recordings = []
    setups = [dotcade.set_up(level.game, level) for level in levels]
    setups += [dotcade.set_up(name, mode="arcade", **more) for name, more in _ARCADE]
    for setup in setups:
        match = Match(setup, 1, ["random"])
        match.play_until(330)
        recordings.append(gzip.decompress(replay_bytes(match.sealed_replay())))
    for _ in range(count):
        level, lines = (
            json.loads(level_text(rng.choice(levels))),
            rng.choice(recordings).splitlines(),
        )
        recording = [json.loads(line) for line in lines]
        spoil_data(level, rng)
        spoil_data(recording[1] if rng.random() < 0.9 else recording[0], rng)
        files = [
            ("a.json", json.dumps(level).encode(), _use_level),
            ("b.json", spoil_bytes(level_text(rng.choice(levels)).encode(), rng), _use_level),
            ("c.lay", spoil_bytes(spoil_bytes(TEXT.encode(), rng) + b"%", rng), _use_level),
            (
                "d.replay",
                gzip.compress("\n".join(map(json.dumps, recording)).encode()),
                _use_replay,
            ),
            ("e.replay", spoil_bytes(gzip.compress(b"\n".join(lines)), rng), _use_replay),
        ]
        for name, data, use in files:
            (folder / name).write_bytes(data)
            yield lambda use=use, name=name: use(folder / name)


def _use_level(path):
    dotcade.check_level(path)
    try:
        level = dotcade.load_level(path)
    except dotcade.LevelError:
        return "refused"
    with suppress(dotcade.LevelError):  # A maze may need two players.
        dotcade.run(level.game, level, "random", max_seconds=2)
    return "played"


def _use_replay(path):
    try:
        replay = read_replay(path)
        first_difference(replay)
        playback = Playback(replay)
        for tick in (0, 300):
            playback.seek(tick)
            playback.play_until(tick + 40)
            playback.game.describe()
    except ReplayError:
        return "refused"
    return "played"
