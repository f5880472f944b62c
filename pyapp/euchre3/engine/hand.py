"""Follows one deal from the shuffle to the points."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from euchre3.engine import flow, scoring
from euchre3.engine.arguments import checked_scores, checked_seat
from euchre3.engine.board import Board
from euchre3.engine.cards import DECK, Cards, in_deck_order, label
from euchre3.engine.moves import Action, IllegalMove, Move
from euchre3.engine.notation import read_cards
from euchre3.engine.refusals import checked
from euchre3.engine.rules import Rules, check_rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.variants import variant_of
from euchre3.engine.view import Holding, OpenView, View

_WHOLE_DECK = frozenset(DECK)


@dataclass(frozen=True, slots=True, weakref_slot=True, repr=False)
class Hand:
    """Holds the whole truth about a deal. Players and bots get a `view` of it instead."""

    board: Board
    deck: Cards
    holdings: tuple[Holding, ...]
    extra: Cards
    kitty: Cards
    """These cards were left after the deal. The upcard is first."""
    moves: tuple[Move, ...] = ()

    @classmethod
    def deal(
        cls,
        rules: Rules,
        dealer: Seat,
        deck: str | Sequence[str],
        scores: Sequence[int] | None = None,
    ) -> "Hand":
        """Deal five cards to each seat from 0 and to the extra hand. The rest are the kitty."""
        check_rules(rules)
        dealer = checked_seat(rules.seating, dealer, "dealer")
        cards = _read_deck(deck)
        *hands, extra, kitty = split_deck(rules, cards)
        board = flow.begin(rules, dealer, checked_scores(rules.seating, scores), kitty[0])
        return cls(board, cards, tuple(map(Holding.of, hands)), in_deck_order(extra), kitty)

    @property
    def to_act(self) -> Seat | None:
        """Return the seat whose move it is, or None when the hand is over."""
        return self.board.to_act

    @property
    def points(self) -> Scores | None:
        """Return what each seat scored, or None until the hand is over."""
        return scoring.points(self.board)

    def legal_moves(self) -> tuple[Move, ...]:
        seat = self.board.to_act
        return () if seat is None else flow.legal_moves(self.board, self.holdings[seat].cards)

    def play(self, move: Move | str) -> "Hand":
        """Return the hand after a move or its text, or raise an IllegalMove that says why not."""
        seat = self.board.to_act
        if seat is None:
            raise IllegalMove("The hand is over.")
        holding, upcard, extra = self.holdings[seat], self.kitty[0], self.extra
        move = checked(self.board, holding.cards, move)
        holdings = list(self.holdings)
        holdings[seat] = holding.after(move, upcard, extra)
        if move.action is Action.SWAP:
            extra = holding.cards
        elif move.action is Action.DUMMY:
            extra = ()
        board = flow.advance(self.board, seat, flow.showing(move, holding.cards), upcard)
        return Hand(board, self.deck, tuple(holdings), extra, self.kitty, (*self.moves, move))

    def view(self, seat: Seat) -> View:
        seat = checked_seat(self.board.seating, seat, "seat")
        return View(self.board, seat, self.holdings[seat])

    def open_view(self) -> OpenView:
        if self.to_act is not None:
            raise ValueError("The cards stay hidden until the hand is over.")
        return OpenView(self.board, self.holdings, self.extra, self.kitty)

    def rewound(self, moves: int) -> "Hand":
        """Return the hand as it stood after its first `moves` moves."""
        hand = Hand.deal(self.board.rules, self.board.dealer, self.deck, self.board.scores)
        for move in self.moves[:moves]:
            hand = hand.play(move)
        return hand

    def positions(self) -> Iterator["Hand"]:
        """Yield the hand as it was dealt, and after each of its moves."""
        position = self.rewound(0)
        yield position
        for move in self.moves:
            position = position.play(move)
            yield position

    def __repr__(self) -> str:
        board = self.board
        return f"<Hand of {board.rules.variant}: {board.phase}, after {len(self.moves)} moves>"


def split_deck(rules: Rules, deck: Cards) -> list[Cards]:
    """Return the deck as it is dealt: five cards for each seat, the extra hand, and the kitty.

    The extra hand is empty in a game that has none.
    """
    hands = [deck[5 * seat : 5 * seat + 5] for seat in rules.seats]
    rest, extra_size = deck[5 * len(hands) :], 5 if variant_of(rules).extra_title else 0
    return [*hands, rest[:extra_size], rest[extra_size:]]


def _read_deck(deck: str | Sequence[str]) -> Cards:
    if isinstance(deck, str):
        cards = read_cards(deck)
    elif not isinstance(deck, Collection) or not all(isinstance(card, str) for card in deck):
        raise TypeError('A deck is text, such as "JD 9H AS ...", or a list of cards, such as "JD".')
    elif len(deck) == len(DECK) and set(deck) == _WHOLE_DECK:
        cards = tuple(map(str, deck))
    else:
        cards = read_cards(" ".join(deck))
    if len(cards) < len(DECK):
        missing = [label(card) for card in DECK if card not in cards]
        raise ValueError(f"A deck has 24 cards, not {len(cards)}. Missing: {' '.join(missing)}.")
    return cards
