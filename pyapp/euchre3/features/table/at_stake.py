"""This module says what the hand in play could score, using only what everyone knows."""

from euchre3.engine import scoring
from euchre3.engine.board import Board, Contract
from euchre3.engine.claims import points_settled
from euchre3.engine.phrase import Phrase, say
from euchre3.engine.scoring import Outcome, add, outcome_of, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.features.table.scene import AtStake
from euchre3.words.voice import Voice, count

_ENDINGS = {
    Outcome.MADE: "Making it",
    Outcome.MARCH: "A sweep",
    Outcome.EUCHRED: "A euchre",
    Outcome.SWEPT: "A lone sweep",
}
_CONDITIONS = {
    Outcome.MADE: "if made",
    Outcome.MARCH: "on a sweep",
    Outcome.EUCHRED: "on a euchre",
    Outcome.SWEPT: "on a lone sweep",
}


def at_stake(board: Board, voice: Voice) -> AtStake | None:
    """Return who could win the game on this hand, or else the points that it could score."""
    contract = board.contract
    if contract is None or board.to_act is None:
        return None
    tricks_left = 5 - len(board.tricks)
    possible = {
        outcome_of(board.rules, contract, tricks): scoring.score(board.rules, contract, tricks)
        for tricks in range(board.maker_tricks, board.maker_tricks + tricks_left + 1)
    }
    points = {outcome: possible[outcome] for outcome in _ENDINGS if outcome in possible}
    winners: dict[Seat, Outcome] = {}
    for outcome, scored in points.items():  # The easier of a side's two endings comes first.
        if (winner := winner_at(board.rules, add(board.scores, scored))) is not None:
            winners.setdefault(winner, outcome)
    if points_settled(board):
        if winners:
            return AtStake(say("{} the game", _wins(contract, min(winners), voice)), True)
        return AtStake("The points are settled", False)
    if winners:
        return AtStake(_for_the_game(contract, winners, voice), True)
    return AtStake(_for_points(contract, points, voice), False)


def _whom(contract: Contract, seat: Seat, voice: Voice, they: str = "them") -> Phrase:
    """Name those who score with this seat. The line has no room for two partners' names."""
    team = contract.seating.team_of(seat)
    if not team[1:]:
        return voice.whom(seat)
    if voice.you is None:
        return say("the callers" if seat in contract.makers else "the defenders")
    return say("you" if voice.you in team else they)


def _wins(contract: Contract, seat: Seat, voice: Voice) -> Phrase:
    """Return words such as "Fox wins", or for partners "They win"."""
    if not contract.seating.has_partners:
        return voice.does(seat, "win")
    return say("{} win", str(_whom(contract, seat, voice, "they")).capitalize())


def _for_points(contract: Contract, points: dict[Outcome, Scores], voice: Voice) -> Phrase:
    """Say what the player's own side can still score, or else what the other side can."""
    seats = (*([] if voice.you is None else [voice.you]), *contract.makers, *contract.defenders)
    seat = next(seat for seat in seats if any(scored[seat] for scored in points.values()))
    (easier, few), *others = ((how, scored[seat]) for how, scored in points.items() if scored[seat])
    harder, whom = [(how, more) for how, more in others if more > few], _whom(contract, seat, voice)
    if not harder:
        return say("{} would score {} {}", _ENDINGS[easier], whom, count(few, "point"))
    how, more = harder[0]
    if len(points) == 2:  # The easier ending is already sure.
        return say("{} would score {} {}, not {}", _ENDINGS[how], whom, more, few)
    return say(
        "{} would score {} {}, {} {}", _ENDINGS[easier], whom, few, _ENDINGS[how].lower(), more
    )


def _for_the_game(contract: Contract, winners: dict[Seat, Outcome], voice: Voice) -> Phrase:
    """Say which ending would win the game for whom."""
    (first, how), *others = winners.items()
    if not others:
        return say("{} would win {} the game", _ENDINGS[how], _whom(contract, first, voice))
    second, otherwise = others[0]
    return say(
        "{} the game {}, {} {}",
        _wins(contract, first, voice),
        _CONDITIONS[how],
        _whom(contract, second, voice, they="they do"),
        _CONDITIONS[otherwise],
    )
