"""What a device remembers of its owner's wishes."""

from contextlib import suppress
from typing import Literal

from pydantic import Field
from pydantic_core import from_json

from algarabia.game import Model
from algarabia.jackaroo.rules import Rules
from algarabia.table.seats import Name
from algarabia.table.servers import Ice

Pace = Literal["relaxed", "brisk", "instant"]


class Settings(Model):
    format: Literal[1] = 1
    language: str = Field(default="", max_length=20)
    """Empty follows the browser."""
    pace: Pace = "relaxed"
    theme: Literal["auto", "light", "dark"] = "auto"
    sound: bool = True
    forced_plays: bool = False
    """Make a play by itself when there is no other."""
    name: Name = ""
    ice: tuple[Ice, ...] = Field(default=(), max_length=8)
    """STUN and TURN servers, used as well as the site's."""
    rule_sets: dict[Name, Rules] = Field(default_factory=dict)
    """Jackaroo's house rules, saved by name."""


def salvaged(text: str) -> Settings:
    """What is still sound in damaged settings, so that one bad value does not cost the rest."""
    kept: dict[str, object] = {}
    with suppress(ValueError):
        found = from_json(text, allow_partial=True)
        for name, value in found.items() if isinstance(found, dict) else ():
            with suppress(ValueError):
                Settings.model_validate({name: value})
                kept[name] = value
    return Settings.model_validate(kept)
