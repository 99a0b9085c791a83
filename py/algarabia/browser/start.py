"""Wires the app to the browser."""

import gc

import js

from algarabia.browser.bridge import after_paint, listen
from algarabia.browser.device import BrowserDevice
from algarabia.browser.events import InputEvents
from algarabia.browser.page import BrowserPage
from algarabia.browser.site import BrowserSite
from algarabia.browser.storage import BrowserStore
from algarabia.games.registry import GAMES
from algarabia.shell.app import App
from algarabia.shell.ports import Network, Ports


def start() -> App:
    site = BrowserSite()
    page = BrowserPage(site.build)

    def network() -> Network:
        from algarabia.browser.network import BrowserNetwork

        return BrowserNetwork(site)

    app = App(Ports(page, BrowserStore(), site, BrowserDevice(), network), GAMES)
    InputEvents(app, page)
    app.open(js.location.hash)
    listen(js.window, "algarabia:live", lambda event: after_paint(_collect_from_now_on))
    js.document.documentElement.dataset.started = ""
    return app


def _collect_from_now_on() -> None:
    """Turn on garbage collection, for new objects only. What start-up made lasts for ever, and
    looking through it would make frames late."""
    gc.freeze()
    gc.enable()
