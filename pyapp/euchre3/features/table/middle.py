"""This module fills in the middle of the table: trump, the trick, the piles and the tally."""

from euchre3.app.controls import Face, Words
from euchre3.engine import scoring
from euchre3.engine.board import Board, Phase, Trick
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.moves import BURIED, DUMMY, LEFT, SWAP, TOOK
from euchre3.engine.phrase import Phrase, card_sign, joined, say, suit_sign
from euchre3.engine.seating import Seat, Seats
from euchre3.engine.variants import variant_of
from euchre3.engine.view import EXTRA, View
from euchre3.features.table.scene import Pile, Played, TallyRow, sides_of
from euchre3.words.voice import Voice, count, listed

_ROOM_FOR_NAMES = 11
"""The tally has room for this many letters of a side's names."""


def chip(board: Board, practice: str, *, over: bool) -> Words:
    """Return the header's words, which name trump while there is one and otherwise the game."""
    rules = board.rules
    if board.trump and not over:
        suit = say("{} {}", suit_sign(board.trump), SUIT_NAMES[board.trump].title())
        return say("{}: {}", practice, suit) if practice else say("{} are trump", suit)
    return f"{practice}: {rules.title}" if practice else f"{rules.title} to {rules.target}"


def played(trick: Trick, board: Board, bottom: Seat, *, finished: bool) -> tuple[Played, ...]:
    """Return the cards of a trick, each at the side of the seat that played it."""
    return tuple(
        Played(
            sides_of(board.seating, bottom)[seat],
            Face(card, board.trump, "winning" if index == trick.best else ""),
            "Wins" if finished and index == trick.best else "" if index else "Led",
        )
        for index, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True))
    )


def upcard(board: Board) -> Face | None:
    """Return the upcard while it is face up."""
    on_show = board.phase in (Phase.EXCHANGE, Phase.ROUND_ONE, Phase.DISCARD)
    return Face(board.upcard, board.trump) if board.upcard and on_show else None


def extra_pile(view: View, voice: Voice) -> Pile | None:
    """Return the spare or the dummy, or None in a game that doesn't use the extra hand."""
    board, variant = view.board, variant_of(view.board.rules)
    title = variant.extra_name(board.rules)
    if variant.swaps:
        return Pile(title, _spare(view, voice))
    if not board.rules.dummy:
        return None
    if takers := board.who(DUMMY):
        return Pile(title, say("{} took it", voice.name(takers[0])), empty=not board.who(BURIED))
    return Pile(title, "Not used" if board.phase in (Phase.DEFEND, Phase.PLAY) else "Face down")


def _spare(view: View, voice: Voice) -> Words:
    """Say who has swapped, or where the hand that the player gave up is now."""
    swappers = view.board.who(SWAP)
    holder = view.old_hand_holder() if voice.you == view.seat else None
    if holder == EXTRA:
        return "Holds your old hand"
    if holder is not None:
        return say("{} took your old hand", voice.name(holder))
    if 0 < len(swappers) < len(view.board.rules.seats):
        return say("{} swapped", listed(voice.side(swappers)))
    return "All swapped" if swappers else "Untouched"


def kitty_pile(board: Board, voice: Voice) -> Pile:
    """Return the kitty, with a caption that says what became of the upcard."""
    if board.upcard is None:
        return Pile("Kitty", "Upcard hidden")
    sign = card_sign(board.upcard)
    for move in (TOOK, LEFT):
        for seat in board.who(move):
            return Pile("Kitty", say("{} {} {}", voice.name(seat), move, sign))
    if board.trump == board.upcard[1] and not upcard(board):  # The dealer is sitting out.
        return Pile("Kitty", say("{} not picked up", sign))
    return Pile("Kitty", say("{} turned {}", sign, "up" if upcard(board) else "down"))


def tally(board: Board, voice: Voice) -> tuple[TallyRow, ...]:
    """Return the tricks that the makers and the defenders have won, once trump is called."""
    contract = board.contract
    if contract is None:
        return ()

    def names(seats: Seats, if_too_long: str) -> Phrase:
        playing = [seat for seat in seats if seat not in contract.sitting_out]
        both = joined(voice.side(playing), " + ")
        return both if len(str(both)) <= _ROOM_FOR_NAMES else say(if_too_long)

    needed, won = scoring.tricks_to_make(board.rules, contract), board.maker_tricks
    lost, need = len(board.tricks) - won, f", need {needed}" if won < needed else ""
    return (
        TallyRow("maker", names(contract.makers, "Caller"), won, count(won, "trick") + need),
        TallyRow("defender", names(contract.defenders, "Defenders"), lost, count(lost, "trick")),
    )
