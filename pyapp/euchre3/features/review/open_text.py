"""Opens a pasted link or record, without touching any other game."""

from contextlib import suppress

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Field, FilePicker, Group, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.files import ChosenFile, FileChosen, text_of
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Panel
from euchre3.engine.seating import Seat
from euchre3.features.table.reviewed_hands import players_of
from euchre3.formats.envelope import TABLE, find_link
from euchre3.formats.links import Shared
from euchre3.formats.shared import read_shared
from euchre3.session.reviewing import practice
from euchre3.storage import backup

MAX_BYTES = 2_000_000
_WHICH_SEAT = "This record doesn’t say who sat where. Which seat was yours?"


class TypeShared(Typed):
    """The text in the box has changed."""


class OpenShared(Intent):
    """Open the text. `seat` answers the question of which seat was the player's."""

    seat: Seat | None = None


class OpenPanel(Panel):
    """Takes pasted text or a file, and opens the invite, puzzle, game or review that it holds."""

    def __init__(self, context: Context, _: routes.Open) -> None:
        self._context, self._level = context, context.page.form().get("level", DEFAULT_LEVEL)
        self._typed = self._text = self._problem = ""
        self._needs_seat: Shared | None = None

    def press_type(self, intent: TypeShared) -> None:
        self._typed, self._needs_seat = intent.value, None

    def press_open(self, intent: OpenShared) -> None:
        self._open(self._typed if intent.seat is None else self._text, intent.seat)

    def press_file(self, intent: FileChosen) -> None:
        self._context.start(self._open_file(intent.file))

    async def _open_file(self, file: ChosenFile) -> None:
        try:
            self._open(await text_of(file, MAX_BYTES))
        except ValueError as error:
            self._problem = str(error)
        self._context.redraw()

    def _open(self, text: str, seat: Seat | None = None) -> None:
        """Go to what the text holds, or note the problem with it, or ask for the player's seat."""
        self._text, self._problem, self._needs_seat = text, "", None
        try:
            if backup.is_backup(text):
                raise ValueError("That is a file of exported games. Use Import, under Your games.")
            shared = _invite_or_shared(text)
        except ValueError as error:
            self._problem = str(error)
            return
        if isinstance(shared, routes.Invited):  # Links don't open in an installed app.
            self._context.push(shared)
            return
        seat, game = shared.seat if seat is None else seat, shared.game
        if game is None:
            self._context.push(routes.Puzzle(f"#{find_link(text)}"))
        elif seat is None:
            self._needs_seat = shared
        elif game.hand.points is None:
            self._context.play(practice(game, players_of(shared, game.rules, seat, self._level)))
        else:
            self._context.push(routes.Review(routes.Pasted(text, seat)))

    def scene(self) -> PanelScene:
        caption = "Paste a link or a game’s record"
        blocks: list[Block] = [
            Field("open-text", caption, self._typed, TypeShared(), look="box"),
            Text(self._problem, "problem", "open-problem"),
        ]
        if self._needs_seat and (game := self._needs_seat.game):
            seats = (
                Button(f"Seat {seat + 1}", OpenShared(seat), detail=_seat_hint(game.scores, seat))
                for seat in game.rules.seats
            )
            blocks += (Text(_WHICH_SEAT, "status"), Buttons(tuple(seats), "list"))
        else:
            opening = (FilePicker("Choose a file"), Button("Open", OpenShared(), "go"))
            blocks.append(Group(opening, "buttons"))
        return PanelScene("Open a record or link", tuple(blocks))


def _invite_or_shared(text: str) -> routes.Invited | Shared:
    """Read the text as an invite, a link or a record, or raise a ValueError that says why not."""
    try:
        invite = find_link(text, TABLE)
    except ValueError:
        with suppress(ValueError):  # Other words in an email can look like a damaged invite.
            return read_shared(text)
        raise
    return routes.Invited(f"#{invite}") if invite else read_shared(text)


def _seat_hint(scores: tuple[int, ...], seat: Seat) -> str:
    """Return a line that helps the player to recognize a seat."""
    usual = ". Usually yours, against the bots" if seat == 0 else ""
    return f"Scored {scores[seat]}{usual}"
