from statistics import fmean, stdev

import pytest

from euchre3 import IllegalMove
from euchre3.ai.score.endings import DATA
from euchre3.ai.score.win_chances import win_chances
from euchre3.ai.search.evaluate import evaluate
from euchre3.engine.board import Phase
from euchre3.engine.variants import VARIANTS
from tests.ai.positions import EVERY_SEATING, acting, decisions, last
from tests.support import CUTTHROAT, EXCHANGE, deal


def estimates(hand, seed=0, budget=400, moves=()):
    return {str(one.move): one for one in last(evaluate(acting(hand), seed, budget, moves))}


@pytest.mark.parametrize("rules", EVERY_SEATING, ids=repr)
def test_every_legal_move_gets_figures_that_agree_with_each_other(rules):
    for hand in decisions(rules, 2, hands=2):
        found = last(evaluate(acting(hand), 0, budget=20))
        if hand.board.phase is Phase.BURY:
            assert {one.move for one in found} < set(hand.legal_moves())
        else:
            assert sorted(one.move for one in found) == sorted(hand.legal_moves())
        assert found[0].aim == max(one.aim for one in found if not one.is_ruled_out)
        assert found[0].gap_error == 0
        for one in found:
            assert 0 <= one.march <= one.made <= 1 + 1e-9 - one.euchred
            assert 0 <= one.win <= 1
            assert one.net_points <= one.points + 1e-9
            assert len(one.sample.playouts) == len(found[0].sample.playouts) > 0
            if hand.board.contract:
                assert one.made + one.euchred == pytest.approx(1)


def test_a_sure_march_is_known_exactly():
    hand = deal(
        EXCHANGE, 0, hands=("JH JD AH KH QH", "", ""), upcard="9H", moves="keep; keep; keep"
    )
    found = estimates(hand)
    alone = found["call H alone"]
    assert next(iter(found)) == "call H alone"
    assert (alone.march, alone.points, found["call H"].points) == pytest.approx((1, 4, 2))
    assert alone.win == pytest.approx(win_chances(EXCHANGE, (4, 0, 0), 1)[0])


def test_burying_covers_a_shortlist_and_the_moves_asked_about():
    hands, extra = ("JH JD AH 9C 9S", "", "9D"), "KH AS TC TS TD"
    hand = deal(CUTTHROAT, hands=hands, extra=extra, upcard="9H", moves="call H; discard 9D; dummy")
    found = estimates(hand, moves=["bury JH JD AH KH AS"])
    blunder, best = found["bury JD JH KH AH AS"], next(iter(found.values()))
    assert len(found) == 6
    assert best.win - blunder.win > 4 * blunder.gap_error
    assert best.made > 0.99 > 0.1 > blunder.made


def test_the_stated_error_is_the_spread_from_seed_to_seed():
    hands = ("9C TC AS KD 9D", "JH QH TH AC QS", "")
    moves = "keep; keep; keep; pass; call H; discard 9H"
    hand = deal(EXCHANGE, 0, hands=hands, upcard="9H", moves=moves)
    runs = [estimates(hand, seed, budget=300)[str(hand.legal_moves()[0])] for seed in range(20)]
    assert 0.6 < stdev(run.win for run in runs) / fmean(run.win_error for run in runs) < 1.6


def test_a_bad_request_is_refused_at_the_first_step():
    hand = deal(CUTTHROAT)
    with pytest.raises(ValueError, match="Seat 1 has no move"):
        next(evaluate(hand.view(1), 0))
    with pytest.raises(IllegalMove):
        next(evaluate(acting(hand), 0, moves=["swap"]))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_games_weights_and_tables_stay_under_350_kb(variant):
    assert 0 < sum(file.stat().st_size for file in DATA.glob(f"{variant}*")) < 350_000
