"""Arcade mode in the menus and in play."""

import json

import pytest

import dotcade
from dotcade import Move, events, set_up
from dotcade.catalog import GAMES
from dotcade.matches.background import BackgroundJob
from dotcade.matches.par import Par, find_par
from dotcade.render.rows import Roster, Tally
from dotcade.render.xray.switches import Switches
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import replays
from dotcade.ui.input import keys
from dotcade.ui.input.events import Typed
from tests.cli.test_commands import call
from tests.driver import Driver
from tests.mazes import at, at_stage, maze, player, wait
from tests.scoring import high_score

MINE = "%.P   o G%\n"  # Left clears it. Right first, and a ghost can be eaten on the way.


@pytest.fixture
def driver():
    return Driver()


def par_of(setup):
    return list(find_par(setup))[-1].points


def arcade(*rows, game="classic", **options):
    return set_up(game, maze(*rows, game=game), mode="arcade", **options)


def card_of(driver):
    return driver.screen.hud.announcement(driver.screen.frame())


def finish(driver, *presses):
    for key, seconds in presses:
        driver.tap(key)
        driver.wait(seconds)
    driver.wait(4)
    assert driver.at == "Results"


# Moments


def test_a_death_shows_the_catch_while_no_tick_passes_and_no_key_counts(driver):
    game = driver.play(arcade("#.P   G#"))
    driver.tap(keys.D)
    driver.wait(0.6)
    frame, tick = driver.screen.frame(), game.tick
    assert isinstance(frame.moment.event, events.LifeLost)
    assert (at(player(game)), frame.caption.banner) == ((2, 0), "")
    assert at(player(frame.game))[0] > 2
    driver.tap(keys.D)
    driver.wait(1)
    assert game.tick == tick
    driver.wait(1)
    assert driver.screen.frame().moment is None
    assert (game.is_waiting_to_start(), game.lives) == (True, 2)


def test_eating_a_ghost_freezes_the_game_and_a_turn_pressed_meanwhile_is_kept(driver):
    game = driver.play(set_up("classic", maze("#.PoG     #", ghost_speed=0.01)))
    driver.tap(keys.D)
    driver.wait(0.3)
    tick = game.tick
    assert isinstance(driver.screen.frame().moment.event, events.GhostEaten)
    driver.tap(keys.A)
    driver.wait(0.2)
    assert game.tick == tick
    finish(driver)
    assert first_difference(read_replay(replays.newest_first()[0].path)) is None


def test_the_last_death_is_seen_and_heard_out_before_the_game_is_called_over(driver):
    driver.play(set_up("survival", maze("#.PG#", game="survival")))
    driver.tap(keys.D)
    driver.wait(1)
    cues = driver.arcade.ui.cues
    assert ("survival/LifeLost" in cues, "survival/Lost" in cues) == (True, False)
    driver.wait(1.5)
    assert (driver.at, cues[-1]) == ("Play", "survival/Lost")


# The panel and the announcements


def test_the_panel_has_lives_as_icons_and_leaves_the_ghosts_modes_to_the_x_ray(driver):
    driver.play(set_up("survival", mode="arcade"))

    def rows(xray):
        frame = driver.screen.frame()._replace(xray=xray)
        return [row for row, _ in driver.screen.hud.panel(frame, (960, 720), [0])]

    assert Tally("LIVES", 3, "player 1") in rows(None)
    plain, x_rayed = ([r for r in rows(x) if isinstance(r, Roster)] for x in (None, Switches()))
    assert [(row.name, row.mode) for row in plain] == [("Cabbie", ""), ("Seer", "")]
    assert [row.name for row in x_rayed] == ["M1 manhattan", "M2 predictive"]


@pytest.mark.parametrize("name", ["classic", "survival"])
@pytest.mark.parametrize("options", [{}, {"mode": "arcade"}, {"mode": "arcade", "versus": True}])
def test_the_panel_fits_the_window(driver, name, options):
    two = {"players": 2} if name == "classic" and "versus" not in options else {}
    setup = set_up(name, GAMES[name].levels[0], **options, **two)
    driver.arcade.scores.add(high_score(setup, 5))
    game = driver.play(setup)
    assert (
        driver.screen.hud.panel(driver.screen.frame(), (960, 720), game.scores)[-1][1].bottom <= 720
    )


def test_each_stage_introduces_its_new_ghost_with_its_algorithm(driver):
    game = driver.play(set_up("survival", mode="arcade"))
    assert [line.name for line in card_of(driver).lines] == ["Cabbie", "Seer"]
    card = at_stage(game, 4) and card_of(driver)
    assert (card.kicker, card.lines) == (
        "Stage 4",
        (("astar", "Tracker", "finds a shortest path by A*"),),
    )
    game.step([Move.LEFT])
    assert card_of(driver) is None


@pytest.mark.parametrize("options", [{"ghost_seats": [0]}, {"mode": "arcade", "versus": True}])
def test_versus_says_who_is_who_and_the_ghosts_key_starts_it(driver, options):
    game = driver.play(set_up("classic", **options))
    assert [line.icon for line in card_of(driver).lines] == ["player 1", "blinky"]
    before = at(player(game))
    driver.tap(keys.RIGHT)
    driver.wait(0.5)
    assert (game.is_waiting_to_start(), at(player(game))) == (False, before)


def test_a_round_of_versus_names_its_winner_and_a_match_is_no_win_over_its_level(driver):
    game = driver.play(arcade("#..P   G#", versus=True))
    titles = []
    for key in (keys.D, keys.LEFT, keys.A):
        driver.tap(key)
        while not game.is_between_rounds() or driver.screen.clock.is_holding:
            driver.wait(0.1)
        titles.append(card_of(driver).title)
        driver.wait(2.1)
    assert titles == ["Change over", "Player 2 wins the round", "Change over"]
    driver.tap(keys.LEFT)
    driver.wait(6)
    finish(driver, (keys.A, 6), (keys.LEFT, 2))
    assert {"Player 2 wins!", "Test  ·  rounds 0 : 1"} <= set(driver.words())
    assert not driver.arcade.scores.best(game.setup, 100).won


def test_after_the_change_over_player_2_has_the_lightning(driver):
    game = driver.play(arcade("#P" + "." * 50 + "#G #G #", game="survival", versus=True))
    game.win_round()
    wait(game, 120)
    driver.tap(keys.RIGHT)
    driver.wait(10.2)
    driver.tap(keys.SPACE)
    driver.wait(0.1)
    assert [each["slowed"] for each in game.describe()["ghosts"]] == [True, True]


def test_a_run_is_continued_in_the_maze_where_it_was_left(driver):
    game = driver.play(set_up("survival", mode="arcade"), seed=3)
    bot = dotcade.new_bot("survival", "novice", 3)
    driver.let_play(bot, seconds=100)
    driver.leave_game()
    later = Driver()
    later.click("Continue")
    assert later.listed() == ["Survival run"]
    later.click("Survival run")
    assert later.screen.frame().caption.best is None  # It is not its own score to beat.
    assert (later.screen.game.round, later.screen.game.digest()) == (2, game.digest())


# Medals


def test_medals_are_won_one_by_one_and_shown_on_the_card_and_the_title(driver, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "mine.lay").write_text(MINE)
    setup = set_up("classic", "mine", mode="arcade")

    driver.play(set_up("classic", "mine", mode="arcade", rules={"player_speed": 9}))
    finish(driver, (keys.A, 1))
    assert "NEW MEDAL" not in driver.words()
    driver.click("Menu")
    driver.wait(0.1)
    assert "0 of 102 medals" in driver.words()

    game = driver.play(setup)
    game.lose_life(0, game.ghosts[0])
    finish(driver, (keys.A, 1))
    par = driver.arcade.medals.par(setup)
    assert (par, driver.words().count("NEW MEDAL")) == (par_of(setup), 1)
    assert any(f"Another {par - game.scores[0]:,} points" in words for words in driver.words())
    driver.click("Play again")
    finish(driver, (keys.A, 1))
    assert driver.words().count("NEW MEDAL") == 2

    (home / "scores.sqlite").rename(home / "scores.kept")
    rebuilt = Driver()
    rebuilt.wait(0.1)
    assert "2 of 105 medals" in rebuilt.words()  # Until its par is found again.
    assert rebuilt.arcade.medals.kinds_won() == (True, False, True)
    (home / "scores.kept").replace(home / "scores.sqlite")
    later = Driver()
    later.wait(0.1)
    assert "3 of 105 medals" in later.words()
    later.click("Classic", "→")
    card = later.control("mine")
    assert card.detail.endswith(f" / par {par:,}")
    assert card.medals == ("medal cleared", "medal par", "medal flawless")


def test_a_par_lies_between_any_win_and_the_bots_best_and_is_the_same_in_the_background():
    setup = arcade("#" + "." * 20 + "Po G#")
    best = max(
        result.score for result in dotcade.run("classic", setup.level, mode="arcade", games=3)
    )
    search = BackgroundJob(find_par, setup)
    while search.running:
        search.update()
    assert 200 < search.results(Par)[0].points == par_of(setup) < best


@pytest.mark.parametrize(
    ("options", "best", "words"),
    [
        ({"mode": "arcade"}, 0, "try for stage 2"),
        ({"mode": "arcade"}, 900, "Another 901 points"),
        ({"daily": "2027-01-02"}, 900, "see it through"),
    ],
)
def test_the_results_say_what_to_try_for_next(driver, options, best, words):
    setup = set_up("survival", rules={"lives": 1}, **options)
    driver.arcade.scores.add(high_score(setup, best, won=False))
    game = driver.play(setup)
    game.lose_life(0, game.ghosts[0])
    finish(driver)
    assert any(words in each for each in driver.words())


# Scores


def test_a_signed_score_keeps_its_name_and_its_row_plays_its_replay(driver, home):
    driver.play(arcade("#..P#"))
    finish(driver, (keys.A, 1))
    assert {"POINTS FROM", "Food", "No life lost"} <= set(driver.words())
    driver.click("Name")
    driver.arcade.handle(Typed("x" * 17))
    assert "x" * 16 in driver.words()
    driver.tap(*[keys.BACKSPACE] * 17)
    driver.arcade.handle(Typed(" Жук'; [b]"))
    driver.tap(keys.ENTER)
    driver.click("Play again")
    finish(driver, (keys.A, 1))
    (home / "scores.sqlite").unlink()
    rows = json.loads(call("scores", "--json").stdout)
    assert [(row["name"], row["stage"], row["flawless"]) for row in rows] == [
        ("Жук'; [b]", 1, True)
    ] * 2
    assert "Classic: Test, mode: Arcade\n" in call("scores").stdout

    later = Driver()
    later.click("Scores")
    later.tap(keys.RIGHT, keys.DOWN)
    assert later.focused().words == "2.  Жук'; [b]"
    later.tap(keys.ENTER)
    assert (later.at, later.screen.playback.replay.scores) == ("Viewer", [rows[1]["score"]])


def test_the_scores_screen_lists_runs_first_and_follows_the_focus(driver):
    for setup, score in [(set_up("pegs"), 7), (set_up("survival", mode="arcade"), 9)]:
        driver.arcade.scores.add(high_score(setup, score))
    driver.click("Scores")
    assert (driver.listed(), driver.control("score 1").figure) == (["Survival run", "Smile"], "9")
    driver.tap(keys.DOWN)
    assert driver.control("score 1").figure == "7"
    driver.click("score 1")
    assert (driver.at, list(driver.arcade.ui.notices)) == (
        "ScoreList",
        ["That game's replay has been deleted."],
    )
    driver.click("Game Classic")
    assert driver.listed() == []
