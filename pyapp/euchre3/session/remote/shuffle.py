"""Deals that the host can't choose.

The host commits to a secret, each guest then gives a nonce, and the seed is the hash of them all.
When the game is over the host reveals them, and each guest replays it against what it saw.
"""

import json
import os
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from euchre3.engine.game import Game
from euchre3.engine.players import Player
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.engine.view import View
from euchre3.formats.fields import read_json
from euchre3.session.remote.messages import (
    HOST_SEAT,
    Chair,
    HostUpdate,
    read_chair,
    read_rules,
    read_token,
)
from euchre3.session.remote.seat_codec import write_view
from euchre3.session.revisions import revision_at
from euchre3.storage.save import MAX_LENGTH
from euchre3.storage.saved_games import short_hash


def fresh_token() -> str:
    return os.urandom(16).hex()


def commitment_to(secret: str) -> str:
    return sha256(f"euchre3 commitment {secret}".encode()).hexdigest()


def seed_from(shares: list[str]) -> int:
    """`shares` is by seat: the host's secret, each guest's nonce, and "" for any other."""
    return int.from_bytes(sha256(f"euchre3 seed {':'.join(shares)}".encode()).digest())


class Reveal(NamedTuple):
    """A finished game, and where its deals came from."""

    shares: list[str]
    chairs: tuple[Chair, ...]
    hints: bool
    game: Game

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chair.player for chair in self.chairs)

    def to_text(self) -> str:
        rules = self.game.rules
        hands = [",".join(map(str, hand.moves)) for hand in self.game.hands]
        data = (self.shares, self.chairs, self.hints, (rules.variant, rules.changes()), hands)
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Reveal":
        """Raises a ValueError unless these moves, on these shares' deals, are a whole game."""
        match read_json(text, MAX_LENGTH):
            case [[_, _, _] as shares, [_, _, _] as chairs, bool(hints), rules, list(hands)]:
                tokens = [read_token(share) if share else "" for share in shares]
                game = _replayed(read_rules(rules), seed_from(tokens), hands)
                return cls(tokens, tuple(map(read_chair, chairs)), hints, game)
        raise ValueError("It is not a finished game.")


def _replayed(rules: Rules, seed: int, hands: list[object]) -> Game:
    game = Game.new(rules, seed)
    for index, moves in enumerate(hands):
        if index:
            game = game.next_hand()
        for move in str(moves).split(","):
            game = game.play(move)
    if game.winner is None:
        raise ValueError("Its game isn't finished.")
    return game


class DealCheck(StrEnum):
    FAIR = "fair"
    UNSHARED = "unshared"
    """The deals are as the host committed to, but this device had no part in the shuffle."""
    WRONG = "wrong"


@dataclass
class Witness:
    """What one guest saw of one game, from the first commitment that it heard."""

    commitment: str
    nonce: str = field(default_factory=fresh_token)
    seat: Seat = HOST_SEAT
    guests: list[Seat] = field(default_factory=list)
    """The seats that were shown as guests', and so might give a nonce."""
    seen: dict[str, int] = field(default_factory=dict)
    """The hash of each View, and its revision."""

    def watch(self, update: HostUpdate) -> None:
        self.seat = update.seat
        if not self.seen:
            self.guests = [s for s in SEATS if s != HOST_SEAT and update.chairs[s].person]
        self.seen |= {_fingerprint(state.view): state.revision for state in update.states}

    def verdict(self, number: int, reveal: Reveal) -> DealCheck:
        true = {
            revision_at(number, hand_number, moves): position
            for hand_number, hand in enumerate(reveal.game.hands, 1)
            for moves, position in enumerate(hand.positions())
        }
        as_seen = all(
            revision in true and any(_fingerprint(true[revision].view(s)) == seen for s in SEATS)
            for seen, revision in self.seen.items()
        )
        as_promised = commitment_to(reveal.shares[HOST_SEAT]) == self.commitment
        # A nonce made up for a bot would let the host try one shuffle after another.
        made_up = any(reveal.shares[s] for s in SEATS if s not in (HOST_SEAT, *self.guests))
        if not (as_seen and as_promised) or made_up:
            return DealCheck.WRONG
        return DealCheck.FAIR if self.nonce in reveal.shares else DealCheck.UNSHARED


def _fingerprint(view: View) -> str:
    rules = view.board.rules
    return short_hash(f"{rules.variant} {rules.changes()} {view.seat} {write_view(view)}")
