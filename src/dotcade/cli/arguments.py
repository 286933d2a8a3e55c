"""Arguments that several commands take, and how mistakes in them end."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any

import typer

from dotcade.api import set_up
from dotcade.catalog import GAMES, game_named
from dotcade.cli.window import complain, fail
from dotcade.games.setup import Setup
from dotcade.levels.problems import LevelError
from dotcade.matches.failures import BotError
from dotcade.replay.replay import ReplayError
from dotcade.storage import library
from dotcade.storage.home import StorageError

_MAX_WARNINGS = 10


def _above_zero(seconds: float) -> float:
    if not seconds > 0:
        raise typer.BadParameter("it must be above 0")
    return seconds


LEVEL_HELP = "A level's file, name or share code."

LevelName = Annotated[str | None, typer.Option("--level", metavar="L", help=LEVEL_HELP)]
Ghosts = Annotated[
    list[str] | None,
    typer.Option(
        "--ghost", metavar="N=B", help="Have a bot steer ghost N, from 0. May be repeated."
    ),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="Change a rule. May be repeated."),
]
ThinkSeconds = Annotated[
    float,
    typer.Option(
        metavar="S", callback=_above_zero, help="The time that your code has for each answer."
    ),
]
CsvFile = Annotated[
    Path | None,
    typer.Option("--csv", metavar="FILE", help="Also write the table for a spreadsheet."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


@contextmanager
def mistakes_reported() -> Iterator[None]:
    """A bad file ends with status 1, and a wrong call with 2."""
    try:
        yield
    except (LevelError, ReplayError, BotError, StorageError) as cause:
        fail(str(cause))
    except ValueError as cause:
        fail(str(cause), status=2)


def set_up_and_warn(game: str, level: str | None, **options: Any) -> tuple[Setup, list[str]]:
    """Also says what `check` would of the level, and returns the words."""
    if level is None:
        setup, written = set_up(game, **options), []
    else:
        with library.finding(level, game_named(game).name) as entry:
            setup, written = set_up(game, entry.level, **options), library.warnings_about(entry)
    warnings = [problem.message for problem in [*setup.problems, *written]]
    warn(level or setup.level.name, warnings)
    return setup, warnings


def warn(level: str, warnings: list[str]) -> None:
    for words in warnings[:_MAX_WARNINGS]:
        complain(f"{library.label_of(level)}: warning: {words}")
    if len(warnings) > _MAX_WARNINGS:
        complain(f"and {len(warnings) - _MAX_WARNINGS:,} more, which `dotcade check` lists")


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer should see it, with every game's options in place of its `**given`."""
    helps: dict[str, dict[str, list[str]]] = {}  # The games that have each option's each line.
    metavars: dict[str, str] = {}
    for kind in GAMES.values():
        for name, option in kind.options.items():
            if option.help:
                helps.setdefault(name, {}).setdefault(option.help, []).append(kind.title)
                metavars[name] = option.metavar
    game, *own, _ = inspect.signature(command).parameters.values()
    argument = typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")
    parameters = [game.replace(annotation=Annotated[str, argument]), *own]
    for name, lines in helps.items():
        words = " ".join(f"{', '.join(games)}: {line}" for line, games in lines.items())
        shown = Annotated[str | None, typer.Option(metavar=metavars[name], help=words)]
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=shown))

    @wraps(command)
    def wrapper(**arguments: Any) -> None:
        command(**arguments)

    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return wrapper


def options_from(
    game: str, given: Mapping[str, str | None], rules: list[str] | None, ghosts: Iterable[int]
) -> dict[str, Any]:
    """Another game's option is passed on as it is, to be refused by name."""
    known = game_named(game).options
    options: dict[str, Any] = {"rules": dict(map(_rule, rules or []))}
    for name, text in given.items():
        if text is not None:
            options[name] = known[name].parsed(text) if name in known else text
    if seats := list(ghosts):
        options["ghost_seats"] = seats
    return options


def ghosts_from(texts: list[str] | None) -> dict[int, list[str]]:
    """The bots that each ghost is given."""
    ghosts: dict[int, list[str]] = {}
    for index, _, bot in (text.partition("=") for text in texts or []):
        if not index.strip().isdecimal() or not bot:
            raise ValueError(f"--ghost takes N=B, such as 0=mine.py:ghost, not {index!r}")
        ghosts.setdefault(int(index), []).append(bot)
    return ghosts


def _rule(text: str) -> tuple[str, float]:
    key, _, value = text.partition("=")
    try:
        return key.strip(), float({"true": "1", "false": "0"}.get(value.strip().lower(), value))
    except ValueError:
        raise ValueError(
            f"--rule takes KEY=NUMBER, such as ghost_speed=5.5, not {text!r}"
        ) from None
