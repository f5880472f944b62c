import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre3 import Rules
from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_NAMES, label
from euchre3.features.ask.position import read_deal, seat_names
from euchre3.features.ask.typed_moves import read_moves, read_question
from euchre3.session.seat_state import known_moves
from tests.ai.positions import MANY_RULES, decisions
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, deal

HAND, DUMMY = "JC QC AD 9D 9H", "TS QS KS AS TD"
NO_DUMMY = Rules("cutthroat", dummy=False)
PARTNERS, TWO = Rules("partners"), Rules("two-handed")
FAMILY = Rules("partners", canadian_loner=True, defend_alone=True)


def position(said="", rules=CUTTHROAT, dealer=2, scores="", dealt=HAND, received="", upcard="TC"):
    cards = {"dealt": dealt, "upcard": upcard, "received": received}
    scores = scores.split() or ["0"] * len(rules.seating.teams)
    return read_question(read_deal(rules, dealer, scores, **cards), said)


def ask(*args, **facts):
    return position(*args, **facts).view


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


def in_notation(name, move):
    return f"{name}: {move}"


TAPPED = {
    "keep": "kept",
    "swap": "swapped",
    "flip": "flipped early",
    "redeal": "redealt",
    "pass": "passed",
    "call": "called",
    "discard": "discarded",
    "took": "took it",
    "left": "left it",
    "dummy": "took the dummy",
    "bury": "buried",
    "buried": "buried five",
    "alone": "went alone",
    "together": "defended together",
    "play": "played",
}


def as_version_1_tapped(name, move):
    words = ["I" if name == "me" else name, TAPPED[move.action], *map(label, move.cards)]
    return " ".join([*words, SUIT_NAMES.get(move.suit, ""), "alone" * move.alone]).strip()


@pytest.mark.parametrize("write", [in_notation, as_version_1_tapped])
@pytest.mark.parametrize("rules", [*MANY_RULES, PARTNERS, FAMILY, TWO])
def test_any_real_position_reads_back(rules, write):
    for hand in Random(0).sample([*decisions(rules, seed=3, hands=6)], 15):
        board, holding, names = hand.board, hand.holdings[0], seat_names(rules)
        turns = zip(board.history, known_moves(hand.view(0)), strict=True)
        said = ", ".join(write(names[turn.seat], move) for turn, move in turns)
        cards = {"dealt": "".join(holding.dealt), "received": "".join(holding.received)}
        scores = [str(board.scores[team[0]]) for team in rules.seating.teams]
        start = read_deal(rules, board.dealer, scores, upcard=board.upcard or "", **cards)
        assert read_moves(start, said).view == hand.view(0)
        if write is in_notation and hand.to_act == 0:
            assert read_question(start, said).view == hand.view(0)


PLAYING = "order it up, alone, "


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ({"dealt": "Jc Qc Ad 9d jc"}, "Your hand: J♣ is there twice"),
        ({"upcard": "9♥"}, "9♥ is there twice"),
        ({"received": "TS QS KS AS AD"}, "A♦ is there twice"),
        ({"dealt": "Jc Qc Ad 9d"}, r"Your hand needs 5 cards, not 4 \(J♣ Q♣ A♦ 9♦\)"),
        ({"dealt": "Jc Qc Ad 9d 8h"}, "Your hand: “8h” is not a card"),
        ({"upcard": "TC TD"}, "The upcard needs 1 card, not 2"),
        ({"upcard": ""}, "The upcard has been turned: give it"),
        ({"scores": "10 3 3"}, "already over"),
        ({"scores": "300 300 0"}, "from 0 to 99"),
        ({"scores": "-1 0 0"}, "from 0 to 99"),
        ({"said": "pass, " * 300}, "too long"),
        ({"said": "pass, the usual"}, "“the usual”.*Next comes left: pass or call C"),
        ({"said": "they both passed"}, "“they both passed”.*Next comes me: pass"),
        ({"said": "hearts"}, "“hearts”.*me: pass or call C"),
        ({"said": "pass, pass, pass, clubs"}, "me: pass or call D or call H or call S"),
        ({"said": "pass, " * 6 + "spades"}, "“spades”.*The hand is over"),
        ({"said": "I pass", "dealer": 0}, "Next comes left:"),
        ({"said": "clubs, took it", "dealer": 0}, "me: discard JC or"),
        ({"said": "order it up, AS"}, "right: took or left; then me: dummy or alone"),
        ({"said": "order it up, dummy"}, "Give the five cards that you received"),
        ({"said": "clubs, dummy, AS", "received": DUMMY}, "me: bury and five cards, such as bury"),
        ({"said": PLAYING + "AD"}, "“AD”"),
        ({"said": PLAYING + "KD, KD"}, "“KD”"),
        ({"said": PLAYING + "KD, QD, 9H"}, "me: 9D or AD"),
        ({"said": PLAYING + "KD, 9S, AD, 9D, TD, QD"}, "“QD”"),
        ({"said": "order it up, left it, alone, TC"}, "“TC”"),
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
    st.sampled_from(("", "keep, keep, keep", "order it up", "order it up, alone")),
    st.lists(st.sampled_from(WORDS.split(",")) | st.text("aj19♥,<'", max_size=2), max_size=8),
)
def test_any_words_give_a_position_or_quote_only_what_was_typed(rules, dealer, start, words):
    said = " ".join(", ".join((start, *words)).split())
    try:
        assert ask(said, rules, dealer, received=DUMMY).seat == 0
    except ValueError as error:
        assert all(each in said for each in re.findall("(?:read|went) “(.*?)…?”", str(error))), (
            error
        )


@pytest.mark.parametrize(
    "said",
    ["left passed, right passed", "both passed", "they both passed", "Left: pass. Right: pass."],
)
def test_players_can_be_named_as_the_form_names_them(said):
    assert ask(said, dealer=0) == ask("pass, pass", dealer=0)


def test_cards_can_be_spelled_out():
    assert (
        ask(dealt="Jack of Clubs, the queen of clubs, Ad, 9 of diamonds, nine of hearts") == ask()
    )


CASES = [*map(json.loads, (FIXTURES / "typed-hands.jsonl").read_text("utf-8").splitlines())]
"""Model-labelled. `typed` must read as it does with `right` put over it."""


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_ordinary_wording_reads_as_its_plain_form_or_is_refused_with_what_to_type(case):
    def read(fields):
        return ask(rules=Rules(case["game"]), dealer=case["dealer"], **fields)

    right = read(case["typed"] | case["right"])
    try:
        assert read(case["typed"]) == right
    except ValueError as error:
        assert "said" in case["typed"] and re.search(r"Next comes \w+: pass or call", str(error))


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
        (CUTTHROAT, 0, "Left passed.\r\n\r\nRight passed.", "pass pass"),
        (CUTTHROAT, 0, "\ufeffPASS;\u00a0pass,", "pass pass"),
        (CUTTHROAT, 2, "I pass, then pass, and then the dealer turned it down", "pass pass pass"),
        (
            CUTTHROAT,
            2,
            "pass, pass, pass, pass, left makes it ♥️, left goes alone",
            "pass pass pass pass call H alone together",
        ),
        (
            CUTTHROAT,
            0,
            "left orders me up, I discard the 9h, alone",
            "call C discard 9H alone together",
        ),
        (CUTTHROAT, 0, "left orders it up, I leave it", "call C discard TC"),
        (CUTTHROAT, 2, "pass, pass, dealer picks it up, dummy", CALLED),
        (
            CUTTHROAT,
            2,
            "pass, pass, pick it up, right: dummy",
            "pass pass call C took dummy buried",
        ),
        (
            CUTTHROAT,
            2,
            "pass, pass, clubs, dummy, I led A♦, kd, queen of diamonds",
            f"{CALLED} AD KD QD",
        ),
        (
            CUTTHROAT,
            2,
            "pass, clubs, takes the dummy, I defend alone",
            "pass call C took dummy buried together alone",
        ),
        (CUTTHROAT, 2, "pass, order it up, left, alone", "pass call C left alone together"),
        (Rules("classic"), 1, "right orders it up, ace of spades", "call C took AS"),
        (EXCHANGE, 1, "kept, swapped", "keep swap"),
        (PARTNERS, 0, "pass, my partner orders me up, discard 9H", "pass call C discard 9H"),
        (PARTNERS, 2, "pass, I order up my partner, partner picks it up", "pass call C took"),
        (PARTNERS, 0, "pass, partner orders me up, goes alone, AS", "pass call C alone AS"),
        (PARTNERS, 0, "pass, partner orders it up and goes alone", "pass call C alone"),
        (PARTNERS, 1, "pass, right goes alone", "pass call C alone"),
        (PARTNERS, 3, "pass, " * 5 + "left went alone in hearts", "pass " * 5 + "call H alone"),
        (PARTNERS, 3, "pass, " * 4 + "I call next", "pass " * 4 + "call S"),
        (FAMILY, 0, "pass, partner orders me up, left: alone", "pass call C alone together alone"),
        (TWO, 0, "my opponent orders me up, I leave it, AS", "call C discard TC AS"),
        (TWO, 1, "pass, opponent turns it down, hearts", "pass pass call H"),
        (
            EXCHANGE,
            1,
            "keep, keep, keep, picks it up alone, AH",
            "keep keep keep call C alone took AH",
        ),
    ],
)
def test_the_moves_that_words_stand_for(rules, dealer, said, moves):
    assert " ".join(map(str, position(said, rules, dealer, received=DUMMY).moves)) == moves


@pytest.mark.parametrize(
    ("facts", "doubt"),
    [
        ({"dealt": "Jc Qc A 9d 9h"}, "Which suit is “A”"),
        ({"dealt": "right bower, nine of clubs, Ah Kh Qh"}, "Which suit is “right bower”"),
        ({"dealt": "spades J 9 Q hearts, AC, KC"}, "Which suit is “9”"),
        ({"dealt": "Jc Qc Ad 9d Lh"}, "“Lh” is not a card"),
        ({"dealt": "Jc Qc Ad 9d and a heart"}, "Which card is “a heart”"),
        ({"dealt": "right, left, king of trump, 9c 9d"}, "“trump” is not a card"),
        ({"said": "pass, turned it down"}, "Next comes left: pass"),
        ({"said": "pass, pass, pass, turned it down"}, "Next comes me: pass"),
        ({"said": "pass, left orders me up"}, "“left orders me up”"),
        ({"said": "they both passed", "rules": PARTNERS, "dealer": 0}, "partner: pass or call C"),
        ({"said": "pass, I order my partner up", "rules": PARTNERS, "dealer": 0}, "partner: pass"),
        ({"said": "pass, clubs, alone", "rules": FAMILY, "dealer": 0}, "Who went “alone”"),
        ({"said": "clubs, left goes alone", "rules": PARTNERS, "dealer": 3}, "“left goes alone”"),
        ({"said": "goes alone", "rules": TWO, "dealer": 1}, "me: pass or call C"),
        ({"said": "pick it up"}, "Next comes me: pass"),
        ({"said": "dealer picks it up"}, "Next comes me: pass"),
        ({"said": "pass pass"}, "one move at a time"),
        ({"said": "pass, pass, pass, I go alone"}, "me: pass or call D"),
        ({"said": "pass, pass, pass, pass, left calls"}, "“left calls”"),
        ({"said": "pass, left would have passed"}, "“left would have passed”"),
        ({"said": "pass, left didn't pass"}, "“left didn't pass”"),
        ({"said": "order it up?"}, "“order it up\\?”"),
        ({"said": "clubs, alone", "rules": NO_DUMMY}, "Who went “alone”"),
        ({"said": "pass, clubs, dummy, alone"}, "Who went “alone”"),
        ({"said": PLAYING + "KD, right leads QD"}, "“right leads QD”"),
        ({"said": PLAYING + "left led a heart"}, "“left led a heart”"),
        ({"said": PLAYING + "left bower"}, "“left bower”"),
    ],
)
def test_it_asks_rather_than_guesses(facts, doubt):
    with pytest.raises(ValueError, match=doubt):
        ask(**facts)
