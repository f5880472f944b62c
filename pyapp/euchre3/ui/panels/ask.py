"""Ask about a hand from a real table: the form, its card picker, and the answer."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeAlias, assert_never

from euchre3.coach.advice import Advice, advise
from euchre3.engine.board import SEATS
from euchre3.engine.cards import DECK, Card, label
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.notation import CARD_PATTERN, MAX_LENGTH, read_cards
from euchre3.engine.view import View
from euchre3.formats.fields import field, read_json
from euchre3.formats.spoken.reading import Facts, read_position
from euchre3.play.pacing import result_of
from euchre3.play.setup import Setup
from euchre3.play.shelf import Store
from euchre3.ui import places
from euchre3.ui.blocks import Block, Buttons, CardRow, Choice, Field, Group, PanelScene, Still, Text
from euchre3.ui.commands import GoBack
from euchre3.ui.controls import Button, faces
from euchre3.ui.intents import Intent, Typed
from euchre3.ui.panels.advice import THINKING, advice_blocks
from euchre3.ui.panels.panel import Context, Panel
from euchre3.ui.puzzle import state_of
from euchre3.ui.table.presenter import present
from euchre3.ui.table.ui_state import UiState

VERSION, _KEY, _LONGEST = 1, "ask", 5_000_000
_SEATS = ("You", "On your left", "On your right")
_SCORES = ("Your score", "Left’s score", "Right’s score")
_CARD_FIELDS = {
    "dealt": ("Your five cards, as dealt", "such as Jc Qc Ad 9d 9h", 5),
    "upcard": ("The upcard", "such as 10c", 1),
    "received": ("The dummy or spare, if you took it", "", 5),
}
_WORDS_TO_USE = (
    "Use words such as pass, order it up, hearts, swap, keep, took it, dummy and alone, then the "
    "cards played. House rules are those chosen for your next deal."
)


class AskForm:
    """What has been typed, by field. It is stored, so that closing or reloading loses nothing."""

    def __init__(self, store: Store, options: Mapping[str, str]) -> None:
        self._store, self._options = store, dict(options)

    def __getitem__(self, name: str) -> str:
        defaults = {"game": self._options.get("game", DEFAULT_GAME), "dealer": "0"}
        return str(self._typed().get(name, defaults.get(name, "")))

    def __setitem__(self, name: str, text: str) -> None:
        typed = self._typed() | {name: text}
        self._store.set(_KEY, json.dumps({"version": VERSION, "typed": typed}))

    def _typed(self) -> dict[str, object]:
        with suppress(ValueError):
            return dict(field(read_json(self._store.get(_KEY) or "", _LONGEST), "typed", dict))
        return {}

    def position(self) -> View:
        """Raises a ValueError that names the fault."""
        scores = [self[f"score{seat}"].strip() or "0" for seat in SEATS]
        if not all(score.isdecimal() and len(score) < 3 for score in scores):
            raise ValueError("A score is a whole number from 0 to 99.")
        rules = Setup.from_form(self._options | {"game": self["game"]}).rules
        cards = (self[name] for name in ("dealt", "received", "upcard", "said"))
        view = read_position(Facts(rules, int(self["dealer"]), [*map(int, scores)], *cards))
        if (seat := view.board.to_act) is None:
            raise ValueError("That hand is over, so there is nothing left to decide.")
        if seat != view.seat:
            who = f"the player {_SEATS[seat].lower()}"
            raise ValueError(f"It isn’t your turn yet. Add what {who} said or played next.")
        return view


class TypeFact(Typed):
    name: str = ""


class AskTheCoach(Intent):
    pass


class PickCard(Intent):
    card: Card


AskTap: TypeAlias = TypeFact | AskTheCoach


class AskPanel(Panel):
    answers = AskTap

    def __init__(self, context: Context, form: AskForm) -> None:
        self._context, self._form, self._problem = context, form, ""

    def press(self, intent: AskTap) -> None:
        match intent:
            case TypeFact(value, name):
                self._form[name] = value
            case AskTheCoach():
                try:
                    self._form.position()
                except ValueError as error:
                    self._problem = str(error)
                else:
                    self._problem = ""
                    self._context.visit(places.Answer())
            case _:
                assert_never(intent)

    def scene(self) -> PanelScene:
        games = {game: named.title for game, named in GAMES.items()}
        dealers = {str(seat): who for seat, who in enumerate(_SEATS)}
        choices = (self._choice("game", "Game", games), self._choice("dealer", "Dealer", dealers))
        scores = tuple(
            self._field(f"score{seat}", caption, "0")._replace(look="number")
            for seat, caption in enumerate(_SCORES)
        )
        cards = (
            Group(
                (self._field(name, caption, example), Button("Pick", places.Picker(name))),
                "with-button",
            )
            for name, (caption, example, _) in _CARD_FIELDS.items()
        )
        ask = Button("What should I do?", AskTheCoach(), "go")
        blocks: tuple[Block, ...] = (
            Group(choices, "across"),
            Group(scores, "across"),
            *cards,
            self._field(
                "said", "What has been said and played, in order", "empty if you speak first"
            ),
            Text(_WORDS_TO_USE, "aside"),
            Group((Text(self._problem, "problem", "ask-problem"), ask), "buttons foot"),
        )
        return PanelScene("Ask about a hand", blocks)

    def _field(self, name: str, caption: str, example: str) -> Field:
        typing = TypeFact(name=name)
        return Field(f"ask-{name}", caption, self._form[name], typing, example, enter=AskTheCoach())

    def _choice(self, name: str, caption: str, options: dict[str, str]) -> Choice:
        return Choice(f"ask-{name}", caption, options, self._form[name], TypeFact(name=name))


def _cards_among(text: str) -> list[Card]:
    """Those that can be read, so that one slip doesn't cost the rest."""
    with suppress(ValueError):
        return list(read_cards(text))
    found = re.finditer(rf"(?<!\w){CARD_PATTERN}(?!\w)", text[:MAX_LENGTH].lower())
    return list(dict.fromkeys(card for each in found for card in read_cards(each[0])))


class PickerPanel(Panel):
    """Fills in one of Ask's fields by taps."""

    answers = PickCard

    def __init__(self, form: AskForm, name: str) -> None:
        self._form, self._name = form, name
        self._caption, _, self._wanted = _CARD_FIELDS[name]
        self._chosen = _cards_among(form[name])

    def press(self, intent: PickCard) -> None:
        others = [card for card in self._chosen if card != intent.card]
        picked = intent.card not in self._chosen
        self._chosen = [*others, intent.card][-self._wanted :] if picked else others
        self._form[self._name] = " ".join(map(label, self._chosen))

    def scene(self) -> PanelScene:
        deck = tuple(
            face._replace(
                look="chosen" if chosen else "", intent=PickCard(face.card), pressed=chosen
            )
            for face in faces(DECK, None)
            for chosen in (face.card in self._chosen,)
        )
        done = Buttons((Button("Done", GoBack(), "go"),))
        return PanelScene(self._caption, (CardRow(deck, "deck"), done))


class AnswerPanel(Panel):
    def __init__(self, context: Context, view: View) -> None:
        self._view = view
        self._advice: Advice | None = None
        context.start(self._advise(context))

    async def _advise(self, context: Context) -> None:
        self._advice = await result_of(advise(self._view))
        context.redraw()

    def scene(self) -> PanelScene:
        answer: tuple[Block, ...] = (THINKING,)
        if self._advice:
            share = Button("Share this hand", places.Share(places.Asked()))
            answer = (*advice_blocks(self._advice), Buttons((share,)))
        table = Still(present(state_of(self._view), UiState()))
        columns = Group((Group(answer, id="answer-advice", live=True), table), "columns")
        return PanelScene("The coach says", (columns,), "wide")
