"""The score pad for real cards: the sheet, and under it the form for a hand or the result."""

from typing import TypeAlias, assert_never

from euchre3.app import routes
from euchre3.app.blocks import (
    Block,
    Buttons,
    Group,
    Heading,
    PanelScene,
    Stress,
    Text,
)
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Context
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.features.pad import entry, scorekeeping
from euchre3.features.pad.base import (
    TITLE,
    DownloadPad,
    PadPanel,
    ReplacePad,
    face_of,
    voice_of,
)
from euchre3.features.pad.entry import AskWhoWasAlone, EntryIntent, LeaveHandAsItWas
from euchre3.features.pad.scorekeeping import Reckoning
from euchre3.features.pad.setup import PadSetup, SetupIntent
from euchre3.features.pad.sheet_html import PadColumn, PadRow, PadSheet
from euchre3.features.pad.stored import HandForm, Pad, StoredPad
from euchre3.features.pad.words import happened, particulars
from euchre3.words.rules import unusual_rules
from euchre3.words.voice import Voice, count


class CorrectHand(Intent):
    index: int


class UndoOnPad(Intent):
    pass


class NextPadGame(Intent):
    evening: bool = False
    """Whether the tally is cleared too."""


SheetIntent: TypeAlias = CorrectHand | UndoOnPad | NextPadGame


class ScorePadPanel(PadPanel):
    answers = SheetIntent | EntryIntent | SetupIntent | DownloadPad | ReplacePad

    def __init__(self, context: Context, slot: StoredPad, setup: PadSetup) -> None:
        """A blank pad shows `setup` first."""
        super().__init__(context, slot)
        self._setup, self._asking_alone = setup, False

    @property
    def _correcting(self) -> bool:
        return self._slot.pad.entry.correcting is not None

    def press(self, intent: Intent) -> None:
        """A correction is a step of its own, so that Back cancels it."""
        super().press(intent)
        if self._correcting and not self._context.within:
            self._context.push(routes.Within())
        elif self._context.within and not self._correcting:
            self._context.back()

    def arrive(self) -> None:
        self._setup.arrive()
        if self._correcting and not self._context.within:
            super().press(LeaveHandAsItWas())

    def _changed(self, pad: Pad, intent: SheetIntent | EntryIntent | SetupIntent) -> Pad:
        if isinstance(intent, SetupIntent):
            return self._setup.changed(pad, intent)
        if isinstance(intent, EntryIntent):
            pad = entry.changed(pad, intent)
            asking = self._asking_alone or isinstance(intent, AskWhoWasAlone)
            self._asking_alone = asking and pad.entry.hand is not None
            return pad
        self._asking_alone = False
        match intent:
            case CorrectHand(index):
                return pad._replace(entry=HandForm(pad.game.hands[index], index))
            case UndoOnPad():
                return scorekeeping.undone(pad)
            case NextPadGame(evening):
                start = scorekeeping.new_evening if evening else scorekeeping.next_game
                return start(pad, pad.game.rules)
            case _:
                assert_never(intent)

    def _page(self, pad: Pad) -> PanelScene:
        if not pad.begun:
            return self._setup.page(pad, self._problem())
        now, voice = Reckoning.of(pad.game), voice_of(pad)
        if now.winner is not None and pad.entry.correcting is None:
            below = _result(pad, now, now.winner, voice)
        else:
            below = entry.form(pad, now, voice, asking_alone=self._asking_alone)
        blocks = (
            Group((Button("Undo", UndoOnPad() if pad.before else None),), "pad-corner"),
            self._problem(),
            _sheet(pad, now, voice),
            Group((Text(_spoken(now, voice)),), "unseen", "pad-news", live=True),
            *below,
        )
        return PanelScene(TITLE, blocks, "pad")


def _spoken(now: Reckoning, voice: Voice) -> Phrase:
    won = "" if now.winner is None else say("{}.", voice.does(now.winner, "win"))
    return joined((won, voice.scoreline(now.totals)))


def _sheet(pad: Pad, now: Reckoning, voice: Voice) -> PadSheet:
    columns = tuple(
        PadColumn(
            face_of(pad, seat),
            voice.name(seat),
            f"{now.wins[seat]} won" if any(now.wins) else "",
            now.totals[seat],
            deals=now.winner is None and seat == now.next_dealer,
            leads=now.totals[seat] == max(now.totals) > 0,
        )
        for seat in SEATS
    )
    rows = tuple(
        PadRow(
            Button(
                happened(line, voice),
                CorrectHand(index),
                detail=particulars(line, voice) if index < now.counted else "Not counted",
                pressed=index == pad.entry.correcting,
            ),
            line.points,
            counts=index < now.counted,
        )
        for index, line in enumerate(now.lines)
    )
    rules = pad.game.rules
    house_rules = unusual_rules(rules)
    change = Button(
        f"{rules.title} to {rules.target}", routes.PadPlayers(), detail="Players and rules"
    )
    note = "Tap a hand to correct it" if rows else "No hands yet"
    return PadSheet(house_rules, change, columns, rows, note)


def _result(pad: Pad, now: Reckoning, winner: Seat, voice: Voice) -> tuple[Block, ...]:
    """The foot, where the last tap landed, is left with nothing to press."""
    target, extra = pad.game.rules.target, len(now.lines) - now.counted
    how = f"{now.totals[winner]} points in {count(now.counted, 'hand')}."
    if extra:
        how = f"The game ended at hand {now.counted}, so later hands don’t count."
    elif sum(total >= target for total in now.totals) > 1:
        how = f"More than one reached {target}: the highest wins."
    cheer = (Heading(say("{}!", voice.does(winner, "win"))), Text(how, "aside"))
    ways_on = (
        Button("New evening", NextPadGame(evening=True)),
        Button("Next game", NextPadGame(), "go"),
    )
    box = (Group((face_of(pad, winner), Group(cheer, "")), "pad-winner"), Buttons(ways_on))
    tally = Text(["Tonight ", Stress(voice.scoreline(now.wins))], id="pad-tally")
    return (Group(box, "pad-box pad-result", "pad-result"), Group((tally,), "pad-foot", "pad-foot"))
