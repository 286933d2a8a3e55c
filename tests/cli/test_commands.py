import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import dotcade
from dotcade.app.arcade import Arcade
from dotcade.cli.commands import make_commands
from dotcade.levels.writing import level_bytes
from dotcade.ui.input.events import Dropped
from tests.driver import Driver
from tests.processes import needs_posix


def call(*arguments):
    return CliRunner().invoke(
        make_commands(), [str(each) for each in arguments], catch_exceptions=False
    )


def process(*arguments, **environment):
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "SDL_VIDEODRIVER"}
    command = [sys.executable, "-m", "dotcade", *map(str, arguments)]
    return subprocess.run(
        command, env=bare | environment, capture_output=True, text=True, timeout=120
    )


def test_version_names_the_build():
    assert ("(compiled" if dotcade.is_compiled() else "(interpreted") in call("--version").stdout


def test_levels_lists_built_in_and_saved_with_names_as_typed(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "[bold]Жук.lay").write_text("%P.%")
    listed = json.loads(call("levels", "--json").stdout)
    assert listed[0] == {"game": "classic", "name": "First Light", "built_in": True}
    assert listed[-1] == {"game": "classic", "name": "[bold]Жук", "built_in": False}
    assert "[bold]Жук" in call("levels").stdout


def test_check_reports_each_level_and_fails_only_on_errors(tmp_path):
    odd, bad = tmp_path / "odd.lay", tmp_path / "bad.lay"
    odd.write_text("%P?.%")
    bad.write_text("%P %")
    assert call("check", "ripple", odd).exit_code == 0
    result = call("check", odd, bad, "--json")
    assert result.exit_code == 1
    assert [report["ok"] for report in json.loads(result.stdout)] == [True, False]
    assert json.loads(result.stdout)[1] == {
        "level": str(bad),
        "ok": False,
        "problems": [{"severity": "error", "message": "the maze has no food"}],
    }


def test_run_reports_each_game(tmp_path):
    path = tmp_path / "short.lay"
    path.write_text("%P..%")
    arguments = ["--level", path, "--games", 2, "--seed", 7, "--rule", "player_speed=15", "--json"]
    report = json.loads(call("run", "CLASSIC", *arguments).stdout)
    (bot,) = report.pop("bots")
    assert (bot["name"], bot["games"]) == ("expert", report["games"])
    assert report == {
        "games": [
            {"seed": seed, "status": "won", "score": 10, "ticks": 6, "stage": 1} for seed in (7, 8)
        ],
        "win_rate": 1.0,
        "mean_score": 10.0,
    }


def test_jobs_give_the_same_json_whatever_the_bot_prints(tmp_path):
    (tmp_path / "loud.py").write_text(
        "import os\ndef bot(game, seat):\n    print(os.write(1, b'hi'))\n    return game.tick % 3\n"
    )
    arguments = ["run", "classic", "--bot", f"{tmp_path}/loud.py:bot", "--games", 3, "--json"]
    outputs = [process(*arguments, "--max-seconds", 3, "--jobs", jobs).stdout for jobs in (1, 2)]
    assert outputs[0] == outputs[1]
    assert [game["status"] for game in json.loads(outputs[0])["games"]] == ["timeout"] * 3


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("run chess", 2, "no game 'chess'"),
        ("run classic --level gone.json", 1, "gone.json"),
        ("run classic --bot clever", 2, "no bot 'clever'"),
        ("run classic --bot gone.py:bot", 1, "no file"),
        ("run classic --rule ghost_speed", 2, "KEY=NUMBER"),
        ("run classic --rule ghost_speed=99", 2, "from 0.01 to 30"),
        ("run classic --bot ~nobody-at-all/b.py:f", 1, "no file"),
        ("run classic --ghost 0=expert", 2, "player's seat"),
        ("run classic --players 3", 2, "players"),
        ("run classic --games 0", 2, "games"),
        ("run classic --max-seconds nan", 2, "max_seconds"),
        ("play classic --level nowhere", 1, "no such"),
        ("run classic --bot nowhere/*/agent.py:bot", 1, "no file matches"),
        ("run classic --think-seconds 0", 2, "above 0"),
        ("run classic --bot novice --bot random --ghost 0=random --ghost 0=random", 2, "either"),
        ("play classic --ghost 0=random --ghost 0=random", 2, "one bot in each seat"),
        ("search smile", 1, "needs a maze"),
        ("search ripple --algorithm dijkstra", 2, "no algorithm 'dijkstra'"),
        ("search ripple --algorithm gone.py:search", 1, "no file"),
        ("search ripple --from 0,0", 2, "is a wall"),
        ("search ripple --to 99,1", 2, "outside the maze"),
        ("search ripple --to 1.5,2", 2, "X,Y"),
        ("search ripple --export a.jpg", 2, ".gif or .png"),
        ("geometry voronoi", 2, "hull or pair"),
        ("geometry hull --point 1,1", 2, "from 3 to 50"),
        ("geometry hull --step 999 --export a.png", 2, "at most"),
    ],
)
def test_a_mistake_gets_a_message_and_a_status(arguments, status, words):
    result = call(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [[], ["play", "classic"]])
def test_with_no_display_it_names_the_commands_that_need_none(arguments):
    result = process(*arguments)
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert "dotcade run" in result.stderr


def test_check_run_play_the_menu_and_the_designer_give_the_same_warnings(home, monkeypatch):
    def opened(*arguments):
        arcade = Arcade()
        monkeypatch.setattr("dotcade.cli.commands.open_arcade", lambda opening: opening(arcade))
        return call(*arguments).stderr, Driver(arcade)

    (home / "levels").mkdir(parents=True)
    path = home / "levels" / "odd.txt"
    path.write_text("########\n#P?.#.G#\n########\n")
    warnings = [
        p["message"] for p in json.loads(call("check", path, "--json").stdout)[0]["problems"]
    ]
    assert len(warnings) == 3
    printed, playing = opened("play", "classic", "--level", path)
    chooser, dropper = Driver(), Driver()
    chooser.click("Classic", "→", "odd")
    dropper.arcade.handle(Dropped(str(path)))
    for shown in [
        call("run", "classic", "--level", path, "--json").stderr,
        printed,
        str(list(playing.arcade.ui.notices)),
        str(list(chooser.arcade.ui.notices)),
        str(opened("design", path)[1].words()),
        str(dropper.words()),
    ]:
        assert [words for words in warnings if words[1:] not in shown] == []


def test_a_files_name_is_printed_as_text(tmp_path, home):
    (home / "levels").mkdir(parents=True)
    path = home / "levels" / ("odd.json" if os.name == "nt" else "\x1b[2J.json")
    path.write_text(json.dumps({"format": 1, "game": "pegs", "name": "A", "\x1b[2J": 1}))
    for arguments in (["levels"], ["check", path], ["run", "pegs", "--level", path]):
        printed = CliRunner().invoke(make_commands(), list(map(str, arguments)), color=True).output
        assert ("\x1b[2J" in printed, "\\x1b[2J" in printed) == (False, True)


@needs_posix
def test_a_level_may_come_through_a_pipe_which_can_be_read_only_once():
    command = [sys.executable, "-m", "dotcade", "run", "pegs", "--level", "/dev/stdin", "--json"]
    printed = subprocess.check_output(command, input=level_bytes(dotcade.load_level("Smile")))
    assert json.loads(printed)["win_rate"] == 1


def test_rounds_reach_run_and_play(tmp_path, monkeypatch):
    (tmp_path / "dot.lay").write_text("%%%%\n%P.%\n%%%%\n")
    common = ["survival", "--level", tmp_path / "dot.lay"]

    def result(*more):
        game = json.loads(call("run", *common, "--max-seconds", 9, "--json", *more).stdout)[
            "games"
        ][0]
        return game["status"], game["score"]

    assert [result(), result("--rounds", 3), result("--rounds", "Endless")] == [
        ("won", 10),
        ("won", 30),
        ("timeout", 50),
    ]
    refused = call("run", *common, "--rounds", "lots")
    assert (refused.exit_code, "rounds must be a whole number" in refused.stderr) == (2, True)
    arcade = Arcade()
    monkeypatch.setattr("dotcade.cli.commands.open_arcade", lambda opening: opening(arcade))
    for more, rounds in (((), None), (("--rounds", 2), 2)):
        call("play", *common, *more)
        assert arcade.screen.setup.options["rounds"] == rounds
