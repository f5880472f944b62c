"""This module builds the table's Scene, as a pure function of a seat's state and the UiState."""

from collections.abc import Sequence
from dataclasses import replace

from euchre3.app import routes
from euchre3.app.controls import Button, Face, Portrait, Words, faces
from euchre3.engine.board import Phase
from euchre3.engine.cards import Card
from euchre3.engine.moves import TOGETHER, Action, Move
from euchre3.engine.phrase import say
from euchre3.features.table import middle, taps
from euchre3.features.table.announcing import news
from euchre3.features.table.at_stake import at_stake
from euchre3.features.table.column import side_column
from euchre3.features.table.company import Company
from euchre3.features.table.ending import ending
from euchre3.features.table.motion import motion_of
from euchre3.features.table.plates import plates, scoreboard
from euchre3.features.table.primer import primer
from euchre3.features.table.questions import Question
from euchre3.features.table.scene import Controls, Menu, Owner, Prompt, Scene, sides_of
from euchre3.features.table.sounds import sounds
from euchre3.features.table.ui_state import (
    UiState,
    Waiting,
    bottom_seat,
    can_claim,
    can_skip,
    last_choice,
    waiting_for,
)
from euchre3.session.events import Claimed
from euchre3.session.seat_state import SeatState, earlier_views
from euchre3.words import results
from euchre3.words.voice import Voice


def present(state: SeatState, ui: UiState, voice: Voice | None = None) -> Scene:
    """Return the Scene. It speaks to the seat whose state it is, unless given another voice."""
    voice = voice or Voice.of(state)
    match state.events[:1]:
        case (Claimed() as claim,) if ui.trick_on_show:
            scene = _table_at_claim(claim, state, ui, voice)
        case _:
            scene = _table(state, ui, voice)
    return scene._replace(news=news(state, ui, scene), sounds=sounds(state, ui, scene))


def _table_at_claim(claim: Claimed, state: SeatState, ui: UiState, voice: Voice) -> Scene:
    """Return the table as it stood at a claim, with the claimer's cards face up by the trick."""
    view = list(earlier_views(state.view))[claim.step]
    board, before = view.board, state._replace(view=view)
    scene = _table(before, ui._replace(trick_on_show=False), voice)
    mine = claim.seat == view.seat
    prompt = Prompt(
        say("{} the rest.", voice.does(claim.seat, "take")), "Those cards can’t be beaten."
    )
    hand = () if mine or view.seat in board.called.sitting_out else faces(view.cards, board.trump)
    return scene._replace(
        plates=tuple(
            plate._replace(backs=0, said="" if mine else "The rest are mine")
            if plate.seat == claim.seat
            else plate
            for plate in scene.plates
        ),
        tally=middle.tally(state.board, voice),
        stakes=None,
        laid=faces(claim.cards, board.trump),
        controls=Controls(prompt, hand, ()),
        to_play=False,
        corner=tuple(button._replace(intent=None) for button in scene.corner),
    )


def _table(state: SeatState, ui: UiState, voice: Voice) -> Scene:
    """Return the Scene without its sounds and its lines for a screen reader."""
    view, board, bottom = state.view, state.board, bottom_seat(state, ui)
    waiting, finished_trick = waiting_for(state, ui), ui.trick_on_show
    over = waiting is Waiting.RESULT and state.winner is not None
    among_friends = len(state.people) > 1 and state.you is not None and not ui.apart
    company = ui.company or Company(cards_open=bool(state.results))
    menu = Menu(bool(board.tricks), company.cards_open, hide=among_friends)

    trick = board.tricks[-1] if finished_trick else board.trick
    scores, turn = (board.scores, None) if finished_trick else (state.scores, board.to_act)
    # A trick joins its winner's pile only once it is gathered.
    shown = (
        replace(view, board=board._replace(tricks=board.tricks[:-1], trick=trick))
        if finished_trick
        else view
    )
    picked = dict((ui.company or ui.settings).portraits)
    portraits = [
        Portrait.of(player, seat, picked.get(player.name, ""))
        for seat, player in enumerate(state.players)
    ]
    seats = plates(shown, bottom, voice, portraits, scores, turn, company)

    result, tools = None, _tools(state, ui, menu)
    if waiting is Waiting.RESULT:
        result, controls = ending(state, ui, voice, seats)
    elif waiting is Waiting.PERSON:
        controls = Question(view, voice, ui.draft, ui.settings.confirm, tools).controls()
    else:
        controls = _between_decisions(state, voice, waiting, tools)

    if company.delay is not None and waiting in (Waiting.PERSON, Waiting.ELSEWHERE):
        controls = controls._replace(prompt=controls.prompt._replace(detail=company.delay))
    if ui.refusal:
        controls = controls._replace(prompt=Prompt(*ui.refusal))

    bar = scoreboard(board, bottom, voice, shared=ui.bottom is not None)
    return Scene(
        chip=middle.chip(board, ui.practice, over=over),
        target=board.rules.target,
        plates=seats,
        trick=middle.played(trick, board, bottom, finished=finished_trick),
        upcard=middle.upcard(board),
        laid=(),
        extra=middle.extra_pile(view, voice),
        kitty=middle.kitty_pile(board, voice),
        tally=() if over else middle.tally(board, voice),
        stakes=at_stake(board, voice),
        controls=controls._replace(
            hand=tuple(_starred(face, ui.advised) for face in controls.hand)
        ),
        result=result,
        column=side_column(state, voice, seats, bar, scored=not finished_trick),
        to_play=waiting is Waiting.PERSON and board.phase is Phase.PLAY,
        corner=_corner(state, ui, waiting),
        menu=menu,
        tip="",
        holder=state.you,
        tempo=ui.tempo,
        serial=ui.changes,
        motion=motion_of(state, ui),
        owner=None if ui.bottom is None or result else _owner(state, waiting, voice, portraits),
        own_side=sides_of(board.seating, bottom)[view.seat],
        offer=company.offer,
        scoreboard=bar,
        primer=primer(board.rules) if ui.is_new_game and not result else (),
    )


def _corner(state: SeatState, ui: UiState, waiting: Waiting) -> tuple[Button, ...]:
    """Return the header's buttons. Across devices, Say takes the place of Undo."""
    undo = Button("Undo", None if last_choice(state, ui) is None else taps.Undo())
    first = Button("Say", routes.Talk()) if ui.company else undo
    if waiting is Waiting.RESULT:
        can_share = ui.company is None or ui.company.cards_open
        share = Button("Share", routes.Share() if can_share else None)
        return tuple(button for button in (first, share) if button.intent)
    hint = Button("Hint", routes.Hint() if waiting is Waiting.PERSON else None)
    return (first, hint) if ui.hints else (first,)


def _owner(
    state: SeatState, waiting: Waiting, voice: Voice, portraits: Sequence[Portrait]
) -> Owner:
    """Return the label that says whose cards are showing, or about to be."""
    seat = state.board.to_act if waiting is Waiting.HAND_OVER else state.you
    if seat is None:
        return Owner("Cards are hidden")
    return Owner(say("{}’s cards", voice.names[seat]), portraits[seat])


def picks(move: Move | None, card: Card) -> bool:
    """Return whether the move plays this card, discards it, or keeps it from being buried."""
    return bool(move and move.cards and (card in move.cards) != (move.action is Action.BURY))


def _starred(face: Face, move: Move | None) -> Face:
    return face._replace(advised=True) if picks(move, face.card) else face


def _tools(state: SeatState, ui: UiState, menu: Menu) -> tuple[Button, ...]:
    """Return the buttons that are offered while cards are being played.

    A shortcut to the result goes on the left, so that Next hand never appears in its place.
    """
    tools = [Button("Last trick", routes.LastTrick() if menu.last_trick else None)]
    if can_claim(state, ui):
        tools.insert(0, Button("The rest are mine", taps.ClaimTheRest()))
    elif can_skip(state, ui):
        tools.insert(0, Button("Skip to the result", taps.SkipToResult()))
    if menu.hide:
        tools.append(Button("Hide my cards", taps.HideMyCards()))
    elif ui.settings.memory_aid:
        tools.append(Button("Cards seen", routes.CardsSeen()))
    return tuple(tools)


def _between_decisions(
    state: SeatState, voice: Voice, waiting: Waiting, tools: tuple[Button, ...]
) -> Controls:
    """Return the controls for when this player has nothing to decide."""
    view, board, seat = state.view, state.board, state.board.to_act or 0
    told = [turn for turn in board.history if turn.move != TOGETHER]
    latest = voice.tell(board, told[-1]) if told else say("{} dealt.", voice.name(board.dealer))
    if board.tricks and not board.trick.cards:
        latest = say("{} won the trick.", voice.name(board.tricks[-1].winner))
    if waiting is Waiting.HAND_OVER:
        show = Button(say("I’m {}: show my cards", voice.name(seat)), taps.ShowMyCards(), "go")
        return Controls(
            Prompt(latest, say("Hand this to {}.", voice.name(seat))), (), (), hand_over=show
        )
    sitting_out = board.contract and view.seat in board.contract.sitting_out
    detail: Words
    if sitting_out and view.seat == voice.you:
        detail = results.sitting_out(state)
    elif waiting is Waiting.GATHER:
        detail = ""
    elif board.phase is Phase.DEFEND:
        detail = "The defenders are getting ready…"
    elif seat == voice.you:
        detail = "Your only card plays itself."
    elif board.phase is Phase.PLAY and not board.trick.cards:
        detail = say("{} to lead…", voice.name(seat))
    else:
        detail = say("{} turn…", voice.whose(seat))
    hand = () if sitting_out else faces(view.cards, board.trump)
    return Controls(Prompt(latest, detail), hand, tools)
