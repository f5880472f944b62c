"""Two-handed is Partners with a team of one, so nobody goes alone."""

from euchre3.engine.seating import TWO_SEATS
from euchre3.engine.variants.variant import Variant

TWO_HANDED = Variant(
    id="two-handed",
    wire_id=3,
    title="Two-handed",
    seating=TWO_SEATS,
    defaults={"march_points": 2},
)
