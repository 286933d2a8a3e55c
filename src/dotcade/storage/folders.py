"""The user's own folders, for choosing a file."""

import os
import string
import sys
from collections.abc import Collection
from pathlib import Path

from dotcade.storage.home import StorageError, export_folder


def places() -> dict[str, Path]:
    """Those that exist, of the folders where people keep things."""
    import platformdirs  # Slow to import.

    usual = {
        "Exports": export_folder(),
        "Home": Path.home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Pictures": platformdirs.user_pictures_path(),
    }
    if usual["Exports"] == usual["Home"]:
        del usual["Exports"]
    if sys.platform == "win32":
        usual |= {f"{letter}:": Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]}
    return {name: path for name, path in usual.items() if os.path.isdir(path)}  # noqa: PTH112


def screenshot_folder() -> Path:
    import platformdirs  # Slow to import.

    if export_folder() != Path.home():
        return export_folder()
    return platformdirs.user_pictures_path() / "Dotcade"


def contents(folder: Path, suffixes: Collection[str]) -> tuple[list[Path], list[Path]]:
    """Its folders, and its files with those endings, without hidden ones."""
    folders, files = [], []
    try:
        for name in sorted(os.listdir(folder), key=str.casefold):  # noqa: PTH208
            path = folder / name
            if name.startswith("."):
                continue
            if os.path.isdir(path):  # noqa: PTH112 (unlike Path's, these never raise)
                folders.append(path)
            elif path.suffix.lower() in suffixes and os.path.isfile(path):  # noqa: PTH113
                files.append(path)
    except FileNotFoundError:
        pass  # Exporting will make it.
    except OSError as cause:
        raise StorageError(f"Could not open {folder.name}: {cause.strerror}") from None
    return folders, files
