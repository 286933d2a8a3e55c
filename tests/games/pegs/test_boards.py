"""The built-in boards, and the bots on them."""

from bisect import bisect_left
from itertools import combinations

import pytest

import dotcade
from dotcade.catalog import GAMES
from dotcade.engine.physics.overlap import overlap
from dotcade.games.pegs.shapes import body_at, moving_bodies
from dotcade.games.setup import fingerprint_of
from dotcade.matches.proof import Rating

PEGS = GAMES["pegs"]
every_board = pytest.mark.parametrize("level", PEGS.levels, ids=lambda level: level.name)
compiled_only = pytest.mark.skipif(not dotcade.is_compiled(), reason="slow when interpreted")
# Their high-score tables are known by these.
FIRST_TWELVE = {
    "Smile": "38e9abb5fa1c",
    "Sweetheart": "2cad7cce14c2",
    "Rainbow": "d0df1d515b63",
    "Sailboat": "f85d013abf2a",
    "Big Fish": "3308dcfb30c2",
    "Daisy": "58b0ca7a7ed7",
    "Galaxy": "d60045566e9e",
    "Boo": "3fa883a77ad3",
    "The Keep": "dbb03f3caa59",
    "Butterfly": "776623e22204",
    "Lift-off": "bb3647f352b0",
    "Snowflake": "096a87e09437",
}


def novice(level, mode):
    results = dotcade.run("pegs", level, "novice", games=200, mode=mode)
    return [sorted(r.score for r in results if r.status == end) for end in ("won", "lost")]


def test_the_boards_use_every_kind_shape_motion_and_theme():
    pegs = [each for level in PEGS.levels for each in level.pegs]
    assert (len(PEGS.levels), len({p.kind for p in pegs}), len({p.shape for p in pegs})) == (
        24,
        6,
        4,
    )
    assert {p.motion.type for p in pegs if p.motion} == {"slide", "orbit", "spin"}
    assert len({level.theme for level in PEGS.levels if level.theme}) == 6
    assert all(level.theme and not dotcade.check_level(level) for level in PEGS.levels)


def test_the_first_twelve_boards_play_as_they_did():
    found = {level.name: fingerprint_of(PEGS, level, {})[:12] for level in PEGS.levels}
    assert FIRST_TWELVE.items() <= found.items()


@pytest.mark.parametrize(
    "level",
    [each for each in PEGS.levels if each.name not in FIRST_TWELVE],
    ids=lambda each: each.name,
)
def test_no_two_pegs_run_into_each_other(level):
    bodies = moving_bodies(level.pegs)
    for tick in (0, 130, 410):
        for one, other in combinations([body_at(body, tick) for body in bodies], 2):
            assert one.right < other.left or other.right < one.left or overlap(one, other) < 0.05


@pytest.mark.parametrize("mode", ["original", "arcade"])
@every_board
def test_the_expert_wins(level, mode):
    if level is not PEGS.levels[0] and not dotcade.is_compiled():
        pytest.skip("slow when interpreted")
    assert dotcade.run("pegs", level, mode=mode)[0].status == "won"


@compiled_only
@every_board
def test_each_label_is_how_often_the_novice_wins_and_in_arcade_mode_wins_outscore_losses(level):
    for mode in ("original", "arcade"):
        wins, losses = novice(level, mode)
        assert PEGS.difficulty(level, {"mode": mode}) == Rating(mode, len(wins) / 200).difficulty
    assert sum(bisect_left(losses, win) for win in wins) >= 0.95 * len(wins) * len(losses) > 0
    if level in PEGS.levels[:4]:
        assert len(wins) >= 160
    if level in PEGS.levels[-3:]:
        assert 10 <= len(wins) <= 50


@compiled_only
def test_each_rival_is_stronger_than_the_last():
    def wins(rival):
        results = dotcade.run("pegs", "Smile", "adept", games=30, rival=rival)
        return sum(result.status == "won" for result in results)

    assert wins("novice") > wins("adept") + 4 > wins("expert") + 8


@compiled_only
@pytest.mark.parametrize("day", range(1, 11))
def test_the_expert_wins_the_daily_challenge(day):
    assert dotcade.run("pegs", daily=f"2027-02-{day:02}")[0].status == "won"
