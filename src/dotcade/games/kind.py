"""The record of a game's simulation: all that the rest of the arcade knows of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from dotcade.engine.game import TICKS_PER_SECOND, Bot, Game
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.options import Option
from dotcade.levels.files import read_level
from dotcade.levels.level import Level
from dotcade.levels.problems import Problem
from dotcade.levels.rules import RuleKey

_PROOF_TICKS = 3600 * TICKS_PER_SECOND


class Answer(NamedTuple):
    options: Mapping[str, Any]  # Of `new_game`.
    meaning: str = ""


class MenuChoice(NamedTuple):
    """A row of the start menu. A high-score table's heading names options in the same words."""

    label: str
    answers: Mapping[str, Answer]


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
    arcade_options: Mapping[str, Any] = MappingProxyType({})  # Where the window's defaults differ.
    # The rules and options that format 1 put in a fingerprint even at their defaults. Never add
    # to it: a later one counts only where it is changed, so old games keep their fingerprints.
    first_keys: frozenset[str] = frozenset()

    # A learning environment's step, its actions, and the steps after which it is cut short.
    step_ticks: int  # 0 for a whole turn.
    action_count: int
    episode_steps: int | None = None

    proof_tries = 1  # Seeds to try, where luck can defeat the expert.
    proof_options: tuple[Mapping[str, Any], ...] = ({},)  # The first that can be played is proved.

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def default_options(self) -> dict[str, Any]:
        return {name: option.default for name, option in self.options.items()}

    @abstractmethod
    def prepare(self, level: Any, setup: GameSetup) -> Callable[[int], Game]:
        """Build what this setup's games share, and return what starts one from a seed."""

    @abstractmethod
    def observer(self, game: Game, observation: str, count: int) -> Observer:
        """For `count` games like this one. `observation` is "state" or "grid"."""

    # Levels

    def read_levels(self) -> list[Level]:
        """The built-in ones, from the default, in order of difficulty."""
        paths = sorted(self.levels_folder.glob("*.json"))
        return [read_level(path, {self.name: self.level_type})[0] for path in paths]

    def random_level(self, seed: int) -> Level:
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

    def menu(self) -> list[MenuChoice]:
        return []

    def ghost_seats(self, options: Mapping[str, Any]) -> list[int]:
        """The ghost that each seat after the players' steers."""
        return []

    def is_endless(self, options: Mapping[str, Any]) -> bool:
        """Whether it can end only in a loss, and so has earned its score whenever it is left."""
        return False

    # Proofs

    def proof_ticks(self, game: Any) -> int:
        """How long the expert may play before a proof gives up."""
        return _PROOF_TICKS

    def proof_cost(self, commands: int, ticks: int) -> str:
        return f"{ticks / TICKS_PER_SECOND:,.0f} seconds"

    def unreached(self, game: Any, expert: Bot) -> list[int]:
        """What the expert, having played, found no way to reach."""
        return []

    def unreached_words(self, parts: list[int]) -> str:
        return f"nothing that was tried reached {parts}"
