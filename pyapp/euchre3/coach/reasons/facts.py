"""Describes a reason as data: what a move does that its rival doesn't, and what that changes."""

from enum import Enum, auto
from typing import NamedTuple

from euchre3.ai.proof.flaws import Flaw
from euchre3.coach.ideas import Idea
from euchre3.engine.cards import Card, Cards, Suit
from euchre3.engine.moves import Move
from euchre3.engine.seating import Seat
from euchre3.engine.view import View


class Why(Enum):
    """Names the kinds of cause. The function `word_reason` says each, from the facts it has."""

    # Nothing to choose.
    ONLY_LEGAL_CARD = auto()
    CANNOT_CALL = auto()
    POINTS_SETTLED = auto()
    TOUCHING_CARDS = auto()
    ALL_TOUCHING = auto()
    EITHER_ORDER = auto()
    # The score.
    MAKING_WINS = auto()
    MARCH_WINS = auto()
    EUCHRE_WINS = auto()
    EUCHRE_LOSES = auto()
    THEIR_BID_WINS = auto()
    THEIR_MARCH_WINS = auto()
    EUCHRE_WINS_FOR_PARTNER = auto()
    EUCHRE_HELPS_PARTNER = auto()
    DUCKS_A_EUCHRE = auto()
    LOYAL_PLAY = auto()
    LOYAL_TOGETHER = auto()
    BEHIND = auto()
    AHEAD = auto()
    SACRIFICE = auto()
    SAFETY_CALL = auto()
    NOBODY_HELPS_EUCHRE = auto()
    NO_NEED_FOR_LONER = auto()
    # Before the bidding.
    FARMERS_HAND = auto()
    WORTH_KEEPING = auto()
    NOT_WORTH_KEEPING = auto()
    KEEPS_ACES = auto()
    SPARE_WAS_GIVEN_UP = auto()
    FLIP_SHOWS_UPCARD = auto()
    # Bidding.
    STRONG_ENOUGH = auto()
    THIN_CALL = auto()
    DUMMY_MENDS = auto()
    DUMMY_DENIED = auto()
    NEXT = auto()
    ORDERS_PARTNER = auto()
    STRONGER_SUIT = auto()
    HOLDS_IN_SUIT = auto()
    STUCK = auto()
    NO_SUIT_TO_CALL = auto()
    TOO_THIN = auto()
    SHORT_OF_THE_COUNT = auto()
    UPCARD_TO_DEALER = auto()
    BETTER_SUIT_TO_COME = auto()
    LET_THEM_CALL = auto()
    PARTNER_MAY_CALL = auto()
    NO_OFF_ACE = auto()
    # Going alone.
    LONE_BONUS = auto()
    ALONE_NEEDS_MORE = auto()
    NEEDS_PARTNER = auto()
    NO_LONE_BONUS = auto()
    DUMMY_BEATS_BONUS = auto()
    ALONE_PLAYS_LAST = auto()
    SWEEP_BONUS = auto()
    PARTNER_HELPS = auto()
    # What to part with.
    KEEPS_TRUMP = auto()
    KEEPS_WINNER = auto()
    KEEPS_THE_HIGHER = auto()
    KEEPS_GUARD = auto()
    # Leading.
    DRAWS_TRUMP = auto()
    THINS_TRUMP = auto()
    TOP_TRUMP = auto()
    RUNS_TRUMP = auto()
    NO_TRUMP_TO_PULL = auto()
    KEEPS_THE_TOP_TRUMP = auto()
    SAVES_TRUMP_TO_RUFF = auto()
    TRUMP_FOR_LAST = auto()
    WAITS_FOR_TRUMP = auto()
    LEADS_TO_PARTNER = auto()
    RIVAL_IS_TRUMPED = auto()
    LEADS_THE_LOWER = auto()
    SETS_UP = auto()
    BETTER_CHANCE = auto()
    # Following.
    TAKES_TRICK = auto()
    OUTRANKS_THREAT = auto()
    TAKES_THE_LEAD = auto()
    SAVES_FOR_LATER = auto()
    SURE_LATER = auto()
    WINS_CHEAPLY = auto()
    SECOND_HAND_LOW = auto()
    # What a card does, whatever the others would.
    SHORT_SUITS = auto()
    SHORTENS_SUIT = auto()
    WEAKEST_CARD = auto()
    KEEPS_THE_BEST = auto()
    PARTNER_CALLED = auto()
    PULLS_TRUMP = auto()
    NEEDS_THE_REST = auto()
    SURE_WINNER = auto()
    BEST_OF_SUIT = auto()
    WINS_OR_COSTS_A_TRUMP = auto()
    TWO_ACES = auto()
    SAVES_THE_ACE = auto()
    LEADS_OFF_SUIT = auto()
    NO_WINNER_TO_LEAD = auto()
    PROTECTS_TRICK = auto()
    MUST_OVERTAKE = auto()
    TRUMPS_IN = auto()
    BEATS_THE_BEST = auto()
    PLAYS_LOW = auto()
    THROWS_OFF = auto()
    CANNOT_FOLLOW = auto()
    THROWS_DEAD_SUIT = auto()
    NOTHING_TO_KEEP = auto()
    GUARDS_THE_LEFT = auto()
    # The hand that was swapped away.
    OLD_HAND_HOLDS = auto()
    OLD_HAND_LACKS = auto()
    OLD_HAND_IS_OUT = auto()
    # The risk behind a proof.
    GIVES_UP_TRICK = auto()
    COULD_LOSE_TO = auto()
    COULD_BEAT_LATER = auto()
    CAN_WAIT = auto()
    # Against an unsound card that has the better figures.
    SURE_THING = auto()
    GAMBLE = auto()


class Strength(NamedTuple):
    """Says what some cards are worth with a suit as trump."""

    suit: Suit
    trumps: int
    right_bower: bool
    left_bower: bool
    side_aces: int

    @property
    def bowers(self) -> int:
        return self.right_bower + self.left_bower

    @property
    def points(self) -> int:
        """Count 4 for the right bower, 3 for the left, 2 for another trump and 1 for an off ace."""
        return 2 * self.trumps + self.bowers + self.right_bower + self.side_aces

    @property
    def is_sound(self) -> bool:
        """Return whether it is a call without the dummy: three with a bower, or as good."""
        return self.trumps + self.bowers >= 4

    @property
    def is_worth_keeping(self) -> bool:
        """Return whether the rules of thumb keep it in Exchange, before anyone has swapped."""
        return self.is_sound and self.bowers > 0


class Cause(NamedTuple):
    """Says what the move does and its rival doesn't, with only the facts that its kind needs."""

    kind: Why
    idea: Idea | None = None
    card: Card | None = None
    other: Card | None = None
    suit: Suit | None = None
    seat: Seat | None = None
    strengths: tuple[Strength, ...] = ()
    numbers: tuple[int, ...] = ()
    """These count points, tricks, trump or aces."""
    threat: Card | None = None
    """An opponent might hold this card."""
    cards: Cards = ()
    """These were in the hand that the seat swapped away."""


class Fate(Enum):
    """Names how a hand can end, as the advised seat sees it."""

    YOU_MAKE_IT = auto()
    YOU_MARCH = auto()
    YOU_MARCH_ALONE = auto()
    YOU_ARE_EUCHRED = auto()
    YOU_EUCHRE = auto()
    YOU_STOP_THE_MARCH = auto()
    YOU_SWEEP = auto()
    """The seat defends alone, and takes enough tricks to score double."""
    THEY_MAKE_IT = auto()
    THEY_MARCH = auto()
    THEY_MARCH_ALONE = auto()


class Effect(NamedTuple):
    """Holds an ending whose chance the choice changes."""

    fate: Fate
    chance: float
    rival_chance: float
    maker: Seat | None = None
    """This is who would name trump, if nobody has. None stands for any opponent."""

    @property
    def is_likelier(self) -> bool:
        """Return whether it is likelier after the move than after its rival."""
        return self.chance > self.rival_chance

    @property
    def gap(self) -> float:
        return abs(self.chance - self.rival_chance)


class Reason(NamedTuple):
    """Says why one move beats another."""

    view: View
    move: Move
    rival: Move | None
    """The move is set against this one, which is None if no other would tempt a player."""
    cause: Cause | None = None
    effects: tuple[Effect, ...] = ()
    """These account for most of the gap between the two, the greatest first."""
    close: bool = False
    """If the two are within the noise, they are close and no effect is claimed."""
    flaw: Flaw | None = None
    """The seat's View proves this against the rival. It stands in place of the effects."""
    risk: Cause | None = None
    """This names the card or the danger behind the flaw."""
    by_the_score: bool = False
    """If so, the rival would be the better move for a player who counted points alone."""
    usually: Strength | None = None
    """With this much the rules of thumb choose the rival, so the cause is an exception to them."""
    is_foolish: bool = False
    """If so, the rival is no real choice, even where it is close."""
    recalled: Cause | None = None
    """The seat knows this from the hand that it swapped away."""

    @property
    def idea(self) -> Idea | None:
        """Return the idea that this is a case of, if one fits."""
        return self.cause.idea if self.cause else None

    @property
    def points_are_settled(self) -> bool:
        return self.cause is not None and self.cause.kind is Why.POINTS_SETTLED
