"""Survival's controls: steering, and lightning."""

from dotcade.engine.move import Move
from dotcade.frontends.maze.steering import Steering
from dotcade.ui.input import keys
from dotcade.ui.input.keys import Action

LIGHTNING_KEY = Action("Lightning", keys.Z, "x", "Lightning (A on a gamepad)")


class SurvivalSteering(Steering):
    def act(self, action: str, down: bool, running: bool) -> bool:
        # Between rounds, the same command starts the next one at once.
        wanted = ("restart", "fire") if self.game.is_between_rounds() else ("lightning", "fire")
        if down and action in wanted:
            if running or self.game.started:
                self.waiting[self.game.seat_of(0)].append(Move.LIGHTNING)
            return True
        return super().act(action, down, running)

    def hints(self) -> list[str]:
        return [f"{self.bindings.key_for('lightning')} calls lightning"]

    def prompt(self) -> str:
        if self.game.is_between_rounds() and self.game.card is None:
            return f"{self.bindings.key_for('restart')} starts the next round now"
        return super().prompt()
