"""The team quiz's big screen: a word, and beside it the grid of answers or the standings."""

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _
from algarabia.ui.names import initial_token
from algarabia.ui.parts import Marks, act, bar, button, do, keys, row, tool, unseen
from algarabia.words.teams.contest import Contest
from algarabia.words.teams.setup import team_names
from algarabia.words.ui import asking
from algarabia.words.ui.cards import choice_keys, letters


def page(contest: Contest, cursor: int, seconds_left: int | None, tools: Node) -> Node:
    prompt, names = contest.prompts[contest.place], team_names(contest.plan)
    shown, answers = contest.stage != "asking", contest.answers[contest.place]
    beside: dict[int, Node] = {
        choice: [
            h.span(".reply")[initial_token(team, name), unseen(name)]
            for team, name in enumerate(names)
            if shown and answers[team] == choice
        ]
        for choice in range(4)
    }
    number = _("Word {number} of {last}").format(
        number=contest.place + 1, last=len(contest.prompts)
    )
    return h.div(".table.contest.tv")[
        bar(number, _clock(seconds_left), tools, tool("flag", _("End the quiz"), do("end"))),
        asking.stage(asking.prompt_card(prompt, shown, beside=beside)),
        h.div(".dock")[
            _standings(contest) if contest.stage == "revealed" else _grid(contest, cursor),
            _buttons(contest, seconds_left),
        ],
    ]


def _clock(left: int | None) -> Node:
    look = {"clock": True, "urgent": left is not None and left <= 5}
    return (
        left is not None and h.span(class_=look, role="timer", aria_label=_("Seconds left"))[left]
    )


def _buttons(contest: Contest, seconds_left: int | None) -> Node:
    correct = button(_("Correct the last word"), do("correct"), "small", "pencil")
    if contest.stage == "revealed":
        last = contest.revealed == len(contest.prompts)
        label = _("To the podium") if last else _("Next word")
        return row(correct, button(label, act("continue", lead=True), "primary"))
    label = _("Reveal") if contest.stage == "asking" else _("Done")
    words = _("Time! Hold up your cards.") if seconds_left == 0 else ""
    return [
        h.p("#prompt.note", tabindex=-1)[words or _("Tap each team’s answer, or type its letter.")],
        row(
            contest.stage == "asking" and bool(contest.revealed) and correct,
            button(label, act("reveal", lead=True), "primary"),
        ),
    ]


def _grid(contest: Contest, cursor: int) -> Node:
    names, answers = team_names(contest.plan), contest.answers[contest.place]
    choices = letters(contest.prompts[contest.place].language).upper()[:4]

    def cell(team: int, choice: int) -> Node:
        chosen = answers[team] == choice
        marks: Marks = (act if answers[team] is None else do)(
            "enter", team, "none" if chosen else choice
        )
        marks["data-yields-focus"] = True  # So that Enter reveals, and does not undo the tap.
        look = ["cell", f"choice-{choice}"]
        return h.button(marks, type="button", class_=look, aria_pressed=str(chosen).lower())[
            choices[choice]
        ]

    return [
        h.div(".answers")[
            [
                h.div(class_={"cursor": team == cursor}, role="group", aria_label=name)[
                    initial_token(team, name),
                    h.bdi(".name")[name],
                    [cell(team, choice) for choice in range(4)],
                ]
                for team, name in enumerate(names)
            ]
        ],
        h.div(hidden=True)[[h.span(marks) for marks in _short_cuts(cursor, len(names))]],
    ]


def _short_cuts(cursor: int, teams: int) -> list[Marks]:
    """List the keys: a letter answers for the marked team, and the mark moves on."""
    cuts = [do("cursor", max(0, cursor - 1)) | keys("backspace", "arrowup")]
    if cursor < teams:
        cuts += [do("typed", cursor, choice) | choice_keys(choice) for choice in range(4)]
        cuts += [do("typed", cursor, "none") | keys("0", "-", "delete")]
        cuts += [do("cursor", cursor + 1) | keys("arrowdown")]
    return cuts


def entered(contest: Contest, team: int) -> str:
    """Word a team's answer for a screen reader."""
    choice, prompt = contest.answers[contest.place][team], contest.prompts[contest.place]
    value = _("No answer") if choice is None else letters(prompt.language).upper()[choice]
    return _("{title}: {value}").format(title=team_names(contest.plan)[team], value=value)


def _standings(contest: Contest) -> Node:
    names = team_names(contest.plan)
    return h.ol(".ranking", aria_label=_("Standings"))[
        [
            h.li(id=f"team-{team}", class_={"winner": bool(gain)})[
                initial_token(team, names[team]),
                h.bdi(".name")[names[team]],
                h.span(".change", dir="ltr")[f"+{gain}" if gain else ""],
                h.strong[score],
            ]
            for _rank, team, score in contest.ranking()
            for gain in [contest.gain(team, contest.place)]
        ]
    ]
