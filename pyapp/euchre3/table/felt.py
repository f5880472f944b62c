"""The parts of a Scene that report the state of play: plates, trick, piles and tally."""

from euchre3.engine import flow
from euchre3.engine.board import Board, Phase, Scores, Seat, Trick, Turn
from euchre3.engine.cards import SUIT_NAMES, SUIT_SYMBOLS, label
from euchre3.engine.moves import BURIED, DUMMY, FLIP, KEEP, LEFT, PASS, SWAP, TOOK, Action
from euchre3.engine.view import EXTRA, View
from euchre3.table.scene import PLACES, Face, Pile, Plate, Played, TallyRow
from euchre3.table.voice import Voice, extra_name, listed


def place_of(seat: Seat, bottom: Seat) -> str:
    return PLACES[(seat - bottom) % 3]


def chip(board: Board) -> str:
    if board.trump:
        return f"{SUIT_SYMBOLS[board.trump]} {SUIT_NAMES[board.trump].title()} trump"
    return board.rules.variant.title()


def plates(view: View, voice: Voice, scores: Scores, turn: Seat | None) -> tuple[Plate, ...]:
    board, contract = view.board, view.board.contract
    return tuple(
        Plate(
            seat=seat,
            name=voice.names[seat],
            role=_role(view, voice, seat),
            side="" if not contract else "maker" if seat == contract.maker else "defender",
            score=scores[seat],
            target=board.rules.target,
            dealer=seat == board.dealer,
            turn=seat == turn,
            backs=cards_held(board, seat),
            said="" if seat == view.seat else _said(board, seat),
        )
        for seat in ((view.seat + step) % 3 for step in range(3))
    )


def cards_held(board: Board, seat: Seat) -> int:
    if board.phase is Phase.BURY and seat == board.to_act:
        return 10
    return 5 - len(board.played_by(seat))


def _role(view: View, voice: Voice, seat: Seat) -> str:
    board, contract = view.board, view.board.contract
    if contract is None:
        if voice.you is not None and view.old_hand_holder() == seat:
            return "Your old hand"
        moves = [turn.move for turn in board.history if turn.seat == seat]
        if seat == view.seat and _said(board, seat) == "Pass":
            return "Passed"
        return {SWAP: "Swapped", KEEP: "Kept", FLIP: "Flipped"}.get(moves[0], "") if moves else ""
    if seat == contract.maker:
        return "★ Maker, alone" if contract.alone else "★ Maker"
    if contract.lone_defender is not None:
        return "Lone defender" if seat == contract.lone_defender else "Sitting out"
    return "Your partner" if voice.you in contract.defenders and seat != voice.you else "Defending"


def _said(board: Board, seat: Seat) -> str:
    """The seat's latest words, which stand until the first card is led or a new round opens."""
    if board.phase is Phase.OVER or board.tricks or board.trick.cards:
        return ""
    turns = [t for t in board.history if t.seat == seat and t.move.action is not Action.TOGETHER]
    if not turns or (seat == board.to_act and turns[-1].move == PASS and not board.contract):
        return ""
    return _words(board, turns[-1])


def _words(board: Board, turn: Turn) -> str:
    move = turn.move
    if move.suit:
        suit = SUIT_NAMES[move.suit].title()
        if move.alone or turn.phase is Phase.ROUND_TWO:
            return f"{suit}, Alone" if move.alone else suit
        ordered = board.rules.variant == "cutthroat" and turn.seat != board.dealer
        return "Order it up" if ordered else "Pick it up"
    return {
        Action.KEEP: "I’ll keep",
        Action.SWAP: "I’ll swap",
        Action.FLIP: "I’ll flip it",
        Action.PASS: "Pass",
        Action.TOOK: "I’ll take it",
        Action.LEFT: "I’ll leave it",
        Action.DUMMY: "Dummy, please",
        Action.BURIED: "Five buried",
        Action.ALONE: "Alone!",
    }[move.action]


def played(trick: Trick, board: Board, bottom: Seat, *, finished: bool) -> tuple[Played, ...]:
    return tuple(
        Played(
            place_of(seat, bottom),
            Face.of(card, board.trump, "winning" if index == trick.best else ""),
            "Wins" if finished and index == trick.best else "" if index else "Led",
        )
        for index, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True))
    )


def upcard(board: Board) -> Face | None:
    """The upcard, while it lies face up on the felt."""
    on_show = board.phase in (Phase.EXCHANGE, Phase.ROUND_ONE, Phase.DISCARD)
    return Face.of(board.upcard, board.trump) if board.upcard and on_show else None


def extra_pile(view: View, voice: Voice) -> Pile:
    board, title = view.board, extra_name(view.board)
    if board.rules.variant == "exchange":
        swappers = board.who(SWAP)
        holder = None if voice.you is None else view.old_hand_holder()
        if holder == EXTRA:
            return Pile(title, "Your old hand")
        if holder is not None:
            return Pile(title, f"{voice.name(holder)} has yours")
        if len(swappers) == 1:
            return Pile(title, f"{voice.name(swappers[0])} swapped")
        if len(swappers) == 2:
            return Pile(title, f"{listed(voice.side(swappers))} swapped")
        return Pile(title, "All swapped" if swappers else "Untouched")
    if takers := board.who(DUMMY):
        return Pile(title, f"{voice.name(takers[0])} took it", empty=not board.who(BURIED))
    return Pile(title, "Not used" if board.phase in (Phase.DEFEND, Phase.PLAY) else "Face down")


def kitty_pile(board: Board, voice: Voice) -> Pile:
    if board.upcard is None:
        return Pile("Kitty", "Upcard hidden")
    for move in (TOOK, LEFT):
        for seat in board.who(move):
            return Pile("Kitty", f"{voice.name(seat)} {move} {label(board.upcard)}")
    return Pile("Kitty", f"{label(board.upcard)} turned {'up' if upcard(board) else 'down'}")


def tally(board: Board, voice: Voice) -> tuple[TallyRow, ...]:
    contract = board.contract
    if contract is None:
        return ()
    needed, won = flow.tricks_to_make(board.rules, contract), board.maker_tricks
    defenders = [seat for seat in contract.defenders if seat != contract.sitting_out]
    return (
        TallyRow("maker", voice.name(contract.maker), won, needed),
        TallyRow(
            "defender", " + ".join(voice.side(defenders)), len(board.tricks) - won, 6 - needed
        ),
    )
