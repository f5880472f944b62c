"""Opens the panel that an intent asks for."""

from typing import TYPE_CHECKING

from euchre3.table.lessons import Lesson
from euchre3.table.replaying import Subject
from euchre3.table.settings import Settings
from euchre3.table.slots import Scratch, Slot
from euchre3.web.panels import daily, memory, opening
from euchre3.web.panels.ask import Ask
from euchre3.web.panels.hint import Hint
from euchre3.web.panels.record import Record
from euchre3.web.panels.review import Review
from euchre3.web.panels.share import Share
from euchre3.web.shell import form, js_shell, show_panel

if TYPE_CHECKING:
    from euchre3.web.app import App


async def run(app: "App", intent: str) -> None:
    turns = app.turns
    match intent.split(":"):
        case ["ask"]:
            Ask(app)
        case ["open"]:
            opening.Open(app)
        case ["record"]:
            Record(app)
        case ["daily"]:
            daily.Daily(app)
        case ["link"]:
            await opening.follow(app, js_shell.link)
        case ["lesson", variant]:
            lesson = Lesson(variant, Settings.from_form(form()))
            app.lay(lesson, Slot(Scratch(), app.side_slot("lesson")), saved=True)
            js_shell.chooseGame(variant)
        case ["hint"] if turns and turns.table.deciding:
            Hint(app, turns)
        case ["share"] if turns:
            Share.of_table(app, turns)
        case ["seen"] if turns:
            show_panel("seen", "Cards seen", memory.cards_seen(turns.table.view))
        case ["daily", "result"] if turns:
            daily.show_result(turns.table.save)
        case ["review", _, *number] if turns:
            subject = Subject.of(turns.table.save, turns.table.bottom, *map(int, number))
            if subject.numbers:
                Review(app, subject)
