"""The team quiz's set-up, and the cards that the teams hold up."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from algarabia.match.seats import LONGEST_NAME, is_blank
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.names import initial_token
from algarabia.ui.parts import (
    act,
    bar,
    button,
    do,
    field,
    note,
    panel,
    row,
    select,
    sheet,
    text_box,
    tool,
)
from algarabia.words.teams.contest import SECONDS, TEAMS, ContestPlan
from algarabia.words.ui.cards import letters


def team_names(plan: ContestPlan) -> list[str]:
    return [
        _("Team {number}").format(number=n + 1) if is_blank(name) else name
        for n, name in enumerate(plan.teams)
    ]


def page(plan: ContestPlan, decks: Mapping[str, str], has_last: bool) -> Node:
    counts = sorted({5, 10, 15, 20, 30, 50, plan.words})
    words = {n: ngettext("{n} word", "{n} words", n) for n in counts}
    seconds = {n: ngettext("{n} second", "{n} seconds", n) if n else _("No limit") for n in SECONDS}
    return [
        sheet(
            _("Team quiz"),
            panel(
                None,
                note(
                    _(
                        "For a projector or a television. Each team holds up a card with its "
                        "answer, and you enter them all. Nobody needs a phone."
                    )
                ),
                button(_("Print the answer cards"), do("cards"), picture="printer"),
                has_last and button(_("See the last result"), do("last"), picture="trophy"),
            ),
            panel(
                _("Teams"),
                [_team(plan, team) for team in range(len(plan.teams))],
                len(plan.teams) + 1 in TEAMS and button(_("Add a team"), do("add"), picture="plus"),
            ),
            panel(
                _("Words"),
                field(_("Deck"), select("deck", decks, plan.deck)),
                field(_("Length"), select("words", words, plan.words)),
                field(_("Time for a word"), select("seconds", seconds, plan.seconds)),
            ),
        ),
        h.div(".foot")[button(_("Start the quiz"), act("start"), "primary wide", "play")],
    ]


def _team(plan: ContestPlan, team: int) -> Node:
    name, number = team_names(plan)[team], {"number": team + 1}
    label = _("Name of team {number}").format(**number)
    return h.div(".seat-row", id=f"team-row-{team}")[
        initial_token(team, name),
        text_box(
            f"team.{team}",
            plan.teams[team],
            placeholder=name,
            maxlength=LONGEST_NAME,
            aria_label=label,
        ),
        len(plan.teams) - 1 in TEAMS
        and tool("x", _("Remove team {number}").format(**number), do("remove", team)),
    ]


def answer_cards(plan: ContestPlan, language: str) -> Node:
    """Draw a sheet of four cards for each team."""
    return [
        bar(_("Answer cards")),
        h.div(".sheet")[
            row(
                button(_("Print"), do("print"), "primary", "printer"),
                button(_("Back"), do("set_up"), picture="arrow-left"),
            )
        ],
        h.div(".papers", tabindex=0, role="group", aria_label=_("Answer cards"))[
            [
                h.div(".paper.answer-cards")[
                    [
                        h.div(class_=f"choice-{n}")[h.b[letter], h.bdi[name]]
                        for n, letter in enumerate(letters(language).upper()[:4])
                    ]
                ]
                for name in team_names(plan)
            ]
        ],
    ]
