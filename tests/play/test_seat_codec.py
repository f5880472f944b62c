import json
from random import Random

import pytest
from hypothesis import given, settings

from euchre3 import Game
from euchre3.engine.board import SEATS
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import PLAY
from euchre3.formats.fields import NewerFormat
from euchre3.formats.save import Save
from euchre3.play.host import Host
from euchre3.play.seat_codec import decode_state, encode_state
from tests.support import FIXTURES, any_rules, saved, seeds

TEXT = (FIXTURES / "seat-state-1.json").read_text("utf-8")


def after(game, move):
    """A Host that has just seen this move, so that its states have events."""
    host = Host(saved(game))
    host.submit(game.hand.to_act, 0, move)
    return host


def test_a_version_1_state_opens_whole():
    host = Host(Save.from_text((FIXTURES / "save-2.json").read_text("utf-8")))
    host.submit(1, 41, PLAY["AD"])
    assert (decode_state(TEXT), encode_state(host.state(0))) == (host.state(0), TEXT.strip())


@given(any_rules(), seeds)
@settings(max_examples=20)
def test_the_text_is_the_same_however_the_unseen_cards_lie(rules, seed):
    rng, game = Random(seed), Game.new(rules, seed)
    while game.hand.to_act is not None:
        host = after(game, rng.choice(game.hand.legal_moves()))
        game = host.save.game
        for seat in SEATS:
            state = host.state(seat)
            other = complete(state.view, rng)
            before = Game(rules, seed + 1, (other.rewound(len(other.moves) - 1),))
            assert encode_state(after(before, other.moves[-1]).state(seat)) == encode_state(state)
            assert decode_state(encode_state(state)) == state
        assert decode_state(encode_state(host.onlookers_state(0))) == host.onlookers_state(0)


@pytest.mark.parametrize("name", json.loads(TEXT))
def test_a_missing_field_is_refused(name):
    data = json.loads(TEXT)
    del data[name]
    with pytest.raises(ValueError):
        decode_state(json.dumps(data))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "whist"}, "whist"),
        ({"seat": 3}, "not the state of a seat"),
        ({"events": [["cheered"]]}, "events"),
        ({"moves": [*json.loads(TEXT)["moves"], "9C"]}, "after the end"),
    ],
    ids=range(4),
)
def test_a_damaged_state_names_the_cause(fields, cause):
    with pytest.raises(ValueError, match=cause):
        decode_state(json.dumps(json.loads(TEXT) | fields))


def test_a_newer_state_is_not_called_damaged():
    with pytest.raises(NewerFormat):
        decode_state(json.dumps(json.loads(TEXT) | {"version": 2}))
