"""What the rest of the arcade needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from dotcade.engine.game import Bot, Game
from dotcade.engine.observer import Observer
from dotcade.levels.level import Level
from dotcade.levels.problems import Problem
from dotcade.levels.rules import RuleKey

if TYPE_CHECKING:
    from dotcade.games.setup import Setup


class Answer(NamedTuple):
    options: Mapping[str, Any]  # Of `new_game`.
    meaning: str = ""


class MenuChoice(NamedTuple):
    """A row of the start menu."""

    label: str
    answers: Mapping[str, Answer]


class Tip(NamedTuple):
    """A line of the card that explains a game."""

    icon: str
    words: str


class GameKind(ABC):
    name: str
    rules_version: int  # Raised whenever the same level, seed and commands would play differently.
    blurb: str
    icon: str
    tips: tuple[Tip, ...]
    actions: tuple[str, ...] = ()  # The keys that it uses, beyond those of every game of its sort.
    takes_turns = False
    xray_shows_the_future = False
    proof_tries = 1  # Seeds to try, where chance can defeat the expert.
    # A learning environment's step, its actions, and the steps after which it is cut short.
    step_ticks: int  # 0 for a whole turn.
    action_count: int
    episode_steps: int | None
    level_word: str
    level_type: type[Level]
    levels_folder: Path  # The first file is the default level.
    rule_keys: tuple[RuleKey, ...]
    options: Mapping[str, Any]  # With their defaults.
    # The rules and options that format 1 put in a fingerprint even at their defaults. Never add
    # to it: a later one counts only where it is changed, so old games keep their fingerprints.
    first_keys: frozenset[str] = frozenset()
    arcade_options: Mapping[str, Any] = MappingProxyType({})  # Where the window's differ.
    menu: tuple[MenuChoice, ...]
    bots: Mapping[str, Callable[[int], Bot]]  # Each is made anew for a game, from a seed.

    @property
    def title(self) -> str:
        return self.name.title()

    @abstractmethod
    def adopt(self, level: Level) -> Level:
        """The level as this game plays it. Raises LevelError if it is not this game's sort."""

    @abstractmethod
    def check(self, level: Any) -> list[Problem]:
        """What is wrong with an adopted level, apart from its rules."""

    @abstractmethod
    def settle_options(self, level: Any, options: dict[str, Any]) -> dict[str, Any]:
        """The options as plain JSON data. Raises ValueError for a bad one."""

    @abstractmethod
    def prepare(self, setup: "Setup") -> Callable[[int], Game]:
        """Build what this setup's games share, and return what starts one from a seed."""

    @abstractmethod
    def observer(self, game: Game, observation: str, count: int) -> Observer:
        """For `count` games like this one. `observation` is "state" or "grid"."""

    @abstractmethod
    def proof_ticks(self, setup: "Setup") -> int:
        """How long the expert may play before a proof gives up."""

    def unreached(self, setup: "Setup", expert: Bot) -> list[int]:
        """What the expert, having played, found no way to reach."""
        return []
