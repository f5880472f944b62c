"""Describes a night: its people, and each round's seats, length and results."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre3.engine.rules import Rules
from euchre3.features.night.round_length import (
    GAME_AT_FOUR,
    GAMES_AT_THREE,
    HANDS_AT_FOUR,
    hands_at_three,
)
from euchre3.features.night.rounds import Round
from euchre3.storage.people import PersonRecord

MOST_HANDS, MOST_TARGET = 16, 15
_USUAL_HANDS_AT_THREE = hands_at_three(GAMES_AT_THREE[0])


class Format(NamedTuple):
    """What is played in a round, and for how long."""

    hands: int = HANDS_AT_FOUR
    hands_at_three: int = _USUAL_HANDS_AT_THREE
    target: int = 0
    """If this is set, every table plays to so many points, however many hands that takes."""
    game_at_three: str = GAMES_AT_THREE[0]
    sit_out: bool = False
    """If true, those left over from the tables of four sit out."""

    def balanced(self) -> "Format":
        """Return the format with the hands at three that are worth its hands at four."""
        return self._replace(hands_at_three=hands_at_three(self.game_at_three, self.hands))


class TableResult(NamedTuple):
    """What one table scored. Each tuple goes by seat, and is empty until the table is finished."""

    points: tuple[int, ...] = ()
    loners: tuple[int, ...] = ()
    records: tuple[PersonRecord, ...] = ()
    """These have the calls and euchres too, and are known only if the result came from the pad."""
    pad: str = ""
    """This is the score pad's own text, if any of the table's hands were scored there."""

    @property
    def was_typed(self) -> bool:
        """Tell whether the points were typed as totals, and didn't come from the pad."""
        return bool(self.points) and not self.records

    def won(self, seat: int) -> bool:
        """Tell whether the seat's side scored more than every other. A tie is nobody's win."""
        side = 2 if len(self.points) == 4 else 1
        return sum(points >= self.points[seat] for points in self.points) == side


class NightRound(NamedTuple):
    seats: Round
    format: Format
    results: tuple[TableResult, ...]
    """There is one for each table."""

    @property
    def waiting_for(self) -> list[int]:
        """Return the index of each table that has no result yet."""
        return [index for index, result in enumerate(self.results) if not result.points]

    @property
    def has_scores(self) -> bool:
        return any(result.points for result in self.results)


class NightTable(NamedTuple):
    """One table in one round, with all that it takes to show it or score it."""

    round: int
    at: int
    """This is its index among the round's tables."""
    players: tuple[int, ...]
    rules: Rules
    hands: int
    """This is 0 if the table plays to its rules' target."""
    result: TableResult

    @property
    def number(self) -> int:
        return self.at + 1


class Night(NamedTuple):
    id: str
    started: str
    names: tuple[str, ...]
    """These are all who came, as they were typed. A player's number is their index here."""
    here: tuple[int, ...]
    """These players are seated in the rounds to come."""
    house_rules: dict[str, dict[str, str]]
    """These go by game, and are the words of the rules that aren't standard."""
    rounds: tuple[NightRound, ...] = ()
    current: int = 0
    """This is the index of the round that the room is playing."""
    changed: int = 0
    """This is when it last changed, in milliseconds. Of two copies, the later one is kept."""
    named: str = ""
    """If this is set, the names are those that people had then, and not when it started."""

    @property
    def is_over(self) -> bool:
        return not any(each.waiting_for for each in self.rounds)

    @property
    def begun_rounds(self) -> int:
        """Count the rounds up to the last that has a result, or a hand on the pad."""
        begun = (n for n, each in enumerate(self.rounds, 1) if any(map(any, each.results)))
        return max(begun, default=0)

    @property
    def fixed_rounds(self) -> int:
        """Count the rounds that can't be seated again, because they are past or have scores."""
        return max(self.current, self.begun_rounds)

    def tables(self, index: int) -> Iterator[NightTable]:
        """Yield the tables of the round at this index."""
        seats, format, results = self.rounds[index]
        games = {4: GAME_AT_FOUR, 3: format.game_at_three}
        target = {"target": str(format.target)} if format.target else {}
        rules = {
            size: Rules.from_words(games[size], self.house_rules.get(games[size], {}) | target)
            for size in {*map(len, seats.tables)}
        }
        for table, (players, result) in enumerate(zip(seats.tables, results, strict=True)):
            hands = format.hands if len(players) == 4 else format.hands_at_three
            hands = 0 if format.target else hands
            yield NightTable(index, table, players, rules[len(players)], hands, result)

    def table(self, round: int, index: int) -> NightTable | None:
        """Return one table, or None if the night has been seated again without it."""
        tables = self.tables(round) if round < len(self.rounds) else ()
        return next((table for table in tables if table.at == index), None)

    def with_result(self, table: NightTable, result: TableResult) -> "Night":
        rounds, results = [*self.rounds], [*self.rounds[table.round].results]
        results[table.at] = result
        rounds[table.round] = rounds[table.round]._replace(results=tuple(results))
        return self._replace(rounds=tuple(rounds), current=max(self.current, table.round))
