"""Whole games on boards that move and curve."""

import pickle
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotcade
from dotcade import events
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import Circle
from dotcade.envs import parallel_env
from dotcade.games.pegs.flight import flight
from dotcade.games.pegs.loop import LONGEST_SHOT
from tests.boards import arc, board, box, lively_pegs, moved, orbit, peg, shoot, slide, spin, start
from tests.mazes import of_type, wait

SHUTTLE = peg("orange", 500, 400, motion=slide(300, 0, 4))


@given(st.integers(0, 10**6), st.sampled_from(["original", "arcade"]))
def test_preview_and_the_guide_are_the_shot_and_every_shot_ends_clear_of_everything(seed, mode):
    rng = random.Random(seed)
    game = dotcade.new_game("pegs", board(*lively_pegs(seed, 15)), seed, mode=mode)
    for _ in range(2):
        if not game.ready:
            break
        angle, ticks = rng.randint(-7000, 7000), rng.randrange(200)
        later = game.preview(angle, wait=ticks)
        wait(game, ticks)
        shot, path = game.preview(angle), flight(game, angle).paths[0]
        score, since, first = game.scores[0], game.tick, None
        seen = game.step([angle])
        while game.balls:
            first = first or game.balls[0]
            assert first not in game.balls or (first.body.x, first.body.y) in path
            for ball in game.world.balls:
                room = game.world.grid.clearance(game.world.solid, game.tick, ball.x, ball.y)[0]
                assert room > 9 - 1e-5
            seen += wait(game)
        lit = [event.peg for event in of_type(events.PegLit, seen)]
        assert later == shot
        assert shot[:3] == (game.scores[0] - score, lit, game.tick - since)
        assert shot.ticks <= LONGEST_SHOT


@pytest.mark.parametrize("ticks", [-1, 2**41])
def test_a_preview_cannot_wait_for_less_than_no_time_or_for_ever(ticks):
    with pytest.raises(ValueError, match="wait must be"):
        start().preview(0, wait=ticks)


def test_a_ball_that_a_shaker_keeps_in_play_is_taken_off_in_the_end():
    shaker = arc("block", 500, 400, 80, 180, 360, motion=slide(60, 0, 1))
    game = start(shaker, bounce=1)
    game.step([0])
    game.balls[0].body.y = 400
    assert of_type(events.BallLost, shoot(game))
    assert game.ready


def test_a_peg_is_described_where_it_is_and_a_power_sees_its_velocity():
    game = start(SHUTTLE)
    assert game.pegs[0][Body].vx == pytest.approx(300 * np.pi / 2)
    wait(game, 60)
    for each in (game, game.copy(), pickle.loads(pickle.dumps(game))):
        assert each.describe()["pegs"][0]["x"] == each.pegs[0][Body].x == pytest.approx(800)


def test_a_peg_that_is_given_a_body_stops_there_even_in_a_snapshot():
    game = start(SHUTTLE)
    game.pegs[0].set(Circle(500, 400, 12))
    wait(game, 60)
    assert pickle.loads(pickle.dumps(game)).pegs_left()[0].x == game.pegs_left()[0].x == 500


def test_a_blast_lights_what_is_near_at_that_moment():
    game = start(peg("kaboom", 500, 300), SHUTTLE, peg("blue", 50, 700))
    arrival = flight(game, 0, bounces=1).paths[0]
    assert 1 not in game.preview(0, wait=60 - len(arrival) + 240).pegs
    assert game.preview(0, wait=120 - len(arrival)).pegs[:2] == [0, 1]


def test_the_bricks_of_an_upright_car_stay_together():
    motion = orbit(500, 500, 4, upright=True)
    game = start(*(arc("blue", 500, 300, 40, turn, 40, motion=motion) for turn in (160, 200)))
    wait(game, 60)
    assert {(round(p[Body].centre_x), round(p[Body].centre_y)) for p in game.pegs[:2]} == {
        (700, 500)
    }


@pytest.mark.parametrize("bot", ["expert", "adept", "novice"])
def test_a_bot_waits_for_its_moment_and_still_fires_if_that_is_missed(bot):
    game, player = start(SHUTTLE), dotcade.new_bot("pegs", bot)
    assert player(game, 0) is None
    wait(game, 10_000)
    assert -9000 <= player(game, 0) <= 9000


def test_the_expert_waits_for_a_peg_to_come_out_of_hiding():
    roof = box("block", 500, 700, 1000, 10)
    shy = peg("orange", 500, 900, motion=slide(0, -300, 12, phase=0.75))
    level = board(roof, shy, balls=1)
    (result,) = dotcade.run("pegs", level)
    assert result.status == "won"
    assert all(not start(roof, shy).preview(angle, 60).orange for angle in range(-9000, 9001, 1500))


def test_the_novice_leads_a_peg_that_moves():
    level = board(peg("orange", 500, 500, radius=25, motion=orbit(500, 400, 3)), balls=1)
    assert sum(r.status == "won" for r in dotcade.run("pegs", level, "novice", games=20)) >= 13


def test_a_picture_does_not_depend_on_the_games_before_it():
    fresh, used = (parallel_env("pegs", level="Clockwork", observation="rgb") for _ in range(2))
    used.reset(seed=0)
    for action in (150, 200, 180):
        used.step({"player_0": action})
    assert (fresh.reset(seed=0)[0]["player_0"] == used.reset(seed=0)[0]["player_0"]).all()


def test_observations_show_pegs_where_they_are():
    plank = moved(box("blue", 200, 700, 200, 4), spin(4))
    level = board(SHUTTLE, plank)
    state, grid = (parallel_env("pegs", level=level, observation=o) for o in ("state", "grid"))
    for env in (state, grid):
        env.reset(seed=0)
        wait(env.game, 60)
        env.step({})
    assert state.state()[[6, 7, 20]] == pytest.approx([0.8, 0.5, 0.25])
    orange, blue = (np.argwhere(grid.state()[:, :, kind]) for kind in (1, 0))
    assert orange.mean(axis=0) == pytest.approx([19.5, 39.5])
    assert (set(blue[:, 1]), len(set(blue[:, 0]))) == ({9, 10}, 11)
