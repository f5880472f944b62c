"""Ask about a hand from a real table."""

from html import escape
from typing import TYPE_CHECKING

from euchre3.coach.advice import advise
from euchre3.engine.cards import DECK, label
from euchre3.engine.notation import read_cards
from euchre3.engine.variants import VARIANTS
from euchre3.engine.view import View
from euchre3.formats.spoken import Facts, read_position
from euchre3.table.scene import Button, faces
from euchre3.table.setup import Setup
from euchre3.web import art, markup, pages
from euchre3.web.pacing import result_of
from euchre3.web.panels import figures
from euchre3.web.panels.panel import Panel, options, problem_line
from euchre3.web.panels.share import Puzzle, Share
from euchre3.web.shell import form, js_shell

if TYPE_CHECKING:
    from euchre3.web.app import App

_SEATS = ("You", "On your left", "On your right")
_CARD_FIELDS = {
    "dealt": ("Your five cards, as dealt", "such as Jc Qc Ad 9d 9h", 5),
    "upcard": ("The upcard", "such as 10c", 1),
    "received": ("The dummy or spare, if you took it", "", 5),
}
_PLAIN = 'data-input="typed" autocomplete="off" autocapitalize="off" spellcheck="false"'
_typed: dict[str, str] = {}
"""By field. It outlasts the panel, so that closing it loses nothing."""


class Ask(Panel):
    name = "ask"

    def __init__(self, app: "App") -> None:
        _typed.setdefault("game", form()["game"])
        games = options({game: game.title() for game in VARIANTS}, _typed["game"])
        dealers = options(dict(enumerate(_SEATS)), int(_typed.get("dealer", 0)))
        scores = "".join(
            f'<label class="field">{who}<input id="ask-score{seat}" type="text" placeholder="0" '
            f'inputmode="numeric" {_value(f"score{seat}")} {_PLAIN}></label>'
            for seat, who in enumerate(("Your score", "Left’s score", "Right’s score"))
        )
        cards = "".join(
            f'<div class="with-button"><label class="field">{caption}<input id="ask-{field}" '
            f'type="text" placeholder="{example}" {_value(field)} {_PLAIN}></label>'
            f'<button data-do="panel:pick:{field}" aria-label="Pick: {caption}">Pick</button></div>'
            for field, (caption, example, _) in _CARD_FIELDS.items()
        )
        html = (
            f'<div class="across"><label class="field">Game<select id="ask-game" {_PLAIN}>{games}'
            f'</select></label><label class="field">Dealer<select id="ask-dealer" {_PLAIN}>'
            f'{dealers}</select></label></div><div class="across">{scores}</div>{cards}'
            '<label class="field">What has been said and played, in order'
            f'<input id="ask-said" type="text" placeholder="empty if you speak first" '
            f"{_value('said')} {_PLAIN}>"
            '</label><p class="aside">Use words such as pass, order it up, hearts, swap, keep, '
            "took it, dummy and alone, then the cards played. House rules come from Options.</p>"
            f'<div class="buttons foot">{problem_line("ask")}'
            '<button class="go" data-do="panel:ask" data-enter>What should I do?</button></div>'
        )
        super().__init__(app, "Ask about a hand", html)

    def on_typed(self, _: str) -> None:
        for field in self.body.querySelectorAll("[data-input]"):
            _typed[field.id.removeprefix("ask-")] = field.value

    def on_pick(self, field: str) -> None:
        Picker(self, field)

    def on_ask(self, _: str) -> None:
        self.on_typed("")
        try:
            view = _position()
        except ValueError as error:
            self.complain(error)
        else:
            self.complain("")
            Answer(self.app, view)


def _value(field: str) -> str:
    return f'value="{escape(_typed.get(field, ""))}"'


def _position() -> View:
    scores = [_typed[f"score{seat}"].strip() or "0" for seat in range(3)]
    if not all(score.isdecimal() and len(score) < 3 for score in scores):
        raise ValueError("A score is a whole number from 0 to 99.")
    rules = Setup.from_form(form() | {"game": _typed["game"]}).rules
    cards = (_typed[field] for field in ("dealt", "received", "upcard", "said"))
    view = read_position(Facts(rules, int(_typed["dealer"]), [*map(int, scores)], *cards))
    if (seat := view.board.to_act) is None:
        raise ValueError("That hand is over, so there is nothing left to decide.")
    if seat != view.seat:
        who = f"the player {_SEATS[seat].lower()}"
        raise ValueError(f"It isn’t your turn yet. Add what {who} said or played next.")
    return view


class Answer(Panel):
    name = "answer"

    def __init__(self, app: "App", view: View) -> None:
        self._view = view
        held = pages.cards(faces(view.cards, view.board.trump))
        waiting = '<div id="answer-advice" class="parts" aria-live="polite"><p>Thinking…</p></div>'
        super().__init__(app, "The coach says", held + waiting)
        self.start(self._advise())

    async def _advise(self) -> None:
        advice = await result_of(advise(self._view))
        share = markup.buttons(Button("Share this hand", "panel:share"))
        self.fill("advice", figures.advice(advice) + share)

    def on_share(self, _: str) -> None:
        Share(self.app, {"": Puzzle(self._view)})


class Picker(Panel):
    """Fills in one of Ask's fields by taps."""

    name = "picker"

    def __init__(self, ask: Ask, field: str) -> None:
        self._ask, self._field = ask, ask.part(field)
        caption, _, self._wanted = _CARD_FIELDS[field]
        try:
            self._chosen = list(read_cards(self._field.value))
        except ValueError:
            self._chosen = []
        done = '<div class="buttons"><button class="go" data-close>Done</button></div>'
        super().__init__(ask.app, caption, f'<div id="picker-deck" class="deck"></div>{done}')
        self._draw()

    def _draw(self) -> None:
        cards = (
            f'<button class="{art.card_classes(face._replace(look="chosen" * chosen))}" '
            f'data-do="panel:card:{face.card}" '
            f'aria-pressed="{str(chosen).lower()}">{art.card_inside(face)}</button>'
            for face in faces(DECK, None)
            for chosen in (face.card in self._chosen,)
        )
        self.fill("deck", "".join(cards))

    def on_card(self, card: str) -> None:
        others = [each for each in self._chosen if each != card]
        self._chosen = others if card in self._chosen else [*others, card][-self._wanted :]
        self._field.value = " ".join(map(label, self._chosen))
        self._ask.on_typed("")
        self._draw()
        if self._wanted == 1 and self._chosen:
            js_shell.closePanel(self.name)
