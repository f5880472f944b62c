"""A short summary of each finished game, and totals over them."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from euchre3.ai import LEVELS
from euchre3.engine.cards import left_bower, right_bower
from euchre3.engine.named_games import GAMES
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.storage.save import GameKind, Save

VERSION = 2
MIXED, FRIENDS = "mixed", "friends"
"""In place of a level: bots of two levels, and any table that hasn't exactly one person."""


class Counts(NamedTuple):
    games: int = 0
    wins: int = 0
    hands: int = 0
    bids: int = 0
    made: int = 0
    marches: int = 0
    defences: int = 0
    euchres: int = 0
    """Defences in which the maker was euchred."""
    bowers: int = 0
    """Bowers of the upcard's suit dealt to the player. No choice sways this, as trump's would."""
    bowers_about: int = 0
    """How many such bowers were among the 23 cards that weren't the upcard."""

    @property
    def expected_bowers(self) -> float:
        return self.bowers_about * 5 / 23


class GameSummary(NamedTuple):
    id: str
    started: str
    game: str
    level: str
    assisted: bool
    headline: str
    counts: Counts
    kind: GameKind | None = None
    """None in version 1, which had neither this nor `daily`."""
    daily: str = ""

    @classmethod
    def of(cls, save: Save) -> "GameSummary":
        game, levels = save.game, {player.level for player in save.players if player.level}
        level = FRIENDS if len(save.people) != 1 else levels.pop() if len(levels) == 1 else MIXED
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
        """A later version may add fields at the end, which are passed over."""
        summary = cls(*json.loads(text)[1 : 1 + len(cls._fields)])
        counts = Counts(*summary.counts[: len(Counts._fields)])
        return summary._replace(counts=counts, kind=_KINDS.get(summary.kind or ""))


_KINDS = {kind.value: kind for kind in GameKind}


def _counts(save: Save, seat: int) -> Counts:
    rows = [Counts(games=1, wins=save.game.winner == seat)]
    for hand in save.game.hands:
        board, upcard = hand.board, hand.kitty[0]
        bowers = {right_bower(upcard[1]), left_bower(upcard[1])} - {upcard}
        dealt = len(bowers.intersection(hand.holdings[seat].dealt))
        rows.append(Counts(hands=1, bowers=dealt, bowers_about=len(bowers)))
        if board.contract:
            outcome = outcome_of(board.rules, board.contract, board.maker_tricks)
            if board.contract.maker == seat:
                rows.append(Counts(bids=1, made=outcome.made, marches=outcome is Outcome.MARCH))
            else:
                rows.append(Counts(defences=1, euchres=not outcome.made))
    return total(rows)


def total(rows: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*rows, strict=True)))


def counted(summaries: Sequence[GameSummary]) -> list[GameSummary]:
    """The games that the statistics count: no practice, and only the first go at a daily game."""
    firsts: dict[tuple[str, str], GameSummary] = {}
    for summary in sorted(summaries, key=lambda summary: summary.started):
        if summary.kind is not GameKind.PRACTICE:
            firsts.setdefault((summary.daily or summary.id, summary.game), summary)
    return list(firsts.values())


def by_game_and_level(
    summaries: Iterable[GameSummary], *, assisted: bool
) -> dict[tuple[str, str], Counts]:
    groups: dict[tuple[str, str], list[Counts]] = {
        (game, level): [] for game in GAMES for level in (*LEVELS, MIXED)
    }
    for summary in summaries:
        if summary.assisted == assisted and (summary.game, summary.level) in groups:
            groups[summary.game, summary.level].append(summary.counts)
    return {key: total(rows) for key, rows in groups.items() if rows}
