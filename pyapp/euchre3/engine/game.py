"""A game: hands dealt from a seed until someone wins."""

from dataclasses import dataclass

from euchre3.engine import records
from euchre3.engine.board import Scores, Seat, add, left_of, winner_at
from euchre3.engine.deals import check_seed, deck_of, first_dealer
from euchre3.engine.hand import Hand
from euchre3.engine.moves import IllegalMove, Move
from euchre3.engine.rules import Rules


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    rules: Rules
    seed: int
    hands: tuple[Hand, ...]
    """Every hand so far, the present one last."""

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "Game":
        """A game with its first hand dealt. The seed alone fixes every deal."""
        check_seed(seed)
        return cls(rules, seed, (Hand.deal(rules, first_dealer(seed), deck_of(seed, 1)),))

    @classmethod
    def from_hand(cls, hand: Hand, seed: int) -> "Game":
        """A game that starts from a set position. The seed deals the hands after it."""
        check_seed(seed)
        if winner_at(hand.board.scores, hand.board.rules.target) is not None:
            raise ValueError("At that score the game is already over.")
        return cls(hand.board.rules, seed, (hand,))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def scores(self) -> Scores:
        """The totals, with the present hand's points once it is over."""
        return add(self.hand.board.scores, self.hand.points or (0, 0, 0))

    @property
    def winner(self) -> Seat | None:
        return winner_at(self.scores, self.rules.target)

    def play(self, move: Move | str) -> "Game":
        """The game after a move. It stops at a finished hand: see `next_hand`."""
        self._check_unfinished()
        return self.with_hand(self.hand.play(move))

    def next_hand(self) -> "Game":
        self._check_unfinished()
        if self.hand.to_act is not None:
            raise IllegalMove("This hand isn't over yet.")
        dealer, deck = left_of(self.hand.board.dealer), deck_of(self.seed, len(self.hands) + 1)
        hand = Hand.deal(self.rules, dealer, deck, self.scores)
        return Game(self.rules, self.seed, (*self.hands, hand))

    def with_hand(self, hand: Hand) -> "Game":
        """The game with its present hand at another point of play."""
        return Game(self.rules, self.seed, (*self.hands[:-1], hand))

    def to_text(self) -> str:
        """The record. It shows every card, so keep an unfinished one from the players."""
        return records.write(self.rules, self.seed, self.hands)

    @classmethod
    def from_text(cls, text: str) -> "Game":
        """Replay a record. Raises a ValueError that names the line at fault."""
        return records.read(text, cls)

    def _check_unfinished(self) -> None:
        if self.winner is not None:
            raise IllegalMove("The game is over.")

    def __repr__(self) -> str:
        return f"<Game of {self.rules.variant}: hand {len(self.hands)}, scores {self.scores}>"
