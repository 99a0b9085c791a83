"""Who hosts, after a sleep, a loss, a split or a return."""

import pytest

from algarabia.match.standings import by_person
from algarabia.net.hosting import Hosting
from algarabia.net.news import EndedElsewhere, GaveWay, NewHost
from algarabia.net.seating import standing_in
from simulation.people import Endgame, config_of
from tests.kit import bot_of, jerigonza
from tests.net.kit import Table


def bots_play(host, plays=10**6):
    for _ in range(plays):
        journal = host.local.journal
        if journal.winners:
            return
        seat = journal.latest(()).awaited[0]
        host.node.act(seat, next(journal.host.think(seat, "easy", bot_of)))


def hosts(table):
    return [each for each in table.world.awake() if isinstance(each.node.role, Hosting)]


def take_over(table, heir):
    table.until(lambda: heir.node.role.heir() in heir.local.seats, within=100)
    heir.node.take_over()
    table.until(lambda: not heir.node.role.is_gathering)


def test_a_device_that_wakes_gives_the_others_a_fresh_period():
    table = Table()
    for device in table.world.devices:
        device.frozen = True
    table.world.run(120)
    for device in (table.host, table.guests[0]):
        device.node.flush(table.world.now)
    assert not any(member.away for member in table.host.local.state.roster.members)
    assert table.guests[0].node.role.beat
    assert table.guests[0].node.role.heir() is None


def test_a_take_over_keeps_the_board_and_the_hands_present_and_deals_the_rest_again():
    table = Table()
    table.play(5)
    old = table.host.local.journal.host.now.state
    table.world.close(table.host, noticed=False)
    table.world.run(31)
    assert [guest.node.role.heir() for guest in table.guests] == [1, 1, 1]
    table.guests[1].node.take_over()
    assert hosts(table) == []
    take_over(table, table.guests[0])
    new = table.guests[0].local.journal.host.now.state
    assert (new.board, new.hands[1:], new.turn) == (old.board, old.hands[1:], old.turn)
    assert (len(new.hands[0]), len(new.pile)) == (len(old.hands[0]), len(old.pile))
    assert new.pile != old.pile


@pytest.mark.parametrize(("apart", "winner"), [([0], 0), ([0, 1, 2], 1)])
def test_when_two_hosts_meet_the_one_with_more_people_wins_and_the_others_are_told(apart, winner):
    table = Table()
    world, island = table.world, [table.guests[n] for n in apart]
    for device in island:
        device.island = 1
    take_over(table, island[0])
    for host in (table.host, island[0]):
        bots_play(host, 3)
    world.run(1)
    for device in island:
        device.island = 0
    world.run(10)
    assert {device.local.state.host for device in world.devices} == {world.devices[winner].key}
    assert NewHost(dropped=3) in world.devices[1 - winner].news


def test_those_who_return_to_a_game_that_was_finished_without_them_do_not_undo_it():
    table = Table(jerigonza(3, rounds=2), "hgg")
    world, (heir, absent) = table.world, table.guests
    table.play(7)
    for device in (table.host, absent):
        world.close(device)
    take_over(table, heir)
    bots_play(heir)
    ending = heir.local.plays, heir.local.journal.winners, heir.local.state.book
    for device in (table.host, absent):
        world.reopen(device)
    world.run(15)
    assert hosts(table) == [heir]
    for local in (each.local for each in world.devices):
        assert (local.plays, local.journal.winners, local.state.book) == ending


def test_a_host_who_returns_joins_the_rematch_and_one_game_counts_once():
    table = Table(jerigonza(2, rounds=2), "hg")
    world, heir = table.world, table.guests[0]
    table.play(3)
    world.close(table.host)
    take_over(table, heir)
    bots_play(heir)
    rematch = heir.node.open_rematch()
    rematch.deal(jerigonza(2), 2**61 + 5, standing_in(rematch.roster, [0], on=True))
    bots_play(heir, 2)
    world.reopen(table.host)
    world.run(15)
    assert (heir.node.role, heir.local.plays) == (rematch, 2)
    assert (table.host.local.match, table.host.local.seats) == (heir.local.match, (0,))
    assert EndedElsewhere() in table.host.news
    lineups = [each for _game, each in table.host.local.state.book.lineups()]
    assert [row.played for row in by_person(lineups)] == [1, 1]


def test_when_both_halves_of_a_split_finish_both_results_stay_and_the_larger_counts():
    table = Table(Endgame())
    alone = table.guests[0]
    alone.island = 1
    take_over(table, alone)
    for host in (table.host, alone):
        bots_play(host)
    alone.island = 0
    table.world.run(15)
    for book in (each.local.state.book for each in table.world.devices):
        assert (len(book.results), [each.host for each in book.counted()]) == (2, [table.host.key])


def test_of_two_lobbies_opened_at_once_one_remains_and_the_other_opener_is_told():
    table = Table(Endgame())
    bots_play(table.host)
    table.world.run(2)
    for guest in table.guests[:2]:
        guest.node.open_match(config_of("jerigonza", "hggg"))
    table.world.run(10)
    (host,) = hosts(table)
    assert {each.local.match for each in table.world.devices} == {host.local.match}
    assert [GaveWay() in each.news for each in table.guests[:2]].count(True) == 1
    assert not host.local.state.roster.free_seats()


def test_results_reach_a_member_who_was_away_through_any_other():
    table = Table(Endgame())
    away, messenger = table.guests[:2]
    table.world.close(away)
    bots_play(table.host)
    table.host.node.rename_room("Thursdays")
    table.world.run(5)
    for device in (table.host, table.guests[2]):
        table.world.close(device)
    table.world.reopen(away)
    table.world.run(10)
    assert away.local.state.book == messenger.local.state.book == table.host.local.state.book
    assert (away.local.state.book.name.text, away.local.phase) == ("Thursdays", "none")


def test_watchers_who_have_gone_make_room_and_one_who_returns_is_let_straight_in():
    table = Table()
    for number in range(10):
        watcher = table.world.add(f"watcher {number}")
        table.until(lambda role=watcher.node.role: role.turned_away)
        watcher.node.role.watch(only=True)
        table.until(lambda local=watcher.local: local.journal)
        table.world.close(watcher)
    table.world.reopen(watcher)
    table.until(lambda: watcher.node.role.joined)
    assert len(table.host.local.state.roster.members) == 5


def test_a_guest_who_is_far_behind_is_not_the_one_to_carry_on():
    table = Table()
    behind = table.guests[0]
    table.world.close(behind)
    bots_play(table.host, 10)
    table.world.run(1)
    table.world.close(table.host)
    table.world.reopen(behind)
    table.world.run(40)
    assert [guest.node.role.heir() for guest in table.guests] == [2, 2, 2]
    take_over(table, table.guests[1])
    table.world.run(2)
    assert [guest.local.plays for guest in table.guests] == [10, 10, 10]


def test_a_match_that_was_seen_to_end_is_not_rejoined_though_its_result_never_came():
    table = Table(Endgame())
    world, (heir, guest, _) = table.world, table.guests
    for device in (heir, guest):
        device.island = 1
    take_over(table, heir)
    heir.node.role.record_result = lambda: None
    bots_play(heir)
    table.until(lambda: guest.local.phase == "finished")
    ended = guest.local.match
    world.close(heir)
    guest.node.open_match(config_of("jackaroo", "hggg"))
    guest.island = 0
    world.run(60)
    assert guest.local.match != ended == table.host.local.match
