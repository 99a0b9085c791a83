import asyncio
import inspect
import io
import secrets
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random, SystemRandom
from typing import NamedTuple

import pytest

import headless
from algarabia.cli.main import main
from algarabia.ui.i18n import ENGLISH, speak

LONGEST_STORY = 5000
"""Seconds on the test's own clock."""


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def algarabia(capsys, monkeypatch):
    """Runs the command in this process."""

    def run(*args, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return Ran(main([str(arg) for arg in args]), *capsys.readouterr())

    return run


@contextmanager
def _same_luck(seed):
    """The app's tokens, seeds and shuffles, so that a story goes the same way every time."""
    luck, reseed = Random(seed), Random.seed

    def seeded(self, given=None):
        reseed(self, luck.random() if given is None else given)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Random, "seed", seeded)
        patch.setattr(secrets, "token_hex", lambda count: luck.randbytes(count).hex())
        patch.setattr(secrets, "randbits", luck.getrandbits)
        for name in ("randbytes", "getrandbits"):
            patch.setattr(SystemRandom, name, staticmethod(getattr(luck, name)))
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """A test that is a coroutine runs on a clock that jumps over every wait."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    work = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
    # In a thread of its own, because Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread, _same_luck(pyfuncitem.name):
        thread.submit(headless.run, asyncio.wait_for(work, LONGEST_STORY)).result()
    return True


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    speak(ENGLISH, None)
