"""The record of Classic's front end."""

from collections.abc import Iterator
from functools import partial

from dotcade import palette
from dotcade.frontends.classic.hud import ClassicHud
from dotcade.frontends.classic.painter import ClassicPainter
from dotcade.frontends.classic.tune import TUNE
from dotcade.frontends.classic.xray import ClassicOverlay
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
from dotcade.frontends.maze.steering import Steering
from dotcade.games.classic.events import PlayerHurt
from dotcade.games.classic.strategies import STRATEGIES
from dotcade.sound.effects import PLAIN, STRONG, blow, notes
from dotcade.sound.voices import BELL, HOLLOW
from dotcade.ui.front_end import FrontEnd, Hold, Tip


def _sounds() -> Iterator[tuple[str, bytes]]:
    yield from maze_sounds()
    yield "PlayerHurt", blow(57, 0.45, 0.25).pcm(STRONG)
    yield "FruitAppeared", notes(BELL, [88, 93], 0.08, 0.35).pcm(PLAIN)
    yield "LifeGained", notes(HOLLOW, [72, 76, 79, 84, 79, 84, 88], 0.07, 0.3).pcm(STRONG)


CLASSIC = FrontEnd(
    blurb="Clear the mazes, alone or with a friend",
    icon="player 1",
    tips=(
        Tip("food", "Food is 5 points. Eat it all to win."),
        Tip("fruit", "Fruit is 100."),
        Tip("pellet", "A power pellet frightens the ghosts."),
        Tip("frightened", "A frightened ghost is 200."),
        Tip("blinky", "Any other costs 200, and for a moment you cannot eat."),
    ),
    arcade_tips=(
        Tip("food", "Eat all the food. It pays more, up to 50, the longer you go uncaught."),
        Tip("blinky", "A ghost takes one of your three lives. You gain one at 10,000 points."),
        Tip(
            "pellet", "A power pellet frightens the ghosts, which then pay 200, 400, 800 and 1,600."
        ),
        Tip("fruit", "Fruit comes twice a maze, and does not wait."),
        MEDALS_TIP,
        Tip(
            "player 2",
            "Whoever is caught goes back alone. When both are out, the higher score wins.",
            players=2,
        ),
    ),
    versus_tips=versus_tips("blinky"),
    advice=partial(advice_on, {"Fruit": "Fruit comes twice a maze, and pays more each time."}),
    controller=Steering,
    holds={**HOLDS, PlayerHurt: Hold(0.3, shows_before=False)},
    painter=ClassicPainter,
    hud=ClassicHud,
    icons=partial(strategy_icon, STRATEGIES),
    mark_colours={**MARK_COLOURS, "PlayerHurt": palette.RED},
    xray=ClassicOverlay,
    xray_shows_the_future=True,
    sounds=_sounds,
    tune=TUNE,
    mood=mood_of,
    designer=partial(maze_designer, ClassicPainter.pellet_colour, STRATEGIES),
)
