"""The observations that a batch hands out with `copy=False`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np


class Live(np.ndarray[Any, Any]):
    """A read-only view. The batch only patches it, so nobody else may write there.

    Gymnasium's vector wrappers stack what they make into the array that they were given, and
    go on with whatever that returns. So here it returns a new array.
    """

    def __array_function__(
        self,
        function: Callable[..., Any],
        types: Iterable[type],
        arguments: Iterable[Any],
        keywords: Mapping[str, Any],
    ) -> Any:
        out = keywords.get("out")
        if function is np.stack and isinstance(out, Live) and not out.flags.writeable:
            keywords = {**keywords, "out": np.empty(out.shape, out.dtype)}
        return super().__array_function__(function, types, tuple(arguments), dict(keywords))

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """What is worked out from it is an ordinary array."""
        return array[()] if return_scalar else np.asarray(array)
