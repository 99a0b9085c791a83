import json
import unicodedata
from pathlib import Path

import pytest

from algarabia.decks.columns import with_header
from algarabia.decks.making import make_deck
from algarabia.decks.model import Deck
from algarabia.decks.problems import DeckError, Problem
from algarabia.decks.reading import read_file, read_pasted

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_bytes().splitlines()]
PAIRS = [
    ("aglet", "The tip of a lace"),
    ("ferrule", "A ring, or cap"),
    ("well-off", 'Rich; "loaded"'),
    ("lee", "Out of the wind - sheltered"),
    ("noon", "Midday: 12:00"),
    ("null", "Without force"),
]
SPANISH = [
    ("ñu", "Antílope"),
    ("añil", "Azul “oscuro”"),
    ("sí", "¿Cómo no?"),
    ("té", "Infusión cálida"),
]
ARABIC = [("وَدْق", "المطر"), ("يَراع", "قلم، من قصب"), ("قَسْوَرة", "الأسد"), ("طود", "جبل")]


def lines(pattern, pairs=PAIRS):
    return "".join(pattern.format(*pair, n=n) + "\n" for n, pair in enumerate(pairs, 1))


def pasted(text):
    return make_deck(read_pasted(text))


def pairs_of(imported):
    return [(card.word, card.meaning) for card in imported.deck.cards]


def places(imported):
    return [(problem.code, problem.row) for problem in imported.problems]


def refusal(data):
    with pytest.raises(DeckError) as raised:
        read_file(data)
    return raised.value.problem


@pytest.mark.parametrize("sample", EXPECTED, ids=lambda sample: sample["file"])
def test_the_samples(sample):
    imported = make_deck(read_file((SAMPLES / sample["file"]).read_bytes()))
    cards = [card.model_dump(include={"word", "meaning", "points"}) for card in imported.deck.cards]
    assert cards == [{"points": 3} | card for card in sample["cards"]]
    assert all(problem.code in ("not_a_card", "column_unused") for problem in imported.problems)
    language = {"anki.txt": "en", "quizlet.txt": "en", "excel-unicode-arabic.txt": "ar"}
    assert imported.deck.language == language.get(sample["file"], "es")


def test_a_sheet_says_how_it_was_read():
    sheet = read_file((SAMPLES / "excel-spain.csv").read_bytes())
    assert (sheet.kind, sheet.encoding, sheet.separator, sheet.header) == (
        "table",
        "cp1252",
        ";",
        3,
    )
    assert sheet.roles == ("word", "points", "meaning", "decoy", "decoy", "decoy")
    assert make_deck(sheet).deck.title == "Vocabulario de 3.º B"


@pytest.mark.parametrize(
    "pattern",
    [
        *("{}: {}", "{}:{}", "{} - {}", "{} – {}", "{}—{}", "{} = {}", "{}- {}", "{}   {}"),
        *("{n}. {}: {}", "- {} - {}", "• {}: {}", "{}\t{}", "{n}\t{}\t{}", "{},{}", "{}, {}"),
        *("{};{}", "{} | {}", "\n{}: {}\r", "| {} | {} |"),
    ],
)
def test_lines_as_people_type_them(pattern):
    imported = pasted(lines(pattern))
    assert (pairs_of(imported), imported.problems) == (PAIRS, ())


def test_typed_lines_may_mix_their_marks():
    assert pairs_of(pasted(lines("{}: {}", PAIRS[:5]) + "null - Without force")) == PAIRS


def test_a_typed_line_that_splits_two_ways_is_named():
    assert places(pasted(lines("{}: {}") + "ratio - as in a: b")) == [("split_unsure", 7)]


def test_quizlet_may_put_all_cards_on_one_line():
    assert pairs_of(pasted(lines("{},{}", SPANISH).replace("\n", ";"))) == SPANISH


def test_quotes_are_text_where_nothing_is_quoted():
    pairs = [*PAIRS, ("hi", '"Hello"'), ("bye", '"Goodbye" for short')]
    assert pairs_of(pasted(lines("{}\t{}", pairs))) == pairs


@pytest.mark.parametrize(
    ("pairs", "encoding"),
    [
        *((SPANISH, name) for name in ("cp1252", "mac_roman", "utf-16", "utf-16-be", "utf-32")),
        ([(word.upper(), meaning.upper()) for word, meaning in SPANISH], "cp1252"),
        ([(word, f"{meaning} – it’s so—odd") for word, meaning in PAIRS], "cp1252"),
        ([("baúl", "Cajón"), ("café", "Bebida"), ("añil", "Azul"), ("ave", "Pájaro")], "cp850"),
        *((ARABIC, name) for name in ("cp1256", "utf-8-sig", "utf-16-le", "utf-16-be")),
    ],
)
def test_encodings(pairs, encoding):
    assert pairs_of(make_deck(read_file(lines("{}\t{}", pairs).encode(encoding)))) == pairs


@pytest.mark.parametrize(
    "header", ["Definición\tTÉRMINO", "Meanings:\tWords:", "المعنى\tالكلمة", "Answer\tQuestion"]
)
def test_headers_in_any_order_and_language(header):
    assert pairs_of(pasted(f"{header}\n" + lines("{1}\t{0}"))) == PAIRS


def test_numbered_headings_keep_their_order_wherever_they_stand():
    imported = pasted("Correct,Answer 2,Answer 1,Answer 4,Answer 3,Question\n1,b,a,d,c,first")
    assert imported.deck.cards[0].meanings == ("a", "b", "c", "d")


def test_a_table_copied_from_a_chat():
    text = "```markdown\n| Word | Meaning |\n|---|:---|\n" + lines("| {} | {} |") + "```"
    assert pairs_of(pasted(text)) == PAIRS
    assert places(pasted(text)) == [("not_a_card", 1), ("not_a_card", 3), ("not_a_card", 10)]


def test_a_part_of_speech_is_not_the_meaning():
    assert pairs_of(pasted(lines("{}\tnoun\t{}"))) == PAIRS


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("#\tWord (English)\tLevel\tMeaning in Spanish", "{n}\t{}\tB{n}\t{}"),
        ("Tipo de palabra\tPalabra\tDefinición breve", "t{n}\t{}\t{}"),
        ("Palabra\tRespuesta correcta\tOpción 2\tOpción 3\tOpción 4", "{}\t{}\tx\ty\tz"),
        ("Word\tMeaning\tOption A\tOption B\tOption C\tOption D", "{0}\t{1}\tx\t{1}\ty\tz"),
        ("Inglés\tEspañol", "{}\t{}"),
    ],
)
def test_teachers_own_headings(header, pattern):
    assert pairs_of(pasted(f"{header}\n" + lines(pattern))) == PAIRS


def test_a_list_may_teach_numbers():
    years = [("1492", "América"), ("1789", "Bastilla"), ("1914", "Guerra"), ("1969", "Luna")]
    assert pairs_of(pasted(lines("{}: {}", years))) == years


def test_meanings_may_come_first():
    imported = pasted(lines("{1}\t{0}", PAIRS[:4]))
    assert (pairs_of(imported), places(imported)) == (PAIRS[:4], [("meaning_first", None)])


def test_a_doubtful_header_is_named_and_can_be_corrected():
    sheet = read_pasted("Word\tWhat we think\n" + lines("{1}\t{0}"))
    assert places(make_deck(sheet)) == [("header_unsure", 1)]
    sheet = with_header(sheet, 1).with_role(1, "word")
    assert make_deck(sheet).problems[0] == Problem("no_columns", 1, text="meaning")
    imported = make_deck(sheet.with_role(0, "meaning"))
    assert (pairs_of(imported), imported.problems) == (PAIRS, ())


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("odd,,3", "no_meaning"),
        (",Strange,3", "no_word"),
        ("odd,Strange,7", "bad_points"),
        ("odd,Strange,2.5", "bad_points"),
        ("odd,Strange,3,weird", "extra_cells"),
        ('odd,"Strange,3', "stray_quote"),
        ("odd,ExtraÃ±o,3", "garbled"),
        ("????,Strange,3", "garbled"),
        ("#NAME?,Strange,3", "garbled"),
        ("x" * 201 + ",Strange,3", "too_long"),
    ],
)
def test_a_bad_row_is_named_and_spoils_no_other(row, code):
    imported = pasted(f"word,meaning,points\n\n{row}\n" + lines('{},"{}",', SPANISH))
    assert (pairs_of(imported), places(imported)) == (SPANISH, [(code, 3)])
    assert imported.rows == (4, 5, 6, 7)


def test_a_text_cut_by_its_separator_is_named_without_a_header():
    imported = pasted(lines("{},{}", SPANISH) + "mil,1,000")
    assert (pairs_of(imported), places(imported)) == (SPANISH, [("extra_cells", 5)])


@pytest.mark.parametrize("header", ["", "word;meaning;\n"])
def test_a_note_beside_one_row_costs_no_card(header):
    imported = pasted(header + lines("{};{};", SPANISH) + "mil;1000;ask Ana")
    assert pairs_of(imported) == [*SPANISH, ("mil", "1000")]
    assert places(imported) == [("column_unused", None)]


def test_one_broken_byte_spoils_one_row():
    imported = make_deck(read_file(lines("{}\t{}", SPANISH).encode() + b"odd\tStr\xffnge"))
    assert (pairs_of(imported), places(imported)) == (SPANISH, [("garbled", 5)])


def test_a_quiz_question_with_two_right_answers_is_named():
    header = "Question;Answer 1;Answer 2;Answer 3;Answer 4;Correct answer(s)\n"
    imported = pasted(header + "one;w;x;y;z;1,2\ntwo;w;x;y;z;C\nthree;w;x;y;z;5")
    assert pairs_of(imported) == [("two", "y")]
    assert places(imported) == [("bad_answer", 2), ("bad_answer", 4)]


def test_ankis_own_columns_and_media():
    settings = "#separator:Pipe\n#html:true\n#guid column:1\n#deck column:2\n"
    imported = pasted(settings + lines("g{n}|Words|<i>{}</i>|{}<br>[sound:a.mp3]"))
    assert pairs_of(imported) == PAIRS
    assert places(imported)[2:] == [("media_removed", row) for row in range(5, 11)]


def test_an_old_anki_export_has_html_and_no_settings():
    assert pairs_of(pasted(lines("{}\t<div>{}</div>"))) == PAIRS


def test_a_list_too_short_to_borrow_from():
    imported = pasted(lines("{}: {}", PAIRS[:3]))
    assert (imported.deck, imported.problems[0].code) == (None, "too_few_meanings")


def test_a_deck_copied_from_a_chat():
    text = (SAMPLES / "format-1.json").read_text(encoding="utf-8")
    assert pasted(f"```json\n{text}```").deck.title == "Semana 3"


def test_accents_stored_apart_are_joined():
    pairs = [*SPANISH, ("أسد", "ليث")]
    assert pairs_of(pasted(unicodedata.normalize("NFD", lines("{}: {}", pairs)))) == pairs


def test_a_deck_of_format_1_still_opens():
    data = (SAMPLES / "format-1.json").read_bytes()
    imported = make_deck(read_file(data))
    assert imported.deck == Deck.model_validate_json(data)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b" \n,,\n", "empty"),
        (b'{"format": 2, "decks": 7}', "newer_format"),
        (b'{"format": 1, "cards": [', "damaged"),
        (b'{"cards": [{"word": []}]}', "damaged"),
        (b'// mine\n{"cards": []}', "damaged"),
        (b"%PDF-1.4", "unknown_kind"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"a\t" * 200, "too_many_columns"),
        (b"a\tb\n" * 60_000, "too_many_cards"),
        (b"a" * 20_000_001, "too_big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, code):
    assert refusal(data).code == code


@pytest.mark.slow
def test_the_limit_is_exactly_50000_cards():
    text = "".join(f"w{n}\tm{n}\n" for n in range(50_000))
    assert len(pasted(text).deck.cards) == 50_000
    assert pasted(text + "one\tmore").problems[0].code == "too_many_cards"
