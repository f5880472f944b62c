"""The controls for what only Ask's table needs to know: another player's move, and new cards."""

from collections.abc import Collection
from typing import NamedTuple

from euchre3.app.blocks import Group
from euchre3.app.controls import Button, Words
from euchre3.app.intents import Intent
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, SUIT_NAMES, Card, Cards, sorted_hand
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import card_sign, say, suit_sign
from euchre3.engine.variants import variant_of
from euchre3.features.ask.position import ME, Position, Revealed
from euchre3.features.table.scene import Controls, Prompt
from euchre3.words.voice import Voice

_MOVE_LABELS = {
    Action.KEEP: "Kept",
    Action.SWAP: "Swapped",
    Action.FLIP: "Flipped early",
    Action.REDEAL: "Redeal",
    Action.PASS: "Passed",
    Action.TOOK: "Took it",
    Action.LEFT: "Didn’t take it",
    Action.DUMMY: "Took the dummy",
    Action.ALONE: "Went alone",
    Action.TOGETHER: "Defended together",
}
_PHASE_DETAILS = {
    Phase.EXCHANGE: "Keep the hand, or swap it?",
    Phase.ROUND_ONE: "It’s the first round of bidding.",
    Phase.ROUND_TWO: "It’s the second round of bidding.",
    Phase.DISCARD: "Take the upcard, or leave it?",
    Phase.DUMMY: "Take the dummy, or go alone?",
    Phase.DEFEND: "A defender may go alone.",
}
_CARD_QUESTIONS = {
    Revealed.UPCARD: "Which card was turned up?",
    Revealed.RECEIVED: "Which five cards did you get?",
    Revealed.FARMERS_HAND: "Which five cards were shown?",
}


class EnterMove(Intent):
    """Enter another player's move. It is text because a tap can't carry `took` as a Move."""

    move: str


class EnterCard(Intent):
    """Enter a card that another player played, or one that a move revealed."""

    card: Card


class ToggleOtherAlone(Intent):
    """Switch whether the other player's call, which is tapped next, was a loner."""


class PendingMove(NamedTuple):
    """A move that waits for the asker to tap the cards that it reveals."""

    move: Move
    revealed: Revealed
    chosen: Cards = ()

    @property
    def cards_needed(self) -> int:
        return (1 if self.revealed is Revealed.UPCARD else 5) - len(self.chosen)

    def prompt(self) -> Prompt:
        detail = f"Tap {self.cards_needed} more." if self.chosen else "Tap what you saw."
        return Prompt(_CARD_QUESTIONS[self.revealed], detail)


def card_keys(possible: Collection[Card], chosen: Cards = ()) -> Group:
    """Return a key for every card, so that none moves, with only the possible cards enabled."""

    def key(card: Card) -> Button:
        tap = EnterCard(card) if card in possible else None
        return Button(card_sign(card), tap, pressed=card in chosen or None)

    return Group(tuple(map(key, sorted_hand(DECK, None))), "card-keys")


def other_players_controls(
    position: Position, usual: Controls, voice: Voice, *, alone: bool
) -> Controls:
    """Return the controls that ask what another player did, in place of the table's usual ones."""
    board = position.board
    name = voice.name(board.to_act or 0)
    if board.phase is Phase.PLAY:
        verb = "play" if board.trick.cards else "lead"
        last_winner = usual.prompt.title if board.tricks and not board.trick.cards else ""
        return usual._replace(prompt=Prompt(say("Which card did {} {}?", name, verb), last_winner))
    moves = position.possible_moves
    # A Canadian loner has no plain call, and so nothing to switch.
    either_way = len({move.alone for move in moves if move.suit}) == 2
    shown = (move for move in moves if not (move.suit and either_way) or move.alone == alone)
    switch = Button("Alone", ToggleOtherAlone(), "switch", "Said with the call", alone)
    return Controls(
        Prompt(say("What did {} do?", name), _PHASE_DETAILS[board.phase]),
        usual.hand,
        tuple(_move_button(board, move) for move in shown),
        switch if either_way else None,
    )


def _move_button(board: Board, move: Move) -> Button:
    tap = EnterMove(str(move))
    if not move.suit:
        return Button(_MOVE_LABELS[move.action], tap)
    if board.phase is Phase.ROUND_TWO:
        suit: Words = say("{} {}", suit_sign(move.suit), SUIT_NAMES[move.suit].title())
        return Button(suit, tap, "suit-call")
    taker = variant_of(board.rules).offered_upcard(board.dealer, board.to_act or 0)
    call = {board.to_act: "Picked it up", ME: "Ordered you up"}.get(taker, "Ordered it up")
    return Button(call, tap, detail="Alone" if move.alone else "")
