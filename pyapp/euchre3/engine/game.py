"""Defines a game, in which hands are dealt from a seed until someone wins."""

from dataclasses import dataclass

from euchre3.engine import deals, records, scoring
from euchre3.engine.arguments import check_type
from euchre3.engine.hand import Hand
from euchre3.engine.moves import Move
from euchre3.engine.rules import Rules, check_rules
from euchre3.engine.scoring import winner_at
from euchre3.engine.seating import Scores, Seat


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    rules: Rules
    seed: int
    hands: tuple[Hand, ...]
    """These are all the hands so far, with the present one last."""

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "Game":
        """Start a game and deal its first hand. The seed alone fixes every deal."""
        check_rules(rules)
        seed = deals.checked_seed(seed)
        return cls(rules, seed, (deals.first_hand(rules, seed),))

    @classmethod
    def from_hand(cls, hand: Hand, seed: int) -> "Game":
        """Start a game from a set position. The seed deals the hands after it."""
        deals.check_can_start(hand.board.rules, hand.board.scores)
        return cls(hand.board.rules, deals.checked_seed(seed), (hand,))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def scores(self) -> Scores:
        """Return the totals, with the present hand's points once it is over."""
        return scoring.totals(self.hand.board)

    @property
    def winner(self) -> Seat | None:
        return winner_at(self.rules, self.scores)

    @property
    def set_position(self) -> bool:
        """Return whether it started from a position that its seed didn't deal."""
        return deals.is_set_position(self.hands[0], self.seed)

    def play(self, move: Move | str) -> "Game":
        """Return the game after a move. It stops at a finished hand: see `next_hand`."""
        deals.check_unfinished(self.hand)
        return self.with_hand(self.hand.play(move))

    def next_hand(self) -> "Game":
        hand = deals.next_hand(self.seed, self.hands)
        return Game(self.rules, self.seed, (*self.hands, hand))

    def with_hand(self, hand: Hand) -> "Game":
        """Return the game with its present hand at another point of play."""
        return Game(self.rules, self.seed, (*self.hands[:-1], hand))

    def to_text(self) -> str:
        """Write the record. It shows every card, so keep an unfinished one from the players."""
        return records.write(records.Record(self.rules, self.seed, self.hands))

    @classmethod
    def from_text(cls, text: str) -> "Game":
        """Replay a record, or raise a ValueError that names the line at fault."""
        check_type(text, str, "A record must be a str, such as a file's read_text()")
        record = records.read(text)
        return cls(record.rules, record.seed, record.hands)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.variant}: hand {len(self.hands)}, scores {self.scores}>"
