"""Turning the meanings over: one lie at a time, and then the truth with the whole round."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.decks.model import Card
from algarabia.games.dictionary.rules.state import Lie, Revealed
from algarabia.games.dictionary.rules.texts import essence, styled
from algarabia.ui.i18n import _, isolated, say
from algarabia.ui.names import everyone, initial_token
from algarabia.ui.parts import icon
from algarabia.ui.scene import Frame
from algarabia.words.ui.cards import written_in
from algarabia.words.ui.story import story


def people(seats: Sequence[int], frame: Frame) -> Node:
    return [
        h.span(".person")[initial_token(seat, frame.names[seat]), h.bdi(".name")[frame.names[seat]]]
        for seat in seats
    ]


def quoted(text: str, language: str) -> Node:
    return h.p(".quoted", lang=language, dir="auto")[text]


def source_words(lie: Lie, card: Card, frame: Frame) -> str:
    """Say whose lie it was."""
    if frame.you and lie.authors == frame.you and not frame.seats[frame.you[0]].name:
        return _("Your lie")
    if lie.authors:
        return say(_("A lie by: {names}"), names=everyone(frame.names, lie.authors))
    if lie.borrowers:
        return say(_("Lent to: {names}"), names=everyone(frame.names, lie.borrowers))
    if card.soundalike and essence(lie.text) == essence(card.decoys[0]):
        return say(_("That is “{word}”"), word=isolated(card.soundalike))
    return _("The game’s own decoy")


def spotlight(text: str, voters: Sequence[int], language: str, frame: Frame, stamp: Node) -> Node:
    """Draw one meaning with who voted for it, and its stamp once it is turned over."""
    return h.div("#spotlight")[
        quoted(text, language),
        h.p(".voters")[
            h.small[_("Voted for by:") if voters else _("Nobody voted for this one")],
            people(voters, frame),
        ],
        h.div(".stamp-place")[stamp],
    ]


def stamp(lie: Lie, card: Card, points: int, frame: Frame) -> Node:
    return h.p("#stamp")[
        h.strong[_("False!")],
        h.span[source_words(lie, card, frame)],
        bool(lie.authors) and h.b(dir="ltr")[f"+{points}"],
    ]


def round_told(told: Revealed, card: Card, language: str, frame: Frame) -> Node:
    return [
        h.div(".truth")[
            h.div(written_in(language))[icon("check"), quoted(styled(card.meaning), language)],
            h.p(".voters")[
                h.small[_("Found by:") if told.knew else _("Nobody found the truth")],
                people(told.knew, frame),
            ],
        ],
        h.div(written_in(language))[story(card)],
        h.ul(".lies")[[_lie(lie, card, language, frame) for lie in reversed(told.lies)]],
    ]


def _lie(lie: Lie, card: Card, language: str, frame: Frame) -> Node:
    return h.li(class_={"unbelieved": not lie.voters})[
        quoted(lie.text, language),
        h.p(".voters")[
            h.small[source_words(lie, card, frame)],
            bool(lie.voters) and [h.small[_("Fooled:")], people(lie.voters, frame)],
        ],
    ]


def gains(told: Revealed, frame: Frame) -> Node:
    return h.ul(".gains")[
        [
            h.li[people([seat], frame), h.strong(".change", dir="ltr")[f"+{gain}"]]
            for seat, gain in enumerate(told.gains)
            if gain
        ]
    ]


def best_lie(lie: Lie, card: Card, language: str, frame: Frame) -> Node:
    return h.div(".best-lie")[
        h.h3[icon("crown"), _("The best lie of the night")],
        h.p(".headword", lang=language, dir="auto")[card.word],
        quoted(lie.text, language),
        h.p(".voters")[h.small[source_words(lie, card, frame)]],
        h.p(".voters")[h.small[_("Fooled:")], people(lie.voters, frame)],
    ]
