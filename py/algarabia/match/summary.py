"""What the lists of games know of a save without opening it."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, model_validator

from algarabia.core import migrations
from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.match.config import TableConfig, is_decided
from algarabia.match.update import Count, SeatNumber

Id = Annotated[str, StringConstraints(pattern=r"^[0-9a-z-]{1,64}$")]

COPY = "-copy-"
"""In the id of a game's second copy, between the game's own id and a sum."""


def original_of(save: str) -> str:
    """Give the id of the game that this is, or is a second copy of."""
    return save.partition(COPY)[0]


class Summary(Model):
    """A saved game's entry in the lists of games."""

    format: Literal[2] = 2
    id: Id
    config: TableConfig
    mine: tuple[SeatNumber, ...]
    """The seats that people played on this device."""
    updated: float = Field(default=0, ge=0, le=10**11)
    """The time of the last change, in seconds since 1970."""
    plays: Count = 0
    winners: tuple[SeatNumber, ...] = ()
    wins: tuple[Count, ...] = ()
    """Each seat's wins in the table's earlier games."""
    continued: Count = 0
    """The last play after which someone pressed "continue"."""
    table: Id | None = None
    """The table with guests that the game was played at."""
    abandoned: bool = False
    """Whether that table has gone on to another game."""

    @model_validator(mode="after")
    def _seats_exist(self) -> "Summary":
        count = len(self.config.seats)
        if max((0, *self.mine, *self.winners)) >= count or len(self.wins) not in (0, count):
            raise ValueError("it names a seat that is not at the table")
        return self

    @property
    def address(self) -> str:
        if self.abandoned:
            return f"#/replay/{self.id}"
        return f"#/table/{self.table}" if self.table and self.is_open else f"#/game/{self.id}"

    @property
    def is_open(self) -> bool:
        return not self.winners and not self.abandoned

    @property
    def leads_on(self) -> bool:
        """Whether it is a finished game of a series that it did not decide."""
        best_of = self.config.best_of
        return (
            best_of > 1 and bool(self.winners) and not is_decided(self.tally(self.winners), best_of)
        )

    def tally(self, winners: tuple[int, ...]) -> tuple[int, ...]:
        """Count the wins, with this game's."""
        wins = self.wins or (0,) * len(self.config.seats)
        return tuple(count + (seat in winners) for seat, count in enumerate(wins))


SUMMARY = Format(Summary, migrations.summary_1)
