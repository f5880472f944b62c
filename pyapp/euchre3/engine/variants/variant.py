"""Lists the traits that set one way of playing a hand apart from another."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from euchre3.engine.seating import Seat, Seating


class ChosenRules(Protocol):
    """This package reads this much of a Rules. It can't import Rules, which is built on it."""

    @property
    def variant(self) -> str: ...

    @property
    def dummy(self) -> bool: ...


class Variant(NamedTuple):
    """Describes how a hand is played, house rules apart. The defaults are regular Euchre's."""

    id: str
    """This is its name in records, saves and URL parameters."""
    wire_id: int
    """This is its number in links, which never changes."""
    title: str
    seating: Seating
    defaults: Mapping[str, int]
    """These house rules have other defaults than the table of house rules gives them."""
    swaps: bool = False
    """If true, an exchange round comes before the bidding, with the upcard face down."""
    alone_with_call: bool = False
    """If true, the maker says Alone with the call, rather than in place of taking the dummy."""
    tricks_to_make_alone: int = 3
    lone_defense_needs_loner: bool = False
    """If true, a defender may go alone only against a lone maker."""
    tricks_to_double_alone: int = 5
    """A lone defender who takes this many tricks scores double."""
    left_of_loner_leads: bool = False
    """If true, the next seat after whoever is alone always leads to the first trick."""
    dealer_opens: bool = False
    """If true, the dealer speaks first. Otherwise the seat on the dealer's left does."""
    caller_gets_upcard: bool = False
    """If true, the caller is offered the upcard. Otherwise the dealer is."""
    left_of_maker_leads: bool = False
    """If true, the seat on the maker's left leads. Otherwise the one on the dealer's left does."""
    extra_title: str = ""
    """The table calls the extra hand this, unless it is a dummy. With no title, none is dealt."""

    def opener(self, dealer: Seat) -> Seat:
        """Return who speaks first in every round before trump is named."""
        return dealer if self.dealer_opens else self.seating.left_of(dealer)

    def offered_upcard(self, dealer: Seat, caller: Seat) -> Seat:
        """Return who may take the upcard after a call in round one."""
        return caller if self.caller_gets_upcard else dealer

    def leader(self, dealer: Seat, maker: Seat) -> Seat:
        """Return who leads to the first trick, if nobody is alone."""
        return self.seating.left_of(maker if self.left_of_maker_leads else dealer)

    def extra_name(self, rules: ChosenRules) -> str:
        """Return what the table calls the extra hand."""
        return "Dummy" if rules.dummy else self.extra_title
