"""The table's Scene, as a pure function of one seat's state and the screen's own."""

from euchre3.engine.board import Phase
from euchre3.engine.moves import TOGETHER, Action, Move
from euchre3.engine.phrase import say
from euchre3.play.seat_state import SeatState
from euchre3.ui import places
from euchre3.ui.commands import GoHome
from euchre3.ui.controls import Button, Face, Words, faces
from euchre3.ui.table import middle, taps
from euchre3.ui.table.announcing import news
from euchre3.ui.table.ending import ending
from euchre3.ui.table.motion import motion_of
from euchre3.ui.table.plates import plates
from euchre3.ui.table.questions import Question
from euchre3.ui.table.scene import Controls, Menu, Prompt, Scene
from euchre3.ui.table.ui_state import (
    Change,
    Guide,
    UiState,
    Waiting,
    last_choice,
    only_watching,
    waiting_for,
)
from euchre3.ui.words import results
from euchre3.ui.words.voice import Voice


def present(state: SeatState, ui: UiState, voice: Voice | None = None) -> Scene:
    """It speaks to the seat whose state it is, unless given another voice."""
    view, board, voice = state.view, state.board, voice or Voice.of(state)
    waiting, held = waiting_for(state, ui), ui.trick_on_show
    menu = Menu(last_choice(state, ui) is not None, bool(board.tricks), bool(state.results))
    result, tools = None, _tools(state, ui, menu)
    corner = Button("Hint", places.Hint() if waiting is Waiting.PERSON else None)
    if waiting is Waiting.RESULT:
        result, controls = ending(state, ui, voice)
        corner = Button("Share", places.Share())
    elif waiting is Waiting.PERSON:
        controls = Question(view, voice, ui.draft, ui.settings.confirm, tools).controls()
    else:
        controls = _between_decisions(state, voice, waiting, tools)

    advised = ui.advised
    tip: Words = ""
    if ui.guide:
        controls, corner = _guided(controls, state, ui, waiting), Button("Skip", GoHome())
        advised = ui.guide.move if waiting is Waiting.PERSON else None
        tip = _tip(ui.guide, waiting)
    if ui.refusal:
        controls = controls._replace(prompt=Prompt(*ui.refusal.phrases()))

    trick = board.tricks[-1] if held else board.trick
    scene = Scene(
        chip=middle.chip(board),
        plates=plates(
            view, voice, board.scores if held else state.scores, None if held else board.to_act
        ),
        trick=middle.played(trick, board, view.seat, finished=held),
        upcard=middle.upcard(board),
        extra=middle.extra_pile(view, voice),
        kitty=middle.kitty_pile(board, voice),
        tally=middle.tally(board, voice),
        controls=controls._replace(hand=tuple(_starred(face, advised) for face in controls.hand)),
        result=result,
        to_play=waiting is Waiting.PERSON and board.phase is Phase.PLAY,
        corner=corner,
        menu=menu,
        tip=tip,
        holder=state.you,
        tempo=ui.tempo,
        serial=ui.changes,
        motion=motion_of(state, ui),
    )
    return scene._replace(news=news(state, ui, scene))


def _starred(face: Face, move: Move | None) -> Face:
    """Marked if the advice is to play it, discard it or keep it."""
    if move and move.cards and (face.card in move.cards) != (move.action is Action.BURY):
        return face._replace(advised=True)
    return face


def _tools(state: SeatState, ui: UiState, menu: Menu) -> tuple[Button, ...]:
    last_trick = Button("Last trick", places.LastTrick() if menu.last_trick else None)
    if only_watching(state):
        return (last_trick, Button("Skip to the result", taps.SkipToResult()))
    memory = (Button("Cards seen", places.CardsSeen()),) if ui.settings.memory_aid else ()
    return (Button("Undo", taps.Undo() if menu.undo else None), last_trick, *memory)


def _between_decisions(
    state: SeatState, voice: Voice, waiting: Waiting, tools: tuple[Button, ...]
) -> Controls:
    view, board, seat = state.view, state.board, state.board.to_act or 0
    told = [turn for turn in board.history if turn.move != TOGETHER]
    latest = voice.tell(board, told[-1]) if told else say("{} dealt.", voice.name(board.dealer))
    if board.tricks and not board.trick.cards:
        latest = say("{} won the trick.", voice.name(board.tricks[-1].winner))
    if waiting is Waiting.HAND_OVER:
        claim = Button(say("I’m {}: show my cards", voice.name(seat)), taps.ShowMyCards(), "go")
        return Controls(Prompt(say("Pass to {}.", voice.name(seat)), latest), (), (claim,))
    sitting_out = board.contract and board.contract.sitting_out == view.seat
    detail: Words
    if sitting_out and view.seat == voice.you:
        detail = results.sitting_out(state)
    elif waiting is Waiting.GATHER:
        detail = ""
    elif board.phase is Phase.DEFEND:
        detail = "The defenders get ready…"
    elif seat == voice.you:
        detail = "Your only card plays itself."
    else:
        detail = say("{} turn…", voice.whose(seat))
    hand = () if sitting_out else faces(view.cards, board.trump)
    return Controls(Prompt(latest, detail), hand, tools)


def _guided(controls: Controls, state: SeatState, ui: UiState, waiting: Waiting) -> Controls:
    controls = controls._replace(aside=None)  # Flipping early and Alone can wait.
    if waiting is Waiting.INTRODUCTION:
        prompt = Prompt("Learn by playing a hand.", "Read the tip at the top.")
        return Controls(prompt, controls.hand, (Button("Go on", taps.GoOn(), "go"),))
    if ui.change is Change.OFF_SCRIPT:
        return controls._replace(prompt=Prompt("Not this time.", "Follow the tip at the top."))
    if waiting is Waiting.PERSON and state.board.phase is Phase.PLAY:
        return controls._replace(prompt=Prompt("Your turn.", "Play the starred card."))
    return controls


def _tip(guide: Guide, waiting: Waiting) -> Words:
    asking = waiting in (Waiting.INTRODUCTION, Waiting.PERSON, Waiting.RESULT)
    return guide.tip if asking else "Watch the table…"
