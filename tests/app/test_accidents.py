"""What asks before it destroys, what a reload keeps, and what a phone may refuse."""

import pytest

from tests.app.kit import play


async def edit_a_card(tab):
    await tab.open("#/deck/en")
    await tab.press("copy_deck")
    await tab.press("edit 0")
    return tab.all("[name='card.word']")[0].attributes["value"]


async def test_deleting_a_card_asks_by_its_word(tab):
    word = await edit_a_card(tab)
    stored = dict(tab.store.records)
    await tab.press("ask_delete_card")
    assert word in tab.text()
    await tab.press("close")
    assert tab.all("[name='card.word']")
    assert tab.store.records == stored


async def test_closing_a_changed_form_asks_and_an_unchanged_one_does_not(tab):
    await edit_a_card(tab)
    await tab.press("close")
    assert not tab.page.dialog
    await tab.press("edit 0")
    await tab.fill("card.word", "zzz")
    await tab.press("close")
    assert "Discard your changes" in tab.text()
    await tab.press("close")
    assert tab.all("[name='card.word']")[0].attributes["value"] == "zzz"
    await tab.press("close")
    await tab.press("discard")
    assert not tab.page.dialog


async def test_a_reload_keeps_a_lessons_step_and_a_pasted_list(tab):
    await tab.open("#/lesson/jackaroo?pace=instant")
    await play(tab, until="[data-do=next]")
    await tab.press("next")
    step = tab.text(".banner")
    await tab.reload()
    assert tab.text(".banner") == step
    await tab.open("#/decks")
    await tab.fill("pasted", "a - one\nb - two\nc - three\nd - four")
    await tab.reload()
    assert "three" in tab.text("#preview")


async def test_forced_plays_on_a_shared_phone_offer_no_hand(tab):
    tab.app.preferences.change(forced_plays=True)
    await tab.open("#/play/jackaroo?seats=human,human,human,human&pace=brisk&seed=1")
    offered = []

    def watch():
        screen = tab.app.display.screen
        if tab.all(".hand .card, [data-do=ready]") and (
            actions := screen.gameplay.scene.update.actions
        ):
            offered.extend(map(len, actions.values()))

    tab.page.watch = watch
    await play(tab, until=lambda: tab.plays > 40)
    assert min(offered) > 1


@pytest.mark.parametrize("name", ["\u200b", "\u3164 \u2800", "\u200f\u0301"])
async def test_a_name_that_cannot_be_seen_is_refused(tab, name):
    await tab.open("#/setup/jerigonza")
    await tab.fill("name.0", name)
    await tab.press("start")
    assert "can be seen" in tab.text(".warning")


async def test_a_browser_that_drops_downloads_is_told_the_way_out(tab):
    tab.device.can_download = False
    await tab.open("#/games")
    await tab.press("back_up")
    assert "Open in browser" in tab.text(".toast")


async def test_the_text_size_is_remembered(tab):
    await tab.open("#/")
    await tab.press("settings")
    await tab.fill("setting.text_size", "largest")
    await tab.reload()
    assert tab.page.text_size == "largest"


async def test_a_rematch_with_a_deleted_deck_shows_no_id(tab):
    await edit_a_card(tab)
    deck = tab.page.address.split("/")[-1]
    await tab.open(f"#/play/jerigonza?seats=human,easy&rounds=1&pace=instant&deck={deck}")
    await play(tab)
    del tab.store.records[f"deck/{deck}"]
    await tab.press("rematch")
    assert tab.text(".toast") == "That deck is not on this device. It may have been deleted."


async def test_a_changed_card_comes_back_after_leaving_the_page_until_it_is_kept(tab):
    await edit_a_card(tab)
    deck = tab.page.address
    await tab.fill("card.word", "zzz")
    await tab.open("#/")
    await tab.open(deck)
    await tab.press("keep_card")
    await tab.reload()
    assert not tab.page.dialog
    assert tab.text(".entries").startswith("zzz")


@pytest.mark.parametrize(
    ("address", "field"), [("#/class?teams=3", "team"), ("#/setup/dictionary", "name")]
)
async def test_a_name_that_was_removed_comes_back_with_add(tab, address, field):
    await tab.open(address)
    await tab.fill(f"{field}.0", "Lions")
    await tab.press("remove 0")
    assert not tab.all("[value=Lions]")
    await tab.press("add")
    assert tab.all("[value=Lions]")


async def test_a_page_that_could_not_be_fetched_can_be_tried_again(tab):
    tab.site.offline = True
    await tab.open("#/quiz/en")
    assert tab.screen == "error"
    tab.site.offline = False
    await tab.press("reopen")
    assert tab.screen == "quiz"
