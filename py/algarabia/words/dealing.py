"""What a word game deals from: a deck, and what the device has seen of it."""

from algarabia.decks.model import Deck
from algarabia.shell.ports import Ports
from algarabia.words.library import Library
from algarabia.words.memory import WordMemory


async def deck_to_deal(name: str, ports: Ports, seed: int | None) -> tuple[Deck, set[str]]:
    """Give a deck without its hidden cards, and the words that have been shown. With a seed none
    counts as shown, so that it always gives the same deal."""
    known = await WordMemory(ports.store).all()
    deck = await Library(ports).deck(name, {each.sense for each in known if each.hidden})
    return deck, {e.card.word for e in known if e.language == deck.language and seed is None}
