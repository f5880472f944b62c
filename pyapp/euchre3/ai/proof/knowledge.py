"""Gathers what a seat knows for a fact in card play, as masks in trump order."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

from euchre3.ai.kernel.card_sets import BEATING, PLACE, Mask, in_trump_order, mask_of, places
from euchre3.engine.board import Contract
from euchre3.engine.cards import Card
from euchre3.engine.hidden_cards import unseen_holding
from euchre3.engine.scoring import is_doubled, outcome_of
from euchre3.engine.seating import Seat, Seats
from euchre3.engine.view import View

Played: TypeAlias = tuple[tuple[Seat, int], ...]
"""This lists the seat and the place of each card in a trick."""


class Held(NamedTuple):
    """Describes a seat's unplayed cards, which are all of `sure` and `hidden` more from `maybe`."""

    sure: Mask
    maybe: Mask = 0
    hidden: int = 0


class Knowledge(NamedTuple):
    """Holds one seat's facts about the cards, the sides and the trick in progress."""

    seat: Seat
    held: tuple[Held, ...]
    """This is what each seat holds."""
    ours: tuple[bool, ...]
    """This says for each seat whether it is on this seat's side."""
    next_seat: tuple[Seat, ...]
    ours_to_come: tuple[tuple[Seats, ...], ...]
    """By seat and by how many cards it follows, these seats of this side are still to play."""
    players: int
    trick: Played
    taken: int
    """This side has taken this many tricks."""
    goals: tuple[int, ...]
    """Each of these trick totals would end the hand better for this side. The highest is first."""

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        board, contract = view.board, view.board.called
        trump, seats, side = contract.trump, board.rules.seats, contract.side_of(view.seat)
        with_maker = contract.maker in side

        def mask(cards: Iterable[Card]) -> Mask:
            return in_trump_order(mask_of(cards), trump)

        def held(seat: Seat) -> Held:
            if seat == view.seat:
                return Held(mask(view.cards))
            if seat in contract.sitting_out and board.seating.has_partners:
                return Held(0)
            _, _, certain, possible, wanted = unseen_holding(view, seat)
            if wanted == len(possible):
                return Held(mask((*certain, *possible)))
            return Held(mask(certain), mask(possible) if wanted else 0, wanted)

        def outcome(ours: int) -> object:
            hand = (board.rules, contract, ours if with_maker else 5 - ours)
            return outcome_of(*hand), is_doubled(*hand)

        taken = board.maker_tricks if with_maker else len(board.tricks) - board.maker_tricks
        totals = range(taken + len(view.cards), taken, -1)
        in_trick = map(PLACE[trump].__getitem__, board.trick.cards)
        return cls(
            view.seat,
            tuple(map(held, seats)),
            tuple(seat in side for seat in seats),
            tuple(map(contract.next_active, seats)),
            _still_to_play(contract, side),
            len(seats) - len(contract.sitting_out),
            tuple(zip(board.trick.seats, in_trick, strict=True)),
            taken,
            tuple(total for total in totals if outcome(total) != outcome(total - 1)),
        )

    @property
    def most(self) -> int:
        """Return this side's total if it takes every trick that is left."""
        return self.taken + self.held[self.seat].sure.bit_count()

    def at_best(self) -> "Knowledge | None":
        """Deal the lowest cards to opponents and the highest to a partner, if that fits."""
        held, used = list(self.held), 0
        for seat in sorted(range(len(held)), key=self.ours.__getitem__):
            sure, maybe, hidden = held[seat]
            free = sorted(places(maybe & ~used), key=lambda card: BEATING[card].bit_count())
            if len(free) < hidden:
                return None
            cards = sum(1 << card for card in (free if self.ours[seat] else free[::-1])[:hidden])
            held[seat], used = Held(sure | cards), used | cards
        return self._replace(held=tuple(held))


@cache
def _still_to_play(contract: Contract, side: Seats) -> tuple[tuple[Seats, ...], ...]:
    """List which of a side play after each seat, by how many cards that seat follows."""

    def after(seat: Seat, followed: int) -> Seats:
        in_turn = [
            s for s in contract.seating.clockwise_from(seat) if s not in contract.sitting_out
        ]
        return tuple(s for s in in_turn[1 : len(in_turn) - followed] if s in side)

    seats = contract.seating.seats
    return tuple(tuple(after(seat, followed) for followed in range(len(seats))) for seat in seats)
