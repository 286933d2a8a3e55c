"""How hard Arcade mode is, for bots of each strength."""

import random
import statistics
from collections.abc import Iterator

import dotcade
from benchmarks.measure import Row
from dotcade.catalog import GAMES
from dotcade.matches.batch import Result
from dotcade.matches.pool import Pool

SEEDS = 200
_HOUR = 3600 * 60


def heedless(game: dotcade.MazeGame, seat: int) -> dotcade.Move | None:
    """Straight for the nearest food, as if there were no ghosts. It tosses a coin on a tie."""
    ask = game.ask
    here = ask.position(seat)
    food = ask.nearest_food(here) or next(iter(ask.pellets()), here)
    moves = [move for move in ask.legal_moves(seat) if move != dotcade.Move.LIGHTNING]
    random.Random(game.digest()).shuffle(moves)

    def steps(move: dotcade.Move) -> int:
        tile = ask.beside(here, move)
        return 0 if ask.nearest_food(tile) == tile else ask.distance(tile, food) or 0

    return min(moves, key=steps, default=None)


def seconds_until_caught(setup, seed: int) -> float:
    """The player takes one step to start the game, and then stays wherever that ends."""
    game = setup.start(seed)
    lives = game.lives
    game.step([seed % 4])
    while game.lives == lives and game.tick < _HOUR:
        game.step([None], 6)
    return game.tick / 60


def rows() -> Iterator[Row]:
    with Pool(2) as pool:
        for name in ("classic", "survival"):
            yield from _rows_of(name, pool)
        yield from _rows_of_pegs(pool)


def _rows_of_pegs(pool: Pool) -> Iterator[Row]:
    boards = GAMES["pegs"].levels

    def play(board: object, bot: str, games: int, **options: object) -> list[Result]:
        return dotcade.run("pegs", board, bot, games=games, mode="arcade", executor=pool, **options)

    for board in boards:
        results = play(board, "novice", SEEDS)
        wins, losses = ([r.score for r in results if r.status == end] for end in ("won", "lost"))
        share = statistics.mean(win > loss for win in wins for loss in losses)
        experts = sum(result.status == "won" for result in play(board, "expert", 10))
        yield Row(
            f"{board.name}: the novice's wins; a win outscores a loss; the expert's wins",
            f"{len(wins) / SEEDS:.1%}; {share:.1%}; {experts} of 10",
            target="; 95%; 9",
            met=share >= 0.95 and experts >= 9,
        )
    for bot, rival in (("novice", "novice"), ("novice", "adept"), ("adept", "expert")):
        results = [result for board in boards for result in play(board, bot, 10, rival=rival)]
        share = statistics.mean(result.status == "won" for result in results)
        yield Row(f"Pegs duel: the {bot}, going first, beats the {rival}", f"{share:.0%}")


def _rows_of(name: str, pool: Pool) -> Iterator[Row]:
    def runs(bot: object) -> list[Result]:
        return dotcade.run(name, bot=bot, games=SEEDS, mode="arcade", executor=pool)

    def row(work: str, ours: str, target: str, met: bool) -> Row:
        return Row(f"{name.title()} run: {work}", ours, target=target, met=met)

    out = statistics.mean(run.stage <= 2 for run in runs(heedless))
    yield row("a bot that ignores ghosts is out by stage 2", f"{out:.1%}", "90%", out >= 0.9)
    setups = [dotcade.set_up(name, level, mode="arcade") for level in (None, *GAMES[name].levels)]
    slowest = max(seconds_until_caught(setup, seed) for setup in setups for seed in range(SEEDS))
    yield row("a still player is caught, at the latest", f"{slowest:.1f} s", "30 s", slowest <= 30)

    novice, expert = runs("novice"), runs("expert")
    cleared = statistics.mean(run.stage > 1 for run in novice)
    stage, minutes = _medians(novice)
    yield row("the novice clears stage 1", f"{cleared:.1%}", "80%", cleared >= 0.8)
    yield row("the novice's median stage", f"{stage:g}", "2 to 4", 2 <= stage <= 4)
    yield row("the novice's median length", f"{minutes:.1f} min", "3 to 8 min", 3 <= minutes <= 8)
    further, minutes = _medians(expert)
    ours = f"{further:g}, in {minutes:.1f} min"
    yield row("the expert's median stage", ours, f"{stage + 3:g}", further >= stage + 3)
    longest = max(run.ticks for run in expert)
    ours = f"{longest / 3600:.0f} min, and stage {max(run.stage for run in expert)}"
    yield row("the expert's longest", ours, "it ends", longest < _HOUR)


def _medians(runs: list[Result]) -> tuple[float, float]:
    return (
        statistics.median(run.stage for run in runs),
        statistics.median(run.ticks for run in runs) / 3600,
    )
