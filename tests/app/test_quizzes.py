"""The quiz alone, homework, and the team quiz."""

import csv
import io
from datetime import timedelta

from algarabia.decks import links
from algarabia.decks.builtin import built_in
from tests.app.kit import play
from tests.dictionary.kit import some_deck

MEANINGS = {card.word: card.meaning for card in (*built_in("en").cards, *some_deck(12).cards)}
HOMEWORK = "#/shared/" + links.pack(some_deck(12).but(title="Week 3"))


def word(tab):
    return tab.all("[data-word]")[0].attributes["data-word"]


def truth(tab):
    choices = [each.text() for each in tab.all(".meaning .text")]
    return next(n for n, text in enumerate(choices) if text in (word(tab), MEANINGS[word(tab)]))


async def take_round(tab, wrong=()):
    asked = []
    while tab.screen == "quiz":
        asked.append(word(tab))
        await tab.press(f"answer {(truth(tab) + (asked[-1] in wrong)) % 4}")
        await tab.press("continue")
    return asked


async def test_a_quiz_is_rounds_of_ten_with_a_running_score_that_a_reload_keeps(tab):
    await tab.open("#/quiz/en")
    assert "1/10" in tab.text("h1")
    await tab.press(f"answer {truth(tab)}")
    await tab.reload()
    assert (tab.text(".running-score"), tab.text("#prompt")) == ("1 right", "Right")
    await tab.press("continue")
    first = await take_round(tab, wrong=[word(tab)])
    await tab.reload()
    assert (tab.text("#prompt"), tab.text(".known")) == (
        "9 right out of 10",
        "Words known: 9 of 500",
    )
    await tab.press("next")
    assert set(await take_round(tab)) & set(first) == {first[0]}


async def test_ending_a_quiz_can_be_undone(tab):
    await tab.open("#/quiz/en")
    asked = word(tab)
    await tab.press("end")
    await tab.press("resume")
    assert word(tab) == asked


async def test_a_quiz_can_go_from_meaning_to_word(tab):
    await tab.open("#/quiz/en")
    await tab.press("turn")
    assert tab.text(".title") == MEANINGS[word(tab)]
    await take_round(tab)
    assert tab.text("#prompt") == "10 right out of 10"


async def test_a_missed_word_comes_back_at_growing_intervals(tab):
    await tab.open(HOMEWORK)
    await tab.press("quiz")
    await take_round(tab, wrong=["word03"])
    came = []
    for day in range(100):
        await tab.open("#/quiz/missed")
        came += [day] * len(await take_round(tab))
        tab.device.time += timedelta(1)
    assert came == [0, 1, 4, 11, 27, 62]


async def test_homework_is_sent_back_and_keeping_its_deck_twice_makes_one(tab):
    for _ in range(2):
        await tab.open(HOMEWORK)
        await tab.press("quiz")
        await take_round(tab, wrong=["word03"])
        await tab.press("share")
        await tab.press("keep")
    assert "Week 3\nAt the first try: 11 right out of 12\n" in tab.device.clipboard
    assert sum(key.startswith("deck/") for key in tab.store.records) == 1
    await tab.press("share")
    assert tab.all(".qr")


async def enter(tab, *rights):
    for team, right in enumerate(rights):
        await tab.press(f"enter {team} {(truth(tab) + (not right)) % 4}")


def standings(tab):
    return [
        (li.css(".name")[0].text(), int(li.css("strong")[0].text()))
        for li in tab.all(".ranking li")
    ]


async def test_a_team_quiz_is_corrected_reloaded_and_written_as_csv(tab):
    await tab.open("#/class?deck=en&teams=2&words=2")
    await tab.fill("team.0", "=Owls")
    await tab.press("start")
    first, points = word(tab), len(tab.all(".stars svg"))
    await enter(tab, True, False)
    await tab.press("reveal")
    assert standings(tab) == [("=Owls", points), ("Team 2", 0)]
    await tab.press("continue")
    await enter(tab, True, True)
    await tab.press("correct")
    await enter(tab, False, True)
    await tab.reload()
    await tab.press("reveal")
    assert standings(tab) == [("Team 2", points), ("=Owls", 0)]
    for intent in ("continue", "reveal", "continue", "csv"):
        await tab.press(intent)
    assert (tab.screen, tab.text(".rank-1 .name"), tab.text(".missed")) == (
        "result",
        "Team 2",
        first,
    )
    (data,) = tab.device.downloads.values()
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row[0], row[2]) for row in rows[1:]] == [("'=Owls", first), ("Team 2", "")]
    await tab.press("ask again 0")
    await tab.press("again 0")
    assert (word(tab), tab.text("h1")) == (first, "Word 1 of 1")


async def test_a_team_quizs_timer_runs_out_and_random_presses_reach_the_result(tab):
    await tab.open("#/class?teams=8&words=3")
    await tab.fill("seconds", "15")
    await tab.press("start")
    await tab.settle(16)
    assert (tab.text(".clock"), tab.text("#prompt")) == ("0", "Time! Hold up your cards.")
    await play(tab)


async def test_each_team_has_a_sheet_of_answer_cards_in_the_decks_letters(tab):
    await tab.open("#/class?deck=ar&teams=3")
    await tab.press("cards")
    assert [each.text() for each in tab.all(".answer-cards b")] == [*"أبجد"] * 3


async def test_a_team_quiz_outlasts_its_tab_and_a_finished_one_leads_to_set_up(tab, new_tab):
    await tab.open("#/class?words=1")
    await tab.fill("team.1", "Foxes")
    for intent in ("start", "enter 1 2"):
        await tab.press(intent)
    later, much_later = new_tab(tab.store), new_tab(tab.store)
    await later.open("#/class?words=1")
    assert later.intents("[aria-pressed=true]") == ["enter 1 none"]
    await play(later)
    await much_later.open("#/class?words=1")
    assert much_later.all("[name='team.1']")[0].attributes["value"] == "Foxes"
    await much_later.press("last")
    assert much_later.screen == "result"
