import zlib
from random import Random

import pytest

from algarabia.net.handshake import SessionDescription
from algarabia.net.invites import BadCode, Ticket
from algarabia.net.parcels import OtherProtocol
from algarabia.net.servers import check_ice, check_relay, ice_server

SDP = f"""v=0
a=candidate:1 1 udp 2113937151 0b7e5c1e-8f0a-4c57-9d3b-6a1f2e4d5c6b.local 50001 typ host
a=candidate:2 1 tcp 1518 192.0.2.7 9 typ host tcptype active
a=candidate:3 1 UDP 1677729535 192.0.2.7 50002 typ srflx raddr 0.0.0.0 rport 0
a=candidate:4 1 udp 33562367 2001:db8::1 50003 typ relay raddr :: rport 0
a=ice-ufrag:Ab+/
a=ice-pwd:{"p" * 24}
a=fingerprint:sha-256 {":".join(["AB"] * 32)}
"""
TICKET = Ticket("stun", "ab" * 16, "", "Sara", "", "jackaroo", 7, SessionDescription.of(SDP))


def test_a_ticket_survives_its_short_code():
    assert [each.address for each in TICKET.description.candidates] == [
        "2001:db8::1",
        "192.0.2.7",
        "0b7e5c1e-8f0a-4c57-9d3b-6a1f2e4d5c6b.local",
    ]
    for ticket in (TICKET, Ticket("relay", "ab" * 16)):
        assert Ticket.read(ticket.code()) == ticket
    assert len(TICKET.code()) < 210


def test_the_offerer_is_active_so_that_the_answerer_can_wait():
    assert "a=setup:active" in TICKET.description.sdp("offer")
    assert "a=setup:passive" in TICKET.description.sdp("answer")


def test_a_code_cut_anywhere_is_refused():
    for length in range(len(TICKET.code())):
        with pytest.raises(BadCode):
            Ticket.read(TICKET.code()[:length])


def test_any_code_with_a_right_sum_is_read_or_refused_and_adds_no_line_to_a_description():
    rng, read = Random(0), 0
    for _ in range(5000):
        text = list(TICKET.code()[:-8])
        text[rng.randrange(len(text))] = rng.choice("AQgw_-09é\n")
        text = "".join(text)[: rng.choice([None, None, rng.randrange(len(text))])]
        try:
            ticket = Ticket.read(f"{text}{zlib.crc32(text.encode()):08x}")
        except (BadCode, OtherProtocol):
            continue
        read += 1
        if ticket.description:
            assert ticket.description.sdp("offer").count("\n") == TICKET.description.sdp(
                "offer"
            ).count("\n")
    assert 500 < read < 4500


def test_servers_are_read_as_a_browser_wants_them():
    assert ice_server(check_ice("stun:example.org:3478")) == {"urls": "stun:example.org:3478"}
    assert ice_server(check_ice("turn:ana:p@ss:1@[::1]:3478?transport=tcp")) == {
        "urls": "turn:[::1]:3478?transport=tcp",
        "username": "ana",
        "credential": "p@ss:1",
    }


@pytest.mark.parametrize(
    "text", ["example.org", "turn:example.org", "stun:a:99999", "wss://a; script-src *", ""]
)
def test_anything_else_is_not_a_server(text):
    for check in (check_ice, check_relay):
        with pytest.raises(ValueError, match="is not a"):
            check(text)
