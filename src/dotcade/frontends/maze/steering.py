"""From keys and pads to the commands of a maze game."""

from collections import deque

from dotcade.engine.game import Command
from dotcade.engine.maze.directions import LEFT, has
from dotcade.engine.maze.game import MazeGame
from dotcade.games.mazes import MazeKind
from dotcade.games.setup import Setup
from dotcade.matches.match import Match
from dotcade.palette import MUTED, PLAYERS
from dotcade.render.layout import Box
from dotcade.ui.input.controller import Controller
from dotcade.ui.input.keys import DIRECTIONS, Bindings
from dotcade.ui.widgets.plain import KEY_CAP, KeyCap, Label, Paragraph, Widget

_MAX_WAITING = 4
_CLUSTER = ((1, 0), (0, 1), (1, 1), (2, 1))  # Where each of DIRECTIONS sits, in key caps.


class Steering(Controller):
    """Presses wait their turn, one a tick, so that none is lost inside a frame."""

    def __init__(self, match: Match, bindings: Bindings) -> None:
        super().__init__(match, bindings)
        game = match.game
        assert isinstance(game, MazeGame)
        self.game = game
        self.waiting: list[deque[int]] = [deque(maxlen=_MAX_WAITING) for _ in range(game.seats)]
        self._people = game.seats - len(match.bots)

    def act(self, action: str, down: bool, running: bool) -> bool:
        direction, _, player = action.partition(" ")
        if not down or direction not in DIRECTIONS:
            return False
        if not running and not self.game.started:
            return True  # A last frantic press does not start the next life.
        seat = min(int(player), self._people) - 1
        if not running:
            self.waiting[seat].clear()  # Only the last choice counts.
        self.waiting[seat].append(DIRECTIONS.index(direction))
        if not self.game.started and not self.game.is_player(seat):
            self._start_for_the_player()
        return True

    def _start_for_the_player(self) -> None:
        """Only a player's direction starts a game. One into a wall leaves them where they are."""
        waiting = self.waiting[self.game.seat_of(0)]
        if not waiting:
            exits = self.game.maze.exits[self.game.player_one.tile]
            waiting.append(next((way for way in range(4) if not has(exits, way)), LEFT))

    def counts_in(self) -> bool:
        return self.game.started

    def commands(self) -> list[Command]:
        return [waiting.popleft() if waiting else None for waiting in self.waiting]

    def prompt(self) -> str:
        if self.game.started or self.game.is_between_rounds() or self.game.status != "playing":
            return ""
        return (
            "Either of you: press a direction" if self._people > 1 else "Press a direction to start"
        )

    @staticmethod
    def card(area: Box, setup: Setup, bindings: Bindings) -> list[Widget]:
        assert isinstance(setup.kind, MazeKind)
        headings, words = ["PLAYER 1", "PLAYER 2"], "Or take a gamepad each."
        colours = PLAYERS
        if setup.start().seats == 1:
            headings, words = ["STEER", "OR"], "A gamepad's stick steers too."
            colours = (PLAYERS[0], PLAYERS[0])
        words = f"Press a turn early: it is remembered.\n{words}"
        if setup.ghost_seats:
            headings[1], words = "PLAYER 2: GHOST", setup.kind.versus.meaning
        widgets: list[Widget] = []
        for seat, half in enumerate(area.row(26, 220, 20).columns(2, 0)):
            widgets.append(
                Label(half.row(0, 28), headings[seat], 18, colours[seat], "title", "centre")
            )
            cluster = half.row(44, 2 * KEY_CAP + 6).centred(3 * KEY_CAP + 12, 2 * KEY_CAP + 6)
            for direction, (x, y) in zip(DIRECTIONS, _CLUSTER, strict=True):
                box = cluster.part(x * (KEY_CAP + 6), y * (KEY_CAP + 6), KEY_CAP, KEY_CAP)
                widgets.append(
                    KeyCap(box, bindings.key_for(f"{direction} {seat + 1}"), colours[seat])
                )
        return [*widgets, Paragraph(area.row(190, 60, 24), words, 18, MUTED, centred=True)]
