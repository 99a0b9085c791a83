"""Two homes behind routers, with relays, STUN and TURN between them. It is made of network
namespaces, and nothing in it can reach this machine's own network."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import chromium
from sitebuild.tools import ROOT

SERVER = "198.51.100.1"
RELAY = f"ws://{SERVER}:6969"
STUN = f"stun:{SERVER}:3478"
TURN = f"turn:lab:lab@{SERVER}:3478"
URL = "http://127.0.0.1:8000/"
SCRIPT = Path(__file__).with_name("natlab.sh")
RELAY_SETTINGS = f"""
storage:
  sqlalchemy.url: sqlite+aiosqlite:///relay.sqlite3
  validators: [nostr_relay.validators.is_signed]
verification: {{nip05_verification: disabled}}
gunicorn: {{host: {SERVER}, port: 6969, loglevel: warning}}
"""


def strict(*manners):
    """The addresses of relays of our own, which `simulation.relay` describes."""
    return tuple(f"ws://{SERVER}:7000/{manner}/{n}" for n, manner in enumerate(manners))


def can_make_namespaces():
    return (
        os.name == "posix"
        and not subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode
    )


class Lab(ExitStack):
    def __init__(self, playwright, site, folder, nat="cone", servers=(RELAY, STUN)):
        super().__init__()
        self._playwright, self._site, self._folder, self._servers = (
            playwright,
            site,
            folder,
            servers,
        )
        self._name = f"lab{os.getpid()}"
        self._nat = nat
        self._served = {}

    def open(self):
        self._natlab("down")
        self.callback(self._natlab, "down")
        self._natlab("up", self._nat)
        if RELAY in self._servers:
            (self._folder / "relay.yaml").write_text(RELAY_SETTINGS)
            relay = Path(sys.executable).with_name("nostr-relay")
            self._start("net", relay, "-c", "relay.yaml", "serve", "--use-uvicorn")
            self._await_port(6969)
        if any(":7000/" in each for each in self._servers):
            log = self.enter_context((self._folder / "events").open("w"))
            module = "simulation.serve_relays"
            self._start("net", sys.executable, "-m", module, SERVER, 7000, stdout=log)
            self._await_port(7000)
        return self

    def _await_port(self, port):
        code = f"import socket; socket.create_connection(('{SERVER}', {port}))"
        probe = self._inside("net", sys.executable, "-c", code)
        for _ in range(60):
            if not subprocess.run(probe, capture_output=True).returncode:
                return
            time.sleep(0.5)
        raise TimeoutError("the relay did not start")

    def udp(self, passes, only=()):
        """Let UDP through the routers, or stop it: for everyone, or for one address."""
        self._natlab("udp", "on" if passes else "off", *only)

    def events(self):
        """What our own relays have been sent."""
        return [*map(json.loads, (self._folder / "events").read_text().split("\n")[:-1])]

    def _natlab(self, *args):
        subprocess.run([SCRIPT, *args], env=os.environ | {"LAB": self._name}, check=True)

    def _inside(self, place, *command):
        return ["ip", "netns", "exec", f"{self._name}-{place}", *map(str, command)]

    def _start(self, place, *command, stdout=subprocess.PIPE):
        paths = {"PYTHONPATH": f"{ROOT / 'py'}:{ROOT / 'scripts'}"}
        options = {"cwd": self._folder, "env": os.environ | paths, "stdout": stdout}
        process = self.enter_context(subprocess.Popen(self._inside(place, *command), **options))
        self.callback(process.kill)
        return process

    def _serve(self, place):
        server = self._start(
            place, sys.executable, "-m", "driver", self._site, 8000, *self._servers
        )
        assert server.stdout.readline() == b"ready\n"
        self._served[place] = server

    def publish(self, site):
        """Serve another build at the same address."""
        self._site = site
        for place, server in self._served.items():
            server.kill()
            server.wait()
            self._serve(place)

    def browser(self, place, *flags):
        """In `a` or `a2`, which share a Wi-Fi, or in `b` or `b2`. The site is at URL."""
        if place not in self._served:
            self._serve(place)
        wrapper = self._folder / f"chromium-{place}"
        command = " ".join(self._inside(place, chromium.find(self._playwright)))
        wrapper.write_text(f'#!/bin/sh\necho $$ > {wrapper}.pid\nexec {command} "$@"\n')
        wrapper.chmod(0o755)
        browser = self._playwright.chromium.launch(
            executable_path=wrapper, args=[*chromium.QUIET, *flags]
        )
        self.callback(browser.close)
        return browser

    def freeze(self, place, seconds):
        """Every process of that place's browser stops, as on a phone whose screen is locked."""
        group = os.getpgid(int((self._folder / f"chromium-{place}.pid").read_text()))
        assert group != os.getpgrp()
        os.killpg(group, signal.SIGSTOP)
        try:
            time.sleep(seconds)
        finally:
            os.killpg(group, signal.SIGCONT)
