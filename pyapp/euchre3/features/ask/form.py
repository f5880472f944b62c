"""Keeps what has been entered in Ask, so that closing or reloading the page loses nothing."""

from collections.abc import Iterable
from contextlib import suppress

from euchre3.app.app import App
from euchre3.engine.cards import Card, label
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.features.ask.position import ME, Position, read_deal, seat_names
from euchre3.features.ask.stored import KEY, StoredAsk
from euchre3.features.ask.typed_moves import read_moves, read_question
from euchre3.session.settings import chosen
from euchre3.session.setup import Setup
from euchre3.storage.stored_value import StoredValue

CARD_FIELDS = ("dealt", "upcard", "received")


def cards_as_text(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


class AskForm:
    """Ask's fields, which are text, and the moves that have been tapped in.

    Tapping a card and typing one write the same field, so each way shows in the other.
    """

    def __init__(self, app: App) -> None:
        self._stored = StoredValue(
            app.page.store, KEY, StoredAsk.from_json, StoredAsk.to_json, StoredAsk({})
        )
        self._options = app.page.form

    def __getitem__(self, name: str) -> str:
        """Return the text of a field, or the default for a game or dealer that isn't chosen."""
        text = self._stored.get().typed.get(name, "")
        if name == "game" and text not in GAMES:
            return chosen(self._options(), "game")
        return str(ME) if name == "dealer" and text not in map(str, self.rules.seats) else text

    @property
    def rules(self) -> Rules:
        """Return the chosen game, under the house rules that are set for the next deal."""
        return Setup.from_form({**self._options(), "game": self["game"]}).rules

    def entered(self) -> StoredAsk:
        """Return all that has been entered, with the text of version 1's moves read as moves."""
        stored = self._stored.get()
        typed = dict(stored.typed)
        said, tapped = typed.pop("said", "").strip(), typed.pop("tapped", "")
        if not said:
            return stored._replace(typed=typed)
        try:
            # Taps wrote down every move, so nothing is assumed after the last of them.
            position = (read_moves if tapped else read_question)(self.deal(), said)
        except ValueError:
            return StoredAsk(typed, unread=said)
        return StoredAsk(typed, tuple(position.moves_with_seats))

    def deal(self) -> Position:
        """Return the position before any move, or raise a ValueError that names the fault."""
        scores = [self[f"score{team[0]}"] for team in self.rules.seating.teams]
        cards = {name: self[name] for name in CARD_FIELDS}
        return read_deal(self.rules, int(self["dealer"]), scores, **cards)

    def replay(self) -> tuple[Position, bool]:
        """Return the position after as many moves as fit the deal, and whether all of them do.

        A move stops fitting when the player changes a card, the dealer or a rule.
        """
        position, moves = self.deal(), self.entered().moves
        with suppress(ValueError):
            for seat, move in moves:
                if seat != position.board.to_act:
                    break
                position = position.after(move)
        return position, len(position.moves) == len(moves)

    def change(self, **texts: str) -> None:
        """Set these fields, and keep the other fields and the moves."""
        entered = self.entered()
        # The game is written down too, so that choosing another to play doesn't change this hand.
        typed = entered.typed | {"game": self["game"]} | texts
        self._stored.set(entered._replace(typed=typed))

    def change_game(self, game: str) -> None:
        """Choose another game. The dealer keeps their place, which may be another seat there."""
        dealer = seat_names(self.rules)[int(self["dealer"])]
        self.change(game=game)
        names = seat_names(self.rules)
        if dealer in names:
            self.change(dealer=str(names.index(dealer)))

    def clear_hand(self) -> None:
        """Forget the cards and the moves, but not the game, the dealer or the scores."""
        self._stored.set(StoredAsk(self.entered().typed | dict.fromkeys(CARD_FIELDS, "")))

    def save(self, position: Position) -> None:
        """Store the position's moves, and the cards that they revealed."""
        entered = self.entered()
        typed = entered.typed | {
            "upcard": cards_as_text(position.upcard),
            "received": cards_as_text(position.received),
        }
        self._stored.set(entered._replace(typed=typed, moves=tuple(position.moves_with_seats)))
