"""The score pad's setup page asks who is playing, whose deal it is, and which rules apply."""

from typing import TypeAlias

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Choice, Field, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.players import MAX_NAME, clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED, Seat
from euchre3.features.pad import scorekeeping
from euchre3.features.pad.scorekeeping import Standing
from euchre3.features.pad.stored import Pad
from euchre3.features.pad.words import TITLE, face_of, voice_of
from euchre3.session.setup import Setup
from euchre3.words.rules import rules_line

_TITLES = {game: GAMES[game].title for game in GAMES if Rules(game).seating == THREE_HANDED}
"""The pad has three columns, so it scores only these games."""


class NamePlayer(Typed):
    """Its value is the name that was typed for this seat."""

    seat: Seat = 0


class PickDealer(Typed):
    """Its value is the number of the seat that deals next."""


class PickPadGame(Typed):
    """Its value is the name of a game, such as "classic"."""


class OpenHouseRules(Intent):
    """Opens Options on the pad's game."""


class UseRules(Intent):
    """Leaves the page, with the rules that are chosen on it."""


class KeepRules(Intent):
    """Leaves the page, with the rules that the pad had."""


class NewPadGame(Intent):
    """Starts a fresh sheet."""

    start_over: bool = False
    """If true, the games won are cleared too."""


SetupIntent: TypeAlias = (
    NamePlayer | PickDealer | PickPadGame | OpenHouseRules | UseRules | KeepRules | NewPadGame
)


class PadSetup:
    """The setup page. Names and the dealer change at once, but the rules wait for a button.

    House rules are set in Options, which belongs to the start screen. So the start screen is
    switched to the pad's game while Options is open, and switched back afterward.
    """

    def __init__(self, context: Context) -> None:
        self._context, self._page = context, context.page
        self._chosen_game = ""
        self._game_to_restore = ""
        """This is the start screen's own game, while Options is open."""

    def rules(self, pad: Pad) -> Rules:
        """Return the rules on show. A pad in use keeps its own until a game is chosen here."""
        if pad.begun and not self._chosen_game:
            return pad.game.rules
        game = self._chosen_game or self._game_in_options() or DEFAULT_GAME
        return Setup.from_form(self._page.form() | {"game": game}).rules

    def _game_in_options(self) -> str:
        """Return the start screen's game, or "" if the pad can't score that one."""
        game = self._page.form().get("game", DEFAULT_GAME)
        return game if game in _TITLES else ""

    def return_from_options(self) -> None:
        """Take the game that Options was left on, and give the start screen its own back."""
        if self._game_to_restore:
            self._chosen_game = self._game_in_options() or self._chosen_game
            self._page.choose_game(self._game_to_restore)
            self._game_to_restore = ""

    def changed(self, pad: Pad, intent: Intent) -> Pad:
        """Return the pad after a tap on this page."""
        match intent:
            case NamePlayer(name, seat):
                names = (*pad.names[:seat], clean_name(name), *pad.names[seat + 1 :])
                return pad._replace(names=names)
            case PickDealer(dealer):
                return scorekeeping.set_next_dealer(pad, int(dealer))
            case UseRules() if not pad.begun:
                return pad._replace(game=pad.game._replace(rules=self.rules(pad)), begun=True)
            case UseRules():
                return scorekeeping.change_rules(pad, self.rules(pad))
            case KeepRules():
                return scorekeeping.change_rules(pad, pad.game.rules)
            case PickPadGame(game):
                self._chosen_game = game
            case OpenHouseRules():
                self._game_to_restore = self._page.form().get("game", DEFAULT_GAME)
                self._page.choose_game(self.rules(pad).game)
                self._context.push(routes.Sheet("options"))
        return pad

    def page(self, pad: Pad, problem: Text) -> PanelScene:
        rules = self.rules(pad)
        boxes = (_players_box(pad), _rules_box(pad, rules), *_new_game_box(pad))
        foot = Group(_closing_buttons(pad, rules), "pad-foot")
        title = "Players and rules" if pad.begun else TITLE
        return PanelScene(title, (problem, Group(boxes, "pad-column"), foot), "pad setup")


def _players_box(pad: Pad) -> Group:
    voice, rows = voice_of(pad), []
    for seat in pad.game.rules.seats:
        name, caption, named = pad.names[seat], f"Player {seat + 1}", NamePlayer(seat=seat)
        typed = Field(f"pad-name-{seat}", caption, name, named, caption, longest=MAX_NAME)
        rows.append(Group((face_of(pad, seat), typed), "pad-player"))
    names = {str(seat): voice.name(seat) for seat in pad.game.rules.seats}
    question = "Who deals next?" if pad.game.hands else "Who deals first?"
    dealer = str(Standing.of(pad.game).next_dealer)
    deal = Choice("pad-dealer", question, names, dealer, PickDealer(), "question")
    return Group((Heading("Who’s playing, clockwise?"), *rows, deal), "pad-box")


def _rules_box(pad: Pad, rules: Rules) -> Group:
    line = (Text(rules_line(rules), id="pad-rules"), Button("Options", OpenHouseRules(), "quiet"))
    blocks: list[Block] = [
        Choice("pad-game", "Which game?", _TITLES, rules.game, PickPadGame(), "question"),
        Group(line, "pad-rules"),
    ]
    if pad.game.hands and rules != pad.game.rules:
        blocks.append(Text(f"The game on the pad is {rules_line(pad.game.rules)}.", "aside"))
    return Group(tuple(blocks), "pad-box")


def _new_game_box(pad: Pad) -> tuple[Group, ...]:
    if not pad.game.hands and not any(pad.game.earlier_wins):
        return ()
    buttons = (
        Button("New game", NewPadGame(), detail="Keeps games won"),
        Button("Start over", NewPadGame(start_over=True), detail="Clears games won"),
    )
    note = Text("Undo brings the old one back.", "aside")
    return (Group((Heading("A fresh sheet"), Buttons(buttons), note), "pad-box"),)


def _closing_buttons(pad: Pad, rules: Rules) -> tuple[Button, ...]:
    """Return the buttons that leave the page. They say what other rules would do to the game."""
    if not pad.game.hands or rules == pad.game.rules:
        return (Button("Done" if pad.begun else "Start scoring", UseRules(), "go"),)
    rescores = scorekeeping.can_rescore(pad.game, rules)
    use = Button("Rescore this game" if rescores else "Start a new game", UseRules(), "go")
    return (Button("Keep old rules", KeepRules()), use)
