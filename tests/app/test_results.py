"""What a game's ending says, and what it enters in the table."""

import json
import shutil
from pathlib import Path

import pytest

import dotcade
from dotcade import Move, set_up
from dotcade.storage import library
from dotcade.ui.input import keys
from tests.app.test_continue import continued
from tests.boards import board, peg
from tests.cli.test_commands import call
from tests.driver import Driver
from tests.mazes import maze

# The player must go through the ghost, unless that is steered away.
GAUNTLET = maze("#.    G    P#")


@pytest.fixture
def driver():
    return Driver()


def test_the_next_level_after_a_continued_game_has_its_own_rules_and_the_chosen_ones(driver):
    first, second = dotcade.catalog.built_in_levels("classic")[1:3]
    assert first.rules != second.rules
    chosen = {"hurt_seconds": 1, "chase_seconds": 20}
    driver.play_for(set_up("classic", first, rules=chosen), 4)
    driver.leave_game()
    driver = continued()
    driver.let_play(dotcade.new_bot("classic"))
    driver.click("Next maze")
    assert driver.screen.setup.rules == set_up("classic", second, rules=chosen).rules
    assert driver.screen.setup.asked["rules"] == chosen


def test_a_versus_game_that_the_ghost_wins_is_no_win_in_the_table(driver):
    setup = set_up("classic", GAUNTLET, ghost_seats=[0], rules={"hurt_seconds": 0.5})
    driver.play(setup)
    driver.let_play(lambda game, seat: Move.LEFT, lambda game, seat: Move.RIGHT)
    best = driver.arcade.scores.best(setup, 100)
    assert (best.score < 0, best.won) == (True, False)
    assert "Player 2 wins!" in driver.words()
    assert "NEW BEST SCORE" not in driver.words()
    driver.click("Menu", "Replays")
    assert "Lost" in driver.control("item 0").detail


def test_a_bot_in_a_ghosts_seat_can_win_too(driver):
    setup = set_up("classic", GAUNTLET, ghost_seats=[0])
    ghost = {0: lambda game, seat: Move.RIGHT}
    assert dotcade.run("classic", GAUNTLET, lambda *_: Move.LEFT, ghosts=ghost)[0].status == "lost"
    driver.arcade.play(setup, 0, [None, ghost[0]])
    driver.let_play(lambda game, seat: Move.LEFT)
    assert "Game Over" in driver.words()


def test_any_win_ranks_above_any_loss_and_the_card_shows_it(driver):
    blues = [peg("blue", 500 + 30 * n, 300 + 30 * n) for n in range(2)]
    level = board(peg("kaboom", 500, 260), *blues, peg("orange", 100, 500), balls=1)
    library.save(level)
    setup = set_up("pegs", level)
    shots = {angle: setup.start().preview(angle) for angle in range(-9000, 9000, 50)}
    win = min((shot.score, angle) for angle, shot in shots.items() if shot.orange)[1]
    for angle in (0, win):
        driver.play(setup)
        driver.let_play(lambda game, seat, angle=angle: angle)
        driver.click("Menu")
    table = [(high.score, high.won) for high in driver.arcade.scores.table(setup, 100)]
    assert table == [(150, True), (300, False)]
    driver.click("Pegs", "Original", "←")
    assert (driver.control("Test").detail, driver.control("Test").badge) == ("Best 150", "Cleared")


FORESEEN = [("pegs", board(peg("orange", 500, 300))), ("classic", maze("#.P#"))]


@pytest.mark.parametrize(("game", "level"), FORESEEN, ids=["pegs", "classic"])
@pytest.mark.parametrize(("answer", "scores"), [("Switch it on", 0), ("Cancel", 1)])
def test_seeing_the_future_asks_first_and_makes_a_game_practice(
    driver, game, level, answer, scores
):
    setup = set_up(game, level)
    driver.play(setup)
    play = driver.screen
    driver.tap(keys.X)
    assert not play.xray.on
    driver.click(answer)
    assert play.xray.on == (answer != "Cancel")
    if play.xray.on:
        driver.tap(keys.X)
    driver.let_play(lambda game, seat: 1)
    assert ("You Win!" in driver.words(), len(driver.arcade.scores.table(setup, 100))) == (
        True,
        scores,
    )


def test_a_game_is_still_practice_when_it_is_continued_after_a_crash(driver):
    driver.play_for(set_up("pegs"), 5)
    driver.click("X-ray", "Switch it on")
    later = Driver()
    later.click("Continue", "item 0")
    assert later.screen.match.replay.practice


def test_survivals_xray_shows_only_the_present_so_it_does_not_ask(driver):
    driver.play(set_up("survival"))
    driver.tap(keys.X)
    assert (driver.screen.xray.on, driver.screen.match.replay.practice) == (True, False)


@pytest.mark.parametrize(("game", "level"), FORESEEN, ids=["pegs", "classic"])
def test_the_time_in_the_table_leaves_out_the_wait_for_the_first_move(driver, game, level):
    setup = set_up(game, level)
    for wait in (0, 20):
        driver.play(setup)
        driver.wait(wait)
        driver.let_play(lambda game, seat: 1)
        driver.click("Menu")
    one, other = driver.arcade.scores.table(setup, 100)
    assert one.ticks == other.ticks > 0


def test_scores_lists_every_table_best_first(driver):
    assert json.loads(call("scores", "--json").stdout) == []
    level = maze("#.PF#")
    for options, moves in [({}, [1]), ({}, [3, 3, 1]), ({"rules": {"player_speed": 9}}, [1])]:
        driver.play(set_up("classic", level, **options))
        driver.let_play(lambda game, seat, moves=moves: moves.pop(0) if moves else None)
        driver.click("Menu")
    listed = json.loads(call("scores", "--json").stdout)
    assert sorted([(str(row["options"]), row["rank"], row["score"]) for row in listed]) == [
        ("{'rules': {'player_speed': 9.0}}", 1, 5),
        ("{}", 1, 105),
        ("{}", 2, 5),
    ]
    assert [row["score"] for row in listed if not row["options"]] == [105, 5]
    for row in listed:
        assert (row["game"], row["level"], row["won"]) == ("classic", "Test", True)
        assert set_up("classic", level, **row["options"]).fingerprint == row["fingerprint"]
        assert call("replay", row["replay"], "--verify").exit_code == 0
    assert "Classic: Test, player_speed=9\n" in call("scores").stdout


def test_scores_names_a_tables_options_as_the_menu_does(home):
    shutil.copytree(Path(__file__).parents[1] / "storage" / "format-1-played" / "home", home)
    headings = [line for line in call("scores").stdout.splitlines() if "Pocket" in line]
    assert sorted(headings) == [
        "Survival: Pocket, players: Versus",
        "Survival: Pocket, rules: Relaxed",
    ]
