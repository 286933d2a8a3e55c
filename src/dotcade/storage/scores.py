"""High scores, in SQLite so that two copies of the arcade can share them."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from typing import NamedTuple

from dotcade.games.setup import Setup
from dotcade.storage.home import home, set_aside

FORMAT = 1
TABLE_LENGTH = 5
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS scores (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        level TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        speed INTEGER NOT NULL,
        score INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        won INTEGER NOT NULL,
        day TEXT NOT NULL,
        replay TEXT UNIQUE
    );
    CREATE INDEX IF NOT EXISTS ranking ON scores (fingerprint, speed, score);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


class HighScore(NamedTuple):
    id: int
    score: int
    ticks: int
    won: bool
    day: str


class Scores:
    """A table for each level, options and game speed. Trouble goes to `report`, not the caller."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._path = home() / "scores.sqlite"
        self._report = report

    def table(self, setup: Setup, speed: int) -> list[HighScore]:
        """The best first: by score, then by time, then the earlier."""
        rows = self._run(
            "SELECT id, score, ticks, won, day FROM scores WHERE fingerprint = ? AND speed = ?"
            " ORDER BY score DESC, ticks, id LIMIT ?",
            (setup.fingerprint, speed, TABLE_LENGTH),
            writing=False,
        )[0]
        return [HighScore(*row) for row in rows]

    def best(self, setup: Setup, speed: int) -> HighScore | None:
        return next(iter(self.table(setup, speed)), None)

    def add(
        self, setup: Setup, speed: int, score: int, ticks: int, won: bool, replay: str | None = None
    ) -> int | None:
        """Returns the new row's id, or None if it could not be kept. One game has one row."""
        names = (setup.kind.name, setup.level.name, setup.fingerprint)
        return self._run(
            "INSERT OR REPLACE INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*names, speed, score, ticks, won, date.today().isoformat(), replay),
            writing=True,
        )[1]

    def replays(self) -> set[str] | None:
        """The replays of every table's scores, or None if those could not be read."""
        rows, worked = self._run(
            "SELECT replay FROM (SELECT replay, row_number() OVER (PARTITION BY fingerprint, speed"
            " ORDER BY score DESC, ticks, id) AS place FROM scores) WHERE place <= ?",
            (TABLE_LENGTH,),
            writing=False,
        )
        return None if worked is None else {row[0] for row in rows}

    def _run(
        self, statement: str, values: tuple[object, ...], writing: bool
    ) -> tuple[list[sqlite3.Row], int | None]:
        for _ in range(2):  # The second time is in a new file, if the first was damaged.
            try:
                if not writing and not self._path.exists():
                    return [], 0
                with self._connection() as connection:
                    cursor = connection.execute(statement, values)
                    return cursor.fetchall(), cursor.lastrowid or 0
            except (OSError, sqlite3.OperationalError) as cause:
                self._report(f"Could not {'save' if writing else 'read'} high scores: {cause}")
                break
            except sqlite3.DatabaseError:
                self._report(set_aside(self._path))
        return [], None

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, isolation_level=None)) as connection:
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise sqlite3.OperationalError("they were written by a newer Dotcade")
            if version == 0:
                connection.executescript(_SCHEMA)
            yield connection
