"""The same Scene as at home, with what changes when the others are on devices of their own."""

from typing import NamedTuple

from euchre3.engine.board import Seat
from euchre3.engine.phrase import joined, say
from euchre3.play.remote.device import Device
from euchre3.play.remote.hosting import GUEST_SEATS, HostDevice
from euchre3.play.remote.joining import GuestDevice
from euchre3.play.remote.messages import HOST_SEAT, HostUpdate, TableStatus, game_of
from euchre3.play.seat_state import SeatState
from euchre3.ui import commands, places
from euchre3.ui.controls import Button, Words
from euchre3.ui.remote import words
from euchre3.ui.remote.scene import Reach
from euchre3.ui.table import taps
from euchre3.ui.table.presenter import present
from euchre3.ui.table.scene import Scene
from euchre3.ui.table.ui_state import Change, UiState, Waiting, waiting_for
from euchre3.ui.words.voice import Voice, listed

_HOST_AWAY = "{} is away. Your move will wait."
_SHOWS_CARDS = places.AllCards | places.Review | places.Share


class Company(NamedTuple):
    """What the screen knows of the other devices, beside the HostUpdate."""

    reach: Reach = Reach.CONNECTING
    overdue: bool = False
    """Whether the host has been slow to answer this seat's move."""
    said: tuple[tuple[Seat, str], ...] = ()
    """The phrases on show, the latest last."""
    behind: bool = False
    """Whether there are moves that the screen has yet to show."""
    wants_rematch: bool = False


def present_apart(
    state: SeatState, ui: UiState, device: Device, update: HostUpdate, company: Company
) -> Scene:
    scene, voice, waiting = present(state, ui), Voice.of(state), waiting_for(state, ui)
    said, away, game = dict(company.said), _away(device, update), game_of(state.revision)
    revealed = state.winner is not None and bool(device.record_of(game))

    def offered(button: Button) -> bool:
        if isinstance(button.intent, taps.SkipToResult):
            return not ui.skipping
        return revealed or not isinstance(button.intent, _SHOWS_CARDS)

    prompt, result = scene.controls.prompt, scene.result
    buttons = [button for button in scene.controls.buttons if offered(button)]
    if waiting is Waiting.ELSEWHERE:
        detail = _wait(state, device, update, company)
        prompt = prompt if detail is None else prompt._replace(detail=detail)
        if state.board.to_act in (away - {HOST_SEAT}) & {*state.people}:
            buttons.append(Button("Let a bot play", places.Seats()))
    elif waiting is Waiting.PERSON and HOST_SEAT in away:
        prompt = prompt._replace(detail=say(_HOST_AWAY, voice.name(HOST_SEAT)))
    elif result and state.winner is None:
        buttons.insert(0, Button("Scores", places.ScoresSoFar()))
    elif result:
        result = result._replace(remark=_verdict(device, game) or result.remark)
        buttons[-1] = _rematch(buttons[-1], device, voice, company)

    news = scene.news
    if said:
        seat, phrase = company.said[-1]
        spoken = say("{}: “{}”", voice.name(seat), phrase)
        news = (str(spoken),) if ui.change is Change.SPOKEN_TO else news
        result = result and result._replace(remark=spoken)  # It hides the seats and their bubbles.
    minded = {seat for seat, chair in enumerate(update.chairs) if chair.person and chair.level}
    notes = dict.fromkeys(away, "Away") | dict.fromkeys(minded, "Bot")
    plates = tuple(
        plate._replace(
            said=said.get(plate.seat, plate.said),
            role=" · ".join(filter(None, (notes.get(plate.seat), plate.role))),
        )
        for plate in scene.plates
    )
    # The last is Hint, or Share at a result. Say takes the place of Undo.
    usable = revealed if result else ui.hints
    return scene._replace(
        controls=scene.controls._replace(prompt=prompt, buttons=tuple(buttons)),
        result=result,
        plates=plates,
        corner=(Button("Say", places.Talk()), *(scene.corner[-1:] if usable else ())),
        menu=scene.menu._replace(review=revealed),
        news=news,
    )


def _away(device: Device, update: HostUpdate) -> set[Seat]:
    if isinstance(device, HostDevice):
        return {seat for seat in GUEST_SEATS if (g := device.guest_in(seat)) and g.note.away}
    return {HOST_SEAT} if update.host_away else set()


def _wait(state: SeatState, device: Device, update: HostUpdate, company: Company) -> Words | None:
    """Whom the table is waiting for, and whether this seat's move has arrived.

    None if what the table says at home will do.
    """
    board, voice = state.board, Voice.of(state)
    host, seat = voice.name(HOST_SEAT), board.to_act or 0
    if device.unanswered:
        if company.reach is Reach.DOWN:
            return "Not connected. Your move will wait."
        return (
            say(_HOST_AWAY, host) if update.host_away or company.overdue else "Sending your move…"
        )
    if update.chairs[update.seat].level:
        return say("A bot has your seat, until {} gives it back.", host)
    if seat == state.you:
        return None if len(board.tricks) == 4 else ""
    if company.behind:
        return None
    away = _away(device, update)
    if HOST_SEAT in away or (seat in away and seat in state.people):
        return say("Waiting for {}, who is away…", voice.name(min(away & {HOST_SEAT, seat})))
    movers = [turn.seat for turn in board.history if turn.seat in state.people]
    own = movers[-1:] == [state.you] and state.you != HOST_SEAT
    return joined(("Delivered." if own else "", say("Waiting for {}…", voice.name(seat))))


def _verdict(device: Device, game: int) -> str:
    if not isinstance(device, GuestDevice):
        return ""
    return words.VERDICTS[device.verdicts[game]] if game in device.verdicts else words.CHECKING


def _rematch(button: Button, device: Device, voice: Voice, company: Company) -> Button:
    if device.status is TableStatus.CLOSED:
        return Button("Start screen", commands.GoHome(), "go")
    if isinstance(device, HostDevice):
        game, guests = device.update.game, {seat: device.guest_in(seat) for seat in GUEST_SEATS}
        keen = [voice.name(seat) for seat, g in guests.items() if g and g.note.wants > game]
        return button._replace(detail=say("{} asked", listed(keen))) if keen else button
    if company.behind:
        return button._replace(detail=say("{} has dealt", voice.name(HOST_SEAT)))
    if company.wants_rematch:
        return Button("Asked", None, "go", say("{} deals it", voice.name(HOST_SEAT)))
    return button
