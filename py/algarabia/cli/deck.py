"""`algarabia deck`: word decks, converted and checked."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from algarabia.core.commands import Commands, Failure
from algarabia.decks.builtin import TITLES, built_in
from algarabia.decks.checks import check_deck
from algarabia.decks.making import Imported, make_deck
from algarabia.decks.model import MOST_BYTES, Deck
from algarabia.decks.problems import DeckError, Problem
from algarabia.decks.reading import read_file
from algarabia.decks.tricks import chance_range, try_tricks
from algarabia.decks.writing import WRITERS

WORDS = {
    "empty": "there is nothing in it",
    "too_big": "it is over {number:,} bytes, unpacked",
    "too_many_cards": "it has over {number:,} cards",
    "too_many_empty": "there are over {number} empty cells; copy the list to a new sheet",
    "too_many_columns": "there are over {number} columns",
    "unknown_kind": "this kind of file cannot be read; save it as xlsx or CSV",
    "damaged": "it is damaged, or not laid out as a deck",
    "newer_format": "its format is newer than this version reads",
    "no_columns": "a column that cards need was not found",
    "no_cards": "it has no cards",
    "too_few_meanings": "to borrow decoys, a list needs at least {number} different meanings",
    "too_many_for_link": "a link holds {number} cards at most",
    "bad_link": "the link is cut short or damaged",
    "no_word": "the word is missing",
    "no_meaning": "the meaning is missing",
    "bad_points": "points must be a whole number from 1 to 5",
    "too_long": "{field} is over {number} characters",
    "same_meanings": "{field} repeats another of the card's meanings",
    "bad_answer": "the correct answer must name exactly one of the answers",
    "extra_cells": "there are more cells than headings; quote text that holds the separator",
    "stray_quote": "a quotation mark is never closed",
    "garbled": "text was lost or garbled when the file was saved",
    "not_a_card": "taken for a title or a note, not a card",
    "header_unsure": "taken for a card, though it may be a header",
    "meaning_first": "the first column was taken for the meanings, and the next for the words",
    "split_unsure": "it could be split in more than one way",
    "reading_unsure": "it could also be split at another mark",
    "shared_sense": "for want of other meanings, a decoy shares a sense with the truth",
    "line_joined": "taken as part of the card above",
    "column_unused": "column {number} is not used",
    "tab_unused": "another sheet was not read (see --sheet)",
    "extra_decoys": "only three decoys are kept",
    "date_cell": "the spreadsheet holds a date or a time in column {number}",
    "media_removed": "a picture or a sound was left out",
    "few_decoys": "{number} of the decoys are missing",
    "word_twice": "the word is also at {number}",
    "decoy_twice": "{field} is also a decoy at {number}",
    "word_in_meaning": "the meaning contains its word",
    "truth_stands_out": "the meaning is far longer than every decoy",
}
TRICKS = {
    "longest": "longest",
    "shortest": "shortest",
    "most_words": "most words",
    "fewest_words": "fewest words",
    "extreme": "furthest from the mean length",
    "middling": "middling length",
    "most_commas": "most commas",
    "fewest_commas": "fewest commas",
    "like_word": "looks most like the word",
    "unlike_word": "looks least like the word",
    "like_others": "most like the other three",
    "unlike_others": "least like the other three",
    "true_wording": "worded like other truths",
    "decoy_wording": "worded like other decoys",
    "true_opening": "opens like other truths",
    "decoy_opening": "opens like other decoys",
}
HARMLESS = (
    "not_a_card",
    "meaning_first",
    "reading_unsure",
    "line_joined",
    "column_unused",
    "tab_unused",
)
"""Remarks on a file that say nothing against its cards."""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("deck", help="convert and check word decks")
    verbs = parser.add_subparsers(required=True, metavar="VERB")
    converter = verbs.add_parser("convert", help="write a deck to standard output")
    checker = verbs.add_parser("check", help="report faults and give-aways")
    for verb, run in ((converter, convert), (checker, check)):
        verb.add_argument("source", metavar="SOURCE", help=f"a file, or {', '.join(TITLES)}")
        verb.add_argument("--sheet", default="", help="which sheet of a workbook to read")
        verb.set_defaults(run=run)
    converter.add_argument("--to", choices=WRITERS, default="json")
    converter.add_argument(
        "--skip-bad-rows", action="store_true", help="name them and go on, in place of stopping"
    )


def told(problem: Problem, unit: str = "row") -> str:
    place = f"{unit} {problem.row}: " if problem.row else ""
    text = problem.text if len(problem.text) <= 60 else problem.text[:59] + "…"
    return place + WORDS[problem.code].format(**problem._asdict()) + (f": {text!r}" if text else "")


def load(args: Namespace) -> tuple[Deck, Imported, str]:
    """Load a deck, and return it with its import and what its places are called."""
    if args.source in TITLES:
        deck = built_in(args.source)
        return deck, Imported(deck, (), tuple(range(1, len(deck.cards) + 1))), "card"
    with Path(args.source).open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        sheet = read_file(data, args.source, tab=args.sheet)
    except DeckError as error:
        raise Failure(f"{args.source}: {told(error.problem)}") from error
    if args.sheet and args.sheet not in sheet.tabs:
        raise Failure(f"{args.source}: there is no sheet {args.sheet!r} with anything in it")
    imported = make_deck(sheet)
    unit = "card" if sheet.kind == "json" else "row"
    if imported.deck is None:
        raise Failure(f"{args.source}: {summary(imported.problems, unit)}")
    return imported.deck, imported, unit


def summary(problems: Iterable[Problem], unit: str) -> str:
    """Summarise in one line the problems that are more than remarks."""
    faults = [told(problem, unit) for problem in problems if not problem.is_remark]
    return "; ".join(faults[:5]) + (f"; and {len(faults) - 5} more" if len(faults) > 5 else "")


def convert(args: Namespace) -> None:
    deck, imported, unit = load(args)
    if not args.skip_bad_rows and (faults := summary(imported.problems, unit)):
        raise Failure(f"{args.source}: {faults} (--skip-bad-rows leaves such rows out)")
    if args.to == "xlsx" and sys.stdout.isatty():
        raise Failure("xlsx is not text: send it to a file, with > deck.xlsx")
    for problem in imported.problems:
        print(f"{args.source}: {told(problem, unit)}", file=sys.stderr)
    sys.stdout.buffer.write(WRITERS[args.to](deck))


def check(args: Namespace) -> int:
    deck, imported, unit = load(args)
    problems = [*imported.problems, *(_in_file(p, imported.rows) for p in check_deck(deck))]
    problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.row or 0)
    for problem in problems:
        print(told(problem, unit))
    least, most = chance_range(len(deck.cards))
    print(f"{len(deck.cards)} cards. By chance, a blind trick guesses {least:.0%} to {most:.0%}.")
    scores = try_tricks(deck.cards)
    for score in scores:
        print(f"{score.share:7.1%}  {TRICKS[score.trick]}{'' if score.fair else '  GIVE-AWAY'}")
    faults = sum(problem.code not in HARMLESS for problem in problems)
    give_aways = sum(not score.fair for score in scores)
    print(f"Faults: {faults}. Give-aways: {give_aways}.")
    return 1 if faults or give_aways else 0


def _in_file(problem: Problem, rows: tuple[int, ...]) -> Problem:
    """Convert a problem's places of cards in their deck to the numbers of their rows."""
    if problem.code in ("word_twice", "decoy_twice") and problem.number:
        problem = problem._replace(number=rows[problem.number - 1])
    return problem._replace(row=problem.row and rows[problem.row - 1])
