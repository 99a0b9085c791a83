"""The standings of the people who share this device."""

from collections.abc import Iterable

from algarabia.match.standings import Lineup, Person
from algarabia.match.summary import Summary
from algarabia.ui.look import GameLook
from algarabia.ui.names import seat_names


def lineups_here(game: GameLook, summaries: Iterable[Summary]) -> list[Lineup]:
    """List who played each finished game that had no guests. A person goes by their name, however
    it was capitalised."""
    people: dict[str, Person] = {}
    return [
        Lineup(
            [
                None if seat.bot else people.setdefault(name.casefold(), Person(name))
                for seat, name in zip(seats, seat_names(seats, each.mine), strict=True)
            ],
            each.winners,
            game.teams(len(seats)),
        )
        for each in summaries
        for seats in [each.config.seats]
        if each.winners and not each.table and each.config.game == game.name
    ]
