"""Made-up advice, a position and the version-1 links, none of which depend on the bots."""

import json

from euchre3 import Rules
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.advice import Advice
from tests.ai.positions import MANY_RULES, decisions
from tests.support import CUTTHROAT, FIXTURES, deal

LINKS = json.loads((FIXTURES / "links-1.json").read_text("utf-8"))

CRUX = deal(
    Rules("cutthroat", dummy=False, defend_alone=False),
    hands=("JH JD 9D 9S AS", "TH TS AD QS AC", "QH JS KD KS KC"),
    upcard="AH",
    moves="call H; discard AH; JH; TH; QH; JD; TS; JS; 9D; AD; KD; QS; KS",
)
"""Seat 0, the maker, has two tricks and the last spades. The ace makes it; the nine is euchred."""


FIVE_TRUMPS = ("", "", "TH QH KH AH JD")
FAMILY = Rules("cutthroat", euchre_points=3, need_trump=True, farmers_hand=True)
RARE = [
    deal(FAMILY, hands=("9C TC 9D TD 9S", "", ""), upcard="AH"),
    deal(FAMILY, hands=("9H TH JH QH KH", "", ""), upcard="AH", moves="pass;" * 3),
    CRUX.rewound(len(CRUX.moves) - 3),
    deal(CUTTHROAT, hands=FIVE_TRUMPS, upcard="9H", moves="call H"),
    deal(Rules("cutthroat", stick_the_dealer=True), moves="pass;" * 5),
    deal(CUTTHROAT, moves="pass;" * 5),
    deal(
        Rules("cutthroat", dummy=False, defend_alone=False),
        hands=("JH JD AH 9S TS", "9H 9C TC QC KC", "TH 9D TD QD KD"),
        upcard="QH",
        moves="call H; discard QH; JH; 9H; TH; JD; 9C; 9D",
    ),
]


def varied_positions():
    """Between them, their moves have every kind of reason."""
    yield from RARE
    for seed, rules in enumerate([*MANY_RULES, Rules("exchange", target=3), FAMILY]):
        yield from decisions(rules, seed, hands=25)


def estimate(move, win, gap_error=0.0):
    return Estimate(move, win, 0.01, gap_error, 1.25, 0.5, 0.7, 0.2, 0.3, 1.0, 100)


def made_up_advice(view):
    """Up to six legal moves, each winning one game in ten fewer than the last."""
    moves = view.legal_moves()[:6]
    return Advice(view, tuple(estimate(m, 0.6 - n / 10) for n, m in enumerate(moves)), None)
