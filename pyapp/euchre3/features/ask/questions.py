"""What Ask's table asks that a game's never does: another player's move, and unseen cards."""

from collections.abc import Collection
from typing import NamedTuple

from euchre3.app.blocks import Group
from euchre3.app.controls import Button, Words
from euchre3.app.intents import Intent
from euchre3.engine.bidding import is_farmers_hand, may_redeal
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, SUIT_NAMES, Card, Cards, sorted_hand
from euchre3.engine.moves import REDEAL, Action, Move
from euchre3.engine.phrase import card_sign, say, suit_sign
from euchre3.engine.variants import variant_of
from euchre3.features.ask.spoken.position import Position, Unseen
from euchre3.features.table.scene import Controls, Prompt
from euchre3.words.voice import Voice

_DEEDS = {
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
_DETAILS = {
    Phase.EXCHANGE: "Keep the hand, or swap it?",
    Phase.ROUND_ONE: "It is the first round of bidding.",
    Phase.ROUND_TWO: "It is the second round of bidding.",
    Phase.DISCARD: "Take the upcard, or leave it?",
    Phase.DUMMY: "Take the dummy, or go alone?",
    Phase.DEFEND: "A defender may go alone.",
}
_ASKING_FOR = {
    Unseen.UPCARD: "Which card was turned up?",
    Unseen.RECEIVED: "Which five cards did you get?",
    Unseen.SHOWN: "Which five cards were shown?",
}


class Tell(Intent):
    """What another player did. It is text, since what is seen of a secret move isn't notation."""

    move: str


class TellCard(Intent):
    card: Card


class TellAlone(Intent):
    """Whether the call that is tapped next was Alone."""


class Naming(NamedTuple):
    """A move that waits for the cards that it brings to light."""

    move: Move
    unseen: Unseen
    chosen: Cards = ()

    @property
    def wanted(self) -> int:
        return (1 if self.unseen is Unseen.UPCARD else 5) - len(self.chosen)

    def prompt(self) -> Prompt:
        detail = f"Tap {self.wanted} more." if self.chosen else "Choose from those not yet seen."
        return Prompt(_ASKING_FOR[self.unseen], detail)

    def keys(self, position: Position) -> Group:
        return card_keys(_not_seen(position, self.unseen), self.chosen)


def _not_seen(position: Position, unseen: Unseen) -> list[Card]:
    seen = (*position.dealt, *position.upcard, *position.received)
    cards = [card for card in DECK if card not in seen]
    return [card for card in cards if unseen is not Unseen.SHOWN or is_farmers_hand((card,))]


def card_keys(possible: Collection[Card], chosen: Cards = ()) -> Group:
    """The whole deck, so that a card is always in the same place. Only the possible take a tap."""

    def key(card: Card) -> Button:
        tap = TellCard(card) if card in possible else None
        return Button(card_sign(card), tap, pressed=card in chosen or None)

    return Group(tuple(map(key, sorted_hand(DECK, None))), "card-keys")


def anothers_moves(position: Position) -> tuple[Move, ...]:
    """With a redeal, whose cards are asked for next."""
    could_show = may_redeal(position.board) and len(_not_seen(position, Unseen.SHOWN)) >= 5
    return (*position.possible_moves, *([REDEAL] if could_show else []))


def anothers_turn(position: Position, usual: Controls, voice: Voice, *, alone: bool) -> Controls:
    board = position.board
    name = voice.name(board.to_act or 0)
    if board.phase is Phase.PLAY:
        verb = "play" if board.trick.cards else "lead"
        won = usual.prompt.title if board.tricks and not board.trick.cards else ""
        return usual._replace(prompt=Prompt(say("Which card did {} {}?", name, verb), won))
    moves = anothers_moves(position)
    switch = Button("Alone", TellAlone(), "switch", "Said with the call", alone)
    return Controls(
        Prompt(say("What did {} do?", name), _DETAILS[board.phase]),
        usual.hand,
        tuple(_button(board, move) for move in moves if not move.suit or move.alone == alone),
        switch if any(move.alone for move in moves) else None,
    )


def _button(board: Board, move: Move) -> Button:
    tell = Tell(str(move))
    if not move.suit:
        return Button(_DEEDS[move.action], tell)
    if board.phase is Phase.ROUND_TWO:
        suit: Words = say("{} {}", suit_sign(move.suit), SUIT_NAMES[move.suit].title())
        return Button(suit, tell, "suit-call")
    taker = variant_of(board.rules).offered_upcard(board.dealer, board.to_act or 0)
    call = "Picked it up" if taker == board.to_act else "Ordered it up"
    return Button(call, tell, detail="Alone" if move.alone else "")
