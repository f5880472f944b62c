"""Grades a seat's decisions by what it could know at the time."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from euchre3.ai import make_bot
from euchre3.ai.bots.casual import might_defend_alone
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.score.win_chances import win_chances
from euchre3.ai.search.evaluate import DEFAULT
from euchre3.coach.advice import SURE, Advice, advise
from euchre3.coach.reasons.facts import Reason
from euchre3.coach.work import Work, last
from euchre3.engine.hand import Hand
from euchre3.engine.moves import TOGETHER, Move
from euchre3.engine.scoring import totals
from euchre3.engine.seating import Seat
from euchre3.engine.view import View

MISTAKE_AT, BLUNDER_AT = 0.01, 0.05
"""A mistake and a blunder cost at least this much chance of winning the game."""
GLANCE, CLOSE_LOOK = DEFAULT // 3, DEFAULT * 3 // 2
"""Every decision gets the first budget. One that might be a mistake gets the second, afresh."""


class Grade(StrEnum):
    """Says how a move compares with the coach's."""

    BEST = "best"
    AS_GOOD = "as good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_good(self) -> bool:
        return self in (Grade.BEST, Grade.AS_GOOD)

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


class Decision(NamedTuple):
    """Holds a move that a seat chose, and what it could see then."""

    number: int
    """This is the hand's number in its game, from 1."""
    step: int
    """This many moves of the hand came before."""
    view: View
    move: Move
    ruthless: bool = False
    """This says whether the table was set to ruthless."""


class Verdict(NamedTuple):
    """Holds the coach's judgment of one decision."""

    decision: Decision
    advice: Advice
    grade: Grade
    cost: float
    """The move gave away this chance of winning. It is 0 for a good move, and may be for a slip."""

    @property
    def reason(self) -> Reason:
        """Return why the coach's move beats the one made, or the hint's reason if it was made."""
        return self.advice.reason_against(self.decision.move)


def decisions(hand: Hand, number: int, seat: Seat, ruthless: bool = False) -> list[Decision]:
    """Return the seat's moves that had an alternative, less those made for it without asking."""
    views = (position.view(seat) for position in hand.positions())
    return decisions_among(views, hand.moves, number, ruthless)


def decisions_among(
    views: Iterable[View], moves: Iterable[Move], number: int, ruthless: bool
) -> list[Decision]:
    """Return a seat's decisions, given each move of a hand and the seat's View before it."""
    return [
        Decision(number, step, view, move, ruthless)
        for step, (view, move) in enumerate(zip(views, moves, strict=False))
        if len(view.legal_moves()) > 1 and (move != TOGETHER or might_defend_alone(view))
    ]


def needs_search(decision: Decision) -> Work[bool]:
    """Return False for a move that is good on its face: the strong bot's, or one of no account."""
    natural = yield from last(make_bot("strong", ruthless=decision.ruthless).think(decision.view))
    encoded = EncodedView(decision.view, decision.ruthless)
    is_natural = encoded.standing_for(natural) == encoded.standing_for(decision.move)
    return not (encoded.settled or is_natural)


def judge(decision: Decision) -> Work[Verdict]:
    """Grade a decision by a short search, and again by a long one if it may be a mistake."""
    view, move, ruthless = decision.view, decision.move, decision.ruthless
    advice = yield from advise(view, move, budget=GLANCE, ruthless=ruthless)
    if not (yield from needs_search(decision)):
        return Verdict(
            decision, advice, Grade.BEST if move == advice.best.move else Grade.AS_GOOD, 0
        )
    cost, error = advice.shortfall(move)
    if cost + SURE * error >= MISTAKE_AT:
        advice = yield from advise(view, move, budget=CLOSE_LOOK, seed=1, ruthless=ruthless)
    return graded(decision, advice)


def graded(decision: Decision, advice: Advice) -> Verdict:
    """Grade a decision against advice that is already worked out."""
    if decision.move == advice.best.move:
        return Verdict(decision, advice, Grade.BEST, 0)
    if advice.as_good(decision.move):
        return Verdict(decision, advice, Grade.AS_GOOD, 0)
    cost, error = advice.shortfall(decision.move)
    # The player has the benefit of the doubt: a mistake clears the bar by a standard error.
    if cost - error < MISTAKE_AT:
        return Verdict(decision, advice, Grade.SLIP, cost)
    return Verdict(decision, advice, Grade.BLUNDER if cost >= BLUNDER_AT else Grade.MISTAKE, cost)


def chances(hands: Sequence[Hand]) -> list[tuple[float, ...]]:
    """Return each seat's chance of winning before each of these finished hands, and after them."""
    final = hands[-1].board
    points = [(hand.board.scores, hand.board.dealer) for hand in hands]
    points.append((totals(final), final.next_dealer))
    return [win_chances(final.rules, scores, dealer) for scores, dealer in points]
