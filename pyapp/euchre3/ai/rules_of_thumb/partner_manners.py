"""Finds the cards that a partner would scold, in the game that has partners.

The networks now and then see a trifle to gain by one of these. A person can't read such a play,
and stops trusting the partner who makes it. A proof that the card is needed still comes first.
"""

from collections.abc import Sequence

from euchre3.ai.rules_of_thumb.card_tactics import trump_was_led
from euchre3.ai.rules_of_thumb.team_tactics import TeamCardChooser
from euchre3.engine.cards import Card, beats
from euchre3.engine.view import View


def mannerly_cards(view: View, choices: Sequence[Card]) -> list[Card]:
    """Return those of the choices that a club player would accept from a partner."""
    hand = TeamCardChooser(view, choices)
    return (_follows(hand) if hand.trick.cards else _leads(hand)) or list(choices)


def _leads(hand: TeamCardChooser) -> list[Card]:
    """Lead trump to a partner's call and not to an opponent's. Alone, lead a side suit's top."""
    board = hand.view.board
    if hand.view.seat == hand.contract.maker:
        best_of_suit = {hand.suit[card]: card for card in hand.plain}
        return [*hand.trumps, *best_of_suit.values()] if hand.contract.alone else hand.legal
    if trump_was_led(board) or not hand.trump_is_out():
        return hand.legal
    if hand.with_maker:
        return hand.trumps
    return hand.legal if board.tricks else [*hand.plain, *filter(hand.is_boss, hand.trumps)]


def _follows(hand: TeamCardChooser) -> list[Card]:
    """Lose with a suit's lowest card, and leave a partner a trick that looks safe."""
    best, led = hand.trick.winning_card, hand.suit[hand.trick.cards[0]]
    winners = [card for card in hand.legal if beats(card, best, hand.trump)]
    lowest = {hand.suit[card]: card for card in reversed(hand.legal) if card not in winners}
    to_come = [seat for seat in hand.threats if seat not in hand.trick.seats]
    may_be_trumped = hand.suit[best] != hand.trump and any(
        hand.may_have(seat, hand.trump) and not hand.may_have(seat, led) for seat in to_come
    )
    is_partners = hand.trick.winner not in hand.threats
    if lowest and is_partners and not (may_be_trumped or hand.higher(best, to_come)):
        return list(lowest.values())
    return [*winners, *lowest.values()]
