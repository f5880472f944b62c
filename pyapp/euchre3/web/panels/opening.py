"""Opens a link or a record, without touching the game in progress."""

from typing import TYPE_CHECKING

from euchre3.ai.search.likely_hand import likely_hand
from euchre3.engine import records
from euchre3.engine.game import Game
from euchre3.engine.view import View
from euchre3.formats.envelope import find_link
from euchre3.formats.links import read_link
from euchre3.formats.shared import read_shared
from euchre3.table import backup
from euchre3.table.players import fresh_seed
from euchre3.table.replaying import Subject, against_bots
from euchre3.table.save import SEED, Save
from euchre3.table.slots import short_hash
from euchre3.web.pacing import result_of
from euchre3.web.panels.panel import Panel, chosen_file, file_button, problem_line
from euchre3.web.panels.review import Review
from euchre3.web.shell import form, js_shell

if TYPE_CHECKING:
    from euchre3.web.app import App


class Open(Panel):
    name = "open"

    def __init__(self, app: "App") -> None:
        html = (
            '<label class="field">Paste a link or a game’s record'
            '<textarea id="open-text" rows="6" spellcheck="false"></textarea></label>'
            f'{problem_line("open")}<div class="buttons">{file_button("Choose a file")}'
            '<button class="go" data-do="panel:open">Open</button></div>'
        )
        super().__init__(app, "Open a record or link", html)

    def on_open(self, _: str) -> None:
        try:
            self._open(self.part("text").value)
        except ValueError as error:
            self.complain(error)

    def on_file(self, _: str) -> None:
        self.start(self._open_file())

    async def _open_file(self) -> None:
        try:
            if (text := await chosen_file(self, 2 * records.MAX_LENGTH)) is not None:
                self._open(text)
        except ValueError as error:
            self.complain(error)

    def _open(self, text: str) -> None:
        self.complain("")
        if backup.KIND in text[:1000]:
            raise ValueError("That is a file of exported games. Use Import, under Your record.")
        own, _, game, _ = read_shared(text)
        seat = own or 0
        if game is None:
            js_shell.closePanels()
            js_shell.showPuzzle(find_link(text))
            return
        players = against_bots(seat, form()["level"])
        if game.winner is None and game.hand.points is None:
            self.app.sit_aside(Save.new(game, players, SEED), short_hash(text))
        else:
            Review(self.app, Subject.of(Save.new(game, players), seat))


async def follow(app: "App", link: str) -> None:
    """Review the hand or game of the page's own link, or play out its position."""
    try:
        own, view, game, _ = read_link(link)
        seat = own or 0
    except ValueError as error:
        js_shell.notice(str(error))
        return
    players = against_bots(seat, form()["level"])
    if game:
        Review(app, Subject.of(Save.new(game, players), seat))
    elif view:
        name = short_hash(link)
        _, save = app.load(app.side_slot(name))
        if save is None or save.game.hands[0].points is not None:
            save = Save.new(await _dealt(view), players, SEED)
        app.sit_aside(save, name)


async def _dealt(view: View) -> Game:
    return Game.from_hand(await result_of(likely_hand(view, fresh_seed(32))), fresh_seed())
