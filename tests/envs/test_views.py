"""The observations that are a seat's own, against what `ask` and the aim guide say."""

import random

import numpy as np
import pytest

import dotcade
from dotcade import Move, palette
from dotcade.envs import observe, parallel_env
from dotcade.games.pegs.flight import flight
from tests.boards import board, lively_pegs, peg, random_pegs
from tests.envs.making import batch, single, steps
from tests.mazes import maze

WALLS, FOOD, PELLETS, DANGER, PREY, FRIENDS, NEXT, BEYOND = range(8)
TORUS = maze(
    "#.###.#####.#", "..P.o.......G", "#.#.###.###.#", "#.F...#..G..#", "#.#.#.#.#.#.#",
    "....#...#....", "#.###.#.###.#", "#..o..#.....#", "#.#######.#.#",
)  # fmt: skip
# It has floor on two edges, and neither wraps.
OPEN_EDGES = maze(
    "P.....#...#",
    *[".#.##...#.#"] * 2,
    "..........#",
    *[".####.###.#"] * 3,
    ".........G#",
    "#" * 11,
)


def planes(view):
    return view[:448].reshape(8, 7, 8)[..., :7]


def places(plane):
    return {(x - 3, y - 3) for y, x in np.argwhere(plane).tolist()}


def around(game, seat, reach):
    """The tile at each offset, or None beyond an edge that does not wrap."""
    (x, y), (width, height), maze = game.ask.position(seat), game.ask.size(), game.maze
    offsets = range(-reach, reach + 1)
    return {
        (dx, dy): ((x + dx) % width, (y + dy) % height)
        if (maze.wraps_x or 0 <= x + dx < width) and (maze.wraps_y or 0 <= y + dy < height)
        else None
        for dx in offsets
        for dy in offsets
    }


def moments(game, level, count=150):
    env, rng = single(game, level=level, end_on_catch=False), random.Random(2)
    env.reset(seed=1)
    for _ in range(count):
        view, _, over, _, _ = env.step(rng.randrange(4))
        yield env.game, view
        if over:
            env.reset()


@pytest.mark.parametrize(
    ("name", "level"),
    [("classic", None), ("classic", TORUS), ("classic", OPEN_EDGES), ("survival", "pocket")],
)
def test_local_shows_what_is_round_the_player(name, level):
    seen = np.zeros(8, bool)
    for game, view in moments(name, level):
        ask, tiles = game.ask, around(game, 0, 3)
        edible = [ghost.tile for ghost in ask.ghosts() if ghost.mode == "frightened"]
        wanted = {
            WALLS: [None, *ask.walls()],
            FOOD: ask.food() + ask.fruit(),
            PELLETS: ask.pellets(),
            DANGER: [ghost.tile for ghost in ask.ghosts() if ghost.dangerous],
            PREY: edible,
        }
        for plane, held in wanted.items():
            assert places(planes(view)[plane]) == {at for at, t in tiles.items() if t in held}
        assert view[448:452].argmax() == ask.heading()
        assert np.flatnonzero(view[456:461]).tolist() == ask.legal_moves()
        seen |= planes(view).any(axis=(1, 2))
    assert seen[[WALLS, FOOD, DANGER, NEXT, BEYOND]].all()


def test_local_points_along_the_path_to_food_that_is_out_of_sight():
    level = maze("#########", "#       #", "#P#####.#", "#########")
    view = observe(dotcade.new_game("classic", level))
    assert view[452:456].tolist() == [1, 0, 0, 0]
    assert not observe(dotcade.new_game("classic", maze("#P .#")))[452:456].any()


def test_a_ghost_beyond_the_window_is_on_its_rim_and_one_inside_shows_where_it_goes():
    game = dotcade.new_game("classic", maze("############", "#.P    G   #", "############"))
    assert places(planes(observe(game))[BEYOND]) == {(3, 0)}
    game.step([Move.RIGHT], 16)
    view = planes(observe(game))
    assert [places(view[n]) for n in (DANGER, NEXT, BEYOND)] == [{(1, 0)}, {(0, 0)}, set()]


def test_to_a_ghost_the_player_is_prey_until_it_has_a_pellet():
    level = maze("##########", "#.oP G  G#", "##########")
    game = dotcade.new_game("classic", level, ghost_seats=[0])
    view = observe(game, 1)
    assert [places(planes(view)[n]) for n in (DANGER, PREY, FRIENDS)] == [
        set(),
        {(-2, 0)},
        {(3, 0)},
    ]
    assert view[461:463].tolist() == [1, 0]
    game.step([Move.LEFT, None], 8)
    view = observe(game, 1)
    assert (planes(view)[DANGER].sum(), planes(view)[PREY].sum(), view[462]) == (1, 0, 1)


@pytest.mark.parametrize("level", [None, TORUS, OPEN_EDGES])
def test_pixels_has_a_colour_for_each_tile_round_the_player(level):
    env, rng = single("classic", level=level, observation="pixels"), random.Random(0)
    env.reset(seed=2)
    for _ in range(40):
        picture, _, over, _, _ = env.step(rng.randrange(4))
        ask = env.game.ask
        colours = dict.fromkeys([None, *ask.walls()], palette.mix(palette.INK, palette.BLUE, 0.6))
        colours |= dict.fromkeys(ask.food(), palette.CREAM)
        colours |= dict.fromkeys(ask.pellets(), palette.PINK)
        colours |= dict.fromkeys(ask.fruit(), palette.ORANGE)
        for (dx, dy), tile in around(env.game, 0, 5).items():
            shown = tuple(picture[4 * dy + 21, 4 * dx + 21])
            if tile not in [ask.position(), *(ghost.tile for ghost in ask.ghosts())]:
                assert shown == colours.get(tile, palette.INK)
        assert tuple(picture[21, 21]) == palette.YELLOW
        if over:
            env.reset()
    assert (picture.shape, env.observation_space.high.max()) == ((44, 44, 3), 255)


@pytest.mark.parametrize("pegs", [random_pegs(1), lively_pegs(2)])
def test_in_pegs_local_says_what_each_aim_would_hit_first(pegs):
    env = single("pegs", level=board(*pegs), mode="original")
    view, _ = env.reset(seed=0)
    for action in (20, 40, 30):
        game = env.game
        for aim in range(0, 61, 2):
            struck = flight(game, aim * 300 - 9000, bounces=8, ticks=300).struck
            first = next((body for body, _ in struck if body < len(pegs)), None)
            assert (view[aim], view[61 + aim]) == (first in game.board.needed(), first is not None)
        view = env.step(action)[0]
    assert view[:61].any()


def test_in_pegs_local_counts_the_oranges_near_the_first_peg():
    oranges = [peg("orange", x, 360) for x in (440, 500, 560)]
    for count, wanted in ((1, [0, 1, 1, 0]), (3, [0, 1, 1, 1])):
        game = dotcade.new_game("pegs", board(peg("blue", 500, 300), *oranges[:count]))
        assert observe(game)[30:244:61].tolist() == wanted


def test_in_pegs_pixels_shows_the_pegs_and_the_balls_left():
    game = dotcade.new_game("pegs", board(peg("orange", 500, 300), balls=4))
    picture = observe(game, 0, "pixels")
    assert tuple(picture[19, 32]) == palette.ORANGE
    assert (picture.shape, picture[0].any(axis=1).sum()) == ((64, 64, 3), 4)


@pytest.mark.parametrize("observation", ["state", "grid", "local", "pixels", "rgb"])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("classic", {"level": "random", "level_seeds": range(3), "ghost_seats": [0]}),
        ("survival", {"level": "pocket", "ghost_seats": [1]}),
        ("pegs", {"players": 2}),
    ],
)
def test_observe_gives_a_bot_what_the_batch_gives_its_seat(game, options, observation):
    envs = batch(game, 4, observation=observation, max_episode_steps=8, **options)
    envs.reset(seed=0)
    for seed in range(12 if game == "pegs" or observation == "rgb" else 60):
        (step,) = steps(envs, 1, seed)
        fresh = [observe(each, seat, observation) for each in envs.games for seat in (0, 1)]
        assert np.array_equal(step[0], fresh)


@pytest.mark.parametrize("observation", ["local", "pixels"])
@pytest.mark.parametrize("game", ["classic", "survival", "pegs"])
def test_one_batch_shows_levels_of_every_shape(game, observation):
    levels = dotcade.catalog.GAMES[game].levels[:4]
    envs = batch(game, 6, level=levels, observation=observation, max_episode_steps=2)
    envs.reset(seed=0)
    last = steps(envs, 7)[-1][0]
    assert np.array_equal(last, [observe(each, 0, observation) for each in envs.games])
    assert len({each.setup.level.name for each in envs.games}) > 1


def test_a_seat_finds_itself_in_the_whole_maze():
    for observation in ("state", "grid"):
        env = parallel_env("classic", players=2, ghost_seats=[0], observation=observation)
        for seat, view in enumerate(env.reset(seed=0)[0].values()):
            if observation == "grid":
                ((y, x),) = np.argwhere(view[..., 8])
            else:
                actors = view[:48].reshape(6, 8)
                ((x, y),) = actors[actors[:, 7] == 1, :2]
            assert (x, y) == env.game.ask.position(seat)


@pytest.mark.parametrize("observation", ["state", "local", "pixels"])
def test_in_a_duel_a_seat_sees_whose_turn_it_is(observation):
    game = dotcade.new_game("pegs", players=2)
    assert not np.array_equal(observe(game, 0, observation), observe(game, 1, observation))


def test_a_policy_plays_a_run_as_a_bot():
    def bot(game, seat):
        view = observe(game, seat)
        beside = planes(view)[FOOD][[2, 3, 4, 3], [3, 2, 3, 4]]
        return (4 * beside + 2 * view[452:456] + view[456:460]).argmax()

    (result,) = dotcade.run("classic", bot=bot, mode="arcade", max_seconds=10)
    assert result.score > 100
