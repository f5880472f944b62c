"""Ask's first screen, where the player chooses the game and dealer and picks or types the cards."""

from typing import assert_never

from euchre3.app import routes
from euchre3.app.blocks import Block, CardRow, Choice, Field, Group, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button, CardLook, Face, Words, faces
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Panel
from euchre3.engine.cards import DECK, Card, Cards
from euchre3.engine.named_games import GAMES
from euchre3.engine.phrase import card_sign, say
from euchre3.engine.variants import variant_of
from euchre3.features.ask.form import CARD_FIELDS, AskForm, cards_as_text
from euchre3.features.ask.position import seat_names
from euchre3.features.ask.typed_cards import readable_cards
from euchre3.words.rules import rules_line

_CAPTIONS_AND_EXAMPLES = {
    "dealt": ("Your five cards, as dealt", "such as Jc Qc Ad 9d 9h"),
    "upcard": ("The upcard", "such as 10c"),
    "received": ("The dummy or spare, if you took it", ""),
}
_DEALERS = {
    "me": "You",
    "left": "On your left",
    "partner": "Your partner",
    "right": "On your right",
    "opponent": "Your opponent",
}


class ChangeField(Typed):
    """Set the named field. The one named "typing" is set while cards are typed, not picked."""

    name: str = ""


class PickCard(Intent):
    """Add a card to the hand, make it the upcard, or put it back."""

    card: Card


class ClearHand(Intent):
    """Forget the cards and the moves."""


class ToTheTable(Intent):
    """Go on to the table, if the cards and scores can be read."""


def unread_moves_note(form: AskForm) -> tuple[Block, ...]:
    """Return a note with the moves typed in an earlier release, if they no longer read."""
    unread = form.entered().unread
    note = f"Moves are now tapped in at the table. You had typed: “{unread}”"
    return (Text(note, id="ask-unread"),) if unread else ()


class AskDealPanel(Panel):
    """The screen for entering a deal."""

    def __init__(self, context: Context, _: routes.Ask) -> None:
        self._context, self._form, self._problem = context, context.app.shared(AskForm), ""

    def press(self, intent: ChangeField | PickCard | ClearHand | ToTheTable) -> None:
        match intent:
            case ChangeField(game, "game"):
                self._form.change_game(game)
            case ChangeField(value, name):
                self._form.change(**{name: value})
                return  # The problem stays in sight while it is being fixed.
            case PickCard(card):
                self._pick(card)
            case ClearHand():
                self._form.clear_hand()
            case ToTheTable():
                try:
                    self._form.deal()
                except ValueError as error:
                    self._problem = str(error)
                    return
                self._context.push(routes.Answer())
            case _:
                assert_never(intent)
        self._problem = ""

    def _picked(self) -> tuple[Cards, Cards]:
        """Return the hand and upcard as far as they read, so that a typo loses only one card."""
        hand = readable_cards(self._form["dealt"])
        upcard = readable_cards(self._form["upcard"])[:1]
        return hand, tuple(card for card in upcard if card not in hand)

    def _pick(self, card: Card) -> None:
        hand, upcard = self._picked()
        if card in (*hand, *upcard):
            hand, upcard = (
                tuple(kept for kept in cards if kept != card) for cards in (hand, upcard)
            )
        elif len(hand) < 5:
            hand = (*hand, card)
        else:
            upcard = (card,)
        self._form.change(dealt=cards_as_text(hand), upcard=cards_as_text(upcard))
        if card in readable_cards(self._form["received"]):
            self._form.change(received="")

    def scene(self) -> PanelScene:
        games = {name: game.title for name, game in GAMES.items()}
        names = seat_names(self._form.rules)
        dealers = {str(seat): _DEALERS[name] for seat, name in enumerate(names)}
        choices = (self._choice("game", "Game", games), self._choice("dealer", "Dealer", dealers))
        rules = f"{rules_line(self._form.rules)}. House rules are those chosen for your next deal."
        entered, typing = self._form.entered(), self._form["typing"]
        anything = entered.moves or entered.unread or any(self._form[name] for name in CARD_FIELDS)
        foot = (
            Text(self._problem, "problem", "ask-problem"),
            Button("Pick" if typing else "Type", ChangeField("" if typing else "yes", "typing")),
            Button("Clear", ClearHand() if anything else None),
            Button("To the table", ToTheTable(), "go"),
        )
        blocks = (
            *unread_moves_note(self._form),
            Group(choices, "across"),
            *(self._card_fields() if typing else self._deck()),
            Group(self._score_fields(), "across"),
            Text(rules, "aside"),
            Group(foot, "buttons foot"),
        )
        return PanelScene("Ask about a hand", blocks)

    def _card_fields(self) -> tuple[Block, ...]:
        rules = self._form.rules
        extra_hand = rules.dummy or variant_of(rules).swaps or self._form["received"]
        wanted = (name for name in CARD_FIELDS if extra_hand or name != "received")
        return tuple(self._field(name, *_CAPTIONS_AND_EXAMPLES[name]) for name in wanted)

    def _deck(self) -> tuple[Block, ...]:
        """Return the deck to pick from, under a line that says what to tap next."""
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
            if self._form.entered().moves:
                return "Go on with this hand, or clear it."
            return say("Five cards, and {} turned up.", card_sign(upcard[0]))
        face_down = variant_of(self._form.rules).swaps
        return "Tap the upcard, if it has been turned." if face_down else "Now tap the upcard."

    def _score_fields(self) -> tuple[Field, ...]:
        """Return a field for each team's score, named by the team's first seat."""
        rules = self._form.rules
        owners = ["Your", *(f"{name.title()}’s" for name in seat_names(rules)[1:])]
        if rules.seating.has_partners:
            owners = ["Your team’s", "Their"]
        return tuple(
            self._field(f"score{seat}", f"{owner} score", "0")._replace(look="number")
            for seat, owner in enumerate(owners)
        )

    def _field(self, name: str, caption: str, example: str) -> Field:
        typing = ChangeField(name=name)
        return Field(f"ask-{name}", caption, self._form[name], typing, example, enter=ToTheTable())

    def _choice(self, name: str, caption: str, options: dict[str, str]) -> Choice:
        return Choice(f"ask-{name}", caption, options, self._form[name], ChangeField(name=name))
