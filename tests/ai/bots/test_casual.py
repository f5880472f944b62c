from random import Random

import pytest
from hypothesis import given, settings

from euchre3 import Game, Hand, Rules, make_bot
from euchre3.ai.bots.casual import suggested_five
from euchre3.engine.cards import DECK
from euchre3.engine.hidden_cards import might_hold
from tests.support import CUTTHROAT, EXCHANGE, any_rules, deal, random_states, sample, seeds

BOT = make_bot("casual", seed=1)
PLAIN = Rules("cutthroat", dummy=False, defend_alone=False)


def choice(hand):
    return str(BOT.choose(hand.view(hand.to_act)))


@given(any_rules(), seeds)
@settings(max_examples=25)
def test_it_has_a_legal_move_after_any_play(rules, seed):
    for hand in random_states(rules, Random(seed))[:-1]:
        assert BOT.choose(hand.view(hand.to_act)) in hand.legal_moves()


@given(any_rules(most_target=7), seeds)
@settings(max_examples=sample(8, thorough=25))
def test_its_games_end(rules, seed):
    game = Game.new(rules, seed)
    while game.winner is None and len(game.hands) < 100:
        game = game.next_hand() if game.hand.to_act is None else game.play(choice(game.hand))
    assert game.winner is not None


@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE])
def test_it_outscores_random_play(rules):
    rng, lead = Random(1), 0
    for number in range(40):
        hand = Hand.deal(rules, number % 3, rng.sample(DECK, 24))
        while hand.to_act is not None:
            hand = hand.play(rng.choice(hand.legal_moves()) if hand.to_act == 1 else choice(hand))
        lead += hand.points[0] - hand.points[1]
    assert lead > 20


def test_the_maker_draws_trump():
    assert (
        choice(
            deal(PLAIN, hands=("JH AH 9H AS 9C", "", ""), upcard="QH", moves="call H; discard QH")
        )
        == "JH"
    )


def test_it_does_not_trump_its_partners_ace():
    hands = ("KC JH AH KH 9S", "AC TC TD QD KD", "9H TH 9D AD AS")
    assert choice(deal(PLAIN, hands=hands, upcard="QH", moves="call H; discard QH; KC; AC")) == "9D"


def test_it_keeps_the_guard_to_its_left_bower():
    hands = ("KC AH KH TH 9S", "JH TD QD KD TS", "JD 9H 9D AD AS")
    moves = "pass; call H; discard QH; KC; JH"
    assert choice(deal(PLAIN, hands=hands, upcard="QH", moves=moves)) == "9D"


def test_a_stuck_dealer_with_nothing_names_another_suit():
    rules = Rules("cutthroat", stick_the_dealer=True, dummy=False)
    hand = deal(rules, 0, hands=("9H TH 9C 9D 9S", "", ""), upcard="QH", moves="pass;" * 5)
    assert choice(hand) in ("call C", "call D", "call S")


@pytest.mark.parametrize(("score", "call"), [(0, "call H alone"), (8, "call H")])
def test_alone_only_when_a_plain_march_would_not_win(score, call):
    hands = ("JH JD AH KH AS", "", "")
    hand = deal(EXCHANGE, 0, hands=hands, upcard="QH", moves="keep;" * 3, scores=(score, 0, 0))
    assert choice(hand) == call


def test_it_remembers_what_it_swapped_away():
    hands = ("JH 9C TC 9D 9S", "", "")
    hand = deal(EXCHANGE, 0, hands=hands, extra="JD AH TH AS TD", upcard="QH")
    assert choice(hand) == "swap"
    for move in ("swap", "keep", "keep", "call H", "discard TD"):
        hand = hand.play(move)
    assert "JH" not in might_hold(hand.view(0), 1) | might_hold(hand.view(0), 2)


def test_it_suggests_the_trumps_and_the_ace_of_ten_cards():
    hands, extra = ("JH JD AH 9C 9S", "", "9D"), "KH AS TC TS TD"
    hand = deal(CUTTHROAT, hands=hands, extra=extra, upcard="9H", moves="call H; discard 9D; dummy")
    assert set(suggested_five(hand.view(0))) == {"JH", "JD", "AH", "KH", "AS"}
