"""Caches the coach's verdicts, so that opening a review again doesn't repeat the searches."""

from euchre3.coach.review import Decision, Verdict, judge
from euchre3.session.pacing import result_of

MAX_CACHED = 200
_verdicts: dict[Decision, Verdict] = {}


async def verdict_on(decision: Decision) -> Verdict:
    """Grade the decision, unless it is among the latest that were graded."""
    if decision not in _verdicts:
        _verdicts[decision] = await result_of(judge(decision))
        if len(_verdicts) > MAX_CACHED:
            del _verdicts[next(iter(_verdicts))]
    return _verdicts[decision]
