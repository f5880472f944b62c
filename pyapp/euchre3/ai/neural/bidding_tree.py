"""The tree of public moves before the first lead. All the deals of a search share its Boards."""

from functools import cached_property

from euchre3.ai.kernel.card_sets import Mask, cards_in, mask_of
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.neural.features import Pocket, Recall
from euchre3.engine import flow
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, Card
from euchre3.engine.moves import Action, Move
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS


class BiddingNode:
    """A Board up to the first lead, which remembers what was worked out from it."""

    def __init__(self, board: Board) -> None:
        self.board, self.phase = board, board.phase
        self.seat: Seat = board.to_act or 0
        self._next: dict[tuple[Move, Card | None], BiddingNode] = {}

    def after(self, move: Move, upcard: Card | None) -> "BiddingNode":
        key = (flow.as_seen(self.board, move), upcard)
        if key not in self._next:
            self._next[key] = BiddingNode(flow.advance(self.board, self.seat, *key))
        return self._next[key]

    def declarations(self, pocket: Pocket) -> tuple[Move, ...]:
        """The legal moves, in a phase in which no card is chosen."""
        if self.board.rules.need_trump or self.board.rules.farmers_hand:
            return flow.legal_moves(self.board, cards_in(pocket.cards))
        return self._with_any_cards

    @cached_property
    def _with_any_cards(self) -> tuple[Move, ...]:
        return flow.legal_moves(self.board, DECK)

    @cached_property
    def recall(self) -> Recall:
        """That of the seat to act."""
        return Recall(self.board, self.seat)

    @cached_property
    def recalls(self) -> list[Recall]:
        return [Recall(self.board, seat) for seat in SEATS]

    @cached_property
    def first_lead(self) -> TrickState:
        return TrickState.at_first_lead(self.board, self.seat)


def nodes_of(board: Board) -> list[BiddingNode]:
    """The node before each move so far, up to the present one or the first lead."""
    nodes = [BiddingNode(flow.begin(board.rules, board.dealer, board.scores, board.upcard))]
    for turn in board.history:
        if turn.phase is not Phase.PLAY:
            nodes.append(nodes[-1].after(turn.move, board.upcard))
    return nodes


def pocket_after(pocket: Pocket, move: Move, upcard: Mask, extra: Mask) -> Pocket:
    cards, given, discarded = pocket
    if move.cards:
        parted = mask_of(move.cards)
        if move.action is Action.BURY:
            return Pocket(cards ^ parted, given, discarded | parted)
        return pocket if parted == upcard else Pocket(cards ^ parted | upcard, given, parted)
    if move.action is Action.SWAP:
        return Pocket(extra, cards)
    return Pocket(cards | extra, given, discarded) if move.action is Action.DUMMY else pocket
