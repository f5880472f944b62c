"""One saved game for each kind of screen. Each waits for a person, so it holds still."""

from functools import cache, partial

from euchre3 import Rules
from tests.support import (
    CUTTHROAT,
    EXCHANGE,
    PARTNERS,
    TWO_HANDED,
    deal,
    first_game_where,
    game_of,
    saved,
)

HANDS = ("JD 9H AS KC TD", "AH JH KH QS 9S", "TH QD AD TS 9C")
ALL_PASS = "pass; pass; pass; pass; pass; pass"
LONG_NAMES = ("Wolfgang Amadeus", "مريم", "<b>Zoë</b> 李")


def _at(rules, dealer, moves, scores=(6, 7, 4), hands=HANDS, levels=(None, "casual", "casual")):
    hand = deal(
        rules, dealer, hands=hands, extra="AC JC QC KD 9D", upcard="QH", moves=moves, scores=scores
    )
    return saved(game_of(hand), levels, LONG_NAMES if levels.count(None) > 1 else ("", "", ""))


def _with_two_sides(rules, dealer, moves, scores=(6, 7), friends=False, first=""):
    seats = len(rules.seats)
    hands = (first, "", "", "9D") if first else (*HANDS, "AC JC QC KD 9D")[:seats]
    hand = deal(rules, dealer, hands=hands, upcard="QH", moves=moves, scores=scores * (seats // 2))
    if friends:
        return saved(game_of(hand), [None] * seats, (*LONG_NAMES, "Mary Catherine")[:seats])
    return saved(game_of(hand))


def _four_and_two_seats():
    four, two = partial(_with_two_sides, PARTNERS), partial(_with_two_sides, TWO_HANDED)
    swept = first_game_where(
        PARTNERS, lambda g: g.hand.to_act is None and 4 in g.hand.points and g.winner is None
    )
    return {
        "four: bidding": four(0, "pass; pass; pass"),
        "four: round two": four(0, "pass; pass; pass; pass; pass; pass; pass"),
        "four: discard": four(0, "call H alone"),
        "four: first lead": four(3, "pass; call H; discard 9D"),
        "four: follow": four(0, "call H; discard TD; AH; TH; QC; 9H; QS; TS; 9D"),
        "four: claim": four(3, "call H alone; discard 9D", first="JH JD AH KH AS"),
        "four: loner": four(0, "call H alone; discard TD; AH; TH"),
        "four: defend": _with_two_sides(
            Rules("partners", defend_alone=True),
            2,
            "call H alone; discard QH",
            first="JH JD AH KH AS",
        ),
        "four: friends bid": four(2, "pass; pass; pass", friends=True),
        "four: hand over": four(0, "call H alone; discard TD; AH", friends=True),
        "four: lone march": saved(swept),
        "four: friends win": saved(
            first_game_where(PARTNERS, lambda g: g.winner is not None),
            [None] * 4,
            (*LONG_NAMES, "Mary Catherine"),
        ),
        "two: bidding": two(0, "pass"),
        "two: follow": two(0, "call H; discard TD; AH; 9H; QS"),
        "two: game over": saved(first_game_where(TWO_HANDED, lambda g: g.winner is not None)),
    }


@cache
def scenes():
    fox_makes = "pass; call H; discard 9C; dummy; bury QS 9S QC KD 9D; together; together"
    stuck = Rules("cutthroat", stick_the_dealer=True)
    sweep = ("JH JD AH KH AS", "9H TD KC QS 9S", "TH QD AD TS 9C")
    spoiled = "call H; discard QH; alone; alone; 9S; AS; JH; 9H; JD; QS; AH; KC; KH; TD"
    alone = "call H; discard QH; alone; together; together"
    long_game = first_game_where(
        EXCHANGE, lambda g: g.winner is not None and len(g.hands) > 14, from_seed=20
    )
    farmer, farming = ("9C TC TD 9H TS", "", ""), {"farmers_hand": True, "need_trump": True}
    return {
        "farmer": _at(Rules("classic", **farming), 2, "", hands=farmer),
        "farmer swap": _at(Rules("exchange", **farming), 0, "", hands=farmer),
        "redealt": _at(Rules("classic", **farming), 2, "redeal", hands=farmer),
        "no trump": _at(Rules("classic", **farming), 2, "", hands=("JD 9S AS KC TD", "", "")),
        "order up": _at(CUTTHROAT, 2, ""),
        "pick up": _at(CUTTHROAT, 0, "pass; pass"),
        "round two": _at(CUTTHROAT, 1, "pass; pass; pass; pass"),
        "stuck": _at(stuck, 0, "pass; pass; pass; pass; pass"),
        "discard": _at(CUTTHROAT, 0, "call H"),
        "dummy": _at(CUTTHROAT, 2, "call H; discard 9C"),
        "bury": _at(CUTTHROAT, 1, "pass; call H; discard 9S; dummy"),
        "defend": _at(CUTTHROAT, 2, "pass; pass; call H; discard 9C; alone", hands=sweep),
        "follow": _at(CUTTHROAT, 2, f"{fox_makes}; KC; AC; TS; AH; TH"),
        "swap": _at(EXCHANGE, 0, ""),
        "swap last": _at(EXCHANGE, 1, "flip; swap"),
        "exchange bid": _at(EXCHANGE, 1, "swap; keep; swap; pass; pass"),
        "exchange round two": _at(EXCHANGE, 0, "swap; swap; swap; pass; pass; pass"),
        "lead": _at(EXCHANGE, 0, "keep; swap; swap; pass; pass; pass; pass; pass; call D alone"),
        "thrown in": _at(CUTTHROAT, 2, ALL_PASS, scores=(10, 10, 9)),
        "hand over": _at(CUTTHROAT, 2, f"{fox_makes}; KC", levels=(None, None, None)),
        "spoiled": _at(CUTTHROAT, 2, spoiled, (1, 2, 8), sweep, (None, "strong", "strong")),
        "spoiled last": _at(CUTTHROAT, 2, spoiled, (9, 2, 8), sweep, (None, "strong", "strong")),
        "claim": _at(CUTTHROAT, 2, f"{alone}; 9S; TS; AS", (7, 8, 3), sweep),
        "quiet offer": _at(CUTTHROAT, 0, "call H", (2, 9, 8)),
        "first trick": _at(
            CUTTHROAT, 1, "pass; pass; call H; discard 9S; alone; together; together; TH"
        ),
        "friends result": _at(CUTTHROAT, 2, spoiled, (1, 2, 3), sweep, (None, None, None)),
        "friends win": _at(CUTTHROAT, 2, spoiled, (9, 2, 3), sweep, (None, None, None)),
        "euchred": saved(first_game_where(CUTTHROAT, lambda g: g.hand.points == (2, 0, 2))),
        "game over": saved(long_game),
        **_four_and_two_seats(),
    }
