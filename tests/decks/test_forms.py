"""The forms that published word lists take, each read by its own reader."""

import json

import pytest

from algarabia.decks.making import make_deck
from algarabia.decks.reading import read_pasted
from tests.decks.test_reading import ARABIC, SPANISH, lines, pairs_of, pasted, places

WORDS = [
    ("quoin", "a corner stone, often dressed"),
    ("tarn", "a mountain lake"),
    ("withy", "a willow branch"),
    ("froe", "a tool for splitting wood"),
]
each_list = pytest.mark.parametrize("pairs", [WORDS, SPANISH, ARABIC], ids=["en", "es", "ar"])


def read(text):
    imported = pasted(text)
    assert all(problem.is_remark for problem in imported.problems), imported.problems
    return pairs_of(imported)


@each_list
@pytest.mark.parametrize(
    "pattern",
    [
        *("{} :: {}", "{}::{}", "{} n. {}", "{}. m. y f. {}", "{} (noun) {}", "{} /ˈab/ adj. {}"),
        *("- **{}:** {}", "{n}. **{}** - {}", "**{}** {}", "* *{}*: {}", "**{}** (n.): {}"),
        *("| **{}** | {} |", "{}\t/ab{n}/\t{}", "{}\t[ab{n}]\t{}", "{}\tˈab{n}\t{}", "{}\n{}\n"),
        *("{}\thttps://a.example/{n}.png\t{}", "{0}\t{0}\t{1}", "{}\tUK [ab{n}]\t{}"),
        *("{}---{}", "{}/////{}", "{}     [ab]     {}", "- **{}** 🌊: {}"),
        "{0} = {1} *Here we have a {0}.* (Ecco.)",
    ],
)
def test_a_line_in_each_form(pattern, pairs):
    assert read(lines(pattern, pairs)) == pairs


@pytest.mark.parametrize("pattern", ["{}, ra: {}", "{}, went, gone - {}"])
def test_the_forms_of_a_word_stay_together_and_the_other_reading_is_named(pattern):
    imported = pasted(lines(pattern, WORDS))
    assert [card.meaning for card in imported.deck.cards] == [meaning for _, meaning in WORDS]
    assert [(each.code, each.text) for each in imported.problems] == [("reading_unsure", ",")]
    assert read_pasted(lines(pattern, WORDS), separator=",").rows[0].cells[0] == "quoin"


def test_any_text_can_be_named_as_the_separator():
    assert pairs_of(make_deck(read_pasted(lines("{} >> {}", WORDS), separator=">>"))) == WORDS


@pytest.mark.parametrize("heading", ["## Part {}: Stone", "Unidad {}: casa", "الدرس {}", "Week {}"])
def test_a_sections_heading_is_no_card(heading):
    parts = (f"{heading.format(n)}\n{lines('{}: {}', WORDS[n : n + 2])}\n" for n in (0, 2))
    assert read("".join(parts)) == WORDS


@pytest.mark.parametrize("second", ["Word|Meaning", "Term|Definition", "English|Español"])
def test_a_second_tables_header_is_no_card(second):
    text = f"Word|Meaning\n{lines('{}|{}', WORDS[:2])}\n{second}\n{lines('{}|{}', WORDS[2:])}"
    assert read(text.replace("English|Español", "Palabra|Español")) == WORDS


@pytest.mark.parametrize(
    "under", ["I saw a {0}, at last.\n", "Example: one {0} more", "  Ej.: un {0}"]
)
@pytest.mark.parametrize("mark", [" - ", ": ", "\t"])
def test_a_line_under_each_entry_is_its_example(mark, under):
    cards = pasted(
        lines("{0}" + mark + "{1}\n" + under.replace(": ", ":\t" if mark == "\t" else ": "), WORDS)
    ).deck.cards
    assert [(card.word, card.meaning) for card in cards] == WORDS
    assert all(card.word in card.example for card in cards)


def test_a_second_line_joins_its_meaning_with_a_remark_but_a_lone_word_lacks_one():
    imported = pasted(lines("{}\t{}", WORDS) + "used by coopers\nadze\n")
    assert imported.deck.cards[-1].meaning == "a tool for splitting wood\nused by coopers"
    assert places(imported) == [("line_joined", 5), ("no_meaning", 6)]


def test_a_semicolon_in_a_meaning_does_not_end_a_card_on_one_line():
    pairs = [("adze", "an axe; a bent, heavy blade"), *WORDS[1:]]
    assert read(lines("{},{}", pairs).replace("\n", ";")) == pairs


def test_meanings_may_be_numbers_that_count_up():
    pairs = [("tres", "3"), ("cuatro", "4"), ("cinco", "5"), ("seis", "6"), ("siete", "7")]
    assert read(lines("{},{}", pairs)) == read(lines("{n},{},{}", pairs)) == pairs


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("Inglés\tÁrabe\tTema", "{}\t{}\tcasa"),
        ("Lektion\tDeutsch\tEnglisch", "L{n}\t{}\t{}"),
        ("forma\tenglish\tgrado_2", "{}\t{}\t1"),
        ("tema\tes_lemma\tpos\ten", "1\t{}\tn\t{}"),
    ],
)
def test_columns_may_be_headed_by_their_languages(header, pattern):
    assert read(f"{header}\n{lines(pattern, WORDS)}") == WORDS


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        (
            "Question Text;Question Type;Option 1;Option 2;Option 3;Option 4;Correct Answer",
            "{};M;x;y;{};z;3",
        ),
        (
            "Question #;Question Text;Answer 1;Answer 2;Answer 3;Answer 4;Correct Answer(s)",
            "{n};{};x;y;z;{};4",
        ),
        ("Frage;Wahl 1;Wahl 2;Wahl 3;Wahl 4;Richtig", "{};x;{};y;z;2"),
        ("Pregunta;A;B;C;D;Respuesta", "{};x;{};y;z;B"),
    ],
)
def test_a_quiz_sheets_key_names_the_truth(header, pattern):
    assert read(f"{header}\n{lines(pattern, WORDS)}") == WORDS


@each_list
@pytest.mark.parametrize(
    "pattern",
    [
        "{}\nA. x\nB. {}\nC. y\nD. z\nANSWER: B\n",
        "{n}. {}\na) x\nb) y\nc) {}\nRespuesta: c",
        "{}\nأ) {}\nب) x\nج) y\nد) z\nالإجابة: أ\n",
        "// {n}\n::Q{n}:: {} {{~x ={}#Yes ~y ~z}}\n",
        "{} {{\n={}\n~x\\=1\n~y\n~z\n}}\n",
    ],
)
def test_moodles_quizzes(pattern, pairs):
    assert read(lines(pattern, pairs)) == pairs


def test_a_question_with_no_key_is_named():
    text = lines("{}\nA. {}\nB. x\nC. y\nD. z\nANSWER: A\n", WORDS).replace("ANSWER: A\n", "", 1)
    assert (pairs_of(pasted(text)), places(pasted(text))) == (WORDS[1:], [("bad_answer", 1)])


@each_list
@pytest.mark.parametrize(
    "shape",
    [
        dict,
        list,
        lambda pairs: [{"term": w, "definition": m, "id": 7} for w, m in pairs],
        lambda pairs: {
            "name": "x",
            "words": [{"Palabra": w, "definiciones": [m]} for w, m in pairs],
        },
        lambda pairs: {w: {"pos": "n", "meanings": [{"definition": m}]} for w, m in pairs},
        lambda pairs: {"cards": [{"front": w, "back": m} for w, m in pairs]},
        lambda pairs: [{"es": w, "en": m} for w, m in pairs],
    ],
)
def test_json_in_other_shapes(shape, pairs):
    assert read(json.dumps(shape(pairs))) == pairs


def test_json_with_an_object_on_each_line():
    assert read("\n".join(json.dumps({"word": w, "gloss": m}) for w, m in WORDS)) == WORDS


@pytest.mark.parametrize(
    "pattern",
    [
        '{0}\t"{0}\n\n<hr id=answer>\n\n{1}"',
        "{0}\t{0} {1}",
        "{0}: {{{{c1::{1}}}}}\t",
        "We passed a {{{{c1::{0}}}}} today.\t{1}",
        "Here is a {{{{c1::{0}::{1}}}}}\t",
    ],
)
def test_ankis_cards_and_cloze_notes(pattern):
    assert read("#separator:tab\n#html:true\n" + lines(pattern, WORDS)) == WORDS


def test_a_cloze_with_nothing_else_keeps_its_gap():
    card = pasted(lines("A {{{{c1::{}}}}} is {}", WORDS)).deck.cards[1]
    assert (card.word, card.meaning) == ("tarn", "A … is a mountain lake")


@pytest.mark.parametrize("heading", ["## {}", "**{n}. {}:**\n"])
def test_a_glossary_of_headings_with_a_paragraph_under_each(heading):
    pairs = [(word, f"In short it is {meaning}.") for word, meaning in WORDS]
    imported = pasted("# Terms\n" + lines(heading + "\n{}\n\n- **See**: more\n", pairs))
    assert (pairs_of(imported), {code for code, _ in places(imported)}) == (pairs, {"not_a_card"})


def test_cloze_notes_under_a_line_that_names_their_columns():
    assert read("#columns:Text\tExtra\n" + lines("A {{{{c1::{}}}}}\t{}", WORDS)) == WORDS
