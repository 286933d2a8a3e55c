"""The `levels` and `check` commands."""

import json
from typing import Annotated, Any

import typer

from dotcade.api import check_level, load_level
from dotcade.cli.arguments import AsJson, mistakes_reported
from dotcade.cli.tables import print_table, share_bar
from dotcade.cli.window import complain
from dotcade.levels.problems import printable
from dotcade.matches import proof
from dotcade.storage import library


def levels(as_json: AsJson = False) -> None:
    """List the built-in and saved levels."""
    saved, damaged = library.saved()
    rows = [(e.level.game, e.level.name, e.path is None) for e in library.built_in() + saved]
    if as_json:
        print(json.dumps([dict(zip(("game", "name", "built_in"), r, strict=True)) for r in rows]))
    else:
        print_table(
            ["Game", "Name", "From"],
            [(game, name, "built in" if built_in else "saved") for game, name, built_in in rows],
        )
        print(f"Saved levels are in {library.levels_folder()}")
    for path, message in damaged:
        complain(f"{path}: {message}")


def check(
    names: Annotated[list[str], typer.Argument(metavar="L...", help="Levels' files or names.")],
    prove: Annotated[
        bool, typer.Option("--prove", help="Also have the expert bot try to win each.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Say what is wrong with levels. Fails if any cannot be played, or is not proved."""
    reports = []
    for name in names:
        problems = check_level(name)
        ok = all(problem.severity != "error" for problem in problems)
        listed = [{"severity": each.severity, "message": each.message} for each in problems]
        report: dict[str, Any] = {"level": name, "ok": ok, "problems": listed}
        lines = [f"{name}: {'ok' if ok else 'cannot be played'}"]
        lines += [f"  {problem.severity}: {problem.message}" for problem in problems]
        if prove and ok:
            report["proof"], words = _proof(name)
            report["ok"] = report["proof"]["won"]
            lines = [f"{name}: {words[0]}", *lines[1:], *(f"  {line}" for line in words[1:])]
        reports.append(report)
        if not as_json:
            print(*map(printable, lines), sep="\n", flush=True)
    if as_json:
        print(json.dumps(reports))
    if not all(report["ok"] for report in reports):
        raise typer.Exit(1)


def _proof(name: str) -> tuple[dict[str, Any], list[str]]:
    """As JSON, and in words."""
    report: dict[str, Any] = {}
    words = []
    with mistakes_reported(), share_bar("Proving") as show:
        for news in proof.prove(proof.setup_to_prove(load_level(name))):
            if isinstance(news, proof.Proof):
                report = {"won": news.won, "score": news.score, "ticks": news.replay.ticks}
                report |= {"cost": news.cost, "unreached": news.unreached}
                words += [news.words]
                if news.unreached:
                    words.append(news.replay.setup.kind.unreached_words(news.unreached))
            elif isinstance(news, proof.Rating):
                report |= {"difficulty": news.difficulty, "novice_win_rate": news.win_rate}
                words.append(news.words)
            else:
                show(news)
    return report, words
