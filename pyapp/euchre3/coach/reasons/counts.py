"""Holds the page's Rules of thumb as data, and says what they advise for a hand."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre3.coach.reasons.facts import Strength
from euchre3.coach.reasons.measures import strength_of
from euchre3.engine.board import Phase
from euchre3.engine.cards import SAME_COLOR, SUITS
from euchre3.engine.moves import SWAP
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View

_FIRST, _SECOND = Phase.ROUND_ONE, Phase.ROUND_TWO
_NEVER = 99
KEEP_AFTER_A_SWAP = 6
"""In Exchange, a hand that counts this much is kept once the spare is someone's throwaway."""


class RuleOfThumb(NamedTuple):
    """Says what to do in one phase from some seats, which count from the dealer's 0."""

    title: str
    phase: Phase
    seats: tuple[int, ...]
    least: int = 0
    """Call with a hand that counts this much."""
    instead: Mapping[str, int] = {}
    """Another count is needed if the upcard has this rank, or if the suit is "next"."""
    alone: int = _NEVER

    def needs(self, upcard_rank: str, *, is_next: bool) -> int:
        """Return the count that a call needs."""
        return self.instead.get("next" if is_next else upcard_rank, self.least)


RULES = {
    "cutthroat": (
        RuleOfThumb("bidding first", _FIRST, (1,), 4, {"A": 5, "J": 7}),
        RuleOfThumb("after a pass", _FIRST, (2, 0), 0, {"J": 4}),
        RuleOfThumb("taking the dummy", Phase.DUMMY, (0, 1, 2)),
        RuleOfThumb("defending together", Phase.DEFEND, (0, 1, 2)),
    ),
    "classic": (
        RuleOfThumb("the dealer", _FIRST, (0,), 7),
        RuleOfThumb("ordering up", _FIRST, (1, 2), 9, {"A": 10, "J": 10}),
        RuleOfThumb("round two, first seat", _SECOND, (1,), 8, {"next": 7}),
        RuleOfThumb("round two, after that", _SECOND, (2, 0), 9, {"next": 8}),
    ),
    "exchange": (
        RuleOfThumb("swapping", Phase.EXCHANGE, (0, 1, 2)),
        RuleOfThumb("round one", _FIRST, (0, 1, 2), 7, alone=10),
        RuleOfThumb("round two", _SECOND, (0, 1, 2), 8, {"next": 7}, alone=10),
    ),
    "partners": (
        RuleOfThumb("the dealer", _FIRST, (0,), 6, alone=9),
        RuleOfThumb("the dealer's partner", _FIRST, (2,), 6, alone=10),
        RuleOfThumb("first and third seat", _FIRST, (1, 3), 9, {"J": 10}, alone=10),
        RuleOfThumb("round two, first and third seat", _SECOND, (1, 3), 6, {"next": 4}, alone=9),
        RuleOfThumb("round two, the dealer's team", _SECOND, (2, 0), 4, {"next": 5}, alone=9),
    ),
    "two-handed": (
        RuleOfThumb("the dealer", _FIRST, (0,), 4),
        RuleOfThumb("ordering up", _FIRST, (1,), 10),
        RuleOfThumb("round two", _SECOND, (0, 1), 0, {"next": -1}),
    ),
}
"""Change these together with static/pages/texts/rules-of-thumb.html."""


def count_to_call(view: View, held: Strength) -> int:
    """Return the count that the rules of thumb ask of this seat, for a call of that suit."""
    board, upcard = view.board, view.board.upcard or ""
    game, place = board.rules.game, board.seating.places_from(board.dealer, view.seat)
    rule = next((r for r in RULES[game] if r.phase is board.phase and place in r.seats), None)
    if rule is None:  # In Cutthroat's second round, as after any pass, anything will do.
        return 0
    count = rule.needs(upcard[0], is_next=held.suit == SAME_COLOR[upcard[1]])
    if board.phase is _FIRST and variant_of(board.rules).swaps:
        return count + (set(board.who(SWAP)) <= {view.seat})  # Both the others kept their hands.
    if board.phase is _FIRST and board.seating.has_partners and view.seat == board.dealer:
        return count + (strength_of(view.cards, SAME_COLOR[upcard[1]]).points > count)
    return count


def is_usual_call(view: View, held: Strength) -> bool:
    """Return whether the rules of thumb call on this much."""
    return held.points >= count_to_call(view, held)


def usual_keep(view: View) -> Strength | None:
    """Return the strength for which the rules of thumb keep a hand in Exchange, if they do."""
    suits = [strength_of(view.cards, suit) for suit in SUITS]
    if view.board.who(SWAP):
        enough = [held for held in suits if held.points >= KEEP_AFTER_A_SWAP]
    else:
        enough = [held for held in suits if held.is_worth_keeping]
    return max(enough, key=lambda held: held.points, default=None)
