"""The `replay` command."""

from pathlib import Path
from typing import Annotated

import typer

from dotcade.cli.arguments import mistakes_reported
from dotcade.cli.exports import PANEL, picture_suffix, size_from
from dotcade.cli.tables import with_progress
from dotcade.cli.window import fail, open_arcade
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.levels.maze import MAX_GHOSTS
from dotcade.render.xray.switches import Switches
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.replay.replay import Replay
from dotcade.storage.home import write_atomically

_OTHER_RULES = "It was made under other rules, so its snapshots keep it on course."


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay.")],
    verify: Annotated[bool, typer.Option("--verify", help="Play it again, and compare.")] = False,
    export: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write a .gif, or a .png of one moment.")
    ] = None,
    start: Annotated[
        float | None,
        typer.Option("--from", metavar="S", min=0, help="Seconds in.", rich_help_panel=PANEL),
    ] = None,
    end: Annotated[
        float | None,
        typer.Option("--to", metavar="S", min=0, help="Seconds in.", rich_help_panel=PANEL),
    ] = None,
    size: Annotated[str, typer.Option(metavar="WxH", rich_help_panel=PANEL)] = "800x600",
    speed: Annotated[float, typer.Option(min=0.25, max=16, rich_help_panel=PANEL)] = 1.0,
    xray: Annotated[bool, typer.Option(help="Show the X-ray.")] = False,
    only: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="X-ray this ghost, from 0. May be repeated."),
    ] = None,
    step: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="X-ray a ghost's A* after N expansions, in close-up."
        ),
    ] = None,
) -> None:
    """Watch, verify or export a replay."""
    hidden = set(range(MAX_GHOSTS)) - set(only) if only else set()
    switches = Switches(hidden, step) if xray or only or step else None
    with mistakes_reported():
        recording = read_replay(file)
        if verify:
            _verify(recording)
        if export is not None:
            _export(
                recording, export, _ticks(recording, start, end), size_from(size), speed, switches
            )
    if not verify and export is None:
        open_arcade(lambda arcade: arcade.view(recording, switches))


def _verify(recording: Replay) -> None:
    if difference := first_difference(recording):
        number, checkpoint = difference
        when = f"tick {checkpoint.tick}, {checkpoint.tick / TICKS_PER_SECOND:.1f} s in"
        fail(f"checkpoint {number} is the first that differs, at {when}.{_note(recording)}")
    print(f"Verified: all {len(recording.checkpoints)} checkpoints match.")


def _ticks(recording: Replay, start: float | None, end: float | None) -> tuple[int, int, int]:
    """The first and last of a film, and the one of a still."""
    length = recording.ticks / TICKS_PER_SECOND
    first, last = start or 0.0, length if end is None else min(end, length)
    if not first <= last:
        raise ValueError(f"--from must not be after --to, or after the end at {length:.1f} s")
    still = last if start is None or end is not None else first
    return (
        round(first * TICKS_PER_SECOND),
        round(last * TICKS_PER_SECOND),
        round(still * TICKS_PER_SECOND),
    )


def _export(
    recording: Replay,
    path: Path,
    ticks: tuple[int, int, int],
    size: tuple[int, int],
    speed: float,
    switches: Switches | None,
) -> None:
    suffix = picture_suffix(path)
    from dotcade.app.export import Film, frame_ticks

    film = Film(recording, size, switches)
    if suffix == ".png":
        write_atomically(path, film.png(ticks[2]))
    else:
        frames = frame_ticks(ticks[0], ticks[1], speed)
        write_atomically(
            path, b"".join(with_progress(film.gif(frames), len(frames) + 1, "Drawing"))
        )
    print(f"Wrote {path}.{_note(recording)}")


def _note(recording: Replay) -> str:
    return f" {_OTHER_RULES}" if recording.has_other_rules else ""
