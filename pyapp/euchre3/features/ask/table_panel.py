"""Shows the table of "Ask about a hand", where someone enters a hand that was played elsewhere.

This person, the asker, taps in every seat's moves, and the coach advises at the asker's own turns.
"""

from dataclasses import replace
from typing import assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, PanelScene, Text
from euchre3.app.commands import GoBack
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.coach.advice import Advice, advise
from euchre3.engine.board import Phase
from euchre3.engine.cards import Card, in_deck_order
from euchre3.engine.moves import BURIED, Action, Move
from euchre3.engine.phrase import joined, say
from euchre3.engine.players import Player
from euchre3.features.ask.controls import (
    EnterCard,
    EnterMove,
    PendingMove,
    ToggleOtherAlone,
    card_keys,
    other_players_controls,
)
from euchre3.features.ask.deal_panel import unread_moves_note
from euchre3.features.ask.form import AskForm
from euchre3.features.ask.position import ME, Position, Revealed, read_seen_move, seat_names
from euchre3.features.table import taps
from euchre3.features.table.advice import THINKING, advice_blocks
from euchre3.features.table.felt import Felt
from euchre3.features.table.scene import Controls, Prompt
from euchre3.formats.links import position_link
from euchre3.session.pacing import result_of
from euchre3.session.players import YOU
from euchre3.session.seat_state import SeatState
from euchre3.words.story import story, trick_told
from euchre3.words.voice import Voice

_MOVES_DONT_FIT = "A card, the dealer or a rule has changed, so some moves no longer fit."


class StepBack(Intent):
    """Undo the last move."""


class GoOnFromHere(Intent):
    """Drop the moves that an edit to the deal or the rules has made impossible."""


class AnotherHand(Intent):
    """Clear this hand and go back to enter another."""


class AskTablePanel(Panel):
    """The screen that shows the hand on a table, takes each move, and gives the advice."""

    def __init__(self, context: Context, _: routes.Answer) -> None:
        self._context, self._form = context, context.app.shared(AskForm)
        position, self._all_moves_fit = self._form.replay()
        self._felt = Felt(context.settings, _seat_state(position))
        self._voice = Voice.of(self._felt.state)
        self._show(position)

    def _show(self, position: Position, pending: PendingMove | None = None) -> None:
        """Put the position on the table, and start the coach if the asker is to choose a move.

        If some moves don't fit, this is not the position that was meant, so nothing is advised.
        """
        if position.possible_moves == (BURIED,):
            # Another player's discard is face down, so the asker has nothing to enter.
            position = position.after(BURIED)
        self._position, self._pending = position, pending
        self._advice: Advice | None = None
        self._other_goes_alone = False
        asking = self._all_moves_fit and not pending
        self._felt.show(_seat_state(position), asking=asking)
        self._context.stop()  # Cancel the coach's work on the previous position.
        if asking and position.board.to_act == ME:
            self._context.start(self._advise())

    async def _advise(self) -> None:
        await self._context.load_networks(self._position.view.board.rules)
        self._advice = await result_of(advise(self._position.view))
        self._felt.star(self._advice.best.move)
        self._context.redraw()

    def _show_and_save(self, position: Position) -> None:
        self._all_moves_fit = True
        self._show(position)
        self._form.save(self._position)

    def key(self, key: str) -> Intent | None:
        return StepBack() if key.lower() == "u" and self._can_step_back else None

    def press(
        self,
        intent: EnterMove | EnterCard | ToggleOtherAlone | StepBack | GoOnFromHere | AnotherHand,
    ) -> None:
        match intent:
            case EnterCard(card) if self._pending:
                self._choose_revealed_card(self._pending, card)
            case EnterCard(notation) | EnterMove(notation):
                if (move := read_seen_move(notation)) in self._position.possible_moves:
                    self._make(move, self._position)
            case ToggleOtherAlone():
                self._other_goes_alone = not self._other_goes_alone
            case StepBack() if self._pending:
                self._show(self._position)
            case StepBack():
                self._show_and_save(self._position.before())
            case GoOnFromHere():
                # Forget the dummy's or spare's cards unless a move that still fits took them.
                taken = self._position.view.holding.received
                self._show_and_save(replace(self._position, received=taken))
            case AnotherHand():
                self._form.clear_hand()
                self._context.back()
            case _:
                assert_never(intent)

    def press_felt(self, intent: taps.Choosing) -> None:
        if my_move := self._felt.press(intent):
            self._make(my_move, self._position)

    def _make(self, move: Move, position: Position) -> None:
        """Make the move, unless it reveals cards that must be asked for first."""
        if revealed := position.revealed_by(move):
            self._show(position, PendingMove(move, revealed))
        else:
            self._show_and_save(position.after(move))

    def _choose_revealed_card(self, pending: PendingMove, card: Card) -> None:
        """Choose the card or put it back, and make the pending move once it has all its cards."""
        chosen = in_deck_order({*pending.chosen} ^ {card})
        self._pending = pending = pending._replace(chosen=chosen)
        if pending.cards_needed:
            return
        match pending.revealed:
            case Revealed.UPCARD:
                self._make(pending.move, replace(self._position, upcard=chosen))
            case Revealed.RECEIVED:
                self._make(pending.move, replace(self._position, received=chosen))
            case Revealed.FARMERS_HAND:
                self._make(Move(Action.REDEAL, chosen), self._position)

    @property
    def _can_step_back(self) -> bool:
        return bool(self._pending or self._position.moves)

    def scene(self) -> PanelScene:
        usual = self._felt.scene(self._voice)
        back = Button("Step back", StepBack() if self._can_step_back else None)
        felt = usual._replace(controls=self._controls(usual.controls), corner=(back,))
        # Once moves are being tapped, the note must not push the card keypad out of sight.
        note = unread_moves_note(self._form)
        blocks = (*self._blocks(), *note) if self._position.moves else (*note, *self._blocks())
        return PanelScene("Ask about a hand", blocks, felt=felt)

    def _controls(self, usual: Controls) -> Controls:
        """Return the table's usual controls, changed to ask for whatever is needed next."""
        if not self._all_moves_fit:
            buttons = (Button("Change it", GoBack()), Button("Go on from here", GoOnFromHere()))
            return Controls(Prompt("This much fits.", "The rest doesn’t."), usual.hand, buttons)
        if self._pending:
            return usual._replace(prompt=self._pending.prompt())
        if self._position.board.to_act in (ME, None):
            return usual._replace(buttons=tuple(map(self._gold_if_advised, usual.buttons)))
        return other_players_controls(
            self._position, usual, self._voice, alone=self._other_goes_alone
        )

    def _gold_if_advised(self, button: Button) -> Button:
        """Give the gold "go" look to the advised move's button, and take it from the others."""
        if button.look not in ("", "go"):
            return button
        advised = self._advice and button.intent == taps.Play(self._advice.best.move)
        return button._replace(look="go" if advised else "")

    def _blocks(self) -> tuple[Block, ...]:
        """Return what goes beside the table: a card keypad or the advice, and the hand so far."""
        position, board = self._position, self._position.board
        so_far = self._hand_so_far()
        if not self._all_moves_fit:
            return Text(_MOVES_DONT_FIT, "problem"), so_far
        if self._pending:
            possible = position.could_be(self._pending.revealed)
            return card_keys(possible, self._pending.chosen), so_far
        if board.to_act is None:
            return so_far, Buttons((Button("Ask about another hand", AnotherHand(), "go"),))
        if board.to_act == ME:
            answer: tuple[Block, ...] = (THINKING,)
            if self._advice:
                asked = routes.Asked(position_link(self._advice.view, {}))
                share = Button("Share this hand", routes.Share(asked))
                another = Button("Another hand", AnotherHand())
                answer = (*advice_blocks(self._advice), Buttons((share, another)))
            return so_far, Group(answer, id="answer-advice", live=True)
        if board.phase is Phase.PLAY:
            return card_keys({move.card for move in position.possible_moves}), so_far
        return (so_far,)

    def _hand_so_far(self) -> Block:
        """Return the bidding and the finished tricks in words, for the asker to check."""
        view, board = self._position.view, self._position.board
        dealt = say("{} dealt.", self._voice.name(board.dealer))
        bidding = story(view, self._voice, upcard_shown=board.phase is not Phase.ROUND_TWO)
        sentences = (
            joined((dealt, bidding)),
            *(trick_told(trick, self._voice) for trick in board.tricks),
        )
        lines = tuple(Text(line, "aside") for line in sentences)
        # A new id makes the page scroll the panel back to its top.
        return Group(lines, "latest", f"understood-{len(board.history)}")


def _seat_state(position: Position) -> SeatState:
    names = enumerate(seat_names(position.rules))
    players = tuple(Player(YOU if seat == ME else name.title()) for seat, name in names)
    return SeatState(revision=0, view=position.view, players=players)
