"""A line of text being typed."""

from dotcade.levels.problems import is_unfit_to_show
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key, Typed, unrepeated


class TextEntry:
    """It begins all selected, so that typing replaces it and an arrow key keeps it."""

    def __init__(self, text: str, max_length: int) -> None:
        self.text = text
        self.caret = len(text)
        self.selected = True
        self._max_length = max_length

    def handle(self, given: Input) -> bool:
        """Whether the input was typing. Enter, Tab, Escape and up and down are not."""
        key = unrepeated(given)
        if isinstance(given, Typed):
            self._replace(
                self.caret, self.caret, "".join(c for c in given.text if not is_unfit_to_show(c))
            )
        elif (
            not isinstance(key, Key)
            or key.scancode
            in (
                *keys.FIXED,
                keys.TAB,
                keys.UP,
                keys.DOWN,
            )
            or (key.control and key.letter not in ("a", "v", ""))
        ):
            return False
        elif key.down:
            self._press(key)
        return True

    def _press(self, key: Key) -> None:
        moves = {
            keys.LEFT: self.caret - 1,
            keys.RIGHT: self.caret + 1,
            keys.HOME: 0,
            keys.END: self._max_length,
        }
        if key.scancode in moves:
            self.caret, self.selected = max(0, min(len(self.text), moves[key.scancode])), False
        elif key.scancode == keys.BACKSPACE:
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif key.scancode == keys.DELETE:
            self._replace(self.caret, self.caret + 1, "")
        elif key.control and key.letter == "a":
            self.selected = True

    def _replace(self, start: int, end: int, words: str) -> None:
        before, after = ("", "") if self.selected else (self.text[:start], self.text[end:])
        before += words[: max(0, self._max_length - len(before) - len(after))]
        self.text, self.caret, self.selected = before + after, len(before), False
