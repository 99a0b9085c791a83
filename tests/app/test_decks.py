"""Own decks, quizzes and remembered words, through the page."""

import json
from pathlib import Path

import pytest

from algarabia.decks.own import DECK
from algarabia.words.memory import WordMemory
from tests.app.kit import JERIGONZA, play, upload
from tests.kit import card

SAMPLES = Path(__file__).parents[1] / "decks/samples"
EXPECTED = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_text().splitlines()]
LIST = "aglet: tip of a lace\ntittle: dot on an i\npunt: dent in a bottle\nferrule: cap on a stick"


def stored_deck(tab):
    (text,) = (text for key, text in tab.store.records.items() if key.startswith("deck/"))
    return DECK.read(text).playable()


async def paste(tab, text=LIST):
    await tab.open("#/decks?pace=instant")
    await tab.fill("pasted", text)
    await tab.settle(1)


async def test_a_pasted_list_is_played_two_taps_later(tab):
    await paste(tab)
    await tab.press("keep play")
    await tab.press("start")
    await play(tab)
    assert "tip of a lace" in tab.text(".entries") or "dot on an i" in tab.text(".entries")


@pytest.mark.parametrize("sample", EXPECTED, ids=lambda sample: sample["file"])
async def test_a_dropped_file_becomes_its_deck(tab, sample):
    await tab.open("#/decks")
    await upload(tab, sample["file"], (SAMPLES / sample["file"]).read_bytes())
    await tab.press("keep edit")
    assert [(card.word, card.meaning) for card in stored_deck(tab).cards] == [
        (card["word"], card["meaning"]) for card in sample["cards"]
    ]
    assert sample["cards"][0]["word"] in tab.text(".entries")
    assert not tab.all(".entries img, .entries b")


async def test_the_columns_can_be_corrected(tab):
    await paste(tab)
    await tab.fill("role.0", "meaning")
    assert "keep edit" not in tab.intents("[data-do]")
    await tab.fill("role.1", "word")
    await tab.fill("title", "Mine")
    await tab.fill("pasted", LIST + "\neft: a newt")
    await tab.settle(1)
    await tab.press("keep edit")
    assert (stored_deck(tab).title, stored_deck(tab).cards[-1].meaning) == ("Mine", "eft")


async def test_each_sense_of_a_word_is_remembered_by_itself(tab):
    words, one = WordMemory(tab.store), card("banco")
    other = one.but(meaning="a bench")
    for each in (one, other):
        await words.note("es", each, hidden=True)
    await words.note("es", other, hidden=False)
    assert await words.hidden() == {(one.word, one.meaning)}


async def test_a_bad_row_is_named_with_its_reason(tab):
    await paste(tab, "word,meaning,points\n" + LIST.replace(": ", ",") + ",9\nglabella,brow,2")
    assert "1 row can’t be a card" in tab.text(".warning")
    assert "Row 5: Points must be a whole number from 1 to 5. “9”" in tab.text(".problems")


async def test_a_file_past_the_limit_is_refused_unread(tab):
    await tab.open("#/decks")
    await upload(tab, "huge.csv", b"a" * 20_000_001)
    assert "over 20 MB" in tab.text(".warning")


async def test_cards_are_added_changed_and_deleted_with_checks_as_they_are_typed(tab):
    await paste(tab)
    await tab.press("keep edit")
    await tab.press("edit 4")
    await tab.fill("card.word", "punt")
    assert "keep_card" not in tab.intents("[data-do]")
    assert "also at number 3" in tab.text(".problems")
    await tab.fill("card.word", "glabella")
    await tab.fill("card.meaning", "between the brows")
    await tab.fill("decoy.1", "a small sword")
    await tab.press("keep_card")
    await tab.press("edit 0")
    await tab.fill("card.points", "5")
    await tab.press("keep_card")
    await tab.press("edit 1")
    await tab.press("ask_delete_card")
    await tab.press("delete_card")
    cards = stored_deck(tab).cards
    assert [(card.word, card.points) for card in cards[::3]] == [("aglet", 5), ("glabella", 3)]
    assert "a small sword" in cards[3].decoys


async def test_two_tabs_cannot_overwrite_each_others_deck(tab, new_tab):
    await paste(tab)
    await tab.press("keep edit")
    other = new_tab(tab.store)
    await other.open(tab.page.address)
    await tab.fill("title", "Mine")
    await other.press("edit 0")
    await other.press("ask_delete_card")
    await other.press("delete_card")
    assert (stored_deck(tab).title, len(stored_deck(tab).cards)) == ("Mine", 4)


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx", "anki"])
async def test_an_export_imports_as_the_same_cards(tab, new_tab, kind):
    await paste(tab, LIST + "\n=1+1: <b>@sum</b>")
    await tab.press("keep edit")
    await tab.press(f"export {kind}")
    await tab.settle(1)
    other = new_tab()
    await other.open("#/decks")
    await upload(other, *tab.device.downloads.popitem())
    await other.press("keep edit")
    assert stored_deck(other).cards == stored_deck(tab).cards


async def test_a_deck_is_shared_as_a_link_and_taken_as_a_quiz(tab, new_tab):
    await paste(tab)
    await tab.press("keep edit")
    await tab.press("share")
    await tab.press("send_link")
    pupil = new_tab()
    await pupil.open(tab.device.clipboard.removeprefix(tab.site.url))
    await pupil.press("quiz")
    for asked in stored_deck(tab).cards:
        shown = [each.text() for each in pupil.all(".meaning .text")]
        wanted = asked.decoys[0] if asked.word == "punt" else asked.meaning
        await pupil.press(f"answer {shown.index(wanted)}")
        await pupil.press("continue")
    assert pupil.text("#prompt") == "3 right out of 4"
    await pupil.open("#/quiz/missed")
    assert pupil.text(".headword") == "punt"
    shown = [each.text() for each in pupil.all(".meaning .text")]
    await pupil.press(f"answer {shown.index('dent in a bottle')}")
    await pupil.open("#/quiz/missed")
    assert "no words to ask" in pupil.text()


async def test_a_deck_prints_nine_to_a_page_with_its_jokers_and_key(tab):
    await tab.open("#/print/es")
    assert (len(tab.all(".paper")), len(tab.all(".cut")), len(tab.all(".wild"))) == (24, 215, 35)
    await paste(tab)
    await tab.press("keep edit")
    await tab.follow("Print")
    await tab.fill("paper", "letter")
    truths = {card.word: card.meaning for card in stored_deck(tab).cards}
    for cut in tab.all(".on-letter .cut:not(.wild)"):
        key, word = cut.css_first(".key").text(), cut.css_first(".headword").text()
        assert key + truths.pop(word) in [each.text() for each in cut.css("li")]
    assert not truths


async def test_words_that_were_seen_are_not_dealt_again_and_a_wrong_card_is_hidden(tab):
    await tab.open(JERIGONZA)
    await play(tab)
    seen = {each.text() for each in tab.all(".entry .headword")}
    wrong = tab.all(".entry .headword")[0].text()
    await tab.press("wrong_card 0")
    await tab.press("copy_complaint")
    assert wrong in tab.device.clipboard

    def table_words():
        return {card.word for card in tab.app.display.screen.table.journal.game.settings.words}

    await tab.open("#/play/jerigonza?deck=es")
    assert not seen & table_words()
    await tab.open(JERIGONZA)
    assert wrong not in table_words()
    await tab.open("#/decks")
    await tab.press("unhide 0")
    await tab.open(JERIGONZA)
    assert seen <= table_words()
