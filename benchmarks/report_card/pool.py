"""Plays and grades the benchmark's games, and keeps each one's figures as soon as it has them."""

import json
from collections.abc import Iterator
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from euchre3 import Rules
from euchre3.ai.score.endings import DATA
from euchre3.coach.luck import luck_of
from euchre3.coach.marks import hand_marks
from euchre3.coach.review import decisions
from euchre3.coach.work import finish
from euchre3.engine.named_games import GAMES
from euchre3.lab.arena import in_parallel, play_game

FILE = Path(__file__).with_name("games.jsonl")
LEVELS = {"beginner": 1, "casual": 3, "strong": 4}
"""Each level plays this many times `--games`. The casual bot's errors are rare, so it takes more
games to measure them. The strong bot's games need no search, and are for the luck's sake."""


class PoolHand(NamedTuple):
    """Holds the figures of one hand, for the bot in the player's seat."""

    luck: float
    stake: float
    decisions: int
    costs: list[float]


class PoolGame(NamedTuple):
    """Holds one game of a bot against strong ones. Games with one `number` have the same deals."""

    game: str
    level: str
    number: int
    networks: str
    won: bool
    hands: list[PoolHand]


@cache
def networks_of(game: str) -> str:
    """Return a hash of the game's networks, so that figures from older ones are played again."""
    files = sorted(DATA.glob(f"{Rules(game).variant}[.-]*"))
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:8]


def read_pool(file: Path) -> list[PoolGame]:
    """Return the games in the file that were played with the present networks."""
    lines = file.read_text("ascii").splitlines() if file.exists() else []
    games = (PoolGame(*json.loads(line)) for line in lines)
    return [
        each._replace(hands=[PoolHand(*hand) for hand in each.hands])
        for each in games
        if each.networks == networks_of(each.game)
    ]


def _line(game: PoolGame) -> str:
    return json.dumps(game, separators=(",", ":")) + "\n"


def _wanted(size: int) -> Iterator[tuple[str, str, int]]:
    """Yield the games in an order that leaves the pool even, wherever the run is stopped."""
    for number in range(size):
        for game in GAMES:
            for level, times in LEVELS.items():
                yield from ((game, level, times * number + each) for each in range(times))


def _played(wanted: list[tuple[str, str, int]], index: int) -> PoolGame:
    name, level, number = wanted[index]
    rules, hands = Rules(name), []
    game = play_game(
        rules, [level, *("strong" for _ in rules.seats[1:])], [*GAMES].index(name), number
    )
    for count, hand in enumerate(game.hands, 1):
        stake, weighed, marks = finish(hand_marks(decisions(hand, count, 0), {}))
        costs = [mark.cost for mark in marks if mark.cost]
        hands.append(PoolHand(finish(luck_of(hand))[0], stake, len(weighed), costs))
    return PoolGame(name, level, number, networks_of(name), game.winner == 0, hands)


def fill_pool(file: Path, size: int, jobs: int) -> list[PoolGame]:
    """Play whatever the file lacks of `size` games for each kind and level, and return them all."""
    pool = read_pool(file)
    file.write_text("".join(map(_line, pool)), "ascii")
    done = {each[:3] for each in pool}
    wanted = [each for each in _wanted(size) if each not in done]
    played = in_parallel(partial(_played, wanted), len(wanted), jobs)
    for game in tqdm(played, total=len(wanted), leave=False, disable=None):
        with file.open("a", encoding="ascii") as out:
            out.write(_line(game))
    return read_pool(file)
