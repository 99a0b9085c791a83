"""The faces of the cards, and what each does under a table's rules."""

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.rules.cards import (
    ACE,
    FIVE,
    FOUR,
    JACK,
    KING,
    NAMES,
    QUEEN,
    RANKS,
    SEVEN,
    TEN,
    Card,
)
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.legal import attacks
from algarabia.games.jackaroo.ui.words import card_name
from algarabia.ui.i18n import _, ngettext, pgettext
from algarabia.ui.parts import act, cached_html, do, icon, unseen


def _power(card: Card, rules: Rules) -> tuple[str, str] | None:
    """Give the picture and caption of a card that does more than walk."""
    # Translators: the caption on a card, of nine letters at most.
    out, back, push = pgettext("card", "out"), pgettext("card", "back"), pgettext("card", "any")
    if attacks(card, rules):
        return "flame", pgettext("card", "attack")
    return {
        ACE: ("circle-arrow-out-up-right", out),
        FOUR: ("rotate-ccw", back),
        FIVE: ("hand", push) if rules.five == "any" else None,
        SEVEN: ("split", pgettext("card", "split")),
        JACK: ("arrow-left-right", pgettext("card", "swap")),
        KING: ("crown", pgettext("card", "out, sweep") if rules.king == "sweeps" else out),
    }.get(card)


@cached_html
def face(card: Card, rules: Rules) -> Node:
    power = _power(card, rules)
    return h.span(class_=["face", {"power": bool(power)}], aria_hidden="true")[
        h.span(".rank", dir="ltr")[NAMES[card], not NAMES[card].isdigit() and h.small[card]],
        h.span(".emblem")[icon(power[0]) if power else card],
        h.span(".caption")[power[1] if power else icon("chevrons-right")],
    ]


@cached_html
def in_hand(
    place: int, card: Card, rules: Rules, *, live: bool, chosen: bool, playable: bool, lead: bool
) -> Node:
    if not live:
        marks = {"disabled": True}
    elif chosen:
        marks = do("back")
    else:
        marks = act("card", place, lead=lead) if playable else do("card", place)
    blocked = live and not playable
    return h.button(
        marks,
        type="button",
        id=f"card-{place}",
        class_=["card", {"chosen": chosen, "blocked": blocked}],
        aria_pressed=str(chosen).lower(),
    )[
        face(card, rules),
        unseen(card_name(card), ". ", does(card, rules)),
        blocked and unseen(" ", _("It can’t be played now.")),
    ]


def does(card: Card, rules: Rules) -> str:
    sentences = [_walks(card, rules)]
    if card == TEN and attacks(card, rules):
        sentences.append(_("Or make the next seat burn a card of its choice, as its turn."))
    if card == QUEEN and attacks(card, rules):
        sentences.append(_("Or make the next seat burn a random card, as its turn."))
    if card == KING and rules.king == "sweeps" and rules.king_own == "captures":
        sentences.append(_("It captures your own marbles too."))
    return " ".join(sentences)


def _walks(card: Card, rules: Rules) -> str:
    special = {
        ACE: _("Bring a marble out, or walk 1 or 11."),
        FOUR: _("Walk 4 backward."),
        SEVEN: _("Walk 7, or split it between two of your marbles."),
        JACK: _("Swap one of your marbles with one of another colour."),
        KING: _("Bring a marble out."),
    }
    if rules.five == "any":
        special[FIVE] = _("Walk any marble 5, whatever its colour.")
    if rules.king == "sweeps":
        special[KING] = _("Bring a marble out, or walk 13 and capture every marble on the way.")
    return special.get(card) or ngettext("Walk {n} step.", "Walk {n} steps.", card)


def guide(rules: Rules) -> Node:
    special = [card for card in RANKS if _power(card, rules)]
    entries = [(card, does(card, rules)) for card in special]
    entries.append((8, _("Every other card walks its number. The Queen walks 12.")))
    return h.ul(".card-guide")[
        [
            h.li[
                h.span(".card")[face(card, rules)],
                h.p[card in special and unseen(card_name(card), ": "), text],
            ]
            for card, text in entries
        ]
    ]
