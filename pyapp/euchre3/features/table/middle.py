"""The middle of the table: trump, the trick, the upcard, the two piles and the count of tricks."""

from euchre3.app.controls import Face, Words
from euchre3.engine import scoring
from euchre3.engine.board import Board, Phase, Trick
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.moves import BURIED, DUMMY, LEFT, SWAP, TOOK
from euchre3.engine.phrase import Phrase, card_sign, joined, say, suit_sign
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.engine.view import EXTRA, View
from euchre3.features.table.scene import Pile, Played, TallyRow, side_of
from euchre3.words.voice import Voice, listed

_ROOM_FOR_NAMES = 11


def chip(board: Board, practice: str, *, over: bool) -> Words:
    """Trump while a hand has one, and otherwise the game."""
    rules = board.rules
    if board.trump and not over:
        suit = say("{} {}", suit_sign(board.trump), SUIT_NAMES[board.trump].title())
        return say("{}: {}", practice, suit) if practice else say("{} trump", suit)
    return f"{practice}: {rules.title}" if practice else f"{rules.title} to {rules.target}"


def played(trick: Trick, board: Board, bottom: Seat, *, finished: bool) -> tuple[Played, ...]:
    return tuple(
        Played(
            side_of(seat, bottom),
            Face(card, board.trump, "winning" if index == trick.best else ""),
            "Wins" if finished and index == trick.best else "" if index else "Led",
        )
        for index, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True))
    )


def upcard(board: Board) -> Face | None:
    """The upcard, while it lies face up on the felt."""
    on_show = board.phase in (Phase.EXCHANGE, Phase.ROUND_ONE, Phase.DISCARD)
    return Face(board.upcard, board.trump) if board.upcard and on_show else None


def extra_pile(view: View, voice: Voice) -> Pile:
    board, variant = view.board, variant_of(view.board.rules)
    title = variant.extra_name(board.rules)
    if variant.swaps:
        return Pile(title, _spare(view, voice))
    if takers := board.who(DUMMY):
        return Pile(title, say("{} took it", voice.name(takers[0])), empty=not board.who(BURIED))
    return Pile(title, "Not used" if board.phase in (Phase.DEFEND, Phase.PLAY) else "Face down")


def _spare(view: View, voice: Voice) -> Words:
    swappers = view.board.who(SWAP)
    holder = view.old_hand_holder() if voice.you == view.seat else None
    if holder == EXTRA:
        return "Holds your old hand"
    if holder is not None:
        return say("{} took your old hand", voice.name(holder))
    if len(swappers) in (1, 2):
        return say("{} swapped", listed(voice.side(swappers)))
    return "All swapped" if swappers else "Untouched"


def kitty_pile(board: Board, voice: Voice) -> Pile:
    if board.upcard is None:
        return Pile("Kitty", "Upcard hidden")
    sign = card_sign(board.upcard)
    for move in (TOOK, LEFT):
        for seat in board.who(move):
            return Pile("Kitty", say("{} {} {}", voice.name(seat), move, sign))
    return Pile("Kitty", say("{} turned {}", sign, "up" if upcard(board) else "down"))


def _short(names: Phrase, otherwise: str) -> Phrase:
    return names if len(str(names)) <= _ROOM_FOR_NAMES else say(otherwise)


def tally(board: Board, voice: Voice) -> tuple[TallyRow, ...]:
    contract = board.contract
    if contract is None:
        return ()
    needed, won = scoring.tricks_to_make(board.rules, contract), board.maker_tricks
    defenders = voice.side(
        [seat for seat in contract.defenders if seat not in contract.sitting_out]
    )
    return (
        TallyRow("maker", _short(voice.name(contract.maker), "Maker"), won, needed),
        TallyRow(
            "defender",
            _short(joined(defenders, " + "), "Defenders"),
            len(board.tricks) - won,
            6 - needed,
        ),
    )
