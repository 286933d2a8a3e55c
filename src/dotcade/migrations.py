"""Every stored format's version, and the steps that bring old data up to date.

A step works on plain data, before it is validated. It knows only its own two formats, and never
today's types or defaults, so once it is released it does not change.
"""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

Data = dict[str, Any]


class FormatError(ValueError):
    """Data is not in a format that this release reads."""


class NewerFormatError(FormatError):
    """It may well be whole, so it must be left alone."""


class Format[Step]:
    """The first step goes from format 1 to 2, and so on."""

    def __init__(self, *steps: Step) -> None:
        self.steps = list(steps)

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def steps_from(self, version: object) -> list[Step]:
        if not isinstance(version, int) or version < 1:
            raise FormatError(f'"format" must be the number {self.version}')
        if version > self.version:
            raise NewerFormatError(f"format {version} needs a newer Dotcade")
        return self.steps[version - 1 :]


class JsonFormat(Format[Callable[[Data], Data]]):
    def migrated(self, data: Mapping[str, Any]) -> Data:
        current = dict(data)
        for step in self.steps_from(current.get("format")):
            version = current["format"]
            try:
                current = {**step(current), "format": version + 1}
            except (LookupError, TypeError, AttributeError, OverflowError) as cause:
                raise FormatError(f"it is not as format {version} has it: {cause!r}") from None
        return current


def _replay_to_2(replay: Data) -> Data:
    """A replay is its summary, with the file's second line as `body`."""
    body = replay["body"]
    versus = replay["game"] == "classic" and body["options"].get("ghost_seats")
    return {
        **replay,
        "played": datetime.fromisoformat(replay["began"]).timestamp(),
        "waited": body["commands"][0][0] if body["commands"] else 0,
        "won": replay["status"] == "won" and not (versus and max(replay["scores"]) <= 0),
        "body": {**body, "asked": [], "spacing": 300},
    }


# The statements that make format 1's table, which the steps then change.
FIRST_SCORES = (
    """CREATE TABLE scores (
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
    )""",
    "CREATE INDEX ranking ON scores (fingerprint, speed, score)",
)
_SCORES_TO_2 = (
    "ALTER TABLE scores ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE scores ADD COLUMN options TEXT",
)
# Format 1 entered a ghost's win in Classic as the player's. This runs once replays have shown
# which tables have a ghost in a seat, and so also mends the rows whose own replays are gone.
GHOSTS_WINS = """UPDATE scores SET won = 0 WHERE game = 'classic' AND score <= 0 AND fingerprint IN
    (SELECT fingerprint FROM scores WHERE options LIKE '%"ghost_seats"%')"""

_SCORES_TO_3 = (
    "ALTER TABLE scores ADD COLUMN name TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE scores ADD COLUMN stage INTEGER",
    "ALTER TABLE scores ADD COLUMN flawless INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE pars (
        fingerprint TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        par INTEGER NOT NULL,
        PRIMARY KEY (fingerprint, rules_version)
    )""",
)

LEVEL = JsonFormat(dict)  # Format 2 only adds keys. Drafts are levels too.
PACK = JsonFormat()  # Each level in it has its own version, as has the one in a share code.
SHARE_CODE = Format[Callable[[bytes], bytes]]()
DRAFT_SOURCE = JsonFormat()
SNAPSHOT = JsonFormat()
REPLAY = JsonFormat(_replay_to_2)
SETTINGS = JsonFormat()
SCORES = Format[tuple[str, ...]](_SCORES_TO_2, _SCORES_TO_3)
