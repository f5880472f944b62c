from collections import Counter
from random import Random

import pytest

from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import complete
from tests.support import CUTTHROAT, EXCHANGE, deal


def test_every_unplaced_card_is_reshuffled_evenly():
    view, rng = deal(EXCHANGE, upcard="AS", moves="keep; keep; keep").view(0), Random(1)
    places = Counter(complete(view, rng).deck.index("KS") // 5 for _ in range(1800))
    assert [round(places[packet] / 100) for packet in range(5)] == [0, 5, 5, 5, 3]


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"upcard": "9C"}, "9♣ is there twice"),
        ({"upcard": ""}, "give it"),
        ({"dealt": "9C TC"}, "five cards each"),
        ({"moves": ["call H", "discard AH"]}, "“took” or “left”"),
        ({"moves": ["call H", "left", "dummy"]}, "five cards that you received"),
        ({"moves": ["call H", "left", "alone", "together", "together", "9C"]}, "No deal fits"),
    ],
)
def test_an_impossible_position_is_named(facts, message):
    with pytest.raises(ValueError, match=message):
        view_from_facts(CUTTHROAT, 2, 0, **{"dealt": "9C TC JC QC KC", "upcard": "QH"} | facts)
