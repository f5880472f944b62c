"""Who scored and why, after a hand and after a game."""

from itertools import permutations
from typing import assert_never

from euchre3.ai import LEVELS
from euchre3.engine import scoring
from euchre3.engine.board import Board
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.phrase import NOTHING, Phrase, card_signs, joined, say
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, outcome_of, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.seats import SEATS
from euchre3.session.seat_state import HandResult, SeatState
from euchre3.storage.save import SEED, Save
from euchre3.words.voice import Voice, count, listed

NEAR = 3
"""Roughly, a bot that minds the score won't bring a rival this near the target who leads the maker
by as much."""
_PLACINGS = ("Won", "Came second", "Came third")


def headline(rules: Rules, result: HandResult, voice: Voice) -> Phrase:
    contract, outcome = result.contract, result.outcome(rules)
    if outcome is Outcome.REDEALT:
        return say("Redealt")
    if contract is None or outcome is Outcome.THROWN_IN:
        return say("Thrown in")
    match outcome:
        case Outcome.MARCH if contract.alone:
            return say("A lone march!")
        case Outcome.MARCH:
            return say("{} took all five!", voice.name(contract.maker))
        case Outcome.MADE:
            return say("{} made it", voice.name(contract.maker))
        case Outcome.SWEPT:
            return say("{} swept, alone!", voice.name(contract.lone_defender or 0))
        case Outcome.EUCHRED:
            return say("Euchred!")
        case _:
            assert_never(outcome)


def why(rules: Rules, result: HandResult, voice: Voice) -> Phrase:
    contract, tricks = result.contract, result.maker_tricks
    if result.redealer is not None:
        shower, cards = voice.name(result.redealer), card_signs(result.shown)
        return say("{} showed a farmer’s hand, {}, for a new deal.", shower, cards)
    if contract is None:
        return say("Everyone passed twice.")
    call = SUIT_NAMES[contract.trump] + (" alone" if contract.alone else "")
    maker = voice.name(contract.maker)
    if outcome_of(rules, contract, tricks) is Outcome.SWEPT:
        sweeper = voice.whom(contract.lone_defender or 0)
        return say("{} called {}, and {} took all five, alone.", maker, call, sweeper)
    needed = scoring.tricks_to_make(rules, contract)
    took = count(tricks, "trick") if tricks else "no tricks"
    short = f", not {needed}" if 3 <= tricks < needed else ""
    return say("{} called {} and took {}{}.", maker, call, took, short)


def under_the_headline(rules: Rules, result: HandResult, voice: Voice) -> Phrase:
    """As `why`, less what the headline has said."""
    contract, outcome = result.contract, result.outcome(rules)
    if contract is None or outcome not in (Outcome.MARCH, Outcome.SWEPT):
        return why(rules, result, voice)
    maker, suit = voice.name(contract.maker), SUIT_NAMES[contract.trump]
    if outcome is Outcome.SWEPT:
        return say("{} called {} and took no tricks.", maker, suit)
    if contract.alone:
        return say("{} called {} and took all five.", maker, suit)
    return say("A march in {}.", suit)


def how_it_was_won(state: SeatState, winner: Seat, voice: Voice) -> Phrase:
    """Such as "A march in spades, for 3 points"."""
    board, result = state.board, state.results[-1]
    contract, outcome = board.called, result.outcome(board.rules)
    suit, points = SUIT_NAMES[contract.trump], max(result.points)
    if outcome is Outcome.MARCH:
        return say(
            "A {}march in {}, for {}.",
            "lone " if contract.alone else "",
            suit,
            count(points, "point"),
        )
    if outcome is Outcome.MADE:
        return say(
            "Made it in {} with {} tricks, for {}.",
            suit,
            result.maker_tricks,
            count(points, "point"),
        )
    maker = voice.name(contract.maker)
    euchred = say(
        "{} {} euchred in {}", maker, "were" if contract.maker == voice.you else "was", suit
    )
    if outcome is Outcome.SWEPT:
        sweeper = voice.whom(contract.lone_defender or 0)
        return say("{}, and {} took all five, alone, for {} each.", euchred, sweeper, points)
    return say("{}, for {} each.", euchred, points)


def who_scored(points: Scores, voice: Voice) -> Phrase:
    scorers = [seat for seat in SEATS if points[seat]]
    if len(scorers) == 1:
        return say("{} {}.", voice.does(scorers[0], "get"), count(max(points), "point"))
    if scorers:
        return say("{} get {} each.", listed(voice.side(scorers)), max(points))
    return say("Nobody scores.")


def story(board: Board, voice: Voice) -> Phrase:
    """Of a finished hand: what happened, and who scored."""
    result = HandResult.of(board)
    return joined((why(board.rules, result, voice), who_scored(result.points, voice)))


def standing(state: SeatState, voice: Voice) -> Phrase:
    scores, target = state.scores, state.board.rules.target
    top = max(scores)
    if top >= target:
        return say("Tied at {}: play on.", top)
    if scores.count(top) > 1:
        return say("Level at the top. First to {} wins.", target)
    return say("{} with {}. First to {} wins.", voice.does(scores.index(top), "lead"), top, target)


def close_finish(state: SeatState) -> Phrase:
    target = state.board.rules.target
    several = sum(score >= target for score in state.scores) > 1
    return say("More than one reached {}: the highest wins.", target) if several else NOTHING


def _minds_the_score(state: SeatState, seat: Seat) -> bool:
    level = state.players[seat].level
    return level is not None and LEVELS[level].minds_the_score


def let_through(state: SeatState, voice: Voice) -> Phrase:
    """Why a bot that plays to the score may have had no wish to euchre this maker."""
    board, contract = state.board, state.board.contract
    if contract is None or not outcome_of(board.rules, contract, board.maker_tricks).made:
        return NOTHING
    target, euchred = board.rules.target, scoring.after_a_euchre(board)
    for bot, rival in permutations(contract.defenders):
        if not _minds_the_score(state, bot):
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
    """For the defender whose partner is alone."""
    board, seat = state.board, state.view.seat
    on_purpose = _minds_the_score(state, board.called.lone_defender or 0)
    if on_purpose and winner_at(board.rules, scoring.after_a_euchre(board)) == seat:
        return "Sat out: a euchre would win you the game."
    return "You sit this hand out."


def daily_result(save: Save, url: str) -> str:
    """Something to tell friends, with no word of any deal."""
    mine, *others = save.game.scores
    placing = _PLACINGS[sum(score > mine for score in others)]
    scores = "–".join(map(str, (mine, *sorted(others, reverse=True))))
    helps = " and ".join(sorted(save.assists - {SEED}))
    helped = f", with {helps}" if helps else ""
    seen = ", on deals seen before" if SEED in save.assists else ""
    title = f"Euchre for three: daily {save.game.rules.title}, {save.daily}"
    return f"{title}\n{placing}, {scores}{helped}{seen}\n{url}"
