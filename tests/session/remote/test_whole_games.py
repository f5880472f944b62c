"""Whole games, on a bad network and on a good one."""

import re

import pytest

from euchre3.ai import make_bot
from euchre3.engine.cards import DECK
from euchre3.engine.moves import PASS, Action
from euchre3.engine.players import MAX_NAME
from euchre3.engine.rules import Rules
from euchre3.session.remote.messages import MAX_LENGTH, HostUpdate, read_message, write_message
from euchre3.session.remote.seat_codec import read_sheet
from euchre3.session.remote.shuffle import DealCheck
from tests.session.remote.network import Network
from tests.support import sample

RULES = (
    Rules("cutthroat", target=2),
    Rules("exchange", target=2),
    Rules("classic", target=2),
    Rules("exchange", target=2, farmers_hand=True, need_trump=True, euchre_points=1),
)
PARTNERS, TWO_HANDED = Rules("partners", target=2), Rules("two-handed", target=2)
GUESTS = ("Sam", "Kim", "Lee")


def play_through_faults(network):
    rng, names = network.rng, list(network.devices)
    for _ in range(20_000):
        if all(device.finished for device in network.devices.values()):
            return
        if network.host.can_deal and len(network.host.peers) == len(names) - 1:
            network.host.deal()
            network.post("Pat")
        if rng.random() < 0.02:
            network.restart(rng.choice(names))
        elif network.in_flight and rng.random() < 0.8:
            network.deliver()
        elif not any(network.move(name) for name in names) and not network.in_flight:
            network.restart(rng.choice(names))  # As on coming back online: all is sent again.
    raise AssertionError("The game didn't end.")


def test_every_device_ends_with_the_same_record_whatever_the_network_does():
    tables = [(rules, count) for rules in RULES for count in (1, 2)]
    tables += [(PARTNERS, 1), (PARTNERS, 2), (PARTNERS, 3), (TWO_HANDED, 1)] * 2
    for seed in range(sample(len(tables), thorough=200)):
        rules, count = tables[seed % len(tables)]
        guests = GUESTS[:count]
        network = Network(rules, guests, seed, faults=0.1)
        play_through_faults(network)
        saves = [device.finished for device in network.devices.values()]
        assert len({(save.id, save.game.to_text(), save.players) for save in saves}) == 1
        assert len({save.seat for save in saves}) == len(saves)
        assert [network[name].verdicts for name in guests] == [{1: DealCheck.FAIR}] * len(guests)


@pytest.mark.parametrize(
    "rules", (RULES[0], RULES[2], RULES[3], PARTNERS, TWO_HANDED), ids=lambda rules: rules.game
)
def test_no_message_holds_a_hidden_card_or_the_secret_until_the_game_is_over(rules):
    to_seven = Rules.from_words(rules.variant, rules.changes() | {"target": "7"})
    network = Network(to_seven, GUESTS[: len(rules.seats) - 1]).dealt()
    network.play_until(choose=network.rng.choice)
    game = network.host.finished.game
    secret, checked = network.host.to_data()["shares"][0], 0
    for _, _, message in network.sent:
        payload, _ = read_message(message.text)
        if message.topic.startswith("part"):
            break
        assert secret not in message.text
        if isinstance(payload, HostUpdate):
            true = [
                game.hands[state.number - 1].rewound(len(state.board.history)).view(payload.seat)
                for state in payload.states
            ]
            assert list(payload.views) == true
            named = set(re.findall(rf"\b(?:{'|'.join(DECK)})\b", message.text))
            assert named <= set().union(*(view.seen() for view in true))
            checked += 1
    assert checked > 30
    if rules is PARTNERS:
        assert any(hand.board.contract and hand.board.called.sitting_out for hand in game.hands)


def long_bidding(rng, passes):
    def choose(moves):
        if PASS in moves and rng.random() < passes:
            return PASS
        usual = [move for move in moves if move.action not in (Action.ALONE, Action.FLIP)]
        return rng.choice(usual or moves)

    return choose


@pytest.mark.parametrize(
    ("game", "target", "guests"),
    [
        ("cutthroat", 20, ("Sam", "Kim")),
        ("exchange", 50, ("Sam",)),
    ],
)
def test_every_seat_hears_of_every_move_in_a_message_under_2_kb(game, target, guests):
    network = Network(Rules(game, target=target), [name.ljust(16, "🂡") for name in guests]).dealt()

    def look():
        assert {device.update.revision for device in network.devices.values()} == {
            network.host.update.revision
        }

    network.play_until(look, long_bidding(network.rng, 0.8))
    assert max(len(message.text.encode()) for _, _, message in network.sent) < 2000
    assert len(network.host.finished.game.hands) > target / 2
    assert all(device.finished for device in network.devices.values())


def test_the_longest_report_and_record_of_four_fit_a_relay():
    """A relay takes 4,096 characters, which is 2,560 bytes before they are encrypted."""
    rules = Rules("partners", target=50, stick_the_dealer=True, canadian_loner=True)
    network = Network(rules, [f"{n}".rjust(MAX_NAME, "🂡") for n in range(3)])
    network.host.name = "🂡" * MAX_NAME
    network.dealt()
    host, longest = network.host, 0
    for seat in host.guests.seats:
        host.stand_in(seat, bot=True)
    while not host.finished:
        hand = host._host.save.game.hand
        moves = hand.legal_moves()
        move = PASS if PASS in moves else make_bot("casual").choose(hand.view(hand.to_act))
        if hand.to_act:
            host._play_for_bot(hand.to_act, host._host.revision, move)
        else:
            host.play(host._host.revision, move)
        if max(hand.board.scores) >= 46:
            longest = max(longest, *(len(each.text.encode()) for each in host.latest_messages()))
    assert len(host.finished.game.hands) > 40 and longest < 2000

    # No game to 50 has more than 99 hands that score, and here there are 25 redeals besides.
    sheet = read_sheet("1H3ar29CTC9DTD9H" * 25 + "1H3a" * 74, rules)
    update = read_message(host.latest_messages()[1].text)[0]._replace(earlier=sheet)
    assert len(write_message(update, 10**6).encode()) < MAX_LENGTH


def test_a_rematch_keeps_the_seats_and_is_checked_afresh():
    network = Network().dealt().play_until()
    first = network["Sam"].finished
    network["Sam"].rematch()
    assert network.settle().host.guests.in_seat(first.seat).update.wants == 2
    assert network["Sam"].update.game == 1
    network.host.rematch()
    second = network.settle().play_until()["Sam"].finished
    assert (second.seat, second.players) == (first.seat, first.players)
    assert second.id != first.id and second.game.seed != first.game.seed
    assert network["Sam"].verdicts == {1: DealCheck.FAIR, 2: DealCheck.FAIR}


def test_a_guest_who_sleeps_through_the_end_and_the_rematch_still_gets_the_record():
    network = Network().dealt().to_the_turn_of("Sam")
    asleep = network.devices.pop("Sam")
    network.host.stand_in(asleep.update.seat, bot=True)
    first = network.play_until().host.finished
    network.host.rematch()
    network.devices["Sam"] = asleep
    network.settle().restart("Pat")
    assert network.settle()["Sam"].finished.game == first.game
    assert asleep.verdicts == {1: DealCheck.FAIR}
    assert asleep.finished.players[asleep.update.seat].level is None
