"""Holds the rules of every game as immutable states, with no I/O, clock or global randomness.

Glossary
    seat      a player's number, clockwise from 0
    Seating   a game's seats, and its teams: the seats that score together all game
    Contract  who named trump and who is alone, and so the two sides of one hand
    Board     what everyone at the table knows about a hand
    Holding   what one seat alone knows
    View      a Board and one Holding: all that a player may act on
    Hand      a Board, every Holding and the deck
    Game      rules, a seed and the hands so far
    Variant   Cutthroat or Exchange, and the traits that set it apart
    NamedGame what a player chooses: a Variant, or Classic, which is Cutthroat with house rules
    Rules     a Variant's id, and a value for each house rule
    extra     five more cards than the seats need: the dummy in Cutthroat, the spare in Exchange
    kitty     the cards that are left; the top one is the upcard
"""
