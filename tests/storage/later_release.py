"""A pytest plugin that changes Dotcade as a later release might.

Every game gets a rule, an option and a piece of state, and every stored format a new version.
"""

import msgspec

import dotcade
from dotcade import migrations
from dotcade.catalog import GAMES
from dotcade.games.classic import game as classic
from dotcade.games.options import WholeNumber
from dotcade.games.pegs import game as pegs
from dotcade.games.survival import game as survival
from dotcade.levels.rules import RuleKey


def give_interest(name, module, game_type, state_name):
    """With `interest`, savings grow with every tick."""
    old = getattr(module, state_name)
    new = msgspec.defstruct(state_name, [("savings", float, 0.0)], bases=(old,), frozen=True)
    advance = game_type.advance

    def advance_with_interest(game, ticks):
        game.savings += game.setup.rules["interest"] * ticks
        advance(game, ticks)

    setattr(module, state_name, new)
    game_type.savings, game_type.advance = 0.0, advance_with_interest
    kind = GAMES[name]
    kind.rule_keys = (*kind.rule_keys, RuleKey("interest", "Interest", 0, 0, 1))
    kind.options = {**kind.options, "banks": WholeNumber(default=0, low=0, high=9)}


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
        assert len({each.fingerprint for each in (plain, rich, dotcade.set_up(name, banks=1))}) == 3
        game = rich.start()
        game.step([1], 10)
        snapshot = game.snapshot()
        assert (snapshot["format"], game.restored(snapshot).savings) == (2, 5)
