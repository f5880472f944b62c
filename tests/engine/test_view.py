"""The names of a View that a bot's author may rely on."""

import gc
from random import Random

import pytest

from euchre3 import Rules
from euchre3.engine.cards import DECK, SUITS, beats
from euchre3.engine.moves import DISCARD, PASS, PLAY
from euchre3.engine.named_games import GAMES
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, deal, play, random_states


def test_nothing_is_named_before_the_upcard_is_turned():
    view = deal(EXCHANGE, 1, scores=(1, 2, 3), moves="swap").view(0)
    assert (view.upcard, view.trump, view.maker, view.trick) == (None, None, None, ())
    assert (view.dealer, view.scores, view.history) == (1, (1, 2, 3), ((1, "swap"),))


def test_secret_moves_are_secret_in_their_own_seats_history_too():
    hand = deal(CUTTHROAT, upcard="AS", moves="pass; pass; call S")
    hand = play(hand.play(hand.legal_moves()[0]), "dummy")
    assert len(hand.view(2).cards) == 10
    view = hand.play(hand.legal_moves()[0]).view(2)
    assert view.history[2:] == ((2, "call S"), (2, "took"), (2, "dummy"), (2, "buried"))
    assert (view.upcard, view.trump, view.maker) == ("AS", "S", 2)


def test_the_trick_empties_when_it_is_won_and_the_scores_wait_for_the_next_hand():
    hand, sizes = deal(PARTNERS, upcard="AS", moves="call S alone; discard AS"), []
    while hand.to_act is not None:
        hand = hand.play(hand.legal_moves()[0])
        view = hand.view(2)
        sizes.append(len(view.trick))
        assert view.trick == view.history[len(view.history) - sizes[-1] :]
    assert sizes == [1, 2, 0] * 5
    assert any(hand.points) and view.scores == (0, 0, 0, 0)


@pytest.mark.parametrize("trump", SUITS)
def test_suit_and_strength_tell_which_card_wins(trump):
    view = deal(PARTNERS, upcard=f"9{trump}", moves=f"call {trump}").view(0)
    for best in DECK:
        live = [card for card in DECK if view.suit(card) in (view.suit(best), trump)]
        higher = [card for card in live if view.strength(card) > view.strength(best)]
        assert higher == [card for card in DECK if beats(card, best, trump)]


@pytest.mark.parametrize("card", ["JD", "j♦", "discard JD", PLAY["JD"], DISCARD["JD"]])
def test_a_card_is_plain_until_a_trump_is_named_or_supposed(card):
    view = deal(PARTNERS).view(0)
    assert (view.suit(card), view.strength(card)) == ("D", 2)
    assert (view.suit(card, "h"), view.strength(card, "H")) == ("H", 12)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([PASS], "'pass' is not one card"),
        (["pass"], "is not a card"),
        ([(0, "JH")], "A card is text"),
        (["JH", "JD"], "Trump is C, D, H or S, not 'JD'"),
    ],
)
def test_what_is_no_card_or_no_suit_is_named(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        deal(PARTNERS).view(0).strength(*arguments)


def reachable_cards(thing):
    if isinstance(thing, str):
        return {thing}.intersection(DECK)
    parts = [part for part in gc.get_referents(thing) if not isinstance(part, type)]
    return set().union(*map(reachable_cards, parts))


@pytest.mark.parametrize("game", GAMES)
def test_no_chain_of_references_leads_from_a_view_to_an_unseen_card(game):
    rules, rng = Rules(game), Random(0)
    for _ in range(3):
        seen = [set() for _ in rules.seats]
        for hand in random_states(rules, rng):
            for seat in rules.seats:
                view = hand.view(seat)
                played = (move for _, move in view.history if move in DECK)
                seen[seat].update(view.cards, played, filter(None, [view.upcard]))
                assert reachable_cards(view) == seen[seat]
