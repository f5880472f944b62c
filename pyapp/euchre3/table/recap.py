"""Looking back: a finished hand with its cards open, and the cards seen so far."""

from typing import NamedTuple

from euchre3.engine.cards import DECK, Card
from euchre3.engine.moves import SWAP
from euchre3.engine.view import EXTRA, OpenView, View
from euchre3.table.scene import Face, faces
from euchre3.table.voice import Voice, extra_name


class Row(NamedTuple):
    """Some cards, and what they were."""

    caption: str
    faces: tuple[Face, ...]


def open_hands(view: OpenView, voice: Voice) -> list[Row]:
    """Every hand as it was played, then all the cards that took no part."""
    board, trump = view.board, view.board.trump
    hands, put_away = [], []
    for seat, holding in enumerate(view.holdings):
        name = voice.name(seat)
        role = " (maker)" if board.contract and board.contract.maker == seat else ""
        swapped = ", after swapping" if seat in board.who(SWAP) else ""
        hands.append(
            Row(name + role + swapped, faces(holding.cards + board.played_by(seat), trump))
        )
        if holding.discard:
            put_away.append(Row(f"{name} discarded", faces((holding.discard,), trump)))
        if holding.buried:
            hands.append(
                Row(f"The dummy that {voice.whom(seat)} took", faces(holding.received, trump))
            )
            put_away.append(Row(f"{name} buried", faces(holding.buried, trump)))
    hands.sort(key=lambda row: row.caption.startswith("The dummy"))
    if view.extra:
        hands.append(Row(extra_name(board), faces(view.extra, trump)))
    kitty = Row("The upcard, and the three under it", tuple(Face.of(c, trump) for c in view.kitty))
    return [*hands, *put_away, kitty]


def fates(view: View) -> dict[Card, str]:
    """What the seat knows became of each card: a word, or nothing for one not seen."""
    board, holding = view.board, view.holding
    known = dict.fromkeys(DECK, "")
    if board.upcard:
        known[board.upcard] = "upcard"
    if (holder := view.old_hand_holder()) is not None:
        known |= dict.fromkeys(holding.dealt, "spare" if holder == EXTRA else "given")
    known |= dict.fromkeys(filter(None, (holding.discard, *holding.buried)), "buried")
    known |= dict.fromkeys(holding.cards, "yours")
    for trick in (*board.tricks, board.trick):
        known |= dict.fromkeys(trick.cards, "played")
    return known
