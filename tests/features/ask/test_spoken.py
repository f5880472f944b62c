import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre3 import Rules
from euchre3.engine.board import Phase
from euchre3.engine.cards import header
from euchre3.engine.moves import Action
from euchre3.features.ask.spoken.position import Position
from euchre3.features.ask.spoken.reading import Facts, read_facts, read_position
from euchre3.features.ask.spoken.retelling import retold
from euchre3.session.seat_state import known_moves
from euchre3.words.moves import move_label
from tests.ai.positions import MANY_RULES, decisions
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, deal

HAND, DUMMY = "JC QC AD 9D 9H", "TS QS KS AS TD"
NO_DUMMY = Rules("cutthroat", dummy=False)


def ask(said="", rules=CUTTHROAT, dealer=2, scores=(0, 0, 0), dealt=HAND, received="", up="TC"):
    return read_position(Facts(rules, dealer, scores, dealt, received, up, said))


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Jc Qc Ad 9d 9h", HAND),
        ("J♣ 10♥ A♠ 9♦ K♦", "JC TH AS 9D KD"),
        ("JHAHKH9C9S", "JH AH KH 9C 9S"),
        ("\ufeff j♣️, Q♧, a♦️,9 d,\u00a09♡ ", HAND),
        ("CJ CQ DA D9 H9", HAND),
        ("Jc-Qc-Ad; 9d / 9h.", HAND),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert ask(dealt=typed) == deal(CUTTHROAT, hands=(cards, "", ""), upcard="TC").view(0)


@pytest.mark.parametrize(
    ("rules", "said", "moves"),
    [
        (CUTTHROAT, "Pass, pass, passed.", "pass; pass; pass"),
        (CUTTHROAT, "I pass\r\npass and the dealer turned it down", "pass; pass; pass"),
        (CUTTHROAT, "order it up", "call C; discard 9S"),
        (CUTTHROAT, "order it up, dealer picks it up", "call C; discard 9S"),
        (CUTTHROAT, "ordered up; left it", "call C; discard TC"),
        (CUTTHROAT, "order it up alone", "call C; discard 9S; alone; together; together"),
        (CUTTHROAT, "pass pass pass pass hearts alone", "pass;" * 4 + "call H; alone; together"),
        (CUTTHROAT, "pass pass pass pass call ♥️ alone alone", "pass;" * 4 + "call H; alone; alone"),
        (
            CUTTHROAT,
            "pass, clubs, takes the dummy, I defend alone",
            f"pass; call C; discard 9S; dummy; bury {DUMMY}; together; alone",
        ),
        (
            CUTTHROAT,
            "pass pass dealer picks it up, dummy, I led A♦, kd qd",
            f"pass; pass; call C; discard 9S; dummy; bury {DUMMY}; together; together; AD; KD; QD",
        ),
        (NO_DUMMY, "pass pass pass spades, alone", "pass;" * 3 + "call S; alone"),
        (EXCHANGE, "kept kept swapped", "keep; keep; swap"),
        (EXCHANGE, "flip keep keep pick it up, alone", "flip;keep;keep; call C alone; discard 9S"),
        (EXCHANGE, "keep keep keep pass clubs discard 9♥", "keep;" * 3 + "pass;call C;discard 9H"),
    ],
)
def test_what_was_said_is_read_as_people_say_it(rules, said, moves):
    hand = deal(rules, hands=(HAND, "KD", "9S QD"), extra=DUMMY, upcard="TC", moves=moves)
    assert ask(said, rules) == hand.view(0)


def as_told(hand):
    """Every move so far in the coach's own words, and the secret ones as seat 0 saw them."""
    for step, (turn, move) in enumerate(zip(hand.board.history, hand.moves, strict=True)):
        if turn.move != move and turn.seat != 0:
            yield str(turn.move)
        elif move.action is Action.BURY:
            yield "bury " + "".join(map(header, move.cards))
        elif turn.move.action is Action.LEFT:
            yield "leave it"
        else:
            yield str(move_label(hand.rewound(step).view(turn.seat), move))
    if hand.board.phase is Phase.DEFEND:
        yield "should I go alone?"


@pytest.mark.parametrize("rules", MANY_RULES, ids=range(len(MANY_RULES)))
def test_any_real_position_can_be_typed(rules):
    mine = [hand for hand in decisions(rules, seed=3, hands=12) if hand.to_act == 0]
    for hand in Random(0).sample(mine, 25):
        board, holding = hand.board, hand.holdings[0]
        cards = ("".join(holding.dealt), "".join(holding.received), board.upcard or "")
        facts = Facts(rules, board.dealer, board.scores, *cards, ", ".join(as_told(hand)))
        assert read_position(facts) == hand.view(0)


@pytest.mark.parametrize("rules", MANY_RULES, ids=range(len(MANY_RULES)))
def test_a_retold_position_reads_back_whoever_is_to_act(rules):
    early = [hand for hand in decisions(rules, seed=5, hands=4) if not hand.board.tricks]
    for hand in Random(0).sample(early, 12):
        board, holding = hand.board, hand.holdings[0]
        upcard, moves = (board.upcard,) if board.upcard else (), (*known_moves(hand.view(0)),)
        cards = (holding.dealt, upcard, holding.received)
        said = retold(Position(rules, board.dealer, board.scores, *cards, moves))
        dealt, upcard, received = map(" ".join, cards)
        facts = Facts(rules, board.dealer, board.scores, dealt, received, upcard, said)
        assert read_facts(facts, to_my_decision=False).view == hand.view(0)


PLAYING = "order it up alone "


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ({"dealt": "Jc Qc Ad 9d jc"}, "Your hand: J♣ is there twice"),
        ({"up": "9♥"}, "9♥ is there twice"),
        ({"received": "TS QS KS AS AD"}, "A♦ is there twice"),
        ({"dealt": "Jc Qc Ad 9d"}, r"Your hand needs 5 cards, not 4 \(J♣ Q♣ A♦ 9♦\)"),
        ({"dealt": "Jc Qc Ad 9d 8h"}, "Your hand: “8h” is not a card"),
        ({"up": "TC TD"}, "The upcard needs 1 card, not 2"),
        ({"up": ""}, "The upcard has been turned: give it"),
        ({"scores": (10, 3, 3)}, "already over"),
        ({"scores": (300, 300, 0)}, "at most 99"),
        ({"scores": (-1, 0, 0)}, "none negative"),
        ({"said": "pass " * 300}, "too long"),
        ({"said": "pass, the usual"}, "Can't read “the usual”"),
        ({"said": "they both passed", "rules": EXCHANGE}, "At “they both passed”"),
        ({"said": "ace of spades"}, "At “ace of spades”"),
        ({"said": "hearts"}, "At “hearts”: In the first round only clubs"),
        ({"said": "pass pass pass clubs"}, "Clubs were turned down"),
        ({"said": "pass " * 6 + "spades"}, "At “spades”: The hand is over"),
        ({"said": "I pass", "dealer": 0}, "It is the turn of the player on your left"),
        ({"said": "dealer picks it up"}, "It is your turn"),
        ({"said": "took it"}, "Nobody has an upcard to take"),
        ({"said": "clubs, took it, dummy, AS", "dealer": 0}, "Say which card you gave"),
        ({"said": "order it up, dummy"}, "Give the five cards that you received"),
        ({"said": "clubs alone", "rules": NO_DUMMY}, "the maker doesn't go alone"),
        ({"said": PLAYING + "AD"}, "A♦ is in your hand"),
        ({"said": PLAYING + "KD KD"}, "K♦ has been played already"),
        ({"said": PLAYING + "KD QD 9H"}, "must follow suit"),
        ({"said": PLAYING + "KD 9S AD 9D TD QD"}, "didn’t follow diamonds, so can’t hold Q♦"),
        ({"said": "order it up, left it, alone, TC"}, "can’t hold 10♣"),
    ],
)
def test_an_impossible_position_is_named(facts, fault):
    with pytest.raises(ValueError, match=fault):
        ask(**facts)


def test_it_may_stop_at_anothers_turn():
    assert ask("pass").board[3:5] == (Phase.ROUND_ONE, 1)


WORDS = (
    "pass,they both passed,order it up,hearts,alone,goes alone,dummy,took,left,keep,swap,flip,bury,"
    "redeal,together,discard,turned down,next,the left bower,wins,nobody,I,and,JC,9♦,AH,KD,9D,x"
)


@given(
    st.sampled_from(MANY_RULES),
    st.integers(0, 2),
    st.sampled_from(("", "keep keep keep", "order it up", "order it up alone")),
    st.lists(st.sampled_from(WORDS.split(",")) | st.text("aj19♥,<'", max_size=2), max_size=8),
)
def test_any_words_give_a_position_or_quote_only_what_was_typed(rules, dealer, start, words):
    said = " ".join(" ".join((start, *words)).split())
    try:
        assert ask(said, rules, dealer, received=DUMMY).seat == 0
    except ValueError as error:
        assert all(each in said for each in re.findall("“(.*?)…?”", str(error))), error


@pytest.mark.parametrize(
    "said",
    ["left passed, right passed", "both passed", "they both passed", "Left: pass. Right: pass."],
)
def test_players_can_be_named_as_the_form_names_them(said):
    assert ask(said, dealer=0) == ask("pass pass", dealer=0)


def test_cards_can_be_spelt_out():
    assert (
        ask(dealt="Jack of Clubs, the queen of clubs, Ad, 9 of diamonds, nine of hearts") == ask()
    )


def test_a_missing_move_is_asked_of_the_right_player():
    with pytest.raises(ValueError, match=r"on your right\. Say whether they took the dummy"):
        ask("order it up, As", dealer=1)


CASES = [*map(json.loads, (FIXTURES / "typed-hands.jsonl").read_text("utf-8").splitlines())]
"""Model-labelled. `typed` must read as it does with `right` put over it."""


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_ordinary_wording_reads_as_its_plain_form(case):
    def read(fields):
        cards = (fields.get(name, "") for name in ("dealt", "received", "upcard", "said"))
        return read_position(Facts(Rules(case["game"]), case["dealer"], (0, 0, 0), *cards))

    assert read(case["typed"]) == read(case["typed"] | case["right"])


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Ace, king, queen of hearts; nine and jack of clubs", "AH KH QH 9C JC"),
        ("a jack of hearts, a 9 of clubs, an ace of spades, a ten of hearts, Kc", "JH 9C AS TH KC"),
        ("hearts: A K Q, clubs: 9 J", "AH KH QH 9C JC"),
        ("♠A K ♥10 ♦J9", "AS KS TH JD 9D"),
        ("AK♠ Q109♥", "AS KS QH TH 9H"),
        ("both bowers and the ace of hearts, 9c 9s", "JH JD AH 9C 9S"),
        ("L-A-K of hearts, 9c, 9d", "JD AH KH 9C 9D"),
        ("red aces, black nines, Kh", "AH AD 9C 9S KH"),
        ("all four jacks and the ace of spades", "JC JD JH JS AS"),
        ("jacks of hearts and diamonds, ace king queen of spades", "JH JD AS KS QS"),
        ("I've got the A, K and 9 of spades plus Q, J of diamonds", "AS KS 9S QD JD"),
        ("SJ9HCQADH10", "JS 9H QC AD TH"),
    ],
)
def test_ranks_can_share_a_suit(typed, cards):
    assert ask(dealt=typed).holding.dealt == deal(CUTTHROAT, hands=(cards, "", "")).view(0).cards


CALLED = "pass pass call C took dummy buried together together"


@pytest.mark.parametrize(
    ("rules", "dealer", "said", "moves"),
    [
        (CUTTHROAT, 0, "Left passed. Right passed. What should I do?", "pass pass"),
        (CUTTHROAT, 0, "everyone else passed, my turn", "pass pass"),
        (CUTTHROAT, 0, "left and right both pass", "pass pass"),
        (CUTTHROAT, 0, "two passes", "pass pass"),
        (CUTTHROAT, 0, "left passed and so did right", "pass pass"),
        (CUTTHROAT, 0, "they both said no", "pass pass"),
        (CUTTHROAT, 0, "left didn't want it, right says no", "pass pass"),
        (CUTTHROAT, 2, "nobody wanted it", "pass pass pass"),
        (CUTTHROAT, 0, "1. left passed 2. right did too", "pass pass"),
        (CUTTHROAT, 0, "second round, they both passed, I'm stuck", "pass pass pass pass pass"),
        (CUTTHROAT, 1, "right passed in round two", "pass pass pass pass"),
        (CUTTHROAT, 0, "left says pick it up, I threw away 9h", "call C discard 9H"),
        (Rules("classic"), 1, "call, trick 1: AS, I threw 9h", "call C took AS 9H"),
        (EXCHANGE, 0, "I stood pat, they both kept theirs", "keep keep keep"),
        (CUTTHROAT, 0, "right tells me to pick it up", "pass call C"),
        (CUTTHROAT, 0, "left orders me up, I pick it up", "call C"),
        (CUTTHROAT, 0, "left orders me up and goes alone", "call C"),
        (CUTTHROAT, 0, "left orders me up alone, I discard 9H", "call C discard 9H alone together"),
        (CUTTHROAT, 2, "no one called", "pass pass pass"),
        (CUTTHROAT, 2, "the ten of clubs is turned down", "pass pass pass"),
        (CUTTHROAT, 2, "pass, pass, dealer picks it up, dummy", CALLED),
        (CUTTHROAT, 2, "p p dealer takes it, takes the dummy, nobody goes alone", CALLED),
        (CUTTHROAT, 2, "pass, pass, pick it up, clubs are trump, dummy. What do I lead?", CALLED),
        (
            CUTTHROAT,
            2,
            "pass, pass, dealer picks it up, dummy, should I defend alone?",
            "pass pass call C took dummy buried",
        ),
        (
            CUTTHROAT,
            2,
            "pass pass pick it up dummy, I lead AD, partner plays KD, maker trumps with the ace of "
            "trump, maker wins the trick, he leads the left",
            f"{CALLED} AD KD AC JS",
        ),
        (CUTTHROAT, 2, "pass, left goes alone", "pass call C took alone together"),
        (CUTTHROAT, 2, "pass, order it up, left, alone", "pass call C left alone together"),
        (
            CUTTHROAT,
            2,
            "order it up, dummy, keep J-Q of clubs, AKs, Ad",
            "call C took dummy bury 9D TD 9H TS QS together together",
        ),
        (Rules("classic"), 1, "right orders it up, ace of spades", "call C took AS"),
        (EXCHANGE, 1, "nobody swapped, they passed", "keep keep keep pass pass"),
        (EXCHANGE, 1, "dealer keeps his hand, right takes the spare", "keep swap"),
        (EXCHANGE, 1, "all keep, left goes alone, AH", "keep keep keep call C alone took AH"),
    ],
)
def test_the_moves_that_words_stand_for(rules, dealer, said, moves):
    position = read_facts(Facts(rules, dealer, (0, 0, 0), HAND, DUMMY, "TC", said))
    assert " ".join(map(str, position.moves)) == moves


@pytest.mark.parametrize(
    ("facts", "doubt"),
    [
        ({"dealt": "Jc Qc A 9d 9h"}, "Which suit is “A”"),
        ({"dealt": "right bower, nine of clubs, Ah Kh Qh"}, "Which suit is “right bower”"),
        ({"dealt": "spades J 9 Q hearts, AC, KC"}, "Which suit is “9”"),
        ({"dealt": "Jc Qc Ad 9d Lh"}, "“Lh” is not a card"),
        ({"said": "pass, turned it down"}, "one pass, or did everyone"),
        ({"said": "all keep, dealer turns it down", "rules": EXCHANGE}, "one pass, or did every"),
        ({"said": "first seat keeps", "rules": EXCHANGE}, "Which player is that"),
        ({"said": "pass, order it up, left alone"}, "on your left, or was the upcard left"),
        ({"said": "dealer picks it up"}, "Did the others pass, or did one order it up"),
        ({"said": "dealer turns down spades"}, "The upcard is 10♣"),
        ({"said": "everyone passed, I go alone"}, "Which suit was called"),
        ({"said": "pass, left would have passed"}, "Can't read “left would have passed”"),
        ({"said": PLAYING + "KD, right leads QD"}, "That trick isn’t finished"),
        ({"said": PLAYING + "KD QD AD, left wins"}, "That trick went to you"),
        ({"dealt": "Jc Qc Ad 9d and a heart"}, "Which card is “a heart”"),
        ({"said": PLAYING + "left led a trump"}, "Which card is “a trump”"),
        ({"said": PLAYING + "trick 2: KD"}, "This is trick 1"),
        ({"said": "order it up in the second round"}, "Which suit was called"),
        ({"said": "clubs are trump"}, "Who called"),
        ({"said": "order it up?"}, "or is it your question"),
        ({"said": "what should I do if left passed?", "dealer": 0}, "Say what happened first"),
        ({"said": "9D and 9H"}, "^At “9D”: It is your turn"),
    ],
)
def test_it_asks_rather_than_guesses(facts, doubt):
    with pytest.raises(ValueError, match=doubt):
        ask(**facts)
