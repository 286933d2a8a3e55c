import gzip
import io
import json
import zipfile

import pytest

from dotcade import LevelError, check_level, load_level, new_game

RING = {
    "format": 1,
    "game": "classic",
    "name": "Ring",
    "rows": ["#######", "# ...o#", "#.###.#", "#..F. #", "#######"],
    "players": [{"x": 1, "y": 1}],
    "ghosts": [{"x": 5, "y": 3, "strategy": "pinky"}],
    "rules": {"ghost_speed": 5},
}


@pytest.fixture
def ring(tmp_path):
    def save(text=None, **changes):
        path = tmp_path / "ring.json"
        path.write_text(json.dumps({**RING, **changes}) if text is None else text, "utf-8")
        return path

    return save


def test_a_level_plays_as_an_object_a_path_or_a_name(ring, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "anything.json").write_text(json.dumps(RING))
    levels = [load_level(ring()), ring(), str(ring()), "rInG"]
    assert len({new_game("classic", level).digest() for level in levels}) == 1
    assert new_game("classic", "ring").describe()["ghosts"][0]["name"] == "Pinky"


def test_a_file_from_a_windows_editor_is_the_same_level(ring):
    clean = load_level(ring())
    assert load_level(ring("\ufeff" + json.dumps(RING, indent="\t").replace("\n", "\r\n"))) == clean


def test_whole_numbers_with_a_point_and_a_game_in_capitals_are_the_same_level(ring):
    clean = load_level(ring())
    assert (
        load_level(
            ring(
                format=1.0,
                game="Classic",
                ghosts=[{"x": 5, "y": 3, "strategy": "Pinky"}],
                players=[{"x": 1.0, "y": 1.0}],
            )
        )
        == clean
    )


def test_options_lie_over_the_levels_rules(ring):
    def speed(**options):
        game = new_game("classic", ring(), **options)
        return game.snapshot()["state"]["ghosts"][0]["actor"]["speed"]

    assert speed(rules={"ghost_speed": 10}) == 2 * speed() == 2 * speed(rules={"hurt_seconds": 1})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"colour": "red"}, "colour"),
        ({"players": [{"x": 1, "y": 1, "z": 0}]}, "`z`"),
        ({"players": [{"x": "1", "y": 1}]}, r"players\[0\].x"),
        ({"rules": {"gohst_speed": 5}}, "gohst_speed"),
        ({"rules": {"ghost_speed": -1}}, "from 0.01 to 30"),
        ({"rules": {"ghost_speed": float("nan")}}, "ghost_speed"),
        ({"rules": {"ghost_speed": 10**400}}, "ghost_speed"),
        ({"rules": {"ghost_speed": True}}, "ghost_speed"),
        ({"format": 3}, "newer"),
        ({"game": "chess"}, "chess"),
        ({"name": " "}, "name is empty"),
        ({"name": "a\x1b[2J"}, "control character"),
        ({"rows": []}, "no rows"),
        ({"rows": ["###", "##"]}, r"rows\[1\] has 2"),
        ({"rows": ["#x#"]}, r"'x' at \(1, 0\)"),
        ({"rows": ["." * 257]}, "limit of 256x256"),
        ({"rows": ["#######", "# #...#", "#######", "#.... #"]}, "no player can reach any food"),
        ({"players": []}, "no player"),
        ({"players": [{"x": 0, "y": 0}]}, "in a wall"),
        ({"players": [{"x": -1, "y": 10**30}]}, "outside the maze"),
        ({"ghosts": [{"x": 2, "y": 2}]}, "ghost 1 starts in a wall"),
        ({"ghosts": [{"x": 1, "y": 1}]}, "on a player's start"),
        ({"ghosts": [{"x": 5, "y": 3, "strategy": "sue"}]}, "'sue'"),
        ({"ghosts": [{"x": 5, "y": 3}] * 65}, "limit of 64"),
        ({"text": '{"format": 1,\n "game": }'}, "line 2, column 10"),
        ({"text": '{"format": 1, "format": 1}'}, "given twice"),
        ({"text": "[" * 100_000}, "nested"),
        ({"text": "// mine\n{}"}, "no comments"),
        ({"text": '{"format": 1, "gmae": "pegs"}'}, "gmae"),
        ({"players": [[1, 1]]}, "the keys are x, y"),
        ({"player": []}, "the keys are format, .*players"),
        ({"text": '{"format": True}'}, "lower case"),
        ({"text": '{"format": 1, “game”: 1}'}, "straight double quotes"),
        ({"text": "[]"}, "JSON object"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_level_names_the_cause(ring, changes, cause):
    path = ring(**changes)
    for attempt in (load_level, lambda path: new_game("classic", path)):
        with pytest.raises(LevelError, match=cause):
            attempt(path)
    assert "error" in [problem.severity for problem in check_level(path)]


def test_unreachable_items_are_a_warning(ring):
    path = ring(rows=["#######", "# .#.o#", "#######", "#..F. #", "#######"], ghosts=[])
    places = "(4, 1), (5, 1), (1, 3), (2, 3), (3, 3), ..."
    assert [problem[:2] for problem in check_level(path)] == [
        ("warning", f"6 items are left out, as no player can reach {places}")
    ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("frist light", "First Light"),
        ("gone.json", "no such file"),
        ("x" * 999, "no such"),
        ("\0", "no such"),
    ],
    ids=["typo", "file", "long", "null"],
)
def test_a_missing_level_says_so(name, cause):
    with pytest.raises(LevelError, match=cause):
        load_level(name)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3},
        {"lives": 1},
        {"rules": {"x": 1}},
        {"ghost_seats": [4]},
        {"ghost_seats": [0, 0]},
    ],
)
def test_a_bad_option_is_a_value_error_but_not_the_levels_fault(options):
    with pytest.raises(ValueError, match=r"players|lives|'x'|ghost") as raised:
        new_game("classic", **options)
    assert not isinstance(raised.value, LevelError)


@pytest.mark.parametrize(("door", "warned"), [("#", True), ("-", False)])
def test_a_ghost_that_can_reach_no_player_is_a_warning(ring, door, warned):
    rows = ["#######", "# ....#", f"###{door}###", "#     #", "#######"]
    problems = [
        (p.severity, "cannot reach any player" in p.message) for p in check_level(ring(rows=rows))
    ]
    assert problems == [("warning", True)] * warned


def test_a_pegs_kind_and_shape_may_be_in_any_case_and_a_wrong_one_lists_the_choices(ring):
    def board(**peg):
        pegs = [{"x": 500, "y": 400, "width": 9, "height": 9, **peg}]
        return load_level(
            ring(json.dumps({"format": 1, "game": "pegs", "name": "A", "pegs": pegs}))
        )

    assert board(kind="ORANGE", shape="Triangle") == board(kind="orange", shape="triangle")
    with pytest.raises(LevelError, match=r"pegs\[0\].kind must be one of blue, orange, .*'red'"):
        board(kind="red", shape="triangle")


@pytest.mark.parametrize("key", ["\x1b[2J", "\x00", "\x9b", "\ud800"])
def test_an_unknown_key_is_shown_as_text(ring, key):
    for path in (ring(**{key: 1}), ring(players=[{"x": 1, "y": 1, key: 1}])):
        (problem,) = check_level(path)
        assert problem.message.isprintable()
        assert ascii(key)[1:-1] in problem.message


def zipped():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("ring.json", json.dumps(RING))
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "what"),
    [
        ("grid.csv", b"1,1,1,1\n1,0,2,1\n1,1,1,1\n", "CSV"),
        ("grid.txt", b"#;#;#;#\n#;P;.;#\n#;#;#;#\n", "CSV"),
        ("grid.txt", b"#\t#\t#\t#\n#\tP\t.\t#\n#\t#\t#\t#\n", "tabs"),
        ("header.txt", b'{"by": "me"}\n---\n%%%%\n%P.%\n%%%%\n', "JSON header"),
        ("header.json", b'{"by": "me"}\n---\n%%%%\n%P.%\n%%%%\n', "JSON header"),
        ("pack.zip", zipped(), "zip"),
        ("pack.txt", zipped(), "zip"),
        ("game.replay", gzip.compress(b"{}"), "replay"),
        ("maze.map", b"####\n#P.#\n####\n", "not JSON"),
        ("folder", None, "folder"),
        ("folder.json", None, "folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_level_is_named_with_the_formats_that_are_read(
    tmp_path, name, data, what
):
    path = tmp_path / name
    path.mkdir() if data is None else path.write_bytes(data)
    (problem,) = check_level(path)
    assert all(words in problem.message for words in (what, ".json", ".lay", ".txt"))


def test_a_built_in_level_that_hides_a_saved_one_says_so(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "Ripple.lay").write_text("%P.%")
    assert "Ripple.lay" in check_level("Ripple")[0].message
