"""The sparks and words for each event of Pegs."""

import math

from dotcade import palette
from dotcade.engine.events import Event, Won
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.finale import SLOT_COLOURS
from dotcade.frontends.pegs.labels import Labels
from dotcade.frontends.pegs.layout import show_unit
from dotcade.frontends.pegs.looks import look_of
from dotcade.games.pegs import events
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.stage import CANNON_Y, SLOTS
from dotcade.levels.board import BoardLevel
from dotcade.palette import PLAYERS, YELLOW, Theme
from dotcade.render.effects import Effects
from dotcade.render.wording import points

PAYING_SECONDS = 2.2  # For which the picture holds, as spare balls are paid.
_MAX_BURSTS = 12  # In one frame.
_MAX_ROCKETS = 12


class EventEffects:
    def __init__(self, effects: Effects, level: BoardLevel, theme: Theme) -> None:
        self._effects = effects
        self._level = level
        self._unit = show_unit(level)
        self._theme = theme
        self._bursts = 0
        self._say = Labels(effects, level).say
        self.shaken_at = self.finale_at = -math.inf

    def next_frame(self) -> None:
        self._bursts = 0

    def burst(self, game: Pegs, peg: int, sparks: int, reach: float) -> None:
        self._bursts += 1
        if self._bursts <= _MAX_BURSTS:
            colour, unit = PEG_COLOURS[game.board.kind(peg)], self._unit
            self._effects.burst(*game.board.place(peg), colour, sparks, reach * unit, 6 * unit, 0.4)

    def start(self, game: Pegs, event: Event) -> None:
        effects, level, unit = self._effects, self._level, self._unit
        match event:
            case events.PegLit(peg=peg):
                self.burst(game, peg, 5, 30)
                if game.board.kind(peg) == "orange" and self._bursts <= _MAX_BURSTS:
                    self._say(game.board.place(peg), 12, palette.ORANGE, _gain(event.points), 20)
            case events.PowerUsed():
                self._show_power(game, event)
            case events.BallCaught():
                effects.burst(event.x, level.height, palette.TEAL, 26, 110 * unit, 8 * unit)
                self._say((event.x, level.height), 30, palette.TEAL, "Free ball!", 30)
            case events.BallReturned():
                effects.ring(event.x, 10, palette.VIOLET, 70 * unit)
            case events.BallLost():
                effects.burst(event.x, event.y, palette.WHITE, 14, 50 * unit, 7 * unit)
            case events.ShotEnded(points=gained) if gained and self.finale_at < 0:
                self._say((level.width / 2, 175 * unit), 0, YELLOW, _gain(gained), 40)
            case Won():
                self._fireworks()
            case _:
                self._start_arcade(game, event)

    def _start_arcade(self, game: Pegs, event: Event) -> None:
        effects, level, unit = self._effects, self._level, self._unit
        middle = level.width / 2
        match event:
            case events.BonusLit(peg=peg):
                effects.ring(*game.board.place(peg), palette.MAGENTA, 80 * unit)
                words = f"Bonus {_gain(event.points)}"
                self._say(game.board.place(peg), 20, palette.PINK, words, 28, 1.3)
            case events.StyleShot():
                effects.ring(event.x, event.y, palette.CYAN, 60 * unit)
                words = f"{event.name}! {_gain(event.points)}"
                self._say((event.x, event.y), 40, palette.CYAN, words, 30, 1.5)
            case events.MeterRaised(times=times):
                at = middle + 260 * unit, 150 * unit
                effects.ring(*at, palette.MAGENTA, 90 * unit)
                self._say(at, -56, palette.PINK, f"Pegs ×{times}", 52, 1.4)
            case events.BallEarned():
                effects.ring(middle, CANNON_Y, palette.TEAL, 110 * unit)
                self._say(
                    (middle - 240 * unit, 110 * unit), 0, palette.TEAL, "Extra ball!", 36, 1.4
                )
            case events.FinaleStarted():
                self.finale_at = self.shaken_at = effects.time
                self._fireworks()
                for ball in game.world.balls[:1]:
                    self._say((ball.x, ball.y), 46, YELLOW, _gain(event.points), 34, 1.6)
            case events.PrizeWon(slot=slot):
                x, colour = level.width * (slot + 0.5) / SLOTS, SLOT_COLOURS[slot]
                effects.burst(x, level.height, colour, 60, 260 * unit, 11 * unit, 1.0)
                effects.ring(x, level.height, colour, 170 * unit)
                self._say((x, level.height), 40, colour, _gain(event.points), 46, 2.0)
            case events.SpareBallsPaid():
                self._pay_spare_balls(event)
            case events.TurnChanged(seat=seat):
                effects.ring(middle, CANNON_Y, PLAYERS[seat], 60 * unit)

    def _fireworks(self) -> None:
        colours = (*self._theme, YELLOW, palette.ORANGE)
        self._effects.fireworks(self._level.width, self._level.height, colours)

    def _show_power(self, game: Pegs, event: events.PowerUsed) -> None:
        if self._bursts > 4 * _MAX_BURSTS:
            return
        look, at = look_of(event.power), game.board.place(event.peg)
        if look.shakes:
            self.shaken_at = self._effects.time
        look.start_effect(self._effects, *at)
        self._say(at, 36, PEG_COLOURS[game.board.kind(event.peg)], f"{event.power.title()}!", 28)

    def _pay_spare_balls(self, event: events.SpareBallsPaid) -> None:
        """Each goes up as a rocket."""
        level, unit, rockets = self._level, self._unit, min(event.balls, _MAX_ROCKETS)
        colour, y = PLAYERS[event.seat], level.height * (0.45 + 0.2 * event.seat)
        for number in range(rockets):
            x = level.width * (0.5 + 0.075 * (number - (rockets - 1) / 2))
            delay = 0.5 + number * (PAYING_SECONDS - 1.2) / rockets
            self._effects.burst(x, y - 110 * unit, colour, 16, 70 * unit, 8 * unit, 0.7, delay)
            self._effects.ring(x, y - 110 * unit, colour, 44 * unit, delay)
        balls = "1 spare ball" if event.balls == 1 else f"{event.balls} spare balls"
        words = f"{balls}  {_gain(event.points)}"
        self._say((level.width / 2, y), -30, colour, words, 48, PAYING_SECONDS, 0.5)


def _gain(amount: int) -> str:
    return f"+{points(amount)}" if amount > 0 else points(amount)
