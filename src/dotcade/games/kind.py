"""The record of a game's simulation: all that the rest of the arcade knows of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dotcade.engine.game import TICKS_PER_SECOND, Bot, Game
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.menu import MenuChoice
from dotcade.games.modes import Twist
from dotcade.games.options import Option
from dotcade.levels.files import read_level
from dotcade.levels.level import Level
from dotcade.levels.pack import Pack
from dotcade.levels.problems import Problem
from dotcade.levels.rules import RuleKey
from dotcade.migrations import PACK
from dotcade.plurals import counted

_PROOF_TICKS = 3600 * TICKS_PER_SECOND


class GameKind(ABC):
    name: str
    rules_version = 1  # Raised whenever the same level, seed and commands would play differently.
    bots: Mapping[str, Callable[[int], Bot]]  # Each is made from a seed. One is the "expert".
    expert_needs_compiling = False  # To think as fast as the game is shown.

    level_word = "level"
    level_type: type[Level] = Level
    levels_folder: Path  # The first file is the default level.
    has_random_levels = False

    rule_keys: tuple[RuleKey, ...] = ()
    options: Mapping[str, Option] = MappingProxyType({})
    # The rules and options that format 1 put in a fingerprint even at their defaults. Never add
    # to it: a later one counts only where it is changed, so old games keep their fingerprints.
    first_keys: frozenset[str] = frozenset()

    twists: tuple[Twist, ...] = ()  # Of its daily challenges.
    # The third medal: its name, and in a sentence.
    flawless = ("Lose no life", "with no life lost")

    # A learning environment's step, its actions, and the steps after which it is cut short.
    step_ticks: int  # 0 for a whole turn.
    action_count: int
    episode_steps: int | None = None
    observations: tuple[str, ...] = ("state", "grid")
    aims = False  # Whether its actions are angles, of which a learner may do with fewer.
    # With these it has a v1 environment, and its rules must fill in a game's `report`.
    learning_defaults: Mapping[str, Any] = MappingProxyType({})

    is_rated = False  # Whether a proof also says how often the "novice" bot wins.
    par_percent = 60  # Of the way from what any win scores to the bots' best.
    proof_tries = 1  # Seeds to try, where luck can defeat the expert.
    proof_options: tuple[Mapping[str, Any], ...] = ({},)  # The first that can be played is proved.

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def has_modes(self) -> bool:
        return "mode" in self.options

    @property
    def has_runs(self) -> bool:
        return "run" in self.options

    @property
    def default_options(self) -> dict[str, Any]:
        return {name: option.default for name, option in self.options.items()}

    @abstractmethod
    def prepare(self, level: Any, setup: GameSetup) -> Callable[[int], Game]:
        """Build what this setup's games share, and return what starts one from a seed."""

    @abstractmethod
    def observer(self, game: Game, observation: str, count: int) -> Observer:
        """With `count` slots, for games like this one. `observation` is one of `observations`."""

    # Levels

    @cached_property
    def levels(self) -> tuple[Level, ...]:
        return tuple(self.read_levels())

    def read_levels(self) -> list[Level]:
        """The built-in ones, from the default, in order of difficulty."""
        paths = sorted(self.levels_folder.glob("*.json"))
        return [read_level(path, {self.name: self.level_type})[0] for path in paths]

    @cached_property
    def pack(self) -> Pack:
        """The built-in levels."""
        return Pack(format=PACK.version, name=self.title, author="Dotcade", levels=self.levels)

    def difficulty(self, level: Level, options: Mapping[str, Any]) -> str:
        """In a word, where that is known."""
        return ""

    def random_level(self, seed: int, size: tuple[int, int] | None = None) -> Level:
        raise NotImplementedError

    def can_play(self, level: Level) -> bool:
        return level.game == self.name

    def adopt(self, level: Level) -> Level:
        """A level that it can play, as it plays it."""
        return level

    def check(self, level: Any) -> list[Problem]:
        """What is wrong with an adopted level, apart from its rules."""
        return []

    # Options

    def menu(self, arcade: bool) -> list[MenuChoice]:
        """The Original may lack some of Arcade mode's choices. The rest have the same answers."""
        return []

    def opening(
        self, level: Level | None, options: Mapping[str, Any]
    ) -> tuple[Level, dict[str, Any]]:
        """The level and options to set up, for what was asked."""
        return level or self.levels[0], dict(options)

    def window_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Where the window's defaults differ from those of the API."""
        return {}

    def usual_rules(self, options: Mapping[str, Any]) -> dict[str, float]:
        """Where a mode's defaults differ from those of `rule_keys`."""
        return {}

    def title_of(self, level: Level, options: Mapping[str, Any]) -> str:
        """What a game is called in lists."""
        return f"Daily {options['daily']}" if options.get("daily") else level.name

    def least_score(self, game: Any) -> int:
        """What any win is sure to score. A par lies between that and the bots' best."""
        return 0

    def ghost_seats(self, options: Mapping[str, Any]) -> list[int]:
        """The ghost that each seat after the players' steers."""
        return []

    def rivals(self, options: Mapping[str, Any]) -> dict[int, str]:
        """The built-in bots that the options put in seats, whoever else plays."""
        return {}

    def is_match(self, options: Mapping[str, Any]) -> bool:
        """Whether two people play against each other, so that one wins however they do."""
        return bool(options.get("versus"))

    def is_endless(self, options: Mapping[str, Any]) -> bool:
        """Whether it can end only in a loss, and so has earned its score whenever it is left."""
        return False

    # Proofs

    def proof_ticks(self, game: Any) -> int:
        """How long the expert may play before a proof gives up."""
        return _PROOF_TICKS

    def proof_cost(self, commands: int, ticks: int) -> str:
        return counted(round(ticks / TICKS_PER_SECOND), "second")

    def unreached(self, game: Any, expert: Bot) -> list[int]:
        """What the expert, having played, found no way to reach."""
        return []

    def unreached_words(self, parts: list[int]) -> str:
        return f"nothing that was tried reached {parts}"
