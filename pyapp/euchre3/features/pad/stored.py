"""The score pad as it is stored. docs/formats.md describes the text."""

import json
from typing import Any, NamedTuple

from euchre3.engine.players import clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.seats import SEATS
from euchre3.engine.variants import variant_of
from euchre3.formats.fields import field, read_json, version_of

VERSION = 1
MAX_LENGTH = 1_000_000
TRICKS = range(6)


class PadHand(NamedTuple):
    """What the players say happened. The pad keeps no points: the engine works them out."""

    maker: Seat | None = None
    tricks: int | None = None
    """The maker's."""
    alone: bool = False
    lone_defender: Seat | None = None
    redealt: bool = False

    @property
    def complete(self) -> bool:
        return self.maker is None or self.tricks is not None

    def may_be_alone(self, rules: Rules) -> tuple[Seat, ...]:
        if self.maker is None:
            return ()
        maker_may = rules.dummy or variant_of(rules).alone_with_call
        return tuple(s for s in SEATS if (maker_may if s == self.maker else rules.defend_alone))

    def fits(self, rules: Rules) -> bool:
        """Whether a hand could go so under these rules."""
        if self.maker is None:
            return self in uncalled_hands(rules)
        allowed = self.may_be_alone(rules)
        return (
            not self.redealt
            and (not self.alone or self.maker in allowed)
            and self.lone_defender in {None, *allowed} - {self.maker}
        )


THROWN_IN, REDEALT = PadHand(), PadHand(redealt=True)


def uncalled_hands(rules: Rules) -> tuple[PadHand, ...]:
    """The ways in which a hand can end with no trump named."""
    allowed = {THROWN_IN: not rules.stick_the_dealer, REDEALT: rules.farmers_hand}
    return tuple(hand for hand in allowed if allowed[hand])


class PadGame(NamedTuple):
    rules: Rules
    first_dealer: Seat = 0
    hands: tuple[PadHand, ...] = ()
    earlier_wins: Scores = (0, 0, 0)
    """Each seat's games this evening, before this one."""


class Entry(NamedTuple):
    """What the form holds, and has yet to score."""

    hand: PadHand | None = None
    correcting: int | None = None
    """The index of the hand that it will replace."""


class Pad(NamedTuple):
    game: PadGame
    names: tuple[str, ...] = ("", "", "")
    begun: bool = False
    """False until the players and the rules have been settled."""
    entry: Entry = Entry()
    before: tuple[PadGame, ...] = ()
    """What Undo goes back to, the latest last."""

    def to_text(self) -> str:
        hand, correcting = self.entry
        return json.dumps(
            {
                "version": VERSION,
                "names": self.names,
                "begun": self.begun,
                "game": _game_data(self.game),
                "entry": {"hand": hand and hand._asdict(), "correcting": correcting},
                "before": [_game_data(game) for game in self.before],
            }
        )

    @classmethod
    def from_text(cls, text: str) -> "Pad":
        """Raises a ValueError that names what is wrong."""
        data = read_json(text, MAX_LENGTH)
        version_of(data, VERSION)
        game, entry = _read_game(field(data, "game", dict)), field(data, "entry", dict)
        hand = None if entry.get("hand") is None else _read_hand(entry["hand"], game.rules)
        return cls(
            game,
            tuple(map(clean_name, _three(data, "names", str))),
            field(data, "begun", bool),
            Entry(hand, _number(entry, "correcting", range(len(game.hands)))),
            tuple(map(_read_game, field(data, "before", list))),
        )


def _game_data(game: PadGame) -> dict[str, object]:
    return {
        "variant": game.rules.variant,
        "rules": game.rules.changes(),
        "first_dealer": game.first_dealer,
        "hands": [hand._asdict() for hand in game.hands],
        "earlier_wins": game.earlier_wins,
    }


def _read_game(data: object) -> PadGame:
    words = field(data, "rules", dict)
    words = {keyword: field(words, keyword, str) for keyword in words}
    rules = Rules.from_words(field(data, "variant", str), words)
    hands = tuple(_read_hand(hand, rules) for hand in field(data, "hands", list))
    if not all(hand.complete for hand in hands):
        raise ValueError("One of its hands has no “tricks”.")
    dealer, wins = field(data, "first_dealer", int), _three(data, "earlier_wins", int)
    if dealer not in SEATS:
        raise ValueError("Its “first_dealer” is damaged.")
    if min(wins) < 0:
        raise ValueError("Its “earlier_wins” are damaged.")
    return PadGame(rules, dealer, hands, wins)


def _read_hand(data: Any, rules: Rules) -> PadHand:
    alone, redealt = field(data, "alone", bool), field(data, "redealt", bool)
    maker, lone_defender = _number(data, "maker", SEATS), _number(data, "lone_defender", SEATS)
    hand = PadHand(maker, _number(data, "tricks", TRICKS), alone, lone_defender, redealt)
    if not hand.fits(rules):
        raise ValueError("One of its hands can’t happen under its rules.")
    return hand


def _number(data: Any, name: str, allowed: range | tuple[int, ...]) -> int | None:
    number: int | None = None if data.get(name) is None else field(data, name, int)
    if number is not None and number not in allowed:
        raise ValueError(f"Its “{name}” is damaged.")
    return number


def _three(data: object, name: str, kind: type) -> Any:
    values = tuple(field(data, name, list))
    if [type(value) for value in values] != [kind] * len(SEATS):
        raise ValueError(f"Its “{name}” are damaged.")
    return values
