"""An episode's commands, and the replay that is made from them."""

import os
from pathlib import Path
from typing import NamedTuple

from dotcade.engine.game import Game
from dotcade.games.setup import Setup
from dotcade.matches.match import Match
from dotcade.replay.replay import Replay
from dotcade.replay.writing import replay_bytes
from dotcade.storage.home import write_atomically

type AnyPath = str | os.PathLike[str]


class Episode(NamedTuple):
    game: Game
    seed: int
    commands: list[tuple[int, int, int]]  # Tick, seat and command.


def save_episode(episode: Episode | None, path: AnyPath) -> None:
    if episode is None:
        raise ValueError("there is no episode to save: call reset() and step() first")
    write_atomically(Path(path), replay_bytes(_replay_of(episode)), "the replay")


def _replay_of(episode: Episode) -> Replay:
    game = episode.game
    assert isinstance(game.setup, Setup)
    match = Match(game.setup, episode.seed)
    match.name_bots(dict.fromkeys(range(game.seats), "policy"))
    given: dict[int, list[int | None]] = {}
    for tick, seat, command in episode.commands:
        given.setdefault(tick, [None] * game.seats)[seat] = command
    for tick, commands in given.items():
        match.play_until(tick)
        match.step(commands)
    match.play_until(game.tick)
    if match.game.digest() != game.digest():
        raise ValueError("the game was changed other than by step(), so it cannot be replayed")
    return match.sealed_replay()
