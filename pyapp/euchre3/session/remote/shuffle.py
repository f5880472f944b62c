"""Shuffles so that the host can't choose the deals, and lets a guest check that.

The host commits to a secret, each guest then gives a nonce, and the seed is the hash of them all.
When the game is over the host reveals them, and each guest replays the game against what it saw.
"""

import json
import os
from collections.abc import Iterable
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from euchre3.engine.game import Game
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.formats.fields import build, read_json, require
from euchre3.session.remote.messages import (
    HOST_SEAT,
    Chair,
    HostUpdate,
    is_token,
    read_chairs,
    read_rules,
    write_rules,
)
from euchre3.session.remote.seat_codec import write_view
from euchre3.session.revisions import revision_at
from euchre3.storage.saved_games import short_hash


def fresh_token() -> str:
    return os.urandom(16).hex()


def commitment_to(secret: str) -> str:
    """Return a hash that binds the host to a secret without giving it away."""
    return sha256(f"euchre3 commitment {secret}".encode()).hexdigest()


def in_order(nonces: Iterable[str]) -> list[str]:
    """Sort the nonces, so that the host can't get other deals by moving people to other seats."""
    return sorted(nonces, reverse=True)


def seed_from(shares: list[str]) -> int:
    """Return a game's seed from the host's secret, each guest's nonce, and "" for each bot."""
    return int.from_bytes(sha256(f"euchre3 seed {':'.join(shares)}".encode()).digest())


class Reveal(NamedTuple):
    """Holds a finished game with the shares of its shuffle, as the host sends it at the end."""

    shares: list[str]
    chairs: tuple[Chair, ...]
    hints: bool
    game: Game

    def to_text(self) -> str:
        hands = [",".join(map(str, hand.moves)) for hand in self.game.hands]
        data = (self.shares, self.chairs, self.hints, write_rules(self.game.rules), hands)
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Reveal":
        """Replay the moves on the shares' deals. Raise a ValueError unless that ends a game."""
        shares, chairs, hints, rules, hands = build(list, read_json(text))
        shares, rules = build(list[str], shares, "shares"), read_rules(rules)
        require(
            len(shares) == len(rules.seats) and all(map(is_token, filter(None, shares))), "shares"
        )
        game = _replayed(rules, seed_from(shares), build(list[str], hands, "hands"))
        return cls(shares, read_chairs(chairs, rules), build(bool, hints, "hints"), game)


def _replayed(rules: Rules, seed: int, hands: list[str]) -> Game:
    game = Game.new(rules, seed)
    for index, moves in enumerate(hands):
        if index:
            game = game.next_hand()
        for move in moves.split(","):
            game = game.play(move)
    if game.winner is None:
        raise ValueError("Its game isn't finished.")
    return game


class DealCheck(StrEnum):
    """Says what a guest found when it checked a finished game's deals."""

    FAIR = "fair"
    UNSHARED = "unshared"
    """The deals are as the host committed to, but this device had no part in the shuffle."""
    WRONG = "wrong"


class Witness(NamedTuple):
    """Remembers what one guest saw of one game, from the first commitment that it heard."""

    commitment: str
    nonce: str
    seat: Seat = HOST_SEAT
    guests: tuple[Seat, ...] = ()
    """These seats were shown as guests', and so might give a nonce."""
    seen: dict[str, int] = {}  # noqa: RUF012 (It is never changed in place.)
    """This gives the revision of each View that was sent, by the View's hash."""
    expects_order: bool = False
    """This says whether the nonces must be sorted. Version 1 had them by seat."""

    def after(self, update: HostUpdate) -> "Witness":
        """Return the Witness with this update's Views added, to compare with the finished game."""
        if not update.views:  # The lobby's seats are for the next game.
            return self
        people = (seat for seat, chair in enumerate(update.chairs) if chair.person)
        guests = self.guests if self.seen else tuple(seat for seat in people if seat != HOST_SEAT)
        seen = self.seen | {_fingerprint(state.view): state.revision for state in update.states}
        return self._replace(seat=update.seat, guests=guests, seen=seen)

    def verdict(self, number: int, reveal: Reveal) -> DealCheck:
        """Check the finished game of this number against the commitment and what was seen."""
        seats = reveal.game.rules.seats
        positions = {
            revision_at(number, hand_number, moves): position
            for hand_number, hand in enumerate(reveal.game.hands, 1)
            for moves, position in enumerate(hand.positions())
        }
        as_seen = all(
            revision in positions
            and any(_fingerprint(positions[revision].view(s)) == seen for s in seats)
            for seen, revision in self.seen.items()
        )
        as_promised = commitment_to(reveal.shares[HOST_SEAT]) == self.commitment
        # A nonce made up for a bot would let the host try one shuffle after another.
        nonces = reveal.shares[1:]
        made_up = sum(map(bool, nonces)) > len(self.guests)
        if not (as_seen and as_promised) or made_up:
            return DealCheck.WRONG
        if self.nonce not in nonces:
            return DealCheck.UNSHARED
        reordered = self.expects_order and nonces != in_order(nonces)
        return DealCheck.WRONG if reordered else DealCheck.FAIR


def _fingerprint(view: View) -> str:
    rules = view.board.rules
    return short_hash(f"{rules.variant} {rules.changes()} {view.seat} {write_view(view)}")
