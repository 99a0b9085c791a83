"""Play by every path, on relays of every manner, and what it costs them."""

from base64 import b64decode
from collections import Counter

import pytest

from algarabia.net.nostr import Envelopes
from algarabia.net.parcels import Parcel
from simulation.crypto import NativeCrypto
from simulation.relay import MANNERS
from simulation.world import EPOCH, SECRET
from tests.kit import jerigonza
from tests.net.kit import Table
from tests.net.test_hosts import bots_play

FOUR = ("strict",) * 4


def sent(table, since=0):
    """List each event that a relay was sent, with that relay."""
    logs = ((url, each) for url, relay in table.world.relays.items() for each in relay.log)
    return [(url, each) for url, each in logs if each.when >= EPOCH + since]


def same_everywhere(table):
    truth = table.host.local.journal.host
    for local in (each.local for each in table.guests):
        assert local.journal.latest(local.seats).views == truth.update(local.seats).views


def test_no_play_is_lost_or_doubled_as_the_path_changes_both_ways():
    table, made, paths = Table(relays=FOUR), [], []
    table.world.repeats = 0.3
    for udp in (True, False, True, False):
        table.host.udp = udp
        made += table.play(12, seconds=1)
        paths.append(table.path(table.guests[0], table.host))
    assert paths == ["direct", "relay", "direct", "relay"]
    assert table.host.local.plays == len(made) > 40
    same_everywhere(table)


@pytest.mark.parametrize("both_ways", [True, False])
@pytest.mark.parametrize("relays", [FOUR, ()], ids=["relays", "no relays"])
def test_a_guest_whom_only_another_guest_reaches_plays_through_that_guest(relays, both_ways):
    table = Table(relays=relays)
    far, host = table.guests[0], table.host
    table.world.blocked = {(far, host), (host, far) if both_ways else (far, host)}
    table.world.run(15)
    assert table.path(far, host) == table.path(host, far) == "member"
    began = table.world.now
    assert len(table.play(12)) == 12
    same_everywhere(table)
    assert sent(table, began) == []


def test_a_guest_whose_messages_do_not_arrive_learns_it_and_may_not_take_over():
    table = Table(jerigonza(2), "hg", relays=FOUR, udp=False)
    guest = table.guests[0]
    guest.reaches_relays = False
    table.until(lambda: guest.node.transport.peers.current[table.host.key].ping.deaf, within=90)
    assert guest.node.role.heir() is None


@pytest.mark.parametrize("manner", MANNERS[1:])
def test_a_relay_that_turns_bad_is_passed_over(manner):
    table = Table(relays=FOUR, udp=False)
    table.play(4)
    for relay in list(table.world.relays.values())[:3]:
        relay.manner = manner
    began = table.world.now
    made = table.play(40, seconds=2)
    table.world.run(4)
    assert table.host.local.plays == 4 + len(made)
    assert not any(member.away for member in table.host.local.state.roster.members)
    assert table.world.now - began < 40 * 2.25 + 4 + 20
    same_everywhere(table)


def test_joining_resting_and_playing_are_frugal():
    table = Table(relays=FOUR, udp=False)
    assert max(Counter((url, each.address) for url, each in sent(table)).values()) <= 12
    table.world.run(30)
    began = table.world.now
    table.world.run(600)
    assert max(Counter(each.address for _, each in sent(table, began)).values()) <= 4 * 10
    began = table.world.now
    plays = len(table.play(60, seconds=3))
    assert len(sent(table, began)) / plays <= 2


def test_the_relays_fall_silent_once_links_are_up():
    table = Table(relays=FOUR)
    table.world.run(10)
    began = table.world.now
    table.play(10, seconds=10)
    assert sent(table, began) == []


def test_bots_turns_go_out_together():
    table = Table(seats="hbbg", relays=FOUR, udp=False)
    while table.host.local.journal.latest(()).awaited != (1,):
        bots_play(table.host, 1)
    table.world.run(10)
    began = table.world.now + 0.01
    for _ in range(2):
        table.world.step()
        bots_play(table.host, 1)
    table.world.run(1)
    assert (len(sent(table, began)), table.guests[0].local.plays) == (1, table.host.local.plays)


@pytest.mark.slow
def test_players_who_never_pause_stay_within_one_relays_limits_for_an_hour():
    table = Table(jerigonza(2), "hg", relays=("strict",), udp=False)
    while table.world.now < 3700:
        for reaction in range(3):
            table.host.node.react(reaction)
        table.host.node.introduce(f"name {table.world.now}", ("host",))
        table.world.run(1)
    times = [each.when for _, each in sent(table) if each.address == "host"]
    assert len(times) > 600
    assert min(b - a for a, b in zip(times, times[59:], strict=False)) > 60
    assert all(b - a > 3600 for a, b in zip(times, times[719:], strict=False))
    assert not any(each.refusal for _, each in sent(table))
    assert not any(member.away for member in table.host.local.state.roster.members)


def test_relays_and_holders_of_the_link_learn_no_name_card_or_game():
    table = Table(jerigonza(4), relays=FOUR, udp=False)
    table.play(8)
    envelopes = Envelopes(NativeCrypto(), SECRET, table.world.rng)
    keys = [bytes.fromhex(each.key) for each in table.world.devices]
    for _, each in sent(table):
        seen_by_relay = b64decode(each.event["content"]) + str(each.event).encode()
        assert not any(key in seen_by_relay or key.hex().encode() in seen_by_relay for key in keys)
        parcel = envelopes.parcel_in(each.event["content"])
        assert Parcel.read(parcel).device in {key.hex() for key in keys}
        assert not any(word in parcel for word in (b"guest", b"jerigonza", b"meaning", b"kind"))
        assert each.size < 48_000


@pytest.mark.parametrize("manner", ["strict", "replays"])
@pytest.mark.parametrize("seconds", [20, 600])
def test_a_phone_that_wakes_with_dead_sockets_is_back_within_five_seconds(manner, seconds):
    table = Table(relays=(manner,) * 4, udp=False)
    table.turn_of(table.guests[0])
    sleeper = table.guests[2]
    sleeper.frozen, sleeper.hears_relays = True, False
    table.play(2)
    table.world.run(seconds)
    sleeper.frozen, sleeper.hears_relays = False, True
    roster = lambda: table.host.local.state.roster  # noqa: E731
    caught_up = lambda: sleeper.local.plays == table.host.local.plays  # noqa: E731
    assert table.until(lambda: caught_up() and not roster().member(sleeper.key).away) < 5
