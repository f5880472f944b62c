"""Card play on masks in trump order: the fast kernel that the search plays out with."""

from functools import lru_cache
from typing import NamedTuple

from euchre3.ai.kernel.card_sets import BEATING, SUIT_AT, Mask, lowest_of_equals
from euchre3.ai.score.endings import Ending, ending_of
from euchre3.engine.board import Board, Contract
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS


class PlayTerms(NamedTuple):
    """What holds for all five tricks."""

    maker: Seat
    alone: bool
    players: int
    next_seat: tuple[Seat, ...]
    settled: dict[tuple[int, int], Ending]
    """By the tricks won and lost by the maker, the ending if the rest can't change it."""


class TrickState(NamedTuple):
    """What everyone knows of the play so far. Cards are places, and sets of them masks."""

    terms: PlayTerms
    seat: Seat
    played: tuple[Mask, ...] = (0, 0, 0)
    voids: tuple[Mask, ...] = (0, 0, 0)
    """By seat, the whole of each suit that it failed to follow."""
    all_played: Mask = 0
    leads: Mask = 0
    trick: Mask = 0
    led: Mask = 0
    """The whole suit, or 0 before a lead. `best` and `winner` mean nothing then."""
    best: int = 0
    winner: Seat = 0
    tricks: tuple[int, int] = (0, 0)
    """Won and lost by the maker."""
    ending: Ending | None = None
    """Set as soon as the remaining tricks can't change it."""

    @classmethod
    def at_first_lead(cls, board: Board, leader: Seat) -> "TrickState":
        return cls(_terms(board.rules, board.called), leader)

    def choices(self, cards: Mask, dead: Mask) -> Mask:
        """The legal cards, less any that is as good as a lower one."""
        # A card in this trick isn't gone: of two on either side of it, only one takes the trick.
        gone = self.all_played ^ self.trick | dead
        return lowest_of_equals(cards & self.led or cards, gone)

    def after(self, card: int) -> "TrickState":
        terms, seat, played, voids, all_played, leads, trick, led, best, winner, tricks, end = self
        bit = 1 << card
        if not trick:
            leads, led, best, winner = leads | bit, SUIT_AT[card], card, seat
        else:
            if bit & BEATING[best]:
                best, winner = card, seat
            if not bit & led:
                voids = _with(voids, seat, led)
        played, trick = _with(played, seat, bit), trick | bit
        if trick.bit_count() < terms.players:
            seat = terms.next_seat[seat]
        else:
            won, lost = tricks
            tricks = (won + 1, lost) if winner == terms.maker else (won, lost + 1)
            seat, trick, led, end = winner, 0, 0, terms.settled.get(tricks)
        all_played |= bit
        return TrickState(
            terms, seat, played, voids, all_played, leads, trick, led, best, winner, tricks, end
        )


def _with(masks: tuple[Mask, ...], seat: Seat, more: Mask) -> tuple[Mask, ...]:
    a, b, c = masks
    return (a | more, b, c) if seat == 0 else (a, b | more, c) if seat == 1 else (a, b, c | more)


@lru_cache(maxsize=256)
def _terms(rules: Rules, contract: Contract) -> PlayTerms:
    by_tricks = [ending_of(rules, contract, tricks) for tricks in range(6)]
    settled = {
        (won, lost): by_tricks[won]
        for won in range(6)
        for lost in range(6 - won)
        if by_tricks[won] == by_tricks[5 - lost]
    }
    players = 3 if contract.lone_defender is None else 2
    next_seat = tuple(map(contract.next_active, SEATS))
    return PlayTerms(contract.maker, contract.alone, players, next_seat, settled)
