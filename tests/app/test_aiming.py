import pygame
import pytest

from dotcade import events, set_up
from dotcade.app.devices import Devices
from dotcade.frontends.catalog import scene_for
from dotcade.frontends.pegs.sounds import cue_for
from dotcade.render.shapes import opaque
from dotcade.ui.input import keys
from dotcade.ui.input.events import Key, Pointer
from tests.boards import board, peg
from tests.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    driver.play(set_up("pegs", board()))
    return driver


def point(driver, phase, x, y, **more):
    """At a place on the board, where the painter would draw it."""
    scene = scene_for(driver.screen.setup, driver.screen.game)
    scene.draw(opaque(driver.arcade.ui.size), driver.screen.frame())
    place = [side / driver.arcade.ui.unit for side in scene.painter.place.pixel(x, y)]
    driver.arcade.handle(Pointer(phase, *place, **more))
    driver.wait(0.1)
    return driver.screen.game.angle, driver.screen.game.balls_left


@pytest.mark.parametrize("size", [(960, 720), (1920, 1080), (700, 900)])
@pytest.mark.parametrize(("x", "y", "angle"), [(500, 700, 0), (200, 340, -4500), (800, 5, 9000)])
def test_a_mouse_fires_as_it_is_pressed_though_the_screen_was_never_drawn(
    driver, size, x, y, angle
):
    driver.arcade.ui.resize(size)
    assert point(driver, "down", x, y) == (angle, 9)
    driver.wait(5)
    assert point(driver, "up", x, y) == (angle, 9)


def test_a_finger_slides_to_aim_and_fires_as_it_lifts(driver):
    assert point(driver, "down", 500, 700, touch=True) == (0, 10)
    assert point(driver, "move", 800, 340) == (0, 10)
    assert driver.screen.frame().aim == 4500
    assert point(driver, "up", 200, 340, touch=True) == (-4500, 9)


@pytest.mark.parametrize("touch", [False, True])
def test_the_window_tells_a_finger_from_a_mouse(touch):
    event = pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(5, 5), touch=touch)
    assert [pointer.touch for pointer in Devices().inputs(event, 1)] == [touch]


def test_keys_and_pads_aim_finely_and_fire(driver):
    driver.tap(keys.RIGHT, keys.D)
    driver.pad("right")
    driver.arcade.handle(Key(keys.SHIFT))
    driver.tap(keys.LEFT)
    driver.pad("a")
    driver.wait(0.1)
    assert driver.screen.game.angle == 145


def test_a_held_key_turns_the_barrel_as_far_as_level(driver):
    driver.arcade.handle(Key(keys.LEFT))
    driver.wait(3)
    assert driver.screen.frame().aim == -9000


def test_a_key_hurries_a_shot(driver):
    def ticks_in_a_tenth():
        before = driver.screen.game.tick
        driver.wait(0.1)
        return driver.screen.game.tick - before

    driver.tap(keys.SPACE)
    assert ticks_in_a_tenth() == 6
    driver.arcade.handle(Key(keys.F))
    assert ticks_in_a_tenth() == 24


def test_the_start_menu_picks_the_power_and_the_wind():
    driver = Driver()
    driver.click("Pegs", "Kaboom", "Wind →", "Smile", "Play")
    changes = {"power": "kaboom", "mode": "arcade", "rules": {"wind": 160}}
    assert driver.screen.setup.changes() == changes


def test_each_hit_has_a_higher_sound():
    assert [cue_for(events.PegLit(0, 0, 100, n)) for n in (1, 2, 999)] == [
        "PegLit 1",
        "PegLit 2",
        "PegLit 30",
    ]


@pytest.mark.parametrize("last", [True, False])
def test_only_the_last_orange_peg_gets_slow_motion_though_nothing_is_drawn(last):
    driver = Driver()
    pegs = peg("orange", 505, 600), peg("blue" if last else "orange", 30, 60)
    game, ticks = driver.play(set_up("pegs", board(*pegs))), []
    driver.tap(keys.SPACE)
    for _ in range(4):
        before = game.tick
        driver.wait(0.2)
        ticks.append(game.tick - before)
    assert (ticks[0], ticks[-1] < 6) == (12, last)
    assert (driver.screen.frame().close_up is not None) == last
