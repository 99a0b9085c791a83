import pytest

from headless import Tab
from tests.app.network import Air


@pytest.fixture
def new_tab():
    """Opens tabs, and fails the test if any of them met an unexpected error."""
    tabs = []

    def open_tab(*args, **options):
        tabs.append(Tab(*args, **options))
        return tabs[-1]

    yield open_tab
    assert [error for tab in tabs for error in tab.device.errors] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def air():
    return Air()


@pytest.fixture
def phone(new_tab, air):
    return lambda: new_tab(network=air.browser())
