"""What format 2 adds to a board's file."""

import json

import pytest

from dotcade import LevelError, check_level, load_level, set_up
from dotcade.levels.writing import level_text

WHEEL = {"type": "orbit", "x": 500, "y": 400, "seconds": 10}
BRICK = {
    "kind": "blue",
    "shape": "arc",
    "x": 500,
    "y": 300,
    "radius": 200,
    "span": 10,
    "angle": 180,
}


@pytest.fixture
def saved(tmp_path):
    def save(peg=None, **keys):
        pegs = [{"kind": "orange", "x": 600, "y": 400, **(peg or {})}, BRICK]
        level = {"format": 2, "game": "pegs", "name": "Mine", "pegs": pegs, **keys}
        (tmp_path / "mine.json").write_text(json.dumps(level))
        return tmp_path / "mine.json"

    return save


def test_a_motion_may_be_named_and_is_written_back_whole(saved, tmp_path):
    level = load_level(saved({"motion": WHEEL}, theme="ocean"))
    named = saved({"motion": "w"}, motions={"w": {**WHEEL, "type": "Orbit"}}, theme=" Ocean")
    assert load_level(named) == level
    (tmp_path / "again.json").write_text(level_text(level))
    assert load_level(tmp_path / "again.json") == level


def test_a_theme_starts_no_new_high_score_table_but_a_motion_does(saved):
    def table(*peg, **keys):
        return set_up("pegs", saved(*peg, **keys)).fingerprint

    assert table(format=1) == table(theme="city") != table({"motion": WHEEL})


@pytest.mark.parametrize(
    ("peg", "keys", "cause"),
    [
        ({}, {"theme": "jungle"}, "theme must be one of space, desert"),
        ({"motion": "Wheel"}, {"motions": {"wheel": WHEEL}}, "which has wheel"),
        ({"motion": [WHEEL]}, {}, "must be one object"),
        ({}, {"motions": {"spare": {**WHEEL, "phase": 90}}}, "in motions.spare: phase is a share"),
        ({"motion": {**WHEEL, "swing": 0}}, {}, "swing must be above 0"),
        ({}, {"motions": {}, "format": None}, "must be the number 2"),
        ({}, {"motions": []}, "is an object"),
        ({"motion": {**WHEEL, "type": "wobble"}}, {}, "one of slide, orbit, spin"),
        ({"motion": {**WHEEL, "speed": 3}}, {}, "the keys are type, x, y, dx"),
        ({"motion": {**WHEEL, "seconds": 0}}, {}, r"from 1 to 3,600.*pegs\[0\].motion"),
        ({"motion": {**WHEEL, "type": "spin"}}, {}, "spin takes no x"),
        ({"motion": {"type": "orbit", "x": 5, "seconds": 4}}, {}, "x and y of its centre"),
        ({"motion": {"type": "slide", "seconds": 4}}, {}, "needs a dx or a dy"),
        (
            {"motion": {**WHEEL, "x": 350, "seconds": 1}},
            {},
            "1,646 units a second.*needs 1.1 seconds",
        ),
        ({"motion": {**WHEEL, "y": 232, "seconds": 3000}}, {}, "moves over the cannon"),
        ({"shape": "arc", "radius": 50}, {}, "needs a span"),
        ({"shape": "arc", "radius": 10, "span": 90}, {}, "less than twice its radius"),
        ({"span": 90}, {}, "go with"),
    ],
)
def test_a_bad_board_names_the_cause(saved, peg, keys, cause):
    with pytest.raises(LevelError, match=cause):
        load_level(saved(peg, **keys))


def test_an_orange_peg_is_out_of_reach_only_if_it_always_is(saved):
    def warnings(dy):
        peg = {"x": 40, "y": 60, "motion": {"type": "slide", "dy": dy, "seconds": 5}}
        return [problem.message for problem in check_level(saved(peg))]

    assert warnings(300) == []
    assert warnings(30) == ["the orange peg at (40, 60), pegs[0], is above the cannon's reach"]


@pytest.mark.parametrize(
    ("own", "blocks", "buried"), [(WHEEL, WHEEL, 1), (None, WHEEL, 0), (WHEEL, None, 0)]
)
def test_an_orange_peg_is_inside_a_block_only_if_it_always_is(saved, own, blocks, buried):
    pegs = [
        {"kind": kind, "x": 600, "y": 400, "radius": radius, "motion": motion}
        for kind, radius, motion in [("orange", 10, own), ("block", 30, blocks)]
    ]
    assert ["inside a block" in each.message for each in check_level(saved(pegs=pegs))] == [
        True
    ] * buried
