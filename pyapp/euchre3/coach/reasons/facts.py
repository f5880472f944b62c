"""A reason as data: what it claims, and the cards, suits and counts that it claims it of."""

from enum import Enum, auto
from typing import NamedTuple

from euchre3.coach.ideas import Idea
from euchre3.engine.cards import Card, Suit


class Why(Enum):
    """The kinds of claim. `ui.words.reasons` shows what each says, and which facts it has."""

    NOTHING_BETTER = auto()
    ONLY_LEGAL_CARD = auto()
    FARMERS_HAND = auto()
    # The exchange round.
    JACKS_AND_ACES = auto()
    FLIP_KEEPS_THEM = auto()
    SPARE_GIVEN_UP = auto()
    SPARE_UNSEEN = auto()
    BEST_SUIT = auto()
    NO_JACK = auto()
    # Bidding.
    NONE_OF_UPCARDS_SUIT = auto()
    ONLY_TURNED_DOWN_SUIT = auto()
    WOULD_HOLD = auto()
    UPCARD_TO_YOU = auto()
    UPCARD_TO_DEALER = auto()
    EUCHRE_LOSES_GAME = auto()
    EUCHRE_COSTS = auto()
    LONGER_IN_ROUND_TWO = auto()
    LONE_BONUS = auto()
    NO_LONE_BONUS = auto()
    TRICKS_NEEDED = auto()
    DEALER_IS_STUCK = auto()
    MAKING_WINS_GAME = auto()
    CALL_WINS_DUMMY = auto()
    DUMMY_TO_COME = auto()
    # From the call to the first lead.
    UPCARD_OUTRANKED = auto()
    UPCARD_IS_TRUMP = auto()
    DISCARD_IS_LOWEST = auto()
    DISCARD_KEEPS = auto()
    HOLDS = auto()
    HOLDS_WITHOUT_DUMMY = auto()
    PLAYS_LAST = auto()
    DUMMY_GIVES_CHOICE = auto()
    DUMMY_COSTS_NOTHING = auto()
    MAY_KEEP_OWN = auto()
    BURY_KEEPS = auto()
    SWEEP_SCORES = auto()
    SWEEP_LOSES_GAME = auto()
    ONLY_A_SWEEP_PAYS = auto()
    # Playing to the score.
    POINTS_SETTLED = auto()
    PARTNER_WOULD_WIN = auto()
    SHUTS_PARTNER_OUT = auto()
    BEST_CARDS_UNNEEDED = auto()
    GIVES_WAY = auto()
    # Leading.
    ACE_IS_TOP_TRUMP = auto()
    UNBEATABLE = auto()
    ALSO_DRAWS_TRUMP = auto()
    DRAWS_TRUMP = auto()
    ONE_HIGHER_TRUMP = auto()
    MAKER_IS_VOID = auto()
    TOP_OF_SUIT = auto()
    LEAD_MAKES_VOID = auto()
    ONE_HIGHER_CARD = auto()
    MAY_BE_TRUMPED = auto()
    LEAD_IS_LOWEST = auto()
    SAVES_TRUMPS = auto()
    # Following.
    TAKES_THE_LEAD = auto()
    TAKES_TRICK = auto()
    NONE_CHEAPER = auto()
    CHEAPEST_WINNER = auto()
    GUARDS_PARTNER = auto()
    TRUMPS = auto()
    BEATS = auto()
    PARTNER_HAS_TRICK = auto()
    PARTNER_IS_WINNING = auto()
    WINNING_COSTS = auto()
    WINNING_COSTS_AT_LEAST = auto()
    CANNOT_BEAT = auto()
    MAKES_VOID = auto()
    PLAYS_LOWEST = auto()
    ONLY_WHAT_TO_KEEP = auto()


_IDEAS = {
    Idea.SWAPPING: (Why.SPARE_GIVEN_UP, Why.SPARE_UNSEEN, Why.BEST_SUIT, Why.NO_JACK),
    Idea.CALLING_ON_STRENGTH: (Why.WOULD_HOLD, Why.UPCARD_TO_YOU, Why.DEALER_IS_STUCK),
    Idea.CALLING_FOR_THE_DUMMY: (Why.CALL_WINS_DUMMY, Why.DUMMY_TO_COME),
    Idea.PASSING: (Why.EUCHRE_COSTS, Why.LONGER_IN_ROUND_TWO),
    Idea.GOING_ALONE: (Why.TRICKS_NEEDED, Why.SWEEP_SCORES, Why.ONLY_A_SWEEP_PAYS),
    Idea.MAKING_A_VOID: (Why.MAKES_VOID, Why.LEAD_MAKES_VOID),
    Idea.DRAWING_TRUMP: (Why.DRAWS_TRUMP, Why.ALSO_DRAWS_TRUMP, Why.ONE_HIGHER_TRUMP),
    Idea.SAVING_TRUMP: (Why.SAVES_TRUMPS,),
    Idea.CASHING_A_WINNER: (Why.UNBEATABLE, Why.TOP_OF_SUIT),
    Idea.LEADING_LOW: (Why.LEAD_IS_LOWEST,),
    Idea.SECOND_HAND_LOW: (Why.WINNING_COSTS, Why.WINNING_COSTS_AT_LEAST),
    Idea.TAKING_THE_TRICK: (Why.TAKES_TRICK, Why.TRUMPS, Why.BEATS),
    Idea.WINNING_CHEAPLY: (Why.NONE_CHEAPER, Why.CHEAPEST_WINNER),
    Idea.KEEPING_THE_RIGHT_CARD: (Why.PLAYS_LOWEST, Why.ONLY_WHAT_TO_KEEP, Why.BURY_KEEPS),
    Idea.PLAYING_TO_THE_SCORE: (Why.EUCHRE_LOSES_GAME, Why.MAKING_WINS_GAME, Why.GIVES_WAY),
}


class Strength(NamedTuple):
    """What some cards are worth with a suit as trump."""

    trumps: int
    right_bower: bool
    left_bower: bool
    side_aces: int


class Reason(NamedTuple):
    """One claim, with only the facts that its kind needs."""

    kind: Why
    card: Card | None = None
    """A card that the seat holds or could pick up."""
    other: Card | None = None
    """The card that it is set against. Beside a void, the left bower that looks like the suit."""
    suit: Suit | None = None
    strength: Strength | None = None
    counts: tuple[int, ...] = ()
    """Of cards, suits or tricks."""
    points: tuple[int, ...] = ()
    premise: "Reason | None" = None
    """The claim that this one goes on from."""

    @property
    def idea(self) -> Idea | None:
        """The idea that it is a case of, if one fits."""
        return next((idea for idea, kinds in _IDEAS.items() if self.kind in kinds), None)

    def claims(self) -> tuple["Reason", ...]:
        """Its premises and then itself."""
        return (*self.premise.claims(), self) if self.premise else (self,)
