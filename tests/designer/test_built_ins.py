"""Every built-in level can be made with the designer's own controls."""

import pytest
from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.frontends.maze.designer.edits import strategy_of
from dotcade.frontends.pegs.designer.edits import measures_of
from dotcade.levels.rules import usable_rules
from tests.designer.bench import Designer, middle

PAINTS = {"#": "wall", " ": "floor", ".": "food", "o": "pellet", "F": "fruit", "-": "door"}
MOTION_LABELS = {"dx": "Across", "dy": "Down", "x": "Centre_X", "y": "Centre_Y"}
CORNER = (60, 40)  # No built-in board has a peg there.


def by_name(level):
    return level.name


def set_rules(designer, level):
    keys = GAMES[level.game].rule_keys
    wanted, now = usable_rules(keys, level.rules), usable_rules(keys, designer.level.rules)
    designer.click("Rules")
    for rule in (rule for rule in keys if wanted[rule.key] != now[rule.key]):
        if rule.is_switch:
            designer.click(rule.label)
        else:
            designer.type(rule.label, str(wanted[rule.key]))
    designer.click("Apply")
    assert usable_rules(keys, designer.level.rules) == wanted


def make_peg(designer, peg):
    designer.click(peg.kind, "brick" if peg.shape == "arc" else peg.shape)
    small = {"span": 4} if peg.shape == "arc" else dict.fromkeys(measures_of(peg), 9)
    designer.enter(**{key.title(): size for key, size in small.items()})
    designer.drag(CORNER)
    designer.drag(CORNER)
    numbers = {
        **measures_of(peg),
        **({"angle": peg.angle} if peg.angle else {}),
        "x": peg.x,
        "y": peg.y,
    }
    designer.click("Peg")
    designer.enter(**{key.title(): value for key, value in numbers.items()})
    designer.click(*map(str.title, peg.powers))
    if motion := peg.motion:
        designer.click("Motion", motion.type.title())
        own = {"slide": ("dy", "dx"), "orbit": ("x", "y", "swing"), "spin": ("swing",)}[motion.type]
        for key in ("seconds", "phase", *own):
            designer.enter(**{MOTION_LABELS.get(key, key.title()): getattr(motion, key) or 0})
        designer.click(*(key.title() for key in ("reverse", "upright") if getattr(motion, key)))
    designer.escape()


def as_made(peg):
    return peg.kind, peg.shape, peg.x, peg.y, peg.size, peg.angle % 360, peg.powers, peg.motion


@pytest.mark.parametrize("level", GAMES["pegs"].levels, ids=by_name)
def test_a_built_in_board_can_be_made(level):
    """To be quick, all but one peg in ten are there already."""
    designer, made = Designer("Pegs"), level.pegs[::10]
    given = tuple(peg for peg in level.pegs if peg not in made)
    designer.screen.document.edit(replace(designer.level, pegs=given))
    designer.click("Animate", "Theme", level.theme.title())
    set_rules(designer, level)
    for peg in made:
        make_peg(designer, peg)
    assert list(map(as_made, designer.level.pegs)) == list(map(as_made, given + made))


@pytest.mark.parametrize("level", GAMES["classic"].levels + GAMES["survival"].levels, ids=by_name)
def test_a_built_in_maze_can_be_made(level):
    designer = Designer(level.game.title())
    designer.click("Size")
    designer.type("Width", str(level.width))
    designer.type("Height", str(level.height))
    designer.click("Apply")
    set_rules(designer, level)
    for tile, paint in PAINTS.items():
        places = [
            (x, y) for y, row in enumerate(level.rows) for x, c in enumerate(row) if c == tile
        ]
        designer.click(*[paint] * bool(places))
        for place in places:
            designer.point("down", middle(*place))
            designer.point("up", middle(*place))
    ghosts = [
        replace(ghost, strategy=strategy_of(level, n)) for n, ghost in enumerate(level.ghosts)
    ]
    tools = [f"player {n + 1}" for n in range(len(level.players))] + [g.strategy for g in ghosts]
    for tool, start in zip(tools, [*level.players, *ghosts], strict=True):
        designer.click(tool)
        designer.drag(middle(start.x, start.y))
    made = designer.level
    assert (made.rows, made.players, list(made.ghosts)) == (level.rows, level.players, ghosts)
