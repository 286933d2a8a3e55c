"""Things made of components."""

from typing import TypeVar, cast

from mypy_extensions import mypyc_attr

from dotcade.engine.physics.body import Body

C = TypeVar("C")
type Components = dict[type, object]  # Games share one, so it is replaced and never changed.


@mypyc_attr(acyclic=True)
class Entity:
    """Holds at most one component of each type. A body of any shape has the type `Body`."""

    def get(self, kind: type[C]) -> C | None:
        return cast("C | None", self._find(kind))

    def __getitem__(self, kind: type[C]) -> C:
        found = self._find(kind)
        if found is None:
            raise KeyError(f"it has no {kind.__name__}")
        return cast("C", found)

    def has(self, kind: type) -> bool:
        return self._find(kind) is not None

    def set(self, component: object) -> None:
        self._put(Body if isinstance(component, Body) else type(component), component)

    def remove(self, kind: type) -> None:
        if self.has(kind):
            self._put(kind, None)

    def _find(self, kind: type) -> object:
        raise NotImplementedError

    def _put(self, kind: type, component: object) -> None:
        raise NotImplementedError


def components_of(parts: list[object]) -> Components:
    return {Body if isinstance(part, Body) else type(part): part for part in parts}


def changed(components: Components, kind: type, component: object) -> Components:
    """With one component replaced or, given None, taken away."""
    result = components.copy()
    if component is None:
        result.pop(kind, None)
    else:
        result[kind] = component
    return result
