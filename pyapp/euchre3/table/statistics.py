"""Your record: a short summary of each finished game, and totals over them."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from euchre3.ai import LEVELS
from euchre3.engine import flow
from euchre3.engine.cards import left_bower, right_bower
from euchre3.engine.hand import UPCARD
from euchre3.engine.variants import VARIANTS
from euchre3.table.save import Save

VERSION = 1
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


class Summary(NamedTuple):
    id: str
    started: str
    variant: str
    level: str
    assisted: bool
    headline: str
    counts: Counts

    @classmethod
    def of(cls, save: Save) -> "Summary":
        game, levels = save.game, {player.level for player in save.players if player.level}
        level = FRIENDS if len(save.people) != 1 else levels.pop() if len(levels) == 1 else MIXED
        scores = zip(save.players, game.scores, strict=True)
        headline = " · ".join(f"{player.name} {score}" for player, score in scores)
        counts = Counts(games=1) if level == FRIENDS else _counts(save, save.people[0])
        return cls(
            save.id, save.started, game.rules.variant, level, bool(save.assists), headline, counts
        )

    def to_text(self) -> str:
        return json.dumps([VERSION, *self], separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Summary":
        _, identity, started, variant, level, assisted, headline, counts, *_ = json.loads(text)
        return cls(
            identity,
            started,
            variant,
            level,
            assisted,
            headline,
            Counts(*counts[: len(Counts._fields)]),
        )


def _counts(save: Save, seat: int) -> Counts:
    rows = [Counts(games=1, wins=save.game.winner == seat)]
    for hand in save.game.hands:
        board, upcard = hand.board, hand.deck[UPCARD]
        bowers = {right_bower(upcard[1]), left_bower(upcard[1])} - {upcard}
        dealt = len(bowers.intersection(hand.holdings[seat].dealt))
        rows.append(Counts(hands=1, bowers=dealt, bowers_about=len(bowers)))
        if board.contract:
            made = board.maker_tricks >= flow.tricks_to_make(board.rules, board.contract)
            if board.contract.maker == seat:
                rows.append(Counts(bids=1, made=made, marches=board.maker_tricks == 5))
            else:
                rows.append(Counts(defences=1, euchres=not made))
    return total(rows)


def total(rows: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*rows, strict=True)))


def by_game_and_level(
    summaries: Iterable[Summary], *, assisted: bool
) -> dict[tuple[str, str], Counts]:
    groups: dict[tuple[str, str], list[Counts]] = {
        (variant, level): [] for variant in VARIANTS for level in (*LEVELS, MIXED)
    }
    for summary in summaries:
        if summary.assisted == assisted and (summary.variant, summary.level) in groups:
            groups[summary.variant, summary.level].append(summary.counts)
    return {key: total(rows) for key, rows in groups.items() if rows}
