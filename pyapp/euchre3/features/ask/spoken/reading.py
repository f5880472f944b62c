"""From what was typed to a Position, clause by clause."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from euchre3.engine.arguments import checked_scores
from euchre3.engine.board import Phase
from euchre3.engine.cards import Cards, label
from euchre3.engine.deals import check_can_start
from euchre3.engine.moves import TOGETHER
from euchre3.engine.notation import quoted
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.view import View
from euchre3.features.ask.spoken.cards import read_listed
from euchre3.features.ask.spoken.clauses import Clause, Deed, clauses
from euchre3.features.ask.spoken.meaning import BIDDING, OF_THE_UPCARD, follow, unspoken
from euchre3.features.ask.spoken.position import ME, Position

MOST_POINTS = 99


class Facts(NamedTuple):
    """What was typed. The asker is seat 0, so seat 1 is on their left."""

    rules: Rules
    dealer: Seat
    scores: Sequence[int]
    dealt: str
    received: str
    upcard: str
    said: str


class PartlyRead(ValueError):
    """The cards make sense, and so does what was said, up to the words that this names."""

    def __init__(self, message: str, understood: Position) -> None:
        super().__init__(message)
        self.understood = understood


def read_position(facts: Facts) -> View:
    """The asker's View after all that was said, whoever is then to act."""
    return read_facts(facts).view


def read_facts(facts: Facts, *, to_my_decision: bool = True) -> Position:
    """Raises a ValueError that names the fault, or asks what was meant.

    Without `to_my_decision` it stops where the words do, even before what goes without saying.
    """
    position = Position(
        facts.rules,
        facts.dealer,
        _playable(facts.rules, facts.scores),
        _cards("Your hand", facts.dealt, 5),
        _cards("The upcard", facts.upcard, 1, 0),
        _cards("The dummy or spare", facts.received, 5, 0),
    ).checked()
    reading, about_defending = _Reading(position), False
    try:
        for clause in clauses(facts.said):
            if clause.deed is Deed.QUESTION:
                about_defending = "alone" in clause.typed.lower()
            else:
                reading = reading.after(clause)
        position = reading.ended()
    except ValueError as error:
        raise PartlyRead(str(error), reading.position) from None
    if to_my_decision:
        return _to_my_decision(position, about_defending=about_defending)
    return position


class _Reading(NamedTuple):
    position: Position
    early: tuple[Clause, ...] = ()
    """People say “alone” or “dummy” with the call, but by the rules it waits for the discard."""

    def after(self, clause: Clause) -> "_Reading":
        on_offer = self.position.board.phase is Phase.DISCARD
        if on_offer and clause.bare and clause.typed.lower().startswith("left "):
            return self._after_left(clause)
        return self._after(clause)

    def _after(self, clause: Clause) -> "_Reading":
        position = self.position
        if position.rules.dummy and clause.deed in (Deed.ALONE, Deed.DUMMY):
            if clause.deed is Deed.ALONE and position.board.phase in BIDDING:
                position = _follow(position, clause)  # It is the call too.
            if position.board.phase is Phase.DISCARD:
                return _Reading(position, (*self.early, clause))
        if self.early and clause.deed not in OF_THE_UPCARD:
            return _Reading(_follow(position, *self.early, clause))
        return _Reading(_follow(position, clause), self.early)._caught_up()

    def _caught_up(self) -> "_Reading":
        waiting = self.position.board.phase is Phase.DISCARD
        return self if waiting else _Reading(_follow(self.position, *self.early))

    def _after_left(self, clause: Clause) -> "_Reading":
        """While the upcard is on offer, “left” may be the player or the move. Both are tried."""
        left_it = Clause(clause.typed, Deed.LEAVE)
        rest = clause._replace(who=(), runs_on=Deed.LEAVE)
        readings = []
        for told in ((clause,), (left_it, rest)):
            with suppress(ValueError):
                reading = reduce(_Reading._after, told, self)
                reading.ended()
                readings.append(reading)
        if len(readings) == 2 and clause.deed is not Deed.DUMMY:
            raise ValueError(
                f"At {quoted(clause.typed)}: Is that the player on your left, or was the upcard "
                "left? Say left it, or what the player did, such as left goes alone."
            )
        return readings[0] if readings else self._after(clause)

    def ended(self) -> Position:
        """If the asker has still to discard, that is the question."""
        mine = self.position.board.to_act == ME
        return self.position if mine else _follow(self.position, *self.early)


def _follow(position: Position, *told: Clause) -> Position:
    for clause in told:
        try:
            position = follow(position, clause)
        except ValueError as error:
            raise ValueError(f"At {quoted(clause.typed)}: {error}") from None
    return position


def _to_my_decision(position: Position, *, about_defending: bool) -> Position:
    """Past what goes without saying. Defending alone is the question only if the lead isn't."""
    while position.board.to_act != ME and (move := unspoken(position)):
        position = position.after(move)
    later = position
    while later.board.phase is Phase.DEFEND and not about_defending:
        later = later.after(TOGETHER)
    return later if later.board.to_act == ME else position


def read_scores(typed: Sequence[str]) -> tuple[int, ...]:
    """Mine, the left's and the right's. One that is blank is 0."""
    scores = [score.strip() or "0" for score in typed]
    if not all(score.isdecimal() and len(score) < 3 for score in scores):
        raise ValueError(f"A score is a whole number from 0 to {MOST_POINTS}.")
    return tuple(map(int, scores))


def _playable(rules: Rules, scores: Sequence[int]) -> Scores:
    checked = checked_scores(rules.seating, scores)
    check_can_start(rules, checked)
    if max(checked) > MOST_POINTS:
        raise ValueError(f"A score is at most {MOST_POINTS}.")
    return checked


def _cards(what: str, text: str, *allowed: int) -> Cards:
    try:
        cards = read_listed(text)
    except ValueError as error:
        raise ValueError(f"{what}: {error}") from None
    if len(cards) not in allowed:
        given = f" ({' '.join(map(label, cards))})" if cards else ""
        wanted = "1 card" if allowed[0] == 1 else f"{allowed[0]} cards"
        raise ValueError(f"{what} needs {wanted}, not {len(cards)}{given}.")
    return cards
