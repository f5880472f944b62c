"""In Cutthroat the dealer is offered the upcard, and the maker may use a dummy."""

from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants.variant import Variant

CUTTHROAT = Variant(
    id="cutthroat",
    wire_id=0,
    title="Cutthroat",
    seating=THREE_HANDED,
    defaults={},
    left_of_loner_leads=True,
    extra_title="Extra hand",
)
