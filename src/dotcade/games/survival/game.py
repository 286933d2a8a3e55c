"""The rules of Survival."""

from typing import Any, Final

from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, RIGHT, UP
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import PELLET
from dotcade.engine.maze.layout import count_items
from dotcade.games.survival.events import LightningStruck, TerritoryChanged
from dotcade.games.survival.ghost import FRIGHTENED, NORMAL, SCATTER, Ghost
from dotcade.games.survival.pack import ONE, closest_ghosts, deal_roles, pace, wrap_territory
from dotcade.games.survival.stage import BEAT, SPEED, Stage
from dotcade.games.survival.state import MODE_NAMES, SurvivalState
from dotcade.games.survival.steering import steer
from dotcade.games.survival.strategies import Strategy
from dotcade.games.survival.trace import Decision, Trace

LIGHTNING: Final = 4
FOOD_POINTS: Final = 10
PELLET_POINTS: Final = 50
LIGHTNING_COST: Final = 100
STRIKE_TICKS: Final = 20 * BEAT
_TERRITORY_SPEED: Final = SPEED * 11 // 10
_WAIT_TICKS: Final = 4 * BEAT


class Survival(MazeGame):
    ghosts: list[Ghost]
    strategies: list[Strategy]

    def __init__(self, stage: Stage, seed: int) -> None:
        layout = stage.layout
        player = Actor(layout.players[0], SPEED)
        ghosts = [Ghost(tile, stage.ghost_speed, index) for index, tile in enumerate(layout.ghosts)]
        super().__init__(stage.setup, layout, [player], ghosts, stage.strategies, seed)
        self.stage = stage
        self.player = player
        self.pellets_left = stage.pellets
        self.in_territory = False
        self.fright_until: i64 = 0
        self.strike_until: i64 = 0
        self.trace: Trace | None = None
        self._calls_lightning = False

    # Commands

    def command_range(self, seat: i64) -> tuple[i64, i64]:
        return UP, LIGHTNING if seat == 0 or self.layout.versus else RIGHT

    def apply_command(self, seat: i64, command: i64) -> None:
        if command != LIGHTNING:
            super().apply_command(seat, command)
        elif self.is_between_rounds():
            self.next_round_at = self.tick + 1
        elif self.started and self.is_player(seat):
            self._calls_lightning = True
            self._wake_next_tick()

    def legal(self, seat: i64) -> i64:
        lightning = self.is_player(seat) and self.started and self.can_strike()
        return super().legal(seat) | i64(lightning) << LIGHTNING

    def act(self, action: i64) -> None:
        self.apply_command(0, action)
        self.advance(BEAT)

    def can_strike(self) -> bool:
        ready = self.strike_until <= self.clock and len(self.ghosts) >= 2
        return ready and self.strikes_in_hand() > 0

    def strikes_in_hand(self) -> i64:
        return self.points[0] // LIGHTNING_COST

    def _pay_for_strike(self) -> i64:
        """Returns what it did to the score."""
        self.points[0] -= LIGHTNING_COST
        return -LIGHTNING_COST

    def walking_ticks(self) -> i64:
        return BEAT

    def set_tracing(self, on: bool) -> None:
        self.trace = Trace() if on else None

    def take_trace(self, clone: Game) -> None:
        assert isinstance(clone, Survival)
        self.trace = clone.trace

    # Timers, modes and speeds

    def _set_off(self) -> None:
        self._run_timers()
        for ghost in self.ghosts:
            self._choose(ghost)

    def _run_timers(self) -> None:
        now = self.clock
        if self._calls_lightning and self.can_strike():
            self._strike()
        self._calls_lightning = False
        if now % BEAT == 0:
            self._beat()
        self._wake_at(now + BEAT - now % BEAT)
        self._wake_at(self.fright_until)
        self._wake_at(self.strike_until)
        self._settle()
        for ghost in self.ghosts:
            if ghost.waiting and (now < ghost.wait_until or ghost.tile == self.player.tile):
                self._wake_at(ghost.wait_until if now < ghost.wait_until else now + 1)
            elif ghost.waiting:
                ghost.waiting = False
                self._choose(ghost)

    def _beat(self) -> None:
        tile = self.player.tile
        if self.fright_until <= self.clock:
            deal_roles(self.maze, self.ghosts, self.stage.takes_roles, tile)
        workspace = self.stage.borrow()
        hull = workspace.hull
        wrap_territory(hull, self.maze, self.ghosts, tile)
        if hull.contains(0, 0) != self.in_territory:
            self.in_territory = not self.in_territory
            if not self.silent:
                self.emit(TerritoryChanged(self.tick, self.in_territory))
        if self.trace is not None:
            x, y = self.maze.xs[tile], self.maze.ys[tile]
            self.trace.hull = [(x + hull.xs[n], y + hull.ys[n]) for n in hull.corners()]
        self.stage.give_back(workspace)

    def _settle(self) -> None:
        """Give everyone the mode and speed that follow from the timers, roles and territory."""
        now = self.clock
        striking = now < self.strike_until
        self.player.set_speed(_TERRITORY_SPEED if self.in_territory else SPEED, now)
        for ghost in self.ghosts:
            ghost.frightened = ghost.frightened and now < self.fright_until
            ghost.struck = ghost.struck and striking
            mode = ghost.role
            if ghost.frightened or striking:
                mode = FRIGHTENED if ghost.frightened else SCATTER
            if mode >= SCATTER or ghost.mode >= SCATTER:
                self._change_mode(ghost, mode)
            else:
                ghost.mode = mode  # Roles change hands too often to be news.
            ghost.set_speed(self.stage.ghost_speed * pace(ghost, self.in_territory) // ONE, now)

    def _strike(self) -> None:
        pair = closest_ghosts(self.maze, self.ghosts)
        if pair is not None:
            points = self._pay_for_strike()
            self.strike_until = self.clock + STRIKE_TICKS
            for ghost in self.ghosts:
                ghost.struck = ghost.index == pair[0] or ghost.index == pair[1]
            if not self.silent:
                x, y = self.place_of(self.player)
                self.emit(LightningStruck(self.tick, self.seat_of(0), x, y, points, pair))

    def mode_name(self, mode: i64) -> str:
        return MODE_NAMES[mode]

    # Eating and contact

    def _eat(self) -> None:
        tile = self.player.tile
        points = PELLET_POINTS if self.items[tile] == PELLET else FOOD_POINTS
        self._score_item(self.seat_of(0), tile, points)
        if self._take_item(tile) == PELLET:
            self.pellets_left -= 1
            self.fright_until = self.clock + self.stage.fright_ticks
            self._wake_at(self.fright_until)
            for ghost in self.ghosts:
                ghost.frightened, ghost.role = True, NORMAL
            self._settle()
        if self.needed_left == 0:
            self.win_round()

    def _judge_contact(self) -> None:
        tile = self.player.tile
        for ghost in self.ghosts:
            if ghost.tile == tile and ghost.frightened:
                self._score_ghost(self.seat_of(0), ghost)
                ghost.send_to(self.layout.ghosts[ghost.index], self.clock)
                ghost.waiting, ghost.wait_until = True, self.clock + _WAIT_TICKS
                self._wake_at(ghost.wait_until)
                self._settle()
        catcher = self.catcher_on(tile)
        if catcher is not None:
            self.lose_life(0, catcher)

    def _set_items(self, items: bytes) -> None:
        super()._set_items(items)
        self.pellets_left = count_items(items, PELLET)

    def _return_to_start(self) -> None:
        super()._return_to_start()
        self.in_territory = False
        self.fright_until = self.strike_until = 0
        if self.trace is not None:
            self.trace = Trace()

    # Steering

    def _choose(self, ghost: MazeGhost) -> None:
        assert isinstance(ghost, Ghost)
        if ghost.waiting:
            return
        if ghost.direction != NO_DIRECTION:
            ghost.note_move()
        if ghost.seated:
            ghost.head(ghost.commanded_direction(self.maze.exits[ghost.tile]), self.clock)
            return
        workspace = self.stage.borrow()
        navigator = workspace.navigator
        navigator.decision = None
        if self.trace is not None:
            navigator.decision = self.trace.decisions[ghost.index] = Decision(ghost.tile)
        ghost.head(steer(self, ghost, self._strategy_of(ghost), navigator), self.clock)
        ghost.backtracking = ghost.frightened
        self.stage.give_back(workspace)

    def has_scent(self) -> bool:
        """Whether all the ghosts take the shortest path to the player."""
        return False

    def _strategy_of(self, ghost: Ghost) -> Strategy:
        return self.strategies[ghost.index]

    def _steer_seat(self, ghost: MazeGhost, direction: i64) -> None:
        self._request_as_seat(ghost, direction, self.maze.exits[ghost.tile], True)

    # State

    def _describe(self) -> dict[str, Any]:
        return {
            "food_left": self.needed_left - self.pellets_left,
            "pellets_left": self.pellets_left,
            "round": self.round,
            "lives": self.lives,
            "in_territory": self.in_territory,
            "lightning_ready": self.can_strike(),
            "players": [self.player.describe(self.maze, self.clock)],
            "ghosts": [self._describe_ghost(ghost) for ghost in self.ghosts],
        }

    def _describe_ghost(self, ghost: Ghost) -> dict[str, object]:
        name, strategy = f"M{ghost.index + 1}", self.layout.strategies[ghost.index]
        return {
            **ghost.describe_as(name, strategy, MODE_NAMES[ghost.mode], self.maze, self.clock),
            "target": None if ghost.frightened else ghost.target(),
            "speed": float(ghost.speed) / SPEED,
            "slowed": ghost.struck,
            "waiting": ghost.waiting,
        }

    def _new_game(self) -> Survival:
        return Survival(self.stage, 0)

    def _copy_from(self, other: MazeGame) -> None:
        assert isinstance(other, Survival)
        super()._copy_from(other)
        self.pellets_left = other.pellets_left
        self.in_territory = other.in_territory
        self.fright_until = other.fright_until
        self.strike_until = other.strike_until

    def _save(self) -> SurvivalState:
        return SurvivalState.of(
            self,
            self.clock,
            maze=self._save_maze(),
            player=self.player.save(self.maze, self.clock),
            ghosts=[ghost.save_ghost(self.maze, self.clock) for ghost in self.ghosts],
            next_round_ticks=self._save_break(),
        )

    def _load(self, state: dict[str, Any]) -> None:
        saved = SurvivalState.checked(state)
        self._load_maze(saved.maze, saved.round, saved.next_round_ticks)
        if len(saved.ghosts) != len(self.ghosts):
            raise ValueError("the snapshot's ghosts are not this level's")
        saved.load_into(self, self.clock)
        self.player.load(saved.player, self.maze, self.clock)
        for ghost in self.ghosts:
            ghost.load_ghost(saved.ghosts[ghost.index], self.maze, self.clock)
