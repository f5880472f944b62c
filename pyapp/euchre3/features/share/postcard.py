"""Defines the Postcard, and words it as plain text and as a picture's alt text."""

from typing import NamedTuple

from euchre3.app.card_names import spoken
from euchre3.app.controls import Face, Words
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say
from euchre3.features.table.scene import Plate, TrickRow


class Postcard(NamedTuple):
    """A summary of a puzzle or a finished hand, for places where a page can't be embedded."""

    title: Words
    rules: Words
    plates: tuple[Plate, ...]
    """The players' plates run from left to right, as the seat sees them."""
    story: Words
    tricks: tuple[Phrase, ...]
    """Each finished trick is told in a sentence."""
    grid: tuple[TrickRow, ...]
    """If there are rows here, the picture draws the tricks as cards instead of sentences."""
    felt: tuple[tuple[Face, Words], ...]
    """These are the cards in the middle of the table, each with its caption."""
    hand_caption: Words
    hand: tuple[Face, ...]
    closing: Words
    invitation: str
    """These words come before the link."""


def plain_text(card: Postcard, link: str) -> str:
    """Write the postcard for an email or a forum, ending with its link."""
    return "\n".join((*map(str, lines_of(card)), "", f"{card.invitation}: {link}"))


def alt_text(card: Postcard) -> str:
    """Describe the postcard for a screen reader, with every card named in full."""
    lines = (spoken(line) for line in lines_of(card))
    sentences = (line if line.endswith((".", "?", "!")) else f"{line}." for line in lines)
    return " ".join(("A hand of Euchre.", *sentences))


def roles_of(plate: Plate) -> str:
    """Say whether the player dealt or called trump, as in "dealer, called it"."""
    roles = ("dealer" if plate.dealer else "", "called it" if plate.team == "maker" else "")
    return ", ".join(filter(None, roles))


def seats_of(card: Postcard) -> list[tuple[Plate, str]]:
    """Pair each plate with its side of the table and its roles, as in "left, dealer"."""
    sides = {0: "left", len(card.plates) - 1: "right"}
    return [
        (plate, ", ".join(filter(None, (sides.get(index), roles_of(plate)))))
        for index, plate in enumerate(card.plates)
    ]


def lines_of(card: Postcard) -> list[Words]:
    """Return the postcard's lines of text, leaving out any that it has nothing for."""
    seats = (
        say("{} {}{}", plate.name, plate.score, notes and f" ({notes})")
        for plate, notes in seats_of(card)
    )
    felt = joined(
        (say("{} {}", caption, card_sign(face.card)) for face, caption in card.felt), ", "
    )
    hand = card_signs(face.card for face in card.hand)
    lines = (
        card.title,
        card.rules,
        say("Score: {}", joined(seats, ", ")),
        card.story,
        *(say("Trick {}: {}", number, trick) for number, trick in enumerate(card.tricks, 1)),
        felt and say("On the table: {}", felt),
        hand and say("{}: {}", card.hand_caption, hand),
        card.closing,
    )
    return [line for line in lines if line]
