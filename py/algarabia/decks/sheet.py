"""A list as it was read: rows of text, and what each column is taken to be."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from algarabia.decks.model import MOST_CARDS
from algarabia.decks.problems import DeckError, Problem

Kind = Literal["json", "xlsx", "anki", "table", "lines", "quiz"]
Role = Literal[
    "word",
    "meaning",
    "points",
    "decoy",
    "example",
    "region",
    "origin",
    "soundalike",
    "option",
    "answer",
    "title",
    "language",
    "unused",
]
"""What a column holds. In a quiz such as Kahoot's, `answer` says which of the `option` columns is
the meaning."""

OWN_HEADER = (
    *("word", "points", "meaning", "decoy1", "decoy2", "decoy3"),
    *("example", "region", "language", "title"),
)
"""The header of the files that the game writes. Their cells are read exactly, spaces and all."""
ANKI_HEADER = ("word", "meaning", "points", *OWN_HEADER[3:])
"""The header of an export for Anki. Anki takes the first two fields for the front and the back."""
STORY_HEADER = ("origin", "soundalike")
"""The columns that follow either, in a file of a deck that has any use for them."""

MOST_COLUMNS = 100
HEADER_WITHIN = 30
"""The number of rows that may stand above the header."""
SAMPLE = 200
"""The number of rows by which a list's form is judged."""


class Row(NamedTuple):
    """One row of a sheet: its number and its cells."""

    number: int
    """The row's number, as a spreadsheet or a text editor shows it."""
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    """A list as rows of text, with how it was read and the role of each column."""

    kind: Kind
    rows: tuple[Row, ...]
    """All the rows that are not empty, titles and header included."""
    header: int | None = None
    """The number of the header's row."""
    roles: tuple[Role, ...] = ()
    """The role of each column."""
    given: tuple[Role | None, ...] = ()
    """The roles that the form of the file settles, whatever the columns hold."""
    encoding: str = ""
    separator: str = ""
    width: int = MOST_COLUMNS
    """How many cells a row should have. In one with more, a separator cut a text in two."""
    html: bool = False
    """Whether markup was turned into text."""
    tabs: tuple[str, ...] = ()
    """A workbook's sheets, with the one that was read first."""
    exact: bool = False
    """Whether the game wrote the file, so that its text is taken as it stands."""
    name: str = ""
    """The file's name, without its ending."""
    title: str = ""
    language: str = ""
    """The words' language; blank where the file doesn't say."""
    problems: tuple[Problem, ...] = ()

    @property
    def headings(self) -> tuple[str, ...]:
        return next((row.cells for row in self.rows if row.number == self.header), ())

    @property
    def body(self) -> tuple[Row, ...]:
        return tuple([row for row in self.rows if row.number > (self.header or 0)])

    def with_cells(self, mended: Mapping[int, tuple[str, ...]]) -> "Sheet":
        """Return the sheet with these rows retyped, and what was wrong with them forgotten."""
        rows = tuple([Row(row.number, mended.get(row.number, row.cells)) for row in self.rows])
        return self._replace(
            rows=rows, problems=tuple(p for p in self.problems if p.row not in mended)
        )

    def with_role(self, column: int, role: Role) -> "Sheet":
        """Return the sheet with a column given this role. Any other column loses the role, unless
        several may have it. Columns count from 0."""
        shared = role in ("decoy", "option")
        roles: list[Role] = ["unused" if old == role and not shared else old for old in self.roles]
        roles[column] = role
        problems = tuple(problem for problem in self.problems if problem.code != "meaning_first")
        return self._replace(roles=tuple(roles), problems=problems)


def mostly(marks: Sequence[object]) -> bool:
    return 2 * sum(map(bool, marks)) > len(marks)


def gather(rows: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
    """Collect the rows that hold something. It stops reading at the first sign of too much."""
    kept = []
    for number, cells in rows:
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise DeckError("too_many_columns", number, number=MOST_COLUMNS)
        if any(map(str.strip, cells)):
            kept.append(Row(number, tuple(cells)))
        if len(kept) > MOST_CARDS + HEADER_WITHIN:
            raise DeckError("too_many_cards", number=MOST_CARDS)
    return tuple(kept)
