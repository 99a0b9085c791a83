"""The decoys that a round may lend to a seat, or add to its vote."""

from collections.abc import Iterable

from algarabia.core.chance import Chance
from algarabia.decks.kinds import kind_of
from algarabia.games.dictionary.rules.house import DECOYS_A_ROUND, GameSettings
from algarabia.games.dictionary.rules.state import State
from algarabia.games.dictionary.rules.texts import essence, is_empty, styled

ARTICLES = ("a ", "an ", "the ")


def lend(settings: GameSettings, state: State, there: Iterable[str], chance: Chance) -> str:
    """Give a decoy that matches neither the truth nor one that is there, or else nothing. The
    card's own come first, and then other cards', of the same part of speech if any is."""
    card, in_spanish = settings.words[state.used[-1]], settings.language.startswith("es")
    taken = {essence(text) for text in (card.meaning, *there)}

    def is_free(text: str) -> bool:
        return essence(text) not in taken and not is_empty(text)

    if own := [*filter(is_free, card.decoys)]:
        return styled(own[chance.lot(len(own))])
    start = (len(state.used) - 1) * DECOYS_A_ROUND % max(1, len(settings.decoys))
    others = [*settings.decoys[start:], *settings.decoys[:start]]

    def shape(text: str) -> tuple[str, bool]:
        return kind_of(card.word, text, in_spanish), text.lower().startswith(ARTICLES)

    others.sort(key=lambda text: shape(text) != shape(card.meaning))
    return styled(next(filter(is_free, others), ""))
