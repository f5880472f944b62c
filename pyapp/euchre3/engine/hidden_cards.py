"""Deals the cards that a View can't place, at random."""

from collections.abc import Sequence
from math import comb
from random import Random
from typing import NamedTuple

from euchre3.engine.board import SEATS, Seat
from euchre3.engine.cards import DECK, SUIT_UNDER, Card, Cards, in_deck_order
from euchre3.engine.hand import Hand
from euchre3.engine.moves import BURIED, DISCARD, DUMMY, LEFT, TOOK, Action, Move
from euchre3.engine.view import EXTRA, View, packets_after_swaps

_IMPOSSIBLE = "No deal fits this position: a card was played by someone who couldn't hold it."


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
