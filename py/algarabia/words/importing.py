"""A list on its way to being a deck."""

from typing import get_args

from htpy import Node

from algarabia.decks.columns import with_header
from algarabia.decks.making import Imported, make_deck
from algarabia.decks.own import OwnDeck
from algarabia.decks.problems import DeckError
from algarabia.decks.reading import read_file, read_pasted
from algarabia.decks.sheet import Role, Sheet
from algarabia.ui.i18n import _
from algarabia.ui.parts import warning
from algarabia.words.ui import importing as ui
from algarabia.words.ui.problems import told


class Importing:
    """An import in progress, from pasted text, or from a file's name and bytes."""

    def __init__(self, source: str | tuple[str, bytes]) -> None:
        self._source = source
        self._how = {"encoding": "", "separator": "", "tab": ""}
        self._chosen: dict[str, str] = {}
        """The title and language, where the player has changed them."""
        self._corrected = False
        self._mended: dict[int, tuple[str, ...]] = {}
        self._sheet: Sheet | None = None
        self._imported = Imported(None, ())
        self._read()

    def retype(self, text: str) -> bool:
        """Read the pasted list again, keeping the player's corrections. False if it was a file."""
        if not isinstance(self._source, str):
            return False
        before, self._source = self._sheet, text
        rows = before.rows if before else ()
        mended = {row.cells: self._mended[row.number] for row in rows if row.number in self._mended}
        self._mended = {}
        self._read()
        if (
            self._corrected
            and before
            and self._sheet
            and len(before.roles) == len(self._sheet.roles)
        ):
            self._make(self._sheet._replace(roles=before.roles, header=before.header))
        if mended and self._sheet:
            self._mended = {n: mended[cells] for n, cells in self._sheet.rows if cells in mended}
            self._make(self._sheet)
        return True

    def _read(self) -> None:
        try:
            if isinstance(self._source, str):
                self._make(read_pasted(self._source, separator=self._how["separator"]))
            else:
                self._make(read_file(self._source[1], self._source[0], **self._how))
        except DeckError as error:
            self._imported = Imported(
                None, (error.problem,)
            )  # The last sheet stays, to choose again.

    def _make(self, sheet: Sheet) -> None:
        self._sheet, self._imported = sheet, make_deck(sheet.with_cells(self._mended))

    def change(self, name: str, value: str) -> None:
        self._corrected |= name == "header" or name.startswith("role.")
        name = "separator" if name in ("own_mark", "reading") else name
        if name in self._how:
            self._how[name], self._mended = value, {}
            self._read()
        elif name.startswith("mend.") and self._sheet:
            _mend, number, column = name.split(".")
            self._mend(self._sheet, int(number), int(column), value)
        elif name == "header" and self._sheet:
            self._make(with_header(self._sheet, int(value) or None))
        elif name.startswith("role.") and self._sheet:
            role = next(role for role in get_args(Role) if role == value)
            self._make(self._sheet.with_role(int(name.removeprefix("role.")), role))
        else:
            self._chosen[name] = value

    def _mend(self, sheet: Sheet, number: int, column: int, text: str) -> None:
        """Change one cell of a bad row. What lay beyond the columns is in the last one's box."""
        (row,) = (each for each in sheet.with_cells(self._mended).rows if each.number == number)
        cells = ui.boxes_of(sheet, row)
        cells[column] = text
        self._mended[number] = tuple(cells)
        self._make(sheet)

    def _about(self) -> tuple[str, str]:
        deck = self._imported.deck
        title = self._chosen.get("title", (deck and deck.title) or _("My words"))
        return title[:200], self._chosen.get("language", deck.language if deck else "und")

    def deck(self) -> OwnDeck | None:
        title, language = self._about()
        changes = {"title": title.strip() or _("My words"), "language": language}
        deck, written = self._imported.deck, self._imported.written
        return OwnDeck.of(deck.model_copy(update=changes), written) if deck else None

    def render(self) -> Node:
        if self._sheet is None:
            return warning(told(self._imported.problems[0]))
        how = self._how["encoding"], self._how["separator"]
        sheet = self._sheet.with_cells(self._mended)
        return ui.preview(sheet, self._imported, *self._about(), *how, mended=self._mended)
