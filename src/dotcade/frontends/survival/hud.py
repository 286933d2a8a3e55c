"""Survival's side panel."""

from collections.abc import Iterator

from dotcade import palette
from dotcade.engine.game import ticks_left
from dotcade.frontends.maze.hud import MazeHud
from dotcade.frontends.maze.looks import ghost_name
from dotcade.frontends.survival.shades import CLOSED, NEAR, OPEN
from dotcade.games.survival.arcade import FULL_CHARGE, ArcadeSurvival
from dotcade.games.survival.game import LIGHTNING_COST, STRIKE_TICKS, Survival
from dotcade.games.survival.state import MODE_NAMES
from dotcade.palette import TEXT
from dotcade.render.announcement import Line
from dotcade.render.rows import LegendLine, Meter, Roster, Row
from dotcade.render.xray.switches import Switches

_MAX_INTRODUCED = 6


class SurvivalHud(MazeHud):
    run_shape = 1.48
    search_name = "A*"

    def rows(self, game: Survival) -> list[Row]:
        fright = ticks_left(game.fright_until, game.clock)
        return [
            *self.standing(game),
            self.food_left(game),
            _lightning(game),
            Meter.of_time("FRIGHT", fright, game.stage.fright_ticks, palette.BLUE),
            *(self.roster(game) if game.card is None else self._pack(game)),
        ]

    def roster(self, game: Survival) -> list[Row]:
        names = (f"M{n} {name}" for n, name in enumerate(game.layout.strategies, 1))
        return self.roster_of(game, names, (MODE_NAMES[ghost.mode] for ghost in game.ghosts))

    def news(self, game: ArcadeSurvival) -> Iterator[Line]:
        names = game.layout.strategies
        newcomers = {names[ghost.index]: int(ghost.index) for ghost in game.newcomers()}
        for name, index in list(newcomers.items())[:_MAX_INTRODUCED]:
            yield Line(name, ghost_name(game, index), game.strategies[index].description)
        if names and not newcomers:
            yield Line(names[-1], "The pack", "is faster, and its frights are shorter")

    def legend(self, game: Survival, switches: Switches) -> list[Row]:
        """A line for each mark that a visible ghost can make, so that it does not jump about."""
        shown = self.own_strategies(game, switches)
        used = {what for strategy in shown for what in strategy.uses}
        if shown and game.has_scent():
            used = {"table"}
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

    def _pack(self, game: Survival) -> list[Row]:
        if game.layout.versus:  # It needs the room for its second score.
            return Roster.of([])
        names = [ghost_name(game, index) for index in range(len(game.ghosts))]
        return self.roster_of(game, names, [""] * len(names))


def _lightning(game: Survival) -> Meter:
    if left := ticks_left(game.strike_until, game.clock):
        return Meter.of_time("LIGHTNING", left, STRIKE_TICKS, palette.WHITE)
    if game.can_strike():
        return Meter("LIGHTNING", "Ready", 1, palette.CYAN)
    if len(game.ghosts) < 2:
        return Meter("LIGHTNING", "–", 0, palette.GREY)
    if game.card is not None:
        return Meter("LIGHTNING", "Charging", int(game.card.charge) / FULL_CHARGE, palette.GREY)
    return Meter("LIGHTNING", f"At {LIGHTNING_COST}", game.scores[0] / LIGHTNING_COST, palette.GREY)
