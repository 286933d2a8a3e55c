"""How a game ended."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dotcade.app.model.pause import OverPlay
from dotcade.app.model.widgets import Box, Button, Icon, Label, Sheet, Widget
from dotcade.catalog import built_in_levels
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.render import palette
from dotcade.render.palette import MUTED, PLAYERS, TEXT, YELLOW, Colour
from dotcade.render.wording import clock_face, points

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade
    from dotcade.app.model.play import Play


class Results(OverPlay):
    def __init__(self, arcade: "Arcade", play: "Play") -> None:
        super().__init__(arcade, play)
        self._speed = play.match.replay.speed
        self._practice = play.match.replay.practice
        self._table = [] if self._practice else arcade.scores.table(play.setup, self._speed)

    def back(self) -> None:
        self.leave_game()

    def widgets(self) -> list[Widget]:
        sheet = self.arcade.canvas.centred(
            680, 350 + (42 + 32 * len(self._table) if self._table else 0)
        )
        words, colour = self._verdict()
        choices = self._choices()
        boxes = sheet.row(sheet.height - 84, 54, 30).columns(len(choices), 12)
        return [
            Sheet(sheet, colour),
            Label(sheet.row(24, 66, 20), words, 52, colour, "title", "centre", glows=True),
            Label(sheet.row(92, 28, 30), self.play.setup.level.name, 20, MUTED, align="centre"),
            *self._scores(sheet.row(132, 104, 60)),
            *self._high_scores(sheet.row(256, 30, 90)),
            *(
                Button(box, words, choices[words])
                for box, words in zip(boxes, choices, strict=True)
            ),
        ]

    def _verdict(self) -> tuple[str, Colour]:
        scores = self.play.game.scores
        if self.play.game.seats > len(scores) and not self.play.match.bots:
            # In Versus, the ghost wins by catching the player or by leaving no profit.
            winner = int(self.play.game.status == "lost" or scores[0] <= 0)
            return f"Player {winner + 1} wins!", PLAYERS[winner]
        if self.play.game.status == "lost":
            return "Game Over", palette.RED
        if len(scores) == 1:
            return "You Win!", palette.GREEN
        if scores[0] == scores[1]:
            return "A draw!", palette.CYAN
        winner = scores.index(max(scores))
        return f"Player {winner + 1} wins!", PLAYERS[winner]

    def _scores(self, area: Box) -> list[Widget]:
        scores = self.play.game.scores
        record = bool(self._table) and self._table[0].id == self.play.keeper.score_id
        widgets: list[Widget] = []
        for seat, box in enumerate(area.columns(len(scores), 0)):
            figure = points(scores[seat])
            widgets.append(Label(box.row(32, 70), figure, 60, PLAYERS[seat], "title", "centre"))
            if len(scores) > 1:
                widgets.append(Icon(box.row(0, 30).centred(30, 30), f"player {seat + 1}"))
            else:
                words, colour = ("NEW BEST SCORE", YELLOW) if record else ("SCORE", MUTED)
                widgets.append(Label(box.row(4, 26), words, 16, colour, "strong", "centre"))
        return widgets

    def _high_scores(self, head: Box) -> list[Widget]:
        speed = "" if self._speed == 100 else f" AT {self._speed}% SPEED"
        heading = f"HIGH SCORES{speed}" if self._table else ""
        widgets: list[Widget] = [Label(head, heading, 15, MUTED, "strong")]
        for rank, high in enumerate(self._table, 1):
            row = head.row(32 * rank, 30)
            colour = YELLOW if high.id == self.play.keeper.score_id else TEXT
            widgets += [
                Label(row.part(0, 0, 30, 30), str(rank), 19, MUTED, "strong"),
                Label(row.part(30, 0, 130, 30), points(high.score), 21, colour, "strong", "right"),
                Label(row.part(190, 0, 110, 30), clock_face(high.ticks), 19, colour, align="right"),
                Label(row.part(330, 0, row.width - 330, 30), high.day, 19, colour, align="right"),
            ]
        return widgets

    def _choices(self) -> dict[str, Callable[[], None]]:
        setup = self.play.setup
        choices: dict[str, Callable[[], None]] = {}
        levels = built_in_levels(setup.kind.name)
        if self.play.game.status == "won" and setup.level in levels[:-1] and not self._practice:
            following = levels[levels.index(setup.level) + 1]
            choices[f"Next {setup.kind.level_word}"] = partial(self._next, following)
        watch = partial(self.arcade.view, self.play.match.replay)
        leave = "Back" if self._practice else "Menu"
        return {**choices, "Play again": self.play.restart, "Replay": watch, leave: self.leave_game}

    def _next(self, level: Level) -> None:
        setup = self.play.setup
        self.play.replace(Setup(setup.kind, level, setup.asked))
