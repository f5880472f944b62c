"""One saved game for each kind of screen. Each waits for a person, so it holds still."""

from functools import cache

from euchre3 import Rules
from tests.support import CUTTHROAT, EXCHANGE, deal, first_game_where, game_of, saved

HANDS = ("JD 9H AS KC TD", "AH JH KH QS 9S", "TH QD AD TS 9C")
ALL_PASS = "pass; pass; pass; pass; pass; pass"
LONG_NAMES = ("Wolfgang Amadeus", "مريم", "<b>Zoë</b> 李")


def _at(rules, dealer, moves, scores=(6, 7, 4), hands=HANDS, levels=(None, "casual", "casual")):
    hand = deal(
        rules, dealer, hands=hands, extra="AC JC QC KD 9D", upcard="QH", moves=moves, scores=scores
    )
    return saved(game_of(hand), levels, LONG_NAMES if levels.count(None) > 1 else ("", "", ""))


@cache
def scenes():
    fox_makes = "pass; call H; discard 9C; dummy; bury QS 9S QC KD 9D; together; together"
    stuck = Rules("cutthroat", stick_the_dealer=True)
    sweep = ("JH JD AH KH AS", "9H TD KC QS 9S", "TH QD AD TS 9C")
    spoiled = "call H; discard QH; alone; alone; 9S; AS; JH; 9H; JD; QS; AH; KC; KH; TD"
    alone = "call H; discard QH; alone; together; together"
    long_game = first_game_where(EXCHANGE, lambda g: g.winner is not None and len(g.hands) > 14)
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
    }
