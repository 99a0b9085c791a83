"""The second step of an import: a sheet, as its columns now stand, to a deck."""

import re
from collections.abc import Iterator
from typing import NamedTuple, get_args

from algarabia.decks.borrowing import Lender
from algarabia.decks.checks import DECOYS, Draft, faults
from algarabia.decks.decoding import looks_garbled
from algarabia.decks.headings import is_header, is_section, names_languages, read_points, role_named
from algarabia.decks.language import guess_language
from algarabia.decks.model import LANGUAGE, LONGEST, MOST_CARDS, POINTS, USUAL_POINTS, Card, Deck
from algarabia.decks.problems import DeckError, Problem
from algarabia.decks.sheet import Role, Row, Sheet
from algarabia.decks.text import gist

_TEXTS: tuple[Role, ...] = ("word", "example", "region", "origin", "soundalike")
_LETTERS = dict(zip("abcdef", range(1, 7), strict=True))
_SPREADSHEET_ERROR = re.compile(r"#[¿¡]?(NAME|NOMBRE|REF|VALUE|VALOR|DIV/0|NUM)[?!]|#N/[AD]")


class Imported(NamedTuple):
    """The result of an import: a deck, and the problems found."""

    deck: Deck | None
    """The deck, or None if none can be made. The first problem then says why."""
    problems: tuple[Problem, ...]
    """The problems, in the order of their rows. A row with any but a remark is not in the deck."""
    rows: tuple[int, ...] = ()
    """The number of each card's row."""
    written: tuple[int, ...] = ()
    """How many of each card's decoys the list gave. The rest were lent."""


def _is_rule(cells: list[str]) -> bool:
    """Say whether a row is a line drawn across a list, or the fence around one copied from a
    chat."""
    return all(re.fullmatch(r"[-=_*:+ ]{3,}|```\w*", cell) for cell in cells)


def _is_comment(cells: list[str]) -> bool:
    return len(cells) == 1 and cells[0].startswith("#") and not _SPREADSHEET_ERROR.match(cells[0])


class _Maker:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.headings = sheet.headings
        self.columns = {
            role: [at for at, its in enumerate(sheet.roles) if its == role]
            for role in get_args(Role)
        }
        for role in ("decoy", "option"):
            self.columns[role].sort(key=self._number_in_heading)
        self.used = [at for at, role in enumerate(sheet.roles) if role != "unused"]
        self.problems = [p for p in sheet.problems if p.code != "date_cell" or self._matters(p)]
        self.bad_rows = {problem.row for problem in self.problems if not problem.is_remark}
        self.title = ""
        self.written: dict[int, int] = {}

    def _number_in_heading(self, column: int) -> int:
        """Read the number in a column's heading, or 0. `Answer 2` is the second answer wherever its
        column stands."""
        heading = self.headings[column] if column < len(self.headings) else ""
        if digit := re.search(r"\d", heading):
            return int(digit[0])
        letter = re.search(r" ([a-d])$", heading.lower())
        return _LETTERS[letter[1]] if letter else 0

    def _matters(self, date: Problem) -> bool:
        return (date.number or 0) - 1 in self.used and (date.row or 0) > (self.sheet.header or 0)

    def cells(self, row: Row, role: Role) -> list[str]:
        return [row.cells[at] if at < len(row.cells) else "" for at in self.columns[role]]

    def cell(self, row: Row, role: Role) -> str:
        for at in self.columns[role]:
            if at < len(row.cells):
                return row.cells[at]
        return ""

    def card_rows(self) -> Iterator[Row]:
        """Yield the rows that may be cards. The others are reported, but for the header and the
        empty numbered rows of a template."""
        header, begun = self.sheet.header, False
        for row in self.sheet.rows:
            filled = row.filled
            if row.number == header:
                begun = True
            elif self.sheet.kind == "json":
                yield row
            elif row.number < (header or 0) or (not begun and len(filled) == 1):
                self.title = self.title or ("" if _is_rule(filled) else filled[0].strip("#* "))
                self._pass_over(row)
            elif any(row.cells[at] for at in self.used if at < len(row.cells)):
                if self._is_no_card(row):
                    self._pass_over(row)
                else:
                    begun = True
                    yield row
            elif not all(cell.isdecimal() for cell in filled):
                self._pass_over(row)

    def _is_no_card(self, row: Row) -> bool:
        filled = row.filled
        if row.cells == self.headings or _is_rule(filled) or _is_comment(filled):
            return True
        if self.sheet.exact or self.sheet.kind == "quiz":
            return False
        is_advice = sum(cell.endswith(("(required)", "(optional)")) for cell in filled) > 1
        is_short = all(len(cell) < 25 for cell in filled)
        is_next_header = is_short and bool(self.headings) and self._heads_another_table(filled)
        return is_advice or is_next_header or (len(filled) < 3 and is_section(filled[0]))

    def _heads_another_table(self, cells: list[str]) -> bool:
        is_alike = gist(cells[0]) in map(gist, self.headings) or role_named(cells[0])
        return bool(is_alike) and (is_header(cells) or names_languages(cells))

    def _pass_over(self, row: Row) -> None:
        self.problems.append(Problem("not_a_card", row.number, text=" | ".join(row.filled)))

    def meanings(self, row: Row) -> tuple[str, list[str]]:
        """Read a row's truth and decoys. The truth is blank unless a quiz names exactly one
        option."""
        options, decoys = self.cells(row, "option"), self.cells(row, "decoy")
        if not options or self.columns["meaning"]:
            truth, others = self.cell(row, "meaning"), decoys + options
            if truth in others and len(others) > len(DECOYS):
                others.remove(truth)
            return truth, others
        answer = self.cell(row, "answer")
        chosen = read_points(answer) or _LETTERS.get(answer.lower())
        if chosen is None and answer in options:
            chosen = options.index(answer) + 1
        if chosen and chosen <= len(options):
            return options.pop(chosen - 1), options + decoys
        is_the_fourth = len(options) == len(DECOYS) and re.search(r"[^\W\d]{2}", answer)
        return answer if is_the_fourth else "", options + decoys

    def draft(self, row: Row) -> Draft | None:
        meaning, decoys = self.meanings(row)
        decoys = [decoy for decoy in decoys if decoy.strip()]
        written = self.cell(row, "points")
        points = (read_points(written) or 0) if written else USUAL_POINTS
        word, *extras = (self.cell(row, role) for role in _TEXTS)
        draft = Draft(word, meaning, points, tuple(decoys[: len(DECOYS)]), *extras)
        fault = next(self._row_faults(row, draft), None) or next(faults(draft), None)
        if row.number in self.bad_rows:
            return None
        if fault:
            self.problems.append(fault._replace(row=row.number))
            return None
        if len(decoys) > len(DECOYS):
            self.problems.append(Problem("extra_decoys", row.number, text=decoys[len(DECOYS)]))
        return draft

    def _row_faults(self, row: Row, draft: Draft) -> Iterator[Problem]:
        beyond = row.cells[self.sheet.width :]
        if beyond and self.sheet.width not in self.used:
            yield Problem("extra_cells", text=" | ".join(filter(None, beyond)))
        if not self.sheet.exact or self.sheet.encoding not in ("", "utf-8"):
            for text in (
                draft.word,
                draft.meaning,
                *draft.decoys,
                draft.example,
                draft.region,
                draft.origin,
            ):
                if looks_garbled(text) or _SPREADSHEET_ERROR.fullmatch(text):
                    yield Problem("garbled", text=text)
        if draft.word and not draft.meaning and any(self.cells(row, "option")):
            yield Problem("bad_answer", field="answer", text=self.cell(row, "answer"))
        if draft.points not in POINTS:
            yield Problem("bad_points", field="points", text=self.cell(row, "points"))

    def unused_columns(self, rows: list[Row]) -> Iterator[Problem]:
        for at in self.columns["unused"]:
            heading = self.headings[at] if at < len(self.headings) else ""
            cells = (row.cells[at] for row in rows if at < len(row.cells))
            text = next((cell for cell in cells if cell and not cell.isdecimal()), "")
            if role_named(heading) != "unused" and (text or heading):
                yield Problem("column_unused", text=heading or text, number=at + 1)

    def said(self, role: Role) -> str:
        return next(filter(None, (self.cell(row, role) for row in self.sheet.body)), "")

    def deck(self, cards: list[Card]) -> Deck:
        sheet = self.sheet
        title = sheet.title or self.said("title")
        if not title and not sheet.exact:
            title = self.title or sheet.name
        language = sheet.language or self.said("language")
        if not re.fullmatch(LANGUAGE, language):
            language = guess_language(cards)
        return Deck(title=title[: LONGEST["title"]], language=language, cards=tuple(cards))

    def cards(self) -> dict[int, Card]:
        """Make the cards, by the number of their row."""
        has = {role for role, columns in self.columns.items() if columns}
        if not ({"word", "meaning"} <= has or {"word", "option", "answer"} <= has):
            missing = "word" if "word" not in has else "answer" if "option" in has else "meaning"
            raise DeckError("no_columns", self.sheet.header, missing)
        rows = list(self.card_rows())
        if len(rows) > MOST_CARDS:
            raise DeckError("too_many_cards", number=MOST_CARDS)
        drafts = {row.number: draft for row in rows if (draft := self.draft(row))}
        self.problems += self.unused_columns([row for row in rows if row.number in drafts])
        if not drafts:
            raise DeckError("no_cards")
        self.problems += _words_twice(drafts)
        if short := [n for n, draft in drafts.items() if len(draft.decoys) < len(DECOYS)]:
            lender = Lender([*drafts.values()])
            for number in short:
                self.written[number] = count = len(drafts[number].decoys)
                draft = drafts[number] = lender.filled(drafts[number])
                for decoy in lender.sharing(draft.meaning, draft.decoys[count:])[:1]:
                    self.problems.append(Problem("shared_sense", number, text=decoy))
        return {number: draft.card() for number, draft in drafts.items()}


def _words_twice(drafts: dict[int, Draft]) -> Iterator[Problem]:
    seen: dict[str, int] = {}
    for number, draft in drafts.items():
        if (first := seen.setdefault(gist(draft.word), number)) != number:
            yield Problem("word_twice", number, "word", draft.word, first)


def make_deck(sheet: Sheet) -> Imported:
    maker = _Maker(sheet)
    try:
        cards = maker.cards()
    except DeckError as error:
        return Imported(None, (error.problem, *sorted(maker.problems, key=_place)))
    problems = tuple(sorted(maker.problems, key=_place))
    written = tuple(maker.written.get(number, len(DECOYS)) for number in cards)
    return Imported(maker.deck(list(cards.values())), problems, tuple(cards), written)


def _place(problem: Problem) -> int:
    return problem.row or 0
