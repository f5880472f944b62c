"""This module fills in each seat's plate: its name, role and score, and what it last said."""

from collections.abc import Sequence

from euchre3.app.controls import Portrait, Words
from euchre3.engine.board import Board, Phase, Turn
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.moves import FLIP, KEEP, PASS, SWAP, TOGETHER, Action
from euchre3.engine.seating import Scores, Seat, Seats
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View
from euchre3.features.table.company import Company
from euchre3.features.table.scene import Plate, Team, sides_of
from euchre3.words.voice import Voice

_EXCHANGED = {SWAP: "Swapped", KEEP: "Kept", FLIP: "Flipped"}
_TABLE_TALK = {
    Action.KEEP: "I’ll keep",
    Action.SWAP: "I’ll swap",
    Action.FLIP: "I’ll flip it",
    Action.REDEAL: "Farmer’s hand!",
    Action.PASS: "Pass",
    Action.TOOK: "I’ll take it",
    Action.LEFT: "I’ll leave it",
    Action.DUMMY: "Dummy, please",
    Action.BURIED: "I’ve kept five",
    Action.ALONE: "Going alone!",
}


def _team(board: Board, seat: Seat) -> Team:
    """Return whether the seat is with the makers or the defenders, or "" until trump is called."""
    if board.contract is None:
        return ""
    return "maker" if seat in board.contract.makers else "defender"


def laid_down(board: Board) -> Seats:
    """Return the partners who have laid their hands down. Three-handed, nobody does."""
    return board.contract.sitting_out if board.contract and board.seating.has_partners else ()


def scoreboard(
    board: Board, bottom: Seat, voice: Voice, *, shared: bool
) -> tuple[tuple[Words, ...], ...]:
    """Return each team's names for the bar, or none in a game without partners.

    Nobody is "Us" to an onlooker, or on a `shared` device, so there the players are named.
    """
    seating = board.seating
    if not seating.has_partners:
        return ()

    def names(team: Seats) -> tuple[Words, ...]:
        if shared or voice.you is None:
            return tuple(voice.names[seat] for seat in team)
        return ("Us" if voice.you in team else "Them",)

    teams = (seating.team_of(bottom), seating.team_of(seating.left_of(bottom)))
    return tuple(map(names, teams))


def plates(
    view: View,
    bottom: Seat,
    voice: Voice,
    portraits: Sequence[Portrait],
    scores: Scores,
    turn: Seat | None,
    company: Company,
) -> tuple[Plate, ...]:
    """Return the plates, clockwise from the `bottom` seat. The one whose `turn` it is is ringed.

    The player's own bids get no speech bubble.
    """
    board, own_seat = view.board, view.seat if view.holding.dealt else None
    silent = (own_seat, *laid_down(board))
    bids = {seat: _last_bid(board, seat) for seat in board.rules.seats if seat not in silent}
    said = {seat: _table_talk(board, bid) for seat, bid in bids.items() if bid} | dict(company.said)
    notes = dict.fromkeys(company.away, "Away") | dict.fromkeys(company.with_bots, "Bot")
    return tuple(
        Plate(
            seat=seat,
            side=side,
            name=voice.names[seat],
            portrait=portraits[seat],
            role=" · ".join(filter(None, (notes.get(seat), _role(view, voice, seat)))),
            team=_team(board, seat),
            score=scores[seat],
            dealer=seat == board.dealer,
            turn=seat == turn,
            backs=_cards_held(board, seat),
            tricks=sum(trick.winner == seat for trick in board.tricks),
            said=said.get(seat, ""),
            called=board.contract is not None and seat == board.contract.maker,
            laid_down=seat in laid_down(board),
        )
        for seat, side in sides_of(board.seating, bottom).items()
    )


def _cards_held(board: Board, seat: Seat) -> int:
    if board.phase is Phase.BURY and seat == board.to_act:
        return 10
    return 0 if seat in laid_down(board) else 5 - len(board.played_by(seat))


def _role(view: View, voice: Voice, seat: Seat) -> str:
    """Return the line under a seat's name, such as "Called it"."""
    board, contract = view.board, view.board.contract
    if seat == board.redealer:
        return "Farmer’s hand"
    partnered = seat != voice.you and voice.you in board.seating.team_of(seat)
    if contract is None:
        if seat == view.seat and (bid := _last_bid(board, seat)) and bid.move == PASS:
            return "Passed"
        first = next((turn.move for turn in board.history if turn.seat == seat), PASS)
        return "Your partner" if partnered else _EXCHANGED.get(first, "")
    if seat == contract.maker:
        return "Going alone" if contract.alone else "Called it"
    if seat in contract.sitting_out:
        return "Sitting out"
    if seat == contract.lone_defender:
        return "Lone defender"
    if seat != voice.you and voice.you in contract.side_of(seat):
        return "Your partner"
    return "" if board.seating.has_partners else "Defending"


def _last_bid(board: Board, seat: Seat) -> Turn | None:
    """Return the seat's latest bid, which shows until the first lead or its next turn to bid."""
    if board.phase is Phase.OVER or board.tricks or board.trick.cards:
        return None
    turns = [turn for turn in board.history if turn.seat == seat and turn.move != TOGETHER]
    if not turns or (seat == board.to_act and turns[-1].move == PASS and not board.contract):
        return None
    return turns[-1]


def _table_talk(board: Board, turn: Turn) -> str:
    """Return what a player would say aloud when making this move."""
    move = turn.move
    if not move.suit:
        return _TABLE_TALK[move.action]
    suit = SUIT_NAMES[move.suit].title()
    if move.alone or turn.phase is Phase.ROUND_TWO:
        return f"{suit}, alone" if move.alone else suit
    taker = variant_of(board.rules).offered_upcard(board.dealer, turn.seat)
    return "Pick it up" if taker == turn.seat else "Order it up"
