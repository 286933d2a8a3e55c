"""How a user's code went wrong, as results and replays keep it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_MESSAGE = 400
MAX_TRACEBACK = 6000


class Failure(Struct, frozen=True):
    status: Literal["error", "too slow"]
    message: Annotated[str, Meta(max_length=MAX_MESSAGE)]
    file: Annotated[str, Meta(max_length=4096)] = ""
    line: int | None = None
    traceback: Annotated[str, Meta(max_length=MAX_TRACEBACK)] = ""
    seat: int = 0

    @property
    def place(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"

    def __str__(self) -> str:
        return f"{self.message} ({self.place})" if self.file else self.message
