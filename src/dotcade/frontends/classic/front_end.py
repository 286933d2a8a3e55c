"""The record of Classic's front end."""

from collections.abc import Iterator
from functools import partial

from dotcade import palette
from dotcade.frontends.classic.hud import ClassicHud
from dotcade.frontends.classic.painter import ClassicPainter
from dotcade.frontends.classic.xray import ClassicOverlay
from dotcade.frontends.maze.front_end import MARK_COLOURS, maze_designer, strategy_icon
from dotcade.frontends.maze.sounds import maze_sounds
from dotcade.frontends.maze.steering import Steering
from dotcade.games.classic.strategies import STRATEGIES
from dotcade.sound.effects import STRONG, blow
from dotcade.ui.front_end import FrontEnd, Tip


def _sounds() -> Iterator[tuple[str, bytes]]:
    yield from maze_sounds()
    yield "PlayerHurt", blow(57, 0.45, 0.25).pcm(STRONG)


CLASSIC = FrontEnd(
    blurb="Clear the maze, alone or with a friend",
    icon="player 1",
    tips=(
        Tip("food", "Food is 5 points. Eat it all to win."),
        Tip("fruit", "Fruit is 100."),
        Tip("pellet", "A power pellet frightens the ghosts."),
        Tip("frightened", "A frightened ghost is 200."),
        Tip("blinky", "Any other costs 200, and for a moment you cannot eat."),
    ),
    controller=Steering,
    painter=ClassicPainter,
    hud=ClassicHud,
    icons=partial(strategy_icon, STRATEGIES),
    mark_colours={**MARK_COLOURS, "PlayerHurt": palette.RED},
    xray=ClassicOverlay,
    xray_shows_the_future=True,
    sounds=_sounds,
    designer=partial(maze_designer, ClassicPainter.pellet_colour, STRATEGIES),
)
