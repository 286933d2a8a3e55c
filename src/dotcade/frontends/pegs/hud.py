"""The side panel of Pegs."""

from collections import Counter
from itertools import compress

from dotcade import palette
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.layout import place_board, size_within
from dotcade.frontends.pegs.looks import looks_in
from dotcade.games.pegs.game import Pegs
from dotcade.games.setup import Setup
from dotcade.levels.board import BoardLevel
from dotcade.palette import CYAN, GREEN, MAGENTA, TEXT, YELLOW
from dotcade.render.hud import Hud
from dotcade.render.layout import Box, Placement
from dotcade.render.rows import Figure, Gap, LegendLine, Meter, Row, Tally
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

    def rows(self, game: Pegs) -> list[Row]:
        stage, board = game.stage, game.board
        if board.revision is not self._revision:
            self._revision, self._kinds = board.revision, board.kinds()
        hit = Counter(compress(self._kinds, board.lit))
        rows: list[Row] = [
            Tally("BALLS", game.balls_left, "ball"),
            Meter(
                "ORANGE LEFT",
                str(game.orange_left),
                1 - game.progress(),
                palette.ORANGE,
            ),
            Gap(),
            Figure("BLUE HIT", str(hit["blue"]), PEG_COLOURS["blue"]),
            Figure("ORANGE HIT", str(hit["orange"]), palette.ORANGE),
        ]
        if "power" in self._kinds:
            rows.append(Figure("POWER", stage.green_power.title(), palette.GREEN))
        if stage.wind:
            rows.append(Figure("WIND", f"{'→' if stage.wind > 0 else '←'} {abs(stage.wind):g}"))
        return rows + [row for look in looks_in(game) for row in look.rows(game)]

    def legend(self, game: Pegs, switches: Switches) -> list[Row]:
        return [
            LegendLine("ring", TEXT, "The shape that collides"),
            LegendLine("line", CYAN, "The whole path to come"),
            LegendLine("line", MAGENTA, "The next contacts' normals"),
            LegendLine("line", GREEN, "Velocity, in units a second"),
            LegendLine("line", YELLOW, "Forces: gravity and wind"),
        ]
