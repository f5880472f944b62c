import pytest

from euchre3.features.invite import timers
from tests.features.invite.fake_wire import Party


@pytest.fixture
def party(browser, monkeypatch):
    gathered = Party()
    monkeypatch.setattr(timers, "call_later", gathered.call_later)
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
