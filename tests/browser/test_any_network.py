"""Whole games in real browsers where WebRTC cannot connect, or only for a while."""

from base64 import b64decode

from driver import press, screen
from tests.browser.friends import by_one_link, deal, finish, play, together
from tests.browser.kit import violations
from tests.browser.lab import RELAY, STUN, strict
from tests.browser.test_webrtc import JACKAROO, JERIGONZA, THREE, TWO

DAY = 86_400_000


def on_path(page, path):
    page.wait_for_selector(f"main[data-path={path}]")


def test_a_game_and_its_rematch_with_no_udp_past_bad_relays_and_wrong_clocks(new_lab, phone):
    lab = new_lab(servers=(*strict("pow", "mute", "dead", "replays", "stingy", "strict"), STUN))
    lab.udp(passes=False)
    host, others = phone(lab.browser("a"), JERIGONZA + THREE + "&via=relay"), lab.browser("b")
    guests = [phone(others), phone(others)]
    host.fill("[name=own_name]", "Wenceslao")
    for guest, error in zip(guests, (DAY, -DAY), strict=True):
        guest.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {error} }}")
        by_one_link(host, guest)
    deal(host, *guests)
    on_path(guests[0], "relay")
    for intent in ("menu", "check"):
        press(guests[0], intent)
    guests[0].wait_for_selector("dialog :text('Blocked on this network')")
    assert "Through the relays" in guests[0].inner_text("dialog")
    assert violations(guests[0]) == []
    press(guests[0], "close")
    finish(host, *guests)
    guests[1].click("[data-rematch]")
    for page in (host, *guests):
        screen(page, "table")
    events = lab.events()
    assert max(each["size"] for each in events) < 48_000
    assert not any(b"Wenceslao" in b64decode(each["event"]["content"]) for each in events)


def test_a_game_behind_a_symmetric_nat_with_no_turn(new_lab, phone):
    lab = new_lab(nat="symmetric", servers=(RELAY, STUN))
    host, guest = phone(lab.browser("a"), JERIGONZA + TWO + "&via=relay"), phone(lab.browser("b"))
    by_one_link(host, guest)
    deal(host, guest)
    play([host, guest], beyond=4)
    guest.reload()  # This relay replays what it has stored.
    together(host, guest)
    on_path(guest, "relay")
    finish(host, guest)


def test_a_game_goes_on_as_the_path_changes_both_ways(new_lab, phone):
    lab = new_lab(servers=(*strict("strict", "strict", "strict", "strict"), STUN))
    host, guest = (
        phone(lab.browser("a"), JACKAROO + TWO + ",easy,easy&via=relay"),
        phone(lab.browser("b")),
    )
    by_one_link(host, guest)
    deal(host, guest)
    on_path(guest, "direct")
    play([host, guest], beyond=12)
    lab.udp(passes=False)
    play([host, guest], beyond=40)
    on_path(guest, "relay")
    lab.udp(passes=True)
    on_path(guest, "direct")
    finish(host, guest)
