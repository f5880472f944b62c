import pytest

from euchre3 import Hand, IllegalMove, Rules
from euchre3.engine.cards import DECK
from euchre3.engine.moves import PLAY
from euchre3.engine.phrase import Part
from euchre3.engine.refusals import why_not
from tests.support import CUTTHROAT, EXCHANGE, deal, legal, play

HANDS = ("JD KD 9C TC QC", "9H AD 9S TS QS", "JH AH KH AS AC")
HEARTS = "call H; discard QH; alone; together; together"


def test_the_left_bower_is_a_trump_when_led_and_when_following():
    hand = deal(CUTTHROAT, 1, hands=HANDS, upcard="QH", moves=HEARTS)
    assert legal(hand.play("JD")) == ["9H"]
    hand = deal(CUTTHROAT, 2, hands=HANDS, upcard="QH", moves=f"{HEARTS}; AD; AC")
    assert legal(hand) == ["KD"]


@pytest.mark.parametrize(
    ("rules", "dealer", "moves", "move", "reason"),
    [
        (CUTTHROAT, 1, f"{HEARTS}; JD", "AD", "Hearts were led and J♦ is a heart now"),
        (CUTTHROAT, 2, f"{HEARTS}; AD; AC", "JD", "Diamonds were led and J♦ is a heart now"),
        (CUTTHROAT, 2, f"{HEARTS}; 9S", "AC", "Spades were led and you have one"),
        (CUTTHROAT, 2, HEARTS, "AS", "You don't hold A♠"),
        (CUTTHROAT, 2, "", "call S", "only hearts"),
        (CUTTHROAT, 2, "", "call H alone", "comes later"),
        (CUTTHROAT, 2, "", "JD", "can't play J♦ now. It is the first round"),
        (CUTTHROAT, 2, "pass; pass; pass", "call H", "Hearts were turned down"),
        (CUTTHROAT, 2, "call H; discard QH; dummy", "bury JD KD 9C TC AC", "You don't hold A♣"),
        (Rules("cutthroat", stick_the_dealer=True), 2, "pass;" * 5, "pass", "dealer is stuck"),
        (EXCHANGE, 2, "keep", "flip", "Only the dealer"),
        (EXCHANGE, 2, "keep;" * 3, "alone", "said with the call"),
        (CUTTHROAT, 2, "pass;" * 6, "pass", "The hand is over"),
    ],
)
def test_an_illegal_move_says_why(rules, dealer, moves, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        deal(rules, dealer, hands=HANDS, upcard="QH", moves=moves).play(move)


@pytest.mark.parametrize(
    ("held", "count"),
    [("9S 9H AD KD 9D", "one"), ("9S TS AD KD 9H", "two"), ("9S TS JS QS 9H", "four")],
)
def test_a_refusal_counts_the_cards_that_could_follow(held, count):
    hand = deal(CUTTHROAT, 1, hands=("AS", held, ""), upcard="QH", moves=f"{HEARTS}; AS")
    refusal = why_not(hand.board, hand.view(1).cards, PLAY["9H"])
    assert str(refusal.title) == f"Spades were led and you have {count}."
    with pytest.raises(IllegalMove) as caught:
        hand.play("9H")
    assert str(caught.value) == f"Spades were led and you have {count}. You must follow suit."


def test_a_refusal_keeps_its_cards_apart_from_its_words():
    hand = deal(CUTTHROAT, 2, hands=HANDS, upcard="QH", moves=HEARTS)
    title, detail = why_not(hand.board, hand.view(1).cards, PLAY["AS"])
    assert Part("card", "AS") in title.parts
    assert not detail


def test_positions_are_the_deal_and_every_move_after_it():
    hand = deal(CUTTHROAT, 2, hands=HANDS, upcard="QH", moves=HEARTS)
    assert list(hand.positions()) == [hand.rewound(moves) for moves in range(6)]


def test_no_refusal_gives_away_a_face_down_upcard():
    def refusal(upcard, move):
        with pytest.raises(IllegalMove) as caught:
            deal(EXCHANGE, hands=HANDS, upcard=upcard).play(move)
        return str(caught.value)

    for move in ("call H", "call S", "discard QH", "QH"):
        assert refusal("QH", move) == refusal("KS", move)


@pytest.mark.parametrize(
    ("declarations", "leader"),
    [
        ("alone; together; together", 2),
        ("alone; alone", 2),
        ("alone; together; alone", 0),
        ("dummy; bury 9H AD 9S TS QS; alone", 1),
        ("dummy; bury 9H AD 9S TS QS; together; alone", 1),
        ("dummy; bury 9H AD 9S TS QS; together; together", 0),
    ],
)
def test_who_leads_first_in_cutthroat(declarations, leader):
    moves = f"pass; call H; discard QH; {declarations}"
    assert deal(CUTTHROAT, 2, hands=HANDS, upcard="QH", moves=moves).to_act == leader


def test_a_lone_defenders_sweep_scores_four_each_and_ends_with_cards_unplayed():
    hand = deal(CUTTHROAT, 1, hands=HANDS, upcard="QH", moves="pass; pass; call H; discard QH")
    hand = play(hand, "alone; alone; JH; 9H; AH; 9S; KH; TS; AS; QS; AC; AD")
    assert (hand.points, hand.to_act, len(hand.view(0).cards)) == ((4, 0, 4), None, 5)


def test_the_next_to_swap_gets_the_hand_given_up():
    hand = deal(EXCHANGE, 0, hands=HANDS, moves="swap; keep; swap")
    assert set(hand.view(2).cards) == set(HANDS[0].split())
    assert (hand.view(0).old_hand_holder(), hand.view(1).old_hand_holder()) == (2, None)


def test_the_cards_stay_hidden_until_the_hand_is_over():
    with pytest.raises(ValueError, match="stay hidden"):
        deal(EXCHANGE).open_view()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"deck": DECK[:23]}, "24 cards, not 23. Missing: A♠"),
        ({"deck": (*DECK[:23], "9C")}, "9♣ is there twice"),
        ({"dealer": 3}, "dealer must be 0, 1 or 2"),
        ({"scores": (1, 2)}, "three whole numbers"),
        ({"scores": (1, 2, -1)}, "none negative"),
    ],
)
def test_a_bad_deal_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        Hand.deal(CUTTHROAT, **{"dealer": 0, "deck": DECK} | arguments)
