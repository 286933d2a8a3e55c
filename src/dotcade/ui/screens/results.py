"""How a game ended."""

from collections.abc import Callable
from functools import partial

from dotcade import palette
from dotcade.catalog import built_in_levels
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.palette import GREEN, MUTED, PLAYERS, TEXT, YELLOW, Colour
from dotcade.render.layout import Box
from dotcade.render.wording import points, time_text
from dotcade.replay.replay import Replay
from dotcade.storage.scores import HighScore
from dotcade.ui.screens.autosave import Autosave
from dotcade.ui.screens.game_screen import GameScreen
from dotcade.ui.screens.pause import OverPlay
from dotcade.ui.widgets.controls import Button, Callback
from dotcade.ui.widgets.plain import Icon, Label, Panel, Widget


class Results(OverPlay):
    """`switch_to` starts a game in this one's place, and `view` shows a replay."""

    lists_saved_files = True

    def __init__(
        self,
        play: GameScreen,
        autosave: Autosave,
        switch_to: Callable[[Setup], None],
        view: Callable[[Replay], None],
        is_detour: bool,
    ) -> None:
        self._match = autosave.match
        super().__init__(play, partial(switch_to, self._match.setup))
        self._autosave = autosave
        self._switch_to = switch_to
        self._view = view
        self._is_detour = is_detour
        self._table: list[HighScore] = []

    def on_enter(self) -> None:
        super().on_enter()
        self._table = [] if self._match.replay.practice else self._autosave.high_scores()

    def back(self) -> None:
        self.leave_game()

    def widgets(self) -> list[Widget]:
        panel = self.ui.canvas.centred(
            680, 350 + (42 + 32 * len(self._table) if self._table else 0)
        )
        words, colour = self._verdict()
        about = self._match.setup.level.name
        if self._match.replay.practice:
            about += "  ·  practice, so no high score"
        choices = self._choices()
        boxes = panel.row(panel.height - 84, 54, 30).columns(len(choices), 12)
        return [
            Panel(panel, colour),
            Label(panel.row(24, 66, 20), words, 52, colour, "title", "centre", glows=True),
            Label(panel.row(92, 28, 30), about, 20, MUTED, align="centre"),
            *self._scores(panel.row(132, 104, 60)),
            *self._high_scores(panel.row(256, 30, 90)),
            *(
                Button(box, words, choices[words])
                for box, words in zip(boxes, choices, strict=True)
            ),
        ]

    def _verdict(self) -> tuple[str, Colour]:
        game, bots = self._match.game, self._match.bots
        if not game.winners:
            return ("A draw!", palette.CYAN) if game.players_won else ("Game Over", palette.RED)
        winner = game.winners[0]
        if game.seats - len(bots) == 1:
            return ("You Win!", GREEN) if game.players_won else ("Game Over", palette.RED)
        if winner in bots and winner < len(game.scores):
            return "The bot wins!", palette.RED
        if winner in bots or winner >= len(PLAYERS):
            return "The ghosts win!", palette.RED
        return f"Player {winner + 1} wins!", PLAYERS[winner]

    def _is_own(self, high: HighScore) -> bool:
        return high.replay == self._autosave.file.name

    def _scores(self, area: Box) -> list[Widget]:
        scores = self._match.game.scores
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
        speed = "" if self._match.replay.speed == 100 else f" AT {self._match.replay.speed}% SPEED"
        heading = f"HIGH SCORES{speed}" if self._table else ""
        widgets: list[Widget] = [Label(head, heading, 15, MUTED, "strong")]
        for rank, high in enumerate(self._table, 1):
            row = head.row(32 * rank, 30)
            colour = YELLOW if self._is_own(high) else TEXT
            widgets += [
                Label(row.part(0, 0, 30, 30), str(rank), 19, MUTED, "strong"),
                Label(row.part(30, 0, 130, 30), points(high.score), 21, colour, "strong", "right"),
                Label(row.part(184, 0, 60, 30), "WON" if high.won else "", 15, GREEN, "strong"),
                Label(row.part(240, 0, 90, 30), time_text(high.ticks), 19, colour, align="right"),
                Label(row.part(330, 0, row.width - 330, 30), high.day, 19, colour, align="right"),
            ]
        return widgets

    def _choices(self) -> dict[str, Callback]:
        setup = self._match.setup
        choices: dict[str, Callback] = {}
        levels = built_in_levels(setup.kind.name)
        cleared = self._match.game.status == "won"
        if cleared and setup.level in levels[:-1] and not self._is_detour:
            following = levels[levels.index(setup.level) + 1]
            choices[f"Next {setup.kind.level_word}"] = partial(self._next, following)
        watch = partial(self._view, self._match.replay)
        leave = "Back" if self._is_detour else "Menu"
        return {**choices, "Play again": self.restart, "Replay": watch, leave: self.leave_game}

    def _next(self, level: Level) -> None:
        setup = self._match.setup
        self._switch_to(Setup(setup.kind, level, setup.asked))
