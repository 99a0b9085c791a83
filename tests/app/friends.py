"""What friends do at a table, in whole apps on a network in memory."""

FOUR = "#/host/jerigonza?seats=human,guest,guest,easy&rounds=3&pace=instant&via="


def held(tab, mark):
    return "#" + tab.all(f"[data-{mark}]")[0].attributes[f"data-{mark}"].partition("#")[2]


async def arrive(guest, invite, name=None):
    await guest.open(invite + "?pace=instant")
    if name:
        await guest.fill("name.0", name)
    await guest.press(guest.intents("[data-join]")[0])
    await guest.settle(1)


async def join(host, guest, name=None):
    await host.settle(1)
    await arrive(guest, held(host, "invite"), name)
    if guest.all("[data-reply]"):
        await host.open(held(guest, "reply"))
    await host.settle(3)
    return guest


async def table(phone, via, link=FOUR):
    host = phone()
    await host.open(link + via)
    guests = [await join(host, phone(), name) for name in ("Ana", "Leo")]
    await host.press("deal")
    await host.settle(1)
    return host, *guests


def hand(tab):
    return tab.app.display.screen.table.latest().views[tab.app.display.screen.table.mine[0]].hand
