"""The game's one authority. It alone sees a deck, and it can't tell a person from a bot."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias, assert_never

from euchre3.ai import make_bot
from euchre3.engine.claims import claim_line, points_settled
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.moves import IllegalMove, Move
from euchre3.engine.seating import Seat
from euchre3.engine.view import Holding, View
from euchre3.session.events import Claimed, Dealt, Event, Scored, TakenBack, events_of_a_move
from euchre3.session.seat_state import HandResult, SeatState, may_take_back
from euchre3.storage.save import UNDO, Save


@dataclass(frozen=True)
class DealAgain:
    """Go on from a finished hand to the next."""


@dataclass(frozen=True)
class TakeBack:
    """Go back to just before one of the seat's own moves in this hand."""

    step: int


@dataclass(frozen=True)
class Claim:
    """Take the rest of the tricks, which the seat's own View must prove to be its."""


@dataclass(frozen=True)
class PlayTheRest:
    """Have every card that is left played, once none of them can change the points."""


Request: TypeAlias = Move | DealAgain | TakeBack | Claim | PlayTheRest


class Host:
    def __init__(self, save: Save, keep: Callable[[Save], None] = lambda save: None) -> None:
        """`keep` stores each change before any seat hears of it. If it raises, nothing changes."""
        self._keep = keep
        self._players = tuple(player._replace(seed=0) for player in save.players)
        hand = save.game.hand
        self._earlier: tuple[HandResult, ...] = ()
        self._played_out_from = _first_chance_to_play_out(hand)
        self._adopt(save, () if hand.moves else (Dealt(hand.board.dealer),))

    def state(self, seat: Seat) -> SeatState:
        return self._state(self.save.game.hand.view(seat))

    def onlookers_state(self, behind: Seat) -> SeatState:
        return self._state(View(self.save.game.hand.board, behind, Holding.of(())))

    def submit(self, seat: Seat, revision: int, request: Request) -> bool:
        """False if it was meant for an earlier position. Raises IllegalMove if it is wrong."""
        if revision != self.save.revision:
            return False
        game = self.save.game
        match request:
            case Move():
                if seat != game.hand.to_act:
                    raise IllegalMove("It isn’t your turn.")
                after = game.play(request)
                self._change(after, events_of_a_move(game.hand.board, after.hand.board))
            case DealAgain():
                after = game.next_hand()
                self._change(after, (Dealt(after.hand.board.dealer),))
            case TakeBack(step):
                if not may_take_back(self.state(seat), step):
                    raise IllegalMove("That move can’t be taken back.")
                self._change(game.with_hand(game.hand.rewound(step)), (TakenBack(seat),), UNDO)
            case Claim():
                line = claim_line(game.hand.view(seat))
                if line is None:
                    raise IllegalMove("The rest of the tricks aren’t surely yours.")
                laid = Claimed(seat, tuple(move.card for move in line), len(game.hand.moves))
                self._finish_hand({seat: iter(line)}, laid)
            case PlayTheRest():
                if game.hand.to_act is None or not points_settled(game.hand.board):
                    raise IllegalMove("The points aren’t settled yet.")
                self._finish_hand({})
            case _:
                assert_never(request)
        return True

    def mark(self, assist: str) -> None:
        """Note that the game has been played with this help."""
        if assist not in self.save.assists:
            self._change(self.save.game, (), assist)

    def _finish_hand(self, lines: dict[Seat, Iterator[Move]], *events: Event) -> None:
        """The record holds every card, so a seat with no line of its own plays by rule of thumb."""
        hand, bot = self.save.game.hand, make_bot("casual")
        step = len(hand.moves)
        while (seat := hand.to_act) is not None:
            hand = hand.play(next(lines[seat]) if seat in lines else bot.choose(hand.view(seat)))
        self._change(self.save.game.with_hand(hand), (*events, Scored(hand.points or (0, 0, 0))))
        self._played_out_from = step

    def _change(self, game: Game, events: tuple[Event, ...], *assists: str) -> None:
        save = self.save.revised(game, *assists)
        self._keep(save)
        self._adopt(save, events)

    def _adopt(self, save: Save, events: tuple[Event, ...]) -> None:
        self.save, self._events = save, events
        if save.game.hand.to_act is not None:
            self._played_out_from = None
        newly_finished = save.game.hands[len(self._earlier) : -1]
        self._earlier += tuple(HandResult.of(hand.board) for hand in newly_finished)

    def _state(self, view: View) -> SeatState:
        revision, played_out = self.save.revision, self._played_out_from
        return SeatState(revision, view, self._players, self._earlier, self._events, played_out)


def _first_chance_to_play_out(hand: Hand) -> int | None:
    """Return the first step of a finished hand at which a claim or a skip could have ended it.

    A save doesn't say whether one did, so after a reload Undo goes back at least this far.
    """
    if hand.to_act is not None:
        return None
    for step, position in enumerate(hand.positions()):
        seat, board = position.to_act, position.board
        if seat is None or len(board.tricks) == 4:
            break
        if points_settled(board) or claim_line(position.view(seat)):
            return step
    return None
