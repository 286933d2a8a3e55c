import subprocess
import sys

import pytest

import dotcade
from tests.mazes import maze


def printed(*arguments):
    return subprocess.check_output([sys.executable, *arguments], text=True, timeout=300)


def mean_score(bot, **options):
    results = dotcade.run("classic", bot=bot, games=2, max_seconds=20, **options)
    return dotcade.standing(results).mean_score


@pytest.mark.parametrize("bot", ["greedy", "lookahead"])
def test_an_example_bot_beats_random_play(bot):
    assert mean_score(f"examples/{bot}.py:bot") > mean_score("random") + 200


def test_the_answer_to_the_second_homework_beats_its_starter():
    starter, answer = (
        dotcade.run("classic", bot=f"examples/course/{folder}agent.py:bot", games=4)
        for folder in ("", "solutions/")
    )
    assert {result.status for result in starter + answer} == {"won"}
    assert dotcade.standing(answer).mean_score > dotcade.standing(starter).mean_score + 1000


def test_the_example_ghost_catches_a_player_sooner_than_a_wandering_one():
    def ticks(ghost):
        results = dotcade.run(
            "survival", "pocket", "random", games=8, ghosts={0: ghost, 1: "random", 2: "random"}
        )
        return sum(result.ticks for result in results)

    assert ticks("examples/ghost.py:ghost") < ticks("random")
    ring = maze("#######", "#  G  #", "# ###P#", "#    .#", "#######", game="survival")
    # The player stands still. A ghost that is not steered goes left, the long way round.
    options = {"ghosts": {0: "examples/ghost.py:ghost"}, "max_seconds": 1}
    (result,) = dotcade.run("survival", ring, lambda game, seat: dotcade.Move.LEFT, **options)
    assert result.status == "lost"


@pytest.mark.skipif(not dotcade.is_compiled(), reason="takes a minute interpreted")
def test_the_learner_clearly_beats_random_play():
    before, after = (
        int(line.split()[-1]) for line in printed("examples/learn.py", "1500").splitlines()
    )
    assert after > before + 500


def test_a_cluster_gives_the_same_results():
    expected = dotcade.standing(dotcade.run("pegs", bot="novice", games=20))
    assert printed("examples/cluster.py").strip() == str(expected)
