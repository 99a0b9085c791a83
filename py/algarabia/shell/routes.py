"""Addresses: a fragment's page, parts and options, with errors that a player can follow."""

from collections.abc import Collection
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote

from algarabia.ui.i18n import _

Option = TypeVar("Option", bound=str)


class UserError(Exception):
    """Something that cannot be done, with the reason in the player's language."""


class Route(NamedTuple):
    """A parsed address: its page, parts and options."""

    screen: str
    parts: tuple[str, ...]
    options: dict[str, str]

    @classmethod
    def parse(cls, fragment: str) -> "Route":
        path, _mark, query = fragment.lstrip("#/").partition("?")
        screen, *parts = map(unquote, path.rstrip("/").split("/"))
        return cls(screen, tuple(parts), dict(parse_qsl(query)))

    @property
    def subject(self) -> str:
        return self.parts[0] if self.parts else ""

    def choice(self, name: str, options: Collection[Option], default: Option) -> Option:
        return one_of(name, self.options.get(name, default), options)

    def number(self, name: str, allowed: range) -> int | None:
        text = self.options.get(name)
        if text is None:
            return None
        if len(text) > 30 or not text.removeprefix("-").isdecimal() or int(text) not in allowed:
            words = _(
                "In this link, {name} is “{value}”. It must be a number from {least} to {most}."
            )
            raise UserError(
                words.format(name=name, value=text[:40], least=allowed[0], most=allowed[-1])
            )
        return int(text)


def one_of(name: str, value: str, options: Collection[Option]) -> Option:
    for option in options:
        if option == value:
            return option
    words = _("In this link, {name} is “{value}”. It must be one of: {options}.")
    raise UserError(words.format(name=name, value=value[:40], options=", ".join(options)))
