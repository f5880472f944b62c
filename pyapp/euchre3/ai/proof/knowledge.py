"""What a seat knows for a fact in card play, as masks in trump order."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from euchre3.ai.kernel.card_sets import BEATING, PLACE, Mask, in_trump_order, mask_of, places
from euchre3.engine.cards import Card
from euchre3.engine.hidden_cards import unseen_holding
from euchre3.engine.scoring import outcome_of
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.engine.view import View

Played: TypeAlias = tuple[tuple[Seat, int], ...]
"""The seats and places of the cards in a trick."""


class Held(NamedTuple):
    """A seat's unplayed cards: all of `sure`, and `hidden` more from `maybe`."""

    sure: Mask
    maybe: Mask = 0
    hidden: int = 0


class Knowledge(NamedTuple):
    seat: Seat
    held: tuple[Held, ...]
    """By seat."""
    ours: tuple[bool, ...]
    """By seat, whether it is on this seat's side."""
    next_seat: tuple[Seat, ...]
    players: int
    trick: Played
    taken: int
    """The tricks that this side has."""
    goals: tuple[int, ...]
    """The totals still to reach that would each end the hand better for it, highest first."""

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        board, contract = view.board, view.board.called
        trump, is_maker = contract.trump, view.seat == contract.maker

        def mask(cards: Iterable[Card]) -> Mask:
            return in_trump_order(mask_of(cards), trump)

        def held(seat: Seat) -> Held:
            if seat == view.seat:
                return Held(mask(view.cards))
            _, _, certain, possible, wanted = unseen_holding(view, seat)
            if wanted == len(possible):
                return Held(mask((*certain, *possible)))
            return Held(mask(certain), mask(possible) if wanted else 0, wanted)

        def outcome(ours: int) -> object:
            return outcome_of(board.rules, contract, ours if is_maker else 5 - ours)

        taken = board.maker_tricks if is_maker else len(board.tricks) - board.maker_tricks
        totals = range(taken + len(view.cards), taken, -1)
        in_trick = map(PLACE[trump].__getitem__, board.trick.cards)
        return cls(
            view.seat,
            tuple(map(held, SEATS)),
            tuple((seat == contract.maker) == is_maker for seat in SEATS),
            tuple(map(contract.next_active, SEATS)),
            3 if contract.lone_defender is None else 2,
            tuple(zip(board.trick.seats, in_trick, strict=True)),
            taken,
            tuple(total for total in totals if outcome(total) != outcome(total - 1)),
        )

    @property
    def most(self) -> int:
        """The total if this side takes every trick that is left."""
        return self.taken + self.held[self.seat].sure.bit_count()

    def loses_the_trick(self, card: int) -> bool:
        """Whether it leaves the trick to an opponent, with no partner still to play."""
        trick = (*self.trick, (self.seat, card))
        partner_to_come = len(trick) < self.players and self.ours[self.next_seat[self.seat]]
        return bool(self.trick) and not partner_to_come and not self.ours[winner_of(trick)]

    def at_best(self) -> "Knowledge | None":
        """With the lowest cards dealt to opponents and the highest to a partner, if that fits."""
        held, used = list(self.held), 0
        for seat in sorted(SEATS, key=self.ours.__getitem__):
            sure, maybe, hidden = held[seat]
            free = sorted(places(maybe & ~used), key=lambda card: BEATING[card].bit_count())
            if len(free) < hidden:
                return None
            cards = sum(1 << card for card in (free if self.ours[seat] else free[::-1])[:hidden])
            held[seat], used = Held(sure | cards), used | cards
        return self._replace(held=tuple(held))


def winner_of(trick: Played) -> Seat:
    winner, best = trick[0]
    for seat, card in trick:
        if BEATING[best] >> card & 1:
            winner, best = seat, card
    return winner
