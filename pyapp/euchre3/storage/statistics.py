"""Summarizes each finished game, and adds the summaries up for the statistics."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from euchre3.ai import LEVELS
from euchre3.engine.named_games import GAMES
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import Seat
from euchre3.formats.fields import build, read_json
from euchre3.storage.save import GameKind, Save

VERSION = 3
MIXED, FRIENDS = "mixed", "friends"
"""These stand in for a level: bots of two levels, and a table that hasn't exactly one person."""


class Counts(NamedTuple):
    """What the one person at the table did. Versions 1 and 2 have two more, which are ignored."""

    games: int = 0
    wins: int = 0
    hands: int = 0
    calls: int = 0
    made: int = 0
    marches: int = 0
    defenses: int = 0
    euchres: int = 0
    """This counts the defenses in which the maker was euchred."""


class GameSummary(NamedTuple):
    """What the list of past games and the statistics need of a game, without replaying it."""

    id: str
    started: str
    game: str
    level: str
    assisted: bool
    headline: str
    """This is the final score, such as "Pat 11 · Fox 9 · Owl 4"."""
    counts: Counts
    kind: GameKind | None = None
    """This is None in version 1, which had neither it nor `daily`."""
    daily: str = ""

    @classmethod
    def of(cls, save: Save) -> "GameSummary":
        game, level = save.game, _level_of(save)
        scores = zip(save.players, game.scores, strict=True)
        return cls(
            save.id,
            save.started,
            game.rules.game,
            level,
            bool(save.assists),
            " · ".join(f"{player.name} {score}" for player, score in scores),
            Counts(games=1) if level == FRIENDS else _counts(save, save.people[0]),
            save.kind,
            save.daily,
        )

    def to_text(self) -> str:
        return json.dumps([VERSION, *self], separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "GameSummary":
        """Read a summary of any version. Fields that a later one adds at the end are ignored."""
        return build(cls, build(list, read_json(text))[1:])


def _level_of(save: Save) -> str:
    if len(save.people) != 1:
        return FRIENDS
    levels = {player.level for player in save.players if player.level}
    return levels.pop() if len(levels) == 1 else MIXED


def _counts(save: Save, seat: Seat) -> Counts:
    game = save.game
    won = game.winner in game.rules.seating.team_of(seat)
    rows = [Counts(games=1, wins=won, hands=len(game.hands))]
    for board in (hand.board for hand in game.hands if hand.board.contract):
        outcome = outcome_of(board.rules, board.called, board.maker_tricks)
        if seat == board.called.maker:
            rows.append(Counts(calls=1, made=outcome.made, marches=outcome is Outcome.MARCH))
        elif seat in board.called.defenders:
            rows.append(Counts(defenses=1, euchres=not outcome.made))
    return total(rows)


def total(rows: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*rows, strict=True)))


def counted(summaries: Sequence[GameSummary]) -> list[GameSummary]:
    """Return the games that count: no practice, and only the first try at a daily game."""
    firsts: dict[tuple[str, str], GameSummary] = {}
    for summary in sorted(summaries, key=lambda summary: summary.started):
        if summary.kind is not GameKind.PRACTICE:
            firsts.setdefault((summary.daily or summary.id, summary.game), summary)
    return list(firsts.values())


def by_game_and_level(
    summaries: Iterable[GameSummary], *, assisted: bool
) -> dict[tuple[str, str], Counts]:
    """Add up the games against bots that were played with help, or those played without."""
    groups: dict[tuple[str, str], list[Counts]] = {
        (game, level): [] for game in GAMES for level in (*LEVELS, MIXED)
    }
    for summary in summaries:
        if summary.assisted == assisted and (summary.game, summary.level) in groups:
            groups[summary.game, summary.level].append(summary.counts)
    return {key: total(rows) for key, rows in groups.items() if rows}
