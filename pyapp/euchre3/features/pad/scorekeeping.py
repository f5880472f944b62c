"""Keeps score for real cards: what follows from a pad's hands, and each change to a pad."""

from typing import NamedTuple

from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.cards import SUITS
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, add, outcome_of, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.seats import SEATS, left_of
from euchre3.features.pad.stored import HandForm, Pad, PadGame, PadHand

UNDO_STEPS = 20


class Line(NamedTuple):
    """A hand as the engine scores it."""

    hand: PadHand
    dealer: Seat
    outcome: Outcome
    points: Scores

    @classmethod
    def of(cls, rules: Rules, hand: PadHand, dealer: Seat) -> "Line":
        if hand.maker is None:
            return cls(
                hand,
                dealer,
                Outcome.REDEALT if hand.redealt else Outcome.THROWN_IN,
                rules.seating.no_points,
            )
        # The pad doesn't ask for the suit, which has no bearing on the points.
        contract = Contract(rules.seating, hand.maker, SUITS[0], hand.alone, hand.lone_defender)
        tricks = hand.tricks or 0
        outcome = outcome_of(rules, contract, tricks)
        return cls(hand, dealer, outcome, scoring.score(rules, contract, tricks))


class Reckoning(NamedTuple):
    lines: tuple[Line, ...]
    counted: int
    """How many lines count. A correction can end the game before its last hands."""
    totals: Scores
    next_dealer: Seat
    winner: Seat | None
    wins: Scores
    """The evening's tally, with this game once it is won."""

    @classmethod
    def of(cls, game: PadGame) -> "Reckoning":
        lines: list[Line] = []
        counted, totals, dealer, winner = 0, game.rules.seating.no_points, game.first_dealer, None
        for hand in game.hands:
            lines.append(Line.of(game.rules, hand, dealer))
            dealer = dealer if hand.redealt else left_of(dealer)
            if winner is None:
                counted, totals = counted + 1, add(totals, lines[-1].points)
                winner = winner_at(game.rules, totals)
        wins = (
            game.earlier_wins
            if winner is None
            else add(game.earlier_wins, tuple(int(seat == winner) for seat in game.rules.seats))
        )
        return cls(tuple(lines), counted, totals, dealer, winner, wins)


def _step(pad: Pad, game: PadGame) -> Pad:
    """A change that Undo takes back. The form is emptied, so a second tap has nothing to score."""
    before = pad.before if game == pad.game else (*pad.before, pad.game)[-UNDO_STEPS:]
    return pad._replace(game=game, entry=HandForm(), before=before)


def scored(pad: Pad) -> Pad:
    """With the form's hand written down, if it is complete."""
    hand, index = pad.entry
    if hand is None or not hand.complete:
        return pad
    hands = pad.game.hands
    index = len(hands) if index is None else index
    return _step(pad, pad.game._replace(hands=(*hands[:index], hand, *hands[index + 1 :])))


def removed(pad: Pad) -> Pad:
    """Without the hand that is being corrected."""
    index, hands = pad.entry.correcting, pad.game.hands
    if index is None:
        return pad
    return _step(pad, pad.game._replace(hands=(*hands[:index], *hands[index + 1 :])))


def undone(pad: Pad) -> Pad:
    """A hand that is taken back returns to the form, where one tap scores it again."""
    if not pad.before:
        return pad
    game, hands = pad.before[-1], pad.game.hands
    was_a_hand = hands and (game.rules, game.hands) == (pad.game.rules, hands[:-1])
    entry = HandForm(hands[-1]) if was_a_hand and Reckoning.of(game).winner is None else HandForm()
    return pad._replace(game=game, entry=entry, before=pad.before[:-1])


def next_game(pad: Pad, rules: Rules) -> Pad:
    """The deal moves on as usual. A game that was left unfinished counts for nobody."""
    now = Reckoning.of(pad.game)
    return _step(pad, PadGame(rules, now.next_dealer, (), now.wins))


def new_evening(pad: Pad, rules: Rules) -> Pad:
    return _step(
        pad, PadGame(rules, Reckoning.of(pad.game).next_dealer, (), rules.seating.no_points)
    )


def can_rescore(game: PadGame, rules: Rules) -> bool:
    return Reckoning.of(game).winner is None and all(hand.fits(rules) for hand in game.hands)


def under(pad: Pad, rules: Rules) -> Pad:
    """With other rules: for this game if it can take them, and otherwise for the next."""
    if rules == pad.game.rules or can_rescore(pad.game, rules):
        return _step(pad, pad.game._replace(rules=rules))
    return next_game(pad, rules)


def dealt_by(pad: Pad, dealer: Seat) -> Pad:
    """With the deal turned so that this seat deals next."""
    turn = dealer - Reckoning.of(pad.game).next_dealer
    first_dealer = (pad.game.first_dealer + turn) % len(SEATS)
    return pad._replace(game=pad.game._replace(first_dealer=first_dealer))


def called_by(hand: PadHand | None, maker: Seat) -> PadHand:
    """Who was alone depends on who called, so another maker keeps only the tricks."""
    return hand if hand and hand.maker == maker else PadHand(maker, hand.tricks if hand else None)


def with_alone_switched(hand: PadHand, seat: Seat) -> PadHand:
    if seat == hand.maker:
        return hand._replace(alone=not hand.alone)
    return hand._replace(lone_defender=None if hand.lone_defender == seat else seat)
