"""The cards: a page of a dictionary, with its points as asterisks in the corner."""

from collections.abc import Mapping, Sequence
from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.decks.face import Face
from algarabia.decks.model import Card
from algarabia.ui.i18n import _, ngettext, spoken
from algarabia.ui.parts import Marks, act, button, do, icon, keys, tool
from algarabia.words.ui.story import looked_up, soundalike, story

RIGHT_TO_LEFT = ("ar", "fa", "he", "ps", "ur", "yi")


def written_in(language: str) -> Marks:
    """Make a card's `lang` and `dir` attributes. They are its deck's, whatever the screen's."""
    return {"lang": language, "dir": "rtl" if language.split("-")[0] in RIGHT_TO_LEFT else "ltr"}


def letters(language: str) -> str:
    return "أبجدهوزحطي" if language.startswith("ar") else "abcdefghij"


def choice_keys(choice: int) -> Marks:
    """Make the short cuts of a choice: its letter in either script, and its number."""
    return keys(letters("en")[choice], letters("ar")[choice].replace("أ", "أ ا"), str(choice + 1))


def points_name(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


@cache
def asterisks(points: int) -> Markup:
    return Markup('<svg aria-hidden="true"><use href="#asterisk"/></svg>' * points)


def stars(points: int) -> Node:
    return h.span(".stars", role="img", aria_label=points_name(points), lang=spoken().code)[
        asterisks(points)
    ]


def headword(word: str, language: str) -> Node:
    return h.bdi(".headword", lang=language)[word]


def big_card(
    face: Face,
    language: str,
    *,
    marks: Sequence[Marks] = (),
    chosen: int | None = None,
    truth: int | None = None,
    beside: Mapping[int, Node] | None = None,
    card: Card | None = None,
    clue: str = "",
) -> Node:
    """Draw the card in play. With marks its meanings are buttons; with a truth and its whole
    card it is revealed. A clue takes the word's place, where the choices are words."""

    def meaning(choice: int, text: str) -> Node:
        verdict = "" if truth is None else "true" if choice == truth else "false"
        look = {f"meaning {verdict}": True, "chosen": choice == chosen}
        content = [
            h.span(".letter")[
                verdict == "true" and icon("check"), h.span[letters(language)[choice]]
            ],
            verdict == "true" and h.span(".unseen", lang=spoken().code)[_("True:"), " "],
            h.span(".text", dir="auto")[
                text,
                soundalike(card) if card and card.soundalike and text == card.decoys[0] else None,
            ],
            h.span(".beside", lang=spoken().code)[(beside or {}).get(choice)],
        ]
        if not marks:
            return h.li[h.div(class_=look)[content]]
        pressed = str(choice == chosen).lower()
        return h.li[
            h.button(
                marks[choice], choice_keys(choice), type="button", class_=look, aria_pressed=pressed
            )[content]
        ]

    word = headword(face.word, language)
    title = [
        looked_up(word, card, language) if card else word,
        face.region and h.small[face.region],
    ]
    look = {"word-card big": True, "revealed": truth is not None, "reversed": bool(clue)}
    return h.article(
        written_in(language),
        id="card-in-play" if beside is not None else None,
        class_=look,
        data_word=face.word if beside is not None else None,
    )[
        h.h2(".title")[h.bdi[clue] if clue else title],
        stars(face.points),
        h.ol[[meaning(choice, text) for choice, text in enumerate(face.meanings)]],
        story(card) if card else None,
    ]


def after_reveal() -> Node:
    """Draw the buttons under a table's reveal: to go on, or to report the card."""
    return h.div(".answer-row")[
        button(_("Continue"), act("continue", lead=True), "primary wide"),
        tool("flag", _("This card is wrong"), do("wrong_card")),
    ]
