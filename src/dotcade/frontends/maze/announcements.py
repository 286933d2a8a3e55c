"""What is said before and after a stage."""

from collections.abc import Callable, Iterable

from dotcade.engine.game import leader
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.scorecard import SOURCES
from dotcade.games.kind import GameKind
from dotcade.games.modes import twist_of
from dotcade.palette import Colour
from dotcade.render.announcement import Announcement, Line
from dotcade.render.wording import points

_BONUS_ICONS = {"Speed": "cleared", "No life lost": "player 1"}


def opening(
    game: MazeGame, kind: GameKind, colour: Colour, news: Callable[[MazeGame], Iterable[Line]]
) -> Announcement | None:
    """None after a lost life, when the maze is what one needs to see."""
    card, name = game.card, game.layout.name
    if game.needed_left < game.layout.needed or (card is not None and card.ticks_before):
        return None
    if game.seats > game.player_count:
        kicker = f"Round {game.round}" if game.layout.versus else "Versus"
        return Announcement(kicker, name, colour, _roles(game))
    if card is None:
        return None
    options = game.setup.options
    kicker = f"Stage {game.round}" if options["run"] else ""
    lines = tuple(news(game))
    if options["pack"]:
        kicker += f" of {game.layout.rounds}"
    if options["daily"]:
        kicker = f"Daily challenge  ·  stage {game.round} of {game.layout.rounds}"
        twist = twist_of(kind.twists, options["daily"])
        lines = (Line("cleared", twist.name, twist.meaning), *lines)
    return Announcement(kicker, name, colour, lines)


def closing(game: MazeGame, colour: Colour) -> Announcement | None:
    if game.card is None:
        return None
    if not game.layout.versus:
        bonuses = tuple(
            Line(_BONUS_ICONS[SOURCES[source]], SOURCES[source], f"+{points(bonus)}")
            for source, bonus in game.bonuses()
        )
        return Announcement(game.layout.name, "Cleared!", colour, bonuses)
    gains = game.card.round_points(game.scores)
    lines = tuple(
        Line(f"player {seat}", f"Player {seat}", f"{points(gain)} in this round")
        for seat, gain in enumerate(gains, 1)
    )
    title = "Change over"
    if game.swapped:
        title = next((f"Player {n + 1} wins the round" for n in leader(gains)), "A drawn round")
    return Announcement("Caught" if game.needed_left else "Cleared", title, colour, lines)


def _roles(game: MazeGame) -> tuple[Line, ...]:
    runner, hunter = int(game.seat_of(0)) + 1, int(game.seat_of(game.player_count)) + 1
    ghost = game.layout.strategies[game.layout.ghost_seats[0]]
    eats, hunts = "eats the food", "steers this ghost"
    if game.layout.versus:
        eats, hunts = f"{eats}, with one life", f"{hunts}, and scores for a catch"
    return (
        Line(f"player {runner}", f"Player {runner}", eats),
        Line(ghost, f"Player {hunter}", hunts),
    )
