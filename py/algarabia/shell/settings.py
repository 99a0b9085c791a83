"""What a device remembers of its owner's wishes."""

from contextlib import suppress
from typing import Literal

from pydantic import Field
from pydantic_core import from_json

from algarabia.core import migrations
from algarabia.core.formats import Format, Record
from algarabia.core.model import Model
from algarabia.match.config import GameName, RulesJson
from algarabia.match.seats import FaceNumber, Name
from algarabia.net.servers import Ice

Pace = Literal["relaxed", "brisk", "instant"]


class Settings(Model):
    """The device's stored settings."""

    format: Literal[2] = 2
    language: str = Field(default="", max_length=20)
    """The interface's language. Empty follows the browser."""
    pace: Pace = "relaxed"
    theme: Literal["auto", "light", "dark"] = "auto"
    text_size: Literal["usual", "large", "largest"] = "usual"
    sound: bool = True
    forced_plays: bool = False
    """Whether to make a play by itself when there is no other."""
    talk: bool = True
    """Whether to show what people and bots say at the table."""
    name: Name = ""
    face: FaceNumber = 0
    ice: tuple[Ice, ...] = Field(default=(), max_length=8)
    """STUN and TURN servers, used as well as the site's."""
    rule_sets: dict[GameName, dict[Name, RulesJson]] = Field(default_factory=dict)
    """Saved house rules, by game and then by name."""
    usual_rules: dict[GameName, RulesJson] = Field(default_factory=dict)
    """The rules that each game was last set up with."""


SETTINGS = Format(Settings, migrations.settings_1)


def salvaged(text: str) -> Settings:
    """Keep what is still sound in damaged settings, so that one bad value costs only itself."""
    found: Record = {}
    with suppress(ValueError):
        parsed = from_json(text, allow_partial=True)
        found = parsed if isinstance(parsed, dict) else {}
    kept: Record = {}
    for number in range(SETTINGS.number, 0, -1):  # Its own number may be what is damaged.
        with suppress(ValueError):
            kept = _sound(SETTINGS.migrate(found | {"format": number})) | kept
    return Settings.model_validate(kept)


def _sound(settings: Record) -> Record:
    kept = {}
    for name, value in settings.items():
        with suppress(ValueError):
            Settings.model_validate({name: value})
            kept[name] = value
    return kept
