"""What Arcade mode is in both maze games."""

import hashlib
import json
import pickle
from datetime import date

import gymnasium
import pytest

import dotcade
from dotcade import events, new_game
from dotcade.matches.match import Match
from dotcade.replay.files import read_replay
from dotcade.replay.playback import Playback, first_difference
from dotcade.replay.writing import replay_bytes
from tests.cli.test_commands import call
from tests.mazes import LEFT, RIGHT, UP, arcade, at_stage, of_type, played_by, wait

both_games = pytest.mark.parametrize("name", ["classic", "survival"])


@both_games
def test_the_original_is_the_default(name):
    plain = dotcade.set_up(name)
    assert plain == dotcade.set_up(name, mode="Original") != dotcade.set_up(name, mode="arcade")
    assert (plain.start().describe()["stage"], plain.start().breakdown()) == (1, {})


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"mode": "hard"}, "original, arcade"),
        ({"daily": "31/01/2027"}, "YYYY-MM-DD"),
        ({"daily": "today", "level": "ripple"}, "give no level"),
        ({"daily": "today", "mode": "original"}, "belongs to Arcade"),
        ({"versus": True}, "belongs to Arcade"),
        ({"versus": True, "mode": "arcade", "players": 2}, "its own two seats"),
    ],
)
def test_options_that_make_no_sense_are_refused(options, words):
    with pytest.raises(ValueError, match=words):
        new_game("classic", **options)


@pytest.mark.parametrize(
    ("name", "pinned"), [("classic", "e27e11204dcb423a"), ("survival", "90c9df5542b4638a")]
)
def test_the_mazes_that_seeds_and_dates_give_never_change(name, pinned):
    """They are not in a replay, so a change here needs a new `rules_version`."""
    games = [new_game(name, mode="arcade", seed=seed) for seed in (0, 1, -5)]
    games += [new_game(name, daily=date(2027, 1, day)) for day in range(1, 6)]
    mazes = [
        (at_stage(game, stage).layout.rows, game.setup.rules)
        for game in games
        for stage in range(1, (game.layout.rounds or 9) + 1)
    ]
    assert hashlib.sha256(json.dumps(mazes).encode()).hexdigest()[:16] == pinned


@both_games
def test_a_daily_challenge_follows_from_the_date_alone_and_has_three_stages(name):
    one, other = new_game(name, daily="2027-05-06", seed=1), new_game(name, daily=date(2027, 5, 6))
    assert at_stage(one, 3).layout.rows == at_stage(other, 3).layout.rows
    assert one.setup == other.setup != dotcade.set_up(name, daily="2027-05-07")
    assert dotcade.set_up(name, daily="today").title == f"Daily {date.today()}"
    one.win_round()
    assert one.status == "won"


@both_games
def test_a_run_is_one_replay_and_one_score_across_mazes(name, tmp_path):
    match = Match(dotcade.set_up(name, mode="arcade"), 3, ["novice"])
    while match.game.round < 2 and match.game.status == "playing":
        match.step(ticks=60)
    match.play_until(match.game.tick + 400)
    game, path = match.game, tmp_path / "run.replay"
    assert (game.round, sum(points for (points,) in game.breakdown().values())) == (
        2,
        game.scores[0],
    )
    path.write_bytes(replay_bytes(match.sealed_replay()))
    replay = read_replay(path)
    assert (first_difference(replay), replay.stage, replay.setup) == (None, 2, match.setup)
    playback = Playback(replay)
    for tick, stage in [(game.tick, 2), (100, 1), (game.tick - 450, 1), (game.tick, 2)]:
        playback.seek(tick)
        assert playback.game.round == stage
    assert playback.game.digest() == game.digest()


@both_games
def test_a_late_stage_and_the_break_before_it_survive_copying(name):
    game = at_stage(new_game(name, mode="arcade", seed=4), 7)
    game.step([LEFT], 50)
    game.win_round()
    clones = [game.copy(), pickle.loads(pickle.dumps(game))]
    for each in (game, *clones):
        wait(each, 120)
        each.step([LEFT], 200)
    assert {each.digest() for each in clones} == {game.digest()}
    assert game.round == 8


@both_games
def test_versus_swaps_roles_pays_the_ghost_and_is_won_at_two_rounds(name):
    game = arcade("#..P.  G#", game=name, options={"versus": True})
    for won in (1, 2):
        game.step([RIGHT, None], 100)
        assert game.breakdown()["Catches"][1] == 1500 * won
        wait(game, 120)
        assert game.describe()["player_seat"] == 1
        game.step([UP, None], 10)
        assert game.is_waiting_to_start()
        game.step([None, LEFT], 200)
        wait(game, 120)
        assert game.describe()["tally"] == [0, won]
    assert (game.status, game.winners) == ("won", [1])
    assert game.breakdown()["Food"] == [20, 40]


@both_games
def test_the_novice_repeats_from_its_seed_and_eats(name):
    games = [new_game(name, mode="arcade") for _ in range(3)]
    for game, seed in zip(games, (1, 1, 2), strict=True):
        assert (
            len(of_type(events.FoodEaten, played_by("novice", game, lambda g: g.tick > 900, seed)))
            > 30
        )
    assert games[0].digest() == games[1].digest() != games[2].digest()


@pytest.mark.parametrize(
    ("name", "own"), [("classic", events.FruitAppeared), ("survival", events.LightningCharged)]
)
def test_a_silent_stage_makes_no_event_and_plays_the_same(name, own):
    loud, silent = (new_game(name, mode="arcade", seed=3) for _ in range(2))
    silent.silent = True
    made, unmade = (played_by("novice", g, lambda g: g.round > 1, 3) for g in (loud, silent))
    assert {own, events.BonusScored} <= set(map(type, made))
    assert (unmade, silent.digest()) == ([], loud.digest())


def test_the_novice_turns_from_a_ghost_that_it_can_see_and_not_from_one_too_far_off():
    moves = []
    for gap in (1, 12):
        game = arcade("#" + " " * 15 + "P" + "." * gap + "G#" + "#" * 30)
        moves.append(dotcade.new_bot("classic", "novice")(game, 0))
    assert moves == [LEFT, RIGHT]


@both_games
def test_the_command_line_plays_a_run_and_reports_its_stage(name):
    arguments = ["--mode", "arcade", "--bot", "novice", "--seed", 3, "--max-seconds", 100, "--json"]
    (game,) = json.loads(call("run", name, *arguments).stdout)["games"]
    assert (game["status"], game["stage"]) == ("timeout", 2)


def test_an_environment_takes_one_maze_in_arcade_mode_and_refuses_a_run():
    env = gymnasium.make("dotcade.envs:Dotcade/Classic-v0", level="ripple", mode="arcade")
    env.reset(seed=0)
    assert any(env.step(step // 9 % 4)[2] for step in range(1000))
    with pytest.raises(ValueError, match="give it a level"):
        gymnasium.make("dotcade.envs:Dotcade/Classic-v0", mode="arcade")
