"""Ask's table: each move is tapped in on the felt, and the coach advises at the asker's turns."""

from dataclasses import replace
from typing import TypeAlias, assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, PanelScene, Text
from euchre3.app.commands import GoBack
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Context, Panel
from euchre3.coach.advice import Advice, advise
from euchre3.engine.board import Phase
from euchre3.engine.cards import Card, in_deck_order
from euchre3.engine.moves import BURIED, PLAY, Action, Move
from euchre3.engine.phrase import joined, say
from euchre3.engine.players import Player
from euchre3.features.ask.form import AskForm
from euchre3.features.ask.questions import (
    Naming,
    Tell,
    TellAlone,
    TellCard,
    anothers_moves,
    anothers_turn,
    card_keys,
)
from euchre3.features.ask.spoken.position import ME, Position, Unseen
from euchre3.features.ask.spoken.reading import PartlyRead
from euchre3.features.table import taps
from euchre3.features.table.advice import THINKING, advice_blocks
from euchre3.features.table.felt import Felt
from euchre3.features.table.scene import Controls, Prompt
from euchre3.session.pacing import result_of
from euchre3.session.players import YOU
from euchre3.session.seat_state import SeatState
from euchre3.words.story import story, trick_told
from euchre3.words.voice import Voice

_PLAYERS = (Player(YOU), Player("Left"), Player("Right"))
_VOICE = Voice.at(_PLAYERS, ME)


class StepBack(Intent):
    pass


class GoOnFromHere(Intent):
    """Give up the words that didn't fit."""


class AnotherHand(Intent):
    pass


TellingTap: TypeAlias = (
    taps.Choosing | Tell | TellCard | TellAlone | StepBack | GoOnFromHere | AnotherHand
)


class TellingPanel(Panel):
    answers = TellingTap

    def __init__(self, context: Context, form: AskForm) -> None:
        self._context, self._form = context, form
        try:
            position, misfit = form.position(), ""
        except PartlyRead as error:
            position, misfit = error.understood, str(error)
        self._felt = Felt(context.settings, _state(position))
        self._show(position, misfit)

    def _show(self, position: Position, misfit: str = "") -> None:
        """With a `misfit` the position isn't the one that was meant, so nothing is advised."""
        if position.possible_moves == (BURIED,):
            position = position.after(BURIED)
        self._position, self._misfit = position, misfit
        self._naming: Naming | None = None
        self._advice: Advice | None = None
        self._alone = False
        self._felt.show(_state(position), asking=not misfit)
        self._context.stop()
        if position.board.to_act == ME and not misfit:
            self._context.start(self._advise())

    async def _advise(self) -> None:
        self._advice = await result_of(advise(self._position.view))
        self._felt.star(self._advice.best.move)
        self._context.redraw()

    def _move_to(self, position: Position) -> None:
        self._show(position)
        self._form.keep(self._position)

    def key(self, key: str) -> Intent | None:
        return StepBack() if key.lower() == "u" and self._can_step_back else None

    def press(self, intent: TellingTap) -> None:
        match intent:
            case Tell(told):
                for move in anothers_moves(self._position):
                    if str(move) == told:
                        self._make(move)
            case TellCard(card) if self._naming:
                self._name(self._naming, card)
            case TellCard(card):
                if PLAY[card] in self._position.possible_moves:
                    self._make(PLAY[card])
            case TellAlone():
                self._alone = not self._alone
            case StepBack() if self._naming:
                self._show(self._position)
            case StepBack():
                self._move_to(self._position.before())
            case GoOnFromHere():
                taken = self._position.view.holding.received
                self._move_to(replace(self._position, received=taken))
            case AnotherHand():
                self._form.forget_hand()
                self._context.back()
            case _ if isinstance(intent, taps.Choosing):
                if mine := self._felt.press(intent):
                    self._make(mine)
            case _:
                assert_never(intent)

    def _make(self, move: Move, position: Position | None = None) -> None:
        position = position or self._position
        if unseen := position.brought_to_light(move):
            self._show(position)
            self._context.stop()
            self._felt.show(_state(position), asking=False)
            self._naming = Naming(move, unseen)
        else:
            self._move_to(position.after(move))

    def _name(self, naming: Naming, card: Card) -> None:
        chosen = in_deck_order({*naming.chosen} ^ {card})
        self._naming = naming = naming._replace(chosen=chosen)
        if naming.wanted:
            return
        match naming.unseen:
            case Unseen.UPCARD:
                self._make(naming.move, replace(self._position, upcard=chosen))
            case Unseen.RECEIVED:
                self._make(naming.move, replace(self._position, received=chosen))
            case Unseen.SHOWN:
                self._make(Move(Action.REDEAL, chosen))

    @property
    def _can_step_back(self) -> bool:
        return bool(self._naming or self._position.moves)

    def scene(self) -> PanelScene:
        table = self._felt.scene(_VOICE)
        back = Button("Step back", StepBack() if self._can_step_back else None)
        felt = table._replace(controls=self._controls(table.controls), corner=(back,))
        return PanelScene("Ask about a hand", self._blocks(), felt=felt)

    def _controls(self, usual: Controls) -> Controls:
        if self._misfit:
            buttons = (Button("Change it", GoBack()), Button("Go on from here", GoOnFromHere()))
            return Controls(Prompt("This much fits.", "The rest doesn’t."), usual.hand, buttons)
        if self._naming:
            return usual._replace(prompt=self._naming.prompt())
        if self._position.board.to_act in (ME, None):
            return usual._replace(buttons=tuple(map(self._gold_if_advised, usual.buttons)))
        return anothers_turn(self._position, usual, _VOICE, alone=self._alone)

    def _gold_if_advised(self, button: Button) -> Button:
        if button.look not in ("", "go"):
            return button
        advised = self._advice and button.intent == taps.Play(self._advice.best.move)
        return button._replace(look="go" if advised else "")

    def _blocks(self) -> tuple[Block, ...]:
        position, board = self._position, self._position.board
        understood = self._understood()
        if self._misfit:
            return Text(self._misfit, "problem"), understood
        if self._naming:
            return self._naming.keys(position), understood
        if board.to_act is None:
            return understood, Buttons((Button("Ask about another hand", AnotherHand(), "go"),))
        if board.to_act == ME:
            answer: tuple[Block, ...] = (THINKING,)
            if self._advice:
                share = Button("Share this hand", routes.Share(routes.Asked()))
                another = Button("Another hand", AnotherHand())
                answer = (*advice_blocks(self._advice), Buttons((share, another)))
            return understood, Group(answer, id="answer-advice", live=True)
        if board.phase is Phase.PLAY:
            return card_keys({move.card for move in position.possible_moves}), understood
        return (understood,)

    def _understood(self) -> Block:
        view, board = self._position.view, self._position.board
        dealt = say("{} dealt.", _VOICE.name(board.dealer))
        bidding = story(view, _VOICE, upcard_shown=board.phase is not Phase.ROUND_TWO)
        told = (joined((dealt, bidding)), *(trick_told(trick, _VOICE) for trick in board.tricks))
        lines = tuple(Text(line, "aside") for line in told)
        # A new id brings the panel back to its top.
        return Group(lines, "latest", f"understood-{len(board.history)}")


def _state(position: Position) -> SeatState:
    return SeatState(0, position.view, _PLAYERS)
