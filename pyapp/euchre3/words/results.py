"""These sentences say who scored and why, after a hand and after a game."""

from itertools import permutations

from euchre3.ai import LEVELS
from euchre3.engine import scoring
from euchre3.engine.board import Board, Contract
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.phrase import NOTHING, Phrase, card_signs, joined, say
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, outcome_of, winner_at
from euchre3.engine.seating import Scores, Seat, Seats
from euchre3.session.seat_state import HandResult, SeatState
from euchre3.words.voice import Voice, count, listed

NEAR = 3
"""A ruthless bot avoids a euchre that would put a rival within about this many points of winning,
if that rival leads the maker by as many."""
_HEADLINES = {
    Outcome.MARCH: "A sweep!",
    Outcome.EUCHRED: "Euchred!",
    Outcome.SWEPT: "Swept by a loner!",
    Outcome.THROWN_IN: "Thrown in",
    Outcome.REDEALT: "Redealt",
}


def _playing(contract: Contract) -> Seats:
    """Return the maker, with the maker's partner if there is one who isn't sitting out."""
    return (contract.maker,) if contract.alone else contract.makers


def headline(rules: Rules, result: HandResult, voice: Voice) -> Phrase:
    """Return how a hand ended, in a few words."""
    contract, outcome = result.contract, result.outcome(rules)
    if contract and outcome is Outcome.MADE:
        return say("{} made it", listed(voice.side(_playing(contract))))
    if contract and outcome is Outcome.MARCH and contract.alone:
        return say("A loner!")
    return say(_HEADLINES[outcome])


def why(rules: Rules, result: HandResult, voice: Voice) -> Phrase:
    """Return a sentence that says who called what, and how many tricks they took."""
    contract, tricks = result.contract, result.maker_tricks
    if result.redealer is not None:
        farmer, cards = voice.name(result.redealer), card_signs(result.shown)
        return say("{} showed a farmer’s hand, {}, for a new deal.", farmer, cards)
    if contract is None:
        return say("{} passed twice.", "Everyone" if rules.seats[2:] else "Both players")
    call = SUIT_NAMES[contract.trump] + (" alone" if contract.alone else "")
    maker = voice.name(contract.maker)
    if result.outcome(rules) is Outcome.SWEPT:
        sweeper = voice.whom(contract.lone_defender or 0)
        return say("{} called {}, and {} took all five, alone.", maker, call, sweeper)
    needed = scoring.tricks_to_make(rules, contract)
    if rules.seating.has_partners and contract.lone_defender is not None and tricks < needed:
        defender = voice.whom(contract.lone_defender)
        return say(
            "{} called {}, and {} took {} defending alone.", maker, call, defender, 5 - tricks
        )
    took = {0: "no tricks", 5: "all five"}.get(tricks, count(tricks, "trick"))
    if _playing(contract)[1:]:
        whose = "your" if voice.you in contract.makers else "their"
        return say("{} called {}, and {} side took {}.", maker, call, whose, took)
    short = f", not {needed}" if 3 <= tricks < needed else ""  # Three would usually be enough.
    return say("{} called {} and took {}{}.", maker, call, took, short)


def who_scored(rules: Rules, points: Scores, voice: Voice) -> Phrase:
    """Return a sentence that says who gets how many points."""
    scorers = [seat for seat in rules.seats if points[seat]]
    if not scorers:
        return say("Nobody scores.")
    if len(scorers) == 1:
        return say("{} {}.", voice.does(scorers[0], "get"), count(max(points), "point"))
    together = tuple(scorers) in rules.seating.teams
    gain = count(max(points), "point") if together else f"{max(points)} each"
    return say("{} get {}.", listed(voice.side(scorers)), gain)


def story(board: Board, voice: Voice) -> Phrase:
    """Tell what happened in a finished hand, and who scored."""
    result = HandResult.of(board)
    return joined((why(board.rules, result, voice), who_scored(board.rules, result.points, voice)))


def _team_scores(state: SeatState) -> list[int]:
    return [state.scores[team[0]] for team in state.board.seating.teams]


def _two_scores(state: SeatState) -> str:
    """Return a score such as "10–7" in a game of two sides, and nothing in one of three."""
    high, low, *third = sorted(_team_scores(state), reverse=True)
    return "" if third else f"{high}–{low}"


def who_won(state: SeatState, voice: Voice, winner: Seat) -> Phrase:
    """Say who won the game: "Fox wins", or between two sides "You and Hare win, 10–7"."""
    won = voice.team_does(state.board.seating.team_of(winner), "win")
    return joined((won, _two_scores(state)), ", ")


def standing(state: SeatState, voice: Voice) -> Phrase:
    """Say who is ahead in a game that nobody has won yet."""
    scores, target = state.scores, state.board.rules.target
    top = max(scores)
    if top >= target:
        return say("Tied at {}: play on.", top)
    both = _two_scores(state)
    if _team_scores(state).count(top) > 1:
        return say("Tied {}. First to {} wins.", both or "for the lead", target)
    leads = voice.team_does(state.board.seating.team_of(scores.index(top)), "lead")
    if both:
        return say("{} {}. Game to {}.", leads, both, target)
    return say("{} with {}. First to {} wins.", leads, top, target)


def close_finish(state: SeatState) -> Phrase:
    """Explain the win if a loser reached the target too."""
    target = state.board.rules.target
    several = sum(score >= target for score in _team_scores(state)) > 1
    return say("More than one got to {}. High score wins.", target) if several else NOTHING


def _watches_the_score(state: SeatState, seat: Seat) -> bool:
    level = state.players[seat].level
    return level is not None and LEVELS[level].minds_the_score


def let_through(state: SeatState, voice: Voice) -> Phrase:
    """Explain why a bot may have let the maker score: a euchre would have helped its rival."""
    board, contract = state.board, state.board.contract
    if contract is None or not outcome_of(board.rules, contract, board.maker_tricks).made:
        return NOTHING
    target, euchred = board.rules.target, scoring.after_a_euchre(board)
    for bot, rival in permutations(contract.defenders, 2):
        if board.seating.has_partners or not _watches_the_score(state, bot):
            continue
        whom, name = voice.whom(rival), voice.name(bot)
        if winner_at(board.rules, euchred) == rival:
            if contract.lone_defender == bot:
                return say("A euchre would have won {} the game, so {} went alone.", whom, name)
            if state.winner is None:
                return say(
                    "A euchre would have won {} the game, so {} didn’t want one.", whom, name
                )
        far_ahead = board.scores[rival] - board.scores[contract.maker] >= NEAR
        near = euchred[bot] < euchred[rival] and 0 < target - euchred[rival] <= NEAR
        if state.ruthless and far_ahead and near:
            return say("A euchre would have put {} near a win, so {} didn’t want one.", whom, name)
    return NOTHING


def sitting_out(state: SeatState) -> str:
    """Tell a player that they sit this hand out, and why if a bot did it to stop them winning."""
    board, seat = state.board, state.view.seat
    if board.seating.has_partners:
        return "Your partner is alone, so you sit out."
    on_purpose = _watches_the_score(state, board.called.lone_defender or 0)
    if on_purpose and winner_at(board.rules, scoring.after_a_euchre(board)) == seat:
        return "Sat out: a euchre would win you the game."
    return "You sit this hand out."
