"""Medals, which follow from the high scores and the pars."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from dotcade.catalog import GAMES
from dotcade.games.kind import GameKind
from dotcade.games.setup import Setup, fingerprint_of
from dotcade.levels.level import Level
from dotcade.matches.job import Job
from dotcade.matches.par import MEDAL_OPTIONS, Par, find_par
from dotcade.storage.home import StorageError
from dotcade.storage.saver import Saver
from dotcade.storage.scores import Scores, Wins


class Medals(NamedTuple):
    cleared: bool = False
    par: bool = False
    flawless: bool = False


def medals_for(wins: Wins | None, par: int | None) -> Medals:
    if wins is None:
        return Medals()
    return Medals(True, par is not None and wins.best >= par, wins.flawless)


class MedalBook:
    """A par is searched for when it is first wanted, and then kept with the scores."""

    def __init__(self, scores: Scores, saver: Saver, new_job: Callable[..., Job]) -> None:
        self._scores = scores
        self._saver = saver
        self._new_job = new_job
        self._search: tuple[Setup, Job] | None = None
        self._wins: dict[str, Wins] = {}
        self._pars: dict[tuple[str, int], int | None] = {}  # None where the search broke down.

    def refresh(self) -> None:
        self._wins = self._scores.wins(MEDAL_OPTIONS)
        self._pars |= self._scores.pars()

    def par(self, setup: Setup) -> int | None:
        return self._pars.get(_key(setup))

    def medals(self, setup: Setup) -> Medals:
        return medals_for(self._wins.get(setup.fingerprint), self.par(setup))

    def total(self) -> tuple[int, int]:
        """How many are won, of those on the built-in levels and on any other that is cleared."""
        kinds = [kind for kind in GAMES.values() if kind.has_modes]
        won = sum(map(sum, self._won(self._wins)))
        others = set(self._wins).difference(*map(_fingerprints, kinds if won else []))
        return won, len(Medals()) * (sum(len(kind.levels) for kind in kinds) + len(others))

    def won_on(self, levels: Iterable[Level]) -> int:
        prints = [
            fingerprint_of(GAMES[each.game], each, MEDAL_OPTIONS)
            for each in levels
            if GAMES[each.game].has_modes
        ]
        return sum(map(sum, self._won(prints)))

    def kinds_won(self) -> Medals:
        """Each that is won on any level."""
        return Medals(*map(any, zip(*self._won(self._wins), strict=True)))

    def _won(self, fingerprints: Iterable[str]) -> list[Medals]:
        pars = {fingerprint: par for (fingerprint, _), par in sorted(self._pars.items())}
        return [medals_for(self._wins.get(each), pars.get(each)) for each in fingerprints]

    def seek_pars(self, setups: Iterable[Setup]) -> bool:
        """Call it on every frame, for the levels in view. Says whether a par has come."""
        missing = [setup for setup in setups if _key(setup) not in self._pars]
        if self._search is None or self._search[0] not in missing:
            self.stop_seeking()
            if not missing:
                return False
            smallest = min(missing, key=lambda setup: setup.kind.least_score(setup.start()))
            self._search = smallest, self._new_job(find_par, smallest)
        setup, search = self._search
        search.update()
        pars = search.results(Par)
        if search.running and not pars:
            return False
        self.stop_seeking()
        self._pars[_key(setup)] = None
        for par in pars:
            self.set_par(setup, par.points)
        return True

    def set_par(self, setup: Setup, par: int) -> None:
        self._pars[_key(setup)] = par
        self._saver.save(("par", setup), partial(self._keep, setup, par))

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
    return {fingerprint_of(kind, level, MEDAL_OPTIONS) for level in kind.levels}
