"""Each way for a host to choose the deals is found out."""

import json

import pytest

from euchre3.ai import make_bot
from euchre3.engine.game import Game
from euchre3.engine.rules import Rules
from euchre3.session.remote import host_device
from euchre3.session.remote.shuffle import DealCheck, Reveal, commitment_to, fresh_token, seed_from
from euchre3.session.remote.storing import read_device
from tests.session.remote.network import Network


def verdict(network):
    return network.settle().play_until()["Sam"].verdicts[1]


def rig(network, change):
    """Alter the host's stored side, as someone with developer tools could."""
    data = json.loads(network.stored("Pat"))
    change(data["side"])
    network.devices["Pat"] = read_device(json.dumps(data))
    return network


def test_the_seed_rests_on_every_share():
    shares = [fresh_token() for _ in range(3)]
    seeds = {seed_from([*shares[:n], fresh_token(), *shares[n + 1 :]]) for n in range(3)}
    assert len(seeds | {seed_from(shares)}) == 4


def test_the_hashes_never_change():
    assert commitment_to("0" * 32)[:16] == "c185151575d21a76"
    assert f"{seed_from(['0' * 32, '1' * 32, '']):064x}"[:16] == "7909752a7ba45f75"


def test_a_secret_changed_after_the_nonces_came():
    network = rig(Network().settle(), lambda side: side.update(next_secret=fresh_token()))
    assert verdict(network.dealt()) is DealCheck.WRONG


def test_a_stacked_deck(monkeypatch):
    monkeypatch.setattr(host_device, "seed_from", lambda shares: 7)
    network = Network().dealt()
    assert verdict(network) is DealCheck.WRONG
    assert network["Sam"].finished is None


def test_a_record_that_is_not_what_the_guest_saw():
    network = Network().dealt().to_the_turn_of("Sam")
    saved = network.stored("Pat")
    bots_choice = make_bot("casual").choose(network["Sam"].update.views[-1])
    network.move("Sam", choose=lambda moves: next(m for m in moves if m != bots_choice))
    network.settle()
    sequence = network.host.sequence
    network.devices["Pat"] = read_device(saved)
    network.host.sequence = sequence
    for name in ("Sam", "Kim"):
        network.host.stand_in(network[name].update.seat, bot=True)
    assert verdict(network) is DealCheck.WRONG


def test_a_nonce_made_up_for_a_bot(monkeypatch):
    network = Network(guests=("Sam",)).settle()
    real = network.host._nonce
    monkeypatch.setattr(network.host, "_nonce", lambda seat: real(seat) or "f" * 32)
    assert verdict(network.dealt()) is DealCheck.WRONG


def test_a_guests_nonce_left_out(monkeypatch):
    network = Network().settle()
    monkeypatch.setattr(network.host, "_nonce", lambda seat: "f" * 32)
    assert verdict(network.dealt()) is DealCheck.UNSHARED


def test_an_unfinished_game_is_no_reveal():
    network = Network().dealt().play_until()
    reveal = Reveal.from_text(network.host.to_data()["revealed"][1])
    game = reveal.game
    cut = Game(game.rules, game.seed, (*game.hands[:-1], game.hand.rewound(1)))
    with pytest.raises(ValueError, match="isn't finished"):
        Reveal.from_text(reveal._replace(game=cut).to_text())


def test_the_seats_have_no_say_in_the_deals():
    network = Network(Rules("partners"), ("Sam", "Kim", "Lee")).settle()
    stored, seeds, partners = network.stored("Pat"), set(), set()
    for key in network.host.peers:
        host = read_device(stored)
        host.choose_partner(key)
        host.deal()
        seeds.add(host._host.save.game.seed)
        partners.add(host.update.chairs[2].name)
    assert (len(seeds), len(partners)) == (1, 3)


def test_nonces_put_in_another_order(monkeypatch):
    monkeypatch.setattr(host_device, "in_order", sorted)
    assert verdict(Network().dealt()) is DealCheck.WRONG
