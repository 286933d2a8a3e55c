from msgspec.structs import replace

from dotcade.levels.pack import Pack
from tests.boards import board, peg
from tests.mazes import maze

ONE = replace(maze("#.P#"), format=2, name="One")
TWO = replace(maze("#...P#"), format=2, name="Two", theme="city", rules={"player_speed": 3})
THREE = replace(maze("#..P#"), format=2, name="Three")
BOARD = replace(board(peg("orange", 500, 400)), format=2, name="Dot")


def pack(*levels, name="Trio"):
    return Pack(format=1, name=name, author="Ada", levels=levels)
