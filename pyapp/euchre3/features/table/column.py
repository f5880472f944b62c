"""This module fills in the score sheet and tricks that a wide screen shows beside the table."""

from collections.abc import Sequence

from euchre3.app.controls import Face, Words
from euchre3.engine.board import Board, Phase, Trick
from euchre3.engine.moves import ALONE, DUMMY, FLIP, SWAP
from euchre3.engine.phrase import joined, say, suit_sign
from euchre3.engine.seating import Seat
from euchre3.features.table.scene import Plate, SideColumn, TrickRow
from euchre3.session.seat_state import HandResult, SeatState
from euchre3.words.rules import unusual_rules
from euchre3.words.voice import Voice

_WORTH_TELLING = (SWAP, FLIP, DUMMY, ALONE)


def side_column(
    state: SeatState,
    voice: Voice,
    plates: Sequence[Plate],
    scoreboard: Sequence[Sequence[Words]],
    *,
    scored: bool,
) -> SideColumn:
    """Return the column. A hand's points are left out until `scored`, after its last trick."""
    board, results = state.board, state.results if scored else state.earlier
    teams, totals = board.seating.teams, state.scores if scored else board.scores
    names = tuple(map(voice.team_name, teams))
    if scoreboard:
        teams = tuple(sorted(teams, key=lambda team: plates[0].seat not in team))
        names = tuple(joined(each, " + ") for each in scoreboard)
    told = (
        voice.tell(board, turn)
        for turn in board.history
        if turn.phase is not Phase.PLAY and (turn.move.suit or turn.move in _WORTH_TELLING)
    )
    return SideColumn(
        f"{board.rules.title} to {board.rules.target}",
        unusual_rules(board.rules),
        names,
        tuple(
            (_who_called_what(result, voice), tuple(result.points[team[0]] for team in teams))
            for result in results
        ),
        tuple(totals[team[0]] for team in teams),
        joined((say("{} dealt.", voice.name(board.dealer)), *told)),
        _trick_rows(board, voice, plates),
    )


def _who_called_what(result: HandResult, voice: Voice) -> Words:
    if result.contract is None:
        return "Thrown in" if result.redealer is None else "Redealt"
    return say("{} {}", voice.names[result.contract.maker], suit_sign(result.contract.trump))


def _trick_rows(board: Board, voice: Voice, plates: Sequence[Plate]) -> tuple[TrickRow, ...]:
    """Return each seat's cards in the tricks so far, by team, with the bottom seat last."""
    if board.contract is None:
        return ()

    def card(trick: Trick, seat: Seat) -> Face | None:
        if seat not in trick.seats:
            return None
        won = trick is not board.trick and trick.winner == seat
        return Face(trick.cards[trick.seats.index(seat)], board.trump, "winning" if won else "")

    tricks = (*board.tricks, board.trick) if board.trick.cards else board.tricks
    bottom, *others = plates
    return tuple(
        TrickRow(
            voice.name(plate.seat),
            plate.portrait,
            plate.team,
            tuple(card(trick, plate.seat) for trick in tricks),
            sat_out=plate.laid_down,
        )
        for plate in sorted(
            (*others, bottom), key=lambda p: bottom.seat in board.seating.team_of(p.seat)
        )
        if plate.seat not in board.contract.sitting_out or plate.laid_down
    )
