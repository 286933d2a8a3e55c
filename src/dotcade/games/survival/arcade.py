"""How Survival's rules differ in Arcade mode."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.maze.items import PELLET
from dotcade.engine.maze.scorecard import Scorecard
from dotcade.games.survival.events import LightningCharged
from dotcade.games.survival.game import Survival
from dotcade.games.survival.ghost import Ghost
from dotcade.games.survival.stage import Stage
from dotcade.games.survival.steering import SCENT
from dotcade.games.survival.strategies import Strategy

FULL_CHARGE: Final = 40  # Items eaten.
_SCENT_TICKS: Final = 8 * TICKS_PER_SECOND


class ArcadeSurvival(Survival):
    """`stages` gives the stage of a number, for a maze seed."""

    def __init__(self, stages: Callable[[int, int], Stage], stage: Stage, seed: int) -> None:
        super().__init__(stage, seed)
        # Compiled code cannot narrow the type of an attribute, so it gets a second name.
        self.card = self.counts = Scorecard(len(self.points), self.lives, seed)
        self._stages = stages

    def strikes_in_hand(self) -> i64:
        return self.counts.charge // FULL_CHARGE

    def _pay_for_strike(self) -> i64:
        self.counts.charge = 0
        return 0

    def _eat(self) -> None:
        card = self.counts
        card.charge, card.fed_at = card.charge + 1, self.clock
        if card.charge == FULL_CHARGE and not self.silent:
            self.emit(LightningCharged(self.tick))
        card.charge = min(card.charge, FULL_CHARGE)
        if i64(self.items[self.player.tile]) == PELLET:
            card.note_pellet()
        super()._eat()

    def has_scent(self) -> bool:
        """The ghosts find a player who stops eating, so that no corner is safe for long."""
        return self.clock - self.counts.fed_at >= _SCENT_TICKS

    def _strategy_of(self, ghost: Ghost) -> Strategy:
        return SCENT if self.has_scent() else super()._strategy_of(ghost)

    def newcomers(self) -> list[Ghost]:
        """The ghosts that were not in the stage before."""
        if self.round == 1:
            return self.ghosts
        before = self._stages(self.round - 1, self.counts.maze_seed)
        return self.ghosts[len(before.strategies) :]

    def _enter_stage(self) -> None:
        self.stage = self._stages(self.round, self.counts.maze_seed)
        fresh = self._new_game()
        self._move_into(fresh)
        self.player, self.strategies = fresh.player, fresh.strategies

    def _new_game(self) -> ArcadeSurvival:
        return ArcadeSurvival(self._stages, self.stage, 0)

    def _describe(self) -> dict[str, Any]:
        charge = float(self.counts.charge) / FULL_CHARGE
        return {**super()._describe(), **self._describe_arcade(), "lightning_charge": charge}
