"""Addresses: what each fragment opens. docs/interface.md lists the public ones."""

from collections.abc import Awaitable, Callable, Collection
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote

from algarabia.plan import GAME_NAMES, GameName
from algarabia.ui.i18n import _

if TYPE_CHECKING:
    from algarabia.app.app import App
    from algarabia.app.screen import Screen

Option = TypeVar("Option", bound=str)
Opener = Callable[["App", "Route"], Awaitable["Screen | str | None"]]
"""Gives the screen, or the address to go to instead, or puts up a screen itself."""

_OPENERS = {
    "": "home.open_home",
    "about": "pages.open_about",
    "again": "local.open_again",
    "game": "local.open_game",
    "host": "net.inviting.open_host",
    "join": "net.joining.open_join",
    "reply": "net.joining.open_reply",
    "table": "net.joining.open_table",
    "games": "games.open_games",
    "replay": "replay.open_replay",
    "lesson": "lesson.open_lesson",
    "decks": "decks.shelf.open_decks",
    "deck": "decks.editor.open_deck",
    "shared": "decks.editor.open_shared",
    "quiz": "decks.quiz.open_quiz",
    "print": "decks.printing.open_print",
    "play": "local.open_play",
    "rules": "pages.open_rules",
    "setup": "setup.open_setup",
}
"""By module and name, so that a visit imports only the screens that it opens."""


class Problem(Exception):
    """Why an address cannot be opened, in words for the player."""


class Route(NamedTuple):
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

    def opener(self) -> Opener:
        if self.screen not in _OPENERS:
            raise Problem(_("There is no page called “{name}”.").format(name=self.screen[:40]))
        module, _dot, name = _OPENERS[self.screen].rpartition(".")
        opener: Opener = getattr(import_module(f"algarabia.app.{module}"), name)
        return opener

    def game(self) -> GameName:
        return one_of("game", self.subject, GAME_NAMES)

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
            raise Problem(
                words.format(name=name, value=text[:40], least=allowed[0], most=allowed[-1])
            )
        return int(text)


def one_of(name: str, value: str, options: Collection[Option]) -> Option:
    for option in options:
        if option == value:
            return option
    words = _("In this link, {name} is “{value}”. It must be one of: {options}.")
    raise Problem(words.format(name=name, value=value[:40], options=", ".join(options)))
