"""The decks that come with the game, read from their tab-separated sources."""

from functools import cache
from pathlib import Path

from algarabia.decks.model import Card, Deck

TITLES = {"es": "Español", "en": "English", "ar": "العربية"}
"""The built-in decks' titles by language, which is also each deck's name."""

_INSTALLED = Path(__file__).parent / "sources"
SOURCES = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parent / "../../../decks"


def source_rows(file: Path) -> list[dict[str, str]]:
    header, *lines = file.read_text(encoding="utf-8").splitlines()
    return [dict(zip(header.split("\t"), line.split("\t"), strict=True)) for line in lines]


def card_of(row: dict[str, str]) -> Card:
    """Make a row's card. If its sound-alike decoy is among those played, that goes first."""
    decoys, alike = [row["decoy1"], row["decoy2"], row["decoy3"]], row["kinds"][:3].find("s")
    decoys.insert(0, decoys.pop(max(0, alike)))
    return Card.model_validate(row | {"decoys": decoys} | ({"soundalike": ""} if alike < 0 else {}))


@cache
def built_in(name: str) -> Deck:
    files = sorted((SOURCES / name).glob("*.tsv"))
    cards = tuple(card_of(row) for file in files for row in source_rows(file))
    return Deck(title=TITLES[name], language=name, cards=cards)
