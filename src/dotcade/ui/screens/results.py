"""How a game ended."""

from collections.abc import Callable
from functools import partial

from dotcade import palette
from dotcade.games.modes import is_arcade
from dotcade.games.setup import Setup
from dotcade.levels.pack import Pack
from dotcade.matches.following import following
from dotcade.matches.par import has_medals
from dotcade.palette import GREEN, MUTED, PLAYERS, TEXT, YELLOW, Colour
from dotcade.plurals import counted
from dotcade.render.layout import Box
from dotcade.render.wording import points, result_text, seat_name, time_text
from dotcade.replay.replay import Replay
from dotcade.storage import packs
from dotcade.storage.medals import MedalBook
from dotcade.storage.scores import HighScore
from dotcade.storage.settings import MAX_NAME
from dotcade.ui.screens.autosave import Autosave
from dotcade.ui.screens.dialogs import Field, Form
from dotcade.ui.screens.game_screen import GameScreen
from dotcade.ui.screens.medals import medal_row, next_medal
from dotcade.ui.screens.pause import OverPlay
from dotcade.ui.widgets.controls import Button, Callback, TextBox
from dotcade.ui.widgets.plain import Label, Panel, Paragraph, Widget

_LINE = 30  # Of the two lists.


class Results(OverPlay):
    """`switch_to` starts a game in this one's place, and `view` shows a replay."""

    lists_saved_files = True

    def __init__(
        self,
        play: GameScreen,
        autosave: Autosave,
        medals: MedalBook,
        switch_to: Callable[[Setup], None],
        view: Callable[[Replay], None],
        is_detour: bool,
    ) -> None:
        self._match = match = autosave.match
        super().__init__(play, partial(switch_to, match.setup))
        self._autosave = autosave
        self._medals = medals
        self._switch_to = switch_to
        self._view = view
        self._is_detour = is_detour
        self._goes_on = match.game.status == "won" and not is_detour
        self._upcoming = following(match.setup, _pack_of(match.replay)) if self._goes_on else None
        self._table: list[HighScore] = []
        self._breakdown = match.game.breakdown()
        self._hint = self.clock.front_end.advice(match.game)
        self._has_medals = has_medals(match.setup) and not match.replay.practice
        self._medals_before = medals.medals(match.setup)  # It has yet to hear of this game.

    def on_enter(self) -> None:
        super().on_enter()
        self._read_scores()

    def _read_scores(self) -> None:
        self._table = [] if self._match.replay.practice else self._autosave.high_scores()
        if self._has_medals:
            self._medals.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._has_medals:
            self._medals.seek_pars([self._match.setup])

    def back(self) -> None:
        self.leave_game()

    def widgets(self) -> list[Widget]:
        lines = max(len(self._table), len(self._breakdown))
        lists, advice = _LINE * (lines + 1) + 12 if lines else 0, self._advice()
        height = 322 + lists + 64 * self._has_medals + (58 if advice else 0)
        panel = self.ui.canvas.centred(900 if self._table and self._breakdown else 700, height)
        words, colour = self._verdict()
        choices = self._choices()
        boxes = panel.row(height - 78, 54).centred(640, 54).columns(len(choices), 12)
        return [
            Panel(panel, colour),
            Label(panel.row(18, 66, 20), words, 52, colour, "title", "centre", glows=True),
            Label(panel.row(84, 28, 30), self._about(), 20, MUTED, align="centre"),
            *(
                Button(box, words, choices[words])
                for box, words in zip(boxes, choices, strict=True)
            ),
            *self._scores(panel.row(118, 104).centred(560, 104)),
            *self._lists(panel.row(228, _LINE, 40)),
            *self._medal_row(panel.row(232 + lists, 50).centred(600, 50)),
            Paragraph(panel.row(height - 142, 54, 30), advice, 18, palette.CYAN, centred=True),
        ]

    def _about(self) -> str:
        game, setup = self._match.game, self._match.setup
        facts = [setup.title]
        if tally := game.tally():
            facts.append(f"rounds {' : '.join(map(str, tally))}")
        elif game.stage_reached() > 1 or setup.options.get("run"):
            facts.append(f"stage {game.stage_reached()}")
        elif self._match.replay.pack and self._goes_on and self._upcoming is None:
            facts.append(f"the end of {self._match.replay.pack}")
        if self._match.replay.practice:
            facts.append("practice, so no high score")
        return "  ·  ".join(facts)

    def _advice(self) -> str:
        """What to aim for next, and how."""
        game, setup = self._match.game, self._match.setup
        if not is_arcade(setup.options) or game.seats > 1:
            return ""
        score, goal = game.scores[0], ""
        if self._has_medals:
            goal = next_medal(
                setup.kind, self._medals.medals(setup), score, self._medals.par(setup)
            )
        elif game.status == "lost" and not setup.kind.is_endless(setup.options):
            goal = "Next time, see it through: any win ranks above any loss."
        elif self._table and self._table[0].score > score:
            goal = (
                f"Another {counted(self._table[0].score - score + 1, 'point')} would beat the best."
            )
        elif game.status == "lost":
            goal = f"Next time, try for stage {game.stage_reached() + 1}."
        return f"{goal}\n{self._hint}".strip()

    def _medal_row(self, row: Box) -> list[Widget]:
        if not self._has_medals:
            return []
        setup, book = self._match.setup, self._medals
        return medal_row(row, setup.kind, book.medals(setup), self._medals_before, book.par(setup))

    def _verdict(self) -> tuple[str, Colour]:
        game, bots, rivals = self._match.game, self._match.bots, self._match.setup.rivals
        if not game.winners:
            is_draw = game.players_won or rivals
            return ("A draw!", palette.CYAN) if is_draw else ("Game Over", palette.RED)
        winner = game.winners[0]
        if winner in rivals:
            return f"The {rivals[winner]} wins!", palette.RED
        if self._match.has_one_person():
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
                name = seat_name(self._match.setup, seat).upper()
                widgets.append(Label(box.row(4, 26), name, 16, PLAYERS[seat], "strong", "centre"))
            else:
                words, colour = ("NEW BEST SCORE", YELLOW) if record else ("SCORE", MUTED)
                widgets.append(Label(box.row(4, 26), words, 16, colour, "strong", "centre"))
        return widgets

    def _lists(self, head: Box) -> list[Widget]:
        if self._table and self._breakdown:
            left, right = head.part(0, 0, 280, _LINE), head.part(320, 0, 500, _LINE)
            return [*self._sources(left), *self._high_scores(right)]
        return [
            *self._sources(head.centred(360, _LINE)),
            *self._high_scores(head.centred(520, _LINE)),
        ]

    def _sources(self, head: Box) -> list[Widget]:
        widgets: list[Widget] = []
        for number, (source, amounts) in enumerate(self._breakdown.items(), 1):
            row = head.row(_LINE * number, _LINE)
            widgets.append(Label(row, source, 19))
            for seat, amount in enumerate(amounts):
                box = row.part(0, 0, row.width - 82 * (len(amounts) - 1 - seat), _LINE)
                widgets.append(Label(box, points(amount), 19, PLAYERS[seat], "strong", "right"))
        return [Label(head, "POINTS FROM", 15, MUTED, "strong"), *widgets] if widgets else []

    def _high_scores(self, head: Box) -> list[Widget]:
        speed = "" if self._match.replay.speed == 100 else f" AT {self._match.replay.speed}% SPEED"
        heading = f"HIGH SCORES{speed}" if self._table else ""
        widgets: list[Widget] = [Label(head, heading, 15, MUTED, "strong")]
        is_run = bool(self._match.setup.options.get("run"))
        for rank, high in enumerate(self._table, 1):
            row, own = head.row(_LINE * rank, _LINE), self._is_own(high)
            colour = YELLOW if own else TEXT
            result = result_text(high.won, high.stage, is_run).upper()
            name = row.part(26, 1, row.width - 286, _LINE - 2)
            right = row.part(row.width - 270, 0, 270, _LINE)
            widgets += [
                Label(row.part(0, 0, 26, _LINE), str(rank), 19, MUTED, "strong"),
                TextBox(
                    name, high.name, self._ask_name, -1, False, key="Name", hint="Add your name"
                )
                if own
                else Label(
                    name.row(0, name.height, 12),
                    high.name or high.day,
                    19,
                    TEXT if high.name else MUTED,
                ),
                Label(
                    right.part(0, 0, 110, _LINE), points(high.score), 21, colour, "strong", "right"
                ),
                Label(
                    right.part(126, 0, 80, _LINE),
                    result,
                    15,
                    GREEN if high.won else MUTED,
                    "strong",
                ),
                Label(
                    right.part(200, 0, 70, _LINE), time_text(high.ticks), 19, colour, align="right"
                ),
            ]
        return widgets

    def _ask_name(self) -> None:
        field = Field("Name", self._match.replay.name, max_length=MAX_NAME)
        self.ui.stack.open(Form(self.ui, "Sign your score", [field], self._sign, "Sign"))

    def _sign(self, values: dict[str, str | bool]) -> None:
        name = " ".join(str(values["Name"]).split())
        if self._match.has_one_person():  # Of two people, either may win the next.
            self.ui.change(name=name)
        self._autosave.sign(name)
        self._read_scores()
        self.focus = ""

    def _choices(self) -> dict[str, Callback]:
        choices: dict[str, Callback] = {}
        if (upcoming := self._upcoming) is not None:
            choices[f"Next {upcoming.kind.level_word}"] = partial(self._switch_to, upcoming)
        watch = partial(self._view, self._match.replay)
        leave = "Back" if self._is_detour else "Menu"
        return {**choices, "Play again": self.restart, "Replay": watch, leave: self.leave_game}


def _pack_of(replay: Replay) -> Pack:
    """The one that its level was chosen from, if that is still there, or else its game's own."""
    saved = packs.saved()[0] if replay.pack else []
    named = (pack for pack, _ in saved if pack.name == replay.pack)
    return next(named, replay.setup.kind.pack)
