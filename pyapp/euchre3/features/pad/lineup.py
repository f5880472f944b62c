"""Seats people at the score pad: for a new game, for the next one, or by correcting this one."""

from typing import NamedTuple

from euchre3.engine.players import name_key
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.features.pad.model import PadGame, new_id, with_defaults
from euchre3.features.pad.scorekeeping import Standing
from euchre3.storage.people import timestamp

_ROTATION = (1, 3, 4, 2, 0)
"""With five, each place is next taken by whoever had this one. In five games everyone then sits
out once, and has each of the others as a partner once."""


class Lineup(NamedTuple):
    """Who plays what, and who deals next."""

    rules: Rules
    names: tuple[str, ...]
    dealer: Seat

    @classmethod
    def of(cls, game: PadGame) -> "Lineup":
        return cls(game.rules, game.names, Standing.of(game).next_dealer)

    @classmethod
    def after(cls, game: PadGame) -> "Lineup":
        """Return the next game's lineup. If this one is over, whoever sat it out comes in."""
        lineup = cls.of(game)
        if len(game.names) == len(game.rules.seats) or Standing.of(game).winner is None:
            return lineup
        return lineup._replace(names=tuple(game.names[place] for place in _ROTATION))

    def new_game(self, evening: str) -> PadGame:
        """Return a blank game in this evening, or in a new one for ""."""
        names = with_defaults(self.names)
        return PadGame(new_id(evening), self.rules, names, timestamp(), first_dealer=self.dealer)

    def corrected(self, game: PadGame) -> PadGame | None:
        """Return the game with this lineup, or None if its hands can't have happened that way.

        Someone who changes seats takes their hands along, and a new name takes those that are left.
        """
        if self.rules.seating != game.rules.seating:
            return None
        names = with_defaults(self.names)
        moves = _moves(game.names[: len(game.rules.seats)], names[: len(game.rules.seats)])
        teams = {tuple(sorted(moves[seat] for seat in team)) for team in game.rules.seating.teams}
        if teams != {*game.rules.seating.teams}:  # Other partners: so it is the chairs that stay.
            moves = [*game.rules.seats]
        if moves != [*game.rules.seats]:
            game = _reseated(game, moves)
        game = game._replace(rules=self.rules, names=names)
        if self.dealer != Standing.of(game).next_dealer:
            game = game._replace(next_dealer=self.dealer)
        return game if all(hand.fits(self.rules) for hand in game.hands) else None


def _moves(old: tuple[str, ...], new: tuple[str, ...]) -> list[Seat]:
    """Return, for each old seat, the new seat of its player or of whoever replaces them."""
    seat_of = {name_key(name): seat for seat, name in enumerate(new)}
    kept = [seat_of.pop(name_key(name), None) for name in old]
    free = iter(seat for seat in range(len(new)) if seat not in kept)
    return [next(free) if seat is None else seat for seat in kept]


def _reseated(game: PadGame, moves: list[Seat]) -> PadGame:
    def moved(seat: Seat | None) -> Seat | None:
        return None if seat is None else moves[seat]

    hands = tuple(
        hand._replace(
            maker=moved(hand.maker), lone_defender=moved(hand.lone_defender), dealer=moves[dealer]
        )
        for hand, dealer, *_ in Standing.of(game).lines
    )
    wins = tuple(wins for _, wins in sorted(zip(moves, game.earlier_wins, strict=False)))
    return game._replace(hands=hands, earlier_wins=wins)
