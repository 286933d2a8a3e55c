"""What can lie on a tile. Each item is one bit, so that a search can ask for several."""

from typing import Final

FOOD: Final = 1
PELLET: Final = 2
FRUIT: Final = 4
WALL: Final = 8  # No item, but observations show it as one.

_FROM_TEXT: Final = bytes.maketrans(b"#- .oF", bytes([0, 0, 0, FOOD, PELLET, FRUIT]))
_TO_TEXT: Final = bytes.maketrans(bytes([0, FOOD, PELLET, FRUIT]), b" .oF")


def items_in(rows: list[str]) -> bytes:
    return "".join(rows).encode().translate(_FROM_TEXT)


def rows_of(items: bytes, width: int) -> list[str]:
    text = items.translate(_TO_TEXT).decode()
    return [text[at : at + width] for at in range(0, len(text), width)]


def within(items: bytes, reach: bytes) -> bytes:
    """The items on tiles where `reach` is 1."""
    return bytes([items[tile] * reach[tile] for tile in range(len(items))])
