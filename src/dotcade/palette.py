"""The arcade's colours: neon on near-black."""

Colour = tuple[int, int, int]

INK = (7, 8, 20)
CARD = (17, 19, 42)
RAISED = (28, 31, 64)
LINE = (48, 53, 102)
MUTED = (146, 154, 200)
TEXT = (232, 236, 255)
WHITE = (255, 255, 255)

CYAN = (54, 222, 255)
BLUE = (62, 116, 255)
VIOLET = (150, 96, 255)
PURPLE = (196, 110, 255)
PINK = (255, 128, 208)
MAGENTA = (255, 70, 170)
RED = (255, 66, 84)
ORANGE = (255, 158, 48)
YELLOW = (255, 222, 56)
LIME = (176, 240, 70)
GREEN = (70, 236, 124)
TEAL = (24, 196, 168)
CREAM = (255, 226, 190)
GREY = (122, 130, 160)

PLAYERS = (YELLOW, GREEN)

Theme = tuple[Colour, Colour]
THEMES: tuple[Theme, ...] = (
    (CYAN, VIOLET),
    (ORANGE, MAGENTA),
    (TEAL, BLUE),
    (BLUE, PINK),
    (LIME, TEAL),
    (VIOLET, RED),
)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`share` of the way from one colour to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


# What a bot may draw in.
NAMED = {
    "red": RED,
    "orange": ORANGE,
    "yellow": YELLOW,
    "green": GREEN,
    "cyan": CYAN,
    "blue": BLUE,
    "purple": PURPLE,
    "pink": PINK,
    "white": WHITE,
}
