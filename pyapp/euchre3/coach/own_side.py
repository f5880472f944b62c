"""Gives an option's chances as the advised seat sees them, whichever side it is on."""

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.reasons.effects import chance_of, makers_in
from euchre3.coach.reasons.facts import Fate
from euchre3.engine.view import View


def own_chances(view: View, option: Estimate) -> dict[str, float]:
    """Return the chances that are still open, by their names in `euchre3 review --json`."""

    def chance(fate: Fate) -> float:
        return chance_of(fate, option, makers_in(fate, view))

    contract = view.board.contract
    if contract and view.seat in contract.defenders:
        return {
            "you_score": chance(Fate.YOU_EUCHRE),
            "you_stop_march": chance(Fate.YOU_STOP_THE_MARCH),
        }
    return {
        "you_score": min(1.0, chance(Fate.YOU_MAKE_IT) + chance(Fate.YOU_EUCHRE)),
        "you_march": chance(Fate.YOU_MARCH),
        "you_are_euchred": chance(Fate.YOU_ARE_EUCHRED),
    }
