"""Each game has a file here. Ask a Variant for a trait, and never compare its name."""

from euchre3.engine.variants.cutthroat import CUTTHROAT
from euchre3.engine.variants.exchange import EXCHANGE
from euchre3.engine.variants.partners import PARTNERS
from euchre3.engine.variants.two_handed import TWO_HANDED
from euchre3.engine.variants.variant import ChosenRules, Variant

__all__ = ["VARIANTS", "Variant", "variant_of"]

VARIANTS: dict[str, Variant] = {
    variant.id: variant for variant in (CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED)
}


def variant_of(rules: ChosenRules) -> Variant:
    return VARIANTS[rules.variant]
