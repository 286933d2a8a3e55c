import json

import pytest
from msgspec.structs import replace

import dotcade
from dotcade import Move
from dotcade.catalog import GAMES
from dotcade.levels.writing import level_bytes
from dotcade.matches.match import Match
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.replay.writing import replay_bytes
from dotcade.storage import library, packs
from tests.cli.test_commands import call
from tests.mazes import maze
from tests.sharing.packs import BOARD, ONE, THREE, TWO, pack


def test_a_built_in_pack_is_a_file_like_any_other(tmp_path):
    for kind in GAMES.values():
        packs.export(kind.pack, tmp_path / "pack.json")
        assert packs.read(tmp_path / "pack.json").levels == kind.levels


def test_a_packs_levels_are_listed_found_by_name_and_checked(tmp_path):
    path = packs.save(pack(ONE, replace(BOARD, pegs=())))
    assert dotcade.load_level("one") == ONE
    listed = json.loads(call("levels", "--json").stdout)[-1]
    assert listed == {"game": "pegs", "name": "Dot", "built_in": False, "pack": "Trio"}
    for name in (path, "trio"):
        assert [r["ok"] for r in json.loads(call("check", name, "--json").stdout)] == [True, False]
    assert "this is a pack" in call("run", "classic", "--level", path).stderr


def test_a_pack_too_large_to_read_back_is_not_written(tmp_path):
    crowd = replace(BOARD, pegs=BOARD.pegs * 5000)
    with pytest.raises(dotcade.LevelError, match="over the limit of 4 MB"):
        packs.export(pack(*(replace(crowd, name=str(n)) for n in range(20))), tmp_path / "a.json")
    assert not (tmp_path / "a.json").exists()


@pytest.mark.parametrize("name", ["classic", "survival"])
def test_a_run_goes_through_a_packs_mazes_to_a_win_and_its_replay_needs_no_pack(name, tmp_path):
    path = packs.save(pack(ONE, TWO, THREE))
    match = Match(dotcade.set_up(name, pack="trio"), 1, [lambda game, seat: Move.LEFT])
    mazes = {}
    for _ in range(3000):
        match.play_until(match.game.tick + 1)
        mazes[match.game.describe()["maze"]] = None
    assert (list(mazes), match.game.status, match.setup.title) == (
        ["One", "Two", "Three"],
        "won",
        "Trio pack run",
    )
    (tmp_path / "run.replay").write_bytes(replay_bytes(match.sealed_replay()))
    path.unlink()
    assert first_difference(read_replay(tmp_path / "run.replay")) is None


def test_each_maze_of_a_run_has_its_own_rules_under_the_chosen_ones():
    def ticks(*levels, **rules):
        return dotcade.run("classic", pack=pack(*levels), rules=rules)[0].ticks

    plain = replace(TWO, rules={})
    assert ticks(ONE, TWO) > ticks(ONE, plain)
    assert ticks(ONE, TWO, player_speed=7.5) == ticks(ONE, plain)


def test_a_runs_table_goes_by_its_mazes_and_not_their_names():
    def table(*levels, name="Trio"):
        return dotcade.set_up("classic", pack=pack(*levels, name=name)).fingerprint

    assert table(ONE, TWO) == table(ONE, replace(TWO, name="2", theme=None), name="Duo")
    assert len({table(ONE, TWO), table(ONE, THREE), table(ONE)}) == 3


@pytest.mark.parametrize(
    ("levels", "options", "words"),
    [
        ((ONE, BOARD), {}, "of mazes alone"),
        ((), {}, "has no levels"),
        ((ONE, replace(maze("#P #"), name="Bare")), {}, "Bare: .* no food"),
        ((ONE, TWO), {"versus": True}, "give no daily, versus"),
        ((ONE, TWO), {"mode": "original"}, "Arcade mode"),
        ((ONE, TWO), {"level": "Ripple"}, "give no level"),
    ],
)
def test_a_run_that_cannot_be_played_is_refused_before_it_starts(levels, options, words, tmp_path):
    (tmp_path / "pack.json").write_bytes(level_bytes(pack(*levels)))
    with pytest.raises(ValueError, match=words):
        dotcade.set_up("classic", pack=tmp_path / "pack.json", **options)


def test_a_name_that_packs_give_to_different_levels_is_not_guessed_at():
    packs.save(pack(ONE, TWO, name="Old"))
    packs.save(pack(replace(THREE, name="One"), TWO, name="New"))
    with pytest.raises(dotcade.LevelError, match='give "New: One" or "Old: One"'):
        dotcade.load_level("one")
    assert (dotcade.load_level("old: one"), dotcade.load_level("two")) == (ONE, TWO)


def test_check_takes_a_level_before_a_pack_of_its_name():
    packs.save(pack(ONE, name="Dot"))
    library.save(replace(BOARD, pegs=()))
    assert "no orange peg" in call("check", "Dot").stdout
