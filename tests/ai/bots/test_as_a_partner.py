"""What people expect of a partner. Seat 3 deals, so seat 0 speaks and leads first."""

from statistics import fmean

import pytest

from euchre3 import Game, Hand, Rules
from euchre3.ai.bots.casual import might_defend_alone
from euchre3.ai.rules_of_thumb.partner_manners import mannerly_cards
from euchre3.ai.score.stakes import net_points
from tests.ai.positions import acting, choice
from tests.support import PARTNERS, TWO_HANDED, deal

ROUND_TWO = "pass;" * 4
both_games = pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=repr)


def casual(hands, moves="", upcard="9S", rules=PARTNERS, **more):
    return choice("casual", deal(rules, hands=hands, upcard=upcard, moves=moves, **more))


@pytest.mark.parametrize(("trumps", "lead"), [("JD 9H", "JD"), ("QH 9H", "9H")])
def test_it_leads_trump_when_its_partner_has_called(trumps, lead):
    assert casual([f"{trumps} AC TS TD"], f"{ROUND_TWO} pass; pass; call H") == lead


@pytest.mark.parametrize("level", ["beginner", "casual"])
@pytest.mark.parametrize("call", ["call H", "pass; call H", "pass; pass; call H"])
def test_it_does_not_trump_its_partners_ace(level, call):
    hands = ("AC", "9C", "9H KH TS QS TD")
    hand = deal(PARTNERS, hands=hands, upcard="9S", moves=f"{ROUND_TWO} {call}; AC; 9C")
    assert choice(level, hand) in ("TS", "TD")


def test_it_does_not_overtake_its_partners_sure_trick():
    hands = ("9C", "KC", "TC", "AC QC 9D TD TS")
    assert casual(hands, f"{ROUND_TWO} call H; 9C; KC; TC") == "QC"
    assert casual(("JD", "9H", "JH TH 9D TS 9C"), f"{ROUND_TWO} call H; JD; 9H") == "TH"


def test_it_keeps_the_left_bower_guarded():
    hands = ("KC", "JH 9D TD QD KD", "JD 9H TS QS AD")
    assert casual(hands, f"{ROUND_TWO} pass; call H; KC; JH") == "TS"


@pytest.mark.parametrize(("led", "keeps", "throws"), [("TC", "AD", "AC"), ("TD", "AC", "AD")])
@pytest.mark.parametrize("level", ["casual", "strong"])
def test_against_a_loner_it_throws_the_ace_that_the_loner_trumped(level, led, keeps, throws):
    low = "9" + led[1]
    hands = (f"{led} TS JS QS KS", "JH JD AH KH AS", f"{low} 9H TH {keeps} {throws}")
    tricks = f"{led}; KH; {low}; JH; 9H; TS; JD; TH; JS; AH"
    moves = f"{ROUND_TWO} pass; call H alone; {tricks}"
    assert choice(level, deal(PARTNERS, hands=hands, upcard="9S", moves=moves)) == throws


def test_against_a_loner_it_leads_an_ace_only_if_it_has_two():
    alone = f"{ROUND_TWO} pass; call H alone"
    assert casual(["AC 9C QS TS 9D"], alone) == "QS"
    assert casual(["AC 9C AS TS 9D"], alone) in ("AC", "AS")


def test_alone_it_draws_trump_and_then_leads_its_high_side_card():
    hands = ("JH JD AH KC 9C", "9H TH QH TS JS", "", "KH 9D TD QD KD")
    alone = f"{ROUND_TWO} call H alone"
    assert casual(hands, alone) in ("JH", "JD", "AH")
    assert casual(hands, f"{alone}; JH; 9H; KH; JD; TH; 9D; AH; QH; TD") == "KC"


@pytest.mark.parametrize(
    ("score", "call"), [(0, "call H alone"), (7, "call H alone"), (8, "call H")]
)
@pytest.mark.parametrize("level", ["casual", "strong"])
def test_it_goes_alone_unless_two_points_would_win(level, score, call):
    hand = deal(PARTNERS, hands=["JH JD AH AC 9C"], upcard="9H", scores=(score, 0) * 2)
    assert choice(level, hand) == call


@pytest.mark.parametrize(
    ("cards", "usual", "canadian"),
    [
        ("9H TC QC KS TD", "pass", "pass"),
        ("JH TH AC 9S TS", "call H", "pass"),
        ("JH JD AH KH AC", "call H alone", "call H alone"),
    ],
)
def test_it_orders_up_its_partner_with_help_in_trump(cards, usual, canadian):
    games = (PARTNERS, Rules("partners", canadian_loner=True))
    assert [casual(("", cards), "pass", "QH", rules) for rules in games] == [usual, canadian]


def test_in_first_seat_it_calls_next_on_a_hand_too_thin_to_cross():
    hands = ["KH TH AC 9S TD"]
    assert [casual(hands, ROUND_TWO, upcard) for upcard in ("QD", "QC")] == ["call H", "pass"]


@pytest.mark.parametrize(
    ("cards", "score", "asked", "answer"),
    [
        ("JH AH KH AC 9C", 0, True, "alone"),
        ("JH AH KH AC 9C", 8, True, "together"),
        ("QH TH 9H AC 9C", 0, True, "together"),
        ("9H AC 9C TS TD", 0, False, "together"),
    ],
)
def test_it_defends_alone_for_three_tricks(cards, score, asked, answer):
    rules, moves = Rules("partners", defend_alone=True), f"{ROUND_TWO} call H alone"
    hand = deal(rules, hands=("", cards), upcard="9S", moves=moves, scores=(0, score) * 2)
    assert (might_defend_alone(acting(hand)), choice("casual", hand)) == (asked, answer)


@pytest.mark.parametrize("level", ["beginner", "casual"])
@pytest.mark.parametrize(
    ("game", "more"), [("partners", {"canadian_loner": True}), ("two-handed", {})]
)
def test_hands_are_not_thrown_in_forever(level, game, more):
    rules = Rules(game, march_points=1, euchre_points=5, need_trump=True, **more)
    for pair in [(0, 0), (9, 0), (8, 8), (9, 9)]:
        called = 0
        for seed in range(12):
            deck = Game.new(rules, seed).hand.deck
            hand = Hand.deal(rules, 0, deck, pair * (len(rules.seats) // 2))
            while hand.to_act is not None and not hand.board.contract:
                hand = hand.play(choice(level, hand))
            called += bool(hand.board.contract)
        assert called >= 3


@both_games
def test_casual_outscores_the_beginner_on_the_same_deals(rules):
    def gain(hand, side):
        while hand.to_act is not None:
            hand = hand.play(choice("casual" if hand.to_act % 2 == side else "beginner", hand))
        return net_points(rules.seating, hand.points, side)

    assert fmean(gain(Game.new(rules, n).hand, side) for n in range(40) for side in (0, 1)) > 0


@pytest.mark.parametrize(
    ("hands", "moves", "accepted"),
    [
        (["QH 9H AC TS TD"], "pass; pass; call H", "9H QH"),
        (["AC KS TS TD 9D"], "pass; pass; call H", "AC 9D TD TS KS"),
        (["QH 9H AC TS TD"], "pass; call H", "AC TD TS"),
        (["JH JD AC QC 9C"], "call H alone", "AC JD JH"),
        (["AC", "9C", "9H KH TS QS TD"], "call H; AC; 9C", "TD TS"),
        (["9C", "KC", "TC", "AC QC 9D TD TS"], "call H; 9C; KC; TC", "QC"),
        (["KC", "9C", "AC QC 9D TD TS"], "call H; KC; 9C", "QC"),
        (["QC", "9C", "AC TC 9D TD TS"], "call H; QC; 9C", "TC AC"),
        (["AC", "KC 9C TS QS TD"], "call H; AC", "9C"),
    ],
    ids=[
        "trump to a partner's call",
        "anything with no trump",
        "no trump into an opponent's call",
        "a side suit's top when alone",
        "no trump on a partner's ace",
        "no overtaking when last",
        "no overtaking of a card that only its own beats",
        "overtaking a card that may lose",
        "the lowest loser",
    ],
)
def test_the_cards_that_a_club_player_accepts(hands, moves, accepted):
    view = acting(deal(PARTNERS, hands=hands, upcard="9S", moves=ROUND_TWO + moves))
    kept = mannerly_cards(view, [move.card for move in view.legal_moves()])
    assert set(kept) == set(accepted.split())
    assert (
        choice("strong", deal(PARTNERS, hands=hands, upcard="9S", moves=ROUND_TWO + moves)) in kept
    )
