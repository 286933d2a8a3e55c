import gzip
import json
import os
import random
import subprocess
import sys

import pytest
from PIL import Image

import dotcade
from dotcade.app.export import Film, frame_ticks
from dotcade.matches.match import Match
from dotcade.render.xray.switches import Switches
from dotcade.replay.files import read_replay
from dotcade.replay.playback import Playback, first_difference
from dotcade.replay.replay import ReplayError
from dotcade.replay.writing import replay_bytes
from tests.cli.test_commands import call

SETUPS = {
    "classic": {"players": 2, "ghost_seats": [0]},
    "survival": {"level": "roundup", "rules": {"lives": 99}, "ghost_seats": [1]},
    "pegs": {"level": "boo", "power": "kaboom"},
}
every_game = pytest.mark.parametrize("game", SETUPS)


def recorded(game, ticks=1000, seed=3):
    setup = dotcade.set_up(game, **SETUPS[game])
    match = Match(setup, seed, ["random"] * setup.start().seats)
    match.play_until(ticks)
    return match


@pytest.fixture
def file(tmp_path):
    def write(game="classic", change=None, **more):
        data = replay_bytes(recorded(game, **more).sealed_replay())
        if change is not None:
            summary, body = map(json.loads, gzip.decompress(data).splitlines())
            change(summary, body)
            data = gzip.compress(f"{json.dumps(summary)}\n{json.dumps(body)}".encode())
        path = tmp_path / "game.replay"
        path.write_bytes(data)
        return path

    return write


@every_game
def test_random_play_recorded_on_this_build_verifies_on_the_plain_source(file, game):
    command = [sys.executable, "-m", "dotcade", "replay", file(game), "--verify"]
    assert "Verified: all 5" in subprocess.check_output(
        command, env=os.environ | {"PYTHONPATH": "src"}, text=True
    )


@every_game
@pytest.mark.parametrize("xray", [False, True])
def test_any_seek_and_any_speed_equal_playing_straight_through(file, game, xray):
    replay = read_replay(file(game))
    straight = Playback(replay)
    digests = [straight.game.digest()] + [
        (straight.step(), straight.game.digest())[1] for _ in range(1000)
    ]
    for tick in (299, 750, 999):  # Playback snaps to a checkpoint, so these lie between.
        assert digests[tick] == recorded(game, tick).game.digest()
    playback, rng = Playback(replay), random.Random(1)
    playback.set_tracing(xray)
    for tick in [0, 299, 300, 301, 1000, *rng.sample(range(1000), 6)]:
        playback.seek(tick)
        assert playback.game.digest() == digests[tick]
        playback.play_until(tick + 97)
        assert playback.game.digest() == digests[min(1000, tick + 97)]


@every_game
def test_the_xray_never_changes_a_digest(game):
    match = recorded(game, 1)
    for turn in range(8):
        match.set_tracing(turn % 2 == 0)
        match.play_until(match.game.tick + 125 - (turn == 0))
    assert match.game.digest() == recorded(game).game.digest()


def test_the_xray_holds_the_search_that_the_ghost_followed():
    match = Match(dotcade.set_up("survival"), 1, ["random"])
    match.play_until(100)
    assert match.game.trace is None
    match.set_tracing(True)
    for _ in range(60):
        game = match.game
        decision, ghost = game.trace.decisions[0], game.ghosts[0]
        assert (decision.tile, decision.search.closed[0]) == (ghost.tile, ghost.tile)
        assert decision.search.path[-1] == game.maze.beside(ghost.tile, ghost.direction)
        for index, other in game.trace.decisions.items():
            assert other.direction == game.ghosts[index].direction
        match.step()


@every_game
def test_taking_over_gives_a_replay_that_verifies(file, game):
    match = Match.resumed(read_replay(file(game)), 450)
    for _ in range(200):
        match.step([1])
    assert match.game.tick == 650
    assert first_difference(match.sealed_replay()) is None


def test_verify_names_the_first_checkpoint_that_differs(file):
    def tamper(summary, body):
        body["checkpoints"][2][2]["scores"][0] += 5

    result = call("replay", file(change=tamper), "--verify")
    assert (result.exit_code, "checkpoint 2" in result.stderr, "tick 600" in result.stderr) == (
        1,
        True,
        True,
    )


def test_verify_plays_the_commands_again(file):
    path = file(change=lambda summary, body: body.update(commands=[]))
    assert "checkpoint 1" in call("replay", path, "--verify").stderr


def test_a_replay_from_other_rules_is_kept_on_course_and_says_so(file):
    def age(summary, body):
        summary["rules_version"] = 0
        body["options"]["rules"]["ghost_speed"] = 3

    path = file(change=age)
    playback = Playback(read_replay(path))
    playback.play_until(1000)
    assert playback.game.describe() == recorded("classic").game.describe()
    assert "other rules" in call("replay", path, "--verify").stderr


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda summary, body: summary.update(format=99), "newer"),
        (lambda summary, body: body["checkpoints"].pop(1), "checkpoint is missing"),
        (lambda summary, body: body["commands"].append([0, 7, 0]), "seat 7"),
        (lambda summary, body: body["commands"].insert(0, [0, 0, 9]), "from 0 to 3"),
        (lambda summary, body: body["level"].update(players=[]), "no player"),
        (
            lambda summary, body: body["level"]["ghosts"][0].update(strategy="mine"),
            "cannot set up.*'mine'",
        ),
        (lambda summary, body: body.update(seed="x"), "damaged"),
        (lambda summary, body: body.update(commands=7), "damaged"),
        (lambda summary, body: summary.update(format=1, began=None), "format 1"),
        (lambda summary, body: summary.update(ticks=2**39), "limit of 1,000 hours"),
    ],
)
def test_a_damaged_replay_names_the_cause(file, change, cause):
    with pytest.raises(ReplayError, match=cause):
        read_replay(file(change=change))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut off"),
        (lambda data: b"", "damaged"),
        (lambda data: b"hello", "not a replay"),
        (lambda data: data + bytes(129 * 2**20), "limit of 128 MB"),
        (lambda data: data + gzip.compress(bytes(2**20)) * 129, "limit of 128 MB"),
    ],
)
def test_a_cut_off_or_oversized_replay_gets_a_clear_message(file, spoil, cause):
    path = file()
    path.write_bytes(spoil(path.read_bytes()))
    result = call("replay", path, "--verify")
    assert (result.exit_code, cause in result.stderr) == (1, True)


@pytest.mark.parametrize("game", ["classic", "survival"])
def test_five_minutes_are_under_100_kb(game):
    rules = {"lives": 999, "ghost_speed_factor": 0.2} if game == "survival" else {}
    match = Match(dotcade.set_up(game, rules=rules), 1, ["random"])
    match.play_until(5 * 60 * 60)
    assert match.game.tick == 18_000
    assert len(replay_bytes(match.sealed_replay())) < 100_000


def test_run_records_and_never_writes_over_a_file(tmp_path):
    for _ in range(2):
        call("run", "pegs", "--bot", "random", "--games", 2, "--record", tmp_path / "out")
    paths = sorted((tmp_path / "out").iterdir())
    assert len(paths) == 4
    assert all(first_difference(read_replay(path)) is None for path in paths)


@every_game
def test_export_writes_the_range_at_the_size(file, tmp_path, game):
    path, gif, png = file(game), tmp_path / "out.gif", tmp_path / "out.png"
    assert (
        call(
            "replay", path, "--export", gif, "--from", 1, "--to", 1.4, "--size", "320x240", "--xray"
        ).exit_code
        == 0
    )
    assert call("replay", path, "--export", png, "--from", 2).exit_code == 0
    film = Film(read_replay(path), (320, 240), Switches())
    *_, last = film.frames(frame_ticks(60, 84, 1))
    assert Film(read_replay(path), (800, 600), None).png(120) == png.read_bytes()
    ends = [[*film.frames([60, tick, tick])][-1].crop((230, 0, 320, 240)) for tick in (60, 900)]
    assert ends[0].tobytes() != ends[1].tobytes()  # The side panel has moved on.
    with Image.open(gif) as image, Image.open(png) as still:
        assert (image.size, image.n_frames, still.size) == ((320, 240), 11, (800, 600))
        image.seek(10)
        errors = [
            abs(a - b) for a, b in zip(image.convert("RGB").tobytes(), last.tobytes(), strict=True)
        ]
    assert sum(errors) / len(errors) < 4
