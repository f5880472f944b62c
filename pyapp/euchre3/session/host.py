"""Defines the Host, the one authority on a game, and the requests that a seat can send it."""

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
from euchre3.session.revisions import revision_at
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
    """It alone sees the deck. It treats a person and a bot alike, and tells each only its state."""

    def __init__(
        self, save: Save, store: Callable[[Save], None] = lambda save: None, game_number: int = 1
    ) -> None:
        """`store` is given each change before any seat hears of it. If it raises, nothing changes.

        `game_number` counts the games at a table across devices, whose revisions go on rising.
        """
        self._store, self._game_number = store, game_number
        self._players = tuple(player._replace(seed=0) for player in save.players)
        hand = save.game.hand
        self._earlier: tuple[HandResult, ...] = ()
        self._played_out_from = _first_chance_to_play_out(hand)
        self._set_save(save, () if hand.moves else (Dealt(hand.board.dealer),))

    @property
    def revision(self) -> int:
        game = self.save.game
        return revision_at(self._game_number, len(game.hands), len(game.hand.moves))

    def state(self, seat: Seat) -> SeatState:
        return self._state(self.save.game.hand.view(seat))

    def onlookers_state(self, behind: Seat) -> SeatState:
        """Return the table as seen from this seat, without the seat's cards."""
        return self._state(View(self.save.game.hand.board, behind, Holding.of(())))

    def submit(self, seat: Seat, revision: int, request: Request) -> bool:
        """Carry out a seat's request, or return False if it answers another revision.

        Raise IllegalMove if the rules don't allow it.
        """
        if revision != self.revision:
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
                self._change(game.with_hand(game.hand.rewound(step)), (TakenBack(),), UNDO)
                self._game_number += 1  # It counts as a new game, so that no revision comes twice.
            case Claim():
                line = claim_line(game.hand.view(seat))
                if line is None:
                    raise IllegalMove("The rest of the tricks aren’t surely yours.")
                claimed = Claimed(seat, tuple(move.card for move in line), len(game.hand.moves))
                self._finish_hand({seat: iter(line)}, claimed)
            case PlayTheRest():
                if game.hand.to_act is None or not points_settled(game.hand.board):
                    raise IllegalMove("The points aren’t settled yet.")
                self._finish_hand({})
            case _:
                assert_never(request)
        return True

    def mark(self, assist: str) -> None:
        """Record in the save that the game has been played with this kind of help."""
        if assist not in self.save.assists:
            self._change(self.save.game, (), assist)

    def _finish_hand(self, lines: dict[Seat, Iterator[Move]], *events: Event) -> None:
        """Play out the hand, because a record holds every card.

        A seat plays its cards in the order that `lines` gives, or else as a casual bot would.
        """
        hand, bot = self.save.game.hand, make_bot("casual")
        step = len(hand.moves)
        while (seat := hand.to_act) is not None:
            hand = hand.play(next(lines[seat]) if seat in lines else bot.choose(hand.view(seat)))
        self._change(self.save.game.with_hand(hand), (*events, Scored()))
        self._played_out_from = step

    def _change(self, game: Game, events: tuple[Event, ...], *assists: str) -> None:
        """Store the changed game, and only then make it the one that the seats are told of."""
        save = self.save.revised(game, *assists)
        self._store(save)
        self._set_save(save, events)

    def _set_save(self, save: Save, events: tuple[Event, ...]) -> None:
        self.save, self._events = save, events
        if save.game.hand.to_act is not None:
            self._played_out_from = None
        newly_finished = save.game.hands[len(self._earlier) : -1]
        self._earlier += tuple(HandResult.of(hand.board) for hand in newly_finished)

    def _state(self, view: View) -> SeatState:
        revision, played_out = self.revision, self._played_out_from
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
