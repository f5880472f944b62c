"""The invite, the messages and a stored table, each held to a fixture of every version."""

import json
from pathlib import Path

import pytest

from euchre3.formats.envelope import TABLE, Envelope, seal
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import read_message, write_message
from euchre3.session.remote.relays import DEFAULT_RELAYS, KIND, RelaySet, read_relay, read_relays
from euchre3.session.remote.shuffle import DealCheck
from euchre3.session.remote.storing import read_device
from tests.session.remote.network import Network

FIXTURE = json.loads((Path(__file__).parents[2] / "fixtures/remote-1.json").read_text("utf-8"))
FIXTURE_2 = json.loads((Path(__file__).parents[2] / "fixtures/remote-2.json").read_text("utf-8"))
INVITE_2 = (Path(__file__).parents[2] / "fixtures/invite-2.txt").read_text("utf-8").strip()
ADDRESSES = ("wss://relay.example/euchre", "ws://127.0.0.1:7")
INVITE = Invite(bytes(range(16)), "ab" * 32, RelaySet(ADDRESSES, 33524))


def invite_to(*addresses, kind=KIND):
    return INVITE._replace(relays=RelaySet(addresses, kind))


def test_the_invite_of_version_2():
    assert INVITE.to_text() == INVITE_2
    assert Invite.from_text(f"https://example.com/#{INVITE_2}") == INVITE


def test_an_invite_of_version_1_stays_on_its_kind():
    old = Invite.from_text(f"https://example.com/#{FIXTURE['invite']}")
    assert old == Invite.from_text(old.to_text()) == invite_to(*ADDRESSES, kind=30078)
    assert [INVITE.proof("cd" * 32), INVITE.status_key] == FIXTURE["derived"]


def test_an_invite_reads_through_wrapping_capitals_and_words_after_it():
    text = INVITE.to_text().upper()
    assert Invite.from_text(f"Come! #{text[:40]}\r\n> {text[40:]}. See you") == INVITE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" + INVITE.to_text()[:-9], "damaged or cut short"),
        ("#" + INVITE.to_text().replace("a", "b", 1), "damaged or cut short"),
        ("#t1-", "damaged or cut short"),
        (seal(Envelope(TABLE, 1, bytes(48))), "damaged or cut short"),
        (invite_to("ws://relay.example").to_text(), "damaged"),
        (invite_to(*ADDRESSES, kind=1).to_text(), "damaged"),
        (invite_to(*(f"wss://{n}.example" for n in range(6))).to_text(), "damag"),
        (seal(Envelope(TABLE, 3, bytes(60))), "newer release"),
        ("#t9-abcdefgh", "newer release"),
    ],
)
def test_a_bad_invite_gets_a_plain_message(text, message):
    with pytest.raises(ValueError, match=message):
        Invite.from_text(text)


def test_relays_are_read_as_people_type_them():
    typed = [" WSS://Relay.Example/ ", "\ufeffwss://relay.example", "ws://localhost:7777/Path/"]
    assert read_relays(typed) == ("wss://relay.example", "ws://localhost:7777/Path")
    assert read_relays(DEFAULT_RELAYS) == DEFAULT_RELAYS
    with pytest.raises(ValueError, match="from 1 to 10 relays, not 11"):
        read_relays(f"wss://{n}.example" for n in range(11))


@pytest.mark.parametrize(
    "text",
    [
        *("", "relay.example", "https://relay.example", "ws://relay.example", "wss://"),
        *("ws://127.0.0.1.example", "ws://localhost@example.com", "wss://a.example:0"),
        *('wss://a.example/"><script>', "wss://a.example b", "wss://" + "a" * 100),
    ],
)
def test_what_is_not_a_relay_is_refused(text):
    with pytest.raises(ValueError, match="wss://"):
        read_relay(text)


@pytest.mark.parametrize("text", FIXTURE["messages"], ids=lambda text: json.loads(text)["type"])
def test_each_message_of_version_1_keeps_what_it_said(text):
    old, new = json.loads(text), json.loads(write_message(*read_message(text)))
    new["chairs"] = [chair[:6] for chair in new.get("chairs", ())]
    new["door"] = new.get("status")
    if "earlier" in old:
        old["earlier"] = {"bp": "0D4"}[old["earlier"]]
    assert all(new[key] == old[key] for key in old.keys() - {"version", "host_away"})


@pytest.mark.parametrize("text", FIXTURE_2["messages"], ids=lambda text: json.loads(text)["type"])
def test_each_message_of_version_2_is_written_as_it_is_read(text):
    assert write_message(*read_message(text)) == text


def test_a_table_stored_by_version_2_keeps_its_relays_and_who_is_back_and_plays_on():
    network = Network(guests=())
    network.devices = {name: read_device(text) for name, text in FIXTURE_2["stored"].items()}
    assert {len(device.relay_sets) for device in network.devices.values()} == {2}
    assert network.settle()["Sam"].update.chairs[1].back
    assert network.play_until()["Sam"].verdicts == {1: DealCheck.FAIR, 2: DealCheck.FAIR}


def test_a_table_stored_by_version_1_plays_on_to_a_fair_end():
    network = Network(guests=())
    network.devices = {name: read_device(text) for name, text in FIXTURE["stored"].items()}
    assert {device.invite.relays.kind for device in network.devices.values()} == {30078}
    network.settle().play_until()
    assert network["Sam"].verdicts == {1: DealCheck.FAIR, 2: DealCheck.FAIR}


@pytest.mark.parametrize(
    ("text", "message"),
    [("{", "garbled"), ('{"version": 1}', "damaged"), ('{"version": 3}', "newer release")],
)
def test_a_stored_table_that_cannot_be_read_says_why(text, message):
    with pytest.raises(ValueError, match=message):
        read_device(text)
