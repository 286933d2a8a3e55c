"""How Classic's rules differ in Arcade mode."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from dotcade.engine.game import LOST, TICKS_PER_SECOND, leader
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import DANGEROUS
from dotcade.engine.maze.hunting import step_nearer
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.engine.maze.scorecard import Scorecard
from dotcade.games.classic.actors import CHASE, Ghost
from dotcade.games.classic.events import FruitAppeared, LifeGained
from dotcade.games.classic.game import Classic
from dotcade.games.classic.stage import Stage

STREAK_STEP: Final = 60  # Food, after which each is worth more.
FRUIT_TICKS: Final = 9 * TICKS_PER_SECOND
_FOOD_POINTS: Final = 10
_MOST_FOOD_POINTS: Final = 50
_PELLET_POINTS: Final = 50
_FRUIT_STEP: Final = 200
_MOST_FRUIT_POINTS: Final = 5000
_FRUIT_PERCENTS: Final = (30, 70)  # Of the food eaten.
_LIFE_STEP: Final = 10_000
_HURRY_PERCENT: Final = 10  # Faster, with a third of the food left, and again with a sixth.
_OUT_TICKS: Final = 1 << 39  # A player with no life left is hurt for good.


class ArcadeClassic(Classic):
    """`stages` gives the stage of a number, for a maze seed."""

    def __init__(self, stages: Callable[[int, int], Stage], stage: Stage, seed: int) -> None:
        super().__init__(stage, seed)
        # Compiled code cannot narrow the type of an attribute, so it gets a second name.
        self.card = self.counts = Scorecard(len(self.points), self.lives, seed)
        self._stages = stages

    def _winners(self) -> list[int]:
        if self.player_count == 1 or (self.outcome == LOST and self.seats > 2):
            return MazeGame._winners(self)
        return leader(self.scores)

    # Points

    def food_points(self, seat: i64) -> i64:
        steps = 1 + self.counts.seats[seat].streak // STREAK_STEP
        return min(_MOST_FOOD_POINTS, steps * _FOOD_POINTS)

    def is_streak_full(self, seat: i64) -> bool:
        return self.food_points(seat) == _MOST_FOOD_POINTS

    def fruit_points(self, later: i64 = 0) -> i64:
        """Of the latest to appear, or of one that many after it."""
        number = (self.round - 1) * len(_FRUIT_PERCENTS) + self.counts.fruits + later
        return min(_MOST_FRUIT_POINTS, number * _FRUIT_STEP)

    def next_life_at(self, seat: i64) -> int:
        """Each gap is a step longer than the last."""
        number = int(self.counts.seats[seat].extra_lives) + 1
        return _LIFE_STEP * number * (number + 1) // 2

    def _item_points(self, seat: i64, item: i64) -> i64:
        if item != FOOD:
            return _PELLET_POINTS if item == PELLET else self.fruit_points()
        points = self.food_points(seat)
        self.counts.seats[seat].streak += 1
        return points

    def _pay(self, seat: i64, source: i64, points: i64) -> None:
        super()._pay(seat, source, points)
        if not self.layout.versus and int(self.points[seat]) >= self.next_life_at(seat):
            self.counts.seats[seat].extra_lives += 1
            self._add_lives(seat, 1)
            if not self.silent:
                self.emit(LifeGained(self.tick, seat))

    def _frighten(self) -> None:
        self.counts.note_pellet()
        super()._frighten()

    def _eat(self) -> None:
        super()._eat()
        if self._is_under_way():
            self._offer_fruit()
            self._hurry_ghosts()

    def _clear_maze(self) -> None:
        self.win_round()

    # Fruit

    def fruit_tile(self) -> i64:
        """Where the latest appeared."""
        tiles = self.stage.fruit_tiles
        return tiles[(self.counts.fruits - 1) % len(tiles)]

    def has_fruit(self) -> bool:
        return i64(self.items[self.fruit_tile()]) == FRUIT

    def _offer_fruit(self) -> None:
        card, needed = self.counts, self.layout.needed
        if card.fruits >= len(_FRUIT_PERCENTS) or self.has_fruit():
            return
        if (needed - self.needed_left) * 100 >= needed * _FRUIT_PERCENTS[card.fruits]:
            card.fruits += 1
            tile = self.fruit_tile()
            if self.items[tile] == 0:  # Else it is a start whose player has yet to eat there.
                self._put_item(tile, FRUIT)
                card.fruit_until = self.clock + FRUIT_TICKS
                self._wake_at(card.fruit_until)
                self._wake_next_tick()  # A player may be standing there.
                if not self.silent:
                    x, y = self.maze.place(tile)
                    self.emit(FruitAppeared(self.tick, x, y, self.fruit_points()))

    def _run_timers(self) -> None:
        super()._run_timers()
        self._wake_at(self.counts.fruit_until)
        self._spoil_fruit()

    def _spoil_fruit(self) -> None:
        if self.counts.fruit_until <= self.clock and self.has_fruit():
            self._take_item(self.fruit_tile())

    # Ghosts

    def hurry_of(self, ghost: Ghost) -> i64:
        """How many steps faster it goes: none, one or two."""
        if not self.stage.strategies[ghost.index].hurries:
            return 0
        left, needed = self.needed_left, self.layout.needed
        return i64(left * 3 <= needed) + i64(left * 6 <= needed)

    def _ghost_speed(self, ghost: Ghost) -> i64:
        return self.stage.ghost_speed * (100 + _HURRY_PERCENT * self.hurry_of(ghost)) // 100

    def _hurry_ghosts(self) -> None:
        for ghost in self.ghosts:
            if ghost.threat() == DANGEROUS:
                ghost.set_speed(self._ghost_speed(ghost), self.clock)

    def _step_to_target(self, ghost: Ghost, directions: i64) -> i64:
        """In chase, by the shortest path to the open tile that is nearest its target."""
        direction: i64 = NO_DIRECTION
        if ghost.mode == CHASE:
            x, y = self.target(ghost)
            goal = self.stage.open_tile_near(x, y)
            direction = step_nearer(self.layout.table(), self.maze, ghost.tile, directions, goal)
        if direction == NO_DIRECTION:
            return super()._step_to_target(ghost, directions)
        return direction

    # Lives

    def is_choosing(self, seat: i64) -> bool:
        return not self._is_out(self.actor(seat)) and super().is_choosing(seat)

    def _steer_player(self, player: Actor, direction: i64) -> None:
        if not self._is_out(player):
            super()._steer_player(player, direction)

    def _is_out(self, actor: Actor) -> bool:
        if actor is self.player_one:
            return self.lives == 0
        return actor is self.player_two and self.counts.second_lives == 0

    def _catch_players(self) -> None:
        """While both players are in, one who is caught goes back alone, and the game goes on."""
        both_are_in = self.player_count == 2 and self.lives > 0 and self.counts.second_lives > 0
        for number, player in enumerate(self.players):
            ghost = None if player.is_hurt(self.clock) else self.catcher_on(player.tile)
            if ghost is not None and not both_are_in:
                self.lose_life(number, ghost)
                return
            if ghost is not None:
                self._take_life(number, ghost)
                player.stand_on(self.layout.players[number], self.clock)
                player.hurt_until = self.clock + self.stage.hurt_ticks
                self._wake_at(player.hurt_until)
        if both_are_in:
            self._bench_those_out()
            if self.lives == 0 and self.counts.second_lives == 0:
                self.end(LOST)

    def _bench_those_out(self) -> None:
        for player in self.players:
            if self._is_out(player):
                player.hurt_until = self.clock + _OUT_TICKS

    def _return_to_start(self) -> None:
        super()._return_to_start()
        self._bench_those_out()
        self._spoil_fruit()
        self._hurry_ghosts()

    # State

    def _enter_stage(self) -> None:
        self.stage = self._stages(self.round, self.counts.maze_seed)
        self.house, self.strategies = self.stage.house, self.stage.strategies
        self._move_into(self._new_game())

    def _new_game(self) -> ArcadeClassic:
        return ArcadeClassic(self._stages, self.stage, 0)

    def _describe(self) -> dict[str, Any]:
        described = super()._describe()
        for number, player in enumerate(described["players"]):
            player["lives"] = self.lives_of(number)
            player["food_points"] = self.food_points(self.seat_of(number))
        x, y = self.maze.place(self.fruit_tile())
        fruit = {"x": x, "y": y, "points": self.fruit_points()} if self.has_fruit() else None
        return {**described, **self._describe_arcade(), "fruit": fruit}
