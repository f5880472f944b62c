"""Faults that players notice, and the score changing what is right."""

from functools import cache
from itertools import product
from statistics import fmean, stdev

import pytest

from euchre3 import Game, Rules, make_bot
from euchre3.ai import LEVELS
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.score.stakes import net_points
from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_UNDER, beats
from euchre3.lab.arena import Z
from tests.ai.positions import CASES, acting, choice, decisions, position_of, shared_decisions
from tests.support import CUTTHROAT, EXCHANGE, deal

networks = pytest.mark.parametrize("level", ["strong", "expert"])
CALLED = "keep; keep; keep; pass; pass; pass; call H"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("dummy", [True, False])
def test_a_stuck_dealer_with_nothing_names_another_suit(level, dummy):
    rules = Rules("cutthroat", stick_the_dealer=True, dummy=dummy)
    hand = deal(rules, hands=("", "", "9C 9D 9H TH 9S"), upcard="QH", moves="pass;" * 5)
    assert choice(level, hand) in ("call C", "call D", "call S")


@networks
def test_it_discards_rather_than_trump_its_partner(level):
    hands = ("JH AH KH KC AD", "AC TC QS KS 9D", "9H QH 9S TS QD")
    hand = deal(EXCHANGE, 0, hands=hands, upcard="AS", moves=f"{CALLED}; 9D; QD; AD; KC; AC")
    assert choice(level, hand) in ("9S", "TS")


def test_last_to_play_it_wins_with_its_lowest_trump_whatever_the_network_says():
    hands = ("9D TS KD 9H TH", "TC QD AC QC KH", "KC AH 9S JS AS")
    moves = "pass; call S; discard QS; TC; KC; TS; 9D; QD"
    hand = deal(Rules("classic"), 0, hands=hands, upcard="QS", moves=moves)
    assert set(map(str, EncodedView(acting(hand)).sensible_values())) <= {"9S", "AH"}


@networks
def test_it_keeps_the_left_bowers_guard(level):
    # Partner leads a club, and the maker trumps it with the right bower.
    hands = ("JH AH KH QH 9S", "JD 9H TS QD TD", "AC TC QS KS 9D")
    hand = deal(EXCHANGE, 0, hands=hands, upcard="AS", moves=f"{CALLED}; TS; KS; 9S; AC; JH")
    assert choice(level, hand) in ("QD", "TD")


@networks
def test_it_lets_the_maker_through_when_a_euchre_would_end_the_game(level):
    hands = ("JH JD AC 9D TD", "AD KD QS 9C TC", "QD TS 9S KS 9H")
    moves = f"{CALLED}; AD; QD; 9D; KD; TS; TD; QS; 9S; JD; AC; 9C"
    level_with, nearly_lost = (
        deal(EXCHANGE, 0, hands=hands, upcard="AS", moves=moves, scores=scores)
        for scores in [(5, 5, 5), (5, 8, 5)]
    )
    assert (choice(level, level_with), choice(level, nearly_lost)) == ("9H", "KS")


@networks
def test_it_doesnt_call_alone_when_a_plain_march_wins_the_game(level):
    hands, kept = ("JH JD AH KH QH", "", ""), "keep; keep; keep"
    level_with = deal(EXCHANGE, 0, hands=hands, upcard="9H", moves=kept)
    nearly_home = deal(EXCHANGE, 0, hands=hands, upcard="9H", moves=kept, scores=(8, 3, 3))
    assert (choice(level, level_with), choice(level, nearly_home)) == ("call H alone", "call H")


@networks
@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE], ids=repr)
def test_once_the_result_is_settled_it_plays_as_a_person_would(level, rules):
    hands = [h for h in shared_decisions(rules) if EncodedView(acting(h)).settled]
    assert len(hands) > 5
    assert [choice(level, hand) for hand in hands] == [choice("casual", hand) for hand in hands]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rules",
    [
        Rules("cutthroat", dummy=False, march_points=1),
        Rules("exchange", march_points=1, target=3),
        Rules("cutthroat", dummy=False, march_points=1, euchre_points=5, need_trump=True),
        Rules("exchange", march_points=1, target=3, euchre_points=5, need_trump=True),
    ],
    ids=repr,
)
def test_hands_are_not_thrown_in_forever_at_any_score(level, rules, monkeypatch):
    monkeypatch.setattr("euchre3.ai.bots.expert.BUDGET", 100)
    top, bot = rules.target - 1, make_bot(level)
    for scores in [(0, 0, 0), (top, top, top), (top, top, 0), (top, 0, 0), (top + 5, top + 5, 0)]:
        for seed in range(20):
            hand = Game.new(rules, seed).hand
            hand = hand.deal(rules, seed % 3, hand.deck, scores)
            while hand.board.contract is None and hand.board.phase is not Phase.OVER:
                hand = hand.play(bot.choose(acting(hand)))
            if hand.board.contract:
                break
        assert hand.board.contract, scores


@cache
def move_of(level, hand):
    return make_bot(level).choose(acting(hand))


def played_out(hand, seat, level, against):
    """Return the seat's net points, with `level` in it and `against` in the others."""
    while hand.to_act is not None:
        hand = hand.play(move_of(level if hand.to_act == seat else against, hand))
    return net_points(hand.board.seating, hand.points, seat)


@pytest.mark.parametrize(("level", "against"), [("casual", "beginner"), ("strong", "casual")])
def test_each_quick_level_beats_the_one_below(level, against):
    # A deal's net points add up to nothing between equals, so the sum over its seats is a gain with
    # little luck in it. In Cutthroat the levels are too close to tell apart; the arena measures it.
    deals = [
        Game.new(rules, seed).hand for rules in (Rules("classic"), EXCHANGE) for seed in range(25)
    ]
    gains = [sum(played_out(hand, seat, level, against) for seat in range(3)) for hand in deals]
    assert fmean(gains) > Z * stdev(gains) / len(gains) ** 0.5


def lower_in_suit(card, others, trump):
    same = [other for other in others if SUIT_UNDER[trump][other] == SUIT_UNDER[trump][card]]
    return [other for other in same if beats(card, other, trump)]


@networks
def test_it_buries_a_king_rather_than_its_ace(level):
    hands, extra = ("9C QC JD 9H JH", "", ""), "AH 9S QS KS AS"
    hand = deal(CUTTHROAT, hands=hands, extra=extra, upcard="TH", moves="call H; discard TH; dummy")
    assert "AS" not in choice(level, hand)


@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE], ids=repr)
def test_it_parts_with_the_lowest_cards_of_a_suit(rules):
    partings = (Phase.DISCARD, Phase.BURY)
    bidding = decisions(rules, 3, hands=70, until=Phase.PLAY)
    hands = [hand for hand in bidding if hand.board.phase in partings]
    views = [view for view in map(acting, hands) if EncodedView(view).wants_tricks]
    assert len(views) > 30
    for view in views:
        parted = make_bot("strong").choose(view).cards
        kept = {card for move in view.legal_moves() for card in move.cards} - set(parted)
        assert not any(lower_in_suit(card, kept, view.board.trump) for card in parted)


@pytest.mark.parametrize("case", CASES)
def test_positions_with_a_right_answer(case):
    view = acting(position_of(case))
    for level, ruthless in product(case["levels"], (False, True)):
        move = make_bot(level, case.get("seed", 0), ruthless).choose(view)
        assert str(move) in case["right"], case["why"]
