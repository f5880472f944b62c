"""Proves that a card makes sure of so many tricks, against any cards and any defense.

There are far too many deals to try. So the hidden cards are dealt as they are played, always in the
way that is worst for us, and held only to what has been shown: a seat that fails to follow suit has
none of it. A partner helps with the cards that it is known to hold, and with no others.
"""

from functools import lru_cache
from typing import TypeAlias

from euchre3.ai.kernel.card_sets import (
    ALL,
    BEATING,
    CARDS,
    SUIT_AT,
    SUIT_MASKS,
    TRUMPS,
    Mask,
    lowest_of_equals,
    places,
)
from euchre3.ai.proof.knowledge import Knowledge
from euchre3.engine.seating import Seat

# These are plain tuples, because making named ones would double the time.
_Held: TypeAlias = tuple[tuple[Mask, Mask, int], ...]
"""This has the fields of `Held` for each seat."""
_Trick: TypeAlias = tuple[int, Mask, int, Seat]
"""This has the number of cards played, the whole suit that was led, the best card and its seat."""
_NO_TRICK = (0, 0, 0, 0)
_ANY_LOSER = CARDS
"""This stands for a hidden card that loses the trick, so its holder may still have any other."""


class Certainty:
    """Searches the rest of the hand for one seat, and remembers the positions it has solved."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._ours = knowledge, knowledge.ours
        self._opponents = [seat for seat, ours in enumerate(knowledge.ours) if not ours]
        self._known: dict[tuple[_Held, Seat, int], bool] = {}
        self._trick: _Trick = _NO_TRICK
        for seat, card in knowledge.trick:
            self._trick = _with_card(self._trick, seat, card)

    def makes(self, card: int, tricks: int) -> bool:
        """Return whether after this card the seat's side is sure to end with that many tricks."""
        knowledge = self._knowledge
        return self._play(
            knowledge.held, self._trick, knowledge.seat, card, tricks - knowledge.taken
        )

    def loses_the_trick(self, card: int) -> bool:
        """Return whether the card leaves the trick to an opponent, with no partner to play."""
        seat = self._knowledge.seat
        played, _, _, winner = _with_card(self._trick, seat, card)
        return not (self._ours[winner] or self._knowledge.ours_to_come[seat][played - 1])

    def _play(self, held: _Held, trick: _Trick, seat: Seat, card: int, need: int) -> bool:
        """Return whether we are sure of `need` more tricks, this one included, after the card."""
        knowledge, trick = self._knowledge, _with_card(trick, seat, card)
        if trick[0] < knowledge.players:
            after = _without(held, seat, card)
            if seat == knowledge.seat and need <= self._sure_trump_tricks(after):
                return True
            return not _possible(after) or self._turn(after, trick, knowledge.next_seat[seat], need)
        leader = trick[3]
        need -= self._ours[leader]
        if need <= 0:
            return True
        held = _with_plain_suits_restored(_without(held, seat, card))
        key = (held, leader, need)
        if key not in self._known:
            self._known[key] = self._from_a_lead(held, leader, need)
        return self._known[key]

    def _from_a_lead(self, held: _Held, leader: Seat, need: int) -> bool:
        """Return whether we are sure of `need` more tricks when this seat is about to lead."""
        if not _possible(held):
            return True
        if need <= self._sure_trump_tricks(held):
            return True
        own = held[self._knowledge.seat][0]
        ours = sum([one[0] for one, is_ours in zip(held, self._ours, strict=True) if is_ours])
        for sure, maybe, hidden in map(held.__getitem__, self._opponents):
            at_worst = sure & TRUMPS | _highest(maybe & TRUMPS, hidden)
            if need > own.bit_count() - _trump_tricks(at_worst, ours & TRUMPS):
                return False
        return self._turn(held, _NO_TRICK, leader, need)

    def _sure_trump_tricks(self, held: _Held) -> int:
        """Return how many tricks the seat's own trump must take."""
        theirs = 0
        for seat in self._opponents:
            theirs |= held[seat][0] | held[seat][1]
        return _trump_tricks(held[self._knowledge.seat][0] & TRUMPS, theirs & TRUMPS)

    def _turn(self, held: _Held, trick: _Trick, seat: Seat, need: int) -> bool:
        """Return whether we are sure of `need` more tricks, whether or not the seat follows."""
        (sure, maybe, hidden), led = held[seat], trick[1]
        if not led:
            return self._try_cards(held, trick, seat, sure, maybe, need)
        if sure & led:
            unknown = 0 if self._ours[seat] else maybe & led
            return self._try_cards(held, trick, seat, sure & led, unknown, need)
        following = maybe & led
        if self._ours[seat] and following:
            # A partner's unknown card is no help. It can only hinder, by taking the lead from us.
            overtaking = following & BEATING[trick[2]] if self._ours[trick[3]] else 0
            following = overtaking | 1 << _ANY_LOSER
            if not sure and (maybe & ~TRUMPS & ~led).bit_count() >= hidden:
                return self._try_cards(
                    held, trick, seat, 0, following, need
                )  # A void adds nothing.
        void = (*held[:seat], (sure, maybe & ~led, hidden), *held[seat + 1 :])
        if not following or _possible(void):
            unknown = maybe & ~led
            if unknown & ~TRUMPS:
                unknown = unknown & BEATING[trick[2]] | 1 << _ANY_LOSER
            if not self._try_cards(void, trick, seat, sure, unknown, need):
                return False
        return not following or self._try_cards(held, trick, seat, 0, following, need)

    def _try_cards(
        self, held: _Held, trick: _Trick, seat: Seat, known: Mask, unknown: Mask, need: int
    ) -> bool:
        """Try the seat's cards. Our side picks among its known ones; any other is the worst."""
        live = 1 << trick[2] if trick[0] else 0
        for sure, maybe, _ in held:
            live |= sure | maybe
        for card in _distinct_cards(known, ALL ^ live):
            if self._play(held, trick, seat, card, need) is self._ours[seat]:
                return self._ours[seat]
        if self._ours[seat] and not unknown:
            return False
        ours_to_come = self._knowledge.ours_to_come[seat][trick[0]]
        if trick[0] and not (ours_to_come and any(held[later][0] for later in ours_to_come)):
            # With our card played, a higher one than it takes to win or to lose gains nothing.
            unknown = _lowest(unknown & BEATING[trick[2]]) | _lowest(unknown & ~BEATING[trick[2]])
        cards = _distinct_cards(unknown, ALL ^ live)
        return all(self._play(held, trick, seat, card, need) for card in cards)


def _lowest(cards: Mask) -> Mask:
    return cards & -cards


@lru_cache(maxsize=512)
def _distinct_cards(cards: Mask, gone: Mask) -> tuple[int, ...]:
    """Return the lowest of each run of touching cards. Trump is first, as likeliest to decide."""
    distinct = lowest_of_equals(cards & ALL, gone) | cards & ~ALL
    return (*places(distinct & TRUMPS)[::-1], *places(distinct & ~TRUMPS)[::-1])


@lru_cache(maxsize=512)
def _with_plain_suits_restored(held: _Held) -> _Held:
    """Suppose the worst of plain suits that nobody is known to hold: that all are still out.

    Then lines that differ only in those suits meet again, and are searched once.
    """
    known = sum([sure for sure, _, _ in held])
    whole = sum([suit for suit in SUIT_MASKS if suit != TRUMPS and not suit & known])
    return tuple([(sure, maybe | whole if maybe & whole else maybe, n) for sure, maybe, n in held])


@lru_cache(maxsize=512)
def _trump_tricks(own: Mask, against: Mask) -> int:
    """Return the tricks that a seat's trump must take, if each higher one against it beats one."""
    tricks = higher = 0
    for card in reversed(places(own | against)):
        if not own >> card & 1:
            higher += 1
        elif higher:
            higher -= 1
        else:
            tricks += 1
    return tricks


def _highest(cards: Mask, count: int) -> Mask:
    """Return the highest `count` of the cards."""
    return cards if count >= cards.bit_count() else cards & -2 << places(cards)[-count - 1]


def _with_card(trick: _Trick, seat: Seat, card: int) -> _Trick:
    played, led, best, winner = trick
    if not played:
        return (1, SUIT_AT[card], card, seat)
    if BEATING[best] >> card & 1:
        best, winner = card, seat
    return (played + 1, led, best, winner)


def _without(held: _Held, seat: Seat, card: int) -> _Held:
    """Return what each seat holds after this one plays the card."""
    bit, (sure, maybe, hidden) = 1 << card, held[seat]
    if sure & bit:
        return (*held[:seat], (sure ^ bit, maybe, hidden), *held[seat + 1 :])
    rest = [(sure, maybe & ~bit, hidden) for sure, maybe, hidden in held]
    rest[seat] = (sure, maybe & ~bit if hidden > 1 else 0, hidden - 1)
    return tuple(rest)


def _possible(held: _Held) -> bool:
    """Return whether there are enough cards for each seat's hidden ones, and for all at once."""
    pool = wanted = 0
    for _, maybe, hidden in held:
        if maybe.bit_count() < hidden:
            return False
        pool, wanted = pool | maybe, wanted + hidden
    return pool.bit_count() >= wanted
