"""Lives and rounds belong to the shared maze, so Classic can have them too."""

import pickle

from dotcade import events
from tests.mazes import LEFT, RIGHT, start


def test_a_lost_life_sends_everyone_back_and_keeps_what_was_eaten():
    game = start("#.P..  Q#", "#  G    #", "#########")
    beginning = game.describe()
    game.lives = 2
    game.step([RIGHT, LEFT], 12)
    game.lose_life(0, game.ghosts[0])
    game = pickle.loads(pickle.dumps(game))
    now = game.describe()
    assert [now[key] for key in ("players", "ghosts")] == [
        beginning[key] for key in ("players", "ghosts")
    ]
    assert (game.lives, game.is_waiting_to_start(), now["food_left"]) == (1, True, 2)
    game.lose_life(0, game.ghosts[0])
    assert game.status == "lost"


def test_a_won_round_is_followed_by_a_break_and_a_full_maze():
    game = start("#.P..#")
    game.layout.rounds = 2
    game.step([RIGHT], 20)
    game.win_round()
    game = game.restored(game.snapshot())
    assert game.step([LEFT], 200) == [events.RoundStarted(140, 2)]
    assert (game.describe()["food_left"], game.ask.position()) == (3, (2, 0))
