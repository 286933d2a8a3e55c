from itertools import pairwise

import pygame
import pytest

from dotcade import palette, set_up
from dotcade.app.art.thumbnails import thumbnail
from dotcade.catalog import GAMES
from dotcade.frontends.catalog import scene_for
from dotcade.matches.match import Match
from dotcade.render.frame import Frame
from dotcade.render.shapes import opaque
from dotcade.render.sprites import FRIGHT_BLUE
from dotcade.render.xray.switches import Switches
from tests.mazes import LEFT, RIGHT, UP, maze, wait


def picture(painter, size=(480, 480)):
    surface = opaque(size)
    painter.take(painter.frame)
    painter.draw(surface, surface.get_rect())
    return surface


def amount(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (45, 45, 45, 255)).count()


def painted(*rows, **rules):
    setup = set_up("classic", maze(*rows, **rules))
    return scene_for(setup, setup.start()).painter


@pytest.mark.parametrize("game", GAMES)
def test_drawing_never_changes_the_game_and_patching_equals_redrawing(game):
    setup = set_up(game)
    watched, unwatched = Match(setup, 1, ["random"]), Match(setup, 1, ["random"])
    scene, surface = scene_for(setup, watched.game), opaque((400, 300))
    painter = scene_for(setup, watched.game).painter
    for _ in range(40):
        scene.follow(Frame(watched.game), watched.step(ticks=30), 0.1)
        scene.draw(surface, Frame(watched.game, 0.5))
        picture(painter)
        unwatched.step(ticks=30)
    assert watched.game.digest() == unwatched.game.digest()
    for _ in range(20):  # Until trails have faded.
        painter.effects.pass_time(1)
        picture(painter)
    other = scene_for(setup, watched.game).painter
    other.effects.pass_time(20)
    fresh = picture(other)
    assert pygame.image.tobytes(picture(painter), "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_an_eaten_pellet_and_fruit_are_rubbed_out():
    painter = painted("#.PoF #")
    picture(painter)
    painter.game.step([RIGHT], 40)
    fresh = picture(scene_for(painter.setup, painter.game).painter)
    assert pygame.image.tobytes(picture(painter), "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_an_actor_in_an_opening_is_drawn_on_both_sides():
    painter = painted("#########", "P      . ", "#########")
    painter.game.step([LEFT], 4)
    surface = picture(painter)
    assert all(amount(surface.subsurface(x, 0, 240, 480), palette.YELLOW) > 100 for x in (0, 240))


def flashes(painter, ticks, colour):
    shown = []
    for _ in range(ticks):
        wait(painter.game)
        painter.effects.pass_time(1 / 60)
        shown.append(amount(picture(painter, (160, 80)), colour) > 20)
    return sum(a and not b for a, b in pairwise(shown))


def test_frightened_ghosts_stay_blue_until_the_last_two_seconds_and_flash_less_if_calm():
    counts = []
    for calm in (False, True):
        painter = painted("#.Po#G#")
        painter.take(Frame(painter.game, calm=calm))
        painter.game.step([RIGHT], 6)
        assert flashes(painter, 235, FRIGHT_BLUE) == 0
        counts.append(flashes(painter, 120, FRIGHT_BLUE))
    assert 6 >= counts[0] > counts[1] > 0


def test_a_hurt_player_is_fainter_but_never_vanishes():
    painter = painted("#.PG  #", ghost_speed=0.01)

    def yellowness():
        x, y = painter.place.pixel(
            *painter.game.players[0].position(painter.game.maze, painter.game.clock)
        )
        return picture(painter).get_at((round(x), round(y + painter.place.scale * 0.45))).g

    picture(painter)
    whole = yellowness()
    painter.game.step([RIGHT], 30)
    for _ in range(60):
        painter.effects.pass_time(1 / 60)
        assert whole / 2 < yellowness() < whole


@pytest.mark.parametrize(("calm", "count"), [(False, 3), (True, 1)])
def test_a_cleared_maze_flashes_or_if_calm_is_lit_once(calm, count):
    painter = painted("#####", "#.P##", "#####")
    painter.take(Frame(painter.game, calm=calm))
    painter.effects.fireworks = lambda *_: None
    for event in painter.game.step([LEFT], 30):
        painter.notice(event)
    assert flashes(painter, 90, palette.WHITE) == count


def test_territory_is_lit_on_both_sides_of_the_wrap_and_nowhere_else():
    rows = ["G           G ", *["              "] * 3, "P     .       ", " G            "]
    setup = set_up(
        "survival", maze(*rows, *[" " * 14] * 8, game="survival", ghost_speed_factor=0.001)
    )
    painter = scene_for(setup, setup.start()).painter
    painter.game.step([UP], 1)
    surface = picture(painter, (900, 900))

    def is_lit(x, y):
        return surface.get_at([round(side) for side in painter.place.pixel(x, y)]).g > 24

    assert [is_lit(0, 1.6), is_lit(13, 1.3), is_lit(6, 2)] == [True, True, False]


def test_the_grid_is_followed_in_a_small_window_and_whole_in_a_large_one_or_an_x_ray():
    setup = set_up("survival")
    scene, game = scene_for(setup, setup.start()), setup.start()
    tiles = []
    for size, xray in [((1280, 720), None), ((1920, 1080), None), ((1280, 720), Switches())]:
        scene.draw(opaque(size), Frame(game, xray=xray))
        tiles.append((scene.painter.place.scale, scene.painter.place.scale * 62 < size[1]))
    assert tiles == [(20, False), (16, True), (11, True)]


def test_an_eaten_ghost_is_only_eyes():
    painter = painted("#.PoG  #", ghost_speed=0.01)
    assert amount(picture(painter), palette.RED) > 1000
    painter.game.step([RIGHT], 40)
    surface = picture(painter)
    assert amount(surface, palette.RED) + amount(surface, FRIGHT_BLUE) < 40
    assert amount(surface, palette.WHITE) > 100


@pytest.mark.parametrize(
    "rows", [["P."], ["P" + "." * 255], ["P", *"." * 255], ["P" + "." * 255] + ["." * 256] * 255]
)
def test_extreme_mazes_show_their_player(rows):
    setup = set_up("classic", maze(*rows))
    surface = opaque((800, 600))
    game = setup.start()
    scene_for(setup, game).draw(surface, Frame(game))
    assert amount(surface.subsurface(0, 0, 570, 600), palette.YELLOW) > 10
    assert pygame.Rect(0, 0, 200, 150).contains(thumbnail(setup, 200, 150).get_rect())
