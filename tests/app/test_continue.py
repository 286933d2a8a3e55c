"""No game is lost, however it is left."""

import json
import shutil

import pytest

from dotcade import set_up
from dotcade.catalog import GAMES
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import replays
from dotcade.storage.home import StorageError
from dotcade.storage.scores import Scores
from dotcade.ui.input import keys
from dotcade.ui.input.events import Typed
from tests.cli.test_commands import call
from tests.driver import Driver
from tests.mazes import maze

SHORT = maze("#.P#")
# The food is eight seconds away.
LONG = maze("#." + " " * 60 + "P#")
ENDLESS = maze("#" + "." * 100 + "P#", game="survival")


@pytest.fixture
def driver():
    return Driver()


def kept(home):
    return [read_replay(path) for path in sorted(home.glob("replays/*.replay"))]


def continuable():
    """As the next launch would list them."""
    later = Driver()
    if "Continue" not in later.words():
        return []
    later.click("Continue")
    return later.listed()


def continued(row=0):
    later = Driver()
    later.click("Continue")
    if later.at != "Play":
        later.click(f"item {row}")
    return later


def finish(driver, level=SHORT):
    driver.play_for(set_up("classic", level), 2.5)
    driver.click("Menu")


def test_a_game_that_is_continued_and_finished_has_one_replay_that_verifies(driver, home):
    digest = driver.play_for(set_up("classic", LONG), 4).digest()
    driver.arcade.ask_to_quit()
    later = continued()
    assert later.screen.game.digest() == digest
    later.wait(9)
    later.click("Menu")
    (replay,) = kept(home)
    assert (replay.won, first_difference(replay), "Continue" in later.words()) == (
        True,
        None,
        False,
    )


def test_every_unfinished_game_is_listed_but_for_a_false_start(driver):
    for game, level, seconds in [
        ("classic", "Ripple", 4),
        ("classic", "Lanterns", 4),
        ("pegs", "Smile", 4),
        ("classic", "Midnight", 1),
    ]:
        driver.play_for(set_up(game, level), seconds)
        driver.leave_game()
    assert continuable() == ["Smile", "Lanterns", "Ripple"]


@pytest.mark.parametrize(
    "presses", [[keys.R], [keys.R, keys.R], [keys.ESCAPE, keys.R]], ids=["R", "R R", "Esc R"]
)
def test_a_restart_leaves_the_game_on_the_list(driver, presses):
    game = driver.play(set_up("survival", maze("#...P#", game="survival"), rounds=None))
    while game.round < 6:
        driver.tap(keys.A)
        driver.wait(0.05)
    driver.tap(*presses)
    assert driver.screen.game is not game
    assert continued().screen.game.digest() == game.digest()


@pytest.mark.parametrize("seconds", [5.1, 6.9, 23])
def test_a_game_is_saved_as_it_is_played(driver, home, seconds):
    game = driver.play_for(set_up("classic"), seconds)
    assert game.tick - continued().screen.game.tick <= 2.1 * 60
    assert first_difference(kept(home)[0]) is None


def test_a_pause_saves_the_game_as_it_stands(driver):
    game = driver.play_for(set_up("pegs"), 1.3)
    driver.escape()
    assert continued().screen.game.digest() == game.digest()


def test_a_game_that_was_taken_over_is_listed_and_a_trial_in_the_designer_is_not(driver):
    driver.play_for(set_up("classic", LONG), 11)
    driver.click("Replay", "Take over")
    driver.tap(keys.A)
    driver.wait(6)
    driver.leave_game()
    assert continued().screen.match.replay.practice
    maker = Driver()
    maker.click("Design", "Load a level", "Ripple", "Open", "START")
    maker.tap(keys.A)
    maker.wait(6)
    maker.leave_game()
    assert continuable() == ["Test"]


def test_two_copies_that_continue_one_game_both_keep_theirs(driver, home):
    setup = set_up("survival", ENDLESS, rounds=None)
    driver.play_for(setup, 4)
    driver.leave_game()
    copies = {12: continued(), 4: continued()}
    for seconds, copy in copies.items():
        copy.wait(seconds)
    scores = [copy.screen.game.scores[0] for copy in copies.values()]
    for copy in copies.values():
        copy.arcade.stack.quit()
    assert [high.score for high in driver.arcade.scores.table(setup, 100)] == scores
    assert sorted(max(replay.scores) for replay in kept(home)) == sorted(scores)


def test_continuing_a_game_that_another_copy_is_still_playing_loses_neither(driver, home):
    game = driver.play_for(set_up("classic"), 5)
    other = continued()
    driver.wait(10)
    driver.arcade.stack.quit()
    other.wait(3)
    ticks = other.screen.game.tick
    other.arcade.stack.quit()
    assert [replay.ticks for replay in kept(home)] == [game.tick, ticks]


def test_a_pin_and_a_score_go_with_a_game_that_is_continued(driver):
    driver.play_for(set_up("survival", ENDLESS, rounds=None), 4)
    driver.leave_game()
    driver.click("Replays", "item 0 pin")
    continued().wait(4)
    ((path, _, _),) = games = replays.newest_first()
    assert games[0].pinned
    assert driver.arcade.scores.replays() == {path.stem}


def test_the_last_few_the_high_scores_the_pinned_and_the_unfinished_are_kept(driver, monkeypatch):
    monkeypatch.setattr(replays, "MAX_RECENT", 2)
    finish(driver)
    for level, seconds in [("Ripple", 4), ("Lanterns", 1), *[("Midnight", 1)] * 4]:
        driver.play_for(set_up("classic", level), seconds)
        driver.leave_game()
        if level == "Lanterns":
            driver.click("Replays", "item 0 pin", "Back")
    driver.click("Replays")
    assert driver.listed() == ["Midnight", "Midnight", "Lanterns", "Ripple", "Test"]


def test_a_replays_age_counts_from_when_it_was_last_played(driver, home, monkeypatch):
    """The old game is slower than five others, so no high score keeps it."""
    monkeypatch.setattr(replays, "MAX_RECENT", 3)
    level = maze("#.P" + " " * 40 + "#")
    driver.play(set_up("classic", level))
    driver.tap(keys.D)
    driver.wait(4)
    driver.escape()
    other = Driver()
    for _ in range(5):
        finish(other, level)
    driver.escape()
    driver.tap(keys.A)
    driver.wait(9)
    ticks = driver.screen.play.game.tick
    driver.click("Menu")
    finish(other)
    assert ticks in [replay.ticks for replay in kept(home)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: b"",
        lambda data: data[:5000],
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: data.replace(b"CREATE TABLE scores", b"CREATE TABLE scorez"),
        lambda data: data.replace(b"-classic", b"-classiz", 1),  # In one row, and not its index.
    ],
    ids=["junk", "empty", "cut", "zeros", "schema", "one byte"],
)
def test_damaged_scores_are_rebuilt_from_the_replays_and_none_is_pruned(home, monkeypatch, damage):
    monkeypatch.setattr(replays, "MAX_RECENT", 1)
    levels = [maze("#" + "." * food + "P#") for food in (1, 2, 3)]
    for level in levels[:2]:
        finish(Driver(), level)
    (home / "scores.sqlite").write_bytes(damage((home / "scores.sqlite").read_bytes()))
    later = Driver()
    finish(later, levels[2])
    assert len(kept(home)) == 3
    tables = [later.arcade.scores.table(set_up("classic", level), 100) for level in levels]
    assert [[high.score for high in table] for table in tables] == [[5], [10], [15]]


def test_a_save_that_fails_is_told_of_in_play_and_made_once_it_can_be(driver, home):
    home.mkdir()
    (home / "replays").write_text("a file where the folder should be")
    game = driver.play_for(set_up("classic"), 2.5)
    assert any("Could not save" in notice for notice in driver.arcade.ui.notices)
    driver.wait(20)
    assert "This game is not being saved" in driver.screen.frame().caption.hints
    driver.leave_game()
    (home / "replays").unlink()
    driver.wait(4)
    assert continued().screen.game.digest() == game.digest()


def test_a_game_is_deleted_from_continue_only_when_that_is_confirmed(driver, home):
    for level in ("Ripple", "Lanterns"):
        driver.play_for(set_up("classic", level), 4)
        driver.leave_game()
    driver.click("Continue", "item 1 delete")
    driver.tap(keys.ENTER)
    assert driver.listed() == ["Lanterns", "Ripple"]
    driver.click("item 1 delete", "Delete")
    assert (driver.listed(), len(list(home.glob("replays/*")))) == (["Lanterns"], 2)


def test_deleting_a_high_score_from_continue_keeps_its_replay(driver, home):
    driver.play_for(set_up("survival", ENDLESS, rounds=None), 4)
    driver.leave_game()
    driver.click("Continue", "item 0 delete", "Delete")
    assert (continuable(), len(kept(home))) == ([], 1)


def test_a_replay_is_exported_and_deleted_and_its_score_stays(driver, home):
    finish(driver)
    out = home / "exports" / "mine.replay"
    out.parent.mkdir()
    out.write_text("precious")
    driver.click("Replays", "item 0 export", "File")
    driver.arcade.handle(Typed("mine"))
    for answer in ("Cancel", "Overwrite"):
        assert out.read_bytes() == b"precious"
        driver.tap(keys.ENTER)
        driver.click(answer)
    driver.click("item 0 delete", "Delete")
    assert (call("replay", out, "--verify").exit_code, kept(home)) == (0, [])
    (high,) = json.loads(call("scores", "--json").stdout)
    assert (high["score"], high["replay"]) == (5, None)


def test_a_replay_that_cannot_be_read_is_listed_and_never_pruned(driver, home, monkeypatch):
    driver.play_for(set_up("classic"), 1)
    driver.leave_game()
    (path,) = home.glob("replays/*.replay")
    torn = shutil.copy(path, path.with_name("1" + path.name[1:]))
    torn.write_bytes(b"torn")
    monkeypatch.setattr(replays, "MAX_RECENT", 1)
    finish(driver)
    driver.click("Replays")
    assert driver.listed() == ["Test", "Cannot be read"]


def test_a_takeover_that_is_restarted_at_once_is_a_false_start(driver):
    driver.play_for(set_up("classic", LONG), 11)
    driver.click("Replay", "Timeline", "Take over")
    driver.tap(keys.R, keys.R)
    driver.leave_game()
    assert continuable() == []


def test_an_endless_games_score_is_entered_as_it_is_played(driver):
    setup = set_up("survival", ENDLESS, rounds=None)
    driver.play_for(setup, 7)
    assert Driver().arcade.scores.best(setup, 100).score == continued().screen.game.scores[0] > 0


def test_a_continued_game_has_one_row_even_if_the_scores_were_busy(driver, home, monkeypatch):
    def busy(scores, old, new):
        raise StorageError("Could not save high scores: database is locked")

    setup = set_up("survival", ENDLESS, rounds=None)
    driver.play_for(setup, 4)
    driver.leave_game()
    later = continued()
    with monkeypatch.context() as patch:
        patch.setattr(Scores, "follow", busy)
        later.wait(5)
        later.leave_game()
        assert continuable() == ["Test"]
    later.wait(4)
    assert (len(later.arcade.scores.table(setup, 100)), len(kept(home))) == (1, 1)


def test_a_game_continued_under_newer_rules_stays_in_its_own_table(driver, monkeypatch):
    driver.play_for(set_up("classic", LONG), 4)
    driver.leave_game()
    monkeypatch.setattr(GAMES["classic"], "rules_version", 2)
    later = continued()
    later.wait(9)
    assert "NEW BEST SCORE" in later.words()
    assert later.arcade.scores.table(set_up("classic", LONG), 100) == []


def test_the_earlier_save_goes_only_once_the_continued_game_is_saved(driver, home, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    first = driver.play_for(set_up("classic"), 4)
    driver.leave_game()
    later = continued()
    second = later.screen.game
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        later.wait(5)
        later.leave_game()
        assert [replay.ticks for replay in kept(home)] == [first.tick]
    later.wait(4)
    assert [replay.ticks for replay in kept(home)] == [second.tick]
