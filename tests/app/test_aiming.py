import pytest

from dotcade import events, set_up
from dotcade.app.model import keys
from dotcade.app.model.inputs import Key
from dotcade.app.model.show import cue_for
from dotcade.render.scene import Scene
from dotcade.render.shapes import opaque
from tests.boards import board, peg
from tests.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    driver.play(set_up("pegs", board()))
    return driver


@pytest.mark.parametrize(("x", "y", "angle"), [(500, 700, 0), (200, 340, -4500), (800, 5, 9000)])
def test_a_click_anywhere_shoots_at_it(driver, x, y, angle):
    driver.click_at(x, y)
    driver.wait(0.1)
    assert (driver.screen.game.angle, driver.screen.game.balls_left) == (angle, 9)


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
    assert driver.screen.show.aim == -9000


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
    assert (driver.screen.setup.options, driver.screen.setup.rules["wind"] > 0) == (
        {"power": "kaboom"},
        True,
    )


def test_each_hit_has_a_higher_sound():
    assert [cue_for(events.PegLit(0, 0, 100, n)) for n in (1, 2, 999)] == [
        "PegLit 1",
        "PegLit 2",
        "PegLit 30",
    ]


@pytest.mark.parametrize("last", [True, False])
def test_only_the_last_orange_peg_gets_slow_motion(last):
    setup = set_up(
        "pegs", board(peg("orange", 505, 600), peg("blue" if last else "orange", 30, 60))
    )
    game, surface = setup.start(), opaque((320, 240))
    scene, paces = Scene(setup, game), []
    for _ in range(36):
        scene.follow(game.step([0]), 1 / 60)
        scene.draw(surface)
        paces.append(scene.painter.pace())
    assert (paces[10], paces[-1] < 0.5) == (1, last)
