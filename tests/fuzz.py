"""Spoils good files at random, and reads them. Anything but a clear error is raised."""

import base64
import gzip
import io
import json
import random
import zipfile
import zlib
from contextlib import suppress

from PIL import Image

import dotcade
from dotcade.frontends.pegs.designer.trace import read_trace
from dotcade.levels.codes import share_code
from dotcade.levels.pack import Pack
from dotcade.levels.writing import level_bytes, level_text
from dotcade.matches.match import Match
from dotcade.replay.failure import Failure
from dotcade.replay.files import read_replay
from dotcade.replay.playback import Playback, first_difference
from dotcade.replay.replay import ReplayError
from dotcade.replay.writing import replay_bytes
from dotcade.storage.importing import Importer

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


def _spoil_in_place(data, rng):
    """A byte or two, so that the places which the file gives still hold."""
    spoilt = bytearray(data)
    for _ in range(rng.randint(1, 2)):
        spoilt[rng.randrange(len(data))] = rng.choice([0, 1, 8, 12, 99, 128, 255])
    return bytes(spoilt)


def _picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (6, 4), "red").save(file, kind)
    return file.getvalue()


def _drawing(bot):
    def draw_and_play(game, seat):
        game.draw.path([(1, 1), (game.tick // 100, 1)], "red")
        game.draw.note("Note")
        return bot(game, seat)

    return draw_and_play


def cases(folder, seed, count):
    """Each is a function that reads one spoilt file, and uses it if it can."""
    rng = random.Random(seed)
    levels = [dotcade.load_level(name) for name in LEVELS]
    recordings = []
    setups = [dotcade.set_up(level.game, level) for level in levels]
    setups += [dotcade.set_up(name, mode="arcade", **more) for name, more in _ARCADE]
    small_pack = Pack(format=1, name="Pack", author="A", levels=tuple(levels[:2]))
    setups.append(dotcade.set_up("classic", pack=small_pack))
    archive, pictures = (
        io.BytesIO(),
        [_picture(kind) for kind in ("PNG", "JPEG", "GIF", "BMP", "WEBP")],
    )
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(zipfile.ZipInfo("in/a.lay"), TEXT)
        file.writestr(zipfile.ZipInfo("é.json"), level_bytes(levels[1]), zipfile.ZIP_DEFLATED)
    for setup in setups:
        match = Match(setup, 1, [_drawing(dotcade.new_bot(setup.kind.name, "random", 1))])
        match.play_until(330)
        match.replay.failure = Failure("error", "Oops", "a.py", 3, "Traceback")
        recordings.append(gzip.decompress(replay_bytes(match.sealed_replay())))
    for _ in range(count):
        level, lines = (
            json.loads(level_text(rng.choice(levels))),
            rng.choice(recordings).splitlines(),
        )
        recording = [json.loads(line) for line in lines]
        spoil_data(level, rng)
        spoil_data(recording[1] if rng.random() < 0.9 else recording[0], rng)
        pack = json.loads(level_bytes(small_pack))
        spoil_data(pack, rng)
        code, packed = (
            share_code(rng.choice(levels)).encode(),
            zlib.compress(json.dumps(level).encode()),
        )
        body = base64.b32encode(packed).rstrip(b"=")
        files = [
            ("f.json", json.dumps(pack).encode(), _use_pack),
            ("g.txt", spoil_bytes(code, rng), _use_level),
            ("h.txt", b"DOTCADE1-%d-%b" % (len(body), body), _use_level),
            ("i.zip", _spoil_in_place(archive.getvalue(), rng), _use_import),
            ("j.png", _spoil_in_place(rng.choice(pictures), rng), _use_picture),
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


def _use_pack(path):
    try:
        dotcade.run("classic", pack=path, bot="random", max_seconds=2)
    except dotcade.LevelError:
        return "refused"
    return _use_import(path)


def _use_import(path):
    results = list(Importer().take(path))
    for result in results:
        if result.status == "added":
            result.entry.path.unlink()
    return "refused" if any(result.status == "failed" for result in results) else "played"


def _use_picture(path):
    try:
        read_trace(path)
    except dotcade.LevelError:
        return "refused"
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
