"""Seats a night's rounds from one of them on, for whoever is there."""

from collections.abc import Sequence

from euchre3.coach.work import Work
from euchre3.features.night.model import Format, Night, NightRound, TableResult
from euchre3.features.night.planning import plan_rounds
from euchre3.features.night.rounds import Round, seated, table_sizes


def stand_ins(seats: Round, here: Sequence[int], sit_out: bool) -> dict[int, int] | None:
    """Return who would take each leaver's seat, or None if the round must be seated again."""
    sizes = tuple(map(len, seats.tables))
    if len(here) != len(seats.players) or sizes != table_sizes(len(here), sit_out):
        return None
    leavers, arrivals = {*seats.players} - {*here}, {*here} - {*seats.players}
    return dict(zip(sorted(leavers), sorted(arrivals), strict=True))


def first_open_round(night: Night, here: Sequence[int], format: Format) -> int:
    """Return the index of the first round that can be changed for these players and this format.

    A stand-in can still join the present round while the leaver's own table has no score.
    """
    now = night.rounds[night.current]
    swaps = stand_ins(now.seats, here, format.sit_out)
    is_last_begun = night.fixed_rounds == night.current + 1 and now.waiting_for
    if swaps and is_last_begun and (format, {*night.here}) == (now.format, {*now.seats.players}):
        tables = zip(now.seats.tables, now.results, strict=True)
        if not any(any(result) and swaps.keys() & {*table} for table, result in tables):
            return night.current
    return night.fixed_rounds


def seat_from(night: Night, start: int, rounds: int, format: Format) -> Work[Night]:
    """Return the night with so many rounds, of which those from index `start` are for `night.here`.

    As few people move as can be: if as many come as go, they only take each other's seats.
    `start` must not come before `first_open_round`.
    """
    kept = night.rounds[: min(start, rounds)]
    plan = [each.seats for each in kept]
    for seats, *_ in night.rounds[start:rounds]:
        if (swaps := stand_ins(seats, night.here, format.sit_out)) is None:
            break
        order = [swaps.get(player, player) for player in seats.players]
        plan.append(seated(order, map(len, seats.tables)))
    seed = int.from_bytes(night.id.encode())
    whole = yield from plan_rounds(
        night.here, rounds, played=plan, sit_out=format.sit_out, seed=seed
    )
    new = [
        NightRound(seats, format, (TableResult(),) * len(seats.tables))
        for seats in whole[len(kept) :]
    ]
    if start < night.begun_rounds:  # A stand-in has joined, and the other tables' scores stay.
        new[0] = new[0]._replace(results=night.rounds[start].results)
    return night._replace(rounds=(*kept, *new), current=min(night.current, rounds - 1))
