"""Ghost strategies that are added from outside."""

import pickle

import pytest

import dotcade
from dotcade import Move
from dotcade.engine.marks import Ring
from dotcade.frontends.catalog import scene_for
from dotcade.games.classic import strategies as classic
from dotcade.games.survival import strategies as survival
from dotcade.render.frame import Frame
from dotcade.render.rows import LegendLine
from dotcade.render.shapes import opaque
from dotcade.render.xray.switches import Switches
from tests.designer.bench import Designer
from tests.mazes import LEFT, ghost, maze, start, tiles_visited
from tests.registries import restored_afterwards
from tests.render.test_painters import amount

ROWS = ("#########", "#P.#....#", "#..#.##.#", "#..G....#", "#.####..#", "#.......#", "#########")
BROWN = (160, 90, 10)
both_games = pytest.mark.parametrize(
    ("game", "module"), [("classic", classic), ("survival", survival)]
)


@pytest.fixture(autouse=True)
def _tidy():
    with restored_afterwards():
        yield


def add_guard(module):
    class Guard(module.Strategy):
        description, colour, legend = "keeps to its post", BROWN, "Its post"

        def target(self, game, ghost, player):
            return 7, 1

        def marks(self, game, ghost, player):
            return [Ring((0, 6), 0.4)]

    module.STRATEGIES["guard"] = Guard()


@both_games
def test_a_target_is_all_that_one_needs(game, module):
    add_guard(module)
    played = start(*ROWS, game=game, strategies=["guard"])
    played.step([LEFT])
    assert (7, 1) in tiles_visited(played, 150)
    assert (ghost(played)["strategy"], ghost(played)["target"]) == ("guard", [7, 1])
    assert pickle.loads(pickle.dumps(played)).digest() == played.digest()


@both_games
def test_it_has_its_colour_marks_and_legend_in_the_xray_and_a_tool_in_the_designer(game, module):
    add_guard(module)
    setup = dotcade.set_up(game, maze(*ROWS, game=game, strategies=["guard"]))
    played, browns = setup.start(), []
    played.set_tracing(True)
    played.step([LEFT])
    scene = scene_for(setup, played)
    for xray in (None, Switches()):
        surface = opaque((600, 600))
        scene.draw_board(surface, surface.get_rect(), Frame(played, xray=xray))
        browns.append(
            (amount(surface, BROWN) > 500, amount(surface.subsurface(30, 450, 60, 60), BROWN) > 50)
        )
    assert browns == [(True, False), (True, True)]
    assert LegendLine("dashes", BROWN, "Its post") in scene.hud.legend(played, Switches())
    designer = Designer(game.title())
    assert designer.control("guard").tip == "guard: keeps to its post"


@pytest.mark.parametrize("direction", [Move.UP, Move.LIGHTNING, -1, 99])
def test_a_ghost_that_chooses_a_wall_or_nonsense_closes_in_instead(direction):
    class Stubborn(survival.Strategy):
        def choose(self, game, ghost, navigator):
            return direction

    survival.STRATEGIES["stubborn"] = Stubborn()
    game = start("#######", "#.P  G#", "#######", game="survival", strategies=["stubborn"])
    game.step([Move.UP])
    assert tiles_visited(game, 20) == [(5, 1), (4, 1), (3, 1)]


@pytest.mark.skipif(not dotcade.is_compiled(), reason="only compiled code checks types")
@both_games
def test_a_wrong_target_names_its_strategy(game, module):
    class Vague(module.Strategy):
        def target(self, game, ghost, player):
            return [7, 1]

    module.STRATEGIES["vague"] = Vague()
    with pytest.raises(TypeError, match="in the strategy Vague"):
        start(*ROWS, game=game, strategies=["vague"]).step([LEFT], 5)
