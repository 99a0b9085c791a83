"""Who has won how often: by person, and by pair."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Person(NamedTuple):
    name: str
    number: int = 0
    """It tells two people of one name apart."""


class Lineup(NamedTuple):
    """Who played one finished game, and who won it."""

    people: Sequence[Person | None]
    """By seat; None for a bot."""
    winners: Sequence[int]
    teams: Sequence[Sequence[int]] = ()


class Standing(NamedTuple):
    names: tuple[str, ...]
    wins: int
    played: int


def by_person(games: Iterable[Lineup]) -> list[Standing]:
    return _ranked(
        ((person,), any(game.people[seat] == person for seat in game.winners))
        for game in games
        for person in dict.fromkeys(filter(None, game.people))
    )


def by_pair(games: Iterable[Lineup]) -> list[Standing]:
    """Rank the teams that were two different people."""
    return _ranked(
        (tuple(sorted(pair)), team[0] in game.winners)
        for game in games
        for team in game.teams
        if len(pair := {person for seat in team if (person := game.people[seat])}) == 2
    )


def _ranked(results: Iterable[tuple[tuple[Person, ...], bool]]) -> list[Standing]:
    games: dict[tuple[Person, ...], list[bool]] = {}
    for who, won in results:
        games.setdefault(who, []).append(won)
    rows = [Standing(tuple(p.name for p in who), sum(own), len(own)) for who, own in games.items()]
    return sorted(rows, key=lambda row: (-row.wins, row.played, row.names))
