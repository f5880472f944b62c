"""The score pad's form: who named trump, how many tricks they took, and who was alone."""

from typing import TypeAlias, assert_never

from euchre3.app.blocks import Block, Buttons, Choice, Group, Text
from euchre3.app.controls import Button, Words
from euchre3.app.intents import Intent, Typed
from euchre3.engine.phrase import Phrase, say
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.features.pad import scorekeeping
from euchre3.features.pad.scorekeeping import Line, Reckoning
from euchre3.features.pad.stored import THROWN_IN, TRICKS, HandForm, Pad, PadHand, uncalled_hands
from euchre3.features.pad.words import will_score
from euchre3.words.voice import Voice

NOBODY = "nobody"


class NameMaker(Typed):
    pass


class NameTricks(Intent):
    tricks: int


class NameNoCall(Intent):
    redealt: bool


class AskWhoWasAlone(Intent):
    pass


class SwitchAlone(Intent):
    seat: Seat


class ScoreHand(Intent):
    pass


class RemoveHand(Intent):
    pass


class LeaveHandAsItWas(Intent):
    pass


EntryIntent: TypeAlias = (
    NameMaker
    | NameTricks
    | NameNoCall
    | AskWhoWasAlone
    | SwitchAlone
    | ScoreHand
    | RemoveHand
    | LeaveHandAsItWas
)


def changed(pad: Pad, intent: EntryIntent) -> Pad:
    rules, hand = pad.game.rules, pad.entry.hand
    match intent:
        case ScoreHand():
            return scorekeeping.scored(pad)
        case RemoveHand():
            return scorekeeping.removed(pad)
        case LeaveHandAsItWas():
            return pad._replace(entry=HandForm())
        case NameMaker(who):
            hand = (
                uncalled_hands(rules)[0]
                if who == NOBODY
                else scorekeeping.called_by(hand, int(who))
            )
        case NameNoCall(redealt):
            hand = PadHand(redealt=redealt)
        case NameTricks(tricks):
            hand = hand and hand._replace(tricks=tricks)
        case AskWhoWasAlone():
            if hand and hand.may_be_alone(rules) == (hand.maker,):  # Then there is no need to ask.
                hand = hand._replace(alone=True)
        case SwitchAlone(seat):
            hand = hand and scorekeeping.with_alone_switched(hand, seat)
        case _:
            assert_never(intent)
    return pad._replace(entry=pad.entry._replace(hand=hand))


def form(pad: Pad, now: Reckoning, voice: Voice, *, asking_alone: bool) -> tuple[Block, ...]:
    """Its rows keep their places as it is filled in, so no tap lands on something new."""
    rules, (hand, correcting) = pad.game.rules, pad.entry
    dealer = now.next_dealer if correcting is None else now.lines[correcting].dealer
    rows = [_who(rules, hand, voice), _how(rules, hand, voice)]
    if PadHand(maker=0).may_be_alone(rules):
        rows.append(_alone(rules, hand, voice, asking=asking_alone))
    if hand and hand.complete:
        score = Button(will_score(Line.of(rules, hand, dealer), voice), ScoreHand(), "go")
    else:
        score = Button("Score the hand", None, "go")
    others = (Button("Cancel", LeaveHandAsItWas()), Button("Remove", RemoveHand()))
    return (
        Text(_turn(pad, now, voice.name(dealer)), "status", "pad-turn"),
        Group(tuple(rows), "pad-box", "pad-entry"),
        Group((score,) if correcting is None else (*others, score), "pad-foot", "pad-foot"),
    )


def _turn(pad: Pad, now: Reckoning, dealer: Phrase) -> Phrase:
    if pad.entry.correcting is not None:
        return say("Correcting hand {}. {} dealt.", pad.entry.correcting + 1, dealer)
    if max(now.totals) >= pad.game.rules.target:
        return say("Tied at {}: play on. {} deals.", max(now.totals), dealer)
    return say("Hand {}. {} deals.", len(now.lines) + 1, dealer)


def _who(rules: Rules, hand: PadHand | None, voice: Voice) -> Block:
    options: dict[str, Words] = {str(seat): voice.name(seat) for seat in SEATS}
    if uncalled := uncalled_hands(rules):
        options[NOBODY] = "Nobody" if THROWN_IN in uncalled else "Redeal"
    chosen = "" if hand is None else NOBODY if hand.maker is None else str(hand.maker)
    return Choice("pad-maker", "Who named trump?", options, chosen, NameMaker(), "question")


def _how(rules: Rules, hand: PadHand | None, voice: Voice) -> Block:
    if hand and hand.maker is None:
        question = say("What happened?")
        answers = tuple(
            Button(
                "A farmer’s hand" if way.redealt else "All passed",
                NameNoCall(way.redealt),
                pressed=way == hand,
            )
            for way in uncalled_hands(rules)
        )
    else:
        maker = "they" if hand is None or hand.maker is None else voice.name(hand.maker)
        question = say("How many tricks did {} take?", maker)
        answers = tuple(
            Button(str(n), hand and NameTricks(n), pressed=bool(hand and hand.tricks == n))
            for n in TRICKS
        )
    return Group((Text(question), Buttons(answers)), "pad-question")


def _alone(rules: Rules, hand: PadHand | None, voice: Voice, *, asking: bool) -> Block:
    seats = hand.may_be_alone(rules) if hand else ()
    if not (hand and seats and (asking or hand.alone or hand.lone_defender is not None)):
        ask = Button("Someone went alone", AskWhoWasAlone() if seats else None, "quiet")
        return Group((ask,), "pad-alone")
    alone = (hand.maker if hand.alone else None, hand.lone_defender)
    switches = (Button(voice.name(s), SwitchAlone(s), pressed=s in alone) for s in seats)
    return Group((Text("Who was alone?"), Buttons(tuple(switches))), "pad-alone pad-question")
