"""A puzzle or a finished hand for where no page can be embedded: what it says, and its text."""

from typing import NamedTuple

from euchre3.app.controls import Face, Words
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say
from euchre3.features.table.scene import Plate, TrickRow
from euchre3.words.cards import spoken


class Postcard(NamedTuple):
    title: Words
    rules: Words
    plates: tuple[Plate, ...]
    """Left, the seat's own, and right."""
    story: Words
    tricks: tuple[Phrase, ...]
    """The finished ones."""
    grid: tuple[TrickRow, ...]
    """The same tricks as cards, where they are the picture."""
    felt: tuple[tuple[Face, Words], ...]
    """Each card in the middle of the table, with its caption."""
    holder: Words
    hand: tuple[Face, ...]
    closing: Words
    invitation: str
    """The words before its link."""


def plain_text(card: Postcard, link: str) -> str:
    return "\n".join((*map(str, lines_of(card)), "", f"{card.invitation}: {link}"))


def alt_text(card: Postcard) -> str:
    """With every card named in full."""
    lines = (spoken(line) for line in lines_of(card))
    sentences = (line if line.endswith((".", "?", "!")) else f"{line}." for line in lines)
    return " ".join(("A hand of Euchre.", *sentences))


def standing_of(plate: Plate) -> str:
    roles = ("dealer" if plate.dealer else "", "called it" if plate.team == "maker" else "")
    return ", ".join(filter(None, roles))


def seats_of(card: Postcard) -> list[tuple[Plate, str]]:
    """Each with where it sits and what it is, such as "left, dealer"."""
    return [
        (plate, ", ".join(filter(None, (side, standing_of(plate)))))
        for plate, side in zip(card.plates, ("left", "", "right"), strict=True)
    ]


def lines_of(card: Postcard) -> list[Words]:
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
        hand and say("{}: {}", card.holder, hand),
        card.closing,
    )
    return [line for line in lines if line]
