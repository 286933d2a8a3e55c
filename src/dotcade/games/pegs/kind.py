"""The record of the simulation of Pegs."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from dotcade.engine.game import Bot, Game
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.kind import GameKind
from dotcade.games.menu import Answer, MenuChoice
from dotcade.games.modes import (
    ARCADE,
    MODE_OPTIONS,
    Twist,
    day_seed,
    is_arcade,
    mode_choice,
    refuse_clashes,
    twist_of,
)
from dotcade.games.options import Choice, WholeNumber
from dotcade.games.pegs.aims import AIMS, AimObserver
from dotcade.games.pegs.arcade import CLEARED_POINTS, start_arcade
from dotcade.games.pegs.bots import Adept, Expert, Novice, RandomBot
from dotcade.games.pegs.checks import check_board
from dotcade.games.pegs.difficulty import DIFFICULTIES
from dotcade.games.pegs.game import Pegs, start_pegs
from dotcade.games.pegs.loop import LONGEST_SHOT
from dotcade.games.pegs.observers import PegsObserver
from dotcade.games.pegs.pictures import PegsGridObserver, PegsPixelObserver
from dotcade.games.pegs.power import as_power
from dotcade.games.pegs.powers import POWERS, powers_for
from dotcade.games.pegs.stage import Stage
from dotcade.levels.board import MAX_PEGS, BoardLevel
from dotcade.levels.level import Level
from dotcade.levels.problems import Problem
from dotcade.levels.rules import RuleKey, usable_rules
from dotcade.plurals import counted

_WIND = 160
_RIVALS = {
    "novice": "aims at any orange peg",
    "adept": "thinks a few shots through",
    "expert": "sees every bounce coming",
}
_BOARDS_APART = 7  # From one day's to the next, so that easy and hard ones are mixed.


class PegsKind(GameKind):
    name = "pegs"
    rules_version = 1
    step_ticks, action_count, episode_steps = 0, 361, None
    observations = ("state", "grid", "local", "pixels")
    aims = True
    learning_defaults = MappingProxyType(
        {"observation": "local", "reward": "progress", "angles": AIMS, "mode": ARCADE}
    )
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
        RuleKey("oranges", "Arcade: orange pegs to deal", 25, 1, MAX_PEGS, whole=True),
        RuleKey("keep_orange", "Arcade: keep the board's own oranges", False, 0, 1, whole=True),
    )
    options = MappingProxyType(
        {
            "power": Choice(
                default=None,
                choices=POWERS,
                metavar="P",
                help="the green pegs' power, such as kaboom.",
            ),
            "players": WholeNumber(default=1, low=1, high=2, help="2 for a duel."),
            "rival": Choice(
                default=None,
                choices=_RIVALS,
                metavar="B",
                help="a duel against novice, adept or expert.",
            ),
            **MODE_OPTIONS,
        }
    )
    first_keys = frozenset(
        {"balls", "bucket", "gravity", "wind", "bounce", "ball_radius", "launch_speed", "power"}
    )
    bots = MappingProxyType(
        {"expert": Expert, "adept": Adept, "novice": Novice, "random": RandomBot}
    )
    expert_needs_compiling = True
    is_rated = True
    par_percent = 50  # Its expert foresees every bounce, as nobody else can.
    flawless = ("Orange each shot", "with an orange peg in every shot")
    twists = (
        Twist("Crosswind", "it blows to the right", {"wind": _WIND}),
        Twist("Low Gravity", "the ball floats", {"gravity": 550}),
        Twist("Big Ball", "half as large again", {"ball_radius": 13.5}),
        Twist("Rubber", "livelier bounces", {"bounce": 0.9}),
        Twist("Harvest", "35 oranges and 14 balls", {"oranges": 35, "balls": 14}),
    )

    def menu(self, arcade: bool) -> list[MenuChoice]:
        cost = " It wins no medals." if arcade else ""
        powers = {"Usual": Answer({}, "Green pegs, if the board has any, are multiball.")}
        for name, power in POWERS.items():
            if description := as_power(power).description:
                powers[name.title()] = Answer({"power": name}, f"A green peg {description}.{cost}")
        winds = {
            "None": Answer({}),
            "←": Answer({"rules": {"wind": -_WIND}}, f"It blows to the left.{cost}"),
            "→": Answer({"rules": {"wind": _WIND}}, f"It blows to the right.{cost}"),
        }
        players = {
            "One": Answer({}),
            "Duel": Answer({"players": 2}, "Two people take turns. The higher score wins."),
            **{
                f"vs {name.title()}": Answer(
                    {"players": 2, "rival": name}, f"Duel a bot that {words}."
                )
                for name, words in _RIVALS.items()
            },
        }
        return [
            mode_choice(
                "New orange pegs each time, style shots and a finale.",
                "The board's own orange pegs, and plain points.",
            ),
            *([MenuChoice("Players", players)] if arcade else []),
            MenuChoice("Power", powers),
            MenuChoice("Wind", winds),
        ]

    def opening(
        self, level: Level | None, options: Mapping[str, Any]
    ) -> tuple[Level, dict[str, Any]]:
        day = self.options["daily"].checked("daily", options.get("daily"), level)
        implied: dict[str, Any] = {"players": 2} if options.get("rival") else {}
        if day or implied or options.get("players") == 2:
            implied["mode"] = ARCADE
        if not day:
            return super().opening(level, {**implied, **options})
        if level is not None:
            raise ValueError("a daily challenge has a board of its own, so give no level")
        return self._daily_board(day), {**implied, **options, "daily": day}

    def _daily_board(self, day: str) -> Level:
        boards = [board for board in self.levels if not board.rules.get("keep_orange")]
        board = boards[day_seed(day) * _BOARDS_APART % len(boards)]
        return replace(board, rules={**board.rules, **twist_of(self.twists, day).rules})

    def title_of(self, level: Level, options: Mapping[str, Any]) -> str:
        title = super().title_of(level, options)
        if options["rival"]:
            return f"{title} vs {options['rival'].title()}"
        return f"{title} duel" if options["players"] > 1 else title

    def rivals(self, options: Mapping[str, Any]) -> dict[int, str]:
        return {1: options["rival"]} if options["rival"] else {}

    def is_match(self, options: Mapping[str, Any]) -> bool:
        return options["players"] > 1 and not options["rival"]

    def least_score(self, game: Pegs) -> int:
        return CLEARED_POINTS

    def difficulty(self, level: Level, options: Mapping[str, Any]) -> str:
        if self.pack.number_of(level) is None:
            return ""
        return DIFFICULTIES[level.name][0 if is_arcade(options) else 1]

    def check(self, level: BoardLevel) -> list[Problem]:
        return list(check_board(level, usable_rules(self.rule_keys, level.rules)))

    def prepare(self, level: BoardLevel, setup: GameSetup) -> Callable[[int], Game]:
        options = setup.options
        refuse_clashes(options)
        if options["players"] > 1 and not is_arcade(options):
            raise ValueError("a duel belongs to Arcade mode")
        if options["rival"] and options["players"] == 1:
            raise ValueError("a duel against a rival has 2 players")
        stage = Stage(setup, level, powers_for(level, options["power"]))
        if not is_arcade(options):
            return partial(start_pegs, stage)
        if day := options["daily"]:
            return lambda seed: start_arcade(stage, options["players"], day_seed(day))
        return partial(start_arcade, stage, options["players"])

    def observer(self, game: Game, observation: str, count: int) -> Observer:
        assert isinstance(game, Pegs)
        if observation == "local":
            return AimObserver(count)
        if observation == "pixels":
            return PegsPixelObserver(game, count)
        return PegsGridObserver(game, count) if observation == "grid" else PegsObserver(game, count)

    def proof_ticks(self, game: Pegs) -> int:
        """Enough for every ball and, as some come back, one for every peg."""
        return (game.stage.balls + game.stage.pegs) * LONGEST_SHOT

    def proof_cost(self, commands: int, ticks: int) -> str:
        return counted(commands, "ball")

    def unreached(self, game: Pegs, expert: Bot) -> list[int]:
        assert isinstance(expert, Expert)
        pegs = enumerate(game.stage.level.pegs)
        return [n for n, peg in pegs if peg.kind != "block" and n not in expert.reached]

    def unreached_words(self, parts: list[int]) -> str:
        return f"no shot that was tried reached pegs {parts}"
