"""The rules of Classic."""

from typing import Any, Final

from mypy_extensions import i64

from dotcade.engine.game import TICKS_PER_SECOND, WON, leader
from dotcade.engine.geometry.points import Tile
from dotcade.engine.maze.directions import NO_DIRECTION, count, first, nth, onward
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.games.classic.actors import CHASE, EATEN, FRIGHTENED, SCATTER, Ghost, Player
from dotcade.games.classic.events import PlayerHurt
from dotcade.games.classic.stage import Stage
from dotcade.games.classic.state import MODE_NAMES, ClassicState, GhostState, PlayerState
from dotcade.games.classic.steering import preference, step_toward
from dotcade.games.classic.strategies import Strategy

STEP_TICKS: Final = 8
FOOD_POINTS: Final = 5
FRUIT_POINTS: Final = 100
HURT_POINTS: Final = -200
_MIN_EATEN_TICKS: Final = TICKS_PER_SECOND


class Classic(MazeGame):
    players: list[Player]
    ghosts: list[Ghost]
    strategies: list[Strategy]

    def __init__(self, stage: Stage, seed: int) -> None:
        layout = stage.layout
        players = [Player(tile, stage.player_speed) for tile in layout.players]
        ghosts = [
            Ghost(tile, stage.ghost_speed, index, stage.chase_ticks)
            for index, tile in enumerate(layout.ghosts)
        ]
        super().__init__(stage.setup, layout, players, ghosts, stage.strategies, seed)
        self.stage = stage
        self.house = stage.house

    def legal(self, seat: i64) -> i64:
        if self.role_of(seat) == 0:
            return self.maze.exits[self.player_one.tile]
        actor = self.actor(seat)
        behind = actor.behind if isinstance(actor, Ghost) else i64(NO_DIRECTION)
        return onward(self.maze.exits[actor.tile], behind)

    def act(self, action: i64) -> None:
        self._steer_player(self.player_one, action)
        self.advance(STEP_TICKS)

    def _winners(self) -> list[int]:
        if max(self.scores) <= 0 and self.seats > self.player_count:
            return self._ghosts_seats()
        return leader(self.scores)

    def walking_ticks(self) -> i64:
        return self.player_one.ticks_per_tile()

    # Timers and modes

    def _set_off(self) -> None:
        self._run_timers()

    def _run_timers(self) -> None:
        now = self.clock
        for player in self.players:
            self._wake_at(player.hurt_until)
        for ghost in self.ghosts:
            if ghost.mode != EATEN and ghost.mode_until <= now:
                scatters = ghost.mode == CHASE and self.stage.scatter_ticks > 0
                self._set_mode(ghost, SCATTER if scatters else CHASE)
            self._wake_at(ghost.mode_until)
            if ghost.direction == NO_DIRECTION:
                release = self.house.releases[ghost.index]
                self._wake_at(release)
                if release <= now:
                    self._choose(ghost)

    def mode_name(self, mode: i64) -> str:
        return MODE_NAMES[mode]

    def _set_mode(self, ghost: Ghost, mode: i64) -> None:
        stage = self.stage
        if mode == CHASE:
            ticks, speed = stage.chase_ticks, self._ghost_speed(ghost)
        elif mode == SCATTER:
            ticks, speed = stage.scatter_ticks, self._ghost_speed(ghost)
        elif mode == FRIGHTENED:
            ticks, speed = stage.fright_ticks, stage.ghost_speed // 2
        else:
            ticks, speed = _MIN_EATEN_TICKS, stage.ghost_speed * 2
        self._change_mode(ghost, mode)
        ghost.mode_until = self.clock + ticks
        ghost.takes_shortest_path = ghost.keeps_going = False
        ghost.set_speed(speed, self.clock)
        self._wake_at(ghost.mode_until)

    def _ghost_speed(self, ghost: Ghost) -> i64:
        return self.stage.ghost_speed

    # Eating and contact. Every player scores before anything is taken, so no seat has an edge.

    def _eat(self) -> None:
        now = self.clock
        for number, player in enumerate(self.players):
            item = i64(self.items[player.tile])
            if item and not player.is_hurt(now):
                seat = self.seat_of(number)
                self._score_item(seat, player.tile, self._item_points(seat, item))
        for player in self.players:
            if not player.is_hurt(now) and self._take_item(player.tile) == PELLET:
                self._frighten()
        if self.needed_left == 0:
            self._clear_maze()

    def _item_points(self, seat: i64, item: i64) -> i64:
        if item == FOOD:
            return FOOD_POINTS
        return FRUIT_POINTS if item == FRUIT else 0

    def _clear_maze(self) -> None:
        self.end(WON)

    def _frighten(self) -> None:
        for ghost in self.ghosts:
            if ghost.mode != EATEN and self.stage.fright_ticks > 0:
                self._set_mode(ghost, FRIGHTENED)

    def _judge_contact(self) -> None:
        for ghost in self.ghosts:
            if ghost.mode == FRIGHTENED:
                self._eat_ghost(ghost)
        self._catch_players()

    def _eat_ghost(self, ghost: Ghost) -> None:
        """Let every player on a frightened ghost's tile eat it."""
        eaten = False
        for number, player in enumerate(self.players):
            if player.tile == ghost.tile and not player.is_hurt(self.clock):
                self._score_ghost(self.seat_of(number), ghost)
                eaten = True
        if eaten:
            self._set_mode(ghost, EATEN)
            home = self.house.homes[ghost.index]
            if ghost.tile == home:
                self._wait_at_home(ghost)
            else:
                ghost.takes_shortest_path = self.house.would_circle(
                    ghost.tile, ghost.direction, home
                )

    def _catch_players(self) -> None:
        for ghost in self.ghosts:
            if ghost.mode == CHASE or ghost.mode == SCATTER:
                self._hurt_players_by(ghost)

    def _hurt_players_by(self, ghost: Ghost) -> None:
        for seat, player in enumerate(self.players):
            if player.tile == ghost.tile and not player.is_hurt(self.clock):
                player.hurt_until = self.clock + self.stage.hurt_ticks
                self.points[seat] += HURT_POINTS
                self._wake_at(player.hurt_until)
                if self.report is not None:
                    self.report.note_catch(seat, costs_a_life=False)
                if not self.silent:
                    x, y = self.place_of(player)
                    self.emit(PlayerHurt(self.tick, seat, x, y, HURT_POINTS, ghost.index))

    # Steering

    def _choose(self, ghost: MazeGhost) -> None:
        assert isinstance(ghost, Ghost)
        ghost.keeps_going = ghost.mode != EATEN and not self.house.inside[ghost.tile]
        if not ghost.keeps_going:
            self._step_home_or_out(ghost)
        else:
            ghost.head(
                self._roam(ghost, onward(self.maze.exits[ghost.tile], ghost.behind)), self.clock
            )

    def _step_home_or_out(self, ghost: Ghost) -> None:
        """Home if it is eaten, and otherwise out of the house."""
        now, tile, house = self.clock, ghost.tile, self.house
        home, directions = house.homes[ghost.index], onward(house.maze.exits[tile], ghost.behind)
        if ghost.mode != EATEN:
            ghost.head(house.step_out(tile, directions), now)
        elif tile != home:
            ghost.head(house.step_home(tile, directions, home, ghost.takes_shortest_path), now)
        elif now < ghost.mode_until or self.has_player_on(tile):
            self._wait_at_home(ghost)
        else:
            self._set_mode(ghost, CHASE)
            self._choose(ghost)

    def _wait_at_home(self, ghost: Ghost) -> None:
        ghost.heading = ghost.facing(self.clock)
        ghost.head(NO_DIRECTION, self.clock)
        self._wake_next_tick()

    def _roam(self, ghost: Ghost, directions: i64) -> i64:
        if directions & (directions - 1) == 0:  # A corridor: nothing to decide.
            return first(directions)
        if ghost.seated:
            return ghost.commanded_direction(directions)
        if ghost.mode == FRIGHTENED:
            return nth(directions, self.rng.below(count(directions)))
        if ghost.mode == CHASE and self.player_count == 2 and self._preference(ghost) == 0:
            ghost.hunts_on_a_tie = self.rng.below(2)
        return self._step_to_target(ghost, directions)

    def _step_to_target(self, ghost: Ghost, directions: i64) -> i64:
        x, y = self.target(ghost)
        return step_toward(self.maze, ghost.tile, directions, x, y)

    def target(self, ghost: Ghost) -> Tile:
        """The tile that a ghost steers toward, unless it is frightened or in a seat."""
        if ghost.mode == EATEN:
            home = self.house.homes[ghost.index]
            return self.maze.xs[home], self.maze.ys[home]
        strategy = self.strategies[ghost.index]
        try:
            if ghost.mode == SCATTER:
                return strategy.corner(self.maze)
            return strategy.target(self, ghost, self.hunted_player(ghost))
        except TypeError as cause:
            raise strategy.blamed_for(cause) from cause

    def hunted_player(self, ghost: Ghost) -> Player:
        """The player whom a ghost hunts."""
        if self.player_count == 1:
            return self.players[0]
        lean = self._preference(ghost)
        return self.players[ghost.hunts_on_a_tie if lean == 0 else i64(lean > 0)]

    def _preference(self, ghost: Ghost) -> i64:
        return preference(self.maze, ghost, self.players[0], self.players[1], self.clock)

    def _steer_seat(self, ghost: MazeGhost, direction: i64) -> None:
        assert isinstance(ghost, Ghost)
        if ghost.mode != EATEN and not self.house.inside[ghost.tile]:
            directions = onward(self.maze.exits[ghost.tile], ghost.behind)
            self._request_as_seat(ghost, direction, directions, False)

    # State

    def _describe(self) -> dict[str, Any]:
        maze, now = self.maze, self.clock
        return {
            "food_left": self.needed_left,
            "players": [{**p.describe(maze, now), "hurt": p.is_hurt(now)} for p in self.players],
            "ghosts": [self._describe_ghost(ghost) for ghost in self.ghosts],
        }

    def _describe_ghost(self, ghost: Ghost) -> dict[str, object]:
        strategy = self.layout.strategies[ghost.index]
        aimless = ghost.mode == FRIGHTENED or (ghost.seated and ghost.mode != EATEN)
        mode = MODE_NAMES[ghost.mode]
        return {
            **ghost.describe_as(strategy.title(), strategy, mode, self.maze, self.clock),
            "target": None if aimless else list(self.target(ghost)),
        }

    def _new_game(self) -> Classic:
        return Classic(self.stage, 0)

    def _save(self) -> ClassicState:
        maze, now = self.maze, self.clock
        return ClassicState.of(
            self,
            now,
            maze=self._save_maze(),
            players=[PlayerState.of(p, now, actor=p.save(maze, now)) for p in self.players],
            ghosts=[GhostState.of(g, now, actor=g.save(maze, now)) for g in self.ghosts],
            next_round_ticks=self._save_break(),
        )

    def _load(self, state: dict[str, Any]) -> None:
        saved = ClassicState.checked(state)
        self._load_maze(saved.maze, saved.round, saved.next_round_ticks)
        if (len(saved.players), len(saved.ghosts)) != (len(self.players), len(self.ghosts)):
            raise ValueError("the snapshot's players and ghosts are not this level's")
        saved.load_into(self, self.clock)
        for number, each in enumerate(saved.players + saved.ghosts):
            self.anyone(number).load(each.actor, self.maze, self.clock)
            each.load_into(self.anyone(number), self.clock)
