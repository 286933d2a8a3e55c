"""Kills the real window at random moments of play and editing, and sees how much was lost."""

import os
import random
import signal
import time
from pathlib import Path

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.matches.match import Match
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import drafts, library, replays
from tests.designer.bench import Designer
from tests.real_window import User, arcade, display

ROUNDS = 4
MAX_LOST_SECONDS = 5
_GAMES = {
    "classic": [],
    "survival": ["--rule", "lives=999"],
    "pegs": ["--rule", "balls=999", "--level", "snowflake"],
}


def kill_windows(folder: Path) -> str:
    rng, lost = random.Random(0), {}
    for number in range(ROUNDS):
        for kill in (signal.SIGKILL, signal.SIGHUP):
            for work in [*_GAMES, "placing", "stroke"]:
                os.environ["DOTCADE_HOME"] = str(folder / f"{number}-{kill.name}-{work}")
                with display() as screen:
                    trial = _play if work in _GAMES else _edit
                    seconds = trial(screen, work, kill, rng)
                assert seconds <= MAX_LOST_SECONDS, f"{seconds:.1f} s of {work} lost to {kill.name}"
                lost.setdefault((kill.name, trial.__name__[1:]), []).append(max(0.0, seconds))
    return "; ".join(
        f"{len(each)} × {kill} in {work}, at most {max(each):.1f} s lost"
        for (kill, work), each in lost.items()
    )


def _play(screen: dict[str, str], game: str, kill: int, rng: random.Random) -> float:
    """The time since the first move, less the time that the saved game has had since then."""
    with arcade(screen, "play", game, *_GAMES[game]) as user:
        time.sleep(1)  # The rest of the count-in.
        began, length = time.time(), rng.uniform(0, 14)
        user.key("a", "space")
        while time.time() < began + length:
            user.key(rng.choice("wasd"), "space")
            time.sleep(rng.uniform(0, 0.2))
        if rng.random() < 0.3:  # Paused, for longer than may be lost.
            user.key("Escape")
            length = time.time() - began
            time.sleep(6)
            _kill(user, kill)
        else:
            length = _kill(user, kill) - began
    if not replays.unfinished():
        return length
    replay = read_replay(replays.unfinished()[0].path)
    assert first_difference(replay) is None
    assert Match.resumed(replay, replay.ticks).game.status == "playing"
    return length - (replay.ticks - replay.commands[0][0]) / TICKS_PER_SECOND


def _edit(screen: dict[str, str], work: str, kill: int, rng: random.Random) -> float:
    """How long before the end the first change that is not in the draft was made."""
    model = Designer()  # Says where things are in a window of this size.
    game = "Pegs" if work == "placing" else "Classic"
    button = model.control(game).box.centre
    model.click(game)
    model.wait(0.02)
    if work == "placing":
        spots = [(100 + 80 * (n % 11), 300 + 80 * (n // 11)) for n in range(66)]
    else:  # One stroke, to and fro, with the button held all the while.
        spots = [(2.5 + (n % 12, 11 - n % 12)[n // 12 % 2], 2.5 + n // 12) for n in range(96)]
    changes = []
    with arcade(screen, "design") as user:
        user.click(*button)
        user.click(*model.control("blue" if work == "placing" else "wall").box.centre)
        for number, spot in enumerate(spots[: rng.randint(1, len(spots))]):
            x, y = map(round, model.editor.viewport.on_screen(*spot))
            changes.append((time.time(), spot))
            press = ["click", 1] if work == "placing" else ["mousedown", 1] * (number == 0)
            user.do("mousemove", "--window", user.window, x, y, *press, "sleep", 0.12)
        ended = _kill(user, kill)
    if not drafts.left_behind():
        return ended - changes[0][0]
    level = library.find(drafts.left_behind()[0].path).level

    def is_kept(x: float, y: float) -> bool:
        if work == "placing":
            return any(abs(peg.x - x) + abs(peg.y - y) < 30 for peg in level.pegs)
        return level.rows[int(y)][int(x)] == "#"

    return next((ended - made for made, spot in changes if not is_kept(*spot)), 0.0)


def _kill(user: User, kill: int) -> float:
    now = time.time()
    user.process.send_signal(kill)
    user.process.wait(10)
    return now
