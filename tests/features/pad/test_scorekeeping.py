from hypothesis import given, settings
from hypothesis import strategies as st

from euchre3.features.pad.model import HandForm, Pad, PadGame, PadHand
from euchre3.features.pad.scorekeeping import Standing, result_of, score_hand
from euchre3.features.pad.stored_format import read_pad, write_pad
from tests.support import any_rules, random_game


def as_told(board):
    if board.contract is None:
        return PadHand(redealt=board.redealer is not None)
    _, maker, _, alone, lone_defender = board.contract
    return PadHand(maker, board.maker_tricks, alone, lone_defender)


@settings(max_examples=60)
@given(any_rules(most_target=12), st.integers(0, 10**6))
def test_the_pad_agrees_with_the_engine_through_a_whole_game(rules, seed):
    game = random_game(rules, seed)
    names = tuple("ABCD"[: len(rules.seats)])
    pad = Pad(PadGame("1-1", rules, names, first_dealer=game.hands[0].board.dealer))
    for hand in game.hands:
        now = Standing.of(pad.game)
        assert (now.totals, now.next_dealer) == (hand.board.scores, hand.board.dealer)
        assert now.winner is None
        pad = score_hand(pad._replace(entry=HandForm(as_told(hand.board))))
    now = Standing.of(pad.game)
    assert [line.points for line in now.lines] == [hand.points for hand in game.hands]
    assert (now.totals, now.winner, result_of(pad.game).records[names[game.winner]].wins) == (
        game.scores,
        game.winner,
        1,
    )
    assert read_pad(write_pad(pad)) == pad
