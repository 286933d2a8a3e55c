"""The size of a maze on screen, and what both maze games' panels have."""

from collections.abc import Iterable
from typing import Any

from dotcade import palette
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.layout import ENDLESS
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.frontends.maze import announcements
from dotcade.frontends.maze.looks import seats_of_ghosts, stage_theme, tile_within
from dotcade.games.setup import Setup
from dotcade.render.announcement import Announcement, Line
from dotcade.render.frame import Frame
from dotcade.render.hud import Hud
from dotcade.render.rows import Figure, Heading, LegendLine, Meter, Roster, Row, Tally
from dotcade.render.wording import points
from dotcade.render.xray.switches import Switches


class MazeHud(Hud):
    run_shape: float  # Of the room for a run's mazes, which keeps the panel still as they change.

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        start = setup.start()
        assert isinstance(start, MazeGame)
        self._start = start

    def board_size(self, width: int, height: int, whole: bool) -> tuple[int, int]:
        if self.setup.options["run"] and not whole:
            return min(width, round(height * self.run_shape)), height
        maze, tile = self._start.maze, tile_within(self._start, width, height, whole)
        across, down = int(maze.width) + 1, int(maze.height) + 1
        return min(width, across * tile), min(height, down * tile)

    def heading(self, game: MazeGame) -> Heading:
        return Heading(self.setup.kind.title, game.layout.name, stage_theme(game, self.theme)[0])

    def switch_count(self, game: MazeGame) -> int:
        return len(game.ghosts)

    def announcement(self, frame: Frame) -> Announcement | None:
        game = frame.game
        assert isinstance(game, MazeGame)
        if frame.xray is not None or game.started or game.status != "playing":
            return None
        colour = stage_theme(game, self.theme)[0]
        if game.is_between_rounds():
            return announcements.closing(game, colour)
        if not frame.caption.banner:  # Nobody is being waited for, so there is no time to read.
            return None
        return announcements.opening(game, self.setup.kind, colour, self.news)

    def news(self, game: Any) -> Iterable[Line]:
        """What a stage of Arcade mode brings."""
        return ()

    def standing(self, game: MazeGame) -> list[Row]:
        """The stage, and each player's lives or the tally."""
        if game.layout.versus and game.card is not None:
            gains = game.card.round_points(game.scores)
            return [
                Figure("THIS ROUND", " : ".join(map(points, gains))),
                Figure("ROUNDS WON", " : ".join(map(str, game.tally()))),
            ]
        rounds, seats = game.layout.rounds, range(game.player_count)
        stage = str(game.round) if rounds == ENDLESS else f"{game.round} of {rounds}"
        lives = "LIVES" if len(seats) == 1 else "PLAYER {}'S LIVES"
        label = "STAGE" if self.setup.options["run"] else "ROUND"
        return [
            *([Figure(label, stage)] if rounds != 1 else []),
            *(Tally(lives.format(n + 1), game.lives_of(n), f"player {n + 1}") for n in seats),
        ]

    def food_left(self, game: MazeGame) -> Meter:
        return Meter("FOOD LEFT", f"{game.needed_left:,}", 1 - game.progress(), palette.CREAM)

    def roster_of(self, game: MazeGame, names: Iterable[str], modes: Iterable[str]) -> list[Row]:
        seats = seats_of_ghosts(game)
        ghosts = zip(game.layout.strategies, names, modes, strict=True)
        rows = []
        for index, (icon, name, mode) in enumerate(ghosts):
            is_obeyed = index not in seats or mode in ("frightened", "eaten")
            rows.append(Roster(icon, name, mode if is_obeyed else "", seat=seats.get(index)))
        return Roster.of(rows)

    def own_strategies(self, game: MazeGame, switches: Switches) -> list[Any]:
        """Those of the ghosts that are shown, and that steer themselves."""
        left_out = switches.hidden | seats_of_ghosts(game).keys()
        return [each for index, each in enumerate(game.strategies) if index not in left_out]

    def strategy_lines(self, strategies: Iterable[GhostStrategy]) -> list[Row]:
        """For the legend."""
        lines = (LegendLine(s.legend_mark, s.colour, s.legend) for s in strategies if s.legend)
        return list(dict.fromkeys(lines))
