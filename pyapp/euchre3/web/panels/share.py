"""Links to a decision, a hand or a game, and the line that embeds one."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from euchre3.coach import review
from euchre3.coach.advice import Advice, advise
from euchre3.coach.review import Decision
from euchre3.engine.cards import sorted_hand
from euchre3.engine.moves import Move
from euchre3.engine.view import View
from euchre3.formats import links
from euchre3.formats.position_v1_writer import position_link
from euchre3.table.replaying import Subject
from euchre3.table.save import HINT
from euchre3.table.scene import Button
from euchre3.ui.words.moves import move_label
from euchre3.ui.words.reasons import word_reason
from euchre3.web import markup
from euchre3.web.pacing import result_of
from euchre3.web.panels.panel import Panel, copy_box, options
from euchre3.web.shell import js_shell
from euchre3.web.turns import Turns

if TYPE_CHECKING:
    from euchre3.web.app import App


class Puzzle(NamedTuple):
    view: View
    played: tuple[Move, ...] = ()
    tell: Callable[[], None] | None = None
    """Marks the game as helped, if the answer bears on a hand still being played."""


Choices = dict[str, Puzzle | Callable[[], str]]
"""By label: a puzzle, or what writes a link's fragment."""


class Share(Panel):
    name = "share"

    def __init__(self, app: "App", choices: Choices, first: int = 0) -> None:
        self._choices = list(choices.values())
        self._advice: Advice | None = None
        html = (
            f'<label class="field"{" hidden" * (len(choices) == 1)}>What to share'
            f'<select id="share-what" data-input="what">{options(dict(enumerate(choices)), first)}'
            '</select></label><label class="field" id="share-asks">Your question'
            f'<input id="share-question" type="text" maxlength="{links.MAX_QUESTION}" '
            'data-input="question" placeholder="What would you do?"></label>'
            '<div id="share-out" class="parts"></div>'
        )
        nothing = "<p>There is nothing to share until you have had a decision to make.</p>"
        super().__init__(app, "Share this hand", html if choices else nothing)
        if choices:
            self.on_what(str(first))

    @classmethod
    def of_review(cls, app: "App", subject: Subject, decision: Decision | None = None) -> None:
        choices, decisions = _finished(subject), subject.decisions()
        first = len(choices) + decisions.index(decision) if decision else 0
        cls(app, choices | _puzzles(decisions), first)

    @classmethod
    def of_table(cls, app: "App", turns: Turns) -> None:
        table, number = turns.table, len(turns.table.save.game.hands)
        if table.hand.points is not None:
            cls.of_review(app, Subject.of(table.save, table.bottom, number))
            return

        def tell() -> None:
            table.mark(HINT)
            turns.show()

        choices: Choices = {}
        if table.deciding:
            choices["Puzzle: my decision now"] = Puzzle(table.view, (), tell)
        if table.holder is not None:
            choices |= _puzzles(review.decisions(table.hand, number, table.holder), tell)
        if number > 1:
            choices |= _finished(Subject.of(table.save, table.bottom, number - 1))
        cls(app, choices)

    def on_what(self, index: str) -> None:
        self.stop()
        self._advice, choice = None, self._choices[int(index)]
        self.part("asks").hidden = not isinstance(choice, Puzzle)
        if not isinstance(choice, Puzzle):
            self._offer("It opens as a review, where every card can be seen.")
            self._write(choice())
        elif choice.tell:
            warning = (
                "The link holds the coach’s answer, so this game will count as played with hints."
            )
            make = markup.buttons(Button("Make the link", "panel:make", look="go"))
            self.fill("out", f"<p>{warning}</p>{make}")
        else:
            self.on_make("")

    def on_make(self, _: str) -> None:
        choice = self._choices[int(self.part("what").value)]
        if isinstance(choice, Puzzle):
            self.fill("out", '<p role="status">Working out the answer…</p>')
            self.start(self._make(choice))

    async def _make(self, puzzle: Puzzle) -> None:
        self._advice = await result_of(advise(puzzle.view, *puzzle.played))
        if puzzle.tell:
            puzzle.tell()
        self._offer("It shows only what you could see, and the answer once the reader has chosen.")
        self.on_question("")

    def on_question(self, _: str) -> None:
        if self._advice:
            view = self._advice.view
            shown = sorted_hand(view.cards, view.board.trump)
            reason, question = str(word_reason(self._advice.reason)), self.part("question").value
            self._write(position_link(self._advice, reason, shown, question))

    def _offer(self, about: str) -> None:
        self.fill(
            "out",
            f'<p class="aside">{about}</p>'
            + copy_box("share-link", "The link", "Copy the link")
            + '<details><summary>Put it in a blog post</summary><div class="parts">'
            + copy_box("share-line", "The line to paste", "Copy the line")
            + "</div></details>",
        )

    def _write(self, fragment: str) -> None:
        self.part("link").value = f"{js_shell.home}#{fragment}"
        embedded = f"{js_shell.home}?embed=1#{fragment}"
        self.part("line").value = js_shell.iframeLine(embedded, "A hand of Euchre")


def _finished(subject: Subject) -> Choices:
    game, seat = subject.game, subject.seat
    choices: Choices = {}
    if game.winner is not None and len(game.hands) in subject.numbers:
        choices["The whole game"] = partial(links.game_link, game, seat)
    for number in subject.numbers:
        choices[f"All of hand {number}"] = partial(links.hand_link, game.hands[number - 1], seat)
    return choices


def _puzzles(decisions: list[Decision], tell: Callable[[], None] | None = None) -> Choices:
    return {
        f"Puzzle: hand {number}, move {step + 1} ({move_label(view, move)})": Puzzle(
            view, (move,), tell
        )
        for number, step, view, move in decisions
    }
