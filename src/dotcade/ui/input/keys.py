"""Which key does what. Keys go by position, so WASD is the same shape on every keyboard."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from dotcade.ui.input.events import Input, Key, Pad, PadButton

A, D, F, P, R, S, W, X, Z = 4, 7, 9, 19, 21, 22, 26, 27, 29
ONE, ZERO, BACKSPACE, TAB, LEFT_BRACKET, RIGHT_BRACKET, F5 = 30, 39, 42, 43, 47, 48, 62
HOME, PAGE_UP, DELETE, END, PAGE_DOWN = 74, 75, 76, 77, 78
ENTER, ESCAPE, SPACE, F11, F12 = 40, 41, 44, 68, 69
RIGHT, LEFT, DOWN, UP, KEYPAD_ENTER, SHIFT = 79, 80, 81, 82, 88, 225
FIXED = (ENTER, KEYPAD_ENTER, ESCAPE, F11)  # These mean the same everywhere, and cannot be bound.

DIRECTIONS = ("up", "left", "down", "right")  # In the order of Move.


class Action(NamedTuple):
    title: str
    default: int
    button: PadButton | None = None
    help: str = ""  # With some, it is listed on the card that explains the game.


MOVES = {
    "up 1": Action("Player 1 up", W),
    "left 1": Action("Player 1 left", A),
    "down 1": Action("Player 1 down", S),
    "right 1": Action("Player 1 right", D),
    "up 2": Action("Player 2 up", UP),
    "left 2": Action("Player 2 left", LEFT),
    "down 2": Action("Player 2 down", DOWN),
    "right 2": Action("Player 2 right", RIGHT),
}
FIRE = Action("Fire", SPACE, "a")  # For whichever games have a use for it.
_COMMON = {
    "xray": Action("X-ray", X, "y"),
    "pause": Action("Pause", P, "start"),
    "restart": Action("Restart", R),
}
Intent = Literal["up", "left", "down", "right", "confirm", "back"]
_KEY_INTENTS: dict[int, Intent] = {
    UP: "up",
    LEFT: "left",
    DOWN: "down",
    RIGHT: "right",
    ENTER: "confirm",
    KEYPAD_ENTER: "confirm",
    SPACE: "confirm",
    ESCAPE: "back",
}
_WORD_INTENTS: dict[str, Intent] = {
    "up": "up",
    "left": "left",
    "down": "down",
    "right": "right",
    "a": "confirm",
    "start": "confirm",
    "b": "back",
}


class Bindings:
    """Every action has one key, and no key has two actions."""

    def __init__(self, games_actions: Mapping[str, Action], key_name: Callable[[int], str]) -> None:
        self.actions = {**MOVES, **games_actions, **_COMMON}
        self.key_name = key_name
        self.keys: dict[str, int] = {}
        self.load({})

    def load(self, changes: Mapping[str, int]) -> None:
        self.keys = {name: action.default for name, action in self.actions.items()}
        for name, scancode in changes.items():
            if name in self.actions and scancode not in FIXED:
                self.bind(name, scancode)

    def key_for(self, action: str) -> str:
        """What is printed on it."""
        return self.key_name(self.keys[action])

    def bind(self, action: str, scancode: int) -> str | None:
        """If another action had the key, it takes this one's old key, and is returned."""
        rival = self.action(Key(scancode))
        if rival is not None:
            self.keys[rival] = self.keys[action]
        self.keys[action] = scancode
        return None if rival == action else rival

    def changes(self) -> dict[str, int]:
        return {name: key for name, key in self.keys.items() if key != self.actions[name].default}

    def action(self, given: Input) -> str | None:
        """What an input means in play."""
        if isinstance(given, Key):
            return next((name for name, key in self.keys.items() if key == given.scancode), None)
        if isinstance(given, Pad):
            if given.button in DIRECTIONS:
                return f"{given.button} {given.number % 2 + 1}"
            return next(
                (name for name, a in self.actions.items() if a.button == given.button), None
            )
        return None

    def intent(self, given: Input) -> Intent | None:
        """What an input means in a menu."""
        if isinstance(given, Key):
            word = (self.action(given) or "").partition(" ")[0]
            return _KEY_INTENTS.get(given.scancode) or _WORD_INTENTS.get(word)
        return _WORD_INTENTS.get(given.button) if isinstance(given, Pad) else None


def refuse_clashes(groups: Iterable[Mapping[str, Action]]) -> None:
    """Games may share an action, but no name, key or button may mean two things."""
    owners: dict[tuple[str, object], tuple[str, Action]] = {}
    for group in (MOVES, _COMMON, *groups):
        for name, action in group.items():
            claims = [("name", name), ("key", action.default), ("button", action.button)]
            for claim in claims:
                owner = owners.setdefault(claim, (name, action))
                if claim[1] is not None and owner != (name, action):
                    raise ValueError(f"the action {name!r} has the same {claim[0]} as {owner[0]!r}")
