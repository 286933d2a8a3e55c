"""The record of Survival's front end."""

from collections.abc import Iterator
from functools import partial

from pygame import Surface

from dotcade import palette
from dotcade.frontends.maze.front_end import (
    HOLDS,
    MARK_COLOURS,
    MEDALS_TIP,
    advice_on,
    maze_designer,
    mood_of,
    strategy_icon,
    versus_tips,
)
from dotcade.frontends.maze.sounds import maze_sounds
from dotcade.frontends.survival.hud import SurvivalHud
from dotcade.frontends.survival.painter import SurvivalPainter
from dotcade.frontends.survival.steering import LIGHTNING_KEY, SurvivalSteering
from dotcade.frontends.survival.tune import TUNE
from dotcade.frontends.survival.xray import SurvivalOverlay
from dotcade.games.survival.strategies import STRATEGIES
from dotcade.palette import mix
from dotcade.render import sprites
from dotcade.render.shapes import lit, polygon, stamp
from dotcade.sound.effects import BUSY, PLAIN, STRONG, notes
from dotcade.sound.voices import BUZZ, SOFT
from dotcade.ui.front_end import FrontEnd, Tip
from dotcade.ui.input import keys

_TERRITORY_TIP = Tip(
    "territory", "In the green light between the ghosts, you speed up and they slow down."
)


def _icon(name: str, size: int) -> Surface | None:
    match name:
        case "red pellet":
            return sprites.pellet(size // 2, palette.RED)
        case "lightning":
            bolt = polygon(size, palette.CYAN, 62, 0, 18, 56, 46, 56, 36, 100, 82, 40, 54, 40)
            return lit(bolt, palette.CYAN)
        case "territory":
            fill = mix(palette.INK, palette.TEAL, 0.6)
            image = polygon(size, fill, 20, 6, 92, 18, 100, 76, 44, 100, 0, 62)
            stamp(image, sprites.player(size // 3, 0), size / 2, size / 2)
            return lit(image, palette.TEAL)
    return strategy_icon(STRATEGIES, name, size)


def _sounds() -> Iterator[tuple[str, bytes]]:
    yield from maze_sounds()
    crack = notes(BUZZ, [88, 83, 90, 78], 0.045, 0.5, slide=-30)
    for start in (0, 0.07, 0.16):
        crack.noise(start, 0.3, 1.6, 0.7)
    yield "LightningStruck", crack.pcm(STRONG)
    yield "LightningCharged", notes(BUZZ, [69, 76, 88], 0.06, 0.2, slide=2).pcm(PLAIN * 0.8)
    yield "TerritoryChanged", notes(SOFT, [57, 64], 0.02, 0.4).pcm(BUSY)


SURVIVAL = FrontEnd(
    blurb="Six ghosts, six algorithms, no hiding",
    icon="astar",
    tips=(
        Tip("food", "Food is 10 points. Eat everything to win the round."),
        Tip("red pellet", "A power pellet is 50, and frightens the ghosts."),
        Tip("frightened", "A frightened ghost is 200. Any other takes a life."),
        Tip("lightning", "Lightning costs 100. It slows the closest two, and scatters them all."),
        _TERRITORY_TIP,
    ),
    arcade_tips=(
        Tip("food", "Eat everything. The ghosts find you if you stop, and you have three lives."),
        Tip(
            "red pellet",
            "A power pellet frightens the ghosts, which then pay 200, 400, 800 and 1,600.",
        ),
        Tip(
            "lightning",
            "Eating charges lightning. It slows the closest two, and scatters them all.",
        ),
        _TERRITORY_TIP,
        MEDALS_TIP,
    ),
    versus_tips=versus_tips("astar"),
    advice=partial(advice_on, {}),
    holds=HOLDS,
    controller=SurvivalSteering,
    actions={"lightning": LIGHTNING_KEY, "fire": keys.FIRE},
    painter=SurvivalPainter,
    hud=SurvivalHud,
    icons=_icon,
    mark_colours={**MARK_COLOURS, "LightningStruck": palette.CYAN},
    xray=SurvivalOverlay,
    sounds=_sounds,
    tune=TUNE,
    mood=mood_of,
    designer=partial(maze_designer, SurvivalPainter.pellet_colour, STRATEGIES),
)
