"""Finds which endings of the hand account for the gap between two moves."""

from collections.abc import Iterator, Sequence
from math import fsum

from euchre3.ai.score.endings import EUCHRED, LONE_MARCH, MADE, MARCH, SWEPT, ending_for
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.reasons.facts import Effect, Fate
from euchre3.engine.board import Phase
from euchre3.engine.moves import PASS
from euchre3.engine.seating import Seat
from euchre3.engine.view import View

_MARCHES, _EUCHRES = (MARCH, LONE_MARCH), (EUCHRED, SWEPT)
_RESULTS = {
    Fate.YOU_MAKE_IT: (MADE, *_MARCHES),
    Fate.YOU_MARCH: _MARCHES,
    Fate.YOU_MARCH_ALONE: (LONE_MARCH,),
    Fate.YOU_ARE_EUCHRED: _EUCHRES,
    Fate.YOU_EUCHRE: _EUCHRES,
    Fate.YOU_STOP_THE_MARCH: (MADE, *_EUCHRES),
    Fate.YOU_SWEEP: (SWEPT,),
    Fate.THEY_MAKE_IT: (MADE, *_MARCHES),
    Fate.THEY_MARCH: _MARCHES,
    Fate.THEY_MARCH_ALONE: (LONE_MARCH,),
}
_OWN_BID = (Fate.YOU_MAKE_IT, Fate.YOU_MARCH, Fate.YOU_MARCH_ALONE, Fate.YOU_ARE_EUCHRED)
_WELCOME = (Fate.YOU_MAKE_IT, Fate.YOU_MARCH, Fate.YOU_EUCHRE)
_MOSTLY = 0.75
"""From this share a part is named for the whole: marches for made bids, or one seat for several."""
PLAIN = 0.05
"""A lesser effect is mentioned from this gap in chance."""
_TELLING = 0.2
"""It takes this gap where the chance is told alone, as a small one sounds like a point against."""
_SPEAKS_FOR_ITSELF = 0.8
"""Of a call that is made this often, nobody asks what a pass would lead to."""


def makers_in(fate: Fate, view: View) -> Sequence[Seat]:
    """Return the seats that might be the maker in a hand that ends this way for the viewer."""
    seating = view.board.seating
    return seating.team_of(view.seat) if fate in _OWN_BID else seating.opponents_of(view.seat)


def chance_of(fate: Fate, option: Estimate, makers: Sequence[Seat]) -> float:
    """Return the chance that the option leads to this fate, with one of these seats as maker."""
    endings = (ending_for(maker, result) for maker in makers for result in _RESULTS[fate])
    return min(1.0, fsum(option.endings[ending] for ending in endings))


def effects(view: View, best: Estimate, rival: Estimate, aims: Sequence[float]) -> list[Effect]:
    """Return the effect that explains most of the gap, or one for a call and one for a pass."""
    contract = view.board.contract
    if contract or (best.move.suit and rival.move.suit):
        found = _of_one_bid(view, contract.maker if contract else view.seat, best, rival, aims)
    else:
        found = _of_any_bid(view, best, rival, aims)
    ranked = [
        effect
        for gain, effect in sorted(found, key=lambda each: -each[0])
        if gain > 0 and round(100 * effect.chance) != round(100 * effect.rival_chance)
    ]
    if PASS in (best.move, rival.move):
        told = [each for each in ranked if each is ranked[0] or each.gap >= _TELLING]
        of_the_call = [each for each in told if each.is_likelier == (rival.move == PASS)]
        if of_the_call and of_the_call[0].chance >= _SPEAKS_FOR_ITSELF:
            return of_the_call[:1]
        return [*of_the_call[:1], *[each for each in told if each not in of_the_call][:1]]
    if view.board.phase is Phase.EXCHANGE:  # What the others go on to do teaches less.
        ranked.sort(
            key=lambda effect: not (effect.fate is Fate.YOU_MAKE_IT and effect.gap >= PLAIN)
        )
    return ranked[:1]


def _of_one_bid(
    view: View, maker: Seat, best: Estimate, rival: Estimate, aims: Sequence[float]
) -> Iterator[tuple[float, Effect]]:
    """Yield each effect with its gain, which is the worth of a step from one result to the next."""
    lone = any(option.endings[ending_for(maker, LONE_MARCH)] for option in (best, rival))
    plain = any(option.endings[ending_for(maker, MARCH)] for option in (best, rival))
    march = LONE_MARCH if lone and not plain else MARCH
    steps = [(Fate.YOU_MAKE_IT, MADE, EUCHRED), (Fate.YOU_MARCH, march, MADE)]
    if maker not in view.board.seating.team_of(view.seat):
        steps = [
            (Fate.YOU_EUCHRE, EUCHRED, MADE),
            (Fate.YOU_STOP_THE_MARCH, MADE, march),
            (Fate.YOU_SWEEP, SWEPT, EUCHRED),
        ]
    elif lone and plain:
        steps.append((Fate.YOU_MARCH_ALONE, LONE_MARCH, MARCH))
    for fate, result, otherwise in steps:
        effect = Effect(fate, chance_of(fate, best, [maker]), chance_of(fate, rival, [maker]))
        step = aims[ending_for(maker, result)] - aims[ending_for(maker, otherwise)]
        yield (effect.chance - effect.rival_chance) * step, effect


def _of_any_bid(
    view: View, best: Estimate, rival: Estimate, aims: Sequence[float]
) -> Iterator[tuple[float, Effect]]:
    """Yield each effect with its gain, which is its worth above the midpoint of the two moves."""
    level = (best.aim + rival.aim) / 2

    def gain(fate: Fate, makers: Sequence[Seat]) -> float:
        endings = (ending_for(maker, result) for maker in makers for result in _RESULTS[fate])
        return fsum((best.endings[e] - rival.endings[e]) * (aims[e] - level) for e in endings)

    def makers_to_name(fate: Fate) -> Sequence[Seat | None]:
        makers = makers_in(fate, view)
        if fate in _OWN_BID:
            return makers
        most = _MOSTLY * abs(gain(fate, makers))
        named = [maker for maker in makers if gain(fate, [maker]) >= most]
        return named[:1] if named and not view.board.seating.has_partners else [None]

    for fate, part in (
        (Fate.YOU_MAKE_IT, Fate.YOU_MARCH),
        (Fate.THEY_MAKE_IT, Fate.THEY_MARCH),
        (Fate.YOU_ARE_EUCHRED, None),
        (Fate.YOU_EUCHRE, None),
    ):
        for named in makers_to_name(fate):
            makers = makers_in(fate, view) if named is None else [named]
            mostly = part and gain(part, makers) >= _MOSTLY * gain(fate, makers)
            # Of a call of their own, players first want to know how often it is made.
            for told in filter(
                None, (part, fate) if mostly and named != view.seat else (fate, part)
            ):
                chances = chance_of(told, best, makers), chance_of(told, rival, makers)
                effect = Effect(told, *chances, named)
                # To say that fewer made bids are a gain would mislead, even where they are.
                if effect.is_likelier == (told in _WELCOME) and gain(told, makers) > 0:
                    yield gain(told, makers), effect
                    break
