"""How the trainer's inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit

Array: TypeAlias = Any
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile with numba a function that makes no array. Counting references would take most of its
    time."""
    return cast(Function, njit(fastmath=True, error_model="numpy", _nrt=False)(function))
