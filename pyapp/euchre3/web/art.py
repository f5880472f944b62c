"""Card faces and suit symbols, drawn with the sprite in static/pages/art.svg."""

import re
from html import escape

from euchre3.engine.cards import SUIT_NAMES, SUIT_SYMBOLS, Card, Suit, rank_label
from euchre3.table.scene import Face
from euchre3.table.voice import NAME_END, NAME_START, card_name

_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_MARKED = re.compile(f"{NAME_START}([^{NAME_END}]*){NAME_END}|(10|[9JQKA])?([♣♦♥♠])")
_COLUMNS = [(x, 31 + 14 * row) for row in range(4) for x in (27, 49)]
_PIPS = {"9": [*_COLUMNS, (38, 52)], "T": [*_COLUMNS, (38, 38), (38, 66)]}


def _pip(suit: Suit, x: int, y: int, size: int, part: str = "") -> str:
    kind = f' class="{part}"' if part else ""
    return f'<use{kind} href="#suit-{suit}" x="{x}" y="{y}" width="{size}" height="{size}"/>'


def face_art(card: Card, *, tagged: bool = False) -> str:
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
    return " ".join(filter(None, ("card", "red" if face.card[1] in "HD" else "", face.look)))


def card_inside(face: Face) -> str:
    """Its art, and last its name, which is what a screen reader says for a button."""
    tag = f'<span class="tag" aria-hidden="true">{text(face.tag)}</span>' if face.tag else ""
    return face_art(face.card, tagged=bool(tag)) + tag + f'<span class="unseen">{face.name}</span>'


def card(face: Face) -> str:
    """A card that is only to be looked at."""
    return (
        f'<span class="{card_classes(face)}" data-card="{face.card}" role="img" '
        f'aria-label="{face.name}">{card_inside(face)}</span>'
    )


def text(words: str) -> str:
    """The table's words as markup: suits drawn, cards spoken in full, and names left as text."""

    def marked(match: re.Match[str]) -> str:
        name, rank, symbol = match.groups()
        if name is not None:
            return f"<bdi>{name}</bdi>"
        suit = _SUITS[symbol]
        red = " red" if suit in "HD" else ""
        drawn = f'<svg class="suit{red}" aria-hidden="true"><use href="#suit-{suit}"/></svg>'
        if not rank:
            return drawn
        return f'<span class="named" role="img" aria-label="{_in_full(match)}">{rank}{drawn}</span>'

    return _MARKED.sub(marked, escape(words, quote=False))


def spoken(words: str, trump: Suit | None = None) -> str:
    """The table's words as a screen reader should say them."""
    return _MARKED.sub(lambda match: _in_full(match, trump), words)


def _in_full(match: re.Match[str], trump: Suit | None = None) -> str:
    name, rank, symbol = match.groups()
    if name is not None:
        return name
    suit = _SUITS[symbol]
    return card_name(rank.replace("10", "T") + suit, trump) if rank else SUIT_NAMES[suit]
