"""Good sense under the family house rules."""

from random import Random

import pytest

from euchre3 import Hand, Rules, make_bot
from euchre3.ai import LEVELS
from euchre3.ai.kernel.card_sets import cards_in
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.score.win_chances import win_chances
from euchre3.ai.search.beliefs import Beliefs
from euchre3.ai.search.likely_hand import likely_hand
from euchre3.coach.advice import advise
from euchre3.coach.reasons.facts import Why
from euchre3.coach.review import chances
from euchre3.coach.work import finish
from euchre3.engine.cards import DECK
from euchre3.engine.moves import PASS, REDEAL
from euchre3.engine.named_games import GAMES
from tests.ai.positions import acting, choice, decisions
from tests.support import deal, play

FARMER = "9C TC 9D TD 9S"


def farmers_turn(game, **more):
    rules = Rules(game, farmers_hand=True, need_trump=True)
    hand = deal(rules, hands=(FARMER, *[""] * (len(rules.seats) - 1)), upcard="AH", **more)
    return hand if hand.to_act == 0 else hand.play("keep")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_farmers_hand_is_redealt(level, game):
    assert choice(level, farmers_turn(game)) == "redeal"


def test_a_redeal_is_worth_the_same_dealer_dealing_at_the_same_score():
    hand = farmers_turn("classic", scores=(7, 8, 3))
    again = win_chances(hand.board.rules, (7, 8, 3), 2)
    advice = finish(advise(acting(hand), budget=300))
    assert (advice.best.move, advice.reason.cause.kind) == (REDEAL, Why.FARMERS_HAND)
    assert (advice.best.win, advice.best.points, advice.best.made) == (again[0], 0, 0)
    assert chances([hand.play(REDEAL)]) == [again, again]


def test_the_coach_says_why_a_pass_is_forced():
    hand = deal(Rules("classic", need_trump=True), hands=("JD AC KC AS KS", "", ""), upcard="AH")
    advice = finish(advise(acting(hand), budget=100))
    assert (advice.best.move, advice.reason.cause.kind) == (PASS, Why.CANNOT_CALL)


@pytest.mark.parametrize("game", GAMES)
def test_every_level_and_the_search_keep_to_legal_calls(game, monkeypatch):
    monkeypatch.setattr("euchre3.ai.bots.expert.BUDGET", 60)
    monkeypatch.setattr("euchre3.ai.search.likely_hand.BUDGET", 20)
    for hand in decisions(Rules(game, need_trump=True), seed=4, hands=2):
        for level in LEVELS:
            hand.play(choice(level, hand))
        assert finish(likely_hand(acting(hand), 0)).view(hand.to_act) == acting(hand)


def test_no_believed_deal_has_a_caller_without_the_suit():
    hands, rules = ("KH", "9H TH JH QH AS", ""), Rules("cutthroat", need_trump=True, dummy=False)
    hand = deal(rules, hands=hands, upcard="AH", moves="call H; discard AH")
    beliefs = Beliefs(EncodedView(acting(hand)), seed=0)
    deals = [each for _ in range(300) for each in beliefs.draw()]
    assert len(deals) > 10
    assert all("KH" in cards_in(each.packets[0]) for each in deals)


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_dearer_euchres_make_for_fewer_calls(level):
    def calls(points):
        rng, rules, bot = Random(0), Rules("classic", euchre_points=points), make_bot(level)
        hands = (Hand.deal(rules, 2, rng.sample(DECK, 24)) for _ in range(150))
        return sum(bot.choose(acting(play(hand, "pass; pass"))) != PASS for hand in hands)

    assert calls(1) > calls(2) > calls(4) > 0
