"""Judges card play plainly, by trying every deal that fits a View."""

import ctypes
import subprocess
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from euchre3.engine.cards import DECK, POWER, SUIT_UNDER, SUITS, Card
from euchre3.engine.hidden_cards import unseen_holding
from euchre3.engine.scoring import outcome_of
from euchre3.engine.view import View

SAMPLE, EVERY_DEAL = 2000, -1
LARGE_SAMPLE = 20_000
"""Three hidden hands can lie in 600 million ways, so before trick four only this many are tried."""
SEATS = range(4)
"""The C has room for these seats, whatever the game."""


@cache
def _library() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/open_cards.so"
        flags = ["-O2", "-march=native", "-shared", "-fPIC"]
        subprocess.run(["gcc", *flags, source, "-o", library], check=True)
        return ctypes.CDLL(library)


def is_dominated(view: View, card: Card) -> bool:
    """Return whether the other card of trick four is never worse and sometimes better.

    It counts if that is so in tricks, or in how the hand ends.
    """
    [other] = (move.card for move in view.legal_moves() if move.card != card)
    seen, results = np.zeros((3, 3), np.int32), _results(view)
    _judge(view, (card, other), EVERY_DEAL, 1, seen.ctypes)
    tricks = np.argwhere(seen).tolist()
    return any(
        all(own <= rival for own, rival in pairs) and any(own < rival for own, rival in pairs)
        for pairs in (tricks, [(results[own], results[rival]) for own, rival in tricks])
    )


def misses_a_certainty(view: View, card: Card, *, face_up: bool = False) -> bool:
    """Return whether another card's worst result is better than this one's.

    With `face_up`, that card's later play may depend on cards that the seat can't see.
    A sample of the deals finds the suspects, and every deal is then tried on those. With
    three hidden hands it is a large sample, which can miss a rare deal but never blames a card
    wrongly unless `face_up`.
    """
    results = _results(view)
    if results[-1] == 0:
        return False
    cards = [card, *(move.card for move in view.legal_moves() if move.card != card)]
    own, *rivals = _judge(view, cards, SAMPLE, results.index(1))
    suspects = [
        c for c, least in zip(cards[1:], rivals, strict=True) if results[least] > results[own]
    ]
    if not suspects:
        return False
    deals = EVERY_DEAL if len(_hidden_seats(view)) < 3 else LARGE_SAMPLE
    [own] = _judge(view, [card], deals, results.index(1))
    enough = results.index(results[own] + 1)
    if any(makes_sure(view, suspect, enough) for suspect in suspects):
        return True
    return face_up and max(_judge(view, suspects, deals, enough)) >= enough


def makes_sure(view: View, card: Card, more: int) -> bool:
    """Return whether the seat's side can then take so many more tricks with no guess at a card."""
    position = np.array(_position(view), np.int32)
    return bool(_library().makes_sure(position.ctypes, DECK.index(card), more))


def _results(view: View) -> list[int]:
    """Return how many better endings the seat's side reaches with each number of further tricks."""
    board = view.board
    is_maker, left = view.seat in board.called.makers, len(view.cards)
    endings = [
        outcome_of(board.rules, board.called, board.maker_tricks + (n if is_maker else left - n))
        for n in range(left + 1)
    ]
    return [len(set(endings[: more + 1])) - 1 for more in range(left + 1)]


def _judge(
    view: View, cards: Sequence[Card], deals: int, enough: int, seen: object = None
) -> list[int]:
    """Return the fewest tricks that the seat's side takes after each card, over the deals."""
    least = np.full(len(cards), len(view.cards), np.int32)
    places = np.array([DECK.index(card) for card in cards], np.int32)
    position = np.array(_position(view), np.int32)
    _library().judge(
        position.ctypes,
        places.ctypes,
        len(cards),
        ctypes.c_int64(deals),
        enough,
        least.ctypes,
        seen,
    )
    return [int(tricks) for tricks in least]


def _hidden_seats(view: View) -> list[int]:
    """Return the other seats that play cards in this hand."""
    out = (view.seat, *view.board.called.sitting_out)
    return [seat for seat in view.board.rules.seats if seat not in out]


def _position(view: View) -> list[int]:
    """Return the fields of the C's Position."""

    def bits(cards: Iterable[Card]) -> int:
        return sum(1 << DECK.index(card) for card in cards)

    contract, trick = view.board.called, view.board.trick
    power = POWER[contract.trump]
    suit = {card: SUITS.index(SUIT_UNDER[contract.trump][card]) for card in DECK}
    others = {seat: unseen_holding(view, seat) for seat in _hidden_seats(view)}
    sure = {view.seat: view.cards} | {seat: other.certain for seat, other in others.items()}
    maybe = {seat: other.possible for seat, other in others.items() if other.wanted}
    so_far = (0, 0, 0)
    if trick.cards:
        so_far = (suit[trick.cards[0]], DECK.index(trick.winning_card), trick.winner)
    return [
        *suit.values(),
        *(power[card] for card in DECK),
        SUITS.index(contract.trump),
        *map(DECK.index, sorted(DECK, key=lambda card: (suit[card], power[card]))),
        *(bits(card for card in DECK if suit[card] == each) for each in range(len(SUITS))),
        *(
            bits(c for c in DECK if suit[c] == suit[card] and power[c] > power[card])
            for card in DECK
        ),
        view.seat,
        *(seat in contract.side_of(view.seat) for seat in SEATS),
        *(contract.next_active(seat) if seat in sure else 0 for seat in SEATS),
        len(sure),
        len(trick.cards),
        *so_far,
        *(bits(sure.get(seat, ())) for seat in SEATS),
        *(bits(maybe.get(seat, ())) for seat in SEATS),
        *(others[seat].wanted if seat in others else 0 for seat in SEATS),
    ]
