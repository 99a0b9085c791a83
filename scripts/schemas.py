"""Snapshots of the JSON schema of every stored format and network message.

    python -m schemas

writes those that are missing to tests/formats/schemas, and never changes one that is there. A
snapshot is named for its format and that format's number, so a change needs a new number.
"""

import json
from pathlib import Path
from typing import Any, get_type_hints

from algarabia.core.formats import Format
from algarabia.decks import links
from algarabia.decks.own import DECK
from algarabia.decks.summary import DECK_SUMMARY
from algarabia.games.registry import GAMES
from algarabia.match.saves import ENTRY, SAVE
from algarabia.match.summary import SUMMARY
from algarabia.net.messages import Envelope
from algarabia.net.parcels import PROTOCOL
from algarabia.net.peers import Ping
from algarabia.shell.backup.file import BACKUP
from algarabia.shell.game_list import GameList
from algarabia.shell.room.records import ROOM
from algarabia.shell.settings import SETTINGS
from algarabia.words.memory import REMEMBERED
from algarabia.words.streaks import DAY
from algarabia.words.teams.contest import CONTEST

FOLDER = Path(__file__).resolve().parents[1] / "tests/formats/schemas"
FORMATS: dict[str, Format[Any]] = {
    "backup": BACKUP,
    "contest": CONTEST,
    "daily": DAY,
    "deck": DECK,
    "deck-summary": DECK_SUMMARY,
    "room": ROOM,
    "save": SAVE,
    "settings": SETTINGS,
    "summary": SUMMARY,
    "word": REMEMBERED,
}
GAME_PARTS = {
    "protocol": ("rules", "settings", "action", "view", "event"),
    "room": ("rules",),
    "save": ("settings", "state", "action", "view", "event"),
    "settings": ("rules",),
    "summary": ("rules",),
}
"""The parts of each game that a format holds as JSON of no fixed shape."""


def snapshots(games: GameList = GAMES) -> dict[str, str]:
    """Give each snapshot's text by its file's name, as the code now stands."""
    schemas = {name: {"record": f.model.model_json_schema()} for name, f in FORMATS.items()}
    schemas["save"]["line"] = ENTRY.schema()
    schemas["protocol"] = {
        "message": Envelope.model_json_schema(),
        "ping": Ping.model_json_schema(),
    }
    schemas["deck-link"] = {"packed": links.PACKED.schema()}
    numbers = {name: each.number for name, each in FORMATS.items()}
    numbers |= {"protocol": PROTOCOL, "deck-link": links.FORMAT}
    files = {f"{name}-{numbers[name]}.json": parts for name, parts in schemas.items()}
    for game, module in games.items():
        kind = module.game_class()
        own = {part: codec.schema() for part, codec in kind.codecs._asdict().items()}
        own["rules"] = module.rules_model.model_json_schema()
        own["settings"] = get_type_hints(kind)["settings"].model_json_schema()
        for name, parts in GAME_PARTS.items():
            files[f"{name}-{numbers[name]}.{game}.json"] = {part: own[part] for part in parts}
    return {name: _text(parts) for name, parts in files.items()}


def _text(parts: dict[str, Any]) -> str:
    """Write a line for each rule of the schemas, so that a change shows as a short diff."""
    lines = [line for name, each in parts.items() for line in _rules(name, each, each.get("$defs"))]
    return json.dumps(dict(lines), indent=0, ensure_ascii=False) + "\n"


def _rules(place: str, schema: Any, definitions: Any) -> list[tuple[str, object]]:
    """Flatten a schema. Names of classes, titles and descriptions are no part of a format."""
    if not isinstance(schema, dict):
        return [(place, schema)]
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    inner = {f".{name}": each for name, each in schema.get("properties", {}).items()}
    for word in ("anyOf", "oneOf", "prefixItems"):
        inner |= {f"/{word}{n}": each for n, each in enumerate(schema.get(word, ()))}
    inner |= {f"/{word}": schema[word] for word in _NESTED if isinstance(schema.get(word), dict)}
    inner |= {f"/{word}": each for word, each in schema.get("patternProperties", {}).items()}
    own = {word: value for word, value in sorted(schema.items()) if word not in _LEFT_OUT}
    told = " ".join(f"{word}={value}" for word, value in own.items() if f"/{word}" not in inner)
    below = (
        rule for step, each in inner.items() for rule in _rules(place + step, each, definitions)
    )
    return [(place, told), *below]


_NESTED = ("items", "additionalProperties", "propertyNames")
_LEFT_OUT = {"title", "description", "$defs", "$ref", "discriminator"}
_LEFT_OUT |= {"properties", "patternProperties", "anyOf", "oneOf", "prefixItems"}

if __name__ == "__main__":
    for name, text in snapshots().items():
        if not (FOLDER / name).exists():
            (FOLDER / name).write_text(text, encoding="utf-8")
            print(name)
