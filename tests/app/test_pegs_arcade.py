"""Arcade mode of Pegs in the menus and in play."""

from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from dotcade import events, set_up
from dotcade.app.arcade import Arcade
from dotcade.frontends.catalog import front_end_of, scene_for
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.labels import Labels
from dotcade.matches.match import Match
from dotcade.render.effects import Effects
from dotcade.render.frame import Frame
from dotcade.render.shapes import opaque
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import replays
from dotcade.storage.score_tables import ScoreTable
from dotcade.ui.clock import GameClock
from dotcade.ui.input import keys
from tests.boards import board, box, moved, peg, slide, spin
from tests.driver import Driver

TARGET = peg("orange", 505, 400)


@pytest.fixture
def driver():
    return Driver()


def heard(driver, seconds):
    cues = []
    for _ in range(round(seconds * 60)):
        driver.wait(1 / 60)
        cues += driver.arcade.ui.cues
        driver.arcade.ui.cues.clear()
    return [cue.removeprefix("pegs/") for cue in cues]


def test_the_menu_offers_the_daily_challenge_and_a_label_for_each_mode(driver):
    driver.click("Pegs")
    assert driver.listed()[:2] == ["Daily challenge", "Smile"]
    assert (driver.control("Rainbow").difficulty, len(driver.control("Smile").medals)) == (
        "fair",
        3,
    )
    driver.click("Original")
    assert (driver.listed()[0], driver.control("Rainbow").difficulty) == ("Smile", "gentle")
    assert "Duel" not in driver.words()


def test_a_drum_roll_leads_to_the_finale_whose_music_plays_until_the_balls_are_paid(driver):
    driver.play(set_up("pegs", board(TARGET), mode="arcade"))
    driver.tap(keys.SPACE)
    cues = heard(driver, 2)
    assert cues.count("DrumRoll") == 1
    assert cues.index("DrumRoll") < cues.index("FinaleStarted")
    while not driver.screen.clock.is_holding:
        assert driver.arcade.music()[1].climax
        driver.wait(0.1)
    assert isinstance(driver.screen.frame().moment.event, events.SpareBallsPaid)
    assert driver.arcade.music()[1].climax
    assert "Won" in heard(driver, 5)
    assert {"You Win!", "Spare balls", "Orange each shot"} <= set(driver.words())


@pytest.mark.parametrize(
    ("mode", "x", "rolls"), [("arcade", 530, 1), ("arcade", 600, 0), ("original", 505, 0)]
)
def test_a_near_miss_has_its_drum_roll_too(driver, mode, x, rolls):
    driver.play(set_up("pegs", board(peg("orange", x, 400)), mode=mode))
    driver.tap(keys.SPACE)
    assert heard(driver, 4).count("DrumRoll") == rolls


def test_two_people_share_the_controls(driver):
    game = driver.play(set_up("pegs", board(peg("orange", 100, 500), balls=1), players=2))
    for seat in (0, 1):
        boxes = driver.screen.hud.score_boxes(game, game.scores)
        assert [box.has_turn for box in boxes] == [seat == 0, seat == 1]
        driver.tap(keys.SPACE)
        driver.wait(1.5)
    assert [seat for _, seat, _ in driver.screen.match.replay.commands] == [0, 1]
    driver.wait(2)
    assert "A draw!" in driver.words()
    assert not driver.arcade.scores.best(driver.screen._match.setup, 100).won


def test_a_rival_takes_its_own_turns_and_only_the_persons_score_is_entered(driver):
    setup = set_up("pegs", board(peg("orange", 200, 500, radius=60), balls=1), rival="novice")
    game = driver.play(setup)
    driver.tap(keys.SPACE)
    driver.wait(1)
    driver.tap(keys.SPACE)
    driver.wait(0.1)
    assert (game.turn, game.ready, driver.screen.frame().aim) == (1, True, None)
    driver.wait(25)
    assert "The novice wins!" in driver.words()
    high = driver.arcade.scores.best(setup, 100)
    assert (high.score, high.won) == (game.scores[0], False)
    assert ScoreTable([high]).differences() == ["mode: Arcade", "players: vs Novice"]


@pytest.mark.parametrize("background", [False, True])
def test_a_duel_against_a_rival_can_be_continued(driver, background):
    driver.play_for(set_up("pegs", "High Tide", rival="adept"), 4)
    driver.leave_game()
    later = Driver(Arcade(background=background))
    later.arcade.resume(replays.unfinished()[0].path)
    match = later.screen.match
    while not any(seat for _, seat, _ in match.replay.commands) or match.game.turn:
        assert match.game.tick < 5000
        later.wait(0.1)
    later.arcade.stack.quit()
    later.arcade.saver.wait(None)
    replay = read_replay(replays.newest_first()[0].path)
    assert (replay.practice, first_difference(replay)) == (False, None)


def test_a_bot_that_lets_ticks_pass_gets_one_pause():
    match = Match(set_up("pegs"), 0, [lambda game, seat: 0 if game.tick >= 30 else None])
    clock = GameClock(match, front_end_of("pegs"))
    for _ in range(120):
        clock.run(1 / 60)
    assert match.replay.commands == [(30, 0, 0)]


def test_a_board_is_built_in_though_an_old_saves_copy_has_no_theme():
    smile, kind = set_up("pegs").level, set_up("pegs").kind
    assert kind.pack.number_of(replace(smile, theme=None)) == 0
    assert kind.pack.number_of(replace(smile, pegs=smile.pegs[1:])) is None


def colour_at(scene, game, x, y):
    picture = opaque((1032, 852))
    scene.draw_board(picture, picture.get_rect(), Frame(game, 1.0))
    return pygame.Vector3(picture.get_at(scene.painter.place.pixel(x, y))[:3])


def test_pegs_are_drawn_where_they_are_and_the_bonus_peg_as_such():
    shuttle = peg("blue", 500, 400, radius=30, motion=slide(300, 0, 4))
    planks = [
        moved(box("kaboom", x, 650, length, 30), spin(4)) for x, length in ((200, 100), (700, 200))
    ]
    setup = set_up("pegs", board(shuttle, *planks, keep_orange=True), mode="arcade")
    game = setup.start()
    scene = scene_for(setup, game)
    for ticks, places, empty in [
        (0, [(520, 415), (240, 650), (790, 650)], [(820, 415), (200, 690)]),
        (60, [(820, 415), (200, 690), (700, 740)], [(520, 415), (240, 650), (790, 650)]),
    ]:
        game.step([None], ticks)
        for at, kind in zip(places, ("bonus", "kaboom", "kaboom"), strict=True):
            assert colour_at(scene, game, *at).distance_to(PEG_COLOURS[kind]) < 80
        assert all(max(colour_at(scene, game, *at)) < 90 for at in empty)


def test_each_theme_has_a_picture_of_its_own_at_any_size():
    pictures = set()
    for name in ("Smile", "Sweetheart", "High Tide", "Rainbow", "Daisy", "Half-pipe"):
        setup = set_up("pegs", name)
        for size in ((3, 2), (40, 900), (300, 240)):
            picture = opaque(size)
            scene_for(setup, setup.start()).draw_board(
                picture, picture.get_rect(), Frame(setup.start())
            )
        pictures.add(tuple(pygame.transform.average_color(picture, (10, 200, 40, 20))))
    assert len(pictures) == 6


def test_words_that_pop_up_together_keep_clear_of_each_other():
    effects, heights = Effects(), []
    effects.words = lambda x, y, *rest: heights.append(y)
    labels = Labels(effects, board())
    for _ in range(4):
        labels.say((5, 60), 0, (0, 0, 0), "Slide!", 30)
    assert len(heights) == 4
    assert all(b - a >= 30 for a, b in pairwise(sorted(heights)))
    effects.pass_time(2)
    labels.say((5, 60), 0, (0, 0, 0), "Slide!", 30)
    assert heights[-1] == heights[0]


def test_a_game_that_is_continued_mid_shot_counts_in_and_the_title_names_both_scores(driver):
    game = driver.play_for(set_up("pegs", rival="novice"), 0.5)
    driver.wait(0.1)
    driver.arcade.screen.autosave.save()
    later = Driver()
    assert later.control("Continue").detail == f"Smile vs Novice, at {game.scores[0]:,} : 0"
    later.arcade.resume(replays.unfinished()[0].path)
    later.wait(1)
    assert later.screen.game.tick == game.tick


def test_a_daily_table_is_not_named_twice(driver):
    setup = set_up("pegs", daily="2027-01-04", rules={"balls": 1})
    driver.play(setup)
    driver.let_play(lambda game, seat: 9000)
    words = ScoreTable([driver.arcade.scores.best(setup, 100)]).differences()
    assert words == ["mode: Arcade", "balls=1"]
