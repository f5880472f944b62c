"""Works out the deals from a seed. Links and saves rest on this, so it never changes."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from euchre3.engine.arguments import whole_number
from euchre3.engine.cards import DECK, Cards
from euchre3.engine.hand import Hand
from euchre3.engine.moves import IllegalMove
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import totals, winner_at
from euchre3.engine.seating import Scores, Seat

SEED_BITS = 256


def checked_seed(value: object) -> int:
    seed = whole_number(value)
    if seed is None or not 0 <= seed < 2**SEED_BITS:
        raise ValueError(f"A seed is a whole number from 0 to 2^{SEED_BITS} - 1.")
    return seed


def read_seed(text: str) -> int:
    digits = text.strip()
    return checked_seed(int(digits) if digits.isdecimal() and len(digits) < 100 else None)


def _digest(*parts: object) -> bytes:
    return sha256(":".join(map(str, ("euchre3", *parts))).encode()).digest()


def first_dealer(rules: Rules, seed: int) -> Seat:
    return int.from_bytes(_digest(seed, "dealer")) % len(rules.seats)


@lru_cache(maxsize=64)  # Each time a game is saved, its first deck is checked against the seed.
def deck_of(seed: int, number: int) -> Cards:
    """Return hand `number`'s deck: the cards in order of SHA-256("euchre3:seed:number:card")."""
    return tuple(sorted(DECK, key=lambda card: _digest(seed, number, card)))


def first_hand(rules: Rules, seed: int) -> Hand:
    return Hand.deal(rules, first_dealer(rules, seed), deck_of(seed, 1))


def next_hand(seed: int, hands: Sequence[Hand]) -> Hand:
    """Deal the hand after these. Raise IllegalMove if the last isn't over, or the game is."""
    last = hands[-1]
    check_unfinished(last)
    if last.to_act is not None:
        raise IllegalMove("This hand isn't over yet.")
    dealer, deck = last.board.next_dealer, deck_of(seed, len(hands) + 1)
    return Hand.deal(last.board.rules, dealer, deck, totals(last.board))


def is_set_position(first: Hand, seed: int) -> bool:
    """Return whether a game's first hand is other than the one that its seed deals."""
    rules = first.board.rules
    start = (first.board.scores, first.board.dealer, first.deck)
    return start != (rules.seating.no_points, first_dealer(rules, seed), deck_of(seed, 1))


def check_unfinished(last: Hand) -> None:
    if winner_at(last.board.rules, totals(last.board)) is not None:
        raise IllegalMove("The game is over.")


def check_can_start(rules: Rules, scores: Scores) -> None:
    if winner_at(rules, scores) is not None:
        raise ValueError("At that score the game is already over.")
