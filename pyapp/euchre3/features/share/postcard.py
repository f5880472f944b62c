"""Defines the Postcard, and words it as plain text and as a picture's alt text."""

from typing import NamedTuple

from euchre3.app.card_names import spoken
from euchre3.app.controls import Face, Words
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say
from euchre3.features.table.scene import Plate, TrickRow
from euchre3.words.voice import listed


class Sitter(NamedTuple):
    """One player on a postcard."""

    plate: Plate
    place: str
    """This is "left", "partner" or "right". The own seat has none, nor has a lone opponent."""
    roles: str
    """This says what the player did in the hand, as in "dealer, called it"."""

    @property
    def notes(self) -> str:
        """Return the place and the roles together, as in "left, dealer"."""
        return ", ".join(filter(None, (self.place, self.roles)))


class Postcard(NamedTuple):
    """A summary of a puzzle or a finished hand, for places where a page can't be embedded."""

    title: Words
    rules: Words
    teams: tuple[tuple[Sitter, ...], ...]
    """Three run from left to right as the seat sees them. Of two teams, its own is first."""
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
    byline: str = ""
    """This goes over the title, and says who asks."""


def plain_text(card: Postcard, link: str) -> str:
    """Write the postcard for an email or a forum, ending with its link."""
    return "\n".join((*map(str, lines_of(card)), "", f"{card.invitation}: {link}"))


def alt_text(card: Postcard) -> str:
    """Describe the postcard for a screen reader, with every card named in full."""
    lines = (spoken(line) for line in lines_of(card))
    sentences = (line if line.endswith((".", "?", "!")) else f"{line}." for line in lines)
    return " ".join(("A hand of Euchre.", *sentences))


def _team_score(team: tuple[Sitter, ...]) -> Phrase:
    """Word a team as "Fox 4 (left, dealer)", or as "You (dealer) and Hare (partner) 4"."""
    notes = [sitter.notes and f" ({sitter.notes})" for sitter in team]
    if len(team) == 1:
        return say("{} {}{}", team[0].plate.name, team[0].plate.score, notes[0])
    names = [say("{}{}", sitter.plate.name, note) for sitter, note in zip(team, notes, strict=True)]
    return say("{} {}", listed(names), team[0].plate.score)


def lines_of(card: Postcard) -> list[Words]:
    """Return the postcard's lines of text, leaving out any that it has nothing for."""
    felt = joined(
        (say("{} {}", caption, card_sign(face.card)) for face, caption in card.felt), ", "
    )
    hand = card_signs(face.card for face in card.hand)
    lines = (
        joined((card.byline, card.title)),
        card.rules,
        say("Score: {}", joined(map(_team_score, card.teams), ", ")),
        card.story,
        *(say("Trick {}: {}", number, trick) for number, trick in enumerate(card.tricks, 1)),
        felt and say("On the table: {}", felt),
        hand and say("{}: {}", card.hand_caption, hand),
        card.closing,
    )
    return [line for line in lines if line]
