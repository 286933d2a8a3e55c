"""The commands, as Typer sees them."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Annotated

import typer

from dotcade.catalog import game_named
from dotcade.cli import lab, levels, replay, run, scores, sharing
from dotcade.cli.arguments import (
    LEVEL_HELP,
    Ghosts,
    LevelName,
    Rules,
    ThinkSeconds,
    ghosts_from,
    mistakes_reported,
    options_from,
    set_up_and_warn,
    with_game_options,
)
from dotcade.cli.students import shortened
from dotcade.cli.window import fail, open_arcade
from dotcade.engine.game import is_compiled
from dotcade.games.setup import Setup
from dotcade.matches.batch import seating
from dotcade.matches.bots import THINK_SECONDS, found_bot
from dotcade.matches.match import Seating
from dotcade.matches.submissions import submissions
from dotcade.matches.user_files import is_file_name
from dotcade.storage import library
from dotcade.version import VERSION

if TYPE_CHECKING:
    from dotcade.app.arcade import Arcade


def _show_version(asked: bool) -> None:
    if asked:
        print(f"dotcade {VERSION} ({'compiled' if is_compiled() else 'interpreted'} simulation)")
        raise typer.Exit


def arcade(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            help="Show the version, and whether the simulation is compiled.",
        ),
    ] = False,
) -> None:
    """An arcade you can play, design for and look inside. With no command, it opens."""


def play(
    game: str,
    level: LevelName = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The random seed.")] = None,
    bot: Annotated[str | None, typer.Option(metavar="B", help="Watch this bot play.")] = None,
    ghost: Ghosts = None,
    think_seconds: ThinkSeconds = THINK_SECONDS,
    rule: Rules = None,
    **given: str | None,
) -> None:
    """Go straight into a game."""
    with mistakes_reported():
        ghosts = ghosts_from(ghost)
        options = options_from(game, given, rule, ghosts)
        options = {**game_named(game).window_options(options), **options}
        setup, warnings = set_up_and_warn(game, level, **options)
        bots = _seat_and_try(setup, bot, ghosts, think_seconds)

    def opening(arcade: Arcade) -> None:
        arcade.think_seconds = think_seconds
        (arcade.watch if bot else arcade.play)(setup, seed, bots)
        arcade.ui.warn(warnings)

    open_arcade(opening)


def _seat_and_try(
    setup: Setup, bot: str | None, ghosts: dict[int, list[str]], think_seconds: float
) -> Seating:
    """A file that will not load is reported before the window opens."""
    players = submissions([bot] if bot else [])
    steering = {index: submissions(given) for index, given in ghosts.items()}
    if any(len(each) > 1 for each in (players, *steering.values())):
        raise ValueError("a window has one bot in each seat: `dotcade run` compares several")
    player = players[0].given if players else None
    bots = seating(setup, player, {index: each[0].given for index, each in steering.items()})
    found = [found_bot(setup.kind, each) if isinstance(each, str) else None for each in bots]
    if any(each and is_file_name(each) for each in found):
        from dotcade.matches.grading import failure_to_load  # Processes are slow to import.

        if failure := failure_to_load(setup, found, think_seconds):
            fail(f"the bot failed to load: {shortened(failure)}")
    return found


def design(
    level: Annotated[str | None, typer.Argument(metavar="[L]", help=LEVEL_HELP)] = None,
) -> None:
    """Open the level designer."""
    with mistakes_reported():
        entry = None if level is None else library.find(level)
    open_arcade(lambda arcade: arcade.design(entry))


def make_commands(wanted: str = "") -> typer.Typer:
    """For the games that there are now. If `wanted` is one of them, it is spared the rest."""
    commands = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    commands.callback()(arcade)
    every: dict[str, Callable[..., None]] = {
        "play": with_game_options(play),
        "design": design,
        "run": with_game_options(run.run),
        "search": lab.search,
        "geometry": lab.geometry,
        "levels": levels.levels,
        "check": levels.check,
        "share": sharing.share,
        "replay": replay.replay,
        "scores": scores.scores,
        "import": sharing.import_levels,
    }
    for name in [wanted] if wanted in every else every:
        commands.command(name)(_collecting(every[name]))
    return commands


def _collecting(command: Callable[..., None]) -> Callable[..., None]:
    """Switches garbage collection on again, for what is made from then on."""

    @wraps(command)
    def wrapper(**arguments: object) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        command(**arguments)

    return wrapper
