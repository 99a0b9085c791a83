"""What a round's votes come to."""

from algarabia.games.dictionary.rules.state import Lie, Revealed, State
from algarabia.games.dictionary.rules.texts import essence

FOR_THE_TRUTH = 2


def reveal(state: State, truth: str, factor: int) -> Revealed:
    """Turn every meaning over, once all have voted."""
    seats = range(len(state.scores))
    lies = [_lie(state, place) for place, text in enumerate(state.options) if text != truth]
    lies = [lie for lie in lies if lie.voters or lie.authors or lie.borrowers]
    knew = tuple(seat for seat in seats if state.votes[seat] == state.options.index(truth))
    gains = tuple(
        factor
        * (FOR_THE_TRUTH * (seat in knew) + sum(len(x.voters) for x in lies if seat in x.authors))
        for seat in seats
    )
    return Revealed(
        word=state.used[-1],
        round=state.round,
        lies=tuple(sorted(lies, key=lambda lie: (len(lie.voters), lie.is_written))),
        knew=knew,
        gains=gains,
        scores=tuple(score + gain for score, gain in zip(state.scores, gains, strict=True)),
    )


def _lie(state: State, place: int) -> Lie:
    text = state.options[place]
    sources = {
        seat: each.source
        for seat, each in enumerate(state.submissions)
        if each and essence(each.text) == essence(text)
    }
    return Lie(
        word=state.used[-1],
        text=text,
        authors=tuple(seat for seat, source in sources.items() if source != "lent"),
        borrowers=tuple(seat for seat, source in sources.items() if source == "lent"),
        voters=tuple(seat for seat, vote in enumerate(state.votes) if vote == place),
        is_written="written" in sources.values(),
    )


def best_lie(best: Lie | None, lies: tuple[Lie, ...]) -> Lie | None:
    """Give the lie that fooled most, the earlier of equals. One made up beats any decoy."""
    believed = [lie for lie in (best, *lies) if lie and lie.voters and lie.authors]
    return max(believed, key=lambda lie: (lie.is_written, len(lie.voters)), default=None)
