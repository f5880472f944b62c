"""Judges a reason. It shares no code with what picks reasons, only their data."""

import re
from collections.abc import Sequence
from enum import Enum

from benchmarks.coach.claims import CLAIMS, NO_DIFFERENCE, OWNING_UP, Case
from benchmarks.coach.recount import Replayed, chance, replayed
from euchre3.ai.proof import flaws
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.reasons.facts import Cause, Effect, Reason


class Fault(Enum):
    FALSE = "false"
    EQUALLY_TRUE = "equally true of the other move"
    CONTRADICTED = "contradicted by its figures"


def faults(reason: Reason, options: Sequence[Estimate], words: str) -> set[Fault]:
    """Return the reason's faults. `options` have playouts, and `words` are what is shown."""
    if reason.rival is None:
        return set() if _stands_alone(reason, options) and "%" not in words else {Fault.FALSE}
    case, cause, found = _case(reason, options), reason.cause, set()
    claimed = filter(None, (cause, reason.risk, reason.recalled))
    if not all(CLAIMS[each.kind](case, each) for each in claimed) or _misleads(case, reason):
        found.add(Fault.FALSE)
    if cause and cause.kind in NO_DIFFERENCE:
        if not (reason.close or reason.flaw):
            found.add(Fault.CONTRADICTED)
    elif cause and not reason.close and _holds_for_rival(case, cause):
        found.add(Fault.EQUALLY_TRUE)

    figures = set()
    for effect in reason.effects:
        counted = case.chances(effect.fate, effect.maker)
        figures |= {round(100 * each + slack) for each in counted for slack in (-1e-6, 1e-6)}
        if max(abs(effect.chance - counted[0]), abs(effect.rival_chance - counted[1])) > 1e-9:
            found.add(Fault.FALSE)
        if abs(counted[0] - counted[1]) < 1e-9:
            found.add(Fault.EQUALLY_TRUE)
        elif (counted[0] > counted[1]) != _is_welcome(case, effect):
            found.add(Fault.CONTRADICTED)
    if not {int(number) for number in re.findall(r"(\d+)%", words)} <= figures:
        found.add(Fault.FALSE)
    wins = {option.move: round(1000 * option.win) for option in options}  # As shown.
    gain = wins[case.move] - wins[case.rival]
    if cause and cause.kind in OWNING_UP:
        if gain > 0:
            found.add(Fault.FALSE)
    elif not reason.close and gain < 0:
        found.add(Fault.CONTRADICTED)
    if reason.flaw and _belies(case, reason.flaw):
        found.add(Fault.FALSE)
    return found


def _stands_alone(reason: Reason, options: Sequence[Estimate]) -> bool:
    """Return whether a reason that names no other move holds against some other, if any."""
    cause, others = reason.cause, [each.move for each in options if each.move != reason.move]
    cases = (_case(reason._replace(rival=move), options) for move in others or [reason.move])
    claimed = [each for each in (cause, reason.recalled) if each]
    return cause is not None and any(all(CLAIMS[p.kind](c, p) for p in claimed) for c in cases)


def _misleads(case: Case, reason: Reason) -> bool:
    """Return whether the reason is wrong to blame the score, or about what is usually done."""

    def net_points(deals: list[Replayed]) -> float:
        seats = case.opposing_seats
        return sum(d.weight * (d.points[case.me] - d.points[s]) for d in deals for s in seats)

    if reason.by_the_score and net_points(case.ours) > net_points(case.theirs):
        return True
    return reason.usually is not None and reason.usually != case.strength(reason.usually.suit)


def _belies(case: Case, flaw: flaws.Flaw) -> bool:
    """Return whether a card said to lose the trick ever doesn't. Other proofs are trusted."""
    ours = case.taken_by([case.me, *case.partners])
    return flaw.fault is flaws.Fault.CONCEDES and chance(case.theirs, ours) > 0


def is_reversed(reason: Reason, options: Sequence[Estimate]) -> bool:
    """Return whether another search finds the opposite of its cause or of an effect."""
    case = _case(reason, options)
    for effect in reason.effects:
        ours, theirs = case.chances(effect.fate, effect.maker)
        if (ours - theirs) * (effect.chance - effect.rival_chance) < 0:
            return True
    return reason.cause is not None and _holds_for_rival(case, reason.cause)


def _case(reason: Reason, options: Sequence[Estimate]) -> Case:
    by_move, view = {option.move: option for option in options}, reason.view
    rival = reason.rival or reason.move
    risked = {
        o.move: o.flaw.tricks for o in options if o.flaw and o.flaw.fault is flaws.Fault.RISKS
    }
    ours, theirs = (
        replayed(view, by_move[move], 0 if move in risked else max(risked.values(), default=0))
        for move in (reason.move, rival)
    )
    return Case(view, reason.move, rival, ours, theirs)


def _holds_for_rival(case: Case, cause: Cause) -> bool:
    """Return whether the claim holds with the two moves and their cards and suits swapped."""
    other = dict(zip(case.spent + case.saved, case.saved + case.spent, strict=True))
    suits = {case.suit(card): case.suit(other[card]) for card in other}
    mirrored = cause._replace(
        card=other.get(cause.card or "", cause.card),
        other=other.get(cause.other or "", cause.other),
        suit=suits.get(cause.suit or "", cause.suit),
    )
    turned = Case(case.view, case.rival, case.move, case.theirs, case.ours)
    return bool(CLAIMS[cause.kind](turned, mirrored))


def _aim(deals: list[Replayed]) -> float:
    return sum(deal.weight * deal.aim for deal in deals)


def _is_welcome(case: Case, effect: Effect) -> bool:
    """Return whether the seat does better in the deals that end so than in the rest."""
    deals = case.ours + case.theirs
    ends_so = case.ends(effect.fate, effect.maker)
    there = _aim([deal for deal in deals if ends_so(deal)]) / chance(deals, ends_so)
    return there > _aim(deals) / 2
