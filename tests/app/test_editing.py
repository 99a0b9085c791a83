"""A teacher corrects a deck, and the correction reaches everywhere."""

import json

from algarabia.decks.builtin import built_in
from algarabia.decks.links import unpack
from algarabia.words.memory import WordMemory
from tests.app.kit import upload
from tests.app.test_decks import LIST, paste, stored_deck

FIVE = LIST + "\neft: a yung newt"


async def kept(tab, text=FIVE):
    await paste(tab, text)
    await tab.press("keep edit")
    return tab.page.address


async def correct(tab, deck, place, meaning):
    await tab.open(deck)
    await tab.press(f"edit {place}")
    await tab.fill("card.meaning", meaning)
    await tab.press("keep_card")


async def miss_all(tab, deck):
    await tab.open(deck.replace("deck", "quiz"))
    for asked in stored_deck(tab).cards:
        shown = [each.text() for each in tab.all(".meaning .text")]
        await tab.press(f"answer {shown.index(asked.decoys[0])}")
        await tab.press("continue")


async def missed_quiz(tab):
    await tab.open("#/quiz/missed")
    seen = []
    while tab.screen == "quiz":
        seen += [each.text() for each in tab.all(".meaning .text")]
        for intent in ("answer", "continue"):
            await tab.press(intent)
    return seen


def all_texts(deck):
    return [text for card in deck.cards for text in card.meanings]


async def test_a_corrected_meaning_is_gone_from_the_cards_the_link_and_the_missed_words(tab):
    deck = await kept(tab)
    await miss_all(tab, deck)
    await correct(tab, deck, 4, "a young newt")
    await tab.press("share")
    linked = unpack(tab.text(".url").rpartition("/")[2])
    for texts in (all_texts(stored_deck(tab)), all_texts(linked), await missed_quiz(tab)):
        assert (len(texts), "a yung newt" in texts, "a young newt" in texts) == (20, False, True)


async def test_a_deleted_card_or_deck_leaves_the_missed_words(tab):
    deck = await kept(tab)
    await miss_all(tab, deck)
    await tab.open(deck)
    for intent in ("edit 4", "ask_delete_card", "delete_card"):
        await tab.press(intent)
    texts = await missed_quiz(tab)
    assert (len(texts), "a yung newt" in texts) == (16, False)
    await tab.open(deck)
    for intent in ("ask_delete", "delete"):
        await tab.press(intent)
    assert await missed_quiz(tab) == []


async def test_a_deck_and_words_of_format_1_lose_a_stale_meaning_and_no_written_decoy(tab):
    old = ["one", "two", "three", "four", "a yung newt"]
    cards = [
        {"word": f"w{n}", "points": 3, "meaning": text, "decoys": [old[n - k] for k in (1, 2, 3)]}
        for n, text in enumerate(old)
    ]
    word = {"format": 1, "language": "en", "card": dict(cards[4]), "missed": True}
    cards[4]["meaning"], cards[3]["decoys"][1] = "an eft", "my own decoy"
    deck = {"format": 1, "title": "Old", "language": "en", "cards": cards}
    tab.store.records |= {"deck/a": json.dumps(deck), "word/en/w4": json.dumps(word)}
    tab.store.records["spine/a"] = '{"format": 1, "title": "Old", "cards": 5}'
    texts = all_texts(stored_deck(tab))
    assert ("a yung newt" in texts, "my own decoy" in texts) == (False, True)
    assert stored_deck(tab).cards[3].meanings[2:] == ("three", "one")
    await tab.open("#/deck/a")
    await tab.press("edit 0")
    assert "a yung newt" in tab.text(".decoys")
    texts = await missed_quiz(tab)
    assert (len(texts), "a yung newt" in texts, "an eft" in texts) == (4, False, True)


async def test_a_hidden_card_is_marked_lends_nothing_and_returns_once_it_is_mended(tab):
    deck = await kept(tab)
    await WordMemory(tab.store).note("en", stored_deck(tab).cards[4], hidden=True)
    await tab.open(f"#/play/jerigonza?deck={deck.rpartition('/')[2]}")
    words = tab.app.display.screen.table.journal.game.settings.words
    assert "a yung newt" not in [text for card in words for text in card.meanings]
    await tab.open(deck)
    assert "eft" in tab.text(".entry:has(.hidden-card)")
    await correct(tab, deck, 4, "a young newt")
    assert not tab.all(".hidden-card")
    assert await WordMemory(tab.store).hidden() == set()


async def test_an_empty_deck_takes_its_first_cards_from_a_word_and_a_meaning(tab):
    await tab.open("#/decks")
    await tab.press("empty")
    for place, line in enumerate(LIST.split("\n")):
        assert "export json" not in tab.intents("[data-do]")
        await tab.press(f"edit {place}")
        for name, text in zip(("word", "meaning"), line.split(": "), strict=True):
            await tab.fill(f"card.{name}", text)
        await tab.press("keep_card")
    assert len(stored_deck(tab).cards) == 4
    await tab.follow("Quiz")


async def test_a_meaning_of_two_lines_is_edited_as_two(tab):
    await correct(tab, await kept(tab), 0, "a tip\nof a lace")
    await tab.press("edit 0")
    assert tab.all("textarea[name='card.meaning']")[0].text() == "a tip\nof a lace"


async def test_search_ignores_accents_and_vowels_looks_in_decoys_and_says_when_it_fails(tab):
    decoy = built_in("en").cards[0].decoys[0]
    for deck, typed in (("ar", "ابنوس"), ("es", "ABACERIA"), ("en", decoy)):
        await tab.open(f"#/deck/{deck}")
        await tab.fill("search", typed)
        assert 0 < len(tab.all(".entry")) < 4
    assert decoy in tab.text(".decoys")
    await tab.fill("search", "qqqq")
    assert "No card matches." in tab.text()


async def test_a_bad_row_is_mended_in_the_preview(tab):
    await tab.open("#/decks")
    await upload(tab, "list.csv", ("word,meaning\n" + LIST.replace(": ", ",") + "\neft,").encode())
    await tab.fill("mend.6.1", "a newt")
    assert not tab.all(".warning")
    await tab.fill("mend.6.1", "a young newt")
    await tab.press("keep edit")
    assert stored_deck(tab).cards[4].meaning == "a young newt"


async def test_the_preview_asks_when_two_readings_fit_and_takes_any_separator(tab):
    await paste(tab, LIST.replace(":", ", ra:"))
    assert tab.text(".entry .headword").startswith("aglet, ra")
    await tab.fill("reading", ",")
    assert tab.text(".entry .headword") == "aglet tittle"
    await paste(tab, LIST.replace(":", " ~"))
    await tab.fill("own_mark", "~")
    assert tab.text(".entry .headword") == "aglet tittle"


async def test_the_reveal_tells_the_origin_names_the_soundalike_and_links_to_a_dictionary(tab):
    decoys = ["A shellfish", "x", "y"]
    card = {"word": "binnacle", "meaning": "A case", "decoys": decoys, "origin": "From Latin."}
    deck = {"language": "en", "cards": [card | {"soundalike": "barnacle"}]}
    await tab.open((await kept(tab, json.dumps(deck))).replace("deck", "quiz"))
    assert not tab.all(".lore, .soundalike")
    await tab.press("answer")
    assert tab.text(".origin") == "From Latin."
    assert "A shellfishThat is “barnacle”" in tab.text(".meaning.false")
    assert tab.all(".look-up")[0].attributes["href"].endswith("/wiki/binnacle")


async def test_a_written_decoy_that_is_another_cards_meaning_stays_and_follows_it(tab):
    rows = [(f"v{n}", f"to act {n}", f"a thing {n}") for n in range(4)]
    rows += [(f"n{n}", f"a thing {n}", f"to act {n}") for n in range(4)]
    deck = await kept(tab, "word,meaning,decoy\n" + "\n".join(map(",".join, rows)))
    assert [card.decoys[0] for card in stored_deck(tab).cards] == [row[2] for row in rows]
    await correct(tab, deck, 4, "a result")
    assert stored_deck(tab).cards[0].decoys[0] == "a result"


async def test_a_correction_made_again_after_another_tabs_change_is_no_new_card(tab, new_tab):
    deck, other = await kept(tab), new_tab(tab.store)
    await other.open(deck)
    for intent in ("edit 0", "ask_delete_card", "delete_card"):
        await other.press(intent)
    await tab.press("edit 4")
    await tab.fill("card.meaning", "a young newt")
    for _ in range(2):
        await tab.press("keep_card")
    assert [card.meaning for card in stored_deck(tab).cards][3:] == ["a young newt"]


async def test_missed_words_follow_their_deck_to_another_language(tab):
    deck = await kept(tab)
    await miss_all(tab, deck)
    await tab.open(deck)
    await tab.fill("language", "fr")
    for intent in ("ask_delete", "delete"):
        await tab.press(intent)
    assert await missed_quiz(tab) == []


async def test_a_change_in_a_copy_leaves_the_originals_card_hidden(tab):
    deck, memory = await kept(tab), WordMemory(tab.store)
    await memory.note("en", stored_deck(tab).cards[4], hidden=True)
    tab.store.records |= {
        f"{kind}/copy": tab.store.records[f"{kind}/{deck[7:]}"] for kind in ("deck", "spine")
    }
    await correct(tab, "#/deck/copy", 4, "a young newt")
    assert await memory.hidden() == {("eft", "a yung newt")}


async def test_a_corrected_link_corrects_a_pupils_missed_word(tab, new_tab):
    deck, pupil = await kept(tab), new_tab()
    await WordMemory(pupil.store).note("en", stored_deck(tab).cards[4], missed=True)
    await correct(tab, deck, 4, "a young newt")
    await tab.press("share")
    await pupil.open(tab.text(".url").removeprefix(tab.site.url))
    assert "a young newt" in await missed_quiz(pupil)


async def test_a_line_that_lost_its_mark_can_be_mended_and_stays_so_as_the_list_grows(tab):
    await paste(tab, LIST + "\neft a young newt")
    await tab.fill("mend.5.0", "eft")
    await tab.fill("mend.5.1", "a young newt")
    await tab.fill("pasted", f"tarn: a lake\n{LIST}\neft a young newt")
    await tab.settle(1)
    await tab.press("keep edit")
    assert stored_deck(tab).cards[5].meaning == "a young newt"
