"""A game's part of the set-up screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from htpy import Node

from algarabia.core.model import Model
from algarabia.ui.verbs import HasVerbs

R = TypeVar("R", bound=Model)


class RulesForm(HasVerbs, ABC, Generic[R]):
    """Edits a table's rules. The set-up screen passes it its verbs, and any field but its own."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @abstractmethod
    def render(self, names: Sequence[str]) -> Node:
        """Draw the form, for a table whose seats have these names."""

    def question(self) -> Node:
        """Draw what is asked before anything else, the first time."""
        return None

    def guest_fields(self) -> Node:
        """Draw the fields that matter only at a table with guests."""
        return None

    @abstractmethod
    def change(self, name: str, value: str) -> None: ...
