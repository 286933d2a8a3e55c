"""A class in one command."""

import csv
import json

import pytest

from dotcade.cli import tables
from dotcade.matches import guard
from dotcade.matches.submissions import absentees, submissions
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from tests.cli.test_commands import call, process
from tests.processes import needs_posix
from tests.students import HARMLESS, SLIPS, UNLOADABLE, write_class

CORRIDOR = "%%%%%%%%%%%%%%\n%P...........%\n%%%%%%%%%%%%%%"


def written(folder, **files):
    for name, text in files.items():
        (folder / name).mkdir(parents=True)
        (folder / name / "agent.py").write_text(text)
    return f"{folder}/*/agent.py:bot"


def graded(*arguments):
    return {bot["name"]: bot for bot in json.loads(process(*arguments, "--json").stdout)["bots"]}


@needs_posix
def test_every_failure_loses_its_own_games_and_everyone_else_is_graded(tmp_path):
    write_class(tmp_path / "hw")
    (tmp_path / "hw" / "absent").mkdir()
    (tmp_path / "hw" / "absent" / "Agent.py.txt").touch()
    (tmp_path / "maze.lay").write_text(CORRIDOR)
    done = process(
        *("run", "classic", "--level", tmp_path / "maze.lay", "--games", 2, "--jobs", 3),
        *("--bot", f"{tmp_path}/hw/*/agent.py:bot", "--think-seconds", 1.5, "--json"),
        *("--record", tmp_path / "games", "--csv", tmp_path / "grades.csv"),
    )
    bots = {bot["name"]: bot for bot in json.loads(done.stdout)["bots"]}
    assert (done.returncode, set(bots)) == (1, {*SLIPS, *HARMLESS, *UNLOADABLE})
    assert "absent has no agent.py, though it has Agent.py.txt, so" in done.stderr
    assert bots["李明"]["replays"][0].endswith("classic-李明-seed0.replay")
    for name in HARMLESS:
        assert [(g["status"], g["score"]) for g in bots[name]["games"]] == [("won", 55)] * 2, name
        assert bots[name]["rank"] == 1
    for name, (code, status, words) in SLIPS.items():
        assert f"{name}: {status} with seed" in done.stderr
        for game, path in zip(bots[name]["games"], bots[name]["replays"], strict=True):
            failure, replay = game["failure"], read_replay(tmp_path / path)
            assert (game["status"], game["score"], failure["line"]) == (status, 25, 4), name
            assert failure["file"].endswith(f"{name}/agent.py")
            assert (words in failure["message"], code in failure["traceback"]) == (True, True)
            assert (replay.player, replay.ticks, replay.failure.line) == (name, game["ticks"], 4)
            assert (first_difference(replay), replay.sketches.at(12, 0).note) == (None, "12")
    for name, (_, words) in UNLOADABLE.items():
        assert [words in game["failure"]["message"] for game in bots[name]["games"]] == [True] * 2
    with (tmp_path / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert [rows["'=plain"][key] for key in ("rank", "won", "errors")] == ["1", "2", "0"]
    assert (rows["é counts"]["too_slow"], rows.keys() - bots.keys()) == ("2", {"'=plain", "absent"})


def test_a_file_that_never_finishes_loading_is_waited_for_once(tmp_path, monkeypatch):
    monkeypatch.setattr(guard, "LOADING_SECONDS", 0.5)
    stuck = "open(__file__ + '.log', 'a').write('x')\nwhile True: pass\n"
    bots = written(tmp_path, stuck=stuck)
    result = call(
        "run", "classic", "--bot", bots, "--games", 5, "--think-seconds", 0.5, "--jobs", 1, "--json"
    )
    games = json.loads(result.stdout)["games"]
    assert [(game["status"], game["failure"]["line"]) for game in games] == [("too slow", 2)] * 5
    assert (tmp_path / "stuck" / "agent.py.log").read_text() == "x"


def test_what_a_bot_printed_just_before_it_died_is_not_lost(tmp_path):
    bot = written(tmp_path, a="import os\nbot = lambda game, seat: print('my clue') or os._exit(1)")
    assert "my clue" in process("run", "classic", "--bot", bot, PYTHONUNBUFFERED="").stderr


def test_a_long_game_is_kept_whole_when_its_process_dies(tmp_path):
    text = "import os\ndef bot(game, seat):\n    return os._exit(1) if game.tick > 9e4 else 0\n"
    (bot,) = graded(
        "run", "classic", "--bot", written(tmp_path, a=text), "--record", tmp_path
    ).values()
    assert 90_000 < read_replay(tmp_path / bot["replays"][0]).ticks == bot["games"][0]["ticks"]


@pytest.mark.parametrize("slip", ["os._exit(1)", "1 / 0"])
def test_a_failure_has_the_same_result_whether_or_not_it_is_recorded(slip, tmp_path):
    text = f"import os\ndef bot(game, seat):\n    return {slip} if game.tick > 30 else 1\n"
    run = ("run", "classic", "--bot", written(tmp_path, a=text))
    (plain,), (recorded,) = (
        graded(*run, *more)["a"]["games"] for more in ((), ("--record", tmp_path))
    )
    assert plain == recorded
    assert (plain["ticks"], plain["score"] > 0) == (36, True)


def test_the_seed_makes_random_numbers_repeat_however_the_games_are_shared_out(tmp_path):
    bots = written(
        tmp_path,
        plain="import random\ndef bot(game, seat):\n    return random.randrange(4)",
        early="import numpy\nW = numpy.random.randint(4, size=9)\nbot = lambda g, s: W[g.tick % 9]",
        late="def bot(game, seat):\n    import numpy\n    return numpy.random.randint(4)",
    )
    run = ("run", "classic", "--bot", bots, "--max-seconds", 20)
    together = graded(*run, "--games", 4, "--jobs", 1)
    apart = graded(*run, "--games", 2, "--seed", 2, "--jobs", 2)
    for name, bot in together.items():
        assert bot["games"][2:] == apart[name]["games"]
        assert len({game["score"] for game in bot["games"]}) > 1


def test_a_shortest_path_ranks_above_a_walk_that_wins_as_much(tmp_path):
    (tmp_path / "maze.lay").write_text("%%%%%%%\n%P   .%\n%%%%%%%")
    bots = written(
        tmp_path / "hw",
        ambling="import random\nbot = lambda game, seat: random.choice([1, 3])",
        broken="bot = lambda game, seat: [][0]",
        still="bot = lambda game, seat: 1",
        straight="bot = lambda game, seat: 3",
    )
    arguments = ["--level", tmp_path / "maze.lay", "--games", 5, "--max-seconds", 60]
    rows = call("run", "classic", "--bot", bots, *arguments).stdout.splitlines()[2:6]
    assert [row.split()[:2] for row in rows] == [
        ["1", "straight"],
        ["2", "ambling"],
        ["3", "still"],
        ["4", "broken"],
    ]


def test_ghosts_are_compared_from_their_own_side(tmp_path):
    (tmp_path / "maze.lay").write_text("%%%%%%%%%\n%P.    G%\n%%%%%%%%%")
    (tmp_path / "still.py").write_text("bot = lambda game, seat: 1")
    bots = written(tmp_path / "hw", away="bot = lambda g, s: 3", hunts="bot = lambda g, s: 1")
    run = ("run", "survival", "--level", tmp_path / "maze.lay", "--bot", f"{tmp_path}/still.py:bot")
    run += ("--max-seconds", 5, "--record", tmp_path)
    found = graded(*run, "--ghost", f"0={bots}")
    assert [(bot["rank"], bot["games"][0]["status"]) for bot in found.values()] == [
        (2, "timeout"),
        (1, "won"),
    ]
    assert read_replay(tmp_path / found["hunts"]["replays"][0]).bots[1] == "hunts"
    each = [f"--ghost=0={bots.replace('*', name)}" for name in found]
    assert [b["games"] for b in graded(*run, *each).values()] == [
        b["games"] for b in found.values()
    ]


def test_play_reports_a_file_that_will_not_load_before_it_opens_a_window(tmp_path):
    result = call("play", "classic", "--bot", written(tmp_path, a="import os\nos._exit(4)"))
    assert (result.exit_code, "agent.py, line 2" in result.stderr) == (1, True)


def test_a_long_run_shows_progress_in_a_log(monkeypatch):
    monkeypatch.setattr(tables, "_LINE_SECONDS", 0)
    result = call("run", "pegs", "--bot", "random", "--games", 4, "--json")
    assert result.stderr.splitlines() == [f"Playing: {share}%" for share in (25, 50, 75, 100)]


@pytest.mark.parametrize(
    ("bots", "names"),
    [
        ("hw/al/src/a.py:f hw/bo/src/a.py:f expert", "al bo expert"),
        ("a.py:f b.py:f", "a.py b.py"),
        ("a.py:f a.py:g", "f g"),
        ("hw/al/a.py:f", "al/a.py:f"),
        ("hw/expert/a.py:f hw/bo/a.py:f expert", "expert/a.py:f bo expert"),
    ],
)
def test_names_are_short_and_tell_bots_apart(bots, names):
    assert [each.name for each in submissions(bots.split())] == names.split()
    assert len({each.name for each in submissions(bots.split() * 2)}) == 2 * len(names.split())


@pytest.mark.parametrize(
    ("pattern", "names", "missing"),
    [
        ("hw/*/a.py", ["al"], ["bo", "cy"]),
        ("hw/a*/a.py", ["al"], []),
        ("hw/**/a.py", ["al", "bo/src"], ["cy"]),
        ("./hw/*/src/a.py", ["bo"], ["al", "cy"]),
        ("hw/cy/*.py", ["b"], []),
    ],
)
def test_a_pattern_names_each_student_by_what_it_matched(pattern, names, missing, tmp_path):
    for file in ("al/a.py", "bo/src/a.py", "cy/b.py", "__MACOSX/x"):
        (tmp_path / "hw" / file).parent.mkdir(parents=True)
        (tmp_path / "hw" / file).touch()
    given = [f"{tmp_path}/{pattern}:f", "other.py:f"]
    assert [each.name for each in submissions(given)] == [*names, "other.py:f"]
    assert list(absentees(given)) == missing


def test_nobody_is_charged_for_the_other_sides_failure(tmp_path):
    bots = written(tmp_path, good="bot = lambda g, s: 1", bad="bot = lambda g, s: 1 / 0")
    ghost = f"--ghost=0={bots.replace('*', 'bad')}"
    call("run", "classic", "--bot", bots, ghost, "--csv", tmp_path / "a.csv")
    rows = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    found = [(row["rank"], row["name"], row["errors"], row["opponent_failed"]) for row in rows]
    assert found == [("1", "good", "0", "1"), ("2", "bad", "1", "0")]
