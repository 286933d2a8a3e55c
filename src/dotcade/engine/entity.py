"""Things made of components."""

from typing import TypeVar, cast

C = TypeVar("C")


class Entity:
    """Holds at most one component of each type. It never changes, so games share it."""

    def __init__(self, *components: object) -> None:
        self._components = {type(component): component for component in components}

    def get(self, kind: type[C]) -> C | None:
        return cast("C | None", self._components.get(kind))

    def __getitem__(self, kind: type[C]) -> C:
        return cast("C", self._components[kind])

    def has(self, kind: type) -> bool:
        return kind in self._components
