"""The decoys that a round may lend to a seat, or add to its vote."""

from collections.abc import Iterable, Sequence
from itertools import islice

from algarabia.core.chance import Chance
from algarabia.decks.kinds import kind_of
from algarabia.decks.model import Card
from algarabia.games.dictionary.rules.texts import essence, is_empty, styled

ARTICLES = ("a ", "an ", "the ")
LENDERS = 300


def spare_decoys(
    words: Sequence[Card], lenders: Sequence[Card], language: str, count: int
) -> tuple[tuple[str, ...], ...]:
    """Choose other cards' decoys for each word: ones that no other word has, while they last, and
    of those its own part of speech."""

    def shape(card: Card, text: str) -> tuple[str, bool]:
        return kind_of(card.word, text, language.startswith("es")), text.lower().startswith(
            ARTICLES
        )

    # A sound-alike's meaning makes sense only beside its own word.
    pool = {
        d: shape(c, d) for c in islice(lenders, LENDERS) for d in c.decoys[bool(c.soundalike) :]
    }
    used, spares = {decoy for card in words for decoy in card.decoys}, []
    for card in words:
        wanted, others = shape(card, card.meaning), [d for d in pool if d not in card.meanings]
        spares.append(tuple(sorted(others, key=lambda d: (d in used, pool[d] != wanted))[:count]))
        used.update(spares[-1])
    return tuple(spares)


def lend(card: Card, spares: Sequence[str], there: Iterable[str], chance: Chance) -> str:
    """Give a decoy that matches neither the truth nor one that is there, or else nothing. The
    card's own come first."""
    taken = {essence(text) for text in (card.meaning, *there)}

    def is_free(text: str) -> bool:
        return essence(text) not in taken and not is_empty(text)

    if own := [*filter(is_free, card.decoys)]:
        return styled(own[chance.lot(len(own))])
    return styled(next(filter(is_free, spares), ""))
