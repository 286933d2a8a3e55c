"""The sparks, rings and words that a maze game's events set off."""

from dotcade import palette
from dotcade.engine.maze import events
from dotcade.engine.maze.game import MazeGame
from dotcade.frontends.maze.looks import ghost_name
from dotcade.palette import Colour
from dotcade.render.effects import Effects


def show_catch(effects: Effects, game: MazeGame, event: events.LifeLost, delay: float) -> None:
    """The player bursts after `delay`."""
    colour, name = _colour_and_name(game, event.ghost)
    effects.ring(event.x, event.y, colour, 4)
    effects.words(event.x, event.y - 0.9, colour, f"Caught by {name}", 1.0, life=1.0 + delay / 2)
    effects.burst(event.x, event.y, palette.PLAYERS[event.player], 40, 5, 0.45, 0.7, delay)


def _colour_and_name(game: MazeGame, index: int) -> tuple[Colour, str]:
    if index >= len(game.ghosts):  # In a fast replay, its maze has already gone.
        return palette.RED, "a ghost"
    seats = [seat for seat in range(game.seats) if game.actor(seat) is game.ghosts[index]]
    name = f"player {seats[0] + 1}" if seats else ghost_name(game, index)
    return game.strategies[index].colour, name


def show_score(effects: Effects, game: MazeGame, event: events.Scored, pellet: Colour) -> None:
    x, y, colour, size = event.x, event.y, palette.PLAYERS[event.player], 0.95
    if isinstance(event, events.FoodEaten):
        effects.burst(x, y, palette.CREAM, 2, 0.8, 0.14, life=0.3)
        return
    if isinstance(event, events.BonusScored):  # An announcement lists those.
        return
    if isinstance(event, events.PelletEaten):
        effects.ring(x, y, pellet, 4.5)
        effects.burst(x, y, pellet, 18, 3, 0.24)
    elif isinstance(event, events.GhostEaten):
        effects.ring(x, y, palette.TEXT, 2.4)
        effects.burst(x, y, _colour_and_name(game, event.ghost)[0], 24, 3, 0.32)
        size += min(0.6, event.points / 2500)
    elif event.points < 0:
        effects.ring(x, y, palette.RED, 2.8)
        effects.burst(x, y, colour, 22, 3, 0.3)
        colour = palette.RED
    else:
        effects.burst(x, y, palette.RED, 16, 2.2, 0.28)
    if event.points:
        effects.words(x, y - 0.3, colour, f"{event.points:+,}".replace("-", "−"), size)
