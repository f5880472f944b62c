"""This module writes the three lines that say how a game differs from regular Euchre."""

from euchre3.engine.rules import Rules
from euchre3.engine.seating import TWO_SEATS
from euchre3.engine.variants import variant_of


def primer(rules: Rules) -> tuple[str, str, str]:
    """Return the lines, which are true under these house rules."""
    sweep, euchre = rules.march_points, rules.euchre_points
    if rules.seating.has_partners:
        words = rules.to_words()
        return (
            "This is regular four-handed Euchre.",
            "Stick the dealer is {stick_the_dealer}. Farmer’s hand is {farmers_hand}.".format(
                **words
            ),
            "Canadian loner is {canadian_loner}. Defending alone is {defend_alone}.".format(
                **words
            ),
        )
    if rules.seating == TWO_SEATS:
        return (
            "One on one: no partners or loners.",
            "Only ten cards are dealt, so the bowers are often out of play.",
            f"A sweep scores {sweep}, and a euchre {euchre}.",
        )
    sides = "No set partners: the caller plays against the other two."
    if variant_of(rules).swaps:
        swap = "You may swap for a spare hand."
        return sides, swap, "The caller gets the upcard. A loner needs four tricks."
    extra = "The caller gets an extra hand, the dummy, and keeps the best five."
    if not rules.dummy:
        stuck = ", and it’s stick the dealer" if rules.stick_the_dealer else ""
        extra = f"There are no loners{stuck}."
    return sides, extra, f"A sweep scores {sweep}, a euchre {euchre} each."
