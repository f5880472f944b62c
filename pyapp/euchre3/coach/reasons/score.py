"""Finds causes in the score of the game."""

from collections.abc import Sequence

from euchre3.ai.bots.casual import best_opposing_score
from euchre3.ai.score.stakes import needs_loyalty
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.effects import makers_in
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Why
from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.scoring import add, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.view import View

_GAME_ENDERS = {
    # The maker's tricks, the cause if that ends the game, and whether the seat is then the winner.
    Fate.YOU_MAKE_IT: (4, Why.MAKING_WINS, True),
    Fate.YOU_MARCH: (5, Why.MARCH_WINS, True),
    Fate.YOU_EUCHRE: (2, Why.EUCHRE_WINS, True),
    Fate.YOU_ARE_EUCHRED: (2, Why.EUCHRE_LOSES, False),
    Fate.THEY_MAKE_IT: (4, Why.THEIR_BID_WINS, False),
    Fate.THEY_MARCH: (5, Why.THEIR_MARCH_WINS, False),
    Fate.YOU_STOP_THE_MARCH: (5, Why.THEIR_MARCH_WINS, False),
}


def game_at_stake(view: View, effects: Sequence[Effect]) -> Cause | None:
    """Return the cause for the first of the effects that would end the game."""
    board, team = view.board, view.board.seating.team_of(view.seat)
    for effect in effects:
        if effect.fate not in _GAME_ENDERS:
            continue
        tricks, kind, won = _GAME_ENDERS[effect.fate]
        if effect.is_likelier != (won or effect.fate is Fate.YOU_STOP_THE_MARCH):
            continue
        maker = board.contract.maker if board.contract else effect.maker
        makers = makers_in(effect.fate, view) if maker is None else [maker]
        winners = {winner_at(board.rules, _after(view, each, tricks)) for each in makers}
        if None not in winners and all((winner in team) == won for winner in winners):
            return Cause(kind, Idea.PLAYING_TO_THE_SCORE, seat=maker)
    return None


def unwanted_euchre(view: View) -> Cause:
    """Explain why a defender gains by euchring less often: the other defender is its rival."""
    contract = view.board.called
    partner = next(seat for seat in contract.defenders if seat != view.seat)
    scores = _after(view, contract.maker, 2)
    if winner_at(view.board.rules, scores) == partner:
        return Cause(Why.EUCHRE_WINS_FOR_PARTNER, Idea.PLAYING_TO_THE_SCORE)
    return Cause(Why.EUCHRE_HELPS_PARTNER, Idea.PLAYING_TO_THE_SCORE, numbers=(scores[partner],))


def euchre_wins_for_partner(view: View) -> bool:
    """Return whether the seat defends, and a euchre would win the game for the other defender."""
    if view.seat in view.board.called.makers or not needs_loyalty(view.board.seating):
        return False
    return unwanted_euchre(view).kind is Why.EUCHRE_WINS_FOR_PARTNER


def sacrifice(view: View, feared: Seat | None) -> Cause:
    """Name the sacrifice, and what the leading opponent's sweep would reach if that is more."""
    board = view.board
    opponents = board.seating.opponents_of(view.seat)
    leader = max(opponents, key=lambda seat: (board.scores[seat], seat == feared))
    swept, euchred = _after(view, leader, 5)[leader], _after(view, view.seat, 2)[leader]
    numbers = (swept, euchred) if euchred < min(swept, board.rules.target) else ()
    return Cause(Why.SACRIFICE, Idea.SACRIFICE, seat=leader, numbers=numbers)


def sole_winner_by_euchre(view: View) -> Seat | None:
    """Return who would win the game if this seat were euchred, if a defender would then lose it."""
    board = view.board
    makes_it = not board.contract or board.contract.maker == view.seat
    if not makes_it or not needs_loyalty(board.seating):
        return None
    return winner_at(board.rules, _after(view, view.seat, 2))


def safety_call(view: View) -> Cause | None:
    """Name the safety call, if the other team is behind and only a loner could win it the game."""
    rules, theirs = view.board.rules, best_opposing_score(view)
    if not rules.seating.has_partners or view.board.scores[view.seat] < theirs:
        return None
    if (
        max(rules.euchre_points, rules.march_points)
        < rules.target - theirs
        <= rules.lone_march_points
    ):
        return Cause(Why.SAFETY_CALL, Idea.SAFETY_CALL, numbers=(theirs + rules.euchre_points,))
    return None


def is_spoiler(rival: Estimate, best: Estimate) -> bool:
    """Return whether the rival wins the game more often, but by letting a partner down."""
    return rival.win > best.win and (rival.is_disloyal or rival.aim < best.aim)


def standing_in_game(view: View, *, bold: bool) -> Cause | None:
    """Explain a move that gives up points on average: a bold one if behind, a safe one if ahead."""
    lead = view.board.scores[view.seat] - best_opposing_score(view)
    if lead and bold == (lead < 0):
        return Cause(Why.BEHIND if bold else Why.AHEAD, Idea.PLAYING_TO_THE_SCORE)
    return None


def _after(view: View, maker: Seat, tricks: int) -> Scores:
    """Return the scores if the maker takes so many tricks. Any trump gives the same."""
    contract = view.board.contract or Contract(view.board.seating, maker, "C")
    return add(view.board.scores, scoring.score(view.board.rules, contract, tricks))
