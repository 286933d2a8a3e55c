"""A game of a new kind, added from outside, is played through every interface."""

import importlib
import json
import pickle
import subprocess
import sys

import gymnasium
import msgspec
import pytest
from gymnasium.utils.env_checker import check_env
from PIL import Image

import dotcade
from dotcade import envs, palette
from dotcade.app.window import Window
from dotcade.catalog import add_game
from dotcade.frontends.catalog import add_front_end
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import replays
from dotcade.storage.library import Entry
from dotcade.ui.input import keys
from dotcade.ui.input.keys import Action
from tests.cli.test_commands import call
from tests.driver import Driver
from tests.registries import restored_afterwards
from tests.render.test_painters import amount


@pytest.fixture(autouse=True)
def catch():
    with restored_afterwards():
        yield importlib.import_module("examples.catch")
    del sys.modules["examples.catch"]
    gymnasium.registry.pop("Dotcade/Catch-v0", None)


@pytest.fixture
def window():
    window = Window(size=(640, 480), background=False)
    yield window
    window.close()


def catch_stars(driver, count):
    game = driver.screen.game
    for _ in range(count):
        driver.tap(*[keys.LEFT] * 4, *[keys.RIGHT] * game.star)
        driver.wait(1.5)
    return game


def test_it_is_played_from_the_menu_continued_scored_and_watched(window):
    driver = Driver(window.arcade)
    for words in ("Catch", "Night Sky", "Play"):
        window.frame(1)
        driver.click(words)
    catch_stars(driver, 3)
    assert "catch/StarCaught" in driver.arcade.ui.cues
    window.frame(0)
    window.frame(0.6)
    assert amount(window.window.get_surface(), palette.CYAN) > 300
    driver.leave_game()
    driver.click("Back", "Continue", "item 0")
    assert catch_stars(driver, 7).status == "won"
    driver.wait(2)
    assert {"You Win!", "NEW BEST SCORE", "100"} <= set(driver.words())
    driver.click("Replay")
    driver.tap(keys.X, *[keys.PAGE_DOWN] * 4)
    window.frame(1)
    assert (driver.screen.playback.game.scores, driver.screen.xray.on) == ([100], False)
    assert first_difference(read_replay(replays.newest_first()[0].path)) is None


def test_the_pointer_reaches_it_in_the_boards_own_units():
    driver = Driver()
    game = driver.play(
        dotcade.set_up("catch"),
        seed=next(s for s in range(99) if dotcade.new_game("catch", seed=s).star == 2),
    )
    driver.click_at(600, 300)
    driver.wait(0.1)
    assert game.basket == 4


def test_with_no_designer_its_level_is_refused_and_not_offered():
    driver = Driver()
    driver.click("Design")
    assert "Catch" not in driver.words()
    with pytest.raises(dotcade.LevelError, match="Catch has no designer"):
        driver.arcade.design(Entry(dotcade.load_level("Night Sky")))


def test_run_takes_its_option_and_its_replay_verifies_and_exports(tmp_path):
    printed = call("run", "catch", "--stars", 3, "--json", "--record", tmp_path).stdout
    assert json.loads(printed)["games"] == [
        {"seed": 0, "status": "won", "score": 30, "ticks": 270, "stage": 1}
    ]
    (file,) = tmp_path.glob("catch-*")
    assert call("replay", file, "--verify", "--export", tmp_path / "end.png").exit_code == 0
    assert palette.CYAN in {
        colour for _, colour in Image.open(tmp_path / "end.png").getcolors(10**6)
    }
    assert "won, with 100 points" in call("check", "night sky", "--prove").stdout
    assert "classic has no option 'stars'" in call("run", "classic", "--stars", 3).stderr


def test_its_own_program_plays_it_in_other_processes():
    command = [sys.executable, "examples/catch.py", "run", "catch", "--games", "2", "--jobs", "2"]
    assert "Won 2 of 2" in subprocess.check_output(command, text=True)


def test_a_copy_has_the_same_future():
    game = dotcade.new_game("catch", seed=3)
    game.step([game.star], 100)
    for clone in (game.copy(), pickle.loads(pickle.dumps(game))):
        assert clone.digest() == game.digest()
        assert clone.step([clone.star], 100) == game.copy().step([game.star], 100) != []
        assert clone.scores != game.scores


@pytest.mark.parametrize("observation", ["state", "rgb"])
def test_it_is_an_environment(observation):
    envs.register_games()
    check_env(
        gymnasium.make("Dotcade/Catch-v0", observation=observation).unwrapped,
        skip_render_check=True,
    )


def test_it_is_a_batch_of_environments():
    envs.register_games()
    batch = gymnasium.make_vec("Dotcade/Catch-v0", 4, stars=2)
    seen, _ = batch.reset(seed=0)
    for _ in range(2):
        seen, rewards, ended, _, info = batch.step(seen[:, 1])
    assert (rewards.tolist(), ended.all(), info["won"].all()) == ([10] * 4, True, True)


def test_an_action_may_not_take_another_actions_key(catch):
    jumping = msgspec.structs.replace(catch.CATCH, actions={"jump": Action("Jump", keys.Z)})
    with pytest.raises(ValueError, match="'jump' has the same key as 'lightning'"):
        add_front_end("catch", jumping)


def test_an_option_may_not_take_a_name_that_the_commands_use(catch):
    kind = catch.CatchKind()
    kind.options = {"seed": kind.options["stars"]}
    with pytest.raises(ValueError, match="named 'seed'"):
        add_game(kind)
