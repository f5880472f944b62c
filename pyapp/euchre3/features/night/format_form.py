"""The part of a form that asks how many rounds there are, and what is played in them."""

from euchre3.app.blocks import Block, Choice, Text
from euchre3.app.intents import Typed
from euchre3.engine.named_games import GAMES
from euchre3.features.night.model import MOST_HANDS, MOST_TARGET, Format
from euchre3.features.night.round_length import GAME_AT_FOUR, GAMES_AT_THREE, POINTS_IN_A_GAME_TO_10
from euchre3.features.night.rounds import MOST_ROUNDS, table_sizes
from euchre3.words.voice import count, listed

_SIT_OUT = "out"
_LENGTHS = {f"hands {n}": count(n, "hand") for n in range(1, MOST_HANDS + 1)} | {
    f"target {n}": f"A game to {n}" for n in range(5, MOST_TARGET + 1)
}
_LEFT_OVER = {game: f"Play {GAMES[game].title}" for game in GAMES_AT_THREE} | {_SIT_OUT: "Sit out"}


class PickRounds(Typed):
    """Its value is how many rounds the night has."""


class PickLength(Typed):
    """Its value is a round's length, as in "hands 8" or "target 10"."""


class PickLeftOver(Typed):
    """Its value is the game for the tables of three, or "out" for none."""


def changed_format(format: Format, intent: PickLength | PickLeftOver) -> Format:
    if isinstance(intent, PickLength):
        kind, number = intent.value.split()
        if kind == "target":
            return format._replace(target=int(number))
        return format._replace(hands=int(number), target=0).balanced()
    if intent.value == _SIT_OUT:
        return format._replace(sit_out=True)
    return format._replace(game_at_three=intent.value, sit_out=False).balanced()


def format_blocks(format: Format, rounds: int, players: int, fewest: int = 1) -> list[Block]:
    """Ask for the format, and say how it seats so many players, or nothing of that for 0."""
    counts = {str(n): str(n) for n in range(max(1, fewest), MOST_ROUNDS + 1)}
    length = f"target {format.target}" if format.target else f"hands {format.hands}"
    left_over = _SIT_OUT if format.sit_out else format.game_at_three
    return [
        Choice("night-count", "Rounds", counts, str(rounds), PickRounds(), "row"),
        Choice("night-length", "Each round", _LENGTHS, length, PickLength(), "row"),
        Choice("night-left-over", "Extra players", _LEFT_OVER, left_over, PickLeftOver(), "row"),
        Text(_seating(format, players) if players else "", "aside", "night-seating"),
    ]


def _seating(format: Format, players: int) -> str:
    sizes = table_sizes(players, format.sit_out)
    kinds = {"four": sizes.count(4), "three": sizes.count(3)}
    tables = listed([f"{count(n, 'table')} of {size}" for size, n in kinds.items() if n])
    said = f"{players} players make {tables}."
    if 3 in sizes and format.target:
        said += (
            " Three play to the same target, which isn’t evened out: only one of them wins, and in"
            f" games to 10 they average about {POINTS_IN_A_GAME_TO_10[format.game_at_three]:g}"
            f" points each, against {POINTS_IN_A_GAME_TO_10[GAME_AT_FOUR]:g} at a table of four."
        )
    elif 3 in sizes:
        said += f" Three play {count(format.hands_at_three, 'hand')}, worth about the same."
    if out := players - sum(sizes):
        who = "One sits out each round, and gets" if out == 1 else f"{out} sit out, and each gets"
        said += f" {who} their own average."
    return said
