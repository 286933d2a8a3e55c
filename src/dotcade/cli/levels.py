"""The `levels` and `check` commands."""

import json
from contextlib import suppress
from typing import Annotated, Any

import typer

from dotcade.api import check_level
from dotcade.cli.arguments import AsJson, mistakes_reported
from dotcade.cli.tables import print_table, share_bar
from dotcade.cli.window import complain
from dotcade.games.modes import ARCADE, MODE_OPTIONS
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem, error, printable
from dotcade.matches import proof
from dotcade.matches.par import Par
from dotcade.storage import library, packs
from dotcade.storage.library import Entry


def levels(as_json: AsJson = False) -> None:
    """List the built-in and saved levels, and those of saved packs."""
    saved, damaged = library.saved()
    groups = {"built in": library.built_in(), "saved": saved, "the pack ": library.in_packs()}
    rows = [(entry, origin) for origin, entries in groups.items() for entry in entries]
    if as_json:
        print(json.dumps([_listed(entry, origin == "built in") for entry, origin in rows]))
    else:
        print_table(
            ["Game", "Name", "From"],
            [(entry.level.game, entry.level.name, origin + entry.pack) for entry, origin in rows],
        )
        print(f"Saved levels are in {library.levels_folder()}")
    for path, message in damaged + packs.saved()[1]:
        complain(f"{path}: {message}")


def _listed(entry: Entry, built_in: bool) -> dict[str, Any]:
    row = {"game": entry.level.game, "name": entry.level.name, "built_in": built_in}
    return {**row, "pack": entry.pack} if entry.pack else row


def check(
    names: Annotated[
        list[str], typer.Argument(metavar="L...", help="Levels or packs, by file, name or code.")
    ],
    prove: Annotated[
        bool, typer.Option("--prove", help="Also have the expert bot try to win each.")
    ] = False,
    mode: Annotated[
        str | None, typer.Option(metavar="M", help="Prove it only in original, or in arcade.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say what is wrong with levels. Fails if any cannot be played, or is not proved."""
    with mistakes_reported():
        mode = mode and MODE_OPTIONS["mode"].checked("mode", mode, None)
    reports = []
    for name, level, problems in (each for given in names for each in _checked(given)):
        ok = all(problem.severity != "error" for problem in problems)
        listed = [{"severity": each.severity, "message": each.message} for each in problems]
        report: dict[str, Any] = {"level": name, "ok": ok, "problems": listed}
        verdict, more = "ok" if ok else "cannot be played", list[str]()
        if prove and ok and level is not None:
            with mistakes_reported():
                report["proof"], (verdict, *more) = _proof(level, mode)
            report["ok"] = report["proof"]["won"]
        reports.append(report)
        if not as_json:
            lines = [*(f"{problem.severity}: {problem.message}" for problem in problems), *more]
            lines = [f"{library.label_of(name)}: {verdict}", *(f"  {line}" for line in lines)]
            print(*map(printable, lines), sep="\n", flush=True)
    if as_json:
        print(json.dumps(reports))
    if not all(report["ok"] for report in reports):
        raise typer.Exit(1)


def _checked(name: str) -> list[tuple[str, Level | None, list[Problem]]]:
    """The level of that name, or else each of the pack's, with what to call it and its problems."""
    try:
        entry = library.find(name)
    except LevelError as cause:
        with suppress(LevelError):
            levels = packs.find(name).levels
            each = [(f"{name}: {level.name}", level, check_level(level)) for level in levels]
            return [*each] or [(name, None, [error("the pack has no levels")])]
        return [(name, None, [error(str(cause))])]
    return [(name, entry.level, [*check_level(entry.level), *library.warnings_about(entry)])]


def _proof(level: Level, only: str | None) -> tuple[dict[str, Any], list[str]]:
    """As JSON, and in words. The first mode gives the verdict, and any other is within it."""
    modes = [only] if only else proof.modes_of(level)
    reports: dict[str, dict[str, Any]] = {mode: {} for mode in modes}
    words: dict[str, list[str]] = {mode: [] for mode in modes}
    with share_bar("Proving") as show:
        for news in proof.prove(level, modes):
            if isinstance(news, proof.Proof):
                report = {"won": news.won, "score": news.score, "ticks": news.replay.ticks}
                reports[news.mode] |= {**report, "cost": news.cost, "unreached": news.unreached}
                words[news.mode].append(news.words)
                if news.unreached:
                    words[news.mode].append(news.replay.setup.kind.unreached_words(news.unreached))
            elif isinstance(news, proof.Rating):
                rating = {"difficulty": news.difficulty, "novice_win_rate": news.win_rate}
                reports[news.mode] |= rating
                words[news.mode].append(news.words)
            elif isinstance(news, Par):
                reports[ARCADE]["par"] = news.points
                words[ARCADE].append(f"par is {news.points:,}")
            else:
                show(news)
    first, *others = modes
    more = [f"in {mode.title()} mode: {line}" for mode in others for line in words[mode]]
    return reports[first] | {mode: reports[mode] for mode in others}, words[first] + more
