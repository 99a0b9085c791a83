"""Hosts and guests wired together in memory, with one of them misbehaving or gone."""

import json
from random import Random

import pytest

from algarabia.core.game import TABLE
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.net import frames
from algarabia.net.hosting import Hosting
from algarabia.net.messages import Act, Claim, Heartbeat, Holdings, Join, TurnedAway
from algarabia.net.news import NewHost
from algarabia.net.peers import BURST, LONGEST, LONGEST_FROM_HOST
from simulation.story import invite, open_table
from simulation.world import World
from tests.kit import bot_of, jerigonza, mangled


class Table:
    def __init__(self, game=None, seats="hggg"):
        self.world = World(Random(0))
        game = game or Jackaroo()
        self.host, self.guests = open_table(self.world, seats, game.name), []
        for number in range(seats.count("g")):
            self.guests.append(invite(self.world, f"guest {number}"))
            self.world.run(1)
        self.host.node.role.deal(game, seed=2**61 + 1)
        self.world.run(3)

    def link(self, sender, receiver):
        return next(p.link for p in receiver.node.peers.values() if p.device == sender.node.device)

    def tell(self, sender, receiver, message):
        text = message if isinstance(message, str) else message.model_dump_json()
        receiver.node.receive(self.link(sender, receiver), text, self.world.now)

    def play(self, count=1, among=None):
        for _ in range(count):
            for device in among or self.world.awake():
                if actions := device.node.journal.latest(device.node.seats).actions:
                    seat = min(actions)
                    device.node.act(seat, actions[seat][0])
                    break
            self.world.run(0.5)

    def turn_of(self, guest):
        """Play on to the guest's turn, and give its first action as a message."""
        node = guest.node
        while not (actions := node.journal.latest(node.seats).actions):
            self.play()
        action = node.journal.game.codecs.action.write(actions[node.seats[0]][0])
        return Act(
            segment=node.state.roster.segment,
            plays=node.journal.plays,
            seat=node.seats[0],
            action=action,
        )

    def state(self):
        return [(each.node.state, list(each.node.journal.lines)) for each in self.world.devices]


def test_an_action_sent_twice_or_late_is_applied_once():
    table = Table(jerigonza(2), "hg")
    act = table.turn_of(table.guests[0])
    for _ in range(2):
        table.tell(table.guests[0], table.host, act)
    assert table.host.node.journal.plays == act.plays + 1
    table.world.run(1)
    while table.turn_of(table.guests[0]).action != act.action:
        table.play()
    plays = table.host.node.journal.plays
    table.tell(table.guests[0], table.host, act)
    assert table.host.node.journal.plays == plays


def test_answers_given_at_once_all_count_though_each_was_chosen_before_the_others_arrived():
    table = Table(jerigonza(4, answers="at_once"))
    table.turn_of(table.host)
    while table.host.node.journal.latest(()).views[TABLE].turn != 0:
        table.play()
    table.play()
    acts = [table.turn_of(guest) for guest in table.guests]
    for guest, act in zip(table.guests, acts, strict=True):
        table.tell(guest, table.host, act)
    assert table.host.node.journal.plays == acts[0].plays + 3


def test_a_guest_cannot_play_anothers_seat_out_of_turn_or_against_the_rules():
    table = Table()
    act = table.turn_of(table.guests[0])
    before = table.state()
    table.tell(table.guests[1], table.host, act)
    table.tell(table.guests[1], table.host, act.model_copy(update={"seat": 2}))
    table.tell(table.guests[0], table.host, act.model_copy(update={"action": "K 0>13"}))
    assert (table.state(), table.host.node.refused.count) == (before, 3)


def test_a_seat_is_claimed_only_with_its_token():
    table = Table()
    host, victim = table.host.node, table.guests[0].node
    host.link_up("thief", table.world.now)
    for message in (
        Heartbeat(device=victim.device, term=1, held=Holdings()),
        Join(token=victim.device, name="", sitters=("",), term=1, held=Holdings()),
        table.turn_of(table.guests[0]),
    ):
        host.receive("thief", message.model_dump_json(), table.world.now)
    assert host.refused.count == 2
    assert {json.loads(text)["kind"] for link, text in host.outbox if link == "thief"} <= {"beat"}


@pytest.mark.parametrize("opened", [1, 2], ids=["of this table", "of a later one"])
def test_a_guest_cannot_depose_the_host_or_draw_a_token_by_claiming_to_be_one(opened):
    table = Table()
    liar, other = table.guests[:2]
    claim = Claim(opened=opened, people=8, plays=999, seat=0, knows_you=False, overrules_you=True)
    for receiver in (table.host, other):
        table.tell(liar, receiver, Heartbeat(device=liar.node.device, term=99, claim=claim))
        table.tell(liar, receiver, TurnedAway(reason="removed"))
    assert isinstance(table.host.node.role, Hosting)
    assert (other.node.outbox, other.node.role.turned_away) == ([], "")


def test_a_message_that_is_too_big_or_too_frequent_is_refused():
    table = Table()
    guest, host = table.guests[0], table.host
    act = table.turn_of(guest)
    table.tell(guest, host, act.model_dump_json() + " " * LONGEST)
    for _ in range(BURST):
        table.tell(guest, host, "{}")
    table.tell(guest, host, act)
    assert host.node.journal.plays == act.plays
    table.world.run(1)
    table.tell(guest, host, act)
    assert host.node.journal.plays == act.plays + 1


def test_another_protocol_is_recognised_whatever_else_has_changed():
    table = Table()
    table.tell(table.host, table.guests[0], '{"protocol": 7, "greeting": []}')
    assert table.guests[0].node.other_protocol == 7


@pytest.mark.parametrize("game", [Jackaroo(), jerigonza(4)], ids=["jackaroo", "jerigonza"])
def test_no_mangled_message_raises_or_spoils_a_save(game):
    table, rng, overheard = Table(game), Random(1), []
    flush = table.world.flush

    def overhear(device):
        overheard.extend((device, *each) for each in device.node.outbox)
        flush(device)

    table.world.flush = overhear
    table.world.close(table.guests[0])
    table.guests[0].node.journal = None
    table.world.reopen(table.guests[0])
    table.world.run(3)
    table.play(12)
    rare = [each for each in overheard if '"kind":"beat"' not in each[2]]
    for sender, link, text in rng.choices(overheard, k=300) + rng.choices(rare, k=900):
        for receiver in table.world.devices:
            if receiver is not sender and link in receiver.node.peers:
                receiver.node.role._last = (0, 0)
                receiver.node.peers[link].allowance = BURST
                receiver.node.receive(link, mangled(text, rng), table.world.now)
    assert sum(device.node.refused.count for device in table.world.devices) > 600
    for device in table.world.devices:
        table.world.reopen(device)


def test_a_device_that_wakes_gives_the_others_a_fresh_period():
    table = Table()
    for device in table.world.devices:
        device.frozen = True
    table.world.run(120)
    for device in (table.host, table.guests[0]):
        device.node.tick(table.world.now)
    assert {member.health for member in table.host.node.state.roster.members} == {"good"}
    assert (table.guests[0].node.role.has_host, table.guests[0].node.role.heir()) == (True, None)


def test_a_take_over_keeps_the_board_and_the_hands_present_and_deals_the_rest_again():
    table = Table()
    table.play(5)
    old = table.host.node.journal.host.now.state
    table.world.close(table.host)
    table.world.run(31)
    assert [guest.node.role.heir() for guest in table.guests] == [1, 1, 1]
    Hosting.take_over(table.guests[1].node)
    assert not isinstance(table.guests[1].node.role, Hosting)
    Hosting.take_over(table.guests[0].node)
    table.world.run(2)
    new = table.guests[0].node.journal.host.now.state
    assert (new.board, new.hands[1:], new.turn) == (old.board, old.hands[1:], old.turn)
    assert (len(new.hands[0]), len(new.pile)) == (len(old.hands[0]), len(old.pile))
    assert new.pile != old.pile


@pytest.mark.parametrize(("apart", "winner"), [([0], 0), ([0, 1, 2], 1)])
def test_when_two_hosts_meet_the_one_with_more_people_wins_and_the_others_are_told(apart, winner):
    table = Table()
    world, island = table.world, [table.guests[n] for n in apart]
    for device in island:
        device.island = 1
    world.run(31)
    Hosting.take_over(island[0].node)
    world.run(5)
    for host in (table.host, island[0]):
        for _ in range(3):
            seat = host.node.journal.latest(()).awaited[0]
            host.node.act(seat, next(host.node.journal.host.think(seat, "random", bot_of)))
    world.run(1)
    for device in island:
        device.island = 0
    world.run(10)
    assert {device.node.state.host for device in world.devices} == {
        world.devices[winner].node.device
    }
    assert NewHost(dropped=3) in world.devices[1 - winner].news


def test_a_long_text_goes_in_pieces_and_one_past_the_limit_is_dropped_whole():
    joiner = frames.Joiner()
    for text, arrives in [
        ("ñ😀" * 200_000, True),
        ("a" * (LONGEST_FROM_HOST + 1), False),
        ("b", True),
    ]:
        pieces = frames.split(text)
        assert max(len(piece.encode()) for piece in pieces) < 64 * 1024
        assert [each for piece in pieces if (each := joiner.add(piece))] == [text] * arrives


def test_a_refused_message_keeps_its_reason_and_none_of_its_text():
    table = Table()
    guest, host = table.guests[0], table.host
    act, token = table.turn_of(guest), guest.node.state.token
    table.tell(guest, host, json.dumps({"kind": "join", "token": token}))
    for _ in range(30):
        table.tell(table.guests[1], host, act)
    assert list(host.node.refused.reasons) == [
        "join: join.name: Field required",
        "act: not its seat",
    ]


def test_a_rule_that_a_guest_does_not_know_is_named_in_its_reason():
    table = Table()
    hosting = table.host.node.role
    hosting.change(hosting.roster.but(rules={"house": {"jokers": "two"}}))
    table.world.run(1)
    assert "house.jokers" in table.guests[0].node.refused.reasons[-1]
