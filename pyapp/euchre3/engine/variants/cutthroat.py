"""Cutthroat: the dealer is offered the upcard, and the maker may use a dummy."""

from collections.abc import Mapping
from typing import ClassVar

from euchre3.engine.seating import THREE_HANDED, Seat
from euchre3.engine.variants.variant import ChosenRules, Variant


class Cutthroat(Variant):
    id = "cutthroat"
    wire_id = 0
    title = "Cutthroat"
    seating = THREE_HANDED
    defaults: ClassVar[Mapping[str, int]] = {}
    swaps = False
    alone_with_call = False
    tricks_to_make_alone = 3

    def opener(self, dealer: Seat) -> Seat:
        return self.seating.left_of(dealer)

    def offered_upcard(self, dealer: Seat, caller: Seat) -> Seat:
        return dealer

    def leader(self, dealer: Seat, maker: Seat) -> Seat:
        return self.seating.left_of(dealer)

    def extra_name(self, rules: ChosenRules) -> str:
        return "Dummy" if rules.dummy else "Extra hand"
