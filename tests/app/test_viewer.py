import pygame
import pytest

import dotcade
from dotcade import palette, set_up
from dotcade.frontends.catalog import scene_for
from dotcade.matches.match import Match
from dotcade.render.shapes import opaque
from dotcade.ui.input import keys
from dotcade.ui.input.events import Dropped
from tests.driver import Driver
from tests.mazes import maze


@pytest.fixture
def driver():
    return Driver()


def play_a_little(driver, setup, seconds=1):
    game = driver.play(setup)
    driver.tap(keys.A)
    driver.wait(seconds)
    return game


def test_the_viewer_pauses_steps_both_ways_changes_speed_and_seeks(driver):
    match = Match(set_up("classic"), 1, ["random"])
    match.play_until(2000)
    driver.arcade.view(match.sealed_replay())
    viewer = driver.screen
    driver.wait(1)
    driver.tap(keys.SPACE)
    driver.wait(1)
    driver.tap(keys.RIGHT, keys.RIGHT, keys.LEFT)
    assert viewer.tick == 61
    driver.tap(*[keys.UP] * 9, keys.SPACE)
    driver.wait(1)
    assert (viewer.speed, viewer.tick) == (16, 61 + 960)
    driver.tap(*[keys.DOWN] * 9)
    driver.click("Timeline")
    assert (viewer.speed, viewer.tick) == (0.25, 1000)
    assert driver.control("Timeline").marks


def test_taking_over_is_practice_and_sets_no_high_score(driver):
    setup = set_up("classic", maze("#.P     #"))
    play_a_little(driver, setup, 3)
    driver.click("Replay", "Take over")
    driver.tap(keys.A)
    driver.wait(5)
    assert "You Win!" in driver.words()
    assert len(driver.arcade.scores.table(setup, 100)) == 1


def test_watch_has_the_expert_play_with_the_xray_on_and_a_star_can_be_stepped(driver):
    driver.click("Watch", "Game Survival", "Roundup")
    driver.wait(0.5)
    driver.tap(keys.SPACE, keys.RIGHT_BRACKET, keys.RIGHT_BRACKET, keys.ONE + 2)
    switches = driver.screen.frame().xray
    assert (switches.expansions, switches.hidden) == (2, {2})
    assert driver.screen.playback.game.scores[0] > 0
    assert driver.screen.playback.replay.player == "expert"


def test_versus_gives_player_two_a_ghost(driver):
    driver.click("Classic", "Versus", "First Light", "Play")
    driver.tap(keys.A, keys.RIGHT)
    driver.wait(1.5)
    assert driver.screen.game.describe()["ghosts"][0]["heading"] == "right"


def test_a_bad_file_is_a_notice(driver, tmp_path):
    (tmp_path / "bad.replay").write_text("no")
    driver.arcade.handle(Dropped(str(tmp_path / "bad.replay")))
    assert driver.at == "Title"
    assert "not a replay" in next(iter(driver.arcade.ui.notices))


def test_a_ghosts_switch_can_be_clicked_though_the_screen_was_never_drawn():
    driver = Driver()
    driver.arcade.watch(dotcade.set_up("survival"), 0, ["random"])
    screen, surface = driver.screen, opaque(driver.screen.scene_size())
    scene_for(screen.playback.setup, screen.playback.game).draw(surface, screen.frame())
    pills = pygame.mask.from_threshold(surface, palette.CYAN, (2, 2, 2, 255)).get_bounding_rects()
    switches = sorted(box.center[::-1] for box in pills if box.x > 800 and box.height > 15)
    assert len(switches) == 6
    driver.click_at(*switches[2][::-1])
    assert screen.frame().xray.hidden == {2}
