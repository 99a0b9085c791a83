"""The list of a device's games, with its statistics and its backup; and the replay's controls."""

import time
from collections.abc import Collection, Mapping, Sequence
from urllib.parse import quote

import htpy as h
from htpy import Node

from algarabia.match.seats import person_at
from algarabia.match.standings import by_person
from algarabia.match.summary import COPY, Summary
from algarabia.shell.lineups import lineups_here
from algarabia.ui.i18n import _, ngettext, say
from algarabia.ui.look import GameLook
from algarabia.ui.names import everyone, seat_names
from algarabia.ui.parts import bar, button, dialog, do, file_button, note, panel, row, sheet, tool
from algarabia.ui.standings import standings_panel
from algarabia.ui.table import classes

PAGE = 30


def saves(
    games: Mapping[str, GameLook],
    summaries: Sequence[Summary],
    unreadable: Mapping[str, str],
    shown: int,
    update: Node,
    chosen: Collection[str] | None,
    restored: Sequence[str],
) -> Node:
    def rows(some: Sequence[Summary]) -> Node:
        return [_game(games[each.config.game], each, chosen) for each in some[:shown]]

    unfinished = [each for each in summaries if not each.winners]
    finished = [each for each in summaries if each.winners]
    return sheet(
        _("Your games"),
        update,
        not summaries and panel(None, h.p[_("No games yet. Each one that you play is kept here.")]),
        len(summaries) > 1 and _choosing(chosen),
        bool(unfinished) and panel(_("Unfinished"), h.ul(".list")[rows(unfinished)]),
        [
            _figures(game, [s for s in finished if s.config.game == name])
            for name, game in games.items()
        ],
        [
            standings_panel(" · ".join([game.title(), _("Standings on this device")]), lineups)
            for game in games.values()
            if len(by_person(lineups := lineups_here(game, finished))) > 1
        ],
        bool(finished) and panel(_("Finished"), h.ul(".list")[rows(finished)]),
        max(len(finished), len(unfinished)) > shown and button(_("Show more"), do("more")),
        bool(unreadable)
        and panel(
            _("Set aside"),
            h.ul(".list")[[_set_aside(save, why) for save, why in unreadable.items()]],
        ),
        panel(
            _("Backup"),
            note(
                _(
                    "One file holds this device’s games, decks, words and settings. Restoring adds "
                    "to what is here. Keep it private: it can claim your seats at friends’ tables."
                )
            ),
            row(
                button(_("Save a backup"), do("back_up"), picture="download"),
                file_button(_("Restore a backup"), "backup", ""),
            ),
            bool(restored) and h.ul(".rules.restored")[[h.li[line] for line in restored]],
        ),
    )


def _choosing(chosen: Collection[str] | None) -> Node:
    if chosen is None:
        return button(_("Choose several"), do("choose"), "quiet")
    delete = _("Delete the chosen: {n}").format(n=len(chosen))
    return h.div(".choosing")[
        button(delete, do("ask_delete") | {"disabled": not chosen}, "small danger", "trash-2"),
        button(_("All finished games"), do("choose_finished"), "small"),
        button(_("Cancel"), do("choose"), "small"),
    ]


def delete_question(
    games: Mapping[str, GameLook], summaries: Sequence[Summary], count: int, save: Sequence[str]
) -> Node:
    many = ngettext("Delete {n} game?", "Delete {n} games?", count)
    is_shared = any(each.table and each.is_open for each in summaries)
    return dialog(
        many if count > 1 else _("Delete this game?"),
        [h.p(".doomed")[_about(games[each.config.game], each)] for each in summaries[:3]],
        count > 3 and h.p["…"],
        is_shared and h.p[_("Friends are in this game. They can carry it on without you.")],
        row(button(_("Delete"), do("delete", *save), "danger"), button(_("Keep it"), do("close"))),
    )


def _bin(save: str) -> Node:
    return tool("trash-2", _("Delete this game"), do("ask_delete", save))


def _set_aside(save: str, why: str) -> Node:
    retry = h.a(".item", href=f"#/game/{quote(save, safe='')}")
    return h.li[retry[h.strong[_("Try again")], h.small[why]], _bin(save)]


def _about(game: GameLook, summary: Summary) -> Node:
    seats = summary.config.seats
    names = seat_names(seats, summary.mine)
    facts: list[Node] = [
        h.bdi(dir="ltr")[time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.updated))],
        " · ",
        say(_("Won by: {names}"), names=everyone(names, summary.winners))
        if summary.winners
        else ngettext("{n} play so far", "{n} plays so far", summary.plays),
        COPY in summary.id and [" · ", _("Second copy, from a backup")],
    ]
    return [
        h.span[h.strong[game.title()], " · ", everyone(names, range(len(seats)))],
        h.small[facts],
    ]


def _game(game: GameLook, summary: Summary, chosen: Collection[str] | None) -> Node:
    if chosen is None:
        return h.li[h.a(".item", href=summary.address)[_about(game, summary)], _bin(summary.id)]
    box = h.input(type="checkbox", name=f"chosen.{summary.id}", checked=summary.id in chosen)
    return h.li[h.label(".ticked")[h.span(".item")[_about(game, summary)], box]]


def _figures(game: GameLook, finished: Sequence[Summary]) -> Node:
    """Draw a game's statistics. Wins count only the games in which one person played on this
    device."""
    own = [s for s in finished if len({person_at(s.config.seats, seat) for seat in s.mine}) == 1]
    won = [any(seat in each.winners for seat in each.mine) for each in own]
    streak = max(map(len, "".join("w" if each else " " for each in won).split()), default=0)
    figures = {_("Played"): str(len(finished))}
    if own:
        figures |= {_("You won"): f"{sum(won)}/{len(own)}", _("Best run of wins"): str(streak)}
    return bool(finished) and panel(
        game.title(),
        h.dl(".figures")[
            [h.div[h.dt[name], h.dd[h.bdi[value]]] for name, value in figures.items()]
        ],
    )


def replay(
    game: GameLook, scene: Node, log: Node, at: int, last: int, playing: bool, back: str
) -> Node:
    def step(picture: str, label: str, to: int) -> Node:
        is_off = not 0 <= to <= last or to == at
        return tool(picture, label, do("to", to) | {"disabled": is_off, "data-repeats": True})

    return h.div(class_=classes(game))[
        bar(_("Play {number} of {last}").format(number=at, last=last), back=back),
        h.div(".banner")[
            h.div(".transport", role="group", aria_label=_("Watch it again"))[
                step("skip-back", _("To the start"), 0),
                step("chevron-left", _("One play back"), at - 1),
                tool(
                    "pause" if playing else "play", _("Pause") if playing else _("Run"), do("run")
                ),
                step("chevron-right", _("One play on"), at + 1),
                step("skip-forward", _("To the end"), last),
            ],
            h.input(
                type="range", name="at", min=0, max=last, value=at, aria_label=_("Watch it again")
            ),
        ],
        scene,
        h.aside(".story", aria_label=_("What has happened"))[log],
    ]
