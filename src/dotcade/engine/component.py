"""The data that entities are made of."""

import msgspec
from msgspec import Struct


class Component(Struct, frozen=True, forbid_unknown_fields=True):
    """It never changes, so games share it. To change one, set another in its place."""


def as_saved(component: Component) -> Component:
    """The same as it will be once saved and loaded. Raises ValueError if it would not load."""
    try:
        loaded = msgspec.json.decode(msgspec.json.encode(component), type=type(component))
        hash(loaded)  # A list, say, could be changed behind the backs of the games that share it.
    except (TypeError, ValueError) as cause:
        raise ValueError(
            f"{component!r} cannot be saved ({cause}): each field must be of its declared type, "
            "and a number, a string, a flag, None or a tuple of those"
        ) from None
    return loaded
