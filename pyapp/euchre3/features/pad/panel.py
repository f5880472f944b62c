"""Shows the score pad: the sheet, and under it the form for a hand or the game's result."""

from typing import TypeAlias

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, Heading, PanelScene, Stress, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.engine.phrase import joined, say
from euchre3.engine.seating import Seat
from euchre3.features.pad import hand_form, scorekeeping
from euchre3.features.pad.hand_form import AskWhoWasAlone, CancelCorrection, FormIntent
from euchre3.features.pad.scorekeeping import Standing
from euchre3.features.pad.setup import KeepRules, NewPadGame, PadSetup, SetupIntent, UseRules
from euchre3.features.pad.sheet import CorrectHand, PadSheet
from euchre3.features.pad.stored import BLANK, HandForm, Pad, StoredPad
from euchre3.features.pad.words import TITLE, face_of, voice_of
from euchre3.words.voice import count

CANT_SAVE = "It can’t be saved, so keep this page open."
CHANGED_ELSEWHERE = "The pad was changed in another tab."


class UndoOnPad(Intent):
    """Takes back the last change to the game."""


class DownloadPad(Intent):
    """Downloads a pad that can't be read."""


class ReplacePad(Intent):
    """Replaces a pad that can't be read with a blank one."""


PadIntent: TypeAlias = FormIntent | SetupIntent | CorrectHand | UndoOnPad | DownloadPad | ReplacePad


class PadPanel(Panel):
    """The score pad. It shows the setup page until scoring starts, and for Players and rules."""

    def __init__(self, context: Context, route: routes.ScorePad | routes.PadPlayers) -> None:
        self._context, self._stored = context, context.app.shared(StoredPad)
        self._setup_only = isinstance(route, routes.PadPlayers)
        self._setup = PadSetup(context)
        self._changed_elsewhere = self._asking_who_was_alone = False
        self._stored.catch_up()
        if not self._setup_only:
            context.keep_awake()

    def storage_changed(self) -> bool:
        game = self._stored.pad.game
        self._stored.catch_up()
        self._changed_elsewhere |= self._stored.pad.game != game
        return True

    def came_to_top(self) -> None:
        """Take any choice made in Options, and cancel a correction if Back has left it."""
        self._setup.return_from_options()
        if self._is_correcting and not self._context.within:
            self._apply(CancelCorrection())

    def press(self, intent: PadIntent) -> None:
        self._apply(intent)
        closes_setup = self._setup_only and isinstance(intent, UseRules | KeepRules | NewPadGame)
        if closes_setup and not self._changed_elsewhere:
            self._context.back()
        elif self._is_correcting and not self._context.within:
            self._context.push(routes.Within())  # A correction is a step that Back cancels.
        elif self._context.within and not self._is_correcting:
            self._context.back()

    def scene(self) -> PanelScene:
        pad = self._stored.pad
        if self._stored.error:
            return _unreadable_page(str(self._stored.error))
        warning = CHANGED_ELSEWHERE if self._changed_elsewhere else ""
        problem = Text(CANT_SAVE if self._stored.refused else warning, "problem")
        if self._setup_only or not pad.begun:
            return self._setup.page(pad, problem)
        now, voice = Standing.of(pad.game), voice_of(pad)
        if now.winner is None or self._is_correcting:
            below = hand_form.blocks(pad, now, asking_alone=self._asking_who_was_alone)
        else:
            below = _result(pad, now, now.winner)
        won = "" if now.winner is None else say("{}.", voice.does(now.winner, "win"))
        for_screen_readers = Text(joined((won, voice.scoreline(now.totals))))
        blocks = (
            Group((Button("Undo", UndoOnPad() if pad.before else None),), "pad-corner"),
            problem,
            PadSheet.of(pad, now),
            Group((for_screen_readers,), "unseen", "pad-news", live=True),
            *below,
        )
        return PanelScene(TITLE, blocks, "pad")

    @property
    def _is_correcting(self) -> bool:
        return not self._setup_only and self._stored.pad.entry.correcting is not None

    def _apply(self, intent: PadIntent) -> None:
        """Change the stored pad, unless another tab has changed it since the player last saw it."""
        stored = self._stored
        self._changed_elsewhere = stored.catch_up()
        if self._changed_elsewhere:
            return
        if not stored.error:
            stored.write(self._changed(stored.pad, intent))
            asking = self._asking_who_was_alone or isinstance(intent, AskWhoWasAlone)
            same_hand = isinstance(intent, FormIntent) and stored.pad.entry.hand is not None
            self._asking_who_was_alone = asking and same_hand
        elif isinstance(intent, DownloadPad):
            self._context.page.download("euchre-score-pad.txt", stored.text or "")
        elif isinstance(intent, ReplacePad):
            stored.write(BLANK)

    def _changed(self, pad: Pad, intent: PadIntent) -> Pad:
        match intent:
            case CorrectHand(index):
                return pad._replace(entry=HandForm(pad.game.hands[index], index))
            case UndoOnPad():
                return scorekeeping.undo(pad)
            case NewPadGame(start_over):
                rules = self._setup.rules(pad) if self._setup_only else pad.game.rules
                return scorekeeping.new_game(pad, rules, start_over=start_over)
        if isinstance(intent, FormIntent):
            return hand_form.changed(pad, intent)
        return self._setup.changed(pad, intent)


def _result(pad: Pad, now: Standing, winner: Seat) -> tuple[Block, ...]:
    """Say who won. The foot has no button, so that a second tap on Score does no harm."""
    rules, voice = pad.game.rules, voice_of(pad)
    how = f"{now.totals[winner]} points in {count(now.counted, 'hand')}."
    if now.counted < len(now.lines):
        how = f"The game ended at hand {now.counted}, so later hands don’t count."
    elif sum(now.totals[team[0]] >= rules.target for team in rules.seating.teams) > 1:
        how = f"More than one reached {rules.target}: the highest wins."
    headline = Group((Heading(say("{}!", voice.does(winner, "win"))), Text(how, "aside")))
    buttons = (
        Button("Start over", NewPadGame(start_over=True)),
        Button("Next game", NewPadGame(), "go"),
    )
    box = (Group((face_of(pad, winner), headline), "pad-winner"), Buttons(buttons))
    wins = Text(["Tonight ", Stress(voice.scoreline(now.wins))], id="pad-tally")
    return Group(box, "pad-box pad-result", "pad-result"), Group((wins,), "pad-foot", "pad-foot")


def _unreadable_page(cause: str) -> PanelScene:
    box = (
        Heading("The saved pad can’t be opened"),
        Text(cause, "problem"),
        Text("It stays as it is, unless you replace it with a blank pad."),
        Buttons((Button("Download it", DownloadPad()), Button("Replace it", ReplacePad()))),
    )
    return PanelScene(TITLE, (Group((Group(box, "pad-box"),), "pad-column"),), "pad setup")
