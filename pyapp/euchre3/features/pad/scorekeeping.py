"""Scores the hands on a pad, and makes each change to one. A change returns a new Pad."""

from typing import NamedTuple

from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.cards import SUITS
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, add, outcome_of, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.features.pad.stored import HandForm, Pad, PadGame, PadHand

UNDO_STEPS = 20


class Line(NamedTuple):
    """One line of the sheet: a hand, and what the engine scores for it."""

    hand: PadHand
    dealer: Seat
    outcome: Outcome
    points: Scores

    @classmethod
    def of(cls, rules: Rules, hand: PadHand, dealer: Seat) -> "Line":
        if hand.maker is None:
            outcome = Outcome.REDEALT if hand.redealt else Outcome.THROWN_IN
            return cls(hand, dealer, outcome, rules.seating.no_points)
        # The pad doesn't ask for the suit, which has no bearing on the points.
        contract = Contract(rules.seating, hand.maker, SUITS[0], hand.alone, hand.lone_defender)
        tricks = hand.tricks or 0
        outcome = outcome_of(rules, contract, tricks)
        return cls(hand, dealer, outcome, scoring.score(rules, contract, tricks))


class Standing(NamedTuple):
    """How a game on the pad stands after its hands."""

    lines: tuple[Line, ...]
    counted: int
    """This many lines count. A correction can end the game before its last hands."""
    totals: Scores
    next_dealer: Seat
    winner: Seat | None
    wins: Scores
    """This counts each seat's games won, including this one once it is over."""

    @classmethod
    def of(cls, game: PadGame) -> "Standing":
        seating, lines = game.rules.seating, []
        counted, totals, dealer, winner = 0, seating.no_points, game.first_dealer, None
        for hand in game.hands:
            lines.append(Line.of(game.rules, hand, dealer))
            dealer = dealer if hand.redealt else seating.left_of(dealer)
            if winner is None:
                counted, totals = counted + 1, add(totals, lines[-1].points)
                winner = winner_at(game.rules, totals)
        winners = () if winner is None else seating.team_of(winner)
        wins = add(game.earlier_wins, tuple(int(seat in winners) for seat in seating.seats))
        return cls(tuple(lines), counted, totals, dealer, winner, wins)


def _with_game(pad: Pad, game: PadGame) -> Pad:
    """Make a change that Undo can take back, and empty the form so it can't be scored twice."""
    before = pad.before if game == pad.game else (*pad.before, pad.game)[-UNDO_STEPS:]
    return pad._replace(game=game, entry=HandForm(), before=before)


def score_hand(pad: Pad) -> Pad:
    """Write the form's hand on the sheet, if it is complete."""
    hand, index = pad.entry
    if hand is None or not hand.complete:
        return pad
    hands = pad.game.hands
    index = len(hands) if index is None else index
    return _with_game(pad, pad.game._replace(hands=(*hands[:index], hand, *hands[index + 1 :])))


def remove_hand(pad: Pad) -> Pad:
    """Remove the hand that is being corrected."""
    index, hands = pad.entry.correcting, pad.game.hands
    if index is None:
        return pad
    return _with_game(pad, pad.game._replace(hands=(*hands[:index], *hands[index + 1 :])))


def undo(pad: Pad) -> Pad:
    """Take back the last change. A hand returns to the form, where one tap scores it again."""
    if not pad.before:
        return pad
    game, hands = pad.before[-1], pad.game.hands
    was_a_hand = hands and (game.rules, game.hands) == (pad.game.rules, hands[:-1])
    hand = hands[-1] if was_a_hand and Standing.of(game).winner is None else None
    return pad._replace(game=game, entry=HandForm(hand), before=pad.before[:-1])


def new_game(pad: Pad, rules: Rules, *, start_over: bool = False) -> Pad:
    """Start a game, with the deal moving on as usual. Starting over also clears the games won."""
    now = Standing.of(pad.game)
    wins = rules.seating.no_points if start_over else now.wins
    return _with_game(pad, PadGame(rules, now.next_dealer, (), wins))


def can_rescore(game: PadGame, rules: Rules) -> bool:
    """Return whether the game is still going, and all its hands could happen under these rules."""
    return Standing.of(game).winner is None and all(hand.fits(rules) for hand in game.hands)


def change_rules(pad: Pad, rules: Rules) -> Pad:
    """Rescore this game by the rules if that can be done, and otherwise start a new one."""
    if rules == pad.game.rules or can_rescore(pad.game, rules):
        return _with_game(pad, pad.game._replace(rules=rules))
    return new_game(pad, rules)


def set_next_dealer(pad: Pad, dealer: Seat) -> Pad:
    """Change who dealt first, so that it is this seat's turn to deal next."""
    seating = pad.game.rules.seating
    places = seating.places_from(Standing.of(pad.game).next_dealer, dealer)
    first_dealer = seating.left_of(pad.game.first_dealer, places)
    return pad._replace(game=pad.game._replace(first_dealer=first_dealer))
