"""Whatever needs no network is right for two seats, and for two teams of two."""

from random import Random

import pytest

from euchre3 import Hand, Rules
from euchre3.ai.kernel.card_sets import PLACE
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.proof.flaws import Fault, flaws, sound_moves
from euchre3.ai.rules_of_thumb.card_tactics import is_waste
from euchre3.ai.score.endings import MADE, REDEALT, ending_for, points_by_ending
from euchre3.ai.score.stakes import Stakes, net_points
from euchre3.ai.score.win_chances import WinChances
from euchre3.coach.reasons.effects import makers_in
from euchre3.coach.reasons.facts import Effect, Fate, Why
from euchre3.coach.reasons.measures import opponents_of, partner_of
from euchre3.coach.reasons.score import game_at_stake
from euchre3.engine.board import Board, Contract, Phase
from euchre3.engine.cards import DECK, POWER
from euchre3.engine.scoring import add, winner_at
from euchre3.engine.view import Holding
from tests.ai.positions import acting, choice

TWO, FOUR = Rules("two-handed", target=5), Rules("partners", target=5)
both = pytest.mark.parametrize("rules", [TWO, FOUR], ids=["two seats", "two teams"])


def counts_for(rules):
    """They are lopsided, with many thrown-in hands, so a slip in whose deal it is would show."""
    by_maker = [5, 30, 10, 3, 0, 8, 9, 2, 0, 1, 3, 4, 1, 1, 0, 9, 2, 1, 0, 0]
    return [*by_maker[: 5 * len(rules.seats)], 25]


def at_first_lead(rules, cards, maker=0, alone=False, scores=None):
    """Return a hand with hearts named in round two. Each seat has five of the cards in turn."""
    contract = Contract(rules.seating, maker, "H", alone)
    scores, leader = scores or rules.seating.no_points, contract.next_active(maker)
    board = Board(rules, 0, scores, Phase.PLAY, leader, cards[-1], contract)
    holdings = tuple(Holding.of(cards[5 * seat : 5 * seat + 5]) for seat in rules.seats)
    return Hand(board, tuple(cards), holdings, (), (cards[-1],))


def random_hands(rules, count):
    """Yield hands in which seat 0, which is on the makers' side, has the best five of ten."""
    rng = Random(1)
    for number in range(count):
        cards = rng.sample(DECK, 24)
        cards[:10] = sorted(cards[:10], key=POWER["H"].get, reverse=True)
        yield at_first_lead(
            rules, cards, rng.choice(rules.seating.team_of(0)), rules is FOUR and number % 4 == 0
        )


@both
def test_each_chance_is_the_mean_of_those_after_the_next_hand(rules):
    counts, seating = counts_for(rules), rules.seating
    chances, endings = WinChances(rules, counts), points_by_ending(rules)[:REDEALT]
    for dealer in rules.seats:
        for scores in [(a, b) * (len(rules.seats) // 2) for a in range(7) for b in range(5)]:
            if (winner := winner_at(rules, scores)) is not None:
                expected = [float(seat in seating.team_of(winner)) for seat in rules.seats]
            else:
                gains = [[p[seating.places_from(dealer, s)] for s in rules.seats] for p in endings]
                later = [chances.at(add(scores, gain), seating.left_of(dealer)) for gain in gains]
                expected = [
                    sum(n * then[seat] for n, then in zip(counts, later, strict=True)) / sum(counts)
                    for seat in rules.seats
                ]
            assert chances.at(scores, dealer) == pytest.approx(expected, abs=1e-5)


def test_partners_have_the_same_stakes_and_count_points_against_the_other_team():
    stakes = Stakes.at(WinChances(FOUR, counts_for(FOUR)), (3, 1, 3, 1), 0, ruthless=False)
    assert stakes.worth[0] == stakes.worth[2] != stakes.worth[1] == stakes.worth[3]
    assert all(stakes.wants_tricks(seat, maker=0, alone=False) for seat in FOUR.seats)
    made = points_by_ending(FOUR)[ending_for(2, MADE)]
    assert [net_points(FOUR.seating, made, seat) for seat in FOUR.seats] == [1, -1, 1, -1]


@both
def test_the_kernel_follows_the_engine_through_the_quick_bots_play(rules):
    for hand in random_hands(rules, 8):
        state = TrickState.at_first_lead(hand.board, hand.to_act)
        while hand.to_act is not None:
            assert state.seat == hand.to_act
            card = choice("casual" if hand.to_act else "beginner", hand)
            hand, state = hand.play(card), state.after(PLACE["H"][card])
        assert points_by_ending(rules)[state.ending] == hand.points


@both
def test_a_result_that_is_proved_sure_is_reached_whatever_the_opponents_play(rules):
    rng, proved = Random(2), 0
    for hand in random_hands(rules, 12):
        sure = 0
        while hand.to_act is not None:
            view, ours = acting(hand), hand.to_act in hand.board.called.makers
            if ours:
                risked = [f.tricks for f in flaws(view).values() if f.fault is Fault.RISKS]
                sure = max([sure, *risked])
            hand = hand.play(rng.choice(sound_moves(view) if ours else hand.legal_moves()))
        assert hand.board.maker_tricks >= sure
        proved += sure > 0
    assert proved > 1


def test_the_makers_partner_does_not_trump_the_makers_ace():
    hands = ("AC JH JD AH KH", "9C 9D TD QD KD", "9H 9S TS QS KS", "TC QC KC JC JS", "AD TH QH AS")
    hand = at_first_lead(FOUR, " ".join(hands).split(), maker=2).play("TC").play("AC").play("9C")
    assert choice("casual", hand) == "9S"
    assert is_waste(hand.board, "9H", ["9H", "9S"])


def test_the_coach_knows_partners_from_opponents():
    view = at_first_lead(FOUR, DECK, scores=(4, 0, 4, 0)).view(2)
    assert (partner_of(view), opponents_of(view)) == (0, [1, 3])
    assert makers_in(Fate.YOU_MAKE_IT, view) == (0, 2)
    assert game_at_stake(view, [Effect(Fate.YOU_MAKE_IT, 0.9, 0.5)]).kind is Why.MAKING_WINS
    assert partner_of(at_first_lead(FOUR, DECK, alone=True).view(0)) is None
    assert partner_of(at_first_lead(TWO, DECK).view(1)) is None
