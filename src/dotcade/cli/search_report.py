"""What `search` prints and writes."""

from collections.abc import Sequence

from dotcade.cli.students import failure_data, shortened
from dotcade.cli.tables import print_table
from dotcade.lab.search import Search, shortest
from dotcade.levels.problems import printable
from dotcade.plurals import counted


def search_data(given: Sequence[str], searches: Sequence[Search]) -> list[dict[str, object]]:
    rows = []
    for algorithm, search in zip(given, searches, strict=True):
        rows.append({"algorithm": algorithm, **_figures(search)})
        if search.failure:
            rows[-1]["failure"] = failure_data(search.failure)
        elif search.reason:
            rows[-1]["reason"] = search.reason
    return rows


def search_rows(
    given: Sequence[str], names: Sequence[str], searches: Sequence[Search]
) -> list[dict[str, object]]:
    """For a spreadsheet."""
    return [
        {"name": name, **_figures(search), "reason": _reason(search), "algorithm": algorithm}
        for algorithm, name, search in zip(given, names, searches, strict=True)
    ]


def print_searches(names: Sequence[str], searches: Sequence[Search]) -> None:
    """The best path first and, of those, the least work."""
    puzzle, best = searches[0].puzzle, shortest(searches[0].puzzle)
    ranked = sorted(zip(names, searches, strict=True), key=lambda row: _standing(row[1]))
    fact = "there is no path" if best is None else f"the shortest path has {counted(best, 'move')}"
    print(f"From {puzzle.start} to {puzzle.goal} in {puzzle.name}, {fact}.")
    print_table(
        ["Algorithm", "Status", "Length", "Expanded"],
        [(name, each.status, each.length, each.expanded) for name, each in ranked],
    )
    for name, search in ranked:
        if reason := _reason(search):
            print(printable(f"{name}: {search.status}: {reason}"))


def _standing(search: Search) -> tuple[bool, bool, int, int]:
    return bool(search.failure), bool(search.reason), search.length or 0, search.expanded


def _figures(search: Search) -> dict[str, object]:
    return {
        "status": search.status,
        "length": search.length,
        "shortest": shortest(search.puzzle),
        "expanded": search.expanded,
    }


def _reason(search: Search) -> str:
    return str(shortened(search.failure)) if search.failure else search.reason
