"""A seat's state as text, for a seat that isn't in this process. docs/formats.md describes it."""

import json
from typing import Any, assert_never

from euchre3.engine import flow
from euchre3.engine.board import SEATS, Contract, Phase, Turn
from euchre3.engine.moves import BURIED, LEFT, TOOK, Move
from euchre3.engine.notation import read_cards, read_move
from euchre3.engine.players import Player, clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.view import Holding, View
from euchre3.formats.fields import read_json, version_of
from euchre3.play.events import (
    Claimed,
    Dealt,
    Event,
    Moved,
    Scored,
    TakenBack,
    TrickWon,
    UpcardTurned,
)
from euchre3.play.seat_state import HandResult, SeatState

VERSION = 1
MAX_LENGTH = 100_000
_SEEN_MOVES = {str(move): move for move in (TOOK, LEFT, BURIED)}


def encode_state(state: SeatState) -> str:
    board, holding = state.board, state.view.holding
    held = (holding.cards, holding.dealt, holding.received, holding.buried)
    data = {
        "version": VERSION,
        "revision": state.revision,
        "game": board.rules.variant,
        "rules": board.rules.changes(),
        "players": [(player.name, player.level) for player in state.players],
        "earlier": [result if result.shown else result[:3] for result in state.earlier],
        "dealer": board.dealer,
        "scores": board.scores,
        "upcard": board.upcard,
        "moves": [str(turn.move) for turn in board.history],
        "seat": state.view.seat,
        "holding": ["".join(cards) for cards in held],
        "discard": holding.discard,
        "events": [_event_data(event) for event in state.events],
    }
    return json.dumps(data, separators=(",", ":"))


def decode_state(text: str) -> SeatState:
    """Raises a ValueError that names the cause."""
    data = read_json(text, MAX_LENGTH)
    version_of(data, VERSION)
    try:
        return _state(data)
    except (LookupError, TypeError, AttributeError):
        raise ValueError("It is not the state of a seat.") from None


def _state(data: Any) -> SeatState:
    rules, upcard = Rules.from_words(data["game"], data["rules"]), data["upcard"]
    board = flow.begin(rules, SEATS[data["dealer"]], tuple(data["scores"]), upcard)
    for move in data["moves"]:
        if board.to_act is None:
            raise ValueError("It has moves after the end of the hand.")
        board = flow.advance(board, board.to_act, _move(move), upcard)
    cards, dealt, received, buried = map(read_cards, data["holding"])
    return SeatState(
        data["revision"],
        View(board, SEATS[data["seat"]], Holding(cards, dealt, received, data["discard"], buried)),
        tuple(Player(clean_name(name), level) for name, level in data["players"]),
        tuple(_result(*row) for row in data["earlier"]),
        tuple(map(_event, data["events"])),
    )


def _result(
    contract: Any, tricks: int, points: Any, redealer: Any = None, shown: Any = ()
) -> HandResult:
    cards = read_cards(" ".join(shown))
    return HandResult(contract and Contract(*contract), tricks, tuple(points), redealer, cards)


def _move(text: str) -> Move:
    return _SEEN_MOVES.get(text) or read_move(text)


def _event_data(event: Event) -> tuple[object, ...]:
    match event:
        case Dealt(dealer):
            return "dealt", dealer
        case Moved(turn):
            return "moved", turn.seat, turn.phase, str(turn.move)
        case UpcardTurned(card, face_up):
            return "turned", card, face_up
        case TrickWon(winner, card):
            return "trick", winner, card
        case Scored(points):
            return "scored", points
        case TakenBack(seat):
            return "taken back", seat
        case Claimed(seat, cards, step):
            return "claimed", seat, "".join(cards), step
        case _:
            assert_never(event)


def _event(data: Any) -> Event:
    match data:
        case ["dealt", dealer]:
            return Dealt(dealer)
        case ["moved", seat, phase, move]:
            return Moved(Turn(seat, Phase(phase), _move(move)))
        case ["turned", card, face_up]:
            return UpcardTurned(card, face_up)
        case ["trick", winner, card]:
            return TrickWon(winner, card)
        case ["scored", points]:
            return Scored(tuple(points))
        case ["taken back", seat]:
            return TakenBack(seat)
        case ["claimed", seat, cards, step]:
            return Claimed(seat, read_cards(cards), step)
    raise ValueError("One of its events is damaged.")
