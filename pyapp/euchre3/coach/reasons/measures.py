"""What reasons in every phase ask about a seat's cards and the score."""

from euchre3.coach.reasons.facts import Reason, Strength, Why
from euchre3.engine import flow
from euchre3.engine.board import Contract, Phase, Seat, add, winner_at
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, Cards, Suit, left_bower, right_bower
from euchre3.engine.outcome import tricks_to_make
from euchre3.engine.view import View

PARTNER_WOULD_WIN = Reason(Why.PARTNER_WOULD_WIN)
"""The premise of a move by a seat that `fears_a_euchre`."""


def trumps_in(cards: Cards, trump: Suit) -> list[Card]:
    return [card for card in cards if SUIT_UNDER[trump][card] == trump]


def strength_of(cards: Cards, trump: Suit) -> Strength:
    return Strength(
        len(trumps_in(cards, trump)),
        right_bower(trump) in cards,
        left_bower(trump) in cards,
        sum(card[0] == "A" and card[1] != trump for card in cards),
    )


def is_lowest(cards: Cards, card: Card, trump: Suit) -> bool:
    return POWER[trump][card] == min(POWER[trump][other] for other in cards)


def void_made(view: View, card: Card, kind: Why, premise: Reason | None = None) -> Reason | None:
    """The plain suit that the seat would be out of without this card, if it has a trump to use."""
    trump = view.board.called.trump
    suit = SUIT_UNDER[trump]
    alone = sum(suit[held] == suit[card] for held in view.cards) == 1
    has_trump = view.board.phase is Phase.DISCARD or trumps_in(view.cards, trump)
    if not (alone and suit[card] != trump and has_trump and len(view.cards) > 2):
        return None
    bower = left_bower(trump)
    lookalike = bower if bower in view.cards and bower[1] == suit[card] else None
    return Reason(kind, card, lookalike, suit[card], premise=premise)


def winner_after(view: View, contract: Contract, maker_tricks: int) -> Seat | None:
    """Who has won the game if the maker ends with this many tricks."""
    board = view.board
    scores = add(board.scores, flow.score(board.rules, contract, maker_tricks))
    return winner_at(scores, board.rules.target)


def fears_a_euchre(view: View) -> bool:
    """Whether this seat is a defender who loses the game by a euchre, but not by a made bid."""
    board, contract = view.board, view.board.called
    needed = tricks_to_make(board.rules, contract)
    return (
        view.seat != contract.maker
        and board.maker_tricks < needed
        and winner_after(view, contract, needed - 1) not in (None, view.seat)
        and winner_after(view, contract, needed) is None
    )
