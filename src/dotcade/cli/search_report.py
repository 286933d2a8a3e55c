"""What `search` prints and writes."""

from collections.abc import Sequence

from dotcade.cli.students import failure_data, shortened
from dotcade.cli.tables import print_table
from dotcade.lab.search import Search, shortest
from dotcade.levels.problems import printable
from dotcade.matches.submissions import Submission
from dotcade.plurals import counted


def search_data(given: Sequence[Submission], searches: Sequence[Search]) -> list[dict[str, object]]:
    rows = []
    for each, search in zip(given, searches, strict=True):
        rows.append({"algorithm": each.given, **_figures(search)})
        if each.folder:
            rows[-1]["name"] = each.name
        if search.failure:
            rows[-1]["failure"] = failure_data(search.failure)
        elif search.reason:
            rows[-1]["reason"] = search.reason
    return rows


def search_rows(given: Sequence[Submission], searches: Sequence[Search]) -> list[dict[str, object]]:
    """For a spreadsheet."""
    return [
        {
            "name": each.name,
            "correct": int(search.status != "longer" and not search.reason),
            **_figures(search),
            "reason": _reason(search),
            "algorithm": each.given,
        }
        for each, search in zip(given, searches, strict=True)
    ]


def print_searches(given: Sequence[Submission], searches: Sequence[Search]) -> None:
    """The best path first and, of those, the least work."""
    puzzle, best = searches[0].puzzle, shortest(searches[0].puzzle)
    named = ((each.name, search) for each, search in zip(given, searches, strict=True))
    ranked = sorted(named, key=lambda row: _standing(row[1]))
    fact = "there is no path" if best is None else f"the shortest path has {counted(best, 'move')}"
    print(f"From {puzzle.start} to {puzzle.goal} in {puzzle.name}, {fact}.")
    rows = []
    for name, search in ranked:
        wrongly = " (wrong)" if search.status == "no path" and search.reason else ""
        rows.append((name, search.status + wrongly, search.length, search.expanded))
    print_table(["Algorithm", "Status", "Length", "Expanded"], rows)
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
