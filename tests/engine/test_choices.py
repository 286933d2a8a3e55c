import random

import pytest

import dotcade


@pytest.mark.parametrize("mode", ["original", "arcade"])
@pytest.mark.parametrize("name", ["classic", "survival", "pegs"])
def test_step_to_choice_stops_where_single_ticks_would(name, mode):
    rng = random.Random(0)
    for options in ({}, {"players": 2} if name == "pegs" else {"ghost_seats": [1]}):
        game = dotcade.new_game(name, mode="arcade" if "players" in options else mode, **options)
        slow, idle = game.copy(), [None] * game.seats
        for _ in range(4 if name == "pegs" else 300):
            commands, most = [rng.choice([0, 1, 2, 3, None]) for _ in idle], rng.choice([3, 900])
            end = game.tick + most
            game.step_to_choice(commands, most)
            slow.step(commands)
            while slow.status == "playing" and slow.tick < end:
                if any(map(slow.has_choice, range(slow.seats))):
                    break
                slow.step(idle)
            assert game.digest() == slow.digest()
