"""What Ask has been told. Taps and typing write the same fields, so each shows in the other."""

import json
from collections.abc import Callable, Iterable, Mapping

from euchre3.engine.cards import Card, label
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.seats import SEATS
from euchre3.engine.view import View
from euchre3.features.ask.spoken.meaning import awaited
from euchre3.features.ask.spoken.position import ME, Position
from euchre3.features.ask.spoken.reading import Facts, read_facts, read_scores
from euchre3.features.ask.spoken.retelling import retold
from euchre3.formats.fields import NewerFormat, field, read_json, version_of
from euchre3.session.setup import Setup
from euchre3.storage.store import Store

VERSION, _KEY, _LONGEST = 1, "ask", 5_000_000
CARD_FIELDS = ("dealt", "received", "upcard")


def written(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


class AskForm:
    """Text, by field. It is stored, so that closing or reloading loses nothing."""

    def __init__(self, store: Store, options: Callable[[], Mapping[str, str]]) -> None:
        self._store, self._options = store, options
        self._unstored: dict[str, str] = {}
        """The fields, for as long as the store holds a newer release's, which are left alone."""

    def _stored(self) -> dict[str, str] | None:
        """Read the fields. Damaged ones start again, and a newer release's give None."""
        try:
            data = read_json(self._store.get(_KEY) or "", _LONGEST)
            version_of(data, VERSION)
            typed = field(data, "typed", dict)
        except NewerFormat:
            return None
        except ValueError:
            return {}
        return {name: text for name, text in typed.items() if isinstance(text, str)}

    def _typed(self) -> dict[str, str]:
        stored = self._stored()
        return self._unstored if stored is None else stored

    def __getitem__(self, name: str) -> str:
        text = self._typed().get(name, "")
        if name == "game" and text not in GAMES:
            return self._options().get("game", DEFAULT_GAME)
        return "0" if name == "dealer" and text not in map(str, SEATS) else text

    def change(self, **texts: str) -> None:
        typed = self._typed()
        if "said" in texts:
            typed.pop("tapped", None)
        if self._stored() is None:
            self._unstored = typed | texts
        else:
            self._store.set(_KEY, json.dumps({"version": VERSION, "typed": typed | texts}))

    def forget_hand(self) -> None:
        self.change(**dict.fromkeys((*CARD_FIELDS, "said"), ""))

    def keep(self, position: Position) -> None:
        """One that was tapped in. Its words are read back as they stand, with nothing assumed."""
        cards = {"upcard": written(position.upcard), "received": written(position.received)}
        self.change(**cards, said=retold(position), tapped="yes")

    @property
    def rules(self) -> Rules:
        """The house rules are those chosen for the next deal."""
        return Setup.from_form({**self._options(), "game": self["game"]}).rules

    def position(self) -> Position:
        """Raises a ValueError that names the fault."""
        scores = read_scores([self[f"score{seat}"] for seat in SEATS])
        texts = (self[name] for name in (*CARD_FIELDS, "said"))
        facts = Facts(self.rules, int(self["dealer"]), scores, *texts)
        return read_facts(facts, to_my_decision=not self["tapped"])

    def decision(self) -> View:
        position = self.position()
        if position.board.to_act != ME:
            raise ValueError(f"You have nothing to decide. {awaited(position.board)}")
        return position.view
