"""The rules of Pegs in Arcade mode, where they differ from the Original."""

from typing import Any, Final

from mypy_extensions import i64

from dotcade.engine.game import LOST, WON, leader
from dotcade.engine.physics.arc import Arc
from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.world import Contact
from dotcade.engine.random import Random
from dotcade.games.pegs.ball import BallEntity
from dotcade.games.pegs.board import Board, new_board
from dotcade.games.pegs.components import Catches
from dotcade.games.pegs.events import (
    BallEarned,
    BonusLit,
    FinaleStarted,
    MeterRaised,
    PrizeWon,
    SpareBallsPaid,
    StyleShot,
    TurnChanged,
)
from dotcade.games.pegs.game import GREEN_PEGS, Pegs, drawn
from dotcade.games.pegs.scorecard import (
    BONUS_PEGS,
    CHAINS,
    FINALE,
    NO_PEG,
    PEGS,
    SPARE_BALLS,
    STYLE,
    Scorecard,
    load_card,
    new_card,
)
from dotcade.games.pegs.stage import SLOTS, Stage
from dotcade.games.pegs.state import CardState
from dotcade.games.pegs.style import STYLE_POINTS, Style

METER: Final = [1, 2, 3, 5, 10]  # A step for each fifth of the orange pegs.
BIG_SHOTS: Final = [5_000, 15_000, 40_000]  # The points of a shot at which it earns a ball.
BONUS_POINTS: Final = 1_000
CLEARED_POINTS: Final = 50_000
PRIZES: Final = [10_000, 25_000, 50_000, 25_000, 10_000]
SPARE_BALL_POINTS: Final = 10_000
_CHAIN_POINTS: Final = 20  # For each peg that the shot has lit before,
_LONGEST_CHAIN: Final = 50  # up to so many.
_DUEL_SHARE: Final = 5  # Its finale pays a fifth, or the last orange peg alone would decide it.


class ArcadePegs(Pegs):
    def __init__(self, board: Board, turned_green: list[int], seats: i64, card: Scorecard) -> None:
        super().__init__(board, turned_green, seats, 0)
        self.card = card

    def is_flawless(self) -> bool:
        return self.outcome == WON and self.seats == 1 and self.card.misses == 0

    def breakdown(self) -> dict[str, list[int]]:
        return self.card.breakdown(self.scores)

    def balls_of(self, seat: i64) -> i64:
        return self.balls_left if seat == self.turn else self.card.waiting_balls

    def _winners(self) -> list[int]:
        return leader(self.scores) if self.seats > 1 else Pegs._winners(self)

    # Points

    def meter_step(self) -> i64:
        gone = max(0, self.stage.orange - self.orange_left)
        return min(len(METER) - 1, gone * len(METER) // self.stage.orange)

    @property
    def meter(self) -> i64:
        """How many times its points each peg is worth."""
        return METER[self.meter_step()]

    def finale_points(self, points: i64) -> i64:
        return points // _DUEL_SHARE if self.seats > 1 else points

    def _earn(self, source: i64, points: i64) -> i64:
        self.card.credit(self.turn, source, points)
        self._add_points(points)
        return points

    def _pay_for(self, points: i64) -> i64:
        times, chain = self.meter, _CHAIN_POINTS * min(self.shot_hits, _LONGEST_CHAIN)
        return self._earn(PEGS, points * times) + self._earn(CHAINS, chain * times)

    def _add_points(self, points: i64) -> None:
        Pegs._add_points(self, points)
        while 0 < self.next_big_shot() <= self.shot_points:
            if not self.silent:
                self.emit(BallEarned(self.tick, self.next_big_shot()))
            self.card.balls_earned += 1
            self.balls_left += 1

    def next_big_shot(self) -> i64:
        """The points at which this shot earns another ball, or 0."""
        step = self.card.balls_earned
        if self.seats > 1:  # Only the last, or whoever is ahead would play on alone.
            step += len(BIG_SHOTS) - 1
        if self.card.in_finale or step >= len(BIG_SHOTS):
            return 0
        return BIG_SHOTS[step]

    # A shot

    def _fire(self, command: i64) -> None:
        self.card.oranges_before = self.orange_left
        Pegs._fire(self, command)

    def _light(self, peg: i64, ball: BallEntity) -> bool:
        times = self.meter
        if not Pegs._light(self, peg, ball):
            return False
        if peg == self.card.bonus_peg:
            points = self._earn(BONUS_PEGS, BONUS_POINTS * times)
            if not self.silent:
                self.emit(BonusLit(self.tick, peg, points))
        if not self.silent and self.meter > times:
            self.emit(MeterRaised(self.tick, self.meter))
        if self.orange_left == 0:
            self._start_finale()
        return True

    def _touch(self, ball: BallEntity, contact: Contact) -> bool:
        body, oranges = contact.body, self.orange_left
        lit = Pegs._touch(self, ball, contact)
        style = ball.style
        if style is None:
            style = ball.style = Style()
        if self.orange_left < oranges:
            for name in style.judge_orange(contact.x, contact.y, self.stage.width):
                self._pay_style(name, contact)
        elif lit:
            style.oranges = 0
        if body != NO_BODY and isinstance(self.world.grid.bodies[body], Arc):
            slide = style.judge_brick(self.tick, lit)
            if slide is not None:
                self._pay_style(slide, contact)
        style.x, style.y = contact.x, contact.y
        style.from_peg = 0 <= body < self.stage.pegs
        style.from_wall = self.stage.pegs <= body < self.stage.bucket
        return lit

    def _pay_style(self, name: str, contact: Contact) -> None:
        points = self._earn(STYLE, STYLE_POINTS[name])
        if not self.silent:
            self.emit(StyleShot(self.tick, name, points, int(contact.x), int(contact.y)))

    def _judge(self) -> None:
        card = self.card
        card.balls_earned = 0
        if card.bonus_peg != NO_PEG and self.board.lit[card.bonus_peg]:
            card.bonus_peg = NO_PEG
        card.misses += i64(self.orange_left >= card.oranges_before)
        if self.orange_left == 0:  # A power may have seen to that, without lighting a peg.
            self._start_finale()
        if card.in_finale:
            self._pay_spare_balls()
        if card.in_finale or max(self.balls_left, card.waiting_balls) <= 0:
            self.end(WON if self._has_won() else LOST)
            return
        if card.waiting_balls > 0:
            self.turn = 1 - self.turn
            self.balls_left, card.waiting_balls = card.waiting_balls, self.balls_left
            if not self.silent:
                self.emit(TurnChanged(self.tick, self.turn))
        self.move_bonus()

    def _has_won(self) -> bool:
        """A duel of two people always ends in a win, but one against a rival can be lost."""
        if self.seats == 1:
            return self.card.in_finale
        return self.setup.options["rival"] is None or leader(self.scores) == [0]

    def move_bonus(self) -> None:
        """To another blue peg that a shot can reach, as long as there is one."""
        board, plain, before = self.board, self.stage.plain, self.card.bonus_peg
        start = self.rng.below(len(plain))
        for step in range(len(plain)):
            peg = plain[(start + step) % len(plain)]
            if not board.lit[peg] and peg != before and board.kind(peg) == "blue":
                self.card.bonus_peg = peg
                return

    # The finale

    def _start_finale(self) -> None:
        if self.card.in_finale:
            return
        self.card.in_finale = True
        self.board.put(self.stage.bucket, Catches, None)
        self._raise_posts()
        self.world.make_room()
        points = self._earn(FINALE, self.finale_points(CLEARED_POINTS))
        if not self.silent:
            self.emit(FinaleStarted(self.tick, points))

    def _raise_posts(self) -> None:
        for post in range(self.stage.bucket, len(self.world.solid)):
            self.world.solid[post] = 1

    def _land(self, body: Ball) -> bool:
        if not self.card.in_finale:
            return Pegs._land(self, body)
        self._pay_prize(body)
        return False

    def _lose(self, at: i64) -> None:
        if self.card.in_finale:
            self._pay_prize(self.balls[at].body)
        Pegs._lose(self, at)

    def _pay_prize(self, body: Ball) -> None:
        slot = max(0, min(SLOTS - 1, int(body.x / self.stage.width * SLOTS)))
        points = self._earn(FINALE, self.finale_points(PRIZES[slot]))
        if not self.silent:
            self.emit(PrizeWon(self.tick, slot, points))

    def _pay_spare_balls(self) -> None:
        each = self.finale_points(SPARE_BALL_POINTS)
        for seat in range(self.seats):
            balls = self.balls_of(seat)
            self.points[seat] += balls * each
            self.card.credit(seat, SPARE_BALLS, balls * each)
            if balls > 0 and not self.silent:
                self.emit(SpareBallsPaid(self.tick, seat, balls, balls * each))

    # State

    def _describe_mode(self) -> dict[str, Any]:
        card = self.card
        return {
            "meter": self.meter,
            "bonus_peg": None if card.bonus_peg == NO_PEG else card.bonus_peg,
            "finale": card.in_finale,
            "turn": self.turn,
            "balls_of": [self.balls_of(seat) for seat in range(self.seats)],
        }

    def _twin(self) -> Pegs:
        return ArcadePegs(self.board.copy(), self.turned_green, self.seats, self.card.copy())

    def _share_with(self, other: Pegs) -> None:
        assert isinstance(other, ArcadePegs)
        Pegs._share_with(self, other)
        self.card.turned_orange = other.card.turned_orange

    def _save_card(self) -> CardState | None:
        return self.card.save(self.seats)

    def _load_card(self, card: CardState | None) -> None:
        if card is None or len(card.earned) != self.seats or card.bonus_peg >= self.stage.pegs:
            raise ValueError("the snapshot is not of this board and these players in Arcade mode")
        self.card = load_card(card)
        if card.in_finale:
            self._raise_posts()


def start_arcade(stage: Stage, seats: int, seed: int) -> ArcadePegs:
    rng = Random(seed)
    orange = drawn(rng, stage.plain, stage.oranges_dealt)
    green = drawn(rng, [peg for peg in stage.may_turn_green if peg not in orange], GREEN_PEGS)
    game = ArcadePegs(new_board(stage, orange, green), green, seats, new_card(orange, seats))
    game.rng = rng
    if seats > 1:
        game.balls_left = game.card.waiting_balls = stage.balls // 2 + 1
    game.move_bonus()
    return game
