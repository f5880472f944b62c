"""Scores the games on a pad, and makes each change to one. A change returns a new Pad."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.cards import SUITS
from euchre3.engine.players import name_key
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, add, outcome_of, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.features.pad.model import HandForm, Pad, PadGame, PadHand
from euchre3.storage.people import GameResult, PersonRecord

UNDO_STEPS = 20


class Line(NamedTuple):
    """One line of the sheet: a hand, and what the engine scores for it."""

    hand: PadHand
    dealer: Seat
    points: Scores
    outcome: Outcome | None = None
    """This is None for a penalty."""
    contract: Contract | None = None

    @classmethod
    def of(cls, rules: Rules, hand: PadHand, dealer: Seat) -> "Line":
        seating, maker, tricks = rules.seating, hand.maker, hand.tricks or 0
        if maker is None:
            outcome = Outcome.REDEALT if hand.redealt else Outcome.THROWN_IN
            return cls(hand, dealer, seating.no_points, outcome)
        if hand.penalty:
            side = seating.opponents_of(maker) if hand.penalty > 0 else seating.team_of(maker)
            return cls(hand, dealer, tuple(hand.penalty * (seat in side) for seat in rules.seats))
        # The pad doesn't ask for the suit, which has no bearing on the points.
        contract = Contract(seating, maker, SUITS[0], hand.alone, hand.lone_defender)
        points = scoring.score(rules, contract, tricks)
        return cls(hand, dealer, points, outcome_of(rules, contract, tricks), contract)


class Standing(NamedTuple):
    """How a game on the pad stands after its hands."""

    lines: tuple[Line, ...]
    counted: int
    """This many lines count. A correction can end the game before its last hands."""
    totals: Scores
    next_dealer: Seat
    winner: Seat | None
    over: bool
    """A game of so many hands can be over with no winner, in a tie."""

    @classmethod
    def of(cls, game: PadGame) -> "Standing":
        seating, lines = game.rules.seating, []
        counted, totals, dealer, winner = 0, seating.no_points, game.first_dealer, None
        over = False
        for hand in game.hands:
            dealer = dealer if hand.dealer is None else hand.dealer
            lines.append(Line.of(game.rules, hand, dealer))
            dealer = dealer if hand.redealt else seating.left_of(dealer)
            if not over:
                counted, totals = counted + 1, add(totals, lines[-1].points)
                if not game.hands_to_play:
                    winner = winner_at(game.rules, totals)
                    over = winner is not None
                elif over := hands_called(lines) == game.hands_to_play:
                    leaders = [team[0] for team in seating.teams if totals[team[0]] == max(totals)]
                    winner = None if leaders[1:] else leaders[0]
        dealer = dealer if game.next_dealer is None else game.next_dealer
        return cls(tuple(lines), counted, totals, dealer, winner, over)


def hands_called(lines: Iterable[Line]) -> int:
    """Count the hands that were played, which leaves out penalties and hands thrown in."""
    return sum(line.contract is not None for line in lines)


def records_of(game: PadGame, now: Standing) -> tuple[PersonRecord, ...]:
    """Return each seat's record in this game, which is empty until the game is over."""
    lines = now.lines[: now.counted]
    hands = [(line.contract, line.hand.tricks or 0) for line in lines if line.contract]
    return tuple(
        PersonRecord.of_game(game.rules, seat, now.winner, hands) if now.over else PersonRecord()
        for seat in game.rules.seats
    )


def result_of(game: PadGame) -> GameResult:
    """Return each person's record in this game. Someone who sits it out has an empty one."""
    played, records = records_of(game, Standing.of(game)), dict.fromkeys(game.names, PersonRecord())
    for seat, wins in enumerate(game.earlier_wins or game.rules.seating.no_points):
        records[game.names[seat]] = PersonRecord.sum(
            (played[seat], PersonRecord(sum(game.earlier_wins), wins))
        )
    return GameResult(game.named or game.started, "Score pad", records)


def games_won(games: Iterable[PadGame]) -> Counter[str]:
    """Count each person's wins, by `name_key`."""
    wins = Counter[str]()
    for game in games:
        wins.update({name_key(n): record.wins for n, record in result_of(game).records.items()})
    return wins


def with_game(pad: Pad, game: PadGame) -> Pad:
    """Make a change that Undo can take back, and empty the form so it can't be scored twice."""
    is_a_step = pad.begun and game != pad.game
    return Pad(game, before=(*pad.before, pad.game)[-UNDO_STEPS:] if is_a_step else pad.before)


def score_hand(pad: Pad) -> Pad:
    """Write the form's hand on the sheet, if it is complete."""
    game, (hand, index, inserting, _) = pad.game, pad.entry
    if hand is None or not hand.complete:
        return pad
    hands = [*game.hands]
    if index is None:
        hands.append(hand._replace(dealer=game.next_dealer))
        game = game._replace(next_dealer=None)
    elif inserting:
        hands.insert(index, hand._replace(dealer=None))
    else:
        hands[index] = hand._replace(dealer=hands[index].dealer)
    return with_game(pad, game._replace(hands=tuple(hands)))


def remove_hand(pad: Pad) -> Pad:
    """Remove the hand that is being corrected. If it was given a dealer, the next one gets that."""
    game, index = pad.game, pad.entry.correcting
    if index is None:
        return pad
    hands = [*game.hands]
    dealer = hands.pop(index).dealer
    if index < len(hands) and hands[index].dealer is None:
        hands[index] = hands[index]._replace(dealer=dealer)
    elif index == len(hands) and game.next_dealer is None:
        game = game._replace(next_dealer=dealer)
    return with_game(pad, game._replace(hands=tuple(hands)))


def undo(pad: Pad) -> Pad:
    """Take back the last change. A hand returns to the form, where one tap scores it again."""
    if not pad.before:
        return pad
    game, hands = pad.before[-1], pad.game.hands
    was_a_hand = hands and (game.id, game.rules, game.hands) == (*pad.game[:2], hands[:-1])
    hand = hands[-1] if was_a_hand and not Standing.of(game).over else None
    return Pad(game, HandForm(hand), pad.before[:-1])
