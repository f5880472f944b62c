"""Made-up advice, positions and the version-1 links, none of which rest on the bots' choices."""

import json
from functools import cache

from euchre3 import Rules
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.advice import Advice, searched
from euchre3.coach.reasons.compare import reasons_for
from euchre3.coach.reasons.facts import Reason
from euchre3.coach.report_card import ReportCard
from euchre3.coach.work import finish
from euchre3.engine.facts import view_from_facts
from tests.support import EXCHANGE, FIXTURES, deal

LINKS = json.loads((FIXTURES / "links-1.json").read_text("utf-8"))

CLASSIC = Rules("classic")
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
    endings = (0.3, 0.5, 0.2, *[0.0] * 19)  # Seat 0 is euchred, makes it, or marches.
    return Estimate(move, win, 0.01, gap_error, 1.25, 0.5, 0.7, 0.2, 0.3, endings)


def seen(rules, dealer, cards, upcard="", moves="", scores=None):
    """The View of seat 0, which was dealt these cards and has seen these moves."""
    told = list(filter(None, map(str.strip, moves.split(";"))))
    return view_from_facts(rules, dealer, 0, dealt=cards, upcard=upcard, moves=told, scores=scores)


@cache
def options_at(view, budget=500):
    return finish(searched(view, budget=budget, seed=0))


def with_figures(view, best, gap):
    """Searched options, changed so that this move is surely better than each other by the gap."""
    first, *rest = sorted(options_at(view, 200), key=lambda option: str(option.move) != best)
    level = {"gap_error": 0, "loyalty": 0, "net_points": 0}
    return (
        first._replace(**level),
        *(each._replace(win=first.win - gap, **level) for each in rest),
    )


def comparing(view, move, rival, budget=500):
    """The reason for one move against another, as if only the search showed it to be the better."""
    by_name = {str(option.move): option for option in options_at(view, budget)}
    best = by_name[move]
    worse = by_name[rival]._replace(win=min(by_name[rival].win, best.win - 1e-6), flaw=None)
    [reason] = finish(reasons_for(view, [best, worse], lambda _: False))
    return reason


def made_up_advice(view):
    """Up to six legal moves, each winning one game in ten fewer than the last."""
    moves = view.legal_moves()[:6]
    options = tuple(estimate(move, 0.6 - n / 10) for n, move in enumerate(moves))
    return Advice(view, options, tuple(Reason(view, moves[0], move) for move in moves[1:]))


def made_up_card(**changes):
    """The report card of a game that was played well, and lost to poor cards."""
    return ReportCard(38, 0, 0.15, (), -3.5, -0.9, 7, False, 8, False, 3)._replace(**changes)
