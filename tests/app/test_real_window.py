import pytest

from dotcade import set_up
from dotcade.storage.scores import Scores
from tests.real_window import arcade, display, needs_xvfb


@needs_xvfb
def test_two_players_clear_a_maze_with_real_key_presses(tmp_path):
    path = tmp_path / "pair.lay"
    path.write_text("%%%%%%%%%\n%.%%%%%%%\n%..P%P.o%\n%%%%%%%.%\n%%%%%%%%%\n")
    setup, scores = set_up("classic", path, players=2), Scores(pytest.fail)
    with (
        display() as screen,
        arcade(screen, "play", "classic", "--level", path, "--players", 2) as hands,
    ):
        hands.until(lambda: scores.best(setup, 100), "a", "w", "Right", "Down")
    assert scores.best(setup, 100).score == 15
