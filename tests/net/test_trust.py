"""Someone with the room's link and a modified client gains nothing."""

import json
from base64 import b64decode, b64encode
from itertools import count
from random import Random

import pytest

from algarabia.core.game import TABLE
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.net.charter import granting
from algarabia.net.cipher import LONGEST, Cipher
from algarabia.net.hosting import Hosting
from algarabia.net.identity import Identity
from algarabia.net.messages import Claim, Heartbeat, Holdings, Join, Results, TurnedAway
from algarabia.net.node import LONGEST_FROM_GUEST
from algarabia.net.parcels import Parcel
from algarabia.net.peers import BURST
from algarabia.net.results import Finisher, MatchResult, RoomName
from simulation.crypto import NativeCrypto
from tests.kit import jerigonza, mangled
from tests.net.kit import Table


def stranger(table):
    device = table.world.add("stranger")
    table.world.run(3)
    return device


def frames_of(table, guest):
    """Have a guest play, and give what its link to the host would carry."""
    table.turn_of(guest)
    seat = guest.local.seats[0]
    guest.node.act(seat, guest.local.journal.latest((seat,)).actions[seat][0])
    guest.node.flush(table.world.now)
    frames, guest.node.transport.frames = guest.node.transport.frames, []
    return [(link, frame) for link, frame in frames if table.host in table.world.links[link]]


def test_an_action_sent_twice_or_late_is_applied_once():
    table = Table(jerigonza(2), "hg")
    act = table.turn_of(table.guests[0])
    for _ in range(2):
        table.tell(table.guests[0], table.host, act)
    assert table.host.local.plays == act.plays + 1
    while table.turn_of(table.guests[0]).action != act.action:
        table.play()
    plays = table.host.local.plays
    table.tell(table.guests[0], table.host, act)
    assert table.host.local.plays == plays


def test_answers_given_at_once_all_count_though_each_was_chosen_before_the_others_arrived():
    table = Table(jerigonza(4, answers="at_once"))
    table.turn_of(table.host)
    while table.host.local.journal.latest(()).views[TABLE].turn != 0:
        table.play()
    table.play()
    acts = [table.turn_of(guest) for guest in table.guests]
    for guest, act in zip(table.guests, acts, strict=True):
        table.tell(guest, table.host, act)
    assert table.host.local.plays == acts[0].plays + 3


def test_a_guest_cannot_play_anothers_seat_out_of_turn_or_against_the_rules():
    table = Table()
    act = table.turn_of(table.guests[0])
    before = table.state()
    table.tell(table.guests[1], table.host, act)
    table.tell(table.guests[1], table.host, act.but(seat=2))
    table.tell(table.guests[0], table.host, act.but(action="K 0>13"))
    assert (table.state(), table.host.node.refused.count) == (before, 3)


def test_a_packet_under_anothers_name_is_refused():
    table = Table()
    victim, thief, host = table.guests[0], stranger(table), table.host
    act, link = table.turn_of(victim), thief.node.transport.peers.current[host.key].link
    sealer = thief.node.transport.peers.current[host.key].cipher
    packets = sealer.seal("\n" + act.model_dump_json(), count(10**6))
    run = host.node.transport.peers.current[victim.key].run
    forged = Parcel(victim.key, run, tuple(packets)).write()
    host.node.from_link(link, b64encode(forged).decode(), table.world.now)
    assert host.local.plays == act.plays
    assert "forged" in host.node.refused.reasons[-1]


def test_an_absent_members_seat_is_not_had_by_name_or_by_key():
    table = Table()
    victim, thief, hosting = table.guests[0], stranger(table), table.host.node.role
    table.world.close(victim)
    held = Holdings(segment=hosting.roster.segment, seats=(1,))
    join = Join(spell=hosting.spell, name="guest 0", sitters=("guest 0",), held=held)
    table.tell(thief, table.host, join.but(token=victim.key))
    assert hosting.roster.owners[1] == victim.key
    sent = [json.loads(text) for to, text in table.host.said if to == thief.key]
    assert {seat for each in sent for seen in each.get("seen", ()) for seat in seen["views"]} <= {
        "-1"
    }


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_packet_that_is_played_again_is_refused(reloaded):
    table = Table()
    frames, host = frames_of(table, table.guests[0]), table.host
    plays = host.local.plays
    if reloaded:
        table.world.reopen(host)
    else:
        for link, frame in frames:
            host.node.from_link(link, frame, table.world.now)
    before = host.local.plays
    for link, frame in frames:
        host.node.from_link(link, frame, table.world.now)
    assert host.local.plays == before == plays + (not reloaded)
    assert reloaded or list(host.node.refused.reasons) == ["packet: a repeat"]


def test_a_stranger_cannot_pose_as_the_host_even_while_the_host_is_gone():
    table = Table()
    liar, match = stranger(table), table.host.local.match
    table.world.close(table.host)
    table.world.run(40)
    own_word = granting((), match, {liar.key}, liar.local.identity)
    for serial, charter in enumerate([(), own_word, table.host.local.state.roster.charter]):
        claim = Claim(spell="ab", people=8, charter=charter, gathering=True, wants_token=True)
        beat = Heartbeat(serial=10**6 + serial, match=match, phase="playing", plays=99, claim=claim)
        table.tell(liar, table.guests[0], beat)
        assert table.guests[0].node.role.host != liar.key
    assert [text for to, text in table.guests[0].said if to == liar.key and "join" in text] == []


def test_a_guest_cannot_depose_a_host_that_the_others_hear():
    table = Table()
    liar, other = table.guests[:2]
    charter = table.host.local.state.roster.charter
    claim = Claim(spell="ab", people=1, charter=charter)
    beat = Heartbeat(serial=10**6, match=liar.local.match, phase="playing", plays=999, claim=claim)
    for receiver in (table.host, other):
        table.tell(liar, receiver, beat)
        table.tell(liar, receiver, TurnedAway(reason="removed"))
    assert isinstance(table.host.node.role, Hosting)
    assert (other.node.role.host, other.node.role.turned_away) == (table.host.key, None)


def test_a_stranger_cannot_end_a_match_with_a_result_of_its_own():
    table = Table()
    liar = stranger(table)
    seats = (Finisher(name="x", device=liar.key, person=0),)
    for host in (liar.key, table.host.key):
        facts = {"game": "jackaroo", "scores": (), "plays": 9, "people": 8, "when": 0}
        result = MatchResult(
            match=table.host.local.match, host=host, seats=seats, winners=(0,), charter=(), **facts
        )
        result = result.but(signature=liar.local.identity.sign(result.statement))
        table.tell(liar, table.host, Results(name=RoomName(), results=(result,)))
    assert (table.host.local.state.book.results, table.host.node.refused.count) == ((), 2)


def test_a_message_that_is_too_big_or_too_frequent_is_refused():
    table = Table()
    guest, host = table.guests[0], table.host
    act = table.turn_of(guest)
    table.tell(guest, host, act.model_dump_json() + " " * LONGEST_FROM_GUEST)
    for _ in range(BURST):
        table.tell(guest, host, "{}")
    table.tell(guest, host, act)
    assert host.local.plays == act.plays
    table.world.run(1)
    table.tell(guest, host, act)
    assert host.local.plays == act.plays + 1


def test_another_protocol_is_recognised_whatever_else_has_changed():
    table = Table()
    table.guests[0].node.from_link("new", b64encode(b"\7hello").decode(), table.world.now)
    assert table.guests[0].node.other_protocol == 7


@pytest.mark.parametrize("game", [Jackaroo(), jerigonza(4)], ids=["jackaroo", "jerigonza"])
def test_no_mangled_message_raises_or_spoils_a_save(game):
    table, rng = Table(game), Random(1)
    devices, refused = {each.key: each for each in table.world.devices}, 0
    table.play(12)
    overheard = [(key, *each) for key, device in devices.items() for each in device.said]
    overheard += [(a, b, devices[a].node._heartbeat(b)) for a in devices for b in devices if a != b]
    for sender, receiver, text in rng.choices(overheard, k=1200):
        node = devices[receiver].node
        node.role._serial = 0
        try:
            node.take(sender, mangled(text, rng))
        except ValueError:
            refused += 1
        node.flush(table.world.now)
    assert refused > 600
    for device in devices.values():
        table.world.reopen(device)


def test_no_changed_byte_of_a_frame_is_taken_or_raises():
    table, rng = Table(), Random(2)
    (link, frame), *_ = frames_of(table, table.guests[0])
    before = table.state()
    for place in range(2, len(data := b64decode(frame))):
        changed = bytearray(data)
        changed[place] ^= 1 << rng.randrange(8)
        for wrong in (changed, data[:place]):
            table.world.now += 0.01
            table.host.node.from_link(link, b64encode(wrong).decode(), table.world.now)
    assert table.state() == before
    table.host.node.from_link(link, frame, table.world.now)
    assert table.state() != before


def test_a_long_text_goes_in_pieces_in_any_order_and_one_past_the_limit_is_refused():
    one, other = (Identity(NativeCrypto(), digit * 64) for digit in "12")
    sealer, counters = Cipher(one, "a" * 16, other.device, "b" * 16), count(1)
    opener = Cipher(other, "b" * 16, one.device, "a" * 16)
    text = Random(0).randbytes(100_000).hex() + "ñ😀"
    packets = sealer.seal(text, counters)
    assert [opener.open(each) for each in reversed(packets)] == [None] * 4 + [text]
    with pytest.raises(ValueError, match="limit of size"):
        opener.open(*sealer.seal("a" * (LONGEST + 1), counters))


def test_a_refused_message_keeps_its_reason_and_none_of_its_text():
    table = Table()
    guest, host = table.guests[0], table.host
    act = table.turn_of(guest)
    table.tell(guest, host, json.dumps({"kind": "join", "token": "ab" * 16}))
    for _ in range(30):
        table.tell(table.guests[1], host, act)
    assert list(host.node.refused.reasons) == [
        "join: join.spell: Field required",
        "act: not its seat",
    ]


def test_a_rule_that_a_guest_does_not_know_is_named_in_its_reason():
    table = Table()
    hosting = table.host.node.role
    hosting.change(hosting.roster.but(rules={"house": {"jokers": "two"}}))
    table.world.run(1)
    assert any("house.jokers" in each for each in table.guests[0].node.refused.reasons)
