"""Builds the tree of public moves before the first lead, which a search's deals all share."""

from functools import cached_property

from euchre3.ai.kernel.card_sets import Mask, cards_in, mask_of
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.neural.features import PrivateCards, PublicInputs
from euchre3.engine import flow
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, Card
from euchre3.engine.moves import Action, Move
from euchre3.engine.seating import Seat


class BiddingNode:
    """Holds a Board from before the first lead, and remembers what was worked out from it."""

    def __init__(self, board: Board) -> None:
        self.board, self.phase = board, board.phase
        self.seat: Seat = board.to_act or 0
        self._next: dict[tuple[Move, Card | None], BiddingNode] = {}

    def after(self, move: Move, upcard: Card | None) -> "BiddingNode":
        """Return the node that follows the move, as the table sees it."""
        key = (flow.as_seen(self.board, move), upcard)
        if key not in self._next:
            self._next[key] = BiddingNode(flow.advance(self.board, self.seat, *key))
        return self._next[key]

    def declarations(self, private: PrivateCards) -> tuple[Move, ...]:
        """Return the legal moves, in a phase in which no card is chosen."""
        if self.board.rules.need_trump or self.board.rules.farmers_hand:
            return flow.legal_moves(self.board, cards_in(private.cards))
        return self._with_any_cards

    @cached_property
    def _with_any_cards(self) -> tuple[Move, ...]:
        return flow.legal_moves(self.board, DECK)

    @cached_property
    def public(self) -> PublicInputs:
        """Return the PublicInputs of the seat to act."""
        return PublicInputs(self.board, self.seat)

    @cached_property
    def public_by_seat(self) -> list[PublicInputs]:
        """Return the PublicInputs of every seat."""
        return [PublicInputs(self.board, seat) for seat in self.board.rules.seats]

    @cached_property
    def first_lead(self) -> TrickState:
        return TrickState.at_first_lead(self.board, self.seat)


def nodes_of(board: Board) -> list[BiddingNode]:
    """Return the node before each move so far, up to the present one or the first lead."""
    nodes = [BiddingNode(flow.begin(board.rules, board.dealer, board.scores, board.upcard))]
    for turn in board.history:
        if turn.phase is not Phase.PLAY:
            nodes.append(nodes[-1].after(turn.move, board.upcard))
    return nodes


def private_after(private: PrivateCards, move: Move, upcard: Mask, extra: Mask) -> PrivateCards:
    """Return a seat's PrivateCards after its move, given the upcard and the extra hand."""
    cards, given, discarded = private
    if move.cards:
        parted = mask_of(move.cards)
        if move.action is Action.BURY:
            return PrivateCards(cards ^ parted, given, discarded | parted)
        return private if parted == upcard else PrivateCards(cards ^ parted | upcard, given, parted)
    if move.action is Action.SWAP:
        return PrivateCards(extra, cards)
    return PrivateCards(cards | extra, given, discarded) if move.action is Action.DUMMY else private
