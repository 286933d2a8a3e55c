"""The side panel of Pegs."""

from collections import Counter
from itertools import compress

from msgspec.structs import replace

from dotcade import palette
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.layout import place_board, size_within
from dotcade.frontends.pegs.looks import looks_in
from dotcade.games.modes import twist_of
from dotcade.games.pegs.arcade import METER, ArcadePegs
from dotcade.games.pegs.game import Pegs
from dotcade.games.setup import Setup
from dotcade.levels.board import BoardLevel
from dotcade.palette import CYAN, GREEN, MAGENTA, TEXT, YELLOW
from dotcade.render.frame import Frame
from dotcade.render.hud import Hud
from dotcade.render.layout import Box, Placement
from dotcade.render.rows import Figure, Gap, Heading, LegendLine, Meter, Row, ScoreBox, Tally
from dotcade.render.wording import points
from dotcade.render.xray.switches import Switches


class PegsHud(Hud):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert isinstance(setup.level, BoardLevel)
        self._level = setup.level
        self._revision: object = None
        self._kinds: list[str] = []

    def board_size(self, width: int, height: int, whole: bool) -> tuple[int, int]:
        return size_within(self._level, width, height)

    def placement(self, board: Box) -> Placement:
        return place_board(self._level, board)

    def panel_rows(self, frame: Frame, scores: list[int]) -> list[Row]:
        """The rack empties as the spare balls are paid."""
        rows = super().panel_rows(frame, scores)
        if not isinstance(frame.game, ArcadePegs) or frame.game.status != "won":
            return rows
        unpaid = 0 if frame.moment is None else min(1, max(0, 1.5 - 2.2 * frame.moment.share))
        return [
            replace(row, count=round(row.count * unpaid)) if isinstance(row, Tally) else row
            for row in rows
        ]

    def heading(self, game: Pegs) -> Heading:
        heading = super().heading(game)
        if day := self.setup.options["daily"]:
            return replace(heading, game=f"Daily: {twist_of(self.setup.kind.twists, day).name}")
        return heading

    def score_boxes(self, game: Pegs, scores: list[int]) -> list[ScoreBox]:
        boxes = super().score_boxes(game, scores)
        for seat, box in enumerate(boxes if game.seats > 1 else []):
            balls = game.balls_of(seat)
            label = f"{box.label}  ·  {balls} BALL{'' if balls == 1 else 'S'}"
            has_turn = seat == game.turn and game.status == "playing"
            boxes[seat] = replace(box, label=label, icon="", has_turn=has_turn)
        return boxes

    def rows(self, game: Pegs) -> list[Row]:
        stage, board = game.stage, game.board
        if board.revision is not self._revision:
            self._revision, self._kinds = board.revision, board.kinds()
        rows: list[Row] = [
            *([Tally("BALLS", game.balls_left, "ball")] if game.seats == 1 else []),
            Meter("ORANGE LEFT", str(game.orange_left), 1 - game.progress(), palette.ORANGE),
            *(self._arcade_rows(game) if isinstance(game, ArcadePegs) else self._hit_rows(game)),
        ]
        if "power" in self._kinds:
            rows.append(Figure("POWER", stage.green_power.title(), palette.GREEN))
        if stage.wind:
            rows.append(Figure("WIND", f"{'→' if stage.wind > 0 else '←'} {abs(stage.wind):g}"))
        return rows + [row for look in looks_in(game) for row in look.rows(game)]

    def _hit_rows(self, game: Pegs) -> list[Row]:
        hit = Counter(compress(self._kinds, game.board.lit))
        return [
            Gap(),
            Figure("BLUE HIT", str(hit["blue"]), PEG_COLOURS["blue"]),
            Figure("ORANGE HIT", str(hit["orange"]), palette.ORANGE),
        ]

    def _arcade_rows(self, game: ArcadePegs) -> list[Row]:
        steps = (game.meter_step() + 1) / len(METER)
        rows: list[Row] = [Meter("PEGS ARE WORTH", f"×{game.meter}", steps, MAGENTA)]
        shot = game.shot_points if game.balls or game.card.in_finale else 0
        goal = game.next_big_shot()
        if not goal:
            return [*rows, Meter("THIS SHOT", points(shot), 1, palette.TEAL)]
        figure = f"{points(shot)} / {points(goal)}"
        return [*rows, Meter("EXTRA BALL", figure, round(int(shot) / int(goal), 2), palette.TEAL)]

    def legend(self, game: Pegs, switches: Switches) -> list[Row]:
        ahead = LegendLine("ring", MAGENTA, "Where a peg will be by then")
        return [
            LegendLine("ring", TEXT, "The shape that collides"),
            LegendLine("line", CYAN, "The whole path to come"),
            LegendLine("line", MAGENTA, "The next contacts' normals"),
            *([ahead] if game.stage.grid.moves else []),
            LegendLine("line", GREEN, "Velocity, in units a second"),
            LegendLine("line", YELLOW, "Forces: gravity and wind"),
        ]
