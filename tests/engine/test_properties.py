"""What holds in every hand, under every house rule."""

import pickle
import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from euchre3 import Game, Hand
from euchre3.engine.cards import DECK, SUIT_UNDER
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import TOOK, Action
from tests.support import any_rules, random_game, random_states, sample, seeds


@given(any_rules(), seeds)
def test_all_24_cards_are_always_somewhere(rules, seed):
    for hand in random_states(rules, Random(seed)):
        kitty = hand.kitty[1:] if hand.board.who(TOOK) else hand.kitty
        cards = [*kitty, *hand.extra]
        for seat, holding in enumerate(hand.holdings):
            cards += [*holding.cards, *holding.buried, *hand.board.played_by(seat)]
            cards += [holding.discard] if holding.discard else []
        assert sorted(cards) == sorted(DECK)


@given(any_rules(), seeds)
def test_every_hand_ends_and_only_one_side_scores(rules, seed):
    *playing, last = random_states(rules, Random(seed))
    assert len(playing) <= 29
    assert all(hand.points is None for hand in playing)
    assert last.legal_moves() == ()
    scorers = {seat for seat in rules.seats if last.points[seat]}
    contract = last.board.contract
    assert scorers in ([set(contract.makers), set(contract.defenders)] if contract else [set()])


@given(any_rules(most_target=12), seeds, st.integers(0, 400))
@settings(max_examples=60)
def test_records_round_trip(rules, seed, moves):
    game = random_game(rules, seed, moves)
    assert Game.from_text(game.to_text()) == game


@given(any_rules(), seeds, st.integers(0, 11))
def test_a_view_ignores_the_order_of_unseen_cards(rules, seed, number):
    """The unseen cards are renamed within their suits, so that the same moves stay legal."""
    seat = number % len(rules.seats)
    rng = Random(seed)
    for hand in random_states(rules, rng):
        view = hand.view(seat)
        suit = SUIT_UNDER[hand.board.trump] if hand.board.tricks or hand.board.trick.cards else {}
        rename = {card: card for card in DECK}
        # A call may rest on a printed suit, which the left bower's name would give away.
        groups = {card: (suit.get(card), rules.need_trump and card[1]) for card in DECK}
        for group in dict.fromkeys(groups.values()):
            unseen = [card for card in DECK if card not in view.seen() and groups[card] == group]
            rename |= dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        other = Hand.deal(rules, hand.board.dealer, [rename[card] for card in hand.deck])
        for move in hand.moves:
            other = other.play(
                re.sub(r"\b[9TJQKA][CDHS]\b", lambda m, r=rename: r[m[0]], str(move))
            )
        assert other.view(seat) == view
        assert hash(other.view(seat)) == hash(view)


@given(any_rules(), seeds, st.integers(0, 11))
def test_a_view_names_no_card_that_the_seat_has_not_seen(rules, seed, number):
    seat = number % len(rules.seats)
    shown = set()
    for hand in random_states(rules, Random(seed)):
        shown |= {*hand.holdings[seat].cards, hand.board.upcard, *hand.board.shown}
        shown |= {move.card for move in hand.moves if move.action is Action.PLAY}
        view = pickle.loads(pickle.dumps(hand.view(seat)))
        assert set(re.findall(r"\b[9TJQKA][CDHS]\b", repr(view))) <= shown
        assert bool(view.legal_moves()) == (hand.to_act == seat)


@given(any_rules(), seeds, st.integers(0, 11))
@settings(max_examples=sample(60, thorough=200))
def test_a_completed_view_gives_the_same_view(rules, seed, number):
    seat = number % len(rules.seats)
    rng = Random(seed)
    for hand in random_states(rules, rng):
        assert complete(hand.view(seat), rng).view(seat) == hand.view(seat)


@given(any_rules(), seeds, st.integers(0, 11))
@settings(max_examples=40)
def test_a_view_can_be_built_from_typed_facts(rules, seed, number):
    seat = number % len(rules.seats)
    scores = [rules.seating.team_of(each)[0] for each in rules.seats]
    for hand in random_states(rules, Random(seed), scores):
        view = hand.view(seat)
        turns = zip(hand.board.history, hand.moves, strict=True)
        assert view == view_from_facts(
            rules,
            hand.board.dealer,
            seat,
            dealt=" ".join(view.holding.dealt),
            received=" ".join(view.holding.received),
            upcard=view.board.upcard or "",
            moves=[str(move if turn.seat == seat else turn.move) for turn, move in turns],
            scores=scores,
        )
