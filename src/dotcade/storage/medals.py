"""Medals, which follow from the high scores and the pars."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from dotcade.catalog import GAMES
from dotcade.games.kind import GameKind
from dotcade.games.modes import ARCADE
from dotcade.games.setup import Setup, fingerprint_of
from dotcade.matches.par import ParSearch
from dotcade.storage.home import StorageError
from dotcade.storage.saver import Saver
from dotcade.storage.scores import Scores, Wins

_OPTIONS = {"mode": ARCADE}


class Medals(NamedTuple):
    cleared: bool = False
    par: bool = False
    flawless: bool = False


def has_medals(setup: Setup) -> bool:
    """One player on one level, in Arcade mode, with nothing else changed."""
    return setup.changes() == _OPTIONS


def medals_for(wins: Wins | None, par: int | None) -> Medals:
    if wins is None:
        return Medals()
    return Medals(True, par is not None and wins.best >= par, wins.flawless)


class MedalBook:
    """A par is searched for when it is first wanted, and then kept with the scores."""

    def __init__(self, scores: Scores, saver: Saver, search: Callable[[Setup], ParSearch]) -> None:
        self._scores = scores
        self._saver = saver
        self._new_search = search
        self._search: tuple[Setup, ParSearch] | None = None
        self._wins: dict[str, Wins] = {}
        self._pars: dict[tuple[str, int], int | None] = {}  # None where the search broke down.

    def refresh(self) -> None:
        self._wins = self._scores.wins(_OPTIONS)
        self._pars |= self._scores.pars()

    def par(self, setup: Setup) -> int | None:
        return self._pars.get(_key(setup))

    def medals(self, setup: Setup) -> Medals:
        return medals_for(self._wins.get(setup.fingerprint), self.par(setup))

    def total(self) -> tuple[int, int]:
        """How many are won, of those on the built-in levels and on any other that is cleared."""
        kinds = [kind for kind in GAMES.values() if kind.has_modes]
        won = sum(map(sum, self._won()))
        others = set(self._wins).difference(*map(_fingerprints, kinds if won else []))
        return won, len(Medals()) * (sum(len(kind.levels) for kind in kinds) + len(others))

    def kinds_won(self) -> Medals:
        """Each that is won on any level."""
        return Medals(*map(any, zip(*self._won(), strict=True)))

    def _won(self) -> list[Medals]:
        pars = {fingerprint: par for (fingerprint, _), par in sorted(self._pars.items())}
        return [medals_for(wins, pars.get(each)) for each, wins in self._wins.items()]

    def seek_pars(self, setups: Iterable[Setup]) -> bool:
        """Call it on every frame, for the levels in view. Says whether a par has come."""
        missing = [setup for setup in setups if _key(setup) not in self._pars]
        if self._search is None or self._search[0] not in missing:
            self.stop_seeking()
            if not missing:
                return False
            smallest = min(missing, key=lambda setup: setup.kind.least_score(setup.start()))
            self._search = smallest, self._new_search(smallest)
        setup, search = self._search
        search.update()
        if search.running:
            return False
        self._search, self._pars[_key(setup)] = None, search.par
        if search.par is not None:
            self._saver.save(("par", setup), partial(self._keep, setup, search.par))
        return True

    def stop_seeking(self) -> None:
        if self._search is not None:
            self._search[1].cancel()
            self._search = None

    def _keep(self, setup: Setup, par: int) -> None:
        with suppress(StorageError):  # Nothing is lost: it can be found again.
            Scores(self._saver.report).add_par(setup, par)


def _key(setup: Setup) -> tuple[str, int]:
    return setup.fingerprint, setup.rules_version


@cache
def _fingerprints(kind: GameKind) -> set[str]:
    return {fingerprint_of(kind, level, _OPTIONS) for level in kind.levels}
