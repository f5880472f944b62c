"""Partners is regular four-handed Euchre: two teams, and a loner's partner sits out."""

from euchre3.engine.seating import TWO_TEAMS
from euchre3.engine.variants.variant import Variant

PARTNERS = Variant(
    id="partners",
    wire_id=2,
    title="Partners",
    seating=TWO_TEAMS,
    defaults={"march_points": 2, "lone_march_points": 4, "defend_alone": False},
    alone_with_call=True,
    lone_defense_needs_loner=True,
    tricks_to_double_alone=3,
)
