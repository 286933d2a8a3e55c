"""The player's settings."""

from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from dotcade.storage.home import StorageError, home, set_aside, write_atomically

FORMAT = 1
SLOWEST, FASTEST = 50, 200

Percent = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct, frozen=True):
    format: int = FORMAT
    music: Percent = 50
    effects: Percent = 80
    full_screen: bool = False
    speed: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 100
    reduced_flashing: bool = False
    # Each action's key by its position (its USB scancode), where that is not the default.
    keys: dict[str, Annotated[int, Meta(ge=1, le=511)]] = {}


class _Version(Struct):
    format: int = FORMAT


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
            data = msgspec.json.encode(msgspec.structs.replace(stored, **changes))
            try:
                write_atomically(self._path, msgspec.json.format(data) + b"\n")
            except StorageError as cause:
                self._report(str(cause))

    def _read(self) -> Settings | None:
        """None if the file is one that must not be written over."""
        try:
            text = self._path.read_text("utf-8-sig")
            if msgspec.json.decode(text, type=_Version, strict=False).format <= FORMAT:
                return msgspec.json.decode(text, type=Settings, strict=False)
            self._report(f"{self._path.name} is from a newer Dotcade, and is left as it is")
        except FileNotFoundError:
            return Settings()
        except OSError as cause:
            self._report(f"Could not read {self._path.name}: {cause.strerror}")
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            self._report(set_aside(self._path))
            return None if self._path.exists() else Settings()
        return None
