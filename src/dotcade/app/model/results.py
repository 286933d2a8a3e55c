"""How a game ended."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dotcade import palette
from dotcade.app.model.pause import OverPlay
from dotcade.app.model.widgets import Box, Button, Icon, Label, Sheet, Widget
from dotcade.catalog import built_in_levels
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.palette import GREEN, MUTED, PLAYERS, TEXT, YELLOW, Colour
from dotcade.render.wording import clock_face, points
from dotcade.storage.scores import HighScore

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade
    from dotcade.app.model.play import Play


class Results(OverPlay):
    def __init__(self, arcade: "Arcade", play: "Play") -> None:
        super().__init__(arcade, play)
        self._speed = play.match.replay.speed
        replay = play.match.replay
        self._table = [] if replay.practice else arcade.scores.table_for(replay)

    def back(self) -> None:
        self.leave_game()

    def widgets(self) -> list[Widget]:
        sheet = self.arcade.canvas.centred(
            680, 350 + (42 + 32 * len(self._table) if self._table else 0)
        )
        words, colour = self._verdict()
        about = self.play.setup.level.name
        if self.play.match.replay.practice:
            about += "  ·  practice, so no high score"
        choices = self._choices()
        boxes = sheet.row(sheet.height - 84, 54, 30).columns(len(choices), 12)
        return [
            Sheet(sheet, colour),
            Label(sheet.row(24, 66, 20), words, 52, colour, "title", "centre", glows=True),
            Label(sheet.row(92, 28, 30), about, 20, MUTED, align="centre"),
            *self._scores(sheet.row(132, 104, 60)),
            *self._high_scores(sheet.row(256, 30, 90)),
            *(
                Button(box, words, choices[words])
                for box, words in zip(boxes, choices, strict=True)
            ),
        ]

    def _verdict(self) -> tuple[str, Colour]:
        game, bots = self.play.game, self.play.match.bots
        if not game.winners:
            return ("A draw!", palette.CYAN) if game.players_won else ("Game Over", palette.RED)
        winner = game.winners[0]
        if game.seats - len(bots) == 1:
            return ("You Win!", GREEN) if game.players_won else ("Game Over", palette.RED)
        if winner in bots or winner >= len(PLAYERS):
            return "The ghosts win!", palette.RED
        return f"Player {winner + 1} wins!", PLAYERS[winner]

    def _is_own(self, high: HighScore) -> bool:
        return high.replay == self.play.keeper.file.name

    def _scores(self, area: Box) -> list[Widget]:
        scores = self.play.game.scores
        first = self._table[0] if self._table else None
        record = first is not None and self._is_own(first) and (first.won or first.score > 0)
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
            colour = YELLOW if self._is_own(high) else TEXT
            widgets += [
                Label(row.part(0, 0, 30, 30), str(rank), 19, MUTED, "strong"),
                Label(row.part(30, 0, 130, 30), points(high.score), 21, colour, "strong", "right"),
                Label(row.part(184, 0, 60, 30), "WON" if high.won else "", 15, GREEN, "strong"),
                Label(row.part(240, 0, 90, 30), clock_face(high.ticks), 19, colour, align="right"),
                Label(row.part(330, 0, row.width - 330, 30), high.day, 19, colour, align="right"),
            ]
        return widgets

    def _choices(self) -> dict[str, Callable[[], None]]:
        setup = self.play.setup
        choices: dict[str, Callable[[], None]] = {}
        levels = built_in_levels(setup.kind.name)
        cleared = self.play.game.status == "won"
        if cleared and setup.level in levels[:-1] and not self.play.is_detour:
            following = levels[levels.index(setup.level) + 1]
            choices[f"Next {setup.kind.level_word}"] = partial(self._next, following)
        watch = partial(self.arcade.view, self.play.match.replay)
        leave = "Back" if self.play.is_detour else "Menu"
        return {**choices, "Play again": self.play.restart, "Replay": watch, leave: self.leave_game}

    def _next(self, level: Level) -> None:
        setup = self.play.setup
        self.play.replace(Setup(setup.kind, level, setup.asked))
