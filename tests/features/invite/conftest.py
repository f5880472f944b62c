from functools import cache

import pytest

from euchre3.features.invite import timers
from euchre3.session.remote import seat_codec
from tests.features.invite.fake_wire import Party

_read_view = cache(seat_codec.read_view)
"""Most tests here have the same deals, so their guests are sent the same Views."""


@pytest.fixture
def party(browser, monkeypatch):
    gathered = Party()
    monkeypatch.setattr(timers, "call_later", gathered.call_later)
    monkeypatch.setattr(seat_codec, "read_view", _read_view)
    yield gathered
    for person in gathered.people:
        person.browser.close()


@pytest.fixture
def table(party):
    pat, sam = party.host(), party.guest("Sam")
    pat.tap("Deal")
    return pat, sam


@pytest.fixture
def three(party):
    people = party.host(), party.guest("Sam"), party.guest("Kim")
    people[0].tap("Deal")
    return people
