"""Puts back whatever a test adds to Dotcade."""

from contextlib import contextmanager

from dotcade.catalog import GAMES
from dotcade.engine.physics.forces import FORCES
from dotcade.frontends.catalog import FRONT_ENDS
from dotcade.frontends.pegs.looks import LOOKS
from dotcade.games.classic import strategies as classic
from dotcade.games.pegs.powers import POWERS
from dotcade.games.survival import strategies as survival


@contextmanager
def restored_afterwards():
    registries = [GAMES, FRONT_ENDS, POWERS, LOOKS, FORCES, classic.STRATEGIES, survival.STRATEGIES]
    before = [dict(registry) for registry in registries]
    try:
        yield
    finally:
        for registry, entries in zip(registries, before, strict=True):
            registry.clear()
            registry.update(entries)
