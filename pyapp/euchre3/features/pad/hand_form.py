"""The score pad's form asks who called trump, how many tricks they took, and who was alone."""

from typing import TypeAlias, assert_never

from euchre3.app.blocks import Block, Buttons, Choice, Group, Text
from euchre3.app.controls import Button, Words
from euchre3.app.intents import Intent, Typed
from euchre3.engine.phrase import Phrase, say
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.features.pad import scorekeeping
from euchre3.features.pad.scorekeeping import Line, Standing
from euchre3.features.pad.stored import THROWN_IN, TRICKS, HandForm, Pad, PadHand, uncalled_hands
from euchre3.features.pad.words import voice_of, will_score
from euchre3.words.voice import Voice

NOBODY = "nobody"


class PickMaker(Typed):
    """Its value is a seat's number, or NOBODY."""


class PickTricks(Intent):
    """Says how many tricks the makers took."""

    tricks: int


class PickNoCall(Intent):
    """Says why nobody called trump: a farmer's hand was shown, or else everyone passed."""

    redealt: bool


class AskWhoWasAlone(Intent):
    """Shows a switch for each player who could have gone alone."""


class SwitchAlone(Intent):
    """Switches whether this seat played alone."""

    seat: Seat


class ScoreHand(Intent):
    """Writes the form's hand on the sheet."""


class RemoveHand(Intent):
    """Removes the hand that is being corrected."""


class CancelCorrection(Intent):
    """Leaves the hand that is being corrected as it was."""


FormIntent: TypeAlias = (
    PickMaker
    | PickTricks
    | PickNoCall
    | AskWhoWasAlone
    | SwitchAlone
    | ScoreHand
    | RemoveHand
    | CancelCorrection
)


def changed(pad: Pad, intent: FormIntent) -> Pad:
    """Return the pad after a tap on the form."""
    rules, hand = pad.game.rules, pad.entry.hand
    match intent:
        case ScoreHand():
            return scorekeeping.score_hand(pad)
        case RemoveHand():
            return scorekeeping.remove_hand(pad)
        case CancelCorrection():
            return pad._replace(entry=HandForm())
        case PickMaker(who) if who == NOBODY:
            hand = uncalled_hands(rules)[0]
        case PickMaker(who):
            # Who was alone depends on who called, so a new maker keeps only the tricks.
            if hand is None or hand.maker != int(who):
                hand = PadHand(int(who), hand.tricks if hand else None)
        case PickNoCall(redealt):
            hand = PadHand(redealt=redealt)
        case PickTricks(tricks):
            hand = hand and hand._replace(tricks=tricks)
        case AskWhoWasAlone():
            if hand and hand.may_be_alone(rules) == (hand.maker,):  # Then there is no need to ask.
                hand = hand._replace(alone=True)
        case SwitchAlone(seat):
            hand = hand and _with_alone_toggled(hand, seat)
        case _:
            assert_never(intent)
    return pad._replace(entry=pad.entry._replace(hand=hand))


def _with_alone_toggled(hand: PadHand, seat: Seat) -> PadHand:
    if seat == hand.maker:
        return hand._replace(alone=not hand.alone)
    return hand._replace(lone_defender=None if hand.lone_defender == seat else seat)


def blocks(pad: Pad, now: Standing, *, asking_alone: bool) -> tuple[Block, ...]:
    """Draw the form. Its rows stay put as it is filled in, so no tap lands on something new."""
    voice = voice_of(pad)
    rules, (hand, correcting) = pad.game.rules, pad.entry
    dealer = now.next_dealer if correcting is None else now.lines[correcting].dealer
    rows = [_maker_row(rules, hand, voice), _tricks_row(rules, hand, voice)]
    if PadHand(maker=0).may_be_alone(rules):
        rows.append(_alone_row(rules, hand, voice, asking=asking_alone))
    if hand and hand.complete:
        score = Button(will_score(Line.of(rules, hand, dealer), voice), ScoreHand(), "go")
    else:
        score = Button("Score the hand", None, "go")
    others = (Button("Cancel", CancelCorrection()), Button("Remove", RemoveHand()))
    return (
        Text(_status(pad, now, voice.name(dealer)), "status", "pad-turn"),
        Group(tuple(rows), "pad-box", "pad-entry"),
        Group((score,) if correcting is None else (*others, score), "pad-foot", "pad-foot"),
    )


def _status(pad: Pad, now: Standing, dealer: Phrase) -> Phrase:
    """Say which hand the form is for, and whose deal it is."""
    if pad.entry.correcting is not None:
        return say("Correcting hand {}. {} dealt.", pad.entry.correcting + 1, dealer)
    if max(now.totals) >= pad.game.rules.target:
        return say("Tied at {}: play on. {} deals.", max(now.totals), dealer)
    return say("Hand {}. {} deals.", len(now.lines) + 1, dealer)


def _maker_row(rules: Rules, hand: PadHand | None, voice: Voice) -> Block:
    options: dict[str, Words] = {str(seat): voice.name(seat) for seat in rules.seats}
    if uncalled := uncalled_hands(rules):
        options[NOBODY] = "Nobody" if THROWN_IN in uncalled else "Redeal"
    chosen = "" if hand is None else NOBODY if hand.maker is None else str(hand.maker)
    return Choice("pad-maker", "Who called trump?", options, chosen, PickMaker(), "question")


def _tricks_row(rules: Rules, hand: PadHand | None, voice: Voice) -> Block:
    """Ask how many tricks the maker took or, if nobody called, why not."""
    if hand and hand.maker is None:
        question = say("What happened?")
        answers = tuple(
            Button(
                "A farmer’s hand" if way.redealt else "All passed",
                PickNoCall(way.redealt),
                pressed=way == hand,
            )
            for way in uncalled_hands(rules)
        )
    else:
        maker = "they" if hand is None or hand.maker is None else voice.name(hand.maker)
        question = say("How many tricks did {} take?", maker)
        answers = tuple(
            Button(str(n), hand and PickTricks(n), pressed=bool(hand and hand.tricks == n))
            for n in TRICKS
        )
    return Group((Text(question), Buttons(answers)), "pad-question")


def _alone_row(rules: Rules, hand: PadHand | None, voice: Voice, *, asking: bool) -> Block:
    """Offer "Someone went alone" or, once that is tapped, a switch for each who could have."""
    seats = hand.may_be_alone(rules) if hand else ()
    if not (hand and seats and (asking or hand.alone or hand.lone_defender is not None)):
        ask = Button("Someone went alone", AskWhoWasAlone() if seats else None, "quiet")
        return Group((ask,), "pad-alone")
    alone = (hand.maker if hand.alone else None, hand.lone_defender)
    switches = (Button(voice.name(s), SwitchAlone(s), pressed=s in alone) for s in seats)
    return Group((Text("Who was alone?"), Buttons(tuple(switches))), "pad-alone pad-question")
