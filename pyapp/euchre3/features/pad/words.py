"""Words the hands and the players on the score pad."""

from collections.abc import Sequence

from euchre3.app.controls import Portrait
from euchre3.engine.phrase import Phrase, joined, say, typed_name
from euchre3.engine.players import Player, name_key
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome
from euchre3.engine.seating import Seat
from euchre3.features.pad.model import PadGame, with_defaults
from euchre3.features.pad.scorekeeping import Line
from euchre3.words.games import team_scores
from euchre3.words.voice import Voice, count, listed

TITLE = "Score pad"
_SHORT_ENOUGH = 10

# Each outcome has the Score button's first words, and the sheet's words for the maker.
_OUTCOMES = {
    Outcome.MADE: ("Made it", "{} made it"),
    Outcome.MARCH: ("A sweep", "{}’s sweep"),
    Outcome.EUCHRED: ("Euchred", "{} was euchred"),
    Outcome.SWEPT: ("Swept", "{} was swept"),
    Outcome.THROWN_IN: ("Thrown in", ""),
    Outcome.REDEALT: ("Redeal", ""),
    None: ("Penalty", "{}’s penalty"),
}


def short_names(names: Sequence[str]) -> tuple[str, ...]:
    """Shorten each long name to as little as tells it from the others, so it fits a phone."""
    words = [" ".join(reversed(name.split(", ", 1))).split() for name in names]
    keys = [{*map(name_key, each)} for each in words]

    def short(seat: int) -> str:
        name, own, others = names[seat], words[seat], (*keys[:seat], *keys[seat + 1 :])
        if len(name) <= _SHORT_ENOUGH or len(own) < 2:
            return name
        given = own[:-1] if len(" ".join(own[:-1])) <= _SHORT_ENOUGH else own[:1]
        for part in (given, (own[0], own[-1])):
            if not any({*map(name_key, part)} <= other for other in others):
                return " ".join(part)
        return name

    return tuple(map(short, range(len(names))))


def voice_of(names: tuple[str, ...]) -> Voice:
    """Return a voice that speaks to the whole table, with a default for any blank name."""
    return Voice(tuple(map(typed_name, short_names(with_defaults(names)))), None)


def face_of(names: tuple[str, ...], seat: Seat) -> Portrait:
    """Return a portrait with the player's initial, or their number if they have no name."""
    return Portrait.of(Player(with_defaults(names)[seat]), seat)


def scores_of(game: PadGame, totals: tuple[int, ...]) -> Phrase:
    return team_scores(game.rules.seating, voice_of(game.names).names, totals)


def who_won(game: PadGame, winner: Seat) -> Phrase:
    """Name the winners, as in "Pat and Kim win"."""
    return voice_of(game.names).team_does(game.rules.seating.team_of(winner), "win")


def sides(rules: Rules, names: tuple[str, ...]) -> Phrase:
    """Say who plays whom in a game with partners, and who sits it out."""
    voice = voice_of(names)
    teams = (listed(voice.side(team)) for team in rules.seating.teams)
    sitting_out = (say("{} sits out.", name) for name in voice.names[len(rules.seats) :])
    return joined((say("{} play {}.", *teams), *sitting_out))


def _outcome(line: Line) -> tuple[str, str]:
    is_loner = line.outcome is Outcome.MARCH and line.hand.alone
    return ("A loner", "{}’s loner") if is_loner else _OUTCOMES[line.outcome]


def will_score(rules: Rules, line: Line, voice: Voice) -> Phrase:
    """Word the Score button, as in "Euchred: 2 each to Pat and Sam"."""
    outcome, _ = _outcome(line)
    scorers = [voice.name(seat) for seat, points in enumerate(line.points) if points]
    if line.outcome is Outcome.REDEALT:
        return say("{}: {} deals again", outcome, voice.name(line.dealer))
    if not scorers:
        return say("{}: nobody scores", outcome)
    each = " each" if len(scorers) > 1 and not rules.seating.has_partners else ""
    points, to = max(map(abs, line.points)), "off" if line.hand.penalty < 0 else "to"
    return say("{}: {}{} {} {}", outcome, points, each, to, listed(scorers))


def hand_title(line: Line, voice: Voice) -> Phrase:
    """Say how a hand ended, as in "Pat made it"."""
    outcome, template = _outcome(line)
    return say(outcome) if line.hand.maker is None else say(template, voice.name(line.hand.maker))


def hand_details(line: Line, voice: Voice) -> Phrase:
    """Word the small print under a hand, as in "2 tricks · Kim alone"."""
    _, tricks, alone, lone_defender, *_ = line.hand
    took = "" if tricks is None else count(tricks, "trick") + (" alone" if alone else "")
    against = "" if lone_defender is None else say("{} alone", voice.name(lone_defender))
    return joined((took, against), " · ") if took else say("{} dealt", voice.name(line.dealer))
