"""How deals follow from a seed. Links and saves rest on this, so it never changes."""

from hashlib import sha256

from euchre3.engine.board import Seat
from euchre3.engine.cards import DECK, Cards

SEED_BITS = 256


def check_seed(seed: object) -> None:
    if type(seed) is not int or not 0 <= seed < 2**SEED_BITS:
        raise ValueError(f"A seed is a whole number from 0 to 2^{SEED_BITS} - 1.")


def read_seed(text: str) -> int:
    digits = text.strip()
    seed = int(digits) if digits.isdecimal() and len(digits) < 100 else -1
    check_seed(seed)
    return seed


def _digest(*parts: object) -> bytes:
    return sha256(":".join(map(str, ("euchre3", *parts))).encode()).digest()


def first_dealer(seed: int) -> Seat:
    return int.from_bytes(_digest(seed, "dealer")) % 3


def deck_of(seed: int, number: int) -> Cards:
    """The deck of hand `number`: the cards in order of SHA-256("euchre3:seed:number:card")."""
    return tuple(sorted(DECK, key=lambda card: _digest(seed, number, card)))
