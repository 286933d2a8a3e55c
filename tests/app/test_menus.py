import itertools

import pytest

from dotcade import set_up
from dotcade.app.arcade import Arcade
from dotcade.ui.input import keys
from dotcade.ui.input.events import Key, Pointer, Wheel
from dotcade.ui.widgets.controls import Slider
from tests.driver import Driver
from tests.scoring import high_score

ROUTES = {
    "Title": [],
    "LevelChoice": ["Classic"],
    "ControlsCard": ["Classic", "Ripple"],
    "Pause": ["Classic", "Ripple", "Play", "II"],
    "XRayPause": ["Survival", "Pocket", "Play", "X-ray", "II"],
    "WatchChoice": ["Watch", "Game Pegs"],
    "ReplayList": ["Replays"],
    "ScoreList": ["Scores"],
    "NewLevel": ["Design"],
    "LevelBrowser": ["Design", "Load a level"],
    "Question": ["Design", "Load a level", "Ripple"],
    "SettingsMenu": ["Settings"],
    "KeysMenu": ["Settings", "Change keys"],
}


@pytest.fixture
def driver():
    return Driver()


@pytest.mark.parametrize("screen", ROUTES)
@pytest.mark.parametrize("device", ["keys", "pad"])
def test_every_control_can_be_reached_and_none_overlaps_or_leaves_the_canvas(
    driver, screen, device
):
    driver.click(*ROUTES[screen])
    assert driver.at == screen
    controls = driver.screen.controls()
    moves = {"up": keys.UP, "left": keys.LEFT, "down": keys.DOWN, "right": keys.RIGHT}
    reached = [controls[0].name]
    for name in reached:
        for direction, key in moves.items():
            driver.screen.focus, driver.screen.turn = name, lambda pages: None
            driver.tap(key) if device == "keys" else driver.pad(direction)
            reached += {driver.focused().name} - set(reached)
    assert set(reached) == {control.name for control in controls}
    for one, other in itertools.permutations(controls, 2):
        a, b = one.box, other.box
        across, down = (
            min(a.right, b.right) - max(a.x, b.x),
            min(a.bottom, b.bottom) - max(a.y, b.y),
        )
        assert min(across, down) < 0.01
    canvas = driver.arcade.ui.canvas
    assert all(
        canvas.has(c.box.x, c.box.y) and canvas.has(c.box.right, c.box.bottom) for c in controls
    )


def test_the_bot_plays_behind_the_title(driver):
    driver.wait(1)
    assert driver.screen.clock.source.game.scores[0] > 0


def test_a_pad_alone_starts_pauses_and_leaves_a_game(driver):
    driver.pad("a", "down", "a", "a")
    assert driver.screen.setup.level.name == "Lanterns"
    driver.pad("start", "up", "a", "b")
    assert driver.at == "Title"


def test_arcade_is_offered_first_and_the_choices_are_remembered(driver):
    driver.click("Survival")
    assert driver.listed()[:3] == ["Arcade run", "Daily challenge", "The Grid"]
    assert driver.control("The Grid").subject.changes() == {"mode": "arcade"}
    driver.click("Original", "Relaxed")
    later = Driver()
    later.click("Survival")
    assert later.listed()[0] == "The Grid"
    assert later.control("The Grid").subject.start().lives == 5
    later.click("Back", "Classic")
    assert later.listed()[0] == "Arcade run"


def test_a_remembered_answer_that_no_longer_exists_is_the_first(driver):
    driver.arcade.ui.change(choices={"classic Mode": "Nightmare", "watch Game": "Chess"})
    for screen in ("Classic", "Watch"):
        driver.click(screen)
        assert driver.listed()[0] == "Arcade run"
        driver.click("Back")


def test_each_kind_of_game_is_explained_once_and_for_good(driver):
    driver.click("Classic", "Ripple", "Play")
    later = Driver()
    later.click("Classic", "Arcade run")
    assert later.at == "Play"
    later.leave_game()
    later.click("Versus", "Ripple")
    assert any("change over" in words for words in later.words())
    later.click("Back", "One", "Original", "Ripple")
    assert "Food is 5 points. Eat it all to win." in later.words()


def test_cards_show_the_best_score_for_the_options_and_speed(driver):
    driver.arcade.scores.add(high_score(set_up("classic"), 1234))
    driver.click("Classic", "Original")
    assert driver.control("First Light").detail == "Best 1,234"
    driver.click("Two")
    assert driver.control("First Light").detail == "No score yet"
    driver.arcade.ui.change(speed=50)
    driver.click("One")
    assert driver.control("First Light").detail == "No score yet"


def test_saved_levels_are_offered_and_bad_ones_explained(driver, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "hungry.lay").write_text("%P %")
    (home / "levels" / "torn.json").write_text("{")
    (home / "levels" / "mine.lay").write_text("%P.%")
    driver.click("Classic")
    driver.screen.turn(1)
    assert driver.control("mine").subject.level.name == "mine"
    assert "no food" in driver.control("hungry").detail
    driver.screen.turn(-1)
    driver.arcade.handle(Wheel(1))
    driver.click("torn.json")
    assert driver.at == "LevelChoice"
    assert "not valid JSON" in next(iter(driver.arcade.ui.notices))


def test_settings_change_by_key_and_drag_and_are_kept(driver):
    driver.click("Settings")
    driver.tap(keys.RIGHT, keys.DOWN, keys.LEFT, keys.F11)
    speed = driver.control("Game speed")
    assert isinstance(speed, Slider)
    driver.arcade.handle(Pointer("down", *speed.track.centre))
    driver.arcade.handle(Pointer("up", 5000, 0))
    driver.click("Reduced flashing")
    kept = Arcade().ui.settings
    assert (kept.music, kept.effects, kept.speed) == (60, 70, 200)
    assert kept.full_screen
    assert kept.reduced_flashing


def test_a_held_direction_repeats(driver):
    driver.click("Settings")
    driver.arcade.handle(Key(keys.LEFT))
    driver.wait(1)
    assert driver.arcade.ui.settings.music == 0


def test_a_clash_of_keys_is_resolved_as_it_is_made(driver):
    driver.click("Settings", "Change keys", "Player 1 up")
    driver.tap(keys.ENTER, keys.R)
    bound = Arcade().ui.bindings.keys
    assert (bound["up 1"], bound["restart"]) == (keys.R, keys.W)
    assert any("Restart had that key" in words for words in driver.words())
    driver.click("Reset to defaults")
    assert Arcade().ui.bindings.keys["up 1"] == keys.W


def test_any_rebinding_survives_a_restart_with_no_key_twice():
    bindings, restarted = Arcade().ui.bindings, Arcade().ui.bindings
    for action, scancode in zip(
        bindings.actions, itertools.cycle([keys.A, keys.UP, 30, keys.R, 31])
    ):
        bindings.bind(action, scancode)
        assert len(set(bindings.keys.values())) == len(bindings.actions) == 15
        restarted.load(bindings.changes())
        assert restarted.keys == bindings.keys
