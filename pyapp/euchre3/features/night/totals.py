"""Reads a table's typed totals, and says why they can't have happened, if they can't."""

import re
from collections.abc import Sequence
from itertools import product
from operator import sub
from unicodedata import normalize

from euchre3.engine.board import Contract
from euchre3.engine.cards import SUITS
from euchre3.engine.notation import quoted
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import score, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.variants import variant_of
from euchre3.words.voice import count


def read_points(text: str) -> int:
    """Return a typed total, or raise a ValueError that says what is wrong with it."""
    if match := re.fullmatch(r"\s*([-+]?\d{1,2})\.?\s*", normalize("NFKC", text).replace("−", "-")):
        return int(match[1])
    if not text.strip():
        raise ValueError("Fill in every side’s points. Type 0 for none.")
    raise ValueError(f"Points are a whole number up to 99, not {quoted(text.strip())}.")


def has_loners(rules: Rules) -> bool:
    return rules.dummy or variant_of(rules).alone_with_call


def doubt(rules: Rules, hands: int, points: Scores, loners: Sequence[int]) -> str:
    """Say why no play gives these points and loners by seat, or return "" if some play does.

    With `hands` at 0, the table played to its rules' target.
    """
    rest = points
    for seat, times in enumerate(loners):
        rest = tuple(
            left - times * won for left, won in zip(rest, _loner(rules, seat), strict=True)
        )
    if min(rest) < 0 <= min(points):
        return f"A loner is worth {rules.lone_march_points}, so those points are too few for it."
    if not hands:
        return _doubt_about_target(rules, points, loners)
    if sum(loners) > hands:
        return f"That is more loners than {count(hands, 'hand')} can have."
    if _adds_up(_plain_hands(rules), hands - sum(loners), rest):
        return ""
    total = sum(rest[team[0]] for team in rules.seating.teams)
    if total < hands - sum(loners):
        return f"Somebody scores on every hand, so that is too few for {count(hands, 'hand')}."
    with_loners = count(sum(loners), "loner") if any(loners) else "no loners"
    return f"{count(hands, 'hand')} with {with_loners} can’t add up to that."


def _doubt_about_target(rules: Rules, points: Scores, loners: Sequence[int]) -> str:
    if max(points) < rules.target:
        return f"The game is to {rules.target}, and nobody has that many."
    if winner_at(rules, points) is None:
        return f"A game to {rules.target} can’t end in a tie."
    last_hands = _plain_hands(rules) | {_loner(rules, s) for s in rules.seats if loners[s]}
    earlier = (tuple(map(sub, points, hand)) for hand in last_hands)
    for before in earlier:
        # Only three sides can be tied at the target, since two of them score on a euchre.
        tied = len(rules.seating.teams) > 2 and winner_at(rules, before) is None
        if min(before) >= 0 and (tied or max(before) < rules.target):
            return ""
    return f"A game to {rules.target} would have ended before that score."


def _loner(rules: Rules, seat: Seat) -> Scores:
    return score(rules, Contract(rules.seating, seat, SUITS[0], True), 5)


def _plain_hands(rules: Rules) -> set[Scores]:
    """Return all that a called hand can score, other than a loner that takes all five."""
    hands = set()
    for maker, alone, tricks in product(rules.seats, {False, has_loners(rules)}, range(6)):
        may_defend = rules.defend_alone and (
            alone or not variant_of(rules).lone_defense_needs_loner
        )
        for defender in (None, *(rules.seating.opponents_of(maker) if may_defend else ())):
            if not (alone and tricks == 5):
                contract = Contract(rules.seating, maker, SUITS[0], alone, defender)
                hands.add(score(rules, contract, tricks))
    return hands


def _adds_up(hands: set[Scores], how_many: int, points: Scores) -> bool:
    """Tell whether exactly so many of these hands, with repeats, give these points."""
    most, remainders = max(map(sum, hands)), {points}
    for left in reversed(range(how_many)):
        after = {tuple(map(sub, rest, hand)) for rest in remainders for hand in hands}
        remainders = {rest for rest in after if min(rest) >= 0 and left <= sum(rest) <= left * most}
    return (0,) * len(points) in remainders
