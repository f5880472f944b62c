"""Names cards in full for a screen reader, and gives the label that is printed on a bower."""

from euchre3.engine.cards import SUIT_NAMES, Card, Suit, left_bower, right_bower
from euchre3.engine.phrase import NOTHING, Phrase, say, suit_sign

RANK_NAMES = {"9": "nine", "T": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def card_name(card: Card, trump: Suit | None = None) -> str:
    """Return a card's full name, such as "jack of diamonds, left bower"."""
    name = f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"
    if trump and card in (right_bower(trump), left_bower(trump)):
        return f"{name}, {'right' if card[1] == trump else 'left'} bower"
    return name


def bower_tag(card: Card, trump: Suit | None) -> Phrase:
    """Return the label that is printed on a bower, or an empty Phrase for another card."""
    if trump and card == right_bower(trump):
        return say("Right")
    return say("Left {}", suit_sign(trump)) if trump and card == left_bower(trump) else NOTHING


def spoken(words: Phrase | str, trump: Suit | None = None) -> str:
    """Return the words as plain text, with each card and suit spelled out."""
    pieces = []
    phrase = say("{}", words)  # This makes a Phrase of a plain string.
    for kind, value in phrase.parts:
        if kind == "card":
            pieces.append(card_name(value, trump))
        else:
            pieces.append(SUIT_NAMES[value] if kind == "suit" else value)
    return "".join(pieces)
