"""Opens a pasted link or record, without touching any other game."""

from contextlib import suppress
from typing import TypeAlias, assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Field, FilePicker, Group, PanelScene, Text
from euchre3.app.controls import Button
from euchre3.app.files import text_of
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import ChosenFile, Context, FileChosen, Panel
from euchre3.engine.players import Player
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.formats.envelope import TABLE, find_link
from euchre3.formats.shared import Shared, read_shared
from euchre3.session.players import against_bots
from euchre3.session.reviewing import practice
from euchre3.storage import backup

MAX_BYTES = 2_000_000
_WHICH_SEAT = "This record doesn’t say who sat where. Which seat was yours?"


class TypeShared(Typed):
    pass


class OpenShared(Intent):
    seat: Seat | None = None


OpenTap: TypeAlias = TypeShared | OpenShared | FileChosen


def players_of(shared: Shared, seat: Seat, level: str) -> tuple[Player, ...]:
    return shared.players or against_bots(seat, level)


class OpenPanel(Panel):
    answers = OpenTap

    def __init__(self, context: Context, level: str) -> None:
        """`level` is that of the bots, where the text names none."""
        self._context, self._level = context, level
        self._typed = self._text = self._problem = ""
        self._seatless: Shared | None = None

    def press(self, intent: OpenTap) -> None:
        match intent:
            case TypeShared(value):
                self._typed, self._seatless = value, None
            case OpenShared(seat):
                self._open(self._typed if seat is None else self._text, seat)
            case FileChosen(file):
                self._context.start(self._open_file(file))
            case _:
                assert_never(intent)

    async def _open_file(self, file: ChosenFile) -> None:
        try:
            self._open(await text_of(file, MAX_BYTES))
        except ValueError as error:
            self._problem = str(error)
        self._context.redraw()

    def _open(self, text: str, seat: Seat | None = None) -> None:
        self._text, self._problem, self._seatless = text, "", None
        try:
            if backup.is_backup(text):
                raise ValueError("That is a file of exported games. Use Import, under Your games.")
            shared = _invite_or_shared(text)
        except ValueError as error:
            self._problem = str(error)
            return
        if isinstance(shared, routes.Invited):  # An installed game isn't given the links to it.
            self._context.push(shared)
            return
        seat, game = shared.seat if seat is None else seat, shared.game
        if game is None:
            self._context.push(routes.Puzzle(f"#{find_link(text)}"))
        elif seat is None:
            self._seatless = shared
        elif game.hand.points is None:
            self._context.play(practice(game, players_of(shared, seat, self._level)))
        else:
            self._context.push(routes.Review(routes.Pasted(text, seat)))

    def scene(self) -> PanelScene:
        caption = "Paste a link or a game’s record"
        blocks: list[Block] = [
            Field("open-text", caption, self._typed, TypeShared(), look="box"),
            Text(self._problem, "problem", "open-problem"),
        ]
        if self._seatless and (game := self._seatless.game):
            seats = (
                Button(f"Seat {seat + 1}", OpenShared(seat), detail=_seat_hint(game.scores, seat))
                for seat in SEATS
            )
            blocks += (Text(_WHICH_SEAT, "status"), Buttons(tuple(seats), "list"))
        else:
            opening = (FilePicker("Choose a file"), Button("Open", OpenShared(), "go"))
            blocks.append(Group(opening, "buttons"))
        return PanelScene("Open a record or link", tuple(blocks))


def _invite_or_shared(text: str) -> routes.Invited | Shared:
    try:
        invite = find_link(text, TABLE)
    except ValueError:
        with suppress(ValueError):  # Other words in a mail can look like a damaged invite.
            return read_shared(text)
        raise
    return routes.Invited(f"#{invite}") if invite else read_shared(text)


def _seat_hint(scores: tuple[int, ...], seat: Seat) -> str:
    usual = ". Usually yours, against two bots" if seat == 0 else ""
    return f"Scored {scores[seat]}{usual}"
