"""Whatever is written can be read, however long the game."""

import gzip
import json
import random

import pytest

import dotcade
from dotcade.matches.match import Match
from dotcade.replay import format as file_format
from dotcade.replay import replay as recording
from dotcade.replay.files import read_replay
from dotcade.replay.playback import Playback, first_difference
from dotcade.replay.replay import ReplayError
from dotcade.replay.writing import ReplayWriter, replay_bytes
from tests.cli.test_commands import call


def test_ninety_minutes_on_the_largest_maze_are_read_back(tmp_path):
    (tmp_path / "huge.lay").write_text("\n".join(["P" + "." * 255, *["." * 256] * 255]))
    options = ["--rule", "player_speed=0.1", "--max-seconds", 5400, "--record", tmp_path]
    call("run", "classic", "--level", tmp_path / "huge.lay", "--bot", "random", *options)
    replay = read_replay(tmp_path / "classic-seed0.replay")
    assert (replay.ticks, first_difference(replay)) == (5400 * 60, None)
    assert 200 < len(replay.checkpoints) < 600


def test_a_file_of_format_1_that_kept_every_checkpoint_is_read(tmp_path):
    match = Match(dotcade.set_up("classic"), 1, ["random"])
    match.play_until(700)
    summary, body = gzip.decompress(replay_bytes(match.sealed_replay())).splitlines()
    old = json.dumps(json.loads(summary) | {"format": 1}).encode()
    padding = gzip.compress(b" " * 2**20) * 130
    (tmp_path / "old.replay").write_bytes(gzip.compress(old + b"\n" + body) + padding)
    assert first_difference(read_replay(tmp_path / "old.replay")) is None


@pytest.mark.parametrize("game", ["classic", "survival", "pegs"])
def test_a_growing_game_is_written_the_same_each_time_as_its_checkpoints_thin_out(
    tmp_path, monkeypatch, game
):
    monkeypatch.setattr(recording, "MAX_CHECKPOINTS", 4)
    rules = {"survival": {"lives": 99}, "pegs": {"balls": 99}}.get(game, {})
    match, writer = Match(dotcade.set_up(game, rules=rules), 2, ["random"]), ReplayWriter()
    rng, digests = random.Random(1), {}
    while match.game.tick < 3000:
        match.play_until(match.game.tick + rng.choice([1, 120, 300 - match.game.tick % 300]))
        digests[match.game.tick] = match.game.digest()
        file = writer.write(match.sealed_replay())
        assert gzip.decompress(file) == gzip.decompress(replay_bytes(match.sealed_replay()))
    (tmp_path / "game.replay").write_bytes(file)
    replay = read_replay(tmp_path / "game.replay")
    assert (replay.spacing, first_difference(replay)) == (1200, None)
    playback = Playback(replay)
    for tick, digest in digests.items():
        playback.seek(tick)
        assert playback.game.digest() == digest


def test_a_game_past_the_limits_is_not_written(monkeypatch):
    monkeypatch.setattr(file_format, "MAX_COMMANDS", 10)
    match = Match(dotcade.set_up("classic"), 1, ["random"])
    match.play_until(300)
    with pytest.raises(ReplayError, match=r"Could not save.*limit of 10 commands"):
        replay_bytes(match.sealed_replay())


def test_a_seed_of_any_size_is_read_back(tmp_path):
    match = Match(dotcade.set_up("pegs"), 10**500)
    (tmp_path / "big.replay").write_bytes(replay_bytes(match.sealed_replay()))
    assert read_replay(tmp_path / "big.replay").seed == 10**500
