"""The questions that every game answers."""

from collections.abc import Mapping
from typing import ClassVar, Protocol

from euchre3.engine.seating import Seat, Seating


class ChosenRules(Protocol):
    """What this package reads of a Rules, which is built on it."""

    @property
    def variant(self) -> str: ...

    @property
    def dummy(self) -> bool: ...


class Variant(Protocol):
    id: ClassVar[str]
    """Its name in records, saves and URL parameters."""
    wire_id: ClassVar[int]
    """Its number in links, which never changes."""
    title: ClassVar[str]
    seating: ClassVar[Seating]
    defaults: ClassVar[Mapping[str, int]]
    """By keyword, where they differ from those in the table of house rules."""
    swaps: ClassVar[bool]
    """Whether an exchange round comes before the bidding, with the upcard face down."""
    alone_with_call: ClassVar[bool]
    """Whether the maker says Alone with the call, rather than in place of taking the dummy."""
    tricks_to_make_alone: ClassVar[int]

    def opener(self, dealer: Seat) -> Seat:
        """Who speaks first in every round before trump is named."""

    def offered_upcard(self, dealer: Seat, caller: Seat) -> Seat:
        """Who may take the upcard after a call in round one."""

    def leader(self, dealer: Seat, maker: Seat) -> Seat:
        """Who leads to the first trick, if nobody is alone."""

    def extra_name(self, rules: ChosenRules) -> str:
        """What the table calls the fourth five cards."""
