import io
import sys
from typing import NamedTuple

import pytest

from algarabia.cli import main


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
