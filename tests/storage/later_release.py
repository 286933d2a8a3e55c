"""A pytest plugin that changes Dotcade as a later release might.

Every game gets a rule, an option and a piece of state, and every stored format a new version.
"""

import msgspec

import dotcade
from dotcade import migrations
from dotcade.catalog import GAMES
from dotcade.games.classic import game as classic
from dotcade.games.pegs import game as pegs
from dotcade.games.survival import game as survival
from dotcade.levels.rules import RuleKey


def give_interest(name, module, game_type, state_name):
    """With `interest`, savings grow with every tick."""
    old = getattr(module, state_name)
    new = msgspec.defstruct(state_name, [("savings", float, 0.0)], bases=(old,), frozen=True)
    save, load, advance = game_type._save, game_type._load, game_type.advance

    def advance_with_interest(game, ticks):
        game.savings += game.setup.rules["interest"] * ticks
        advance(game, ticks)

    def load_with_savings(game, state):
        load(game, state)
        game.savings = msgspec.convert(state, new).savings

    setattr(module, state_name, new)
    game_type.savings = 0.0
    game_type.advance, game_type._load = advance_with_interest, load_with_savings
    game_type._save = lambda game: new(*msgspec.structs.astuple(save(game))[:-1], game.savings)
    kind = GAMES[name]
    settle = kind.settle_options
    kind.rule_keys = (*kind.rule_keys, RuleKey("interest", "Interest", 0, 0, 1))
    kind.options = {**kind.options, "banks": ()}
    kind.settle_options = lambda level, given: settle(level, given) | {"banks": [*given["banks"]]}


def pytest_configure():
    give_interest("classic", classic, classic.Classic, "ClassicState")
    give_interest("survival", survival, survival.Survival, "SurvivalState")
    give_interest("pegs", pegs, pegs.Pegs, "PegsState")
    for stored in vars(migrations).values():
        if isinstance(stored, migrations.JsonFormat):
            stored.steps.append(dict)
    migrations.SCORES.steps.append(("ALTER TABLE scores ADD COLUMN medal TEXT",))


def test_the_new_rule_and_state_count_where_they_are_used():
    for name in GAMES:
        plain, rich = dotcade.set_up(name), dotcade.set_up(name, rules={"interest": 0.5})
        assert (
            len({each.fingerprint for each in (plain, rich, dotcade.set_up(name, banks=[1]))}) == 3
        )
        game = rich.start()
        game.step([1], 10)
        snapshot = game.snapshot()
        assert (snapshot["format"], game.restored(snapshot).savings) == (2, 5)
