"""The rules of play in both modes, and the house rules: a test for each line."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from algarabia.core.chance import Seeded
from algarabia.core.game import TABLE
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.jerigonza.rules.state import (
    Answer,
    CallLastRound,
    Challenge,
    Exchange,
    Read,
    Stack,
)
from algarabia.games.jerigonza.rules.view import Reply
from tests.jerigonza.kit import Table
from tests.kit import jerigonza

RIGHT, WRONG = True, False


class TestBothModes:
    def test_two_to_eight_seats(self):
        assert [len(jerigonza(n).start(Seeded(0)).hands) for n in (2, 8)] == [2, 8]
        for seats in (1, 9):
            with pytest.raises(ValidationError, match="seats"):
                jerigonza(seats)

    def test_hands_are_hidden(self):
        assert Table("w1 / w5 j2").view(0) == Table("w1 / j3 w2").view(0)

    def test_hands_are_refilled_to_four_in_seat_order_from_the_seat_on_turn(self):
        table = Table("j1 / w2 / j3")
        table.change(turn=1)
        first, second, third = table.state.stack.pile[:3]
        table.do(1, Read(0))
        table.answer(2, RIGHT, joker=0)
        table.answer(0, RIGHT, joker=0)
        assert [hand[3].card for hand in table.state.hands] == [third, first, second]

    def test_the_first_turn_is_drawn_by_lot(self):
        game = jerigonza(3)
        assert {game.start(Seeded(seed)).turn for seed in range(30)} == {0, 1, 2}

    def test_turns_pass_to_the_left(self):
        table = Table(" / / ")
        for following in (1, 2, 0):
            table.turn(WRONG, WRONG)
            assert table.awaited() == [following]

    def test_a_score_never_goes_below_0(self):
        table = Table("w5 / ", scores=(0, 2))
        table.turn(WRONG)
        assert table.state.scores == (5, 0)

    @pytest.mark.parametrize("seat", [TABLE, 0, 1])
    def test_nobody_sees_which_meaning_is_true_the_holder_included(self, seat):
        """The same faces at a table where a decoy is the true meaning."""
        table = Table("w3 / ")
        table.do(0, Read(0))
        settings, state = table.game.settings, table.state
        words = [
            word.model_copy(
                update={"meaning": word.decoys[0], "decoys": (word.meaning, *word.decoys[1:])}
            )
            for word in settings.words
        ]
        other = Jerigonza(settings.model_copy(update={"words": tuple(words)}))

        def mirrored(held):
            return replace(held, order=tuple({0: 1, 1: 0}.get(n, n) for n in held.order))

        hands = tuple(tuple(map(mirrored, hand)) for hand in state.hands)
        asked = replace(state.asked, word=mirrored(state.asked.word))
        assert other.view(replace(state, hands=hands, asked=asked), seat) == table.view(seat)

    def test_the_first_to_reach_21_wins(self):
        table = Table("w3 / ", scores=(18, 10))
        table.turn(RIGHT)
        assert table.state.winners == (0,)

    def test_points_are_counted_at_the_reveal_and_the_lone_leader_wins(self):
        table = Table("w3 / j2 / ", scores=(19, 18, 0))
        table.do(0, Read(0))
        table.answer(1, RIGHT, joker=0)
        assert table.state.scores == (19, 18, 0)
        table.answer(2, WRONG)
        assert (table.state.scores, table.state.winners) == ((22, 23, 0), (1,))

    def test_while_the_lead_is_shared_play_goes_on(self):
        table = Table("w3 / w1", scores=(20, 20))
        table.turn(RIGHT)
        assert table.state.winners == ()
        table.turn(WRONG)
        assert table.state.winners == (1,)

    def test_an_empty_pile_is_refilled_by_shuffling_its_discards(self):
        table = Table(" / ")
        discards = table.state.stack.pile
        table.change(stack=Stack((), discards))
        table.turn(RIGHT)
        assert table.state.stack.discards == ()
        assert len(table.state.stack.pile) == len(discards)
        assert table.state.stack.pile[:20] != discards[1:21]


class TestNormalMode:
    def test_words_and_jokers_are_one_pile_and_each_seat_is_dealt_four(self):
        state = jerigonza(3).start(Seeded(0))
        assert [len(hand) for hand in state.hands] == [4, 4, 4]
        assert (len(state.stack.pile), state.prize) == (203, None)

    def test_the_reader_picks_a_word_and_everyone_sees_its_points_and_meanings(self):
        table = Table("j1 w4 j2 w2 / ")
        assert table.offered(0) == [Read(1), Read(3)]
        face = table.view(0).hand[1]
        table.do(0, Read(1))
        assert table.view(1).question.face == face
        assert (face.points, len(face.meanings)) == (4, 4)

    def test_the_others_answer_one_by_one_from_the_readers_left(self):
        table = Table(" / / / ")
        table.change(turn=2)
        table.do(2, Read(0))
        for seat in (3, 0, 1):
            assert table.awaited() == [seat]
            table.answer(seat, RIGHT)

    def test_answers_are_public_and_final_and_may_repeat(self):
        table = Table(" / / / ")
        table.do(0, Read(0))
        table.do(1, Answer(2))
        table.do(2, Answer(2))
        assert table.view(3).question.replies == (Reply(1, 2, None), Reply(2, 2, None))
        assert table.offered(1) == []

    def test_a_seat_may_throw_one_joker_face_up_never_two(self):
        table = Table(" / j2 w1 j5 / ")
        table.do(0, Read(0))
        assert table.offered(1) == [Answer(c, joker) for c in range(4) for joker in (None, 0, 2)]
        table.do(1, Answer(0, joker=2))
        assert table.view(2).question.replies[0].joker.points == 5

    def test_the_true_meaning_is_revealed(self):
        table = Table(" / ")
        table.turn(WRONG)
        revealed = table.events[-1]
        assert revealed.question.face.meanings[revealed.truth].endswith("truly")

    @pytest.mark.parametrize(
        ("right", "joker", "score"),
        [(RIGHT, None, 13), (RIGHT, 0, 15), (WRONG, None, 7), (WRONG, 0, 5)],
    )
    def test_an_answer_gains_or_loses_the_word_and_joker_and_the_reader_always_gains(
        self, right, joker, score
    ):
        table = Table("w3 / j2", scores=(10, 10))
        table.do(0, Read(0))
        table.answer(1, right, joker)
        assert table.state.scores == (13, score)

    def test_the_word_and_the_thrown_jokers_are_discarded(self):
        table = Table("w3 / j2")
        played = tuple(hand[0].card for hand in table.state.hands)
        table.do(0, Read(0))
        table.answer(1, WRONG, joker=0)
        assert table.state.stack.discards == played

    def test_a_reader_with_four_jokers_discards_one_and_draws_until_it_holds_a_word(self):
        table = Table("j1 j2 j3 j4 / ")
        pile = sorted(table.state.stack.pile)
        table.change(stack=Stack((pile[-1], *pile[:-1])))
        for _ in range(2):
            assert table.offered(0) == [Exchange(place) for place in range(4)]
            table.do(0, Exchange(1))
        assert table.offered(0) == [Read(3)]


class TestChallengeMode:
    def test_there_are_two_piles_four_words_each_and_a_prize(self):
        game = jerigonza(3, mode="challenge")
        state = game.start(Seeded(0))
        dealt = [held.card for hand in state.hands for held in hand]
        assert (len(dealt), sorted([*dealt, *state.stack.pile])) == (12, game.box.words)
        assert sorted([state.prize, *state.prizes.pile]) == game.box.jokers

    def test_everyone_sees_all_words_but_not_anothers_points_or_meanings(self):
        table = Table(" / w5 w4", mode="challenge")
        theirs = table.view(1).hand
        assert [spoken.word for spoken in table.view(0).spoken[1]] == [f.word for f in theirs]
        assert "points=5" not in repr(replace(table.view(0), prize=None))
        assert theirs[0].meanings[0] not in repr(table.view(0))

    def test_the_challenger_picks_anothers_word_and_alone_answers(self):
        table = Table(" / / w4", mode="challenge")
        assert table.offered(0) == [Challenge(seat, n) for seat in (1, 2) for n in range(4)]
        table.do(0, Challenge(2, 0))
        assert (table.view(1).question.face.points, table.awaited()) == (4, [0])

    def test_right_the_challenger_gains_word_and_prize_and_the_next_joker_is_turned_up(self):
        table = Table(" / w4", mode="challenge")
        prize, following = table.view().prize, table.state.prizes.pile[0]
        table.turn(RIGHT)
        assert table.state.scores == (4 + prize.points, 0)
        assert (table.state.prize, table.state.prizes.discards) == (following, (prize.card,))

    def test_wrong_the_holder_gains_the_challenger_loses_nothing_and_the_prize_stays(self):
        table = Table(" / w4", scores=(6, 6), mode="challenge")
        prize = table.state.prize
        table.turn(WRONG)
        assert (table.state.scores, table.state.prize) == ((6, 10), prize)

    def test_the_holder_discards_and_draws_and_the_turn_passes_to_the_challengers_left(self):
        table = Table(" / / ", mode="challenge")
        word, top = table.state.hands[2][1].card, table.state.stack.pile[0]
        table.do(0, Challenge(2, 1))
        table.answer(0, RIGHT)
        assert (table.state.stack.discards, table.state.hands[2][3].card) == ((word,), top)
        assert table.awaited() == [1]

    def test_the_spent_prizes_are_shuffled_when_the_jokers_run_out(self):
        table = Table(" / ", mode="challenge")
        table.change(prizes=Stack((), table.state.prizes.pile))
        table.turn(RIGHT)
        assert (len(table.state.prizes.pile), table.state.prizes.discards) == (34, ())


class TestHouseRules:
    def test_the_points_to_win_are_any_number_from_5_to_99(self):
        table = Table("w5 / ", points_to_win=5)
        table.turn(WRONG)
        assert table.state.winners == (0,)
        for points in (4, 100):
            with pytest.raises(ValidationError):
                Rules(points_to_win=points)

    def test_after_the_last_round_the_highest_score_wins(self):
        table = Table("w2 / w1", rounds=1)
        table.turn(WRONG)
        assert table.state.winners == ()
        table.turn(RIGHT)
        assert table.state.winners == (0,)

    def test_and_a_shared_lead_is_a_shared_win(self):
        table = Table("w2 / w1", rounds=1)
        table.turn(RIGHT)
        table.turn(RIGHT)
        assert table.state.winners == (0, 1)

    def test_all_answer_at_once_with_answers_and_jokers_hidden_until_the_last(self):
        table = Table(" / / j3", answers="at_once")
        table.do(0, Read(0))
        assert table.awaited() == [1, 2]
        table.do(2, Answer(1, joker=0))
        hidden = Reply(2, None, None)
        assert table.view(1).question.replies == (hidden,) == (table.events[0].reply,)
        assert table.view(2).question.replies[0].choice == 1
        table.do(1, Answer(0))
        assert table.events[-1].question.replies[0].joker.points == 3

    def test_a_junior_seat_loses_nothing_for_a_wrong_answer(self):
        table = Table("w3 / j2 / ", scores=(9, 9, 9), juniors=(1,))
        table.do(0, Read(0))
        table.answer(1, WRONG, joker=0)
        table.answer(2, WRONG)
        assert table.state.scores == (12, 9, 6)

    def test_the_host_may_call_a_last_round_and_every_seat_has_had_as_many_turns(self):
        table = Table(" / / ")
        for _ in range(4):
            table.turn(WRONG, WRONG)
        assert CallLastRound() not in table.offered(table.state.turn)
        table.do(TABLE, CallLastRound())
        assert table.offered(TABLE) == []
        table.turn(WRONG, WRONG)
        assert table.state.winners == ()
        table.turn(WRONG, WRONG)
        assert table.state.winners
