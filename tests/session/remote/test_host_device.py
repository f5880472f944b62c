"""Who gets a seat, and that nobody does what isn't theirs."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre3.engine.moves import PLAY
from euchre3.engine.rules import Rules
from euchre3.session.host import Claim
from euchre3.session.remote.guest_list import MOST_GUESTS, Guest, GuestList
from euchre3.session.remote.host_device import PHRASES_PER_MOVE
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import (
    MAX_LENGTH,
    VERSION,
    GuestUpdate,
    Said,
    SentMove,
    TableStatus,
    Unseated,
    write_message,
)
from euchre3.session.remote.shuffle import DealCheck
from euchre3.session.remote.storing import read_device, write_device
from euchre3.storage.save import HINT
from tests.session.remote.network import RELAYS, Network, fresh_keys, new_guest


def names(device):
    return [chair.name for chair in device.update.chairs]


def send(network, name, /, sequence=10**6, **changes):
    """A GuestUpdate that the guest's own device would not write."""
    key = network[name].keys.public
    note = GuestUpdate(network.invite.proof(key), name)._replace(**changes)
    network.host.receive(key, write_message(note, sequence))


def test_a_bot_sits_in_the_empty_seat_and_nothing_is_dealt_without_a_guest():
    network = Network(guests=())
    network.host.deal()
    assert network.host.update.game == 0
    network.join("Sam")
    chairs = network.dealt()["Sam"].update.chairs
    assert [(c.name, c.level) for c in chairs] == [("Pat", None), ("Sam", None), ("Owl", "casual")]


def test_names_are_cleaned_told_apart_and_kept():
    network = Network(guests=("pat", " <b>\u202eKim\n ")).settle()
    send(network, "pat", name="Another")
    assert names(network.settle()["pat"]) == ["Pat", "pat (2)", "<b> Kim"]


def test_a_third_guest_waits_at_a_full_table_and_sits_when_one_is_removed():
    network = Network(guests=("Sam", "Kim", "Lee")).settle()
    assert network["Lee"].answer is Unseated.ASKING
    network.host.remove(network["Sam"].keys.public)
    network.settle().restart("Sam")
    assert network.settle()["Sam"].answer is Unseated.REMOVED
    assert names(network["Lee"]) == ["Pat", "Lee", "Kim"]


def test_the_guests_fill_as_many_seats_as_the_game_has():
    guests = GuestList({name: Guest(GuestUpdate("", name), 1) for name in "ABCD"})
    for seats, expected in (
        (4, [1, 2, 3, None]),
        (2, [1, None, None, None]),
        (3, [1, 2, None, None]),
    ):
        guests.set_seats(tuple(range(seats)))
        guests.fill_seats(first_game=1)
        assert [guest.seat for guest in guests.values()] == expected


def test_the_seats_and_the_rules_lock_at_the_deal():
    network = Network(guests=("Sam",)).dealt()
    network.join("Lee")
    network.host.remove(network["Sam"].keys.public)
    network.host.arrange(Rules("exchange"), "expert")
    network.host.allow_hints(True)
    update = network.settle()["Sam"].update
    assert network["Lee"].answer is Unseated.BEGUN
    assert (update.rules.variant, update.hints) == ("cutthroat", False)


def test_anyone_with_the_invite_learns_that_the_table_is_finished_or_closed():
    network = Network(hints=True).dealt().play_until()
    assert network["Sam"].status is TableStatus.FINISHED
    assert network["Sam"].finished.assists == {HINT}
    network.host.closed = True
    assert network.settle()["Sam"].status is TableStatus.CLOSED


def test_a_device_without_the_secret_gets_no_answer():
    network = Network(guests=())
    guessed = Invite.new(network.invite.host, RELAYS)
    stranger, thief = new_guest(guessed, "Eve"), fresh_keys()
    network.host.receive(stranger.keys.public, stranger.take_changed_messages()[0].text)
    copied = new_guest(network.invite, "Sam").take_changed_messages()[0].text
    network.host.receive(thief.public, copied)
    assert network.host.take_changed_messages() == []


def test_only_a_legal_move_from_its_own_seat_for_the_present_position_is_made():
    network = Network().dealt().to_the_turn_of("Sam")
    network.join("Lee")
    revision, view = network.settle().host.update.revision, network["Sam"].update.views[-1]
    move = view.legal_moves()[0]
    send(network, "Kim", move=SentMove.of(revision, move))
    send(network, "Lee", move=SentMove.of(revision, move))
    send(network, "Sam", move=SentMove.of(revision - 1, move))
    send(network, "Sam", sequence=1, move=SentMove.of(revision, move))
    not_held = next(PLAY[card] for card in PLAY if card not in view.cards)
    send(network, "Sam", sequence=10**6 + 1, move=SentMove.of(revision, not_held))
    network.host.play(revision, move)
    assert network.host.next_turn() is None
    assert network.host.update.revision == revision
    send(network, "Sam", sequence=10**6 + 2, move=SentMove.of(revision, move))
    assert network.host.update.revision == revision + 1


def test_a_guest_listens_only_to_the_host_and_only_to_its_latest():
    network = Network().dealt()
    sam, stale = network["Sam"], next(e for s, r, e in network.sent if r == "Sam").text
    update = sam.update
    sam.receive(network["Kim"].keys.public, write_message(Unseated.REMOVED, 10**6))
    sam.receive(network.invite.host, stale)
    assert sam.update == update


def test_a_move_waits_for_a_host_that_is_away_through_a_restart_of_each():
    network = Network().dealt().to_the_turn_of("Sam")
    network.host.away = True
    assert network.settle()["Sam"].host_away
    revision = network.host.update.revision
    network.move("Sam")
    network.in_flight.clear()
    network.restart("Pat")
    network.restart("Sam")
    assert network["Sam"].unanswered
    network.settle()
    assert network["Sam"].unanswered is None and not network["Sam"].host_away
    assert network.host.update.revision == revision + 1


def test_a_bot_minds_a_seat_until_it_is_given_back():
    network = Network().dealt().to_the_turn_of("Sam")
    seat, revision = network["Sam"].update.seat, network.host.update.revision
    network.host.stand_in(seat, bot=True)
    send(
        network,
        "Sam",
        50,
        move=SentMove.of(revision, network["Sam"].update.views[-1].legal_moves()[0]),
    )
    assert network.host.update.revision == revision
    assert network.settle()["Kim"].update.chairs[seat][:3] == ("Sam", "casual", True)
    assert network.move("Pat") and network.host.update.revision > revision
    network.host.stand_in(seat, bot=False)
    assert network.settle()["Sam"].update.chairs[seat].level is None


def test_a_bot_that_loses_its_seat_while_it_thinks_makes_no_move():
    network = Network().dealt().to_the_turn_of("Sam")
    seat, revision = network["Sam"].update.seat, network.host.update.revision
    network.host.stand_in(seat, bot=True)
    turn = network.host.next_turn()
    network.host.stand_in(seat, bot=False)
    turn.finish(next(turn.answers))
    assert network.host.update.revision == revision


def test_a_seat_goes_to_a_new_device_and_back():
    network = Network().dealt().to_the_turn_of("Sam")
    old = network["Sam"].update
    tablet = network.join("Sam’s tablet")
    network.settle().host.give_seat(old.seat, tablet.keys.public)
    network.settle()
    assert tablet.update.views == old.views
    assert network["Sam"].answer is Unseated.REPLACED
    assert network.move("Sam’s tablet")
    network.settle().host.give_seat(old.seat, network["Sam"].keys.public)
    network.settle().play_until()
    assert tablet.answer is Unseated.REPLACED and tablet.finished is None
    assert network["Sam"].verdicts == {1: DealCheck.FAIR}


def test_a_device_that_came_after_the_shuffle_says_so():
    network = Network().dealt()
    tablet = network.join("Tablet")
    network.settle().host.give_seat(network["Sam"].update.seat, tablet.keys.public)
    network.settle().play_until()
    assert tablet.verdicts == {1: DealCheck.UNSHARED}


def test_giving_a_seat_or_a_bot_twice_is_the_same_as_once():
    network = Network(guests=("Sam",)).dealt()
    key = network.join("Tablet").keys.public
    host = network.settle().host
    for action in (
        lambda: host.give_seat(1, key),
        lambda: host.stand_in(1, bot=True),
        lambda: host.stand_in(1, bot=False),
    ):
        before = host.to_data()
        action()
        once = host.to_data()
        action()
        assert before != once == host.to_data()


def test_a_flood_of_phrases_or_of_devices_makes_few_messages():
    network = Network().dealt()
    posted = 0
    for times in range(1, 100):
        send(network, "Sam", 10**6 + times, said=Said(times, 1))
        posted += len(network.host.take_changed_messages())
    assert posted == 2 * PHRASES_PER_MOVE
    assert network.host.update.chairs[network["Sam"].update.seat].said == (PHRASES_PER_MOVE, 1)
    for number in range(100):
        network.join(f"Eve {number}")
    assert len(network.settle().host.guests) == MOST_GUESTS
    assert len(network.host.peers) == 2


def test_a_newer_message_from_the_other_side_is_noticed_and_a_strangers_is_not():
    network, newer = Network().settle(), json.dumps({"version": VERSION + 1})
    network.host.receive(fresh_keys().public, newer)
    network["Sam"].receive(network.invite.host, newer)
    assert (network.host.outdated, network["Sam"].outdated) == (False, True)


def test_an_oversized_message_is_dropped():
    network = Network().settle()
    text = write_message(Unseated.REMOVED, 10**6)
    network["Sam"].receive(network.invite.host, text.ljust(MAX_LENGTH + 1))
    assert network["Sam"].update
    network["Sam"].receive(network.invite.host, text.ljust(MAX_LENGTH))
    assert network["Sam"].answer is Unseated.REMOVED


def test_a_table_still_opens_after_the_longest_message_that_a_guest_can_send():
    network, key = Network(guests=()), fresh_keys().public
    note = {"version": VERSION, "type": "note", "proof": network.invite.proof(key), "name": "Sam"}
    digits = MAX_LENGTH - len(json.dumps(note | {"sequence": 0}))
    assert network.host.receive(key, json.dumps(note | {"sequence": 10**digits}))
    assert names(read_device(network.stored("Pat")))[1] == "Sam"


@pytest.fixture(scope="module")
def traffic():
    """A table in mid-game, and the last message of each type."""
    network = Network().dealt().play_until()
    network.host.rematch()
    network.join("Lee")
    network.settle().to_the_turn_of("Sam")
    return network, {json.loads(e.text)["type"]: (s, r, e.text) for s, r, e in network.sent}


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("09JH|, adk", max_size=12),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("target"), inner),
    max_leaves=6,
)


@given(st.data(), JUNK)
def test_a_message_with_any_part_replaced_by_junk_raises_nothing(traffic, data, junk):
    network, samples = traffic
    sender, reader, text = samples[data.draw(st.sampled_from(sorted(samples)))]
    message = part = json.loads(text) | {"sequence": network[sender].sequence + 10**6}
    key = data.draw(st.sampled_from(sorted(message)))
    while isinstance(part[key], list) and part[key] and data.draw(st.booleans()):
        part, key = part[key], data.draw(st.integers(0, len(part[key]) - 1))
    part[key] = junk
    device = read_device(network.stored(reader))
    device.receive(network[sender].keys.public, json.dumps(message))
    device.take_changed_messages()
    write_device(device)


def test_a_claim_that_the_seats_view_does_not_prove_is_dropped():
    network = Network().dealt().to_the_turn_of("Sam")
    revision = network.host.update.revision
    send(network, "Sam", move=SentMove.of(revision, Claim()))
    assert network.host.update.revision == revision
