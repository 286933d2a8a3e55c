"""The record of the simulation of Pegs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from dotcade.engine.game import Bot, Game
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.kind import GameKind
from dotcade.games.menu import Answer, MenuChoice
from dotcade.games.options import Choice
from dotcade.games.pegs.bots import Expert, Novice, RandomBot
from dotcade.games.pegs.checks import check_board
from dotcade.games.pegs.game import LONGEST_SHOT, Pegs, start_pegs
from dotcade.games.pegs.observers import PegsGridObserver, PegsObserver
from dotcade.games.pegs.power import as_power
from dotcade.games.pegs.powers import POWERS, powers_for
from dotcade.games.pegs.stage import Stage
from dotcade.levels.board import BoardLevel
from dotcade.levels.problems import Problem
from dotcade.levels.rules import RuleKey, usable_rules

_WIND = 160


class PegsKind(GameKind):
    name = "pegs"
    rules_version = 1
    step_ticks, action_count, episode_steps = 0, 361, None
    level_word = "board"
    level_type = BoardLevel
    levels_folder = Path(__file__).parent / "levels"
    rule_keys = (
        RuleKey("balls", "Balls", 10, 1, 10_000, whole=True),
        RuleKey("bucket", "A bucket that gives balls back", False, 0, 1, whole=True),
        RuleKey("gravity", "Gravity", 900, 0, 100_000),
        RuleKey("wind", "Wind, to the right", 0, -100_000, 100_000),
        RuleKey("bounce", "Bounciness", 0.8, 0, 1),
        RuleKey("ball_radius", "The ball's radius", 9, 0.5, 40),
        RuleKey("launch_speed", "Launch speed", 700, 1, 100_000),
    )
    options = MappingProxyType(
        {
            "power": Choice(
                default=None,
                choices=POWERS,
                metavar="P",
                help="the green pegs' power, such as kaboom.",
            )
        }
    )
    first_keys = frozenset(
        {"balls", "bucket", "gravity", "wind", "bounce", "ball_radius", "launch_speed", "power"}
    )
    bots = MappingProxyType({"expert": Expert, "novice": Novice, "random": RandomBot})
    expert_needs_compiling = True
    is_rated = True

    def menu(self, arcade: bool) -> list[MenuChoice]:
        powers = {"Usual": Answer({}, "Green pegs, if the board has any, are multiball.")}
        for name, power in POWERS.items():
            if description := as_power(power).description:
                powers[name.title()] = Answer({"power": name}, f"A green peg {description}.")
        winds = {
            "None": Answer({}),
            "←": Answer({"rules": {"wind": -_WIND}}, "It blows to the left."),
            "→": Answer({"rules": {"wind": _WIND}}, "It blows to the right."),
        }
        return [MenuChoice("Power", powers), MenuChoice("Wind", winds)]

    def check(self, level: BoardLevel) -> list[Problem]:
        return list(check_board(level, usable_rules(self.rule_keys, level.rules)))

    def prepare(self, level: BoardLevel, setup: GameSetup) -> Callable[[int], Game]:
        return partial(start_pegs, Stage(setup, level, powers_for(level, setup.options["power"])))

    def observer(self, game: Game, observation: str, count: int) -> Observer:
        assert isinstance(game, Pegs)
        return PegsGridObserver(game, count) if observation == "grid" else PegsObserver(game, count)

    def proof_ticks(self, game: Pegs) -> int:
        """Enough for every ball and, as some come back, one for every peg."""
        return (game.stage.balls + game.stage.pegs) * LONGEST_SHOT

    def proof_cost(self, commands: int, ticks: int) -> str:
        return "1 ball" if commands == 1 else f"{commands} balls"

    def unreached(self, game: Pegs, expert: Bot) -> list[int]:
        assert isinstance(expert, Expert)
        pegs = enumerate(game.stage.level.pegs)
        return [n for n, peg in pegs if peg.kind != "block" and n not in expert.reached]

    def unreached_words(self, parts: list[int]) -> str:
        return f"no shot that was tried reached pegs {parts}"
