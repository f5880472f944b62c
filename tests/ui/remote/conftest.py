import asyncio

import pytest

from euchre3.ui.remote.screen import RemoteScreen
from tests.ui.remote.fake_wire import Party


@pytest.fixture
def timers(monkeypatch):
    """What each screen has put off, by name, for a test to call when it likes."""
    put_off = {}

    def later(screen, name, seconds, action):
        put_off[name] = action
        screen._timers[name] = asyncio.Future()

    monkeypatch.setattr(RemoteScreen, "_later", later)
    return put_off


@pytest.fixture
def party(browser, timers):
    gathered = Party()
    yield gathered
    for person in gathered.people:
        person.browser.close()
