"""Words the hands and the players on the score pad."""

from euchre3.app.controls import Portrait
from euchre3.engine.phrase import Phrase, joined, say, typed_name
from euchre3.engine.scoring import Outcome
from euchre3.engine.seating import Seat
from euchre3.features.pad.scorekeeping import Line
from euchre3.features.pad.stored import Pad
from euchre3.session.players import seat_players
from euchre3.words.voice import Voice, count, listed

TITLE = "Score pad"

# Each outcome has the Score button's first words, and the sheet's words for the maker.
_OUTCOMES = {
    Outcome.MADE: ("Made it", "{} made it"),
    Outcome.MARCH: ("A sweep", "{}’s sweep"),
    Outcome.EUCHRED: ("Euchred", "{} euchred"),
    Outcome.SWEPT: ("Swept", "{} was swept"),
    Outcome.THROWN_IN: ("Thrown in", ""),
    Outcome.REDEALT: ("Redeal", ""),
}


def voice_of(pad: Pad) -> Voice:
    """Return a voice that speaks to the whole table, with a default for any blank name."""
    players = seat_players([None for _ in pad.names], pad.names)
    return Voice(tuple(typed_name(player.name) for player in players), None)


def face_of(pad: Pad, seat: Seat) -> Portrait:
    """Return a portrait with the player's initial, or their number if they have no name."""
    return Portrait(pad.names[seat][:1].upper() or str(seat + 1), seat=seat)


def will_score(line: Line, voice: Voice) -> Phrase:
    """Word the Score button, as in "Euchred: 2 each to Pat and Sam"."""
    outcome, _ = _OUTCOMES[line.outcome]
    scorers = [voice.name(seat) for seat, points in enumerate(line.points) if points]
    if line.outcome is Outcome.REDEALT:
        return say("{}: {} deals again", outcome, voice.name(line.dealer))
    if not scorers:
        return say("{}: nobody scores", outcome)
    template = "{}: {} each to {}" if len(scorers) > 1 else "{}: {} to {}"
    return say(template, outcome, max(line.points), listed(scorers))


def hand_title(line: Line, voice: Voice) -> Phrase:
    """Say how a hand ended, as in "Pat made it"."""
    outcome, template = _OUTCOMES[line.outcome]
    return say(outcome) if line.hand.maker is None else say(template, voice.name(line.hand.maker))


def hand_details(line: Line, voice: Voice) -> Phrase:
    """Word the small print under a hand, as in "2 tricks · Kim alone"."""
    _, tricks, alone, lone_defender, _ = line.hand
    took = "" if tricks is None else count(tricks, "trick") + (" alone" if alone else "")
    against = "" if lone_defender is None else say("{} alone", voice.name(lone_defender))
    return joined((took, against), " · ") if took else say("{} dealt", voice.name(line.dealer))
