"""Real browsers over real WebRTC, only inside the lab's namespaces."""

from driver import press, screen
from tests.browser.friends import answer, by_one_link, by_reply, deal, finish, hand, play, together
from tests.browser.kit import violations
from tests.browser.lab import STUN, TURN

JACKAROO = "#/host/jackaroo?preset=quick&pace=instant"
JERIGONZA = "#/host/jerigonza?rounds=3&pace=instant"
FOUR, THREE, TWO = (f"&seats=human{',guest' * guests}" for guests in (3, 2, 1))


def test_four_play_by_reply_links_on_one_wifi_and_a_guest_reloads(new_lab, phone):
    lab = new_lab(servers=())
    host, others = phone(lab.browser("a"), JACKAROO + FOUR + "&via=direct"), lab.browser("a2")
    guests = [phone(others) for _ in range(3)]
    host.wait_for_selector("[data-invite]")
    assert violations(host) == []
    for guest in guests:
        by_reply(host, guest)
    deal(host, *guests)
    play([host, *guests], beyond=17)
    together(host, *guests)
    cards = hand(guests[0])
    guests[0].reload()
    screen(guests[0], "table")
    assert violations(guests[0]) == violations(host) == []
    by_reply(host, guests[0])
    together(host, *guests)
    assert hand(guests[0]) == cards
    finish(host, *guests)


def test_four_play_by_one_link_through_a_guests_reload_and_the_hosts_loss(new_lab, phone):
    lab = new_lab()
    host, others = phone(lab.browser("a"), JACKAROO + FOUR + "&via=relay"), lab.browser("b")
    guests = first, second, third = [phone(others) for _ in range(3)]
    third.add_init_script("{ const now = Date.now; Date.now = () => now() + 600_000 }")
    for guest in guests:
        by_one_link(host, guest)
    deal(host, *guests)
    play([host, *guests], beyond=17)
    together(host, *guests)
    before = [hand(guest) for guest in guests]
    second.reload()
    screen(second, "table")
    together(host, *guests)
    address, profile = host.url, host.context
    host.close()
    first.click("[data-take-over]")
    assert "is the host now" in third.inner_text(".toast")
    assert [hand(guest) for guest in guests] == before
    press(first, "stand_in on 0")
    play(guests, beyond=50)
    host = profile.new_page()
    host.goto(address)
    assert "is the host now" in host.inner_text(".toast")
    together(host, *guests)
    finish(host, *guests)


def test_a_host_frozen_for_two_minutes_in_the_lobby_and_in_play_carries_on(new_lab, phone):
    """Four tables share the one freeze: each way of inviting, before and after the deal."""
    lab = new_lab()
    hosts, others = lab.browser("a"), lab.browser("a2")
    tables = []
    for via, join in (("direct", by_reply), ("relay", by_one_link)):
        for dealt in (False, True):
            host, guest = phone(hosts, f"{JERIGONZA}{TWO}&via={via}"), phone(others)
            join(host, guest)
            tables.append((host, guest, dealt))
            if dealt:
                deal(host, guest)
    lab.freeze("a", 120)
    for host, guest, dealt in tables:
        if not dealt:
            deal(host, guest)
        together(host, guest)
        finish(host, guest)


def test_after_the_hosts_tab_is_closed_guests_introduced_by_it_carry_on(new_lab, phone):
    lab = new_lab(servers=(STUN,))
    host = phone(lab.browser("a"), JERIGONZA + THREE + "&via=stun")
    first, second = phone(lab.browser("b")), phone(lab.browser("a2"))
    by_reply(host, first, delay=45)
    by_reply(host, second)
    deal(host, first, second)
    play([host, first, second], beyond=5)
    host.wait_for_timeout(8000)
    host.close()
    first.click("[data-take-over]")
    press(first, "stand_in on 0")
    finish(first, second)


def test_a_symmetric_nat_gets_advice_and_then_connects_through_turn(new_lab, phone):
    lab = new_lab(nat="symmetric", servers=(STUN,))
    host, guest = phone(lab.browser("a"), JERIGONZA + TWO + "&via=stun"), phone(lab.browser("b"))
    host.fill("[name=pasted]", answer(guest, host.get_attribute("[data-invite]", "data-invite")))
    assert "TURN" in guest.inner_text(".warning")
    assert "TURN" in host.inner_text(".warning")
    assert violations(guest) == []
    for page in (host, guest):
        press(page, "settings")
        page.click("dialog summary")
        page.fill("[name='setting.ice']", TURN)
        press(page, "close")
    stale = host.get_attribute("[data-invite]", "data-invite")
    press(host, "new_invite")
    host.wait_for_selector(f"[data-invite='{stale}']", state="detached")
    by_reply(host, guest)
    deal(host, guest)
    finish(host, guest)


def test_the_camera_reads_an_invites_qr_code(new_lab, phone, tmp_path):
    lab = new_lab(servers=())
    host = phone(lab.browser("a"), JERIGONZA + TWO + "&via=direct", device_scale_factor=2)
    picture = host.locator(".qr").screenshot(type="jpeg", quality=85)
    (tmp_path / "camera.mjpeg").write_bytes(picture * 5)
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    guest = phone(
        lab.browser("a2", *fake, f"--use-file-for-fake-video-capture={tmp_path}/camera.mjpeg"),
        "#/join",
    )
    press(guest, "scan")
    guest.click("[data-join]")
    host.fill("[name=pasted]", guest.get_attribute("[data-reply]", "data-reply"))
    screen(guest, "lobby")
