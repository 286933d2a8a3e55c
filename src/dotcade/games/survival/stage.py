"""Everything about a game of Survival that play does not change."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.geometry.hull import Hull
from dotcade.engine.maze.actor import TILE
from dotcade.engine.maze.items import PELLET
from dotcade.engine.maze.layout import Layout
from dotcade.engine.maze.table import DistanceTable
from dotcade.engine.setup import GameSetup
from dotcade.games.survival.navigator import Navigator
from dotcade.games.survival.strategies import STRATEGIES

BEAT: Final = 15
SPEED: Final = TILE // BEAT  # 1×: a tile a beat.


class Workspace:
    """Arrays that the algorithms reuse."""

    def __init__(self, layout: Layout, table: DistanceTable) -> None:
        self.navigator = Navigator(layout.maze, table)
        self.hull = Hull(len(layout.ghosts))


class Stage:
    def __init__(self, setup: GameSetup, rules: dict[str, float], layout: Layout) -> None:
        strategies = [STRATEGIES[name] for name in layout.strategies]
        self.setup = setup
        self.layout = layout
        self.table = layout.table()
        self.strategies = strategies
        self.takes_roles = vec[u8]([u8(strategy.takes_roles) for strategy in strategies])
        self.pellets: i64 = layout.count(PELLET)
        self.fright_ticks: i64 = round(rules["fright_beats"] * BEAT)
        self.ghost_speed: i64 = round(rules["ghost_speed_factor"] * SPEED)
        self._spare: list[Workspace] = []

    def borrow(self) -> Workspace:
        """Games share workspaces, which keeps copies cheap. One in use is no other thread's."""
        try:
            return self._spare.pop()
        except IndexError:
            return Workspace(self.layout, self.table)

    def give_back(self, workspace: Workspace) -> None:
        self._spare.append(workspace)
