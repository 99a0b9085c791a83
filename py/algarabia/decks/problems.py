"""What can be wrong with a file, a row or a card. docs/decks.md explains each code."""

from typing import Literal, NamedTuple, get_args

Refusal = Literal[
    "empty",
    "too_big",
    "too_many_cards",
    "too_many_columns",
    "too_many_empty",
    "unknown_kind",
    "damaged",
    "newer_format",
    "no_columns",
    "no_cards",
    "too_few_meanings",
    "too_many_for_link",
    "bad_link",
]
"""The codes of problems that leave no deck."""

Fault = Literal[
    "no_word",
    "no_meaning",
    "bad_points",
    "too_long",
    "same_meanings",
    "bad_answer",
    "extra_cells",
    "stray_quote",
    "garbled",
]
"""The codes of problems that keep a row from being a card."""

Remark = Literal[
    "not_a_card",
    "header_unsure",
    "meaning_first",
    "split_unsure",
    "reading_unsure",
    "line_joined",
    "shared_sense",
    "column_unused",
    "tab_unused",
    "extra_decoys",
    "date_cell",
    "media_removed",
    "few_decoys",
    "word_twice",
    "decoy_twice",
    "word_in_meaning",
    "truth_stands_out",
]
"""The codes of problems that are worth a look, but lose no card."""

_REMARKS = frozenset(get_args(Remark))


class Problem(NamedTuple):
    """One thing that is wrong with a file, a row or a card, and where."""

    code: Refusal | Fault | Remark
    row: int | None = None
    """The row or line of a file, or the place of a card in a deck, counted from 1."""
    field: str = ""
    """The field at fault, such as `word` or `decoy2`."""
    text: str = ""
    """The text at fault."""
    number: int | None = None
    """The limit that was passed, the column, or the earlier row that this one repeats."""

    @property
    def is_remark(self) -> bool:
        return self.code in _REMARKS


class DeckError(ValueError):
    """The error for input from which no deck can be made."""

    def __init__(
        self, code: Refusal, row: int | None = None, text: str = "", number: int | None = None
    ) -> None:
        self.problem = Problem(code, row, text=text, number=number)
        super().__init__(self.problem)
