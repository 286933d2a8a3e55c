import pytest

from dotcade.envs.parallel import parallel_env
from tests.mazes import LEFT, RIGHT, maze

# Each has its options, everyone's move, and who wins.
CASES = {
    "alone": (maze("#.P#"), {}, [LEFT], ["player_0"]),
    "alone, with less than nothing": (
        maze("#.   G  P#", hurt_seconds=0.1),
        {},
        [LEFT],
        ["player_0"],
    ),
    "the second player": (maze("#.P#Q..#"), {"players": 2}, [LEFT, RIGHT], ["player_1"]),
    "a draw": (maze("#.P#Q.#"), {"players": 2}, [LEFT, RIGHT], []),
    "past a ghost": (maze("#.P    G#"), {"ghost_seats": [0]}, [LEFT, LEFT], ["player_0"]),
    "the ghost": (maze("#.    G  P#"), {"ghost_seats": [0]}, [LEFT, RIGHT], ["ghost_0"]),
    "survived": (
        maze("#.P    G#", game="survival"),
        {"ghost_seats": [0]},
        [LEFT, LEFT],
        ["player_0"],
    ),
    "caught": (
        maze("#.GG  P#", game="survival"),
        {"ghost_seats": [1, 0]},
        [LEFT, RIGHT, RIGHT],
        ["ghost_1", "ghost_0"],
    ),
    "caught alone": (maze("#.G  P#", game="survival"), {}, [LEFT], []),
}


@pytest.mark.parametrize("case", CASES)
def test_the_game_says_who_won_and_pettingzoo_tells_only_them(case):
    level, options, moves, winners = CASES[case]
    env = parallel_env(level.game, level=level, **options)
    _, infos = env.reset(seed=0)
    while env.agents:
        assert not any(info["won"] for info in infos.values())
        *_, infos = env.step(dict(zip(env.agents, moves, strict=True)))
    assert [agent for agent, info in infos.items() if info["won"]] == winners
    assert [env.possible_agents[seat] for seat in env.game.winners] == winners
    assert env.game.players_won == (case not in ("the ghost", "caught", "caught alone"))
