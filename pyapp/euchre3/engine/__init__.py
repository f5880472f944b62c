"""The rules of both games: immutable states, with no I/O, clock or global randomness.

Glossary
    seat      0, 1 or 2, clockwise
    Board     what everyone at the table knows about a hand
    Holding   what one seat alone knows
    View      a Board and one Holding: all that a player may act on
    Hand      a Board, every Holding and the deck
    Game      rules, a seed and the hands so far
    Variant   Cutthroat or Exchange, and the traits that set it apart
    NamedGame what a player chooses: a Variant, or Classic, which is Cutthroat with house rules
    Rules     a Variant's id, and a value for each house rule
    extra     the fourth five cards: the dummy in Cutthroat, the spare in Exchange
    kitty     the last four cards; its top one is the upcard
"""
