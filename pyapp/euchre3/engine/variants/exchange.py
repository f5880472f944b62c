"""Exchange: swap your hand for the spare, and pick up the upcard yourself."""

from collections.abc import Mapping
from typing import ClassVar

from euchre3.engine.seating import THREE_HANDED, Seat
from euchre3.engine.variants.variant import ChosenRules, Variant


class Exchange(Variant):
    id = "exchange"
    wire_id = 1
    title = "Exchange"
    seating = THREE_HANDED
    defaults: ClassVar[Mapping[str, int]] = {"march_points": 2, "lone_march_points": 4}
    swaps = True
    alone_with_call = True
    tricks_to_make_alone = 4

    def opener(self, dealer: Seat) -> Seat:
        return dealer

    def offered_upcard(self, dealer: Seat, caller: Seat) -> Seat:
        return caller

    def leader(self, dealer: Seat, maker: Seat) -> Seat:
        return self.seating.left_of(maker)

    def extra_name(self, rules: ChosenRules) -> str:
        return "Spare"
