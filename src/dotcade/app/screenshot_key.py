"""Keeping a picture of the window."""

from datetime import datetime

from pygame import Surface

from dotcade.app.picture_files import image_of, png
from dotcade.storage.folders import screenshot_folder
from dotcade.storage.home import unused_path, write_atomically
from dotcade.storage.saver import Saver


def save_screenshot(surface: Surface, saver: Saver) -> None:
    """It is compressed on the saver's thread, so that play does not stutter."""
    image, name = image_of(surface), f"dotcade-{datetime.now():%Y%m%d-%H%M%S}.png"

    def write() -> None:
        path = unused_path(screenshot_folder() / name)
        write_atomically(path, png(image, optimize=False), "the screenshot")
        saver.report(f"The screenshot is in {path}", good=True)

    saver.save(write, write)
