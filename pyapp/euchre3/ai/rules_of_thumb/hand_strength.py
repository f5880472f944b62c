"""Says by rules of thumb what five cards are worth, before any is played."""

from collections.abc import Collection
from itertools import combinations

from euchre3.engine.cards import DECK, POWER, SUIT_UNDER, Card, Cards, Suit

# Tricks that a trump tends to take, from the right bower down to the nine.
_TRUMP_TRICKS = (1.0, 0.86, 0.76, 0.68, 0.62, 0.57, 0.55)
# The same for the top three cards of a plain suit.
_PLAIN_TRICKS = (0.55, 0.17, 0.05)
# Under a card of our own that is likely to win, a high card is worth this much more.
_BACKED = 0.15
# Each plain suit held is one that can't be trumped.
_SUIT_COST = 0.05

_ABOVE = {
    trump: {
        card: tuple(other for other in DECK if suit[other] == suit[card] and power[other] > rank)
        for card, rank in power.items()
    }
    for trump, suit in SUIT_UNDER.items()
    for power in (POWER[trump],)
}


def cards_above(card: Card, trump: Suit) -> Cards:
    """Return the higher cards of its suit."""
    return _ABOVE[trump][card]


def likely_tricks(cards: Cards, trump: Suit, dead: Collection[Card] = ()) -> float:
    """Return about how many tricks a maker takes with these, if `dead` are out of play."""
    suit = SUIT_UNDER[trump]
    total = 0.0
    for card in cards:
        above = [other for other in _ABOVE[trump][card] if other not in dead]
        if suit[card] == trump:
            total += _TRUMP_TRICKS[len(above)]
        elif len(above) < len(_PLAIN_TRICKS):
            backed = above and all(other in cards for other in above)
            total += _PLAIN_TRICKS[len(above)] + (_BACKED if backed else 0)
        else:
            total += POWER[trump][card] / 1000  # Of two losers, keep the higher.
    return total - _SUIT_COST * len({suit[card] for card in cards} - {trump})


def best_five(cards: Cards, trump: Suit, dead: Collection[Card] = ()) -> Cards:
    """Return the five to keep: the best trump, then whichever plain cards go best with them."""
    by_power = sorted(cards, key=POWER[trump].__getitem__, reverse=True)
    trumps = tuple(card for card in by_power if SUIT_UNDER[trump][card] == trump)[:5]
    plain = [card for card in by_power if SUIT_UNDER[trump][card] != trump]

    def worth(five: Cards) -> float:
        return likely_tricks(five, trump, {*dead, *cards}.difference(five))

    return max((trumps + rest for rest in combinations(plain, 5 - len(trumps))), key=worth)


def could_sweep(cards: Cards, trump: Suit, dead: Collection[Card] = ()) -> bool:
    """Return whether a hand has a real chance of all five tricks on its own.

    That takes the top two trumps, and a third with two plain winners, or a fourth with a plain card
    that only one other beats.
    """
    suit = SUIT_UNDER[trump]
    gaps = {
        card: sum(other not in cards and other not in dead for other in _ABOVE[trump][card])
        for card in cards
    }
    trump_gaps = [gaps[card] for card in cards if suit[card] == trump]
    plain_gaps = sum(gaps[card] for card in cards if suit[card] != trump)
    return trump_gaps.count(0) >= 2 and len(trump_gaps) - plain_gaps >= 3
