"""High scores, in SQLite so that two copies of the arcade can share them."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date
from typing import Any, NamedTuple

from dotcade.games.setup import Setup
from dotcade.levels.problems import printable
from dotcade.migrations import FIRST_SCORES, GHOSTS_WINS, SCORES, FormatError, NewerFormatError
from dotcade.replay.files import read_replay
from dotcade.replay.replay import Replay, ReplayError
from dotcade.storage import replays
from dotcade.storage.home import StorageError, home, set_aside

TABLE_LENGTH = 5


class HighScore(NamedTuple):
    game: str
    level: str
    # These three tell the tables apart.
    fingerprint: str
    rules_version: int
    speed: int
    options: str | None  # As JSON. Format 1 did not keep them.
    score: int
    ticks: int
    won: bool
    day: str
    replay: str | None  # Its file's name.
    name: str = ""  # Of the person who played.
    stage: int | None = None  # Formats 1 and 2 did not keep it.
    flawless: bool = False


class Wins(NamedTuple):
    """What all the wins on a level come to."""

    best: int
    flawless: bool


_COLUMNS = ", ".join(HighScore._fields)
_TABLE = "fingerprint, rules_version, speed"
_RANKING = "won DESC, score DESC, ticks, id"
_INSERT = (
    f"INSERT OR REPLACE INTO scores ({_COLUMNS}) VALUES ({', '.join('?' * len(HighScore._fields))})"
)
_EVERY_TABLE = (
    f"SELECT {_COLUMNS} FROM (SELECT *, min(level) OVER (PARTITION BY fingerprint) AS heading,"
    f" row_number() OVER (PARTITION BY {_TABLE} ORDER BY {_RANKING}) AS place FROM scores)"
    f" WHERE place <= {TABLE_LENGTH} ORDER BY game, heading, {_TABLE}, place"
)
# Any other error is in the file itself.
_PASSING_TROUBLE = (
    sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY,
)  # fmt: skip


def score_of(replay: Replay, name: str) -> HighScore | None:
    """What a game has earned so far, if anything."""
    setup = replay.setup
    score = max(score for seat, score in enumerate(replay.scores) if seat not in setup.rivals)
    endless = setup.kind.is_endless(setup.options) and score > 0
    if replay.practice or replay.player or (replay.status == "playing" and not endless):
        return None
    is_match = setup.kind.is_match(setup.options)  # Its winner has beaten no level.
    return HighScore(
        setup.kind.name,
        setup.title,
        setup.fingerprint,
        replay.rules_version,
        replay.speed,
        json.dumps(setup.changes()),
        score,
        replay.ticks_played,
        replay.won and not is_match,
        date.fromtimestamp(replay.played).isoformat(),
        name,
        replay.name,
        None if is_match else replay.stage,
        replay.flawless,
    )


class Scores:
    """A table for each level, options, rules and game speed.

    A change that fails raises StorageError. All other trouble goes to `report`.
    """

    def __init__(self, report: Callable[[str], None]) -> None:
        self._path = home() / "scores.sqlite"
        self._report = report
        self._checked = False

    def table(self, setup: Setup, speed: int, rules_version: int | None = None) -> list[HighScore]:
        """The best first: wins, then by score, then by time, then the earlier."""
        query = f"SELECT {_COLUMNS} FROM scores WHERE ({_TABLE}) = (?, ?, ?) ORDER BY {_RANKING}"
        key = (setup.fingerprint, rules_version or setup.rules_version, speed)
        return self._read(f"{query} LIMIT {TABLE_LENGTH}", key) or []

    def table_for(self, replay: Replay) -> list[HighScore]:
        """A game stays in the table of the rules that it began under."""
        return self.table(replay.setup, replay.speed, replay.rules_version)

    def best(self, setup: Setup, speed: int) -> HighScore | None:
        return next(iter(self.table(setup, speed)), None)

    def every_table(self) -> list[HighScore] | None:
        """One after another, or None if they could not be read."""
        self._checked = False  # Replays are deleted on the word of this.
        return self._read(_EVERY_TABLE, ())

    def replays(self) -> set[str] | None:
        scores = self.every_table()
        return None if scores is None else {high.replay for high in scores if high.replay}

    def wins(self, options: Mapping[str, Any]) -> dict[str, Wins]:
        """By fingerprint, for the games with just these options, at any game speed."""
        query = (
            "SELECT fingerprint, max(score), max(flawless) FROM scores"
            " WHERE won AND options = ? GROUP BY fingerprint"
        )
        rows = self._rows(query, (json.dumps(options),)) or []
        return {fingerprint: Wins(best, bool(flawless)) for fingerprint, best, flawless in rows}

    def pars(self) -> dict[tuple[str, int], int]:
        """By fingerprint and rules version."""
        rows = self._rows("SELECT fingerprint, rules_version, par FROM pars", ()) or []
        return {(fingerprint, version): par for fingerprint, version, par in rows}

    def add_par(self, setup: Setup, par: int) -> None:
        values = (setup.fingerprint, setup.rules_version, par)
        self._run("save", ("INSERT OR REPLACE INTO pars VALUES (?, ?, ?)", values))

    def add(self, high: HighScore) -> None:
        """One game has one row."""
        self._run("save", (_INSERT, high))

    def follow(self, old: str, new: str) -> None:
        """A game goes on under another name."""
        self._run(
            "save",
            ("UPDATE OR IGNORE scores SET replay = ? WHERE replay = ?", (new, old)),
            ("DELETE FROM scores WHERE replay = ?", (old,)),
        )

    def _read(self, query: str, values: tuple[object, ...]) -> list[HighScore] | None:
        rows = self._rows(query, values)
        if rows is None:
            return None
        scores = (HighScore(*row) for row in rows)
        return [high._replace(won=bool(high.won), flawless=bool(high.flawless)) for high in scores]

    def _rows(self, query: str, values: tuple[object, ...]) -> list[Any] | None:
        if not self._path.exists() and not replays.paths():
            return []
        try:
            return self._run("read", (query, values))
        except StorageError as cause:
            self._report(str(cause))
            return None

    def _run(self, verb: str, *statements: tuple[str, tuple[object, ...]]) -> list[Any]:
        for _ in range(2):  # The second time is in a new file, if the first was damaged.
            try:
                with self._connection(reading=verb == "read") as connection:
                    return [connection.execute(*each).fetchall() for each in statements][-1]
            except NewerFormatError:
                problem = "they were written by a newer Dotcade"
                break
            except (OSError, FormatError, sqlite3.Error) as cause:
                problem = str(cause)
                if _is_passing(cause):
                    break
                news = set_aside(self._path)
                if self._path.exists():
                    problem = news
                    break
                self._report(f"{news}. The scores are rebuilt from the replays.")
        raise StorageError(f"Could not {verb} high scores: {problem}")

    @contextmanager
    def _connection(self, reading: bool) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, isolation_level=None)) as connection:
            current = _version(connection) == SCORES.version
            if not self._checked:
                if connection.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
                    raise sqlite3.DatabaseError("the file is damaged")
                self._checked = True
            try:
                if not current:
                    _migrate(connection)
            except sqlite3.Error as cause:
                if not (reading and _is_passing(cause)):
                    raise
                connection.rollback()
                # A folder that cannot be written still shows its scores.
                with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                    connection.backup(copy)
                    _migrate(copy)
                    yield copy
            else:
                yield connection


def _is_passing(cause: Exception) -> bool:
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return isinstance(cause, OSError | sqlite3.ProgrammingError) or code in _PASSING_TROUBLE


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    SCORES.steps_from(version or 1)
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    """All or nothing. A new file is filled from the replays, and an old one completed from them."""
    connection.execute("BEGIN IMMEDIATE")
    version = _version(connection)  # Another copy may just have done it.
    for step in [() if version else FIRST_SCORES, *SCORES.steps_from(version or 1)]:
        for statement in step:
            connection.execute(statement)
    for high in _scores_of_replays() if version < SCORES.version else []:
        if version:
            connection.execute(
                "UPDATE scores SET options = :options, ticks = :ticks, won = :won"
                " WHERE (replay, fingerprint, score) = (:replay, :fingerprint, :score)",
                high._asdict(),
            )
        else:
            connection.execute(_INSERT, high)
    if version == 1:
        connection.execute(GHOSTS_WINS)
    connection.execute(f"PRAGMA user_version = {SCORES.version}")
    connection.execute("COMMIT")


def _scores_of_replays() -> Iterator[HighScore]:
    for path in replays.paths():
        with suppress(ReplayError):
            if high := score_of(read_replay(path), printable(path.stem)):
                yield high
