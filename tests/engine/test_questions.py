import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotcade import Move
from tests.mazes import marked, neighbours, random_rows, start


def test_answers():
    game = start("#######", "P .#o.G", "#F#####", "#######", options={"ghost_seats": [0]})
    ask = game.ask
    assert (ask.position(), ask.position(1), ask.players(), ask.heading()) == (
        (0, 1),
        (6, 1),
        [(0, 1)],
        Move.LEFT,
    )
    assert (ask.food(), ask.pellets(), ask.fruit()) == ([(2, 1), (5, 1)], [(4, 1)], [(1, 2)])
    assert ask.ghosts() == [((6, 1), Move.LEFT, "chase", True)]
    assert (ask.distance((2, 1), (4, 1)), ask.toward((2, 1), (4, 1))) == (5, Move.LEFT)
    assert (ask.distance((2, 1), (3, 1)), ask.toward((2, 1), (2, 1))) == (None, None)
    assert (ask.nearest_food((6, 1)), ask.beside((0, 1), Move.LEFT)) == ((5, 1), (6, 1))
    assert ask.legal_moves() == ask.legal_moves(1) == [Move.LEFT, Move.RIGHT]
    game.step([Move.RIGHT, Move.LEFT], 5)
    assert ask.legal_moves(1) == [Move.LEFT]
    for mistake in (lambda: ask.position(2), lambda: ask.distance((-1, 0), (0, 0))):
        with pytest.raises(ValueError, match=r"seat|outside"):
            mistake()


@given(st.integers(0, 10**6))
def test_the_size_the_walls_and_each_tiles_neighbours_are_those_of_the_rows(seed):
    rows = marked(random_rows(seed), P=[(0, 0)])
    ask, tiles = start(*rows).ask, [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    assert ask.size() == (len(rows[0]), len(rows))
    assert ask.walls() == [(x, y) for x, y in tiles if rows[y][x] == "#"]
    assert all(ask.neighbours(tile) == neighbours(rows, *tile) for tile in tiles)


def test_answers_about_pellets():
    game = start("#.  Po #G#")
    assert game.ask.nearest_food((4, 0)) == (1, 0)
    game.step([Move.RIGHT], 5)
    assert not game.ask.ghosts()[0].dangerous
