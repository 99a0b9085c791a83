"""Verbs: what a control's `data-do="verb a b"` calls."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar

Method = TypeVar("Method", bound=Callable[..., object])
Verbs = Mapping[str, Callable[..., Any]]
"""Handlers by verb. Each takes the control's arguments as text, and may be a coroutine."""


class VerbError(Exception):
    """A verb that nothing handles, or that two things do. Either is a fault in the code."""


def verb(name: str) -> Callable[[Method], Method]:
    """Register a method of a `HasVerbs` class as the handler of a verb."""

    def register(method: Method) -> Method:
        vars(method)["verb"] = name
        return method

    return register


class HasVerbs:
    """The base of a class with `@verb` methods. A subclass may override one, by its name."""

    _methods: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._methods = dict(cls._methods)
        for method, value in vars(cls).items():
            name = getattr(value, "verb", None) if callable(value) else None
            if name and cls._methods.setdefault(name, method) != method:
                raise VerbError(f"{cls.__name__} registers the verb {name!r} twice")

    def verbs(self) -> Verbs:
        return {name: getattr(self, method) for name, method in self._methods.items()}


def merged(*parts: Verbs) -> Verbs:
    """Join the verbs of a screen's parts. Raises VerbError if two have the same one."""
    verbs: dict[str, Callable[..., Any]] = {}
    for part in parts:
        if doubled := verbs.keys() & part.keys():
            raise VerbError(f"two parts of a screen have the verb {min(doubled)!r}")
        verbs.update(part)
    return verbs
