"""Finds when a hand needn't be played out: “the rest are mine”, or the points are settled."""

from collections.abc import Sequence

from euchre3.engine import scoring
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, Suit, beats
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.moves import PLAY, Move
from euchre3.engine.view import View


def claim_line(view: View) -> tuple[Move, ...] | None:
    """Return an order in which the seat to act takes every trick left, on any deal that fits.

    Return None if it can't prove one, or has only one card. A partner counts as hostile too.
    """
    board = view.board
    if board.phase is not Phase.PLAY or board.to_act != view.seat or len(view.cards) < 2:
        return None
    trick, trump = board.trick, board.called.trump
    suit = SUIT_UNDER[trump]
    # No order of leads beats this one, which draws the trumps and plays each suit from the top.
    best_first = sorted(view.cards, key=POWER[trump].__getitem__, reverse=True)
    openings = best_first[:1]
    if trick.cards:
        legal = view.legal_moves()
        winners = (card for card in best_first if beats(card, trick.winning_card, trump))
        openings = [card for card in winners if PLAY[card] in legal][::-1]
    if not openings:
        return None
    out = (view.seat, *board.called.sitting_out)
    rivals = {seat: might_hold(view, seat) for seat in board.rules.seats if seat not in out}
    for opening in openings:
        line = [opening, *(card for card in best_first if card != opening)]
        led = [suit[card] for card in (trick.cards[0] if trick.cards else opening, *line[1:])]
        tricks = list(zip(led, line, strict=True))
        if not any(
            _could_take_one(cards, tricks[1:] if seat in trick.seats else tricks, trump)
            for seat, cards in rivals.items()
        ):
            return tuple(PLAY[card] for card in line)
    return None


def _could_take_one(
    possible: frozenset[Card], tricks: Sequence[tuple[Suit, Card]], trump: Suit
) -> bool:
    """Return whether these cards might win one of the tricks, each a suit led and our card."""
    suit = SUIT_UNDER[trump]
    # Each lead of a suit costs the rival a card of it, so a winner lasts only while it has guards.
    left = [suit[card] for card in possible]
    for led, ours in tricks:
        if any(suit[card] in left and beats(card, ours, trump) for card in possible):
            return True
        if led in left:
            left.remove(led)
    return False


def points_settled(board: Board) -> bool:
    """Return whether every way that the hand can still end scores the same."""
    if board.phase is not Phase.PLAY:
        return board.phase is Phase.OVER
    contract, trick, won = board.called, board.trick, board.maker_tricks
    makers = set(contract.makers).difference(contract.sitting_out)
    beaten = makers.issubset(trick.seats) and trick.winner not in makers
    most = won + 5 - len(board.tricks) - beaten
    return len({scoring.score(board.rules, contract, total) for total in range(won, most + 1)}) == 1
