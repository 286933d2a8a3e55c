"""What can happen in Pegs. `peg` is a peg's index in the level's list."""

from dotcade.engine.events import Event


class ShotFired(Event, frozen=True):
    marked = True

    angle: int


class PegLit(Event, frozen=True):
    """A peg was hit for the first time, as the shot's `number`th, from 1."""

    peg: int
    points: int
    number: int


class PowerUsed(Event, frozen=True):
    peg: int
    power: str


class Bounced(Event, frozen=True):
    """A ball, at about `x`, `y`, knocked against something that did not light."""

    x: int
    y: int


class PegRemoved(Event, frozen=True):
    """Lit pegs go in the order they were hit."""

    peg: int


class BallDropped(Event, frozen=True):
    """A ball dropped out at about `x`, and missed the bucket."""

    x: int


class BallCaught(Event, frozen=True):
    """A ball dropped into the bucket at about `x`, and was given back."""

    marked = True

    x: int


class BallReturned(Event, frozen=True):
    """A spooky ball came in again at the top, at about `x`."""

    x: int


class BallLost(Event, frozen=True):
    """A ball was taken off at about `x`, `y`: stuck with no peg lit, or out of time."""

    x: int
    y: int


class ShotEnded(Event, frozen=True):
    points: int


# Arcade mode


class BonusLit(Event, frozen=True):
    """The bonus peg paid these points, on top of its own."""

    peg: int
    points: int


class StyleShot(Event, frozen=True):
    """A ball, at about `x`, `y`, did something that has a name."""

    name: str
    points: int
    x: int
    y: int


class MeterRaised(Event, frozen=True):
    """Pegs are now worth so many `times` their points."""

    times: int


class BallEarned(Event, frozen=True):
    """A big shot earned a ball, by reaching these `points`."""

    marked = True
    points: int


class FinaleStarted(Event, frozen=True):
    """The last orange peg is lit, which pays these `points`."""

    marked = True
    points: int


class PrizeWon(Event, frozen=True):
    """A ball dropped into a slot of the finale, or stuck above it. The leftmost is 0."""

    slot: int
    points: int


class SpareBallsPaid(Event, frozen=True):
    """A finale is over, and a seat's unfired `balls` paid these `points` between them."""

    seat: int
    balls: int
    points: int


class TurnChanged(Event, frozen=True):
    seat: int
