"""What the score pad says of a hand."""

from euchre3.engine.phrase import Phrase, joined, say
from euchre3.engine.scoring import Outcome
from euchre3.engine.seats import SEATS
from euchre3.features.pad.scorekeeping import Line
from euchre3.words.voice import Voice, count, listed

# For each outcome: the scoring button's first words, and the sheet's line with the maker's name.
_OUTCOMES = {
    Outcome.MADE: ("Made it", "{} made it"),
    Outcome.MARCH: ("A march", "{}’s march"),
    Outcome.EUCHRED: ("Euchred", "{} euchred"),
    Outcome.SWEPT: ("Swept", "{} was swept"),
    Outcome.THROWN_IN: ("Thrown in", ""),
    Outcome.REDEALT: ("Redeal", ""),
}


def will_score(line: Line, voice: Voice) -> Phrase:
    """Such as "Euchred: 2 each to Pat and Sam"."""
    outcome, _ = _OUTCOMES[line.outcome]
    scorers = [voice.name(seat) for seat in SEATS if line.points[seat]]
    if line.outcome is Outcome.REDEALT:
        return say("{}: {} deals again", outcome, voice.name(line.dealer))
    if not scorers:
        return say("{}: nobody scores", outcome)
    template = "{}: {} each to {}" if len(scorers) > 1 else "{}: {} to {}"
    return say(template, outcome, max(line.points), listed(scorers))


def happened(line: Line, voice: Voice) -> Phrase:
    outcome, template = _OUTCOMES[line.outcome]
    return say(outcome) if line.hand.maker is None else say(template, voice.name(line.hand.maker))


def particulars(line: Line, voice: Voice) -> Phrase:
    _, tricks, alone, lone_defender, _ = line.hand
    took = "" if tricks is None else count(tricks, "trick") + (" alone" if alone else "")
    against = "" if lone_defender is None else say("{} alone", voice.name(lone_defender))
    return joined((took, against), " · ") if took else say("{} dealt", voice.name(line.dealer))
