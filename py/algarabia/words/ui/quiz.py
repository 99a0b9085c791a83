"""A round of a quiz, and its score."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import bar, button, do, icon, link, panel, row, share_button, sheet, tool
from algarabia.words.questions import Prompt
from algarabia.words.ui import asking
from algarabia.words.ui.word_list import entry


class WordsKnown(NamedTuple):
    """How many of a deck's words the player knows."""

    words: int
    of: int


def question(
    title: str,
    prompts: Sequence[Prompt],
    place: int,
    chosen: int | None,
    rights: Sequence[bool],
    can_turn: bool,
    tools: Node,
) -> Node:
    prompt, number = prompts[place], f"{place + 1}/{len(prompts)}"
    heading: Node = [h.bdi[title], " · ", h.bdi[number]]
    turn = _("Word to meaning") if prompt.is_reversed else _("Meaning to word")
    return asking.question(
        bar(heading, tools, tool("flag", _("End the quiz"), do("end")), back="#/decks"),
        asking.progress(rights, len(prompts), ngettext("{n} right", "{n} right", sum(rights))),
        prompt,
        chosen,
        row(
            button(_("Show the answer"), do("answer"), picture="eye"),
            can_turn and button(turn, do("turn"), picture="arrow-left-right"),
        ),
    )


def score_words(rights: Sequence[bool]) -> str:
    return _("{right} right out of {answered}").format(right=sum(rights), answered=len(rights))


def homework_words(firsts: Sequence[bool], count: int) -> list[str]:
    score = _("{title}: {value}").format(title=_("At the first try"), value=score_words(firsts))
    left = count - len(firsts)
    return [
        score,
        *[ngettext("{n} word not asked yet", "{n} words not asked yet", left)] * (left > 0),
    ]


def nothing_due(title: str, days: int) -> Node:
    later = ngettext("The next comes back in {n} day.", "The next comes back in {n} days.", days)
    words = h.p[_("There are no words to ask."), " ", days > 0 and later]
    return sheet(h.bdi[title], panel(None, words), back="#/decks")


def known_words(known: WordsKnown) -> str:
    return _("Words known: {known} of {count}").format(known=known.words, count=known.of)


def ended(
    title: str,
    rights: Sequence[bool],
    missed: Sequence[Prompt],
    known: WordsKnown | None,
    message: str,
    *,
    was_cut: bool,
    has_more: bool,
    is_shared: bool,
) -> Node:
    send = _("Send my result back") if is_shared else _("Share the result")
    return sheet(
        h.bdi[title],
        h.section(".verdict")[
            h.div(".crowned")[icon("graduation-cap")],
            h.h2("#prompt", tabindex=-1)[score_words(rights) if rights else _("The quiz is over")],
            known
            and h.label(".known")[known_words(known), h.progress(value=known.words, max=known.of)],
            row(
                was_cut and button(_("Carry on"), do("resume"), "primary", "play"),
                has_more
                and button(_("Next round"), do("next"), "" if was_cut else "primary", "play"),
                bool(missed)
                and button(_("Quiz me on the words I missed"), do("again"), picture="repeat"),
            ),
            row(
                bool(rights) and share_button(send, message),
                is_shared and button(_("Keep it on this device"), do("keep"), picture="download"),
                link(_("Decks"), "#/decks", picture="library"),
            ),
        ],
        bool(missed)
        and panel(
            _("Words to learn"), h.ul(".entries")[[entry(m.card, m.language) for m in missed]]
        ),
        back="#/decks",
    )
