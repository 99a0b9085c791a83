"""What is told of a word once its meaning is out: its example, its origin, and where to look."""

from urllib.parse import quote

import htpy as h
from htpy import Node

from algarabia.decks.model import Card
from algarabia.decks.text import unvowelled
from algarabia.ui.i18n import _, isolated, say, spoken
from algarabia.ui.parts import icon

DICTIONARIES = {"es": "https://dle.rae.es/", "ar": "https://ontology.birzeit.edu/term/"}
ANY_LANGUAGE = "https://en.wiktionary.org/wiki/"


def entry_address(word: str, language: str) -> str:
    site = DICTIONARIES.get(language.split("-")[0], ANY_LANGUAGE)
    return site + quote(unvowelled(word).partition(",")[0].strip(), safe="")


def looked_up(word: Node, card: Card, language: str) -> Node:
    """Make a headword a link to its entry in a public dictionary."""
    marks = {"target": "_blank", "rel": "noopener noreferrer"}
    return h.a(".look-up", marks, href=entry_address(card.word, language))[
        word, icon("book-open"), h.span(".unseen", lang=spoken().code)[_("Look it up")]
    ]


def story(card: Card) -> Node:
    return (
        bool(card.example or card.origin)
        and h.div(".lore")[
            card.example and h.p(".example", dir="auto")[card.example],
            card.origin and h.p(".origin", dir="auto")[card.origin],
        ]
    )


def soundalike(card: Card) -> Node:
    """Name the word whose meaning the card's first decoy is."""
    return h.small(".soundalike", lang=spoken().code, dir="auto")[
        say(_("That is “{word}”"), word=isolated(card.soundalike))
    ]
