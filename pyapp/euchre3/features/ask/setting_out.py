"""Ask's first page: the game, the dealer and the cards, picked or typed."""

from typing import TypeAlias, assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, CardRow, Choice, Field, Group, PanelScene, Text
from euchre3.app.controls import Button, CardLook, Face, Words, faces
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Context, Panel
from euchre3.engine.cards import DECK, Card, Cards
from euchre3.engine.named_games import GAMES
from euchre3.engine.phrase import card_sign, say
from euchre3.engine.variants import variant_of
from euchre3.features.ask.form import AskForm, written
from euchre3.features.ask.spoken.cards import readable_cards
from euchre3.features.ask.spoken.reading import PartlyRead
from euchre3.words.rules import rules_line

_DEALERS = {"0": "You", "1": "On your left", "2": "On your right"}
_SCORES = ("Your score", "Left’s score", "Right’s score")
_TYPED = {
    "dealt": ("Your five cards, as dealt", "such as Jc Qc Ad 9d 9h"),
    "upcard": ("The upcard", "such as 10c"),
    "said": ("What has been said and played, in order", "such as pass, left orders it up"),
    "received": ("The dummy or spare, if you took it", ""),
}


class TypeFact(Typed):
    name: str = ""


class PickCard(Intent):
    card: Card


class SwitchEntry(Intent):
    """Between picking and typing."""


class ClearHand(Intent):
    pass


class ToTheTable(Intent):
    pass


AskTap: TypeAlias = TypeFact | PickCard | SwitchEntry | ClearHand | ToTheTable


class AskPanel(Panel):
    answers = AskTap

    def __init__(self, context: Context, form: AskForm) -> None:
        self._context, self._form, self._problem = context, form, ""

    def press(self, intent: AskTap) -> None:
        match intent:
            case TypeFact(value, name):
                self._form.change(**{name: value})
                return  # The problem stays in sight while it is mended.
            case PickCard(card):
                self._pick(card)
            case SwitchEntry():
                self._form.change(typing="" if self._typing else "yes")
            case ClearHand():
                self._form.forget_hand()
            case ToTheTable():
                self._problem = self._fault()
                if not self._problem:
                    self._context.push(routes.Answer())
                return
            case _:
                assert_never(intent)
        self._problem = ""

    def _fault(self) -> str:
        try:
            self._form.position()
        except PartlyRead as error:
            # Out of sight, the words can't be mended here. The table shows how far they fit.
            return str(error) if self._typing else ""
        except ValueError as error:
            return str(error)
        return ""

    @property
    def _typing(self) -> bool:
        return bool(self._form["typing"])

    def _picked(self) -> tuple[Cards, Cards]:
        """The hand and the upcard, as far as they can be read: one slip doesn't cost the rest."""
        hand = readable_cards(self._form["dealt"])
        upcard = readable_cards(self._form["upcard"])[:1]
        return hand, tuple(card for card in upcard if card not in hand)

    def _pick(self, card: Card) -> None:
        hand, upcard = self._picked()
        if card in (*hand, *upcard):
            hand, upcard = (tuple(c for c in cards if c != card) for cards in (hand, upcard))
        elif len(hand) < 5:
            hand = (*hand, card)
        else:
            upcard = (card,)
        self._form.change(dealt=written(hand), upcard=written(upcard))
        if card in readable_cards(self._form["received"]):
            self._form.change(received="")

    def scene(self) -> PanelScene:
        games = {game: named.title for game, named in GAMES.items()}
        choices = (self._choice("game", "Game", games), self._choice("dealer", "Dealer", _DEALERS))
        scores = tuple(
            self._field(f"score{seat}", caption, "0")._replace(look="number")
            for seat, caption in enumerate(_SCORES)
        )
        rules = f"{rules_line(self._form.rules)}. House rules are those chosen for your next deal."
        anything = any(self._form[name] for name in _TYPED)
        foot = (
            Text(self._problem, "problem", "ask-problem"),
            Button("Pick" if self._typing else "Type", SwitchEntry()),
            Button("Clear", ClearHand() if anything else None),
            Button("To the table", ToTheTable(), "go"),
        )
        blocks = (
            Group(choices, "across"),
            *(self._fields() if self._typing else self._deck()),
            Group(scores, "across"),
            Text(rules, "aside"),
            Group(foot, "buttons foot"),
        )
        return PanelScene("Ask about a hand", blocks)

    def _fields(self) -> tuple[Block, ...]:
        rules = self._form.rules
        extra_hand = rules.dummy or variant_of(rules).swaps or self._form["received"]
        wanted = (name for name in _TYPED if extra_hand or name != "received")
        return tuple(self._field(name, *_TYPED[name]) for name in wanted)

    def _deck(self) -> tuple[Block, ...]:
        hand, upcard = self._picked()

        def pickable(face: Face) -> Face:
            look: CardLook = (
                "chosen" if face.card in hand else "marked" if face.card in upcard else ""
            )
            return face._replace(look=look, intent=PickCard(face.card), pressed=bool(look))

        deck = CardRow(tuple(map(pickable, faces(DECK, None))), "deck")
        return Text(self._next_step(hand, upcard), "status", "ask-step"), deck

    def _next_step(self, hand: Cards, upcard: Cards) -> Words:
        if not hand:
            return "Tap the five cards that you were dealt."
        if len(hand) != 5:
            more = 5 - len(hand)
            return f"Tap {more} more of your cards." if more > 0 else f"Put {-more} back."
        if upcard:
            if self._form["said"]:
                return "Go on with this hand, or clear it."
            return say("Five cards, and {} turned up.", card_sign(upcard[0]))
        face_down = variant_of(self._form.rules).swaps
        return "Tap the upcard, if it has been turned." if face_down else "Now tap the upcard."

    def _field(self, name: str, caption: str, example: str) -> Field:
        typing = TypeFact(name=name)
        return Field(f"ask-{name}", caption, self._form[name], typing, example, enter=ToTheTable())

    def _choice(self, name: str, caption: str, options: dict[str, str]) -> Choice:
        return Choice(f"ask-{name}", caption, options, self._form[name], TypeFact(name=name))
