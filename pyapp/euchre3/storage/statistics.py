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
    """What the one person at the table did, together with any partner."""

    games: int = 0
    wins: int = 0
    hands: int = 0
    calls: int = 0
    made: int = 0
    marches: int = 0
    defenses: int = 0
    euchres: int = 0
    """This counts the defenses in which the maker was euchred."""
    loners: int = 0
    """Loners are counted only in a game with partners, and stored only if there were any."""
    lone_marches: int = 0


_ALWAYS_STORED = Counts._fields.index("loners")
"""Versions 1 and 2 have two other counts after this many, which are ignored."""


class GameSummary(NamedTuple):
    """What the list of past games and the statistics need of a game, without replaying it."""

    id: str
    started: str
    game: str
    level: str
    assisted: bool
    headline: str
    """This is the final score, such as "Pat 11 · Fox 9 · Owl 4" or "Pat and Hare 10 · …"."""
    counts: Counts
    kind: GameKind | None = None
    """This is None in version 1, which had neither it nor `daily`."""
    daily: str = ""
    people: dict[str, tuple[int, ...]] | None = None
    """This has each person's record in the game, once storage/results.py has worked that out."""

    @classmethod
    def of(cls, save: Save) -> "GameSummary":
        game, level = save.game, _level_of(save)
        scores = (
            (" and ".join(save.players[seat].name for seat in team), game.scores[team[0]])
            for team in game.rules.seating.teams
        )
        return cls(
            save.id,
            save.started,
            game.rules.game,
            level,
            bool(save.assists),
            " · ".join(f"{names} {score}" for names, score in scores),
            Counts(games=1) if level == FRIENDS else _counts(save, save.people[0]),
            save.kind,
            save.daily,
        )

    def to_text(self) -> str:
        counts = self.counts if self.counts.loners else self.counts[:_ALWAYS_STORED]
        fields = self._asdict() | {"counts": counts}
        if self.people is None:
            del fields["people"]
        return json.dumps([VERSION, *fields.values()], separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "GameSummary":
        """Read a summary of any version. Fields that a later one adds at the end are ignored."""
        version, *fields = build(list, read_json(text))
        summary = build(cls, fields)
        if version in (1, 2):
            return summary._replace(counts=Counts(*summary.counts[:_ALWAYS_STORED]))
        return summary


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
        if seat in board.called.makers:
            march = outcome is Outcome.MARCH
            rows.append(Counts(calls=1, made=outcome.made, marches=march))
            if board.called.alone and board.seating.has_partners:
                rows.append(Counts(loners=1, lone_marches=march))
        else:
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
