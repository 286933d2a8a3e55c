"""Times the frames of one scene, from reading input to showing the picture, in its own process."""

import json
import math
import re
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

import dotcade
from benchmarks.levels import large_maze, moving_board, scattered_board
from dotcade.lab.lesson import Lesson
from dotcade.lab.puzzle import puzzle_of
from dotcade.matches.match import Match
from dotcade.replay.writing import replay_bytes
from dotcade.storage import replays
from dotcade.storage.library import Entry
from dotcade.ui.input.events import Key, Pointer

if TYPE_CHECKING:
    from dotcade.app.arcade import Arcade

FRAMES = 1500
Hand = Callable[[int], object]  # What the person does before each frame.


class Scene(NamedTuple):
    open: Callable[[Arcade], Hand | None]
    median: float = 2
    slow: float = 4
    memory: int = 140


def sixty_a_second(open_scene: Callable[[Arcade], Hand | None]) -> Scene:
    return Scene(open_scene, 16.7, 16.7, 300)


def playing(
    game: str, level: Callable[[], object] = lambda: None, xray: bool = False, **options: object
):
    """The expert's commands, worked out outside the timed frames, are given as a person's."""

    def open_scene(arcade: Arcade) -> Hand:
        setup = dotcade.set_up(game, level(), **options)
        arcade.play(setup, 1)
        if xray:
            arcade.screen.match.replay.practice = True  # Or it would ask first.
            arcade.screen.xray.toggle()
        match: Match = arcade.screen.match
        bot, commands = dotcade.new_bot(game), [None] * match.game.seats
        arcade.screen.controller.commands = lambda: commands

        def hand(frame: int) -> None:
            for seat in range(len(commands)):
                asked = match.game.status == "playing" and match.game.has_choice(seat)
                commands[seat] = bot(match.game, seat) if asked else None

        return hand

    return open_scene


def continuing(level: Callable[[], object], hours: float):
    """A long game, picked up from its file and saved every two seconds as it goes on."""

    def open_scene(arcade: Arcade) -> None:
        setup = dotcade.set_up("classic", level(), rules={"player_speed": 0.01})
        match = Match(setup, 1)
        while match.game.tick < hours * 3600 * 60:
            match.step([1 + 2 * (match.game.tick // 20 % 2)], 20)  # Three presses a second.
        replays.keep("long", replay_bytes(match.sealed_replay()), unfinished=True)
        del match
        arcade.resume(replays.path_of("long"))

    return open_scene


def dragging(level: Callable[[], object], select_all: bool = False, keys: str = ""):
    """Round and round from the level's middle peg, or painting walls, after pressing `keys`."""

    def open_scene(arcade: Arcade) -> Hand:
        arcade.design(Entry(level()))
        arcade.update(0)
        editor = arcade.screen.editor
        pegs = getattr(editor.level, "pegs", None)
        x, y = editor.viewport.on_screen(*(pegs[len(pegs) // 2].middle if pegs else (64, 64)))
        if select_all:
            editor.select_all()
        for letter in keys:
            arcade.handle(Key(200, letter=letter))

        def hand(frame: int) -> None:
            reach, turn = min(300, frame), frame / 20
            at = (x + reach * math.cos(turn), y + reach * math.sin(turn * 1.1))
            pygame.event.post(
                pygame.Event(
                    pygame.MOUSEMOTION if frame else pygame.MOUSEBUTTONDOWN, button=1, pos=at
                )
            )

        return hand

    return open_scene


def searching(level: Callable[[], object] | None = None, is_painted: bool = False):
    """Four searches, with a step in every frame or a wall painted in every tenth."""

    def open_scene(arcade: Arcade) -> Hand:
        arcade.open_lab(level and Lesson(puzzle=puzzle_of(level(), far=True)))
        screen = arcade.screen

        def hand(frame: int) -> None:
            last = screen.lab_frame().subject.last_step
            screen.seek(last if is_painted else frame * (last // FRAMES + 1) % last)
            if is_painted and frame % 10 == 0:
                for phase in ("down", "up"):
                    arcade.handle(Pointer(phase, 300 + frame % 170, 200 + frame % 70))

        return hand

    return open_scene


SCENES = {
    "title": Scene(lambda arcade: None),
    "Classic": Scene(playing("classic")),
    "Classic for two": Scene(playing("classic", lambda: "Midnight", players=2)),
    "Classic, 256×256 with 64 ghosts": sixty_a_second(playing("classic", large_maze)),
    "Classic, an Arcade run": Scene(playing("classic", mode="arcade")),
    "Survival": Scene(playing("survival")),
    "Survival, Arcade with six ghosts": Scene(
        playing("survival", lambda: "Roundup", mode="arcade")
    ),
    "Survival, 256×256 with 64 ghosts": sixty_a_second(
        playing("survival", large_maze, rules={"lives": 99})
    ),
    "Pegs": Scene(playing("pegs", lambda: "Butterfly")),
    "Pegs, Arcade on Clockwork": Scene(playing("pegs", lambda: "Clockwork", mode="arcade")),
    "Pegs, 1,000 pegs that slide": sixty_a_second(
        playing("pegs", lambda: moving_board(1000, "slide"))
    ),
    "Pegs, 1,000 bricks that spin": sixty_a_second(
        playing("pegs", lambda: moving_board(1000, "spin", "rectangle"))
    ),
    "Pegs, 5,000 pegs": sixty_a_second(playing("pegs", lambda: scattered_board(5000))),
    "Classic, 16 hours into a game": sixty_a_second(continuing(lambda: large_maze(64, 4), 16)),
    "Classic, 90 minutes into 256×256": sixty_a_second(continuing(large_maze, 1.5)),
    "Classic with the X-ray": sixty_a_second(playing("classic", xray=True)),
    "Survival with the X-ray": sixty_a_second(playing("survival", xray=True)),
    "Pegs with the X-ray": sixty_a_second(playing("pegs", lambda: "Butterfly", xray=True)),
    "Pegs, 1,000 that slide, with the X-ray": sixty_a_second(
        playing("pegs", lambda: moving_board(1000, "slide"), xray=True)
    ),
    "Survival, 256×256, with the X-ray": sixty_a_second(
        playing("survival", large_maze, True, rules={"lives": 99})
    ),
    "the lab": sixty_a_second(searching()),
    "the lab, painting": sixty_a_second(searching(is_painted=True)),
    "the lab, on Survival's maze": sixty_a_second(
        searching(lambda: dotcade.load_level("The Grid"))
    ),
    "the lab, 256×256": sixty_a_second(searching(large_maze)),
    "dragging a peg among 1,000": sixty_a_second(dragging(lambda: scattered_board(1000))),
    "dragging 1,000 pegs": sixty_a_second(dragging(lambda: scattered_board(1000), select_all=True)),
    "dragging a peg among 1,000 that slide": sixty_a_second(
        dragging(lambda: moving_board(1000, "slide"))
    ),
    "laying a mirrored ring among 1,000": sixty_a_second(
        dragging(lambda: scattered_board(1000), keys="mo")
    ),
    "laying a mirrored ring of curved bricks": sixty_a_second(
        dragging(lambda: dotcade.load_level("Clockwork"), keys="mbo")
    ),
    "stretching a rectangle in a 128×128 maze": sixty_a_second(
        dragging(lambda: large_maze(128, 8), keys="r")
    ),
    "painting a 128×128 maze": sixty_a_second(dragging(lambda: large_maze(128, 8))),
}


def main(name: str) -> None:
    from dotcade.app.window import Window

    window = Window(size=(1920, 1080))
    window.frame(0)
    window.start_devices()
    hand = SCENES[name].open(window.arcade)
    times = []
    for frame in range(FRAMES):
        if hand is not None:
            hand(frame)
        start = time.perf_counter()
        window.frame(1 / 60)
        times.append((time.perf_counter() - start) * 1000)
    window.close()
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
    slow, worst = statistics.quantiles(times, n=100)[98], max(times[60:])  # Once it has eased in.
    print(json.dumps([statistics.median(times), slow, worst, peak]))


if __name__ == "__main__":
    main(sys.argv[1])
