"""The score pad's form asks who called trump, how many tricks they took, and who was alone."""

from typing import TypeAlias, assert_never

from euchre3.app.blocks import Block, Buttons, Choice, Group, Text
from euchre3.app.controls import Button, Words
from euchre3.app.intents import Intent, Typed
from euchre3.engine.phrase import Phrase, say
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.features.pad import scorekeeping
from euchre3.features.pad.model import (
    PENALTIES,
    THROWN_IN,
    TRICKS,
    HandForm,
    Pad,
    PadHand,
    uncalled_hands,
)
from euchre3.features.pad.scorekeeping import Line, Standing, hands_called
from euchre3.features.pad.words import will_score
from euchre3.words.voice import Voice


class PickMaker(Typed):
    """Its value is the number of the seat that called trump, or that gets the penalty."""


class PickTricks(Intent):
    """Says how many tricks the makers took."""

    tricks: int


class PickNoCall(Intent):
    """Says why nobody called trump: a farmer's hand was shown, or else everyone passed."""

    redealt: bool


class PickPenalty(Intent):
    """Makes the line a penalty of this many points, or a played hand again for 0."""

    points: int
    redealt: bool = False


class AskWhoWasAlone(Intent):
    """Shows a switch for each player who could have gone alone."""


class SwitchAlone(Intent):
    """Switches whether this seat played alone."""

    seat: Seat


class ScoreHand(Intent):
    """Writes the form's hand on the sheet."""


class CorrectHand(Intent):
    """Puts a hand from the sheet back in the form."""

    index: int


class RemoveHand(Intent):
    """Removes the hand that is being corrected."""


class InsertHand(Intent):
    """Empties the form for a forgotten hand, which goes above the one being corrected."""


class CancelCorrection(Intent):
    """Leaves the hand that is being corrected as it was."""


class UndoOnPad(Intent):
    """Takes back the last change to the pad."""


FormIntent: TypeAlias = (
    PickMaker
    | PickTricks
    | PickNoCall
    | PickPenalty
    | AskWhoWasAlone
    | SwitchAlone
    | ScoreHand
    | CorrectHand
    | UndoOnPad
    | RemoveHand
    | InsertHand
    | CancelCorrection
)


def changed(pad: Pad, intent: FormIntent) -> Pad:
    """Return the pad after a tap on the form, on a hand or on Undo."""
    rules, hand = pad.game.rules, pad.entry.hand
    match intent:
        case ScoreHand():
            return scorekeeping.score_hand(pad)
        case UndoOnPad():
            return scorekeeping.undo(pad)
        case CorrectHand(index):
            return pad._replace(entry=HandForm(pad.game.hands[index], index))
        case RemoveHand():
            return scorekeeping.remove_hand(pad)
        case InsertHand():
            return pad._replace(entry=HandForm(None, pad.entry.correcting, inserting=True))
        case CancelCorrection():
            return pad._replace(entry=HandForm())
        case PickMaker(who) if hand and hand.penalty:
            hand = hand._replace(maker=int(who))
        case PickMaker(who):
            # Who was alone depends on who called, so a new maker keeps only the tricks.
            if hand is None or hand.maker != int(who):
                hand = PadHand(int(who), hand.tricks if hand else None)
        case PickNoCall(redealt):
            hand = PadHand(redealt=redealt)
        case PickPenalty(points, redealt):
            hand = PadHand(hand.maker if hand else None, redealt=redealt, penalty=points)
            hand = None if hand == THROWN_IN else hand
        case PickTricks(tricks):
            hand = hand and hand._replace(tricks=tricks)
        case AskWhoWasAlone():
            if hand and hand.may_be_alone(rules) == (hand.maker,):  # Then there is no need to ask.
                hand = hand._replace(alone=not hand.alone)
        case SwitchAlone(seat):
            hand = hand and _with_alone_toggled(rules, hand, seat)
        case _:
            assert_never(intent)
    return pad._replace(
        entry=pad.entry._replace(hand=hand, asking_alone=intent == AskWhoWasAlone())
    )


def _with_alone_toggled(rules: Rules, hand: PadHand, seat: Seat) -> PadHand:
    if seat != hand.maker:
        return hand._replace(lone_defender=None if hand.lone_defender == seat else seat)
    hand = hand._replace(alone=not hand.alone)
    return hand if hand.fits(rules) else hand._replace(lone_defender=None)


def blocks(pad: Pad, now: Standing, voice: Voice) -> tuple[Block, ...]:
    """Draw the form. Its rows stay put as it is filled in, so no tap lands on something new."""
    rules, (hand, correcting, inserting, asking_alone) = pad.game.rules, pad.entry
    dealer = now.next_dealer if correcting is None else now.lines[correcting].dealer
    rows = (
        _maker_row(rules, hand, voice),
        _tricks_row(rules, hand, voice),
        _last_row(rules, hand, voice, asking_alone=asking_alone),
    )
    score = Button("Score the hand", None, "go")
    if hand and hand.complete:
        score = Button(will_score(rules, Line.of(rules, hand, dealer), voice), ScoreHand(), "go")
    foot = [score] if correcting is None else [Button("Cancel", CancelCorrection()), score]
    if correcting is not None and not inserting:
        others = (Button("Remove", RemoveHand()), Button("Insert above", InsertHand()))
        foot[1:] = (*others, score._replace(label="Save"))
    return (
        Text(_status(pad, now, voice.name(dealer)), "status", "pad-turn"),
        Group(rows, "pad-box takes-focus", "pad-entry"),
        Group(tuple(foot), "pad-foot", "pad-foot"),
    )


def _status(pad: Pad, now: Standing, dealer: Phrase) -> Phrase:
    """Say which hand the form is for, and whose deal it is."""
    _, correcting, inserting, _ = pad.entry
    if correcting is not None and inserting:
        return say("Adding a hand before hand {}.", correcting + 1)
    if correcting is not None:
        return say("Correcting hand {}. {} dealt.", correcting + 1, dealer)
    if hands := pad.game.hands_to_play:
        return say("Hand {} of {}. {} deals.", hands_called(now.lines) + 1, hands, dealer)
    if max(now.totals) >= pad.game.rules.target:
        return say("Tied at {}: play on. {} deals.", max(now.totals), dealer)
    return say("Hand {}. {} deals.", len(now.lines) + 1, dealer)


def _maker_row(rules: Rules, hand: PadHand | None, voice: Voice) -> Block:
    options: dict[str, Words] = {str(seat): voice.name(seat) for seat in rules.seats}
    question = "Who reneged or slipped up?" if hand and hand.penalty else "Who called trump?"
    chosen = str(hand.maker) if hand else ""
    return Choice("pad-maker", question, options, chosen, PickMaker(), "question")


def _tricks_row(rules: Rules, hand: PadHand | None, voice: Voice) -> Block:
    """Ask how many tricks the maker took, how big the penalty is, or why nobody called."""
    if hand and hand.penalty:
        question = say("Points to the other side, or off theirs?")
        answers = tuple(
            Button(
                f"{n:+}".replace("-", "−"), PickPenalty(n, hand.redealt), pressed=n == hand.penalty
            )
            for n in PENALTIES
        )
    elif hand and hand.maker is None:
        question = say("What happened?")
        answers = tuple(
            Button(
                "A farmer’s hand" if way.redealt else "All passed",
                PickNoCall(way.redealt),
                pressed=way.redealt == hand.redealt,
            )
            for way in uncalled_hands(rules)
        )
    else:
        maker: Words = "they"
        if hand and hand.maker is not None and (hand.alone or not rules.seating.has_partners):
            maker = voice.name(hand.maker)
        question = say("How many tricks did {} take?", maker)
        answers = tuple(
            Button(str(n), hand and PickTricks(n), pressed=bool(hand and hand.tricks == n))
            for n in TRICKS
        )
    return Group((Text(question), Buttons(answers)), "pad-question")


def _last_row(rules: Rules, hand: PadHand | None, voice: Voice, *, asking_alone: bool) -> Block:
    """Offer the less usual hands or, once Alone is tapped, a switch for each possible loner."""
    seats = hand.may_be_alone(rules) if hand else ()
    if hand and seats[1:] and (asking_alone or hand.alone or hand.lone_defender is not None):
        alone = (hand.maker if hand.alone else None, hand.lone_defender)
        switches = (Button(voice.name(s), SwitchAlone(s), pressed=s in alone) for s in seats)
        return Group((Text("Who was alone?"), Buttons(tuple(switches))), "pad-alone pad-question")
    buttons, penalty = [], hand.penalty if hand else 0
    if hand and penalty:
        again = PickPenalty(penalty, not hand.redealt)
        buttons.append(Button("Same dealer", again, pressed=hand.redealt))
    elif PadHand(maker=0).may_be_alone(rules):
        ask = AskWhoWasAlone() if seats else None
        buttons.append(Button("Alone", ask, pressed=bool(hand and hand.alone)))
    for way in uncalled_hands(rules)[:1]:
        chosen = bool(hand and hand.maker is None and not penalty)
        buttons.append(
            Button("Redeal" if way.redealt else "No call", PickNoCall(way.redealt), pressed=chosen)
        )
    buttons.append(Button("Penalty", PickPenalty(0 if penalty else 2), pressed=bool(penalty)))
    return Group((Buttons(tuple(buttons)),), "pad-alone pad-question pad-unusual")
