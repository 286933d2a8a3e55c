"""Survival's side panel."""

from dotcade import palette
from dotcade.engine.game import ticks_left
from dotcade.frontends.maze.hud import MazeHud
from dotcade.frontends.survival.shades import CLOSED, NEAR, OPEN
from dotcade.games.survival.game import LIGHTNING_COST, STRIKE_TICKS, Survival
from dotcade.games.survival.state import MODE_NAMES
from dotcade.palette import TEXT
from dotcade.render.rows import Figure, LegendLine, Meter, Roster, Row
from dotcade.render.xray.switches import Switches


class SurvivalHud(MazeHud):
    search_name = "A*"

    def rows(self, game: Survival) -> list[Row]:
        fright = ticks_left(game.fright_until, game.clock)
        roster = [
            Roster(name, f"M{ghost.index + 1} {name}", MODE_NAMES[ghost.mode])
            for name, ghost in zip(game.layout.strategies, game.ghosts, strict=True)
        ]
        return [
            Figure("ROUND", str(game.round)),
            *([Figure("LIVES", str(game.lives))] if game.layout.lives > 1 else []),
            self.food_left(game),
            _lightning(game),
            Meter.of_time("FRIGHT", fright, game.stage.fright_ticks, palette.BLUE),
            *Roster.of(roster),
        ]

    def legend(self, game: Survival, switches: Switches) -> list[Row]:
        """A line for each mark that a visible ghost can make, so that it does not jump about."""
        shown = [each for n, each in enumerate(game.strategies) if n not in switches.hidden]
        used = {what for strategy in shown for what in strategy.uses}
        lines: list[Row] = []
        if "search" in used:
            lines += [
                LegendLine("tile", CLOSED, "A* has expanded this tile"),
                LegendLine("tile", OPEN, "On A*'s heap, still open"),
                LegendLine("line", TEXT, "The path that A* found"),
            ]
        if "table" in used:
            lines.append(LegendLine("tile", NEAR, "Near the goal, by the table"))
        if "scores" in used:
            lines.append(LegendLine("tag", palette.PINK, "Scores; the filled one won"))
        lines += self.strategy_lines(shown)
        if len(game.ghosts) > 1:
            lines.append(LegendLine("dashes", TEXT, "The closest pair"))
        if len(game.ghosts) > 2:
            lines.append(LegendLine("line", palette.MAGENTA, "The hull: their territory"))
        if shown:
            lines.append(LegendLine("line", palette.CYAN, "The trail back, in fright"))
        return lines

    def search_steps(self, game: Survival, switches: Switches) -> int:
        decisions = sorted(game.trace.decisions.items()) if game.trace else []
        shown = (decision for n, decision in decisions if n not in switches.hidden)
        return next((len(decision.search.closed) for decision in shown if decision.search), 0)


def _lightning(game: Survival) -> Meter:
    if left := ticks_left(game.strike_until, game.clock):
        return Meter.of_time("LIGHTNING", left, STRIKE_TICKS, palette.WHITE)
    if game.can_strike():
        return Meter("LIGHTNING", "Ready", 1, palette.CYAN)
    if len(game.ghosts) < 2:
        return Meter("LIGHTNING", "–", 0, palette.GREY)
    return Meter("LIGHTNING", f"At {LIGHTNING_COST}", game.scores[0] / LIGHTNING_COST, palette.GREY)
