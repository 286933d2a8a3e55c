"""The parts of a front end that are the same for both maze games."""

import math
from collections.abc import Mapping
from functools import partial

from pygame import Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.maze.events import GhostEaten, LifeLost, RoundWon
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE
from dotcade.engine.maze.items import PELLET
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.frontends.maze.looks import DEATH_SECONDS
from dotcade.palette import Colour
from dotcade.render.icons import ghost_icon
from dotcade.sound.music import Mood
from dotcade.ui.front_end import Designer, Hold, Tip

MARK_COLOURS = {
    "LifeLost": palette.RED,
    "RoundWon": palette.GREEN,
    "GhostEaten": palette.BLUE,
    "FruitEaten": palette.PINK,
}


HOLDS: dict[type[Event], Hold] = {
    GhostEaten: Hold(0.4),
    LifeLost: Hold(DEATH_SECONDS),
    RoundWon: Hold(1.1, shows_before=False),
}
MEDALS_TIP = Tip(
    "medal par",
    "A maze on its own has three medals: clear it, beat its par, and lose no life.",
    players=1,
)
_SAFETY_ADVICE = (
    "The ghosts close in from both ends, so enter a long corridor only when it is clear."
)
_GHOST_ADVICE = "Ghosts eaten on one pellet pay 200, 400, 800 and 1,600, so let them gather first."
_BONUS_ADVICE = {
    "No life lost": "A maze that you clear with no life lost pays 1,000 more.",
    "Speed": "A quick clear pays a bonus, so leave no food behind to come back for.",
}
_WORTH_HAVING = 0.1  # Of a score. A source that gave less is one to work on.
_NEAR, _FAR = 2, 9  # Tiles from a ghost, at which the tension is full and nothing.


def versus_tips(icon: str) -> tuple[Tip, ...]:
    return (
        Tip("player 1", "One of you eats, and has one life. The other steers the marked ghost."),
        Tip("player 2", "Then you change over, in the same maze."),
        Tip(icon, "The ghost's player gets 1,500 for a catch, or 500 if another ghost makes it."),
        Tip(
            "cleared", "The higher score over both turns wins the round. Two rounds win the match."
        ),
    )


def advice_on(sources: Mapping[str, str], game: MazeGame) -> str:
    """About the first source of points that was neglected. `sources` are the game's own."""
    earned = {source: seats[0] for source, seats in game.breakdown().items()}
    if game.round == 1 and game.status == "lost":
        return _SAFETY_ADVICE
    could_chain = len(game.ghosts) > 1 and game.layout.count(PELLET) > 0
    if could_chain and earned.get("Ghosts", 0) < game.scores[0] * _WORTH_HAVING:
        return _GHOST_ADVICE
    missed = (words for name, words in {**sources, **_BONUS_ADVICE}.items() if name not in earned)
    return next(missed, "")


def mood_of(game: MazeGame) -> Mood:
    if not game.started:
        return Mood()
    threats = [ghost.threat() for ghost in game.ghosts]
    x, y = game.place_of(game.player_one)
    squares = [int(game.maze.squared(g.tile, x, y)) for g in game.ghosts if g.threat() == DANGEROUS]
    closeness = (_FAR - math.sqrt(min(squares, default=_FAR**2))) / (_FAR - _NEAR)
    return Mood(min(1.0, max(closeness, game.progress() ** 2)), climax=EDIBLE in threats)


def strategy_icon(strategies: Mapping[str, GhostStrategy], name: str, size: int) -> Surface | None:
    return ghost_icon(size, strategies[name].colour) if name in strategies else None


def maze_designer(pellet_colour: Colour, strategies: Mapping[str, GhostStrategy]) -> Designer:
    from dotcade.frontends.maze.designer.canvas import MazeCanvas
    from dotcade.frontends.maze.designer.edits import blank_maze
    from dotcade.frontends.maze.designer.picture import maze_picture
    from dotcade.frontends.maze.designer.tools import maze_editor

    canvas = partial(MazeCanvas, pellet_colour, partial(strategy_icon, strategies))
    return Designer(blank_maze, maze_editor, canvas, partial(maze_picture, pellet_colour))
