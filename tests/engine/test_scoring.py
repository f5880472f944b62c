import pytest

from euchre3.engine.board import Contract
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import THREE_HANDED
from tests.support import CUTTHROAT, EXCHANGE


@pytest.mark.parametrize(
    ("rules", "contract", "by_tricks"),
    [
        (CUTTHROAT, Contract(THREE_HANDED, 0, "H"), "euchred euchred euchred made made march"),
        (
            CUTTHROAT,
            Contract(THREE_HANDED, 0, "H", alone=True),
            "euchred euchred euchred made made march",
        ),
        (
            CUTTHROAT,
            Contract(THREE_HANDED, 0, "H", lone_defender=1),
            "swept euchred euchred made made march",
        ),
        (EXCHANGE, Contract(THREE_HANDED, 0, "H"), "euchred euchred euchred made made march"),
        (
            EXCHANGE,
            Contract(THREE_HANDED, 0, "H", alone=True),
            "euchred euchred euchred euchred made march",
        ),
    ],
)
def test_the_makers_tricks_decide_the_outcome(rules, contract, by_tricks):
    assert [outcome_of(rules, contract, tricks) for tricks in range(6)] == by_tricks.split()


def test_a_hand_with_no_contract_is_thrown_in():
    assert outcome_of(CUTTHROAT, None, 0) is Outcome.THROWN_IN


def test_only_the_makers_wins_are_made():
    assert {outcome for outcome in Outcome if outcome.made} == {Outcome.MADE, Outcome.MARCH}
