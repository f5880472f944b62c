"""Seats, sides and scores follow from a Seating, whatever its size."""

from collections import Counter
from random import Random

import pytest

from euchre3.engine.board import Contract
from euchre3.engine.hidden_cards import UnseenHolding, _share_out
from euchre3.engine.seating import THREE_HANDED, Seating

TWO = Seating((0, 1), ((0,), (1,)))
FOUR = Seating((0, 1, 2, 3), ((0, 2), (1, 3)))


@pytest.mark.parametrize(
    ("contract", "makers", "defenders", "sitting_out", "after_maker"),
    [
        (Contract(THREE_HANDED, 2, "H"), (2,), (0, 1), (), 0),
        (Contract(THREE_HANDED, 2, "H", alone=True), (2,), (0, 1), (), 0),
        (Contract(THREE_HANDED, 2, "H", lone_defender=1), (2,), (0, 1), (0,), 1),
        (Contract(TWO, 1, "H"), (1,), (0,), (), 0),
        (Contract(FOUR, 2, "H"), (0, 2), (3, 1), (), 3),
        (Contract(FOUR, 2, "H", alone=True), (0, 2), (3, 1), (0,), 3),
        (Contract(FOUR, 2, "H", alone=True, lone_defender=1), (0, 2), (3, 1), (0, 3), 1),
    ],
)
def test_a_contract_settles_the_sides(contract, makers, defenders, sitting_out, after_maker):
    assert (contract.makers, contract.defenders) == (makers, defenders)
    assert contract.sitting_out == sitting_out
    assert contract.next_active(contract.maker) == after_maker


def test_seats_are_counted_clockwise():
    assert FOUR.clockwise_from(3) == (3, 0, 1, 2)
    assert (FOUR.left_of(3), FOUR.left_of(0, -1), FOUR.places_from(3, 1)) == (0, 3, 2)


def test_every_way_to_share_out_hidden_cards_is_equally_likely():
    could_hold = ({"9C", "TC"}, {"9C", "TC", "JC"}, {"TC", "JC", "QC"})
    holders = [UnseenHolding(0, (), (), frozenset(cards), 1) for cards in could_hold]
    rng = Random(1)
    deals = Counter(str(_share_out(holders, rng)) for _ in range(2100))
    assert len(deals) == 7
    assert all(250 < times < 350 for times in deals.values())
