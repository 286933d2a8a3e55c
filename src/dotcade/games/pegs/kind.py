"""The entry of Pegs in the catalog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dotcade.engine.game import Bot, Game
from dotcade.engine.observer import Observer
from dotcade.games.kind import Answer, GameKind, MenuChoice, Tip
from dotcade.games.pegs.bots import Expert, Novice, RandomBot
from dotcade.games.pegs.checks import check_board
from dotcade.games.pegs.game import LONGEST_SHOT, Pegs, start_pegs
from dotcade.games.pegs.observers import PegsGridObserver, PegsObserver
from dotcade.games.pegs.powers import POWERS
from dotcade.games.pegs.stage import Stage
from dotcade.games.setup import Setup
from dotcade.levels.board import BoardLevel
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem
from dotcade.levels.rules import RuleKey, usable_rules

_WIND = 160


class PegsKind(GameKind):
    name = "pegs"
    rules_version = 1
    blurb = "A cannon, ten balls and our own physics"
    icon = "orange"
    tips = (
        Tip("orange", "Hit every orange peg to win. Each is 150 points, and any other 100."),
        Tip("spooky", "Spooky: the ball comes in again at the top."),
        Tip("kaboom", "Kaboom: lights everything near it."),
        Tip("power", "Green: the power that you chose."),
        Tip("ball", "A ball that drops into the bucket is given back."),
    )
    actions = ("fine", "hurry")
    takes_turns = True
    xray_shows_the_future = True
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
    options = MappingProxyType({"power": None})
    first_keys = frozenset(
        {"balls", "bucket", "gravity", "wind", "bounce", "ball_radius", "launch_speed", "power"}
    )
    menu = (
        MenuChoice(
            "Power",
            {
                "Usual": Answer({}, "Green pegs, if the board has any, are multiball."),
                "Spooky": Answer(
                    {"power": "spooky"}, "A green peg brings the ball in again at the top."
                ),
                "Kaboom": Answer({"power": "kaboom"}, "A green peg lights everything near it."),
                "Multiball": Answer(
                    {"power": "multiball"}, "A green peg lets a second ball loose."
                ),
                "Guide": Answer(
                    {"power": "guide"}, "A green peg shows your next three shots further."
                ),
            },
        ),
        MenuChoice(
            "Wind",
            {
                "None": Answer({}),
                "←": Answer({"rules": {"wind": -_WIND}}, "It blows to the left."),
                "→": Answer({"rules": {"wind": _WIND}}, "It blows to the right."),
            },
        ),
    )
    bots = MappingProxyType({"expert": Expert, "novice": Novice, "random": RandomBot})

    def adopt(self, level: Level) -> BoardLevel:
        if not isinstance(level, BoardLevel):
            raise LevelError(f"{level.name} is a {level.game} level, and pegs needs a board")
        return level

    def check(self, level: BoardLevel) -> list[Problem]:
        return list(check_board(level, usable_rules(self.rule_keys, level.rules)))

    def settle_options(self, level: BoardLevel, options: dict[str, Any]) -> dict[str, Any]:
        power = options["power"]
        if power is not None and str(power).lower() not in POWERS:
            raise ValueError(f"power must be one of {', '.join(POWERS)}, not {power!r}")
        return {"power": None if power is None else str(power).lower()}

    def prepare(self, setup: Setup) -> Callable[[int], Game]:
        level, power = self.adopt(setup.level), setup.options["power"]
        return partial(start_pegs, Stage(setup, level, setup.rules, power, dict(POWERS)))

    def observer(self, game: Game, observation: str, count: int) -> Observer:
        assert isinstance(game, Pegs)
        return PegsGridObserver(game, count) if observation == "grid" else PegsObserver(game, count)

    def proof_ticks(self, setup: Setup) -> int:
        """Enough for every ball and, as some come back, one for every peg."""
        return (int(setup.rules["balls"]) + len(self.adopt(setup.level).pegs)) * LONGEST_SHOT

    def unreached(self, setup: Setup, expert: Bot) -> list[int]:
        assert isinstance(expert, Expert)
        pegs = enumerate(self.adopt(setup.level).pegs)
        return [n for n, peg in pegs if peg.kind != "block" and n not in expert.reached]
