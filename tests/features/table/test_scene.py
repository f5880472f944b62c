"""These tests check the words and cards that particular positions put on the table."""

import pytest

from euchre3 import Rules
from euchre3.engine.moves import DISCARD
from euchre3.features.table import taps
from euchre3.features.table.html import face_up
from tests.features.table.tapping import sit
from tests.support import CUTTHROAT, EXCHANGE, deal, game_of, saved

HANDS = ("JD 9H AS KC TD", "AH JH KH QS 9S", "TH QD AD TS 9C")
FOX_CALLS = "pass; call H; discard QH; alone; together; together"


def table(moves, rules=CUTTHROAT, dealer=2, levels=(None, "casual", "casual"), scores=(0, 0, 0)):
    hand = deal(rules, dealer, hands=HANDS, upcard="QH", moves=moves, scores=scores)
    return sit(saved(game_of(hand), levels))


@pytest.mark.parametrize("card", ["KC", "QH"])
def test_the_dealer_discards_from_six_cards_and_may_choose_the_upcard(card):
    session = table("call H", dealer=0)
    scene = session.scene()
    assert str(scene.controls.prompt.title) == "Pick up the Q♥ and discard one."
    shown = sorted((face.card, holder) for face, holder in face_up(scene))
    assert shown == sorted((each, "hand") for each in (*HANDS[0].split(), "QH"))
    session.press(taps.Choose(card))
    session.press(session.scene().controls.buttons[-1].intent)
    assert session.save.game.hand.moves[-1] == DISCARD[card]


@pytest.mark.parametrize(
    ("rules", "pile"), [(CUTTHROAT, "Dummy"), (EXCHANGE, "Spare"), (Rules("classic"), None)]
)
def test_an_extra_hand_is_dealt_and_shown_only_in_a_game_that_uses_it(rules, pile):
    session = table("", rules)
    while session.state.board.to_act is not None:
        hand = session.save.game.hand
        session = sit(saved(game_of(hand.play(hand.legal_moves()[0]))))
    session.press(taps.NextHand())
    scene = session.scene()
    assert (scene.extra and scene.extra.title) == pile
    dealt = {}
    for flight in scene.motion.flights:
        dealt[flight.end] = dealt.get(flight.end, 0) + flight.cards
    assert dealt == {"me": 5, "left": 5, "right": 5} | ({"extra": 5} if pile else {})


@pytest.mark.parametrize(
    ("cards", "fox", "defenders"),
    [
        ("", "0 tricks, need 3", "0 tricks"),
        ("TS; AS; 9S; 9H; AH; TH", "1 trick, need 3", "1 trick"),
        ("TS; AS; 9S; 9H; AH; TH; JH; 9C; JD; KH; QD; TD", "3 tricks", "1 trick"),
    ],
)
def test_the_tally_says_what_the_caller_needs_until_they_have_it(cards, fox, defenders):
    tally = table(f"{FOX_CALLS}; {cards}").scene().tally
    told = [(str(row.names), row.tricks_told) for row in tally]
    assert told == [("Fox", fox), ("You + Owl", defenders)]


def test_the_plates_say_who_called_it_and_who_is_your_partner():
    plates = table("pass; call H").scene().plates
    assert [plate.role for plate in plates] == ["Defending", "Called it", "Your partner"]


def test_friends_are_told_what_happened_and_who_gets_the_device():
    prompt = table("pass", levels=(None, None, None)).scene().controls.prompt
    assert [*map(str, prompt)] == ["Player 1 passed.", "Hand this to Player 2."]


def test_a_shared_lead_is_a_tie():
    prompt = table("pass;" * 6, scores=(4, 4, 1)).scene().controls.prompt
    assert str(prompt.detail) == "Tied for the lead. First to 10 wins."
