"""Entities, and the powers and forces that are added from outside."""

import json
import math
import pickle

import gymnasium
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import dotcade.envs
from dotcade import events, palette
from dotcade.app.speaker import every_sound
from dotcade.engine.component import Component
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import Circle, Triangle, Wall
from dotcade.engine.physics.forces import FORCES, Field, Uniform
from dotcade.frontends.catalog import scene_for
from dotcade.frontends.pegs.looks import LOOKS, PowerLook
from dotcade.games.pegs.components import (
    Catches,
    GuidedShots,
    Lights,
    Lit,
    Look,
    MustBeCleared,
    Powers,
    Returns,
    Sweeps,
)
from dotcade.games.pegs.power import Power
from dotcade.games.pegs.powers import POWERS
from dotcade.render.frame import Frame
from dotcade.render.rows import Figure
from dotcade.render.shapes import opaque
from tests.boards import board, peg, random_pegs, shoot, start
from tests.driver import Driver
from tests.mazes import of_type
from tests.registries import restored_afterwards
from tests.render.test_painters import amount


class Tally(Component):
    count: int
    share: float = 0.0


class Bag(Component):
    things: list[int]


class Counter(Power):
    components = (Tally, Bag)


def pull(body, x, y):
    return x - body.x, y - body.y


@pytest.fixture(autouse=True)
def _registered():
    with restored_afterwards():
        POWERS["counter"], FORCES["pull"] = Counter(), pull
        yield


def with_power(power, *pegs, **rules):
    POWERS["mine"] = power
    return start(peg("blue", 505, 300, powers=("mine",)), *pegs, **rules)


CHANGES = {
    "a peg's place": lambda game: game.pegs[1].set(Circle(480, 200, 30)),
    "a peg's shape": lambda game: game.pegs[1].set(Triangle(480, 200, 60, 40, 10)),
    "a peg's look": lambda game: game.pegs[1].set(Look("orange")),
    "a peg's points": lambda game: game.pegs[0].set(Lights(-7)),
    "a peg into a block": lambda game: game.pegs[0].remove(Lights),
    "a peg's powers": lambda game: game.pegs[0].set(Powers(("kaboom", "spooky"))),
    "a peg to be cleared": lambda game: game.pegs[1].set(MustBeCleared()),
    "a peg lit": lambda game: game.pegs[0].set(Lit()),
    "a wall": lambda game: game.walls[0].set(Wall(400, 0, 1, 0)),
    "the bucket's width": lambda game: game.bucket.set(Catches(900)),
    "the bucket's motion": lambda game: game.bucket.remove(Sweeps),
    "a ball's size": lambda game: setattr(game.balls[0][Body], "radius", 30),
    "a ball's speed": lambda game: setattr(game.balls[0].body, "vx", 100),
    "a ball's force": lambda game: game.balls[0].add_force(Field(pull, 0, 0)),
    "a ball with no force": lambda game: setattr(game.balls[0].body, "forces", ()),
    "a force of great numbers": lambda game: game.balls[0].add_force(Field(pull, 0, 2e12)),
    "the balls left": lambda game: game.give_balls(-3),
    "a power set off": lambda game: (
        game.pegs[1].set(Powers(("guide",))),
        game.light(game.pegs[1], game.balls[0]),
    ),
    "every ball's force": lambda game: game.add_force(Uniform(50, 0)),
    "a ball's own state": lambda game: game.balls[0].set(Tally(1, 2)),
    "a peg's own state": lambda game: game.pegs[0].set(Tally(1)),
    "the game's own state": lambda game: game.cannon.set(Tally(-1)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_in_the_digest_and_every_copy_and_in_no_other_game(change):
    level = board(peg("blue", 505, 300, powers=("counter",)), peg("blue", 200, 500), bucket=True)
    setup = dotcade.set_up("pegs", level)
    game, sibling, untouched = setup.start(), setup.start(), dotcade.new_game("pegs", level)
    for each in (game, sibling, untouched):
        each.step([0], 3)
    earlier_copy = game.copy()
    CHANGES[change](game)
    assert game.digest() != sibling.digest()
    clones = [
        game.copy(),
        pickle.loads(pickle.dumps(game)),
        game.restored(json.loads(json.dumps(game.snapshot()))),
    ]
    assert {clone.digest() for clone in clones} == {game.digest()}
    for first, others in ((game, clones), (untouched, [sibling, earlier_copy])):
        future = shoot(first) + shoot(first, 300), first.digest(), first.orange_left
        for other in others:
            assert (shoot(other) + shoot(other, 300), other.digest(), other.orange_left) == future


def test_a_change_that_is_undone_leaves_no_trace():
    game = with_power(Counter(), bucket=True)
    before = game.digest()
    for entity, component in ((game.pegs[0], Circle(1, 2, 3)), (game.bucket, Catches(5))):
        kind = Body if isinstance(component, Body) else type(component)
        old = entity[kind]
        entity.set(component)
        entity.set(old)
    game.cannon.set(Tally(1))
    game.cannon.remove(Tally)
    game.pegs[1].set(Lit())
    assert game.orange_left == 0
    game.pegs[1].remove(Lit)
    assert (game.digest(), game.orange_left) == (before, 1)


def test_a_pegs_body_cannot_be_changed_behind_the_backs_of_other_games():
    game = start(peg("blue", 505, 300))
    game.pegs[0][Body].x = 50
    assert (game.pegs[0][Body].x, game.preview(0).pegs) == (505, [0])


def test_a_moved_peg_is_hit_blasted_described_observed_and_drawn_where_it_now_is():
    def build(x, y):
        return dotcade.set_up("pegs", board(peg("kaboom", 505, 300), peg("orange", x, y)))

    def appearance(setup, game, observers, scene):
        surface = opaque((300, 240))
        scene.draw(surface, Frame(game))
        for observer in observers:
            observer.update(0, game)
        seen = [bytes(observer.buffer()) for observer in observers]
        return game.describe(), game.preview(0), game.preview(1600), seen, surface.get_buffer().raw

    found = []
    for setup in (build(100, 700), build(590, 350)):
        game = setup.start()
        parts = (
            setup,
            game,
            [setup.kind.observer(game, name, 1) for name in ("state", "grid")],
            scene_for(setup, game),
        )
        appearance(*parts)
        game.pegs[1].set(Circle(590, 350, 12))
        found.append(appearance(*parts))
    assert found[0] == found[1]
    assert found[0][1].pegs == [0, 1]


def test_a_ball_that_grows_still_passes_through_nothing():
    game = start(peg("blue", 570, 300))
    game.step([0])
    game.balls[0].body.radius = 60
    assert of_type(events.PegLit, shoot(game))


def test_the_bucket_can_be_added_and_widened():
    game = start()
    assert game.preview(3000).caught == 0
    game.bucket.set(Catches(1000))
    assert game.preview(3000).caught == 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda game: game.cannon.set(Tally(1.5)), "cannot be saved"),
        (lambda game: game.cannon.set(Tally(1, float("nan"))), "cannot be saved"),
        (lambda game: game.cannon.set(Bag([1])), "cannot be saved"),
        (lambda game: game.cannon.set("text"), "among the `components`"),
        (lambda game: start().cannon.set(Tally(1)), "among the `components`"),
        (lambda game: game.pegs[0].set(Powers(("laser",))), "only the powers"),
        (lambda game: game.pegs[0].set(Circle(1, 1, -1)), "size"),
        (lambda game: game.pegs[0].set(Wall(0, 0, 1, 0)), "a peg's Body"),
        (lambda game: game.pegs[0].remove(Body), "a peg's Body"),
        (lambda game: game.pegs[0].remove(Look), "must have"),
        (lambda game: game.walls[0].set(Lit()), "only a peg"),
        (lambda game: game.add_force(Field(lambda body: (0, 0))), "FORCES"),
        (lambda game: with_power(Counter), "an instance"),
        (lambda game: game.add_force(Field(pull, 0, math.inf)), "finite"),
        (lambda game: game.add_force(pull), "[Ff]orce"),
        (lambda game: game.bucket.set(Circle(1, 1, 1)), "another Body"),
        (lambda game: game.cannon.set(GuidedShots(0)), "cannot be saved"),
        (lambda game: game.score(2**60), "too many"),
        (lambda game: game.rng.below(2**40), "count"),
        (lambda game: setattr(game.copy().add_ball(50, 50, 0, 0).body, "radius", 0), "radius"),
        (lambda game: setattr(game.copy().add_ball(50, 50, 0, 0).body, "forces", []), "tuple"),
    ],
)
def test_what_could_not_be_saved_is_refused_at_once(change, words):
    game = with_power(Counter())
    before = game.digest()
    with pytest.raises((ValueError, TypeError), match=words):
        change(game)
    assert game.digest() == before


def test_a_snapshot_names_the_force_that_is_missing():
    game = start()
    game.add_force(Field(pull, 0, 0))
    FORCES["pull"] = lambda body: (0, 0)
    with pytest.raises(ValueError, match="does not take 2 numbers"):
        game.restored(game.snapshot())
    del FORCES["pull"]
    with pytest.raises(ValueError, match="'pull' is not in FORCES"):
        game.restored(game.snapshot())


def test_hooks_are_called_in_order_and_only_on_boards_that_have_the_power():
    calls = []

    class Spy(Power):
        def fired(self, game, ball):
            calls.append(("fired", ball[Body].y))

        def lit(self, game, ball, peg):
            calls.append(("lit", peg.id, peg.has(Lit)))

        def dropped(self, game, ball, caught):
            calls.append(("dropped", caught))

        def shot_ended(self, game):
            calls.append("ended")
            game.score(5)

    game = with_power(Spy())
    game.bucket.set(Catches(1000))
    assert of_type(events.ShotEnded, shoot(game))[0].points == 105
    shoot(start(peg("blue", 505, 300)))
    assert calls == [("fired", 40), ("lit", 0, True), ("dropped", True), "ended"]


def test_a_power_that_always_adds_a_ball_cannot_make_a_shot_endless():
    class Again(Power):
        def shot_ended(self, game):
            game.add_ball(100, 700, 0, 0)

    happened = shoot(with_power(Again()))
    assert [event.tick for event in of_type(events.ShotEnded, happened)] == [3600]


def test_a_ball_can_be_bounced_back_from_the_bottom_and_the_shot_still_ends():
    class Trampoline(Power):
        def dropped(self, game, ball, caught):
            game.add_ball(ball.body.x, ball.body.y, ball.body.vx, -ball.body.vy)

    class Pit(Power):
        def dropped(self, game, ball, caught):
            game.add_ball(100, 900, 0, 0)

    drops = of_type(events.BallDropped, shoot(with_power(Trampoline()), 2000))
    assert drops[1].tick - drops[0].tick > 60
    assert with_power(Pit()).preview(0).ticks == 3600


def test_a_power_that_relights_its_peg_for_ever_is_stopped():
    def relight(game, ball, peg):
        peg.remove(Lit)
        game.light(peg, ball)

    with pytest.raises(RuntimeError, match="keeps lighting"):
        with_power(relight).preview(0)


def test_pegs_can_be_sought_at_any_distance():
    game = start(peg("blue", 900, 700), peg("block", 5, 500), peg("orange", 100, 400))
    assert [each.id for each in game.unlit_within(0, 0, math.inf)] == [2, 0]


def test_a_spooky_ball_keeps_what_other_powers_gave_it():
    game = start(peg("spooky", 519, 300, powers=("counter",)))
    game.step([0], 25)
    ball = game.balls[0]
    ball.set(Tally(3))
    ball.add_force(Uniform(1, 0))
    ball.body.radius = 5
    while game.balls[0] is ball:
        game.step([None])
    again = game.balls[0]
    assert (again[Tally], again.has(Returns), again.body.radius, len(again.body.forces)) == (
        Tally(3),
        False,
        5,
        2,
    )


def test_the_bucket_and_the_cannon_say_where_they_are():
    game = start(bucket=True)
    bucket = game.bucket
    game.step([None], 90)
    assert [(each[Body].x, each[Body].y) for each in (bucket, game.cannon)] == [
        (900, 800),
        (500, 40),
    ]


def test_a_shot_with_a_negative_total_can_be_pickled():
    game = with_power(lambda game, ball, peg: game.score(-1000))
    shoot(game)
    assert pickle.loads(pickle.dumps(game)).scores == [-900]


def test_registering_a_power_changes_nothing_on_other_boards():
    class Loud(Power):
        def describe(self, game):
            return {"loud": True}

    def seen():
        env = gymnasium.make("Dotcade/Pegs-v0", level="butterfly")
        return env.reset(seed=1)[0].tolist(), env.unwrapped.game.describe()

    del POWERS["counter"]
    before = seen()
    POWERS["loud"] = Loud()
    assert seen() == before
    assert dotcade.new_game("pegs", power="loud").describe()["loud"]


@given(st.integers(0, 10**6))
def test_a_power_that_changes_things_at_random_is_previewed_and_saved_exactly(seed):
    class Chaos(Counter):
        def lit(self, game, ball, peg):
            changes = list(CHANGES.values())
            if len(game.pegs) > 1:
                changes[game.rng.below(len(changes))](game)

    POWERS["counter"] = Chaos()
    pegs = [
        p if p.kind == "block" else replace(p, powers=("counter",)) for p in random_pegs(seed, 25)
    ]
    game = start(*pegs, seed=seed)
    preview, lit = game.preview(seed % 9000), of_type(events.PegLit, game.step([seed % 9000], 45))
    clone = pickle.loads(pickle.dumps(game))
    if game.balls:
        rest = shoot(game)
        assert shoot(clone) == rest
        lit += of_type(events.PegLit, rest)
    assert (preview.pegs, preview.score, clone.digest()) == (
        [e.peg for e in lit],
        game.scores[0],
        game.digest(),
    )


def test_a_look_is_drawn_heard_and_listed_and_its_power_offered():
    class Shiny(Power):
        description = "shines"

    class ShinyLook(PowerLook):
        def draw_mark(self, surface, at, radius):
            pygame.draw.circle(surface, palette.LIME, at, radius)

        def start_effect(self, effects, x, y):
            effects.ring(x, y, palette.MAGENTA, 150)

        def sound(self):
            return b"shine!"

        def rows(self, game):
            return [Figure("SHINE", "on")]

    POWERS["shiny"], LOOKS["shiny"] = Shiny(), ShinyLook()
    driver = Driver()
    driver.click("Pegs", "Shiny", "Smile", "Play")
    play, surface = driver.screen, opaque((960, 720))
    scene = scene_for(play.setup, play.game)
    scene.follow(play.frame(), [events.PowerUsed(0, 0, "shiny")], 0)
    scene.follow(play.frame(), [], 0.05)
    scene.draw(surface, play.frame())
    assert min(amount(surface, palette.LIME), amount(surface, palette.MAGENTA)) > 100
    assert Figure("SHINE", "on") in play.hud.rows(play.game)
    cue = play.clock.front_end.cue_for(events.PowerUsed(0, 0, "shiny"))
    assert dict(every_sound())[f"pegs/{cue}"] == b"shine!"
