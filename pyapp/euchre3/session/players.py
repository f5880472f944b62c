"""Names the people and the bots of a new game."""

import os
from collections.abc import Sequence

from euchre3.engine.players import MAX_NAME, Player, clean_name, name_key
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat

_BOT_NAMES_BY_SEAT = {
    2: ("Hare", "Fox"),
    3: ("Hare", "Fox", "Owl"),
    4: ("Badger", "Fox", "Hare", "Owl"),
}
"""These go by the number of seats. A person in seat 0 has Fox to the left and Owl to the right."""
BOT_NAMES = ("Hare", "Fox", "Owl", "Badger")
YOU = "You"


def bot_names(seat_count: int) -> tuple[str, ...]:
    """Return the bot's name for each seat at a table of this size."""
    return _BOT_NAMES_BY_SEAT[seat_count]


def fresh_seed(bits: int = 128) -> int:
    """Return a seed that nobody can predict."""
    return int.from_bytes(os.urandom(bits // 8))


def person_name(typed: str, seat: Seat, *, lone: bool, longest: int = MAX_NAME) -> str:
    """Return the typed name, or else "You" for a `lone` person and "Player 2" and so on."""
    return clean_name(typed, longest) or (YOU if lone else f"Player {seat + 1}")


def seat_players(
    levels: Sequence[str | None],
    names: Sequence[str] = (),
    *,
    repeatable: bool = False,
    ruthless: bool = False,
    longest: int = MAX_NAME,
) -> tuple[Player, ...]:
    """Return a player for each of `levels`: a bot of that level, or a person for None.

    `names` are what the people typed, by seat. No two players get the same name.
    `repeatable` gives the bots the same seeds every time.
    """
    seats = range(len(levels))
    players: dict[Seat, Player] = {}

    def is_free(name: str) -> bool:
        return all(name_key(name) != name_key(other.name) for other in players.values())

    # People are named first, so that it is the bot that changes its name if the two clash.
    for seat in (seat for seat in seats if not levels[seat]):
        typed = names[seat] if names else ""
        name = person_name(typed, seat, lone=levels.count(None) == 1, longest=longest)
        numbered = (f"{name[: longest - 4]} ({seat + 1 + extra})" for extra in seats)
        players[seat] = Player(next(filter(is_free, (name, *numbered))))
    for seat in (seat for seat in seats if levels[seat]):
        name = next(filter(is_free, (bot_names(len(levels))[seat], *BOT_NAMES)))
        players[seat] = Player(name, levels[seat], seat if repeatable else fresh_seed(32))
    return tuple(players[seat]._replace(ruthless=ruthless) for seat in seats)


def against_bots(
    rules: Rules, seat: Seat, level: str, ruthless: bool = False
) -> tuple[Player, ...]:
    """Return one person in this seat and bots in the rest, with Fox on the person's left."""
    names = bot_names(len(rules.seats))
    return tuple(
        Player(YOU, ruthless=ruthless)
        if each == seat
        else Player(names[rules.seating.places_from(seat, each)], level, each, ruthless)
        for each in rules.seats
    )


def with_name(players: tuple[Player, ...], name: str) -> tuple[Player, ...]:
    """Give this name to a lone person who has none. A bot that has it takes another."""
    if not name or [player.name for player in players if not player.level] != [YOU]:
        return players
    unused = next(bot for bot in BOT_NAMES if all(bot != player.name for player in players))

    def renamed(player: Player) -> Player:
        if not player.level:
            return player._replace(name=name)
        return player._replace(name=unused) if player.name.casefold() == name.casefold() else player

    return tuple(map(renamed, players))
