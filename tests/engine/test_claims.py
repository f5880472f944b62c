"""No claim can fail, and one that a View proves is found."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

from euchre3 import Hand, Rules, make_bot
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK
from euchre3.engine.claims import claim_line, points_settled
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import PLAY
from tests.support import CUTTHROAT, EXCHANGE, deal, play

PLAIN = Rules("cutthroat", dummy=False, defend_alone=False, stick_the_dealer=True)
GAMES = (CUTTHROAT, PLAIN, EXCHANGE)
casual_move = cache(make_bot("casual").choose)
"""Every test here plays through the same hands."""


def card_play(rules, hands):
    """Each state of card play. Half the bids are random, for lone hands and odd discards."""
    rng = Random(0)
    for _ in range(hands):
        hand = Hand.deal(rules, rng.randrange(3), rng.sample(DECK, 24))
        while moves := hand.legal_moves():
            if hand.board.phase is Phase.PLAY:
                yield hand
            whim = rng.random() < 0.3
            hand = hand.play(rng.choice(moves) if whim else casual_move(hand.view(hand.to_act)))


def holds_up(hand, seat, line):
    """Whether the line takes every trick left, however the others play."""
    board = hand.board
    if hand.to_act is None:
        return True
    if hand.to_act == seat:
        moves, line = [move for move in line[:1] if move in hand.legal_moves()], line[1:]
    else:
        moves = hand.legal_moves()
    return bool(moves) and all(
        all(trick.winner == seat for trick in after.board.tricks[len(board.tricks) :])
        and holds_up(after, seat, line)
        for after in map(hand.play, moves)
    )


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_no_claim_can_fail(rules):
    rng, claims, mid_trick = Random(1), 0, 0
    for hand in card_play(rules, 80):
        view = hand.view(hand.to_act)
        if line := claim_line(view):
            claims += 1
            mid_trick += bool(view.board.trick.cards)
            assert sorted(move.card for move in line) == sorted(view.cards)
            for fitting in (hand, *(complete(view, rng) for _ in range(3))):
                assert holds_up(fitting, view.seat, line)
    assert claims >= 15
    assert mid_trick >= 2


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_a_claim_that_is_refused_fails_on_some_deal(rules):
    rng = Random(2)
    for hand in card_play(rules, 40):
        view = hand.view(hand.to_act)
        if len(view.cards) in (2, 3) and not claim_line(view):
            lines = list(permutations(PLAY[card] for card in view.cards))
            for _ in range(5000):
                lines = [line for line in lines if holds_up(hand, view.seat, line)]
                if not lines:
                    break
                hand = complete(view, rng)
            assert not lines, view


def claimed(hand):
    line = claim_line(hand.view(hand.to_act))
    return line and " ".join(map(str, line))


def test_top_trumps_draw_the_rest_before_an_ace_is_cashed():
    def holding(cards):
        return claimed(deal(PLAIN, hands=(cards, "", ""), upcard="9H", moves=calling))

    calling = "call H; discard 9H"
    assert holding("JH JD AH KH AS") == "JH JD AH KH AS"
    assert holding("JH JD AH TH AS") == "JH JD AH TH AS"  # Three leads draw the king and queen.
    assert holding("JH JD AH KH KS") is None
    assert holding("JH JD AS AC AD") is None  # Someone may hold three trumps.


def test_only_the_seat_to_act_claims_and_not_with_one_card():
    hand = deal(PLAIN, hands=("JH JD AH KH QH", "", ""), upcard="9H", moves="call H")
    assert claimed(hand) is None
    hand = hand.play("discard 9H")
    assert claimed(hand)
    assert claim_line(hand.view(1)) is None
    while len(hand.board.tricks) < 4:
        hand = hand.play(hand.legal_moves()[0])
    assert (hand.to_act, claimed(hand)) == (0, None)


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_settled_points_never_change(rules):
    settled = set()
    for hand in card_play(rules, 60):
        if hand.board.history[-1].phase is not Phase.PLAY:
            settled = set()
        if points_settled(hand.board):
            while hand.to_act is not None:
                hand = hand.play(hand.legal_moves()[-1])
            settled.add(hand.points)
            assert len(settled) == 1


def test_points_are_settled_once_a_march_and_a_euchre_are_both_out_of_reach():
    hands = ("JH JD AH 9C 9S", "9D TD QD AC TS", "KD AD KC QS KS")
    hand = deal(PLAIN, hands=hands, upcard="9H")
    assert not points_settled(hand.board)
    hand = play(hand, "call H; discard 9H; JH; 9D; KD; JD; TD; AD; AH; QD; QS; 9C")
    assert not points_settled(hand.board)
    assert points_settled(hand.play("AC").board)
