"""These functions draw cards, portraits and words, using the sprite in static/pages/art.svg."""

from functools import cache
from html import escape

from euchre3.app.card_names import bower_tag, card_name
from euchre3.app.controls import Face, Portrait, Words
from euchre3.app.html.tags import styled, tag
from euchre3.engine.cards import Card, Suit, rank_label
from euchre3.engine.phrase import Part

_COLUMNS = [(x, 31 + 14 * row) for row in range(4) for x in (27, 49)]
_PIPS = {"9": [*_COLUMNS, (38, 52)], "T": [*_COLUMNS, (38, 38), (38, 66)]}
_STATES = {"off": ", can’t be played", "winning": ", winning"}


def _pip(suit: Suit, x: int, y: int, size: int, part: str = "") -> str:
    kind = f' class="{part}"' if part else ""
    return f'<use{kind} href="#suit-{suit}" x="{x}" y="{y}" width="{size}" height="{size}"/>'


def face_art(card: Card, *, tagged: bool) -> str:
    """Return a card's face as SVG. If it is `tagged`, leave room for a bower's label."""
    rank, suit = card[0], card[1]
    if rank in _PIPS:
        picture = "".join(_pip(suit, x, y, 11) for x, y in _PIPS[rank])
    elif rank == "A":
        picture = _pip(suit, 22, 46, 38)
    else:
        picture = f'<use href="#court-{rank}" x="25" y="{20 if tagged else 34}"/>'
    fit = {"T": 'x="2" textLength="30" lengthAdjust="spacingAndGlyphs"', "J": 'x="9"'}
    index = (
        f'<text {fit.get(rank, "x=4")} y="{23 if rank in "JQ" else 25}">{rank_label(card)}</text>'
    )
    return (
        f'<svg viewBox="0 0 64 90" aria-hidden="true"><g class="index">{index}</g>'
        f'{_pip(suit, 5, 32, 18, "index-suit")}<g class="picture">{picture}</g></svg>'
    )


def card_classes(face: Face) -> str:
    looks = ("card", "red" if face.card[1] in "HD" else "", face.look)
    return " ".join(filter(None, (*looks, "advised" if face.advised else "")))


def card_label(face: Face) -> str:
    """Return what a screen reader says for the card."""
    playing = face.intent is not None or face.look == "winning"
    state = _STATES.get(face.look, "") if playing else ""
    return card_name(face.card, face.trump) + state + (", advised" if face.advised else "")


def card_inside(face: Face) -> str:
    """Return the contents of a card's element. Its spoken label is always the last child."""
    bower = bower_tag(face.card, face.trump)
    badge = tag("span", {"class": "tag", "aria-hidden": "true"}, words(bower)) if bower else ""
    art = face_art(face.card, tagged=bool(bower))
    return art + badge + styled("span", "unseen", card_label(face))


def card(face: Face, *, dealt: bool = True) -> str:
    """Draw a card that can't be tapped. An example that wasn't `dealt` gets no `data-card`."""
    attributes = {"class": card_classes(face), "data-card": dealt and face.card, "role": "img"}
    return tag("span", attributes | {"aria-label": card_label(face)}, card_inside(face))


@cache
def small_card(face: Face) -> str:
    """Draw a card that is too narrow for a picture, with only a large rank and suit."""
    rank = f'<text x="32" y="41" text-anchor="middle">{rank_label(face.card)}</text>'
    inside = (
        f'<svg viewBox="0 0 64 90" aria-hidden="true">{rank}{_pip(face.card[1], 16, 51, 32)}</svg>'
    )
    attributes = {"class": f"{card_classes(face)} small", "role": "img"}
    return tag("span", attributes | {"aria-label": card_label(face)}, inside)


def portrait(picture: Portrait) -> str:
    """Draw a portrait. Screen readers skip it, so the name must be shown beside it."""
    inside = words(picture.initial)
    if picture.animal:
        inside = f'<svg><use href="#face-{escape(picture.animal)}"/></svg>'
    return tag("span", {"class": f"portrait tint-{picture.seat}", "aria-hidden": "true"}, inside)


def backs(count: int) -> str:
    """Draw this many face-down cards."""
    return '<i class="back"></i>' * count


def words(phrase: Words) -> str:
    """Return the words as escaped HTML, with their cards and suits drawn as symbols."""
    if isinstance(phrase, str):
        return escape(phrase, quote=False)
    return "".join(map(_part, phrase.parts))


def _part(part: Part) -> str:
    kind, value = part
    if kind == "suit":
        return _suit(value)
    if kind == "card":
        named = {"class": "named", "role": "img", "aria-label": card_name(value)}
        return tag("span", named, rank_label(value), _suit(value[1]))
    return tag("bdi", {}, words(value)) if kind == "name" else words(value)


def _suit(suit: Suit) -> str:
    red = " red" if suit in "HD" else ""
    return f'<svg class="suit{red}" aria-hidden="true"><use href="#suit-{suit}"/></svg>'
