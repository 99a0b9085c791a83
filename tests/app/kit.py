"""Playing the app through its page."""

from random import Random

from algarabia.shell.ports import Upload

JACKAROO = "#/play/jackaroo?seats=human,easy,easy,easy&pace=instant&seed=3"
JERIGONZA = "#/play/jerigonza?seats=human,easy,easy&pace=instant&seed=3&deck=es"


async def play(*tabs, until=None, seed=0):
    """Press controls at random, until the selector or test is met; by default, to the result."""
    rng, idle = Random(seed), 0
    while not _met(tabs, until):
        idle += 1
        assert idle < 600, f"a dead end: {[tab.text() for tab in tabs]}"
        plays = tabs[0].page.marks.get("plays")
        for tab in tabs:
            assert not tab.device.errors, tab.device.errors[0]
            if (intents := tab.intents()) and not _met(tabs, until):
                await tab.press(rng.choice(intents))
        if not _met(tabs, until):
            await tabs[0].settle(0.1)
        idle *= tabs[0].page.marks.get("plays") == plays


def _met(tabs, until):
    if until is None:
        return all(tab.screen == "result" for tab in tabs)
    return until() if callable(until) else bool(tabs[0].all(until))


async def upload(tab, name, data):
    async def read(start, end):
        return data[start:end]

    tab.app.receive(Upload(name, len(data), read))
    await tab.settle(1)
