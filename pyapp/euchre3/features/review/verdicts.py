"""Verdicts, remembered so that opening a review again, or a step of it, doesn't redo them."""

from euchre3.coach.review import Decision, Verdict, judge
from euchre3.session.pacing import result_of

KEPT = 200
_verdicts: dict[Decision, Verdict] = {}


async def verdict_on(decision: Decision) -> Verdict:
    if decision not in _verdicts:
        _verdicts[decision] = await result_of(judge(decision))
        if len(_verdicts) > KEPT:
            del _verdicts[next(iter(_verdicts))]
    return _verdicts[decision]
