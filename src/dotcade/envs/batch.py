"""Many games stepped at once, in one compiled loop. A single environment is a batch of one."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import NEVER, PLAYING, Game
from dotcade.engine.observer import Observer, bytes_of
from dotcade.engine.random import Random
from dotcade.envs.episodes import Episode
from dotcade.envs.rewards import Rewards
from dotcade.envs.task import Task

NO_ACTION: Final = -1
_SEEDS: Final = 1 << 31


class Batch:
    """Games are numbered, and each has a slot in the results for each of its seats."""

    def __init__(
        self, task: Task, observer: Observer, count: i64, max_steps: i64, record: bool
    ) -> None:
        setup, slots = task.setup, count * task.seats
        self._setup_of = task.levels.setup
        self._level_count: i64 = task.levels.count
        self._observer: Final = observer
        self._seats: i64 = task.seats
        self._actions: i64 = task.actions
        self._stride: i64 = (setup.kind.action_count - 1) // max(1, task.actions - 1)
        self._sticky: i64 = int(task.sticky * _SEEDS)
        self._record = record
        self._rewards: Final = Rewards(task.pays_progress, task.end_on_catch)
        self._step_ticks: i64 = setup.kind.step_ticks
        # Steps are then short, so the limit is on the time that so many whole ones would take.
        self._stops_at_choices = bool(setup.ghost_seats)
        self._limit = max_steps
        if self._stops_at_choices:
            self._limit = min(NEVER, int(max_steps) * setup.kind.step_ticks)
        self._is_plain = task.seats == 1 and self._stride == 1 and not (task.sticky or record)

        self.games: Final = vec[Game]([setup.start(0)] * count)
        self._seeds: Final = vec[Random]([Random(number) for number in range(count)])
        self._luck: Final = vec[Random]([Random(number) for number in range(count)])
        self._steps: Final = vec[i64]([0] * count)
        self._episodes: list[Episode | None] = [None] * count
        self._earlier: list[Episode | None] = [None] * count
        self._chosen: Final = vec[i64]([0] * task.seats)
        self._last_actions: Final = vec[i64]([NO_ACTION] * slots)

        self.rewards: Final = vec[float]([0.0] * slots)
        self.terminated: Final = vec[u8]([0] * slots)
        self.truncated: Final = vec[u8]([0] * slots)
        self.won: Final = vec[u8]([0] * slots)
        self.has_choice: Final = vec[u8]([0] * slots)
        self.legal: Final = vec[i64]([0] * slots)  # A byte for each of the first seven actions.

    def game(self, number: i64) -> Game:
        return self.games[number]

    def episode(self, number: i64) -> Episode | None:
        """The one that was last stepped."""
        return self._episodes[number] if self._steps[number] else self._earlier[number]

    def reset(self, number: i64, seed: int | None) -> None:
        """With no seed, the game's is the next in a sequence that the last seed began."""
        if seed is None:
            seed = int(self._seeds[number].below(_SEEDS))
        else:
            self._seeds[number].reseed(seed)
        luck = self._luck[number]
        luck.reseed(~seed)  # Or the level would go with the start.
        game = self._setup_of(luck.below(self._level_count)).start(seed)
        if self._record:
            self._earlier[number] = self.episode(number)
            self._episodes[number] = Episode(game, seed, [])
        self._seat(number, game)

    def step(self, actions: Any) -> bool:
        """`actions` is a buffer of int64. It does nothing unless all are good.

        A game that has ended is reset instead.
        """
        chosen, count = vec[i64](actions), self._actions
        for action in chosen:
            if not 0 <= action < count:
                return False
        if self._is_plain:
            self._step_plainly(chosen)
            return True
        for number in range(len(self.games)):
            if self._has_ended(number * self._seats):
                self.reset(number, None)
            else:
                self._step(number, chosen)
        return True

    def step_first(self, actions: list[int]) -> tuple[float, bool, bool]:
        """For a batch of one game. Returns the first seat's reward, `terminated` and `won`."""
        if self.terminated[0]:
            self.rewards[0] = 0.0
        else:
            chosen = self._chosen  # Making a vec from a list is several times slower.
            for seat in range(len(chosen)):
                chosen[seat] = actions[seat]
            self._step(0, chosen)
        return self.rewards[0], self.terminated[0] == 1, self.won[0] == 1

    def _has_ended(self, slot: i64) -> bool:
        return self.terminated[slot] | self.truncated[slot] != 0

    def _step_plainly(self, actions: vec[i64]) -> None:
        """`_step` for every game, where each has one seat, which takes its action as it is."""
        legal, paid, steps, rewards = self.legal, self.rewards, self._steps, self._rewards
        for slot in range(len(actions)):
            if self._has_ended(slot):
                self.reset(slot, None)
                continue
            game = self.games[slot]
            rewards.open(game)
            game.act(actions[slot])
            self._observer.update(slot, game)
            legal[slot] = bytes_of(game.legal(0))
            paid[slot] = float(rewards.players_gain(game, 0))
            steps[slot] += 1
            if rewards.is_over(game) or steps[slot] >= self._limit:
                self._end(slot, game, steps[slot] >= self._limit)

    def _step(self, number: i64, actions: vec[i64]) -> None:
        game, rewards, first = self.games[number], self._rewards, number * self._seats
        rewards.open(game)
        if game.outcome == PLAYING:
            self._play(number, game, actions)
        for seat in range(self._seats):
            self._observer.update(first + seat, game)
            self._note_choices(first + seat, game, seat)
            self.rewards[first + seat] = float(rewards.gain(game, seat))
        time = self._steps[number] = self._steps[number] + 1
        if self._stops_at_choices:
            time = game.tick
        if rewards.is_over(game) or time >= self._limit:
            self._end(first, game, time >= self._limit)

    def _play(self, number: i64, game: Game, actions: vec[i64]) -> None:
        if self._seats == 1 or not self._step_ticks:
            seat: i64 = 0
            while seat + 1 < self._seats and not game.is_choosing(seat):
                seat += 1
            action = self._taken(number, game, seat, actions)
            if action != NO_ACTION:
                game.act(action)
            elif self._step_ticks:
                game.advance(self._step_ticks)
            return
        for seat in range(self._seats):
            action = self._taken(number, game, seat, actions)
            if action != NO_ACTION:
                game.apply_command(seat, game.command_for(action))
        if self._stops_at_choices:
            game.advance_to_choice(self._step_ticks)
        else:
            game.advance(self._step_ticks)

    def _taken(self, number: i64, game: Game, seat: i64, actions: vec[i64]) -> i64:
        """The action that a seat's choice comes to, which is recorded."""
        slot = number * self._seats + seat
        action, last = actions[slot], self._last_actions[slot]
        if self._sticky and last != NO_ACTION and self._luck[number].below(_SEEDS) < self._sticky:
            action = last
        self._last_actions[slot] = action
        # Seats share one space of actions, but a ghost has no lightning.
        if action == NO_ACTION or (seat > 0 and action > game.command_range(seat)[1]):
            return NO_ACTION
        action *= self._stride
        if self._record:
            episode = self._episodes[number]
            assert episode is not None
            episode.commands.append((game.tick, seat, game.command_for(action)))
        return action

    def _note_choices(self, slot: i64, game: Game, seat: i64) -> None:
        # A ghost in its house has no way out that a player could take, and any move will do.
        self.legal[slot] = bytes_of(game.legal(seat) or 15)
        if self._stops_at_choices or not self._step_ticks:
            self.has_choice[slot] = u8(game.is_choosing(seat))

    def _end(self, first: i64, game: Game, truncated: bool) -> None:
        terminated = self._rewards.is_over(game)
        for seat in range(self._seats):
            self.terminated[first + seat] = u8(terminated)
            self.truncated[first + seat] = u8(truncated)
            if terminated and self._rewards.has_won(game, seat):
                self.won[first + seat] = 1
                self.rewards[first + seat] += self._rewards.win_bonus

    def _seat(self, number: i64, game: Game) -> None:
        game.silent = True
        game.report = self._rewards.report
        self.games[number] = game
        self._steps[number] = 0
        for seat in range(self._seats):
            slot = number * self._seats + seat
            self.rewards[slot] = 0.0
            self.terminated[slot] = self.truncated[slot] = self.won[slot] = 0
            self.has_choice[slot] = 1
            self._last_actions[slot] = NO_ACTION
            self._observer.start(slot, game)
            self._note_choices(slot, game, seat)

    def save(self) -> list[Any]:
        saved: list[Any] = []
        for number in range(len(self.games)):
            slots = [
                (self._last_actions[n], self.terminated[n], self.truncated[n], self.won[n])
                for n in range(number * self._seats, (number + 1) * self._seats)
            ]
            counts = self._seeds[number].state, self._luck[number].state, self._steps[number]
            saved.append((self.games[number], self._episodes[number], counts, slots))
        return saved

    def load(self, saved: list[Any]) -> None:
        for number, (original, episode, counts, slots) in enumerate(saved):
            game = original.copy()
            self._seat(number, game)
            if episode is not None:
                self._episodes[number] = Episode(game, episode.seed, list(episode.commands))
            self._seeds[number].state, self._luck[number].state, self._steps[number] = counts
            for seat, (action, terminated, truncated, won) in enumerate(slots):
                slot = number * self._seats + seat
                self._last_actions[slot], self.won[slot] = action, won
                self.terminated[slot], self.truncated[slot] = terminated, truncated
