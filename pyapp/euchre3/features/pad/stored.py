"""Holds the score pad's data, and keeps it in localStorage. docs/formats.md describes the text."""

import json
from typing import NamedTuple

from euchre3.app.app import App
from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.engine.players import clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.variants import variant_of
from euchre3.formats.fields import build, read_versioned, require
from euchre3.storage.store import StoreRow, whole_text
from euchre3.storage.stored_value import StoredValue

VERSION, KEY = 1, "pad"
TRICKS = range(6)


class PadHand(NamedTuple):
    """What the players say happened. The pad keeps no points: the engine works them out."""

    maker: Seat | None = None
    tricks: int | None = None
    """These are the tricks that the makers took."""
    alone: bool = False
    lone_defender: Seat | None = None
    redealt: bool = False

    @property
    def complete(self) -> bool:
        """Return whether enough is known to score the hand."""
        return self.maker is None or self.tricks is not None

    def may_be_alone(self, rules: Rules) -> tuple[Seat, ...]:
        """Return the seats that could have played this hand alone."""
        if self.maker is None:
            return ()
        maker_may = rules.dummy or variant_of(rules).alone_with_call
        defenders = rules.seating.opponents_of(self.maker) if rules.defend_alone else ()
        return tuple(sorted((self.maker, *defenders) if maker_may else defenders))

    def fits(self, rules: Rules) -> bool:
        """Return whether a hand could go this way under these rules."""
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
    """Return the ways in which a hand can end with no trump named."""
    allowed = {THROWN_IN: not rules.stick_the_dealer, REDEALT: rules.farmers_hand}
    return tuple(hand for hand in allowed if allowed[hand])


class PadGame(NamedTuple):
    """One game on the pad."""

    rules: Rules
    first_dealer: Seat
    hands: tuple[PadHand, ...]
    earlier_wins: Scores
    """This counts the games that each seat won before this one."""


class HandForm(NamedTuple):
    """What has been entered in the form, and is not yet on the sheet."""

    hand: PadHand | None = None
    correcting: int | None = None
    """This is the index of the hand that it will replace, if it is a correction."""


class Pad(NamedTuple):
    """Everything on the score pad."""

    game: PadGame
    names: tuple[str, ...]
    begun: bool = False
    """This is false until the players and the rules have been settled."""
    entry: HandForm = HandForm()
    before: tuple[PadGame, ...] = ()
    """These are the earlier states of the game that Undo goes back to, the latest last."""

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
        """Read a pad, or raise a ValueError that names what is wrong."""
        stored = build(_PadJson, read_versioned(text, VERSION))
        game, (hand, correcting) = _checked_game(stored.game), stored.entry
        require(len(stored.names) == len(game.rules.seats), "names")
        require(correcting in (None, *range(len(game.hands))), "correcting")
        if hand:
            _check_hand(hand, game.rules)
        names, before = map(clean_name, stored.names), map(_checked_game, stored.before)
        return cls(game, tuple(names), stored.begun, stored.entry, tuple(before))


_RULES = Rules(DEFAULT_GAME)
BLANK = Pad(PadGame(_RULES, 0, (), _RULES.seating.no_points), ("",) * len(_RULES.seats))


class _GameJson(NamedTuple):
    """A PadGame as it is stored, with its rules in words."""

    variant: str
    rules: dict[str, str]
    first_dealer: Seat
    hands: tuple[PadHand, ...]
    earlier_wins: Scores


class _PadJson(NamedTuple):
    """A Pad as it is stored."""

    game: _GameJson
    names: list[str]
    begun: bool
    entry: HandForm
    before: list[_GameJson]


def _game_data(game: PadGame) -> dict[str, object]:
    return {
        "variant": game.rules.variant,
        "rules": game.rules.changes(),
        "first_dealer": game.first_dealer,
        "hands": [hand._asdict() for hand in game.hands],
        "earlier_wins": game.earlier_wins,
    }


def _checked_game(stored: _GameJson) -> PadGame:
    rules, wins = Rules.from_words(stored.variant, stored.rules), stored.earlier_wins
    for hand in stored.hands:
        _check_hand(hand, rules)
        require(hand.complete, "tricks")
    require(stored.first_dealer in rules.seats, "first_dealer")
    require(len(wins) == len(rules.seats) and min(wins) >= 0, "earlier_wins")
    return PadGame(rules, stored.first_dealer, stored.hands, wins)


def _check_hand(hand: PadHand, rules: Rules) -> None:
    require(hand.maker in (None, *rules.seats), "maker")
    require(hand.tricks in (None, *TRICKS), "tricks")
    if not hand.fits(rules):
        raise ValueError("One of its hands can’t happen under its rules.")


class StoredPad(StoredValue[Pad]):
    """The one pad, which every tab shares. This tab shows `pad` until it calls `catch_up`.

    It lasts as long as the page, so it keeps any hands that storage had no room for.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app.page.store, KEY, Pad.from_text, Pad.to_text, BLANK)
        self.pad = self.get()

    def catch_up(self) -> bool:
        """Take what another tab has written, and return whether there was anything."""
        if self._store.get(KEY) in (None, self.text):
            return False
        theirs = self.get()
        if self.error is None:
            # The other tab never saw hands that didn't fit in storage, so Undo must find them.
            unstored = (self.pad.game,) if self.refused else ()
            self.pad, self.refused = theirs._replace(before=theirs.before + unstored), False
        return True

    def write(self, pad: Pad) -> None:
        self.pad = pad
        self.overwrite(pad)


def _is_in_use(text: str) -> bool:
    pad = Pad.from_text(text)
    return pad.begun or any(pad.names) or bool(pad.before)


# A blank pad is written out, because an open tab keeps its pad when the key only goes missing.
STORE = StoreRow(KEY, "the score pad", whole_text(_is_in_use, BLANK.to_text()), keep_damaged=True)
