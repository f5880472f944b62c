"""A hand before the first lead, for the search: the engine's Boards, shared by every deal."""

from functools import cached_property

from euchre3.ai.features import Pocket, Recall
from euchre3.ai.masks import Mask, mask_of
from euchre3.ai.tricks import Spot
from euchre3.engine import flow
from euchre3.engine.board import SEATS, Board, Phase, Seat
from euchre3.engine.cards import Card
from euchre3.engine.moves import Action, Move


class Stage:
    """A Board up to the first lead, which remembers what was worked out from it."""

    def __init__(self, board: Board) -> None:
        self.board, self.phase = board, board.phase
        self.seat: Seat = board.to_act or 0
        self._next: dict[tuple[Move, Card | None], Stage] = {}

    def after(self, move: Move, upcard: Card | None) -> "Stage":
        key = (flow.as_seen(self.board, move), upcard)
        if key not in self._next:
            self._next[key] = Stage(flow.advance(self.board, self.seat, *key))
        return self._next[key]

    @cached_property
    def declarations(self) -> tuple[Move, ...]:
        """The legal moves, in a phase in which no card is chosen."""
        return flow.legal_moves(self.board, ())

    @cached_property
    def recall(self) -> Recall:
        """That of the seat to act."""
        return Recall(self.board, self.seat)

    @cached_property
    def recalls(self) -> list[Recall]:
        return [Recall(self.board, seat) for seat in SEATS]

    @cached_property
    def first_lead(self) -> Spot:
        return Spot.at_first_lead(self.board, self.seat)


def stages_of(board: Board) -> list[Stage]:
    """The stage before each move so far, up to the present one or the first lead."""
    stages = [Stage(flow.begin(board.rules, board.dealer, board.scores, board.upcard))]
    for turn in board.history:
        if turn.phase is not Phase.PLAY:
            stages.append(stages[-1].after(turn.move, board.upcard))
    return stages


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
