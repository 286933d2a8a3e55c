"""The player's settings."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from dotcade.migrations import SETTINGS, Data, NewerFormatError
from dotcade.replay.format import PRINTABLE
from dotcade.storage.home import StorageError, home, set_aside, write_atomically

SLOWEST, FASTEST = 50, 200
MAX_NAME = 16

Percent = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct, frozen=True):
    format: int = SETTINGS.version
    music: Percent = 50
    effects: Percent = 80
    full_screen: bool = False
    speed: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 100
    reduced_flashing: bool = False
    # Each action's key by its position (its USB scancode), where that is not the default.
    keys: dict[str, Annotated[int, Meta(ge=1, le=511)]] = {}
    name: Annotated[str, Meta(max_length=MAX_NAME, pattern=PRINTABLE)] = ""  # For high scores.
    choices: dict[str, str] = {}  # The answer that was last given to each question of a menu.
    seen_cards: list[str] = []  # Those that explain a game.


class SettingsFile:
    """Holds the settings in force. Trouble goes to `report`, not the caller."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._path = home() / "settings.json"
        self._report = report
        self.current = self._read() or Settings()

    def change(self, **changes: object) -> None:
        """Takes effect even if it cannot be saved, and keeps what another copy has changed."""
        self.current = msgspec.structs.replace(self.current, **changes)
        stored = self._read()
        if stored is not None:
            self._write(msgspec.structs.replace(stored, **changes))

    def _write(self, settings: Settings) -> None:
        try:
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        except StorageError as cause:
            self._report(str(cause))

    def _read(self) -> Settings | None:
        """None if the file is one that must not be written over."""
        data: Data = {}
        try:
            data = msgspec.json.decode(self._path.read_text("utf-8-sig"), type=Data)
            version = msgspec.convert(data.get("format", 1), int, strict=False)
            data = SETTINGS.migrated({**data, "format": version})
            return msgspec.convert(data, Settings, strict=False)
        except FileNotFoundError:
            return Settings()
        except OSError as cause:
            self._report(f"Could not read {self._path.name}: {cause.strerror}")
        except NewerFormatError:
            self._report(f"{self._path.name} is from a newer Dotcade, and is left as it is")
        except ValueError, RecursionError:
            self._report(set_aside(self._path))
            if not self._path.exists():
                settings = _salvaged(data)
                self._write(settings)
                return settings
        return None


def _salvaged(data: Data) -> Settings:
    """One bad value does not take the others with it."""
    good: Data = {}
    for key in data.keys() - {"format"}:
        with suppress(msgspec.ValidationError):
            msgspec.convert({key: data[key]}, Settings, strict=False)
            good[key] = data[key]
    return msgspec.convert(good, Settings, strict=False)
