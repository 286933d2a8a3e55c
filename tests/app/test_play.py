import pytest

import dotcade
from dotcade import set_up
from dotcade.ui.input import keys
from dotcade.ui.input.events import FocusLost
from tests.driver import Driver
from tests.mazes import at, maze, player
from tests.scoring import high_score

CORNER = maze("########", "####.###", "#P     #", "########")
SHARED = maze("##########", "#..P##Q..#", "##########")


@pytest.fixture
def driver():
    return Driver()


def test_there_is_one_prompt_to_start_and_no_count_in(driver):
    driver.arcade.play(set_up("classic", CORNER))
    assert driver.screen.frame().caption.banner == "Press a direction to start"
    driver.tap(keys.D)
    driver.wait(0.2)
    assert at(player(driver.screen.game)) != (1, 2)


def test_a_direction_pressed_during_a_count_in_is_taken_after_it(driver):
    game = driver.play(set_up("classic", CORNER))
    driver.tap(keys.A)
    driver.wait(0.1)
    driver.tap(keys.P, keys.P, keys.D)
    driver.wait(1)
    assert (at(player(game)), driver.screen.frame().caption.banner) == ((1, 2), "1")
    driver.wait(0.5)
    assert at(player(game)) != (1, 2)


@pytest.mark.parametrize("presses", [(keys.D, keys.W), (keys.RIGHT, keys.UP)])
def test_taps_inside_one_frame_all_count_and_alone_either_keys_steer(driver, presses):
    game = driver.play(set_up("classic", CORNER))
    driver.tap(*presses)
    driver.wait(1)
    assert game.status == "won"


@pytest.mark.parametrize(("speed", "ticks"), [(50, 30), (100, 60), (200, 120)])
def test_game_speed(driver, speed, ticks):
    driver.arcade.ui.change(speed=speed)
    game = driver.play(set_up("classic"))
    before = game.tick
    driver.wait(1)
    assert game.tick - before == ticks


def test_a_stall_is_not_caught_up(driver):
    game = driver.play(set_up("classic"))
    before = game.tick
    driver.arcade.update(30)
    assert game.tick - before <= 6


def test_losing_focus_pauses_and_resuming_counts_in(driver):
    game = driver.play_for(set_up("classic"), 0.1)
    driver.arcade.handle(FocusLost())
    before = game.tick
    driver.wait(1)
    assert driver.at == "Pause"
    driver.tap(keys.P)
    driver.wait(1)
    assert (driver.at, game.tick) == ("Play", before)
    driver.wait(1)
    assert game.tick > before


def test_restart(driver):
    driver.play(set_up("classic"))
    driver.tap(keys.A)
    driver.wait(1)
    driver.tap(keys.R)
    assert (driver.screen.game.scores, len(driver.arcade.stack.screens)) == ([0], 2)


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [("#..P#Q.#", "Player 1 wins!"), ("#.P#Q..#", "Player 2 wins!"), ("#.P##Q.#", "A draw!")],
)
def test_results_name_the_winner(driver, rows, verdict):
    driver.play(set_up("classic", maze(rows), players=2))
    driver.tap(keys.A, keys.RIGHT)
    driver.wait(3)
    assert verdict in driver.words()


def test_each_pad_steers_its_own_player(driver):
    game = driver.play(set_up("classic", SHARED, players=2))
    driver.pad("right", number=1)
    driver.wait(1)
    assert game.scores == [0, 10]


def test_a_win_is_recorded_and_offers_the_next_maze(driver):
    setup = set_up("classic", players=2)
    driver.arcade.play(setup, 0)
    play = driver.screen
    driver.let_play(*(dotcade.new_bot("classic", "expert", seat) for seat in range(2)))
    assert driver.arcade.scores.best(setup, 100).score == max(play.game.scores)
    driver.click("Next maze")
    assert (driver.screen.setup.level.name, driver.screen.game.seats) == ("Lanterns", 2)


@pytest.mark.parametrize("speeds", [(50, 200), (200, 50)])
def test_a_score_is_filed_under_the_slowest_speed_it_was_played_at(driver, speeds):
    setup = set_up("classic", CORNER)
    driver.arcade.ui.change(speed=speeds[0])
    driver.play(setup)
    driver.tap(keys.D)
    driver.wait(0.1)
    driver.escape()
    driver.arcade.ui.change(speed=speeds[1])
    driver.escape()
    driver.tap(keys.W)
    driver.wait(4)
    assert [bool(driver.arcade.scores.best(setup, speed)) for speed in (50, 200)] == [True, False]


def test_r_starts_the_next_round_at_once_and_after_game_over_starts_afresh(driver):
    level = maze("#.P  G#", game="survival")
    game = driver.play(set_up("survival", level, rounds=None))
    driver.tap(keys.LEFT)
    driver.wait(1.5)
    driver.tap(keys.R)
    driver.wait(0.1)
    assert (driver.screen.game, game.round) == (game, 2)
    driver.tap(keys.RIGHT)
    driver.wait(5)
    assert "Game Over" in driver.words()
    driver.tap(keys.R)
    assert driver.screen.game.scores == [0]


def test_relaxed_is_endless_and_has_scores_of_its_own(driver):
    driver.arcade.scores.add(high_score(set_up("survival", rounds=None), 70, won=False))
    driver.click("Survival", "Original")
    assert driver.control("The Grid").detail == "Best 70"
    driver.click("Relaxed")
    assert driver.control("The Grid").detail == "No score yet"
    assert driver.control("The Grid").subject.start().lives == 5
    assert driver.control("The Grid").subject.options["rounds"] is None


def test_z_calls_lightning(driver):
    game = driver.play(set_up("survival", maze("#P" + "." * 20 + "#G #G #", game="survival")))
    driver.tap(keys.RIGHT)
    driver.wait(2.6)
    driver.tap(keys.Z)
    driver.wait(0.1)
    assert [each["slowed"] for each in game.describe()["ghosts"]] == [True, True]
