"""Wires the app to the browser."""

import js

from algarabia.app.app import App
from algarabia.app.ports import Network, Ports
from algarabia.browser.controls import Controls
from algarabia.browser.device import BrowserDevice
from algarabia.browser.page import BrowserPage
from algarabia.browser.site import BrowserSite
from algarabia.browser.storage import BrowserStore


def start() -> App:
    site = BrowserSite()
    page = BrowserPage(site.build)

    def network() -> Network:
        from algarabia.browser.network import BrowserNetwork

        return BrowserNetwork(site)

    app = App(Ports(page, BrowserStore(), site, BrowserDevice(), network))
    Controls(app, page)
    app.open(js.location.hash)
    js.document.documentElement.dataset.started = ""
    return app
