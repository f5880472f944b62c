"""Who scored and why, after a hand and after a game."""

from itertools import permutations

from euchre3.engine import flow
from euchre3.engine.board import SEATS, Board, Scores, Seat, add, winner_at
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.game import Game
from euchre3.table.save import Save
from euchre3.table.scene import Prompt, Result, Sheet
from euchre3.table.voice import Voice, count, listed

PLAYS_TO_THE_SCORE = ("strong", "expert")
NEAR = 3
"""Roughly, such a bot won't bring a rival this near the target who leads the maker by as much."""
SHEET_COLUMNS = 9
"""How many hands fit across the felt of the smallest phone."""


def headline(board: Board, voice: Voice) -> str:
    contract = board.contract
    if contract is None:
        return "Thrown in"
    if board.maker_tricks == 5:
        return f"{voice.name(contract.maker)} took all five!"
    if board.maker_tricks >= flow.tricks_to_make(board.rules, contract):
        return f"{voice.name(contract.maker)} made it"
    if board.maker_tricks == 0 and contract.lone_defender is not None:
        return f"{voice.name(contract.lone_defender)} swept, alone!"
    return "Euchred!"


def why(board: Board, voice: Voice) -> str:
    contract = board.contract
    if contract is None:
        return "Everyone passed twice."
    call = SUIT_NAMES[contract.trump] + (" alone" if contract.alone else "")
    took = count(board.maker_tricks, "trick") if board.maker_tricks else "no tricks"
    needed = flow.tricks_to_make(board.rules, contract)
    short = f", not {needed}" if 3 <= board.maker_tricks < needed else ""
    return f"{voice.name(contract.maker)} called {call} and took {took}{short}."


def who_scored(board: Board, voice: Voice) -> str:
    points = flow.points(board) or (0, 0, 0)
    scorers = [seat for seat in SEATS if points[seat]]
    if len(scorers) == 1:
        return f"{voice.does(scorers[0], 'get')} {count(max(points), 'point')}."
    return f"{listed(voice.side(scorers))} get {max(points)} each." if scorers else "Nobody scores."


def _after_a_euchre(board: Board) -> Scores:
    return add(board.scores, flow.score(board.rules, board.called, 2))


def let_through(save: Save, voice: Voice) -> str:
    """Why a bot that plays to the score may have had no wish to euchre this maker."""
    board = save.game.hand.board
    contract, points = board.contract, save.game.hand.points
    if not (contract and points and points[contract.maker]):
        return ""
    target, euchred = board.rules.target, _after_a_euchre(board)
    for bot, rival in permutations(seat for seat in SEATS if seat != contract.maker):
        if save.players[bot].level not in PLAYS_TO_THE_SCORE:
            continue
        whom, name = voice.whom(rival), voice.name(bot)
        if winner_at(euchred, target) == rival:
            if contract.lone_defender == bot:
                return f"A euchre would have won {whom} the game, so {name} went alone."
            if save.game.winner is None:
                return f"A euchre would have won {whom} the game, so {name} didn’t want one."
        far_ahead = board.scores[rival] - board.scores[contract.maker] >= NEAR
        if far_ahead and euchred[bot] < euchred[rival] and 0 < target - euchred[rival] <= NEAR:
            return f"A euchre would have put {whom} on {euchred[rival]}, near a win."
    return ""


def sitting_out(save: Save, seat: Seat) -> str:
    """For the defender whose partner is alone."""
    board = save.game.hand.board
    on_purpose = save.players[3 - seat - board.called.maker].level in PLAYS_TO_THE_SCORE
    if on_purpose and winner_at(_after_a_euchre(board), board.rules.target) == seat:
        return "Sat out: a euchre would win you the game."
    return "You sit this hand out."


def _close_finish(game: Game) -> str:
    target = game.rules.target
    several = sum(score >= target for score in game.scores) > 1
    return f"More than one reached {target}: the highest wins." * several


def sheet(game: Game, voice: Voice, columns: int) -> Sheet:
    """The points of each finished hand. Past `columns`, the earliest hands share a column."""
    hands: list[tuple[str, tuple[int, ...]]] = [
        (str(n), hand.points) for n, hand in enumerate(game.hands, 1) if hand.points
    ]
    if (merged := len(hands) - columns + 1) > 1:
        earliest = zip(*(points for _, points in hands[:merged]), strict=True)
        hands[:merged] = [(f"1–{merged}", tuple(map(sum, earliest)))]
    return Sheet(voice.names, tuple(hands), game.scores)


def result(save: Save, voice: Voice) -> tuple[Result, Prompt]:
    game, board = save.game, save.game.hand.board
    if game.winner is not None:
        title = f"{voice.does(game.winner, 'win')} the game{'!' * (game.winner in save.people)}"
        remark = _close_finish(game) or let_through(save, voice)
        hands = sheet(game, voice, SHEET_COLUMNS)
        ended = Result(title, "", remark, winner=game.winner, sheet=hands)
        return ended, Prompt(who_scored(board, voice), why(board, voice))
    points, top = game.hand.points or (0, 0, 0), max(game.scores)
    gains = tuple((voice.name(seat), points[seat]) for seat in SEATS)
    standing = f"Tied at {top}: play on." if top >= game.rules.target else _lead(game, voice)
    return (
        Result(headline(board, voice), why(board, voice), let_through(save, voice), gains),
        Prompt(who_scored(board, voice), standing),
    )


def _lead(game: Game, voice: Voice) -> str:
    top, target = max(game.scores), game.rules.target
    leaders = [seat for seat in SEATS if game.scores[seat] == top]
    if len(leaders) > 1:
        return f"Level at the top. First to {target} wins."
    return f"{voice.does(leaders[0], 'lead')} with {top}. First to {target} wins."
