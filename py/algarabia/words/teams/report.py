"""How a team quiz ended: the podium, and the words that each team missed."""

import htpy as h
from htpy import Node

from algarabia.decks.writing import csv_file
from algarabia.ui.i18n import _, isolated, listed, say
from algarabia.ui.names import initial_token
from algarabia.ui.parts import button, do, icon, note, panel, row, share_button, sheet, tool
from algarabia.words.teams.contest import Contest
from algarabia.words.teams.setup import team_names
from algarabia.words.ui.cards import headword, points_name

PODIUM = 3


def result(contest: Contest) -> Node:
    names, ranking = team_names(contest.plan), contest.ranking()
    winners = [isolated(names[team]) for rank, team, _score in ranking if rank == 1]
    verdict = say(_("Won by: {names}"), names=listed(winners))
    everyone, was_cut = range(len(names)), contest.revealed < len(contest.prompts)
    return sheet(
        _("Team quiz"),
        h.section(".verdict.for-the-room")[
            h.div(".confetti", aria_hidden="true")[[h.i] * 14],
            h.h2("#prompt", tabindex=-1)[
                verdict if any(contest.scores()) else _("The quiz is over")
            ],
            _podium(contest),
            row(
                was_cut and button(_("Carry on"), do("continue"), "primary", "play"),
                bool(contest.missed_by(*everyone))
                and button(
                    _("Quiz the missed words"), do("ask", "again", *everyone), picture="repeat"
                ),
                button(_("New quiz"), do("ask", "set_up"), picture="plus"),
            ),
        ],
        bool(contest.revealed)
        and panel(
            _("What each team missed"),
            h.ol(".list")[[_missed(contest, *line) for line in ranking]],
            row(
                button(_("Save as CSV"), do("csv"), picture="download"),
                share_button(_("Share the result"), message(contest)),
                button(_("Correct the last word"), do("correct"), picture="pencil"),
            ),
        ),
    )


def _podium(contest: Contest) -> Node:
    names, ranking = team_names(contest.plan), contest.ranking()
    steps = sorted({rank for rank, _team, score in ranking if rank <= PODIUM and score})

    def step(wanted: int) -> Node:
        teams = [(team, score) for rank, team, score in ranking if rank == wanted]
        return h.li(class_=f"rank-{wanted}")[
            wanted == 1 and icon("trophy"),
            [
                h.span(".person")[initial_token(n, names[n]), h.bdi(".name")[names[n]]]
                for n, _s in teams
            ],
            h.div(".step")[h.b[wanted], points_name(teams[0][1])],
        ]

    return h.ol(".podium")[[*map(step, steps)]]


def _missed(contest: Contest, rank: int, team: int, score: int) -> Node:
    name = team_names(contest.plan)[team]
    missed = [contest.prompts[place] for place in contest.missed_by(team)]
    again = _("Quiz the words that {name} missed").format(name=name)
    return h.li[
        initial_token(team, name),
        h.div(".item")[
            h.strong[f"{rank}. ", h.bdi[name], " · ", points_name(score)],
            h.p(".missed")[[headword(each.card.word, each.language) for each in missed]]
            if missed
            else note(_("Nothing missed")),
        ],
        bool(missed) and tool("repeat", again, do("ask", "again", team)),
    ]


def message(contest: Contest) -> str:
    names = team_names(contest.plan)
    lines = [f"{rank}. {names[team]}: {score}" for rank, team, score in contest.ranking()]
    return "\n".join([" · ".join([_("Algarabía"), _("Team quiz")]), *lines])


def as_csv(contest: Contest) -> bytes:
    """Write a row for each word that each team missed."""
    rows: list[list[str | int]] = []
    for team, (name, score) in enumerate(
        zip(team_names(contest.plan), contest.scores(), strict=True)
    ):
        for place in contest.missed_by(team):
            prompt, choice = contest.prompts[place], contest.answers[place][team]
            answer = "" if choice is None else prompt.choices[choice]
            rows.append([name, score, prompt.card.word, prompt.card.meaning, answer])
        rows += [] if contest.missed_by(team) else [[name, score, "", "", ""]]
    return csv_file([_("Team"), _("Points"), _("Word"), _("Meaning"), _("Their answer")], rows)
