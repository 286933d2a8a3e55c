import json

import pytest
from scipy import stats

import dotcade
from dotcade.levels.writing import level_text
from dotcade.matches.batch import Result
from dotcade.matches.comparison import standing
from tests.boards import board, box, peg
from tests.cli.test_commands import call
from tests.mazes import maze


def proved(tmp_path, level):
    (tmp_path / "level.json").write_text(level_text(level))
    result = call("check", tmp_path / "level.json", "--prove", "--json")
    return result.exit_code, json.loads(result.stdout)[0]["proof"]


def test_a_maze_that_can_be_won_is_proved(tmp_path):
    status, proof = proved(tmp_path, maze("#P" + " " * 14 + ".#"))
    assert (status, proof["won"], proof["score"], proof["cost"]) == (0, True, 5, "2 seconds")


def test_no_win_is_found_past_a_ghost_that_blocks_the_way(tmp_path):
    status, proof = proved(tmp_path, maze("#P    G.#", game="survival"))
    assert (status, proof["won"]) == (1, False)


def test_a_board_marks_the_pegs_that_no_shot_reached(tmp_path):
    level = board(
        peg("blue", 500, 300),
        peg("orange", 20, 780),
        box("block", 40, 740, 130, 10, 60),
        box("block", 0, 690, 40, 10),
        balls=1,
    )
    status, proof = proved(tmp_path, level)
    assert (status, proof["unreached"], proof["difficulty"]) == (1, [1], "fiendish")


@pytest.mark.parametrize("games", [2, 5, 6, 40])
def test_confidence_intervals_agree_with_scipy(games):
    results = [Result(n, "won" if n % 3 else "lost", n * n % 17, 1) for n in range(games)]
    scores, summed = [result.score for result in results], standing(results)
    won = sum(result.status == "won" for result in results)
    wins = stats.binomtest(won, games).proportion_ci(method="wilson")
    mean = stats.ttest_1samp(scores, 0).confidence_interval()
    assert summed.win_rate_interval == pytest.approx(tuple(wins), abs=1e-5)
    assert summed.mean_score_interval == pytest.approx(tuple(mean), abs=0.02)


def test_run_compares_bots_on_the_same_seeds():
    arguments = ["run", "pegs", "--bot", "novice", "--bot", "random", "--games", 4, "--seed", 9]
    novice, random = (dotcade.run("pegs", bot=bot, games=4, seed=9) for bot in ("novice", "random"))
    lead = standing(random).mean_score - standing(novice).mean_score
    table = call(*arguments).stdout
    assert ("Behind" in table, f" {lead:+,.0f} ±" in table) == (True, True)
    report = json.loads(call(*arguments, "--json").stdout)
    assert [[Result(**game) for game in bot["games"]] for bot in report["bots"]] == [novice, random]
    assert report["games"] == report["bots"][0]["games"]


def test_a_proof_covers_arcade_mode_too_and_gives_its_par(tmp_path):
    status, proof = proved(tmp_path, maze("#P.....#"))
    assert (status, proof["cost"], proof["arcade"]["won"]) == (0, "1 second", True)
    assert 50 <= proof["arcade"]["par"] <= proof["arcade"]["score"] != proof["score"]
    alone = call("check", tmp_path / "level.json", "--prove", "--mode", "Arcade", "--json").stdout
    assert json.loads(alone)[0]["proof"] == proof["arcade"]
