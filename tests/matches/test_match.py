from concurrent.futures import ThreadPoolExecutor

import pytest

import dotcade
from dotcade import BotError, Move
from tests.mazes import maze

CORRIDOR = maze("########", "#.P    #", "########")


def test_a_bot_is_asked_once_a_tile_and_as_often_at_rest():
    asked = []

    def bot(game, seat):
        asked.append((game.tick, seat))
        return Move.RIGHT

    dotcade.run("classic", CORRIDOR, bot, max_seconds=1)
    assert asked == [(tick, 0) for tick in (0, 4, 12, 20, 28, 36, 44, 52)]


def test_an_executor_gives_the_same_results():
    options = {"bot": "random", "games": 70, "max_seconds": 2}
    with ThreadPoolExecutor(2) as executor:
        assert dotcade.run("classic", executor=executor, **options) == dotcade.run(
            "classic", **options
        )
    with pytest.raises(RuntimeError, match="shutdown"):  # So it is really used.
        dotcade.run("classic", executor=executor, **options)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 // (game.tick - 12) and 3", r"seed 5 on tick 12: ZeroDivisionError.*line 2"),
        ("return 'left'", r"gave no command with seed 5 on tick 0.*'left'.*line 1"),
        ("raise SystemExit(2)", r"SystemExit: 2.*line 2"),
        ("return (", r"failed to load: SyntaxError.*line 2"),
    ],
)
def test_a_users_bot_that_fails_is_located(tmp_path, body, message):
    path = tmp_path / "mine.py"
    path.write_text(f"def bot(game, seat):\n    {body}\n")
    with pytest.raises(BotError, match=message):
        dotcade.run("classic", CORRIDOR, f"{path}:bot", seed=5)


def test_no_game_inherits_a_bot_files_globals(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("moves = [1]\ndef bot(game, seat):\n    return moves.pop()\n")
    assert [r.status for r in dotcade.run("classic", CORRIDOR, f"{path}:bot", games=2)] == [
        "won"
    ] * 2


def test_each_bot_and_each_game_gets_its_own_neighbouring_modules(tmp_path):
    for folder, direction in (("one", 1), ("other", 3)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "plan.py").write_text(f"moves = [{direction}]")
        (tmp_path / folder / "bot.py").write_text(
            "import plan\ndef bot(game, seat):\n    return plan.moves and plan.moves.pop() or None"
        )
    statuses = [
        [
            r.status
            for r in dotcade.run(
                "classic", CORRIDOR, f"{tmp_path / folder}/bot.py:bot", games=2, max_seconds=1
            )
        ]
        for folder in ("one", "other")
    ]
    assert statuses == [["won"] * 2, ["timeout"] * 2]
