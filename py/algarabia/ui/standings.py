"""Standings, by person and by pair."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.match.standings import Lineup, Standing, by_pair, by_person
from algarabia.ui.i18n import _, isolated, listed
from algarabia.ui.parts import panel


def standings_panel(title: str, games: Sequence[Lineup]) -> Node:
    people, pairs = by_person(games), by_pair(games)
    return bool(people) and panel(
        title, _table(_("Name"), people), bool(pairs) and _table(_("Pair"), pairs)
    )


def _table(heading: str, rows: Sequence[Standing]) -> Node:
    return h.table(".room-standings")[
        h.thead[h.tr[[h.th(scope="col")[each] for each in (heading, _("Won"), _("Played"))]]],
        h.tbody[
            [
                h.tr[
                    h.th(scope="row")[listed([isolated(name or _("A friend")) for name in names])],
                    h.td[wins],
                    h.td[played],
                ]
                for names, wins, played in rows
            ]
        ],
    ]
