"""A whole game, added from outside: move a basket under the falling stars.

python examples/catch.py                        opens the arcade, with Catch in its menu
python examples/catch.py run catch --stars 20   any other command knows it too
"""

import random
from array import array
from functools import partial
from types import MappingProxyType

from dotcade import Game, Level, palette
from dotcade.catalog import add_game
from dotcade.cli.main import main
from dotcade.engine.events import Event
from dotcade.engine.game import LOST, PLAYING, WON
from dotcade.engine.observer import Observer
from dotcade.engine.state import Count, State
from dotcade.frontends.catalog import add_front_end
from dotcade.games.kind import GameKind
from dotcade.games.options import WholeNumber
from dotcade.render.hud import Hud
from dotcade.render.icons import shared_icon
from dotcade.render.layout import Placement
from dotcade.render.painter import Painter
from dotcade.render.rows import Figure
from dotcade.render.shapes import rounded, stamp
from dotcade.sound.effects import PLAIN, notes
from dotcade.sound.voices import BELL
from dotcade.ui.front_end import FrontEnd, Tip
from dotcade.ui.input.controller import Controller

LANES = 5
FALL_TICKS = 90


# The simulation


class StarCaught(Event, frozen=True):
    lane: int


class CatchState(State, frozen=True):
    """These attributes are copied, saved and described."""

    basket: Count
    star: Count
    stars_left: Count


class Catch(Game):
    """A command is the lane to put the basket in."""

    def __init__(self, setup, seed):
        super().__init__(setup, players=1, seats=1, seed=seed)
        self.basket = LANES // 2
        self.star = self.rng.below(LANES)
        self.stars_left = setup.options["stars"]

    def command_range(self, seat):
        return 0, LANES - 1

    def is_choosing(self, seat):
        return self.tick % FALL_TICKS == 0

    def apply_command(self, seat, command):
        self.basket = command

    def advance(self, ticks):
        end = self.tick + ticks
        while self.tick < end and self.outcome == PLAYING:
            self.tick += 1
            if self.tick % FALL_TICKS == 0:
                self.land()

    def act(self, action):
        self.apply_command(0, action)
        self.advance(FALL_TICKS)

    def land(self):
        if self.basket != self.star:
            self.end(LOST)
            return
        self.points[0] += 10
        if not self.silent:
            self.emit(StarCaught(self.tick, self.star))
        self.star = self.rng.below(LANES)
        self.stars_left -= 1
        if self.stars_left == 0:
            self.end(WON)

    def _save(self):
        return CatchState.of(self)

    def _load(self, state):
        CatchState.checked(state).load_into(self)


class CatchObserver(Observer):
    def __init__(self, count):
        super().__init__([2], LANES - 1, "uint8")
        self.lanes = array("B", bytes(2 * count))

    def buffer(self):
        return self.lanes

    def update(self, slot, game):
        self.lanes[2 * slot], self.lanes[2 * slot + 1] = game.basket, game.star


def expert(seed):
    return lambda game, seat: game.star


def guesser(seed):
    rng = random.Random(seed)
    return lambda game, seat: rng.randrange(LANES)


class CatchKind(GameKind):
    name = "catch"
    bots = MappingProxyType({"expert": expert, "random": guesser})
    options = MappingProxyType(
        {"stars": WholeNumber(default=10, low=1, high=1000, help="stars to a win.")}
    )
    step_ticks, action_count = FALL_TICKS, LANES

    def read_levels(self):
        return [Level(format=1, game="catch", name="Night Sky")]

    def prepare(self, level, setup):
        return partial(Catch, setup)

    def observer(self, game, observation, count):
        return CatchObserver(count)


# The front end


class CatchController(Controller):
    lane = None

    def act(self, action, down, running):
        step = {"left": -1, "right": 1}.get(action.partition(" ")[0])
        if down and step:
            now = self.match.game.basket if self.lane is None else self.lane
            self.lane = max(0, min(LANES - 1, now + step))
        return step is not None

    def point(self, pointer):
        self.lane = max(0, min(LANES - 1, int(pointer.x * LANES)))

    def commands(self):
        lane, self.lane = self.lane, None
        return [lane]


class CatchHud(Hud):
    def board_size(self, width, height, whole):
        return min(width, height), min(width, height)

    def rows(self, game):
        return [Figure("STARS LEFT", str(game.stars_left))]


class CatchPainter(Painter):
    def draw(self, surface, area):
        game, lane = self.game, area.width / LANES
        place = self.place = Placement(area.x + lane / 2, area.y, lane)
        fallen = (game.tick % FALL_TICKS + self.frame.between) / FALL_TICKS
        surface.blit(rounded(*area.size, lane / 8, palette.CARD, palette.LINE), area)
        self.draw_xray_under(surface)
        if game.status == "playing":
            star = shared_icon("cleared", max(3, round(lane / 3)))
            stamp(surface, star, *place.pixel(game.star, 0.3 + 4.3 * fallen))
        basket = rounded(lane * 0.8, lane / 6, lane / 12, palette.CYAN)
        stamp(surface, basket, *place.pixel(game.basket, 4.7))
        self.effects.draw(surface, place)
        self.draw_xray_over(surface, game.tick + self.frame.between)

    def notice(self, event):
        if isinstance(event, StarCaught):
            self.effects.burst(event.lane, 4.6, palette.YELLOW, sparks=20, reach=0.8, size=0.06)


def sounds():
    yield "StarCaught", notes(BELL, [76, 83], gap=0.06, ring=0.3).pcm(PLAIN)


CATCH = FrontEnd(
    blurb="Be under every star",
    icon="cleared",
    tips=(Tip("cleared", "Steer or point to move the basket. One miss ends the game."),),
    controller=CatchController,
    painter=CatchPainter,
    hud=CatchHud,
    sounds=sounds,
)

add_game(CatchKind())
add_front_end("catch", CATCH)

if __name__ == "__main__":
    main()
