"""In Exchange you may swap your hand for the spare, and you pick up the upcard yourself."""

from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants.variant import Variant

EXCHANGE = Variant(
    id="exchange",
    wire_id=1,
    title="Exchange",
    seating=THREE_HANDED,
    defaults={"march_points": 2, "lone_march_points": 4},
    swaps=True,
    alone_with_call=True,
    tricks_to_make_alone=4,
    dealer_opens=True,
    caller_gets_upcard=True,
    left_of_maker_leads=True,
    extra_title="Spare",
)
