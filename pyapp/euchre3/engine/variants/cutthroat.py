"""In Cutthroat the dealer is offered the upcard, and the maker may use a dummy."""

from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants.variant import Variant

CUTTHROAT = Variant(
    id="cutthroat",
    wire_id=0,
    title="Cutthroat",
    seating=THREE_HANDED,
    defaults={},
    swaps=False,
    alone_with_call=False,
    tricks_to_make_alone=3,
    dealer_opens=False,
    caller_gets_upcard=False,
    left_of_maker_leads=False,
    extra_title="Extra hand",
)
