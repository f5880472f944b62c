"""Made-up advice, a position and the version-1 links, none of which depend on the bots."""

import json

from euchre3 import Rules
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.advice import Advice
from euchre3.coach.reasons.facts import Reason
from tests.support import EXCHANGE, FIXTURES, deal

LINKS = json.loads((FIXTURES / "links-1.json").read_text("utf-8"))

CRUX = deal(
    Rules("cutthroat", dummy=False, defend_alone=False),
    hands=("JH JD 9D 9S AS", "TH TS AD QS AC", "QH JS KD KS KC"),
    upcard="AH",
    moves="call H; discard AH; JH; TH; QH; JD; TS; JS; 9D; AD; KD; QS; KS",
)
"""Seat 0, the maker, has two tricks and the last spades. The ace makes it; the nine is euchred."""


def euchre_or_duck(scores=(0, 7, 4)):
    """Seat 2's 9♥ euchres the maker for certain, and its K♠ lets the bid be made."""
    hands = ("JH JD AC 9D TD", "AD KD QS 9C TC", "QD TS 9S KS 9H")
    moves = "keep; keep; keep; pass; pass; pass; call H; AD; QD; 9D; KD; TS; TD; QS; 9S; JD; AC; 9C"
    return deal(EXCHANGE, 0, hands=hands, upcard="AS", moves=moves, scores=scores)


def estimate(move, win, gap_error=0.0):
    endings = (0.3, 0.5, 0.2, *[0.0] * 14)  # Seat 0 is euchred, makes it, or marches.
    return Estimate(move, win, 0.01, gap_error, 1.25, 0.5, 0.7, 0.2, 0.3, 1.0, 100, endings)


def made_up_advice(view):
    """Up to six legal moves, each winning one game in ten fewer than the last."""
    moves = view.legal_moves()[:6]
    options = tuple(estimate(move, 0.6 - n / 10) for n, move in enumerate(moves))
    return Advice(view, options, tuple(Reason(view, moves[0], move) for move in moves[1:]))
