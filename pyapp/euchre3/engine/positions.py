"""Views without a deck: building one from typed facts, and dealing the rest of it at random."""

from collections.abc import Iterable, Sequence
from math import comb
from random import Random
from typing import NamedTuple

from euchre3.engine import flow
from euchre3.engine.board import SEATS, Board, Phase, Seat
from euchre3.engine.cards import DECK, SUIT_UNDER, Card, Cards, in_deck_order
from euchre3.engine.hand import Hand, check_seat, checked_scores
from euchre3.engine.moves import BURIED, DISCARD, DUMMY, LEFT, SWAP, TOOK, Action, IllegalMove, Move
from euchre3.engine.notation import read_cards, read_move
from euchre3.engine.refusals import checked
from euchre3.engine.rules import Rules
from euchre3.engine.view import EXTRA, Holding, View, packets_after_swaps

_SECRET_MOVES = {Phase.DISCARD: (TOOK, LEFT), Phase.BURY: (BURIED,)}
_IMPOSSIBLE = "No deal fits this position: a card was played by someone who couldn't hold it."


def view_from_facts(
    rules: Rules,
    dealer: Seat,
    seat: Seat,
    *,
    dealt: str,
    received: str = "",
    upcard: str = "",
    moves: Iterable[str] = (),
    scores: Sequence[int] = (0, 0, 0),
) -> View:
    """The View of a seat that saw these cards and moves. Raises ValueError if it can't be.

    Other seats' secret moves are given as they were seen: "took", "left" or "buried".
    """
    check_seat(dealer, "dealer")
    check_seat(seat, "seat")
    read_cards(f"{dealt} {received} {upcard}")  # Names a card that is given twice.
    holding, extra = Holding.of(read_cards(dealt)), in_deck_order(read_cards(received))
    turned = read_cards(upcard)
    if len(holding.cards) != 5 or len(extra) not in (0, 5) or len(turned) > 1:
        raise ValueError("A hand, a dummy and a spare are five cards each, and the upcard is one.")
    up = turned[0] if turned else None
    board = flow.begin(rules, dealer, checked_scores(scores), up)
    for text in moves:
        if board.to_act is None:
            raise IllegalMove("The hand is over.")
        _require_upcard(board)
        if board.to_act == seat:
            leaves = board.phase is Phase.DISCARD and text.strip().lower() == str(LEFT)
            move = checked(board, holding.cards, f"discard {up}" if leaves else text)
            if move in (SWAP, DUMMY) and not extra:
                raise ValueError(f"Give the five cards that you received with “{move}”.")
            holding = holding.after(move, up, extra)
        else:
            move = _anothers_move(board, text)
        board = flow.advance(board, board.to_act, move, up)
    _require_upcard(board)
    view = View(board, seat, holding)
    complete(view, Random(0))
    return view


def _require_upcard(board: Board) -> None:
    if board.upcard is None and board.phase is not Phase.EXCHANGE:
        raise ValueError("The upcard has been turned: give it.")


def _anothers_move(board: Board, text: str) -> Move:
    if seen := _SECRET_MOVES.get(board.phase):
        for move in seen:
            if text.strip().lower() == str(move):
                return move
        raise IllegalMove(f"Another player's secret move is “{'” or “'.join(map(str, seen))}”.")
    move = read_move(text)
    return checked(board, move.cards, move)


class _Opponent(NamedTuple):
    """What a View says about another seat's unplayed cards."""

    seat: Seat
    played: Cards
    certain: Cards
    possible: frozenset[Card]
    wanted: int
    """How many of `possible` it holds, beside `certain`."""


def complete(view: View, rng: Random) -> Hand:
    """A random Hand that gives this View. Every card that the seat can't place is reshuffled."""
    board, packets = view.board, packets_after_swaps(view.board)
    dealt: dict[int, list[Card]] = {view.seat: list(view.holding.dealt)}
    if view.holding.received:
        place = EXTRA if view.seat in board.who(DUMMY) else packets[view.seat]
        dealt[place] = list(view.holding.received)

    seen = view.seen()
    unseen = [card for card in DECK if card not in seen]
    opponents = [
        _opponent(view, seat, dealt.get(packets[seat], unseen))
        for seat in SEATS
        if seat != view.seat
    ]
    holds = _share_out(opponents[0], opponents[1], rng)
    rest = [card for card in unseen if card not in holds[0] and card not in holds[1]]
    rng.shuffle(rest)

    secrets = {
        (view.seat, TOOK): DISCARD.get(view.holding.discard or ""),
        (view.seat, BURIED): Move(Action.BURY, view.holding.buried),
    }
    try:
        for opponent, held in zip(opponents, holds, strict=True):
            seat, place = opponent.seat, packets[opponent.seat]
            cards = [*opponent.played, *opponent.certain, *held]
            took = seat in board.who(TOOK)
            if seat in board.who(BURIED):
                buried = [board.upcard] if took and board.upcard not in cards else []
                buried += [rest.pop() for _ in range(5 - len(buried))]
                five = in_deck_order(filter(None, buried))
                secrets[seat, BURIED] = Move(Action.BURY, five)
                cards += five
            cards = [card for card in cards if not (took and card == board.upcard)]
            rng.shuffle(cards)
            if seat in board.who(DUMMY):
                dealt[EXTRA], cards = cards[:5], cards[5:]
            if took:
                spare = [card for card in dealt.get(place, rest) if card not in cards]
                cards.append(spare[-1])
                secrets[seat, TOOK] = DISCARD[spare[-1]]
                rest = [card for card in rest if card != spare[-1]]
            dealt.setdefault(place, cards)
        if packets[EXTRA] not in dealt:
            dealt[packets[EXTRA]] = [rest.pop() for _ in range(5)]

        deck = [card for place in (*SEATS, EXTRA) for card in dealt[place]]
        deck += [board.upcard, *rest] if board.upcard else rest
        hand = Hand.deal(board.rules, board.dealer, deck, board.scores)
        for turn in board.history:
            left = DISCARD[deck[20]] if turn.move == LEFT else turn.move
            hand = hand.play(secrets.get((turn.seat, turn.move)) or left)
    except (ValueError, IndexError):
        raise ValueError(_IMPOSSIBLE) from None
    return hand


def _opponent(view: View, seat: Seat, source: Sequence[Card]) -> _Opponent:
    """`source` is where its hidden cards can come from: a hand we gave it, or any unseen card."""
    board = view.board
    played, voids = board.played_by(seat), board.voids(seat)
    buried = seat in board.who(BURIED)
    size = 10 if seat in board.who(DUMMY) and not buried else 5
    candidates = [card for card in source if card not in played]
    certain: Cards = ()
    if board.upcard and seat in board.who(TOOK) and board.upcard not in played:
        if buried:
            candidates.append(board.upcard)
        else:
            certain = (board.upcard,)
    if board.trump:
        candidates = [card for card in candidates if SUIT_UNDER[board.trump][card] not in voids]
    return _Opponent(
        seat, played, certain, frozenset(candidates), size - len(played) - len(certain)
    )


def _share_out(first: _Opponent, second: _Opponent, rng: Random) -> tuple[list[Card], list[Card]]:
    """Two hands with no card in common, every such pair equally likely."""
    shared = in_deck_order(first.possible & second.possible)
    own = in_deck_order(first.possible - second.possible)
    if min(first.wanted, second.wanted) < 0:
        raise ValueError(_IMPOSSIBLE)
    counts = range(min(first.wanted, len(shared)) + 1)
    ways = [
        comb(len(shared), count)
        * comb(len(own), first.wanted - count)
        * comb(len(second.possible) - count, second.wanted)
        for count in counts
    ]
    if not any(ways):
        raise ValueError(_IMPOSSIBLE)
    count = rng.choices(counts, ways)[0]
    held = rng.sample(shared, count) + rng.sample(own, first.wanted - count)
    return held, rng.sample(in_deck_order(second.possible.difference(held)), second.wanted)
