"""What the conformance test needs to know of the dictionary game."""

from dataclasses import replace

from algarabia.games.dictionary.rules.state import Submission
from algarabia.games.dictionary.rules.texts import styled
from tests.dictionary.kit import dictionary

TABLES = {
    **{f"dictionary of {n}": dictionary(n) for n in (2, 3, 5, 8)},
    "dictionary of three words": dictionary(8, words=3),
}


def with_a_card_lost(state):
    return replace(state, used=())


def with_the_unseen_shuffled(game, state, seat, rng):
    """Made here from the true state, so that it owes nothing to the views under test."""
    lies = [text for text in state.options if text != styled(game.card(state).meaning)]
    submissions, votes = list(state.submissions), list(state.votes)
    for other in set(range(game.seats)) - {seat}:
        if submissions[other]:
            submissions[other] = Submission(rng.choice(lies or ["Something else"]), "written")
        if votes[other] is not None:
            own = submissions[other].text
            votes[other] = rng.choice([n for n, text in enumerate(state.options) if text != own])
    return replace(state, submissions=tuple(submissions), votes=tuple(votes))
