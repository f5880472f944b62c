"""Reads moves typed one to a phrase, for `euchre3 ask --said` and for a stored Ask of version 1.

A phrase is a move in notation or in one of a few everyday wordings, and may start with who made
it. Anything else is refused with the moves that could come next, so that no word is ever skipped.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from euchre3.engine.bidding import must_go_alone
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import SUIT_NAMES, left_bower
from euchre3.engine.moves import (
    ALONE,
    BURIED,
    CALL_ALONE,
    DISCARD,
    LEFT,
    REDEAL,
    TOGETHER,
    TOOK,
    Action,
    Move,
    UnreadableMove,
)
from euchre3.engine.notation import MAX_LENGTH, quoted, visible
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.features.ask.position import ME, Position, read_seen_move, seat_names

# Each pattern matches the first words of a move, which are replaced by the notation beside it.
_SYNONYMS = {
    "keeps|kept": "keep",
    "swaps|swapped": "swap",
    "flip(s|ped)?( early)?": "flip",
    "redeals|redealt": "redeal",
    "passes|passed": "pass",
    "calls|called|(makes?|made) it|(?=(club|diamond|heart|spade)s?( alone)?$)": "call",
    "(takes?|took) it": "took",
    "(leaves?|left) it": "left",
    "discard(s|ed)?( the)?": "discard",
    "(takes?|took) the dummy": "dummy",
    "(bury|buries|buried)( five)?$": "buried",
    "buries|buried": "bury",
    "(go|goes|went|defend(s|ed)?) alone": "alone",
    "defend(s|ed)? together": "together",
    "play(s|ed)?( the)?": "",
}
_GOES_ALONE = "(go|goes|went|going) alone"
_BOTH_PASSED = re.compile("(they )?both pass(ed)?", re.IGNORECASE)


def read_moves(position: Position, text: str) -> Position:
    """Return the position after the moves in the text, or raise a ValueError that says why not."""
    for phrase in _phrases(text):
        if _BOTH_PASSED.fullmatch(phrase):
            position = _after_phrase(position, "left: pass", typed=phrase)
            position = _after_phrase(position, "right: pass", typed=phrase)
        else:
            position = _after_phrase(position, phrase.lower(), typed=phrase)
    return position


def read_question(position: Position, text: str) -> Position:
    """Read the moves, and then assume any unspoken ones up to the decision that is asked about.

    A defender who has the first lead is taken to ask what to lead, and not whether to go alone.
    That is not assumed after a move written as `--check` prints it, which must read back the same.
    """
    positions = list(_with_unspoken_moves(read_moves(position, text)))
    my_turns = [each for each in positions if each.board.to_act == ME]
    if not my_turns:
        return positions[-1]
    ends_in_notation = any(":" in phrase for phrase in _phrases(text)[-1:])
    return my_turns[0] if ends_in_notation else my_turns[-1]


def what_comes_next(position: Position) -> str:
    """Return a sentence that lists the moves that could come next, as they can be typed."""
    if position.board.to_act is None:
        return "The hand is over."
    return f"Next comes {'; then '.join(map(_list_moves, _with_unspoken_moves(position)))}."


def _list_moves(position: Position) -> str:
    name = seat_names(position.rules)[position.board.to_act or ME]
    moves = position.possible_moves
    if moves[0].action is Action.BURY:
        return f"{name}: bury and five cards, such as {moves[0]}"
    return f"{name}: {' or '.join(map(str, moves))}"


def _phrases(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long to read: the limit is {MAX_LENGTH} characters.")
    pieces = re.split(r"[,;.\r\n]|\b(?:and )?then\b", visible(text), flags=re.IGNORECASE)
    return [" ".join(piece.split()) for piece in pieces if piece.strip()]


def _with_unspoken_moves(position: Position) -> Iterator[Position]:
    """Yield the position, and then the one after each move that nobody says aloud at a table.

    Those moves are defending together, and another player's taking the upcard or burying cards.
    """
    yield position
    board = position.board
    if board.phase is Phase.DEFEND:
        yield from _with_unspoken_moves(position.after(TOGETHER))
    elif board.to_act != ME and board.phase in (Phase.DISCARD, Phase.BURY):
        secret_move = TOOK if board.phase is Phase.DISCARD else BURIED
        yield from _with_unspoken_moves(position.after(secret_move))


def _after_phrase(position: Position, phrase: str, *, typed: str) -> Position:
    """Make the phrase's move where it first fits, assuming any unspoken moves before it."""
    seat, words = _split_off_player(position.board, phrase)
    if _adds_alone_to_the_call(position, seat, words):
        before_the_call = replace(position, moves=position.moves[:-1])
        return before_the_call.after(CALL_ALONE[position.board.called.trump])
    for candidate in _with_unspoken_moves(position):
        board = candidate.board
        move = _move_in(words, board) if seat in (None, board.to_act) else None
        if move == ALONE and board.phase is Phase.DEFEND and seat is None:
            raise ValueError(
                f"Who went {quoted(typed)}? Name a defender, as in “left: alone”. "
                f"{what_comes_next(position)}"
            )
        # The cards of a redeal are not among the possible moves, and `after` checks them.
        if move and (REDEAL if move.action is Action.REDEAL else move) in candidate.possible_moves:
            return candidate.after(move)
    raise ValueError(
        f"Can't read {quoted(typed)} as the next move. Give one move at a time, with commas "
        f"between them. {what_comes_next(position)}"
    )


def _adds_alone_to_the_call(position: Position, seat: Seat | None, words: str) -> bool:
    """Tell whether the words finish the call that was just made, as in "hearts, goes alone"."""
    board = position.board
    if not (variant_of(board.rules).alone_with_call and board.contract and position.moves[-1].suit):
        return False
    # After a loner, an "alone" with no name could be a defender's.
    by_the_maker = seat == board.contract.maker or (seat is None and not board.contract.alone)
    return by_the_maker and bool(re.fullmatch(f"alone|{_GOES_ALONE}", words))


def _players_by_name(board: Board) -> dict[str, Seat]:
    """Return the seat that each way of naming a player stands for."""
    seats = {name: seat for seat, name in enumerate(seat_names(board.rules))}
    seats["dealer"] = board.dealer
    longer = ("the dealer", "my partner", "my opponent", "the opponent")
    seats |= {name: seats[short] for name in longer if (short := name.split()[1]) in seats}
    return seats | {"i": ME}


def _split_off_player(board: Board, phrase: str) -> tuple[Seat | None, str]:
    """Return the seat that the phrase starts by naming, if it does, and the rest of the phrase."""
    seats = _players_by_name(board)
    # In "left it", "left" is the move and not the player.
    match = re.fullmatch(rf"({'|'.join(seats)})(?: ?: ?| )(?!it$)(.+)", phrase)
    return (seats[match[1]], match[2]) if match else (None, phrase)


def _move_in(words: str, board: Board) -> Move | None:
    """Return the move that the words stand for on this board, legal or not, or else None."""
    words = re.sub(f" (and )?{_GOES_ALONE}$", " alone", words)
    for pattern, notation in (*_synonyms_for_this_turn(board), *_SYNONYMS.items()):
        if match := re.match(rf"(?:{pattern})\b", words):
            words = f"{notation} {words[match.end() :]}".strip()
            break
    try:
        move = read_seen_move(words)
    except UnreadableMove:
        return None
    if move.suit and must_go_alone(board):
        return CALL_ALONE[move.suit]
    # The asker leaves the upcard by discarding it.
    return DISCARD.get(board.upcard or "") if move == LEFT and board.to_act == ME else move


def _synonyms_for_this_turn(board: Board) -> Iterator[tuple[str, str]]:
    """Yield the wordings that are one move at this turn. At another they would hide several."""
    if board.upcard is None or board.to_act is None:
        return
    variant, turned = variant_of(board.rules), board.upcard[1]
    if board.phase is Phase.PLAY and not board.trick.cards:
        yield "(leads?|led)( the)?", ""
    if board.phase is Phase.DISCARD:
        yield "pick(s|ed)? it up", "took"
    if board.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        for suit, name in SUIT_NAMES.items():
            yield f"{_GOES_ALONE} in {name}", f"call {suit} alone"
    if board.phase is Phase.ROUND_TWO:
        yield "(calls?|called|(makes?|made) it) next", f"call {left_bower(turned)[1]}"
    if board.phase is Phase.ROUND_ONE:
        taker = variant.offered_upcard(board.dealer, board.to_act)
        names = [name for name, seat in _players_by_name(board).items() if seat == taker]
        whom = "|".join(("it", *names))
        yield f"order(s|ed)? (({whom}) up|up ({whom}))", f"call {turned}"
        yield _GOES_ALONE, f"call {turned} alone"
        if taker == board.to_act:
            yield "pick(s|ed)? it up", f"call {turned}"
        if board.seating.left_of(board.to_act) == variant.opener(board.dealer):
            yield "turn(s|ed)? it down", "pass"
