"""Plays tricks on masks in trump order, which is fast enough for the search."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from euchre3.ai.kernel.card_sets import BEATING, SUIT_AT, Mask, lowest_of_equals
from euchre3.ai.score.endings import Ending, ending_of
from euchre3.engine.board import Board, Contract
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat, Seats


class PlayTerms(NamedTuple):
    """Holds what stays the same for all five tricks."""

    maker: Seat
    makers: Seats
    alone: bool
    players: int
    next_seat: tuple[Seat, ...]
    settled: dict[tuple[int, int], Ending]
    """This maps the makers' tricks won and lost to the ending, once the rest can't change it."""


class TrickState(NamedTuple):
    """Holds what everyone knows of the play so far. Cards are places, and sets are masks."""

    terms: PlayTerms
    seat: Seat
    played: Sequence[Mask]
    voids: Sequence[Mask]
    """For each seat, this has the whole of each suit that it failed to follow."""
    all_played: Mask = 0
    leads: Mask = 0
    trick: Mask = 0
    led: Mask = 0
    """This is the whole suit led, or 0 before a lead, when `best` and `winner` mean nothing."""
    best: int = 0
    winner: Seat = 0
    tricks: tuple[int, int] = (0, 0)
    """These are the tricks that the makers have won and lost."""
    ending: Ending | None = None
    """It is set as soon as the remaining tricks can't change it."""

    @classmethod
    def at_first_lead(cls, board: Board, leader: Seat) -> "TrickState":
        """Return the state before any card is played."""
        no_cards = [0 for _ in board.rules.seats]
        return cls(_terms(board.rules, board.called), leader, no_cards, no_cards)

    def choices(self, cards: Mask, dead: Mask) -> Mask:
        """Return the legal cards, less any that is as good as a lower one."""
        # A card in this trick isn't gone: of two on either side of it, only one takes the trick.
        gone = self.all_played ^ self.trick | dead
        return lowest_of_equals(cards & self.led or cards, gone)

    def after(self, card: int) -> "TrickState":
        """Return the state after the seat to act plays the card at this place."""
        terms, seat, played, voids, all_played, leads, trick, led, best, winner, tricks, end = self
        bit = 1 << card
        if not trick:
            leads, led, best, winner = leads | bit, SUIT_AT[card], card, seat
        else:
            if bit & BEATING[best]:
                best, winner = card, seat
            if not bit & led:
                voids = [*voids]
                voids[seat] |= led
        played, trick = [*played], trick | bit
        played[seat] |= bit
        if trick.bit_count() < terms.players:
            seat = terms.next_seat[seat]
        else:
            won, lost = tricks
            tricks = (won + 1, lost) if winner in terms.makers else (won, lost + 1)
            seat, trick, led, end = winner, 0, 0, terms.settled.get(tricks)
        all_played |= bit
        return TrickState(
            terms, seat, played, voids, all_played, leads, trick, led, best, winner, tricks, end
        )


@lru_cache(maxsize=256)
def _terms(rules: Rules, contract: Contract) -> PlayTerms:
    by_tricks = [ending_of(rules, contract, tricks) for tricks in range(6)]
    settled = {
        (won, lost): by_tricks[won]
        for won in range(6)
        for lost in range(6 - won)
        if by_tricks[won] == by_tricks[5 - lost]
    }
    players = len(rules.seats) - len(contract.sitting_out)
    next_seat = tuple(map(contract.next_active, rules.seats))
    return PlayTerms(contract.maker, contract.makers, contract.alone, players, next_seat, settled)
