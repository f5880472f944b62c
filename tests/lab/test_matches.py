from functools import partial

import pytest

from euchre3 import Rules
from euchre3.ai.score.endings import DATA, usual_counts
from euchre3.lab import simulator, weights
from euchre3.lab.matches import challengers_share


def test_equal_networks_are_at_par_and_one_that_bids_backwards_is_far_below():
    rules, (bidding, playing) = Rules("exchange", target=4), weights.load(DATA, "exchange")
    shipped = simulator.pack((bidding, playing))
    backwards = simulator.pack(([*bidding[:-1], -bidding[-1]], playing))
    share = partial(challengers_share, rules=rules, counts=usual_counts(rules), ruthless=False)
    equal = share(shipped, shipped, games=600, seed=1)
    assert equal.rate == pytest.approx(1 / 3, abs=equal.high - equal.low)
    assert share(backwards, shipped, games=150, seed=1).rate < 0.1
