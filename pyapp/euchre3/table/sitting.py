"""A game in progress: who must act next, and whose cards may be on show."""

from collections.abc import Iterator
from enum import Enum, auto

from euchre3.ai import make_bot
from euchre3.ai.bots.casual import might_defend_alone
from euchre3.engine.board import Board, Phase, Seat
from euchre3.engine.hand import Hand
from euchre3.engine.moves import TOGETHER, Move
from euchre3.engine.view import Holding, View
from euchre3.table.save import UNDO, Save
from euchre3.table.settings import Settings
from euchre3.table.voice import Voice


class Waiting(Enum):
    """What has to happen next."""

    GATHER = auto()
    """A finished trick is on show."""
    BOT = auto()
    FORCED = auto()
    """A person's move that isn't worth asking for."""
    HAND_OVER = auto()
    PERSON = auto()
    RESULT = auto()


class Sitting:
    def __init__(self, save: Save, settings: Settings) -> None:
        self.save, self.settings = save, settings
        self.friends = len(save.people) > 1
        self.holder: Seat | None = save.people[0] if len(save.people) == 1 else None
        """The person who has the device. Friends have to claim it, after a reload too."""
        self.bottom: Seat = save.people[0] if save.people else 0
        self.trick_on_show = False

    @property
    def hand(self) -> Hand:
        return self.save.game.hand

    @property
    def board(self) -> Board:
        return self.hand.board

    @property
    def view(self) -> View:
        """What the screen may show: the holder's View, or one with no cards in it."""
        if self.holder is None:
            return View(self.board, self.bottom, Holding.of(()))
        return self.hand.view(self.holder)

    @property
    def voice(self) -> Voice:
        return Voice.at(self.save.players, self.holder)

    @property
    def waiting(self) -> Waiting:
        seat = self.hand.to_act
        if self.trick_on_show:
            return Waiting.GATHER
        if seat is None:
            return Waiting.RESULT
        if seat not in self.save.people:
            return Waiting.BOT
        if self._forced(self.hand.view(seat)):
            return Waiting.FORCED
        return Waiting.PERSON if seat == self.holder else Waiting.HAND_OVER

    @property
    def deciding(self) -> bool:
        """Whether the holder has a move to choose now."""
        return self.waiting is Waiting.PERSON and self.hand.to_act == self.holder

    def _forced(self, view: View) -> Move | None:
        """Among friends only the last card is: skipping any other question would tell on a hand."""
        board, moves = view.board, view.legal_moves()
        if len(view.cards) == 1:
            return moves[0]
        if self.friends:
            return None
        if board.phase is Phase.DEFEND and not self.settings.always_ask:
            return None if might_defend_alone(view) else TOGETHER
        return moves[0] if self.settings.auto_play and len(moves) == 1 else None

    def think(self) -> Iterator[Move]:
        """Better and better moves for a bot's turn, or the one move of a forced turn."""
        seat = self.hand.to_act
        if seat is None:
            raise ValueError("The hand is over.")
        player, view = self.save.players[seat], self.hand.view(seat)
        if player.level:
            return make_bot(player.level, player.seed).think(view)
        return iter([self._forced(view) or view.legal_moves()[0]])

    def play(self, move: Move | str) -> None:
        tricks = len(self.board.tricks)
        self.save = self.save.revised(self.save.game.play(move))
        self.trick_on_show = len(self.board.tricks) > tricks
        self._hide_if_passing()

    def gather(self) -> None:
        self.trick_on_show = False
        self._hide_if_passing()

    def claim(self) -> None:
        """The person to act says that they have the device."""
        if self.waiting is Waiting.HAND_OVER and self.hand.to_act is not None:
            self.holder = self.bottom = self.hand.to_act

    def next_hand(self) -> None:
        self.save = self.save.revised(self.save.game.next_hand())

    def mark(self, assist: str) -> None:
        if assist not in self.save.assists:
            self.save = self.save.revised(self.save.game, assist)

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    def undo(self) -> None:
        if before := self._last_decision():
            self.save = self.save.revised(self.save.game.with_hand(before), UNDO)
            self.trick_on_show = False

    def _last_decision(self) -> Hand | None:
        """The hand before the holder's last real choice, unless a friend has moved since."""
        if self.holder is None or self.save.game.winner is not None:
            return None
        for index, turn in reversed(list(enumerate(self.board.history))):
            if turn.seat == self.holder:
                before = self.hand.rewound(index)
                if len(before.legal_moves()) > 1 and not self._forced(before.view(turn.seat)):
                    return before
            elif turn.seat in self.save.people:
                break
        return None

    def _hide_if_passing(self) -> None:
        if self.friends and self.waiting in (Waiting.HAND_OVER, Waiting.RESULT):
            self.holder = None
