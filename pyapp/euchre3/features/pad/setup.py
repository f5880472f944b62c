"""Who is on the score pad, whose deal it is, and which rules it scores by."""

from collections.abc import Callable
from typing import TypeAlias, assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Choice, Field, Group, Heading, PanelScene, Text
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Context
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.players import MAX_NAME, clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.features.pad import scorekeeping
from euchre3.features.pad.base import (
    TITLE,
    DownloadPad,
    PadPanel,
    ReplacePad,
    face_of,
    voice_of,
)
from euchre3.features.pad.scorekeeping import Reckoning
from euchre3.features.pad.stored import Pad, StoredPad
from euchre3.session.setup import Setup
from euchre3.words.rules import rules_line


class NamePlayer(Typed):
    seat: Seat = 0


class NameDealer(Typed):
    pass


class NameGame(Typed):
    pass


class OpenHouseRules(Intent):
    pass


class UseRules(Intent):
    pass


class KeepRules(Intent):
    pass


class StartAfresh(Intent):
    evening: bool
    """Whether the tally is cleared too."""


SetupIntent: TypeAlias = (
    NamePlayer | NameDealer | NameGame | OpenHouseRules | UseRules | KeepRules | StartAfresh
)


class PadSetup:
    """Names and the dealer take effect at once. Other rules wait for a button that says how."""

    def __init__(
        self,
        context: Context,
        form: Callable[[], dict[str, str]],
        choose_game: Callable[[str], None],
    ) -> None:
        self._context, self._form, self._choose_game = context, form, choose_game
        self._game = ""
        """The game chosen here. Until one is, a pad in use keeps its own rules."""
        self._start_screens_game = ""
        """What the start screen had, while Options is open on the pad's game."""

    def _rules(self, pad: Pad) -> Rules:
        if self._game:
            return Setup.from_form(self._form() | {"game": self._game}).rules
        return pad.game.rules if pad.begun else Setup.from_form(self._form()).rules

    def arrive(self) -> None:
        """Take the game that Options was left on, and give the start screen its own back."""
        if self._start_screens_game:
            self._game = self._form().get("game", DEFAULT_GAME)
            self._choose_game(self._start_screens_game)
            self._start_screens_game = ""

    def changed(self, pad: Pad, intent: SetupIntent) -> Pad:
        match intent:
            case NamePlayer(name, seat):
                names = (*pad.names[:seat], clean_name(name), *pad.names[seat + 1 :])
                return pad._replace(names=names)
            case NameDealer(dealer):
                return scorekeeping.dealt_by(pad, int(dealer))
            case NameGame(game):
                self._game = game
                return pad
            case OpenHouseRules():
                self._start_screens_game = self._form().get("game", DEFAULT_GAME)
                self._choose_game(self._rules(pad).game)
                self._context.push(routes.Sheet("options"))
                return pad
            case UseRules() if not pad.begun:
                return pad._replace(game=pad.game._replace(rules=self._rules(pad)), begun=True)
            case UseRules():
                return scorekeeping.under(pad, self._rules(pad))
            case KeepRules():
                return scorekeeping.under(pad, pad.game.rules)
            case StartAfresh(evening):
                start = scorekeeping.new_evening if evening else scorekeeping.next_game
                return start(pad, self._rules(pad))
            case _:
                assert_never(intent)

    def page(self, pad: Pad, problem: Text) -> PanelScene:
        rules = self._rules(pad)
        boxes = (_players(pad), _game(pad, rules), *_afresh(pad))
        blocks = (problem, Group(boxes, "pad-column"), Group(_ways_on(pad, rules), "pad-foot"))
        return PanelScene("Players and rules" if pad.begun else TITLE, blocks, "pad setup")


class PadSetupPanel(PadPanel):
    answers = SetupIntent | DownloadPad | ReplacePad

    def __init__(self, context: Context, slot: StoredPad, setup: PadSetup) -> None:
        super().__init__(context, slot)
        self._setup = setup

    def press(self, intent: SetupIntent | DownloadPad | ReplacePad) -> None:
        super().press(intent)
        if isinstance(intent, UseRules | KeepRules | StartAfresh) and not self._moved_on:
            self._context.back()

    def arrive(self) -> None:
        self._setup.arrive()

    def _changed(self, pad: Pad, intent: SetupIntent) -> Pad:
        return self._setup.changed(pad, intent)

    def _page(self, pad: Pad) -> PanelScene:
        return self._setup.page(pad, self._problem())


def _players(pad: Pad) -> Group:
    voice, rows = voice_of(pad), []
    for seat in SEATS:
        name, caption, named = pad.names[seat], f"Player {seat + 1}", NamePlayer(seat=seat)
        typed = Field(f"pad-name-{seat}", caption, name, named, caption, longest=MAX_NAME)
        rows.append(Group((face_of(pad, seat), typed), "pad-player"))
    names = {str(seat): voice.name(seat) for seat in SEATS}
    question = "Who deals next?" if pad.game.hands else "Who deals first?"
    dealer = str(Reckoning.of(pad.game).next_dealer)
    deal = Choice("pad-dealer", question, names, dealer, NameDealer(), "question")
    return Group((Heading("Who’s playing, clockwise?"), *rows, deal), "pad-box")


def _game(pad: Pad, rules: Rules) -> Group:
    titles = {name: game.title for name, game in GAMES.items()}
    line = (Text(rules_line(rules), id="pad-rules"), Button("Options", OpenHouseRules(), "quiet"))
    blocks: list[Block] = [
        Choice("pad-game", "Which game?", titles, rules.game, NameGame(), "question"),
        Group(line, "pad-rules"),
    ]
    if pad.game.hands and rules != pad.game.rules:
        blocks.append(Text(f"The game on the pad is {rules_line(pad.game.rules)}.", "aside"))
    return Group(tuple(blocks), "pad-box")


def _afresh(pad: Pad) -> tuple[Group, ...]:
    if not pad.game.hands and not any(pad.game.earlier_wins):
        return ()
    buttons = (
        Button("New game", StartAfresh(evening=False), detail="Keeps the tally"),
        Button("New evening", StartAfresh(evening=True), detail="Clears the tally"),
    )
    note = Text("Undo brings the old one back.", "aside")
    return (Group((Heading("Start again"), Buttons(buttons), note), "pad-box"),)


def _ways_on(pad: Pad, rules: Rules) -> tuple[Button, ...]:
    if not pad.game.hands or rules == pad.game.rules:
        return (Button("Done" if pad.begun else "Start scoring", UseRules(), "go"),)
    rescores = scorekeeping.can_rescore(pad.game, rules)
    use = Button("Rescore this game" if rescores else "Start a new game", UseRules(), "go")
    return (Button("Keep old rules", KeepRules()), use)
