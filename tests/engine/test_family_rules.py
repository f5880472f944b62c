"""Points for a euchre, needing a trump to call, and the farmer's hand."""

from collections import Counter
from random import Random

import pytest

from euchre3 import Game, IllegalMove, Rules
from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import complete, might_hold
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import THREE_HANDED
from euchre3.formats.links import game_link, hand_link, read_link
from tests.support import CUTTHROAT, deal, legal, play

FARMER = "9C TC 9D TD 9H"
FARMING = Rules("cutthroat", farmers_hand=True)
NEEDY = Rules("classic", need_trump=True)
NO_HEARTS = "JD AC KC AS KS"


@pytest.mark.parametrize("points", [1, 5])
def test_a_euchre_scores_as_agreed_and_a_lone_sweep_double(points):
    rules, contract = Rules("cutthroat", euchre_points=points), Contract(THREE_HANDED, 0, "H")
    assert scoring.score(rules, contract, 0) == (0, points, points)
    assert scoring.score(rules, contract._replace(lone_defender=1), 0) == (
        0,
        2 * points,
        2 * points,
    )


def test_neither_the_left_bower_nor_the_upcard_allows_a_call():
    hand = deal(NEEDY, 0, hands=(NO_HEARTS, "", ""), upcard="AH", moves="pass; pass")
    assert legal(hand) == ["pass"]
    with pytest.raises(IllegalMove, match="You hold no hearts"):
        hand.play("call H")
    with pytest.raises(IllegalMove, match="only hearts"):
        hand.play("call C")


def test_only_a_stuck_dealer_may_call_a_suit_not_held():
    hands = (NO_HEARTS, "", "")
    assert legal(deal(NEEDY, 2, hands=hands, upcard="AD", moves="pass; " * 3)) == [
        "pass",
        "call C",
        "call S",
    ]
    assert "call H" in legal(deal(NEEDY, 0, hands=hands, upcard="AD", moves="pass; " * 5))


def test_a_forced_pass_looks_like_any_other():
    forced, chosen = (
        deal(NEEDY, hands=(cards, "9C TC QC 9D TD", ""), upcard="AH", moves="pass")
        for cards in (NO_HEARTS, "JH AC KC AS KS")
    )
    assert forced.view(1) == chosen.view(1)


def test_a_call_proves_a_card_of_the_suit():
    def facts(rules, dealt):
        return view_from_facts(rules, 0, 0, dealt=dealt, upcard="AH", moves=["call H"])

    rng, view = Random(0), facts(NEEDY, "9H TH JH QH AS")
    assert all("KH" in complete(view, rng).holdings[1].cards for _ in range(20))
    facts(Rules("classic"), "9H TH JH QH KH")
    with pytest.raises(ValueError, match="can't have held any hearts"):
        facts(NEEDY, "9H TH JH QH KH")


def test_a_stuck_dealers_call_proves_nothing():
    moves = ["pass"] * 5 + ["call H"]
    view = view_from_facts(NEEDY, 1, 0, dealt="9H TH JH QH KH", upcard="AS", moves=moves)
    rng = Random(0)
    assert len(Counter("AH" in complete(view, rng).holdings[1].cards for _ in range(30))) == 2


@pytest.mark.parametrize(("game", "before"), [("cutthroat", "pass"), ("exchange", "swap; swap")])
def test_a_farmers_hand_is_shown_to_all_and_the_same_dealer_deals_again(game, before):
    rules = Rules(game, farmers_hand=True, target=1)
    hand = deal(rules, hands=("", FARMER, ""), moves=f"{before}; Redeal")
    board = hand.board
    assert (hand.points, board.redealer, board.shown) == ((0, 0, 0), 1, tuple(FARMER.split()))
    assert outcome_of(rules, None, 0, board.redealer) is Outcome.REDEALT
    assert str(hand.moves[-1]) == "redeal"
    for seat in THREE_HANDED.seats:
        view = hand.view(seat)
        assert might_hold(view, 1) == set(FARMER.split())
        assert complete(view, Random(seat)).view(seat) == view
        assert view == view_from_facts(
            rules,
            2,
            seat,
            dealt=" ".join(view.holding.dealt),
            received=" ".join(view.holding.received),
            upcard=board.upcard or "",
            moves=[str(turn.move) for turn in board.history],
        )

    game = Game.from_hand(hand, seed=3).next_hand()
    assert game.hand.board.dealer == 2
    while game.winner is None:
        moves = game.hand.legal_moves()
        game = game.play(moves[-1]) if moves else game.next_hand()
    assert Game.from_text(game.to_text()) == game
    assert read_link(game_link(game, 0)).game == game
    assert read_link(hand_link(hand, 0)).game.hand == hand


@pytest.mark.parametrize(
    ("rules", "cards", "before", "move", "message"),
    [
        (CUTTHROAT, FARMER, "", "redeal", "rule is off"),
        (FARMING, "9C TC 9D TD JH", "", "redeal", "nothing but nines and tens"),
        (FARMING, FARMER, "pass; pass; pass", "redeal", "first turn"),
        (FARMING, FARMER, "", "redeal 9C TC 9D TD 9S", "don't hold 9♠"),
        (
            Rules("exchange", farmers_hand=True),
            FARMER,
            "keep; keep; keep; pass",
            "redeal",
            "first turn",
        ),
    ],
)
def test_a_redeal_is_refused_with_the_cause(rules, cards, before, move, message):
    with pytest.raises(IllegalMove, match=message):
        play(deal(rules, hands=(cards, "", ""), moves=before), move)


def test_a_dealer_who_is_ordered_up_has_lost_the_chance():
    assert "redeal" not in legal(deal(FARMING, hands=("", "", FARMER), moves="pass; call S"))
    with pytest.raises(IllegalMove, match="before any call"):
        deal(FARMING, hands=("", "", FARMER), moves="pass; call S; redeal")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("redeal", "Give the five cards"),
        ("redeal 9C TC 9D TD JH", "nines and tens"),
        ("redeal 9C TC 9D TD 9S", "No deal fits"),
    ],
)
def test_anothers_redeal_must_be_possible(move, message):
    with pytest.raises(ValueError, match=message):
        view_from_facts(FARMING, 0, 0, dealt="9S AS KS QS JS", upcard="AH", moves=[move])
