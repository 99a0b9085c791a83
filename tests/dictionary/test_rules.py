from random import Random

import pytest

from algarabia.core.game import OVERDUE, STAND_IN, TABLE, Refused
from algarabia.decks.knowledge import KNOWN
from algarabia.games.dictionary.bots.player import bot
from algarabia.games.dictionary.rules.state import NO_VOTE, Bluff, Borrow, Exposed, Vote, Write
from algarabia.games.dictionary.rules.texts import essence, styled
from algarabia.match.host import Host
from tests.dictionary.kit import Table


def test_the_truth_is_worth_two_and_each_vote_for_a_lie_one():
    table = Table(4)
    table.write("A", "B", "C", "D")
    table.vote(table.truth, "A", "A", "B")
    assert table.state.scores == (4, 1, 0, 0)


def test_believed_lies_are_turned_over_one_by_one_and_the_truth_comes_last():
    table = Table(4)
    table.write("A", "B", "C", "D")
    table.vote(table.truth, "A", "A", "B")
    assert [event.kind for event in table.events] == ["finished", "exposed", "exposed", "revealed"]
    lies = [event.lie for event in table.events if isinstance(event, Exposed)]
    assert [(lie.text, lie.authors, lie.voters) for lie in lies] == [
        ("B", (1,), (3,)),
        ("A", (0,), (1, 2)),
    ]


def test_a_lent_meaning_earns_nothing_and_a_bots_own_decoy_scores():
    table = Table()
    table.write(Borrow(), Bluff(), "C")
    lent, bluffed, _ = (each.text for each in table.state.submissions)
    table.vote(bluffed, lent, lent)
    assert table.state.scores == (0, 1, 0)


@pytest.mark.parametrize(("rounds", "words", "played"), [(3, 40, 3), (8, 2, 2), (1, 1, 1)])
def test_the_last_round_counts_double_and_a_short_deck_ends_the_game(rounds, words, played):
    table, asked = Table(2, rounds, words), []
    while not table.state.winners:
        asked.append(table.game.card(table.state).word)
        table.write("A", "B")
        table.vote(table.truth, "A")
    assert (len(set(asked)), table.state.scores) == (played, (3 * played + 3, 0))


def test_a_shared_lead_is_a_shared_win():
    table = Table(3, 1)
    table.write("A", "B", "C")
    table.vote(table.truth, table.truth, Vote(NO_VOTE))
    assert table.state.winners == (0, 1)


def test_unseen_words_come_first_and_then_harder_ones():
    table, asked = Table(2, 6, 6, seen={"word04", "word01"}), []
    while not table.state.winners:
        asked.append(table.game.card(table.state))
        table.write("A", "B")
        table.vote("B", "A")
    assert [card.points for card in asked] == [4, 3, 1, 1, 5, 2]


@pytest.mark.parametrize(("seats", "shown"), [(2, 5), (4, 5), (8, 9)])
def test_decoys_are_added_until_there_are_five(seats, shown):
    table = Table(seats)
    table.write(*(f"lie {n}" for n in range(seats)))
    assert len(table.state.options) == shown


def test_the_cards_own_decoys_are_used_while_they_last():
    table = Table(8)
    own = {styled(decoy) for decoy in table.game.card(table.state).decoys}
    table.write(*[Bluff()] * 8)
    texts = [each.text for each in table.state.submissions]
    assert (set(texts[:3]), len(set(texts))) == (own, 8)


def test_when_decoys_run_out_fewer_are_shown_and_a_seat_writes_nothing():
    table = Table(5, words=1)
    table.write(*[Borrow()] * 5)
    assert [bool(each.text) for each in table.state.submissions] == [True] * 3 + [False] * 2
    assert len(table.state.options) == len(table.game.actions(table.state, 4)) - 1 == 4


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  a   small\nboat. ", "A small boat"),
        ("¿qué barco , señor?", "¿Qué barco, señor?"),
        ("قارب صغير ، خفيف.", "قارب صغير، خفيف"),
        ("\u202eevil...", "Evil"),
        ("a hat,with 1,5 bells !!", "A hat, with 1,5 bells"),
        ("<b>x</b>", "<b>x</b>"),
    ],
)
def test_every_meaning_is_shown_in_one_style(typed, shown):
    assert styled(typed) == styled(shown) == shown


@pytest.mark.parametrize(
    ("one", "other"), [("Árbol, alto!", "arbol alto"), ("قَارِبٌ صغير", "قارب صغير."), ("🐟", "🐟.")]
)
def test_texts_that_are_the_same_are_shown_once_and_score_for_both(one, other):
    table = Table()
    table.write(one, other, "C")
    (place,) = (n for n, text in enumerate(table.state.options) if essence(text) == essence(one))
    for seat in (0, 1):
        with pytest.raises(Refused):
            table.act(seat, Vote(place))
    table.vote("C", "C", Vote(place))
    assert table.state.scores == (1, 1, 2)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "blank"),
        (" \u200b\u3164 ", "blank"),
        ("...", "blank"),
        ("x" * 121, "long"),
        (None, "true"),
    ],
)
def test_blank_and_long_texts_and_the_truth_are_handed_back(text, why):
    table = Table()
    text = f"¡{table.truth.upper()}!" if text is None else text
    assert table.game.objection(table.state, text) == why
    with pytest.raises(Refused):
        table.act(0, Write(text))


def test_nobody_writes_twice_or_during_the_vote():
    table = Table(2)
    table.write("x" * 120)
    with pytest.raises(Refused):
        table.act(0, Write("Again"))
    table.act(1, Write("B"))
    for seat in (TABLE, 1):
        with pytest.raises(Refused):
            table.act(seat, Write("Late"))


def test_until_the_reveal_a_view_says_only_who_has_finished():
    table = Table()
    table.write("Secret")
    seen = [table.events, table.game.view(table.state, 1), table.game.view(table.state, TABLE)]
    assert "Secret" not in repr(seen)
    assert seen[1].finished == (0,)


def test_the_best_lie_is_the_made_up_one_that_fooled_most():
    table = Table(4, 3)
    table.write("A", "B", "C", Bluff())
    decoy = table.state.submissions[3].text
    table.vote(decoy, decoy, decoy, "A")
    assert table.state.best.text == "A"
    table.write("E", "F", "G", "H")
    table.vote("G", "G", table.truth, table.truth)
    assert (table.state.best.text, table.state.best.authors) == ("G", (2,))


def test_a_new_host_keeps_the_scores_and_begins_the_round_again_with_a_new_word():
    table = Table()
    table.write("A", "B", "C")
    table.vote("B", "A", "A")
    table.write("D", "E", "F")
    state = Host.take_over(table.game, {1: table.game.view(table.state, 1)}, 9, 0).now.state
    assert (state.scores, state.round, state.options) == ((2, 1, 0), 2, ())
    assert state.used[:-1] == table.state.used
    assert state.submissions == (None,) * 3


def choice(table, level, seed=0):
    view, actions = table.game.view(table.state, 0), table.game.actions(table.state, 0)
    return next(bot(table.game, level, seed)(view, actions, Random(seed)))


def test_for_a_person_a_bot_only_borrows_and_when_time_is_up_it_does_not_vote():
    table = Table()
    levels = ["easy", STAND_IN, OVERDUE]
    assert [choice(table, level) for level in levels] == [Bluff(), Borrow(), Borrow()]
    table.write("A", "B", "C")
    assert [choice(table, level) == Vote(NO_VOTE) for level in levels] == [False, False, True]


@pytest.mark.parametrize("level", KNOWN)
def test_a_bot_knows_words_at_its_levels_rate_and_otherwise_votes_at_random(level):
    table = Table()
    table.write("A", "B", "C")
    truth, rate = Vote(table.state.options.index(table.truth)), KNOWN[level][4]
    right = sum(choice(table, level, seed) == truth for seed in range(2000)) / 2000
    assert right == pytest.approx(rate + (1 - rate) / 4, abs=0.03)


def test_no_decoy_comes_twice_in_a_game():
    table, shown = Table(8, 8, 100), []
    while not table.state.winners:
        table.write(*[Bluff()] * 8)
        shown += table.state.options
        table.vote(*[Vote(NO_VOTE)] * 8)
    assert len(set(shown)) == len(shown) == 72
