"""Describes a game on the score pad. It holds what the players said, and no points."""

import os
import time
from collections.abc import Sequence
from typing import NamedTuple

from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.engine.players import MAX_FULL_NAME
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.variants import variant_of
from euchre3.session.players import seat_players

TRICKS = range(6)
PENALTIES = (1, 2, 4, -1, -2, -4)
"""A positive penalty goes to the other side, and a negative one comes off the offender's score."""


class PadHand(NamedTuple):
    """One line of the sheet: a hand that was played or thrown in, or a penalty."""

    maker: Seat | None = None
    """This seat called trump or, on a penalty line, reneged."""
    tricks: int | None = None
    """These are the tricks that the makers took."""
    alone: bool = False
    lone_defender: Seat | None = None
    redealt: bool = False
    """If true, the same dealer deals again."""
    penalty: int = 0
    dealer: Seat | None = None
    """This is set only where the deal didn't pass as usual."""

    @property
    def complete(self) -> bool:
        """Return whether enough is known to score the hand."""
        if self.penalty:
            return self.maker is not None
        return self.maker is None or self.tricks is not None

    def may_be_alone(self, rules: Rules) -> tuple[Seat, ...]:
        """Return the seats that could have played this hand alone."""
        if self.maker is None or self.penalty:
            return ()
        variant = variant_of(rules)
        defender_may = rules.defend_alone and (self.alone or not variant.lone_defense_needs_loner)
        defenders = rules.seating.opponents_of(self.maker) if defender_may else ()
        maker_may = rules.dummy or variant.alone_with_call
        return tuple(sorted((self.maker, *defenders) if maker_may else defenders))

    def fits(self, rules: Rules) -> bool:
        """Return whether a hand could go this way under these rules."""
        if self.maker is None and not self.penalty:
            return self._replace(dealer=None) in uncalled_hands(rules)
        allowed = self.may_be_alone(rules)
        return (
            (self.tricks is None if self.penalty else not self.redealt)
            and (not self.alone or self.maker in allowed)
            and self.lone_defender in {None, *(seat for seat in allowed if seat != self.maker)}
        )


THROWN_IN, REDEALT = PadHand(), PadHand(redealt=True)


def uncalled_hands(rules: Rules) -> tuple[PadHand, ...]:
    """Return the ways in which a hand can end with no trump named."""
    allowed = {THROWN_IN: not rules.stick_the_dealer, REDEALT: rules.farmers_hand}
    return tuple(hand for hand in allowed if allowed[hand])


class PadGame(NamedTuple):
    """One game, with the people who played it."""

    id: str
    """This is its evening's id, a hyphen and its own part. Ids sort in the order of play."""
    rules: Rules
    names: tuple[str, ...]
    """These go clockwise. One more than the game has seats for is someone who sits it out."""
    started: str = ""
    hands: tuple[PadHand, ...] = ()
    first_dealer: Seat = 0
    next_dealer: Seat | None = None
    """This is set only if the next deal doesn't pass as usual."""
    earlier_wins: Scores = ()
    """Version 1 kept no finished games, but only this count of each seat's wins."""
    changed: int = 0
    """This is when it last changed, in milliseconds. Of two copies, the later one is kept."""
    named: str = ""
    """If this is set, the names are those that people had then, and not when it started."""
    hands_to_play: int = 0
    """A lent table may play this many called hands, in place of a target. It isn't stored."""

    @property
    def evening(self) -> str:
        return self.id.partition("-")[0]

    @property
    def is_blank(self) -> bool:
        return not self.hands and not any(self.earlier_wins)


def new_id(evening: str = "") -> str:
    """Return the id for the next game of this evening, or for the first game of a new one."""
    own = f"{time.time_ns():x}{os.urandom(2).hex()}"
    return f"{evening or own}-{own}"


def with_defaults(names: Sequence[str]) -> tuple[str, ...]:
    """Return the names with "Player 2" and so on for the blanks, and a number after any repeat."""
    players = seat_players([None] * len(names), names, longest=MAX_FULL_NAME)
    return tuple(player.name for player in players)


class HandForm(NamedTuple):
    """What has been entered in the form, and is not yet on the sheet."""

    hand: PadHand | None = None
    correcting: int | None = None
    """This is the index of the hand that it will replace, if it is a correction."""
    inserting: bool = False
    """If true, it goes above that hand instead."""
    asking_alone: bool = False
    """If true, the last tap was on Alone, so there is a switch for each possible loner."""


class Pad(NamedTuple):
    """The game that is open on the pad."""

    game: PadGame
    entry: HandForm = HandForm()
    before: tuple[PadGame, ...] = ()
    """These are the games that Undo goes back to, as they were then, the latest last."""

    @property
    def begun(self) -> bool:
        """Return whether the players and the rules have been settled."""
        return bool(self.game.id)


BLANK = Pad(PadGame("", Rules(DEFAULT_GAME), ("",) * len(Rules(DEFAULT_GAME).seats)))
