"""Guesses, with no search, which ideas a choice between two moves might be a case of.

The coach has the last word. A wrong guess only wastes a search, and a missed one a position.
"""

from collections.abc import Iterator

from euchre3.ai.bots.casual import best_opposing_score
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.measures import (
    cards_out,
    faces_a_loner,
    of_suit,
    opponents_of,
    partner_of,
    strength_of,
)
from euchre3.coach.reasons.score import safety_call
from euchre3.engine.board import Phase
from euchre3.engine.cards import POWER, SAME_COLOR, SUIT_UNDER, Card, beats, left_bower
from euchre3.engine.moves import PASS, Move
from euchre3.engine.view import View


def likely_ideas(view: View, best: Move, rival: Move) -> Iterator[Idea]:
    """Yield the ideas that might explain why `best` beats `rival`."""
    board = view.board
    if board.phase is Phase.EXCHANGE:
        yield Idea.SWAPPING
    elif best.cards:
        yield from _of_cards(view, best.card, rival.card)
    elif board.contract or best.suit == rival.suit:
        in_defense = board.phase is Phase.DEFEND and board.seating.has_partners
        yield Idea.DEFENDING_A_LONER if in_defense else Idea.GOING_ALONE
    else:
        yield from _of_bids(view, best, rival)


def _of_bids(view: View, best: Move, rival: Move) -> Iterator[Idea]:
    board = view.board
    near_the_end = max(board.scores) >= board.rules.target - 3
    if near_the_end:
        yield Idea.PLAYING_TO_THE_SCORE
    partner_deals = board.dealer != view.seat and board.dealer in board.seating.team_of(view.seat)
    if rival == PASS and safety_call(view):
        yield Idea.SAFETY_CALL
    if rival == PASS and partner_deals and board.phase is Phase.ROUND_ONE:
        yield Idea.ORDERING_UP_PARTNER
    elif best == PASS:
        yield Idea.PASSING
    elif best.suit and (held := strength_of(view.cards, best.suit)).is_sound:
        yield Idea.CALLING_ON_STRENGTH
    elif best.suit:
        if board.rules.dummy:
            yield Idea.CALLING_FOR_THE_DUMMY
        if board.phase is Phase.ROUND_TWO and best.suit == SAME_COLOR[(board.upcard or "")[1]]:
            yield Idea.CALLING_NEXT
        only_a_march_wins = best_opposing_score(view) == board.rules.target - 3
        hopeless = held.trumps <= 1 and not any(card[0] == "J" for card in view.cards)
        if only_a_march_wins and hopeless and rival == PASS and view.seat != board.dealer:
            yield Idea.SACRIFICE


def _of_cards(view: View, card: Card, rival: Card) -> Iterator[Idea]:
    board, trump = view.board, view.board.called.trump
    suit = SUIT_UNDER[trump]
    kept = [suit[each] for each in view.cards if each != card]
    can_throw = board.phase is Phase.DISCARD or bool(board.trick.cards)
    if can_throw and suit[card] not in kept and trump in kept and suit[rival] != trump:
        yield Idea.MAKING_A_VOID
    if left_bower(trump) in view.cards and kept.count(trump) <= 2 and suit[rival] == trump:
        yield Idea.GUARDING_THE_LEFT
    if board.phase is Phase.PLAY and faces_a_loner(view):
        yield Idea.DEFENDING_A_LONER
    if board.phase is Phase.PLAY:
        yield (_of_a_follow if board.trick.cards else _of_a_lead)(view, card, rival)


def _of_a_lead(view: View, card: Card, rival: Card) -> Idea:
    trump = view.board.called.trump
    ours, theirs = (SUIT_UNDER[trump][each] == trump for each in (card, rival))
    if ours and not theirs and view.board.called.maker == partner_of(view):
        return Idea.LEADING_TRUMP_TO_PARTNER
    if ours != theirs:
        return Idea.DRAWING_TRUMP if ours else Idea.SAVING_TRUMP
    suit, power = SUIT_UNDER[trump], POWER[trump]
    against = of_suit(cards_out(view, opponents_of(view)), suit[card], trump)
    if all(power[each] < power[card] for each in against):
        return Idea.CASHING_A_WINNER
    # A defender's low lead is mostly for their partner to win.
    is_low = power[card] < power[rival] and (ours or view.seat in view.board.called.makers)
    return Idea.LEADING_LOW if is_low else Idea.PARTNERS_TRICK


def _of_a_follow(view: View, card: Card, rival: Card) -> Idea:
    trick, trump = view.board.trick, view.board.called.trump
    wins, rival_wins = (beats(each, trick.winning_card, trump) for each in (card, rival))
    if wins:
        cheaper = rival_wins and beats(rival, card, trump)
        return Idea.WINNING_CHEAPLY if cheaper else Idea.TAKING_THE_TRICK
    if not rival_wins:
        return Idea.KEEPING_THE_RIGHT_CARD
    if trick.winner == partner_of(view):
        return Idea.PARTNERS_TRICK
    return Idea.SECOND_HAND_LOW if len(trick.cards) == 1 else Idea.SAVING_TRUMP
