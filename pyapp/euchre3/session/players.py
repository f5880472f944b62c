"""Who sits in each seat of a new game."""

import os
from collections.abc import Mapping, Sequence

from euchre3.engine.players import MAX_NAME, Player, clean_name
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS

BOT_NAMES = ("Hare", "Fox", "Owl")
"""By seat, so that a lone person in seat 0 has Fox on their left."""
YOU = "You"


def fresh_seed(bits: int = 128) -> int:
    return int.from_bytes(os.urandom(bits // 8))


def person_name(typed: str, seat: Seat, *, lone: bool) -> str:
    return clean_name(typed) or (YOU if lone else f"Player {seat + 1}")


def seat_players(
    levels: Sequence[str | None],
    names: Sequence[str] = ("", "", ""),
    *,
    repeatable: bool = False,
    ruthless: bool = False,
) -> tuple[Player, ...]:
    """Players with names that differ. `repeatable` gives the bots the same seeds every time."""
    players: dict[Seat, Player] = {}

    def is_free(name: str) -> bool:
        return all(name.casefold() != other.name.casefold() for other in players.values())

    # People are named first: it is a bot that gives way.
    for seat in (seat for seat in SEATS if not levels[seat]):
        name = person_name(names[seat], seat, lone=levels.count(None) == 1)
        numbered = (f"{name[: MAX_NAME - 4]} ({number})" for number in range(seat + 1, seat + 4))
        players[seat] = Player(next(filter(is_free, (name, *numbered))))
    for seat in (seat for seat in SEATS if levels[seat]):
        name = next(filter(is_free, (BOT_NAMES[seat], *BOT_NAMES)))
        players[seat] = Player(name, levels[seat], seat if repeatable else fresh_seed(32))
    return tuple(players[seat]._replace(ruthless=ruthless) for seat in SEATS)


def against_bots(seat: Seat, level: str, ruthless: bool = False) -> tuple[Player, ...]:
    """One person in this seat, with Fox on their left as ever."""
    return tuple(
        Player(YOU, ruthless=ruthless)
        if each == seat
        else Player(BOT_NAMES[(each - seat) % 3], level, each, ruthless)
        for each in SEATS
    )


def saved_name(form: Mapping[str, str]) -> str:
    """Return the name that the start screen has for its first person, which may be empty."""
    people = (
        seat for seat in SEATS if form.get(f"seat{seat}", "bot" if seat else "person") == "person"
    )
    return clean_name(form.get(f"name{next(people, 0)}", ""))


def with_name(players: tuple[Player, ...], name: str) -> tuple[Player, ...]:
    """Give this name to a lone person who has none. A bot that has it takes another."""
    if not name or [player.name for player in players if not player.level] != [YOU]:
        return players
    spare = next(bot for bot in BOT_NAMES if all(bot != player.name for player in players))

    def renamed(player: Player) -> Player:
        if not player.level:
            return player._replace(name=name)
        return player._replace(name=spare) if player.name.casefold() == name.casefold() else player

    return tuple(map(renamed, players))
