import numpy as np
import pytest

from euchre3 import Game, Hand, Rules
from euchre3.engine.cards import DECK
from tests.support import CUTTHROAT


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        (lambda: Game.new("cutthroat", 7), r'a Rules, such as Rules\("cutthroat"\), not str'),
        (lambda: Game.new(None, 7), "a Rules, .* not NoneType"),
        (lambda: Game.new(7, CUTTHROAT), "a Rules, .* not int"),
        (lambda: Hand.deal("exchange", 0, DECK), "a Rules"),
        (lambda: Hand.deal(CUTTHROAT, 0, None), "A deck is text"),
        (lambda: Hand.deal(CUTTHROAT, 0, range(24)), "A deck is text"),
        (lambda: Hand.deal(CUTTHROAT, 0, " ".join(DECK).encode()), "A deck is text"),
        (lambda: Hand.deal(CUTTHROAT, 0, DECK, 5), "three whole numbers"),
        (lambda: Game.from_text(b"Euchre3 record 1"), "must be a str, .* not bytes"),
        (lambda: Game.from_text(None), "must be a str"),
    ],
)
def test_the_wrong_type_says_what_is_wanted(call, wanted):
    with pytest.raises(TypeError, match=wanted):
        call()


def test_numpys_integers_are_read_as_ints():
    game = Game.new(Rules("exchange", target=np.int64(7)), np.uint64(7))
    assert game.to_text() == Game.new(Rules("exchange", target=7), 7).to_text()
    hand = Hand.deal(game.rules, np.int8(1), np.array(DECK), np.array([1, 2, 3], np.uint8))
    assert hand == Hand.deal(game.rules, 1, DECK, (1, 2, 3))
    seat = hand.view(np.int64(2)).seat
    kept = (game.seed, game.rules.target, hand.board.dealer, seat, *hand.board.scores)
    assert {type(number) for number in kept} == {int}
