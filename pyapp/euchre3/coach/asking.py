"""Reads a position from a real table, typed as people say it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from euchre3.engine.board import Phase, Seat, winner_at
from euchre3.engine.cards import label
from euchre3.engine.notation import MAX_LENGTH, quoted, read_cards, visible
from euchre3.engine.positions import view_from_facts
from euchre3.engine.rules import Rules
from euchre3.engine.view import View

_SUIT = "[cdhs♣♧♦♢♥♡❤♠♤]"
_CARD = rf"(?:(?:10|[9tjqka])\s?{_SUIT}|{_SUIT}(?:10|[9tjqka]))"
_ALONE = r"(?P<alone> alone\b)?"
_CALL = r"call(?:ed|s)?+\s*"
_SUIT_NAME = r"(?P<name>club|diamond|heart|spade)s?\b"
_PHRASES = {
    "pass": r"pass(?:ed|es)?\b|turn(?:ed|s)? (?:it )?down\b",
    "up": rf"(?:order|pick)(?:ed|s)?(?: it)? up\b{_ALONE}",
    "call": rf"(?:{_CALL}(?P<letter>{_SUIT})(?![a-z])|(?:{_CALL})?{_SUIT_NAME}){_ALONE}",
    "discard": rf"discard(?:ed|s)?\s*(?P<cards>{_CARD})",
    "bury": rf"bur(?:y|ied|ies)(?P<cards>(?:[\s,]*{_CARD}){{5}})?",
    "dummy": r"(?:(?:takes?|took) )?(?:the )?dummy\b",
    "took": r"(?:takes?|took)(?: it)?\b",
    "left": r"(?:leaves?|left)(?: it)?\b",
    "keep": r"(?:keeps?|kept)\b",
    "swap": r"swap(?:ped|s)?\b",
    "flip": r"flip(?:ped|s)?\b",
    "alone": r"(?:(?:go|goes|went) )?alone\b",
    "together": r"together\b",
    "card": rf"(?P<cards>{_CARD})",
}
_BETWEEN = re.compile(r"(?:[\s,;.]|then\b|and\b)*")


class Facts(NamedTuple):
    """What was typed. The asker is seat 0, so seat 1 is on their left."""

    rules: Rules
    dealer: Seat
    scores: Sequence[int]
    dealt: str
    received: str
    upcard: str
    said: str


def read_position(facts: Facts) -> View:
    """The asker's View after all that was said. Raises a ValueError that names the fault."""
    if (
        winner_at((facts.scores[0], facts.scores[1], facts.scores[2]), facts.rules.target)
        is not None
    ):
        raise ValueError("At that score the game is already over.")
    if len(facts.said) > MAX_LENGTH:
        raise ValueError(f"That is too long to read: the limit is {MAX_LENGTH} characters.")
    _count("Your hand", facts.dealt, 5)
    _count("The upcard", facts.upcard, 1, 0)
    _count("The dummy or spare", facts.received, 5, 0)

    moves: list[str] = []

    def after(*more: str) -> View:
        moves.extend(more)
        rules, dealer, scores, dealt, received, upcard, _ = facts
        return view_from_facts(
            rules,
            dealer,
            0,
            dealt=dealt,
            received=received,
            upcard=upcard,
            moves=moves,
            scores=scores,
        )

    view, rest = after(), " ".join(visible(facts.said).lower().split())
    while rest := _BETWEEN.sub("", rest, count=1):
        kind, found = _next_phrase(rest)
        try:
            # Nobody says aloud that they have buried five cards, or that they defend together.
            while (unspoken := _unspoken(view)) and (unspoken, kind) not in _SPOKEN:
                view = after(unspoken)
            view = after(_move(view, kind, found))
        except ValueError as error:
            raise ValueError(f"At {quoted(found[0])}: {error}") from None
        rest = rest[found.end() :]
    while view.board.to_act != view.seat and (unspoken := _unspoken(view)):
        view = after(unspoken)
    return view


_SPOKEN = (("buried", "bury"), ("together", "together"), ("together", "alone"))


def _count(what: str, text: str, *allowed: int) -> None:
    try:
        cards = read_cards(text)
    except ValueError as error:
        raise ValueError(f"{what}: {error}") from None
    if len(cards) not in allowed:
        given = f" ({' '.join(map(label, cards))})" if cards else ""
        raise ValueError(
            f"{what} needs {allowed[0]} card{'s' * (allowed[0] > 1)}, not {len(cards)}{given}."
        )


def _next_phrase(text: str) -> tuple[str, re.Match[str]]:
    for kind, pattern in _PHRASES.items():
        if found := re.match(pattern, text):
            return kind, found
    raise ValueError(
        f"Can't read {quoted(text)}. Use words such as pass, order it up, hearts, swap, took it, "
        "dummy or alone, and cards such as JH."
    )


def _unspoken(view: View) -> str | None:
    if view.board.phase is Phase.DEFEND:
        return "together"
    return "buried" if view.board.phase is Phase.BURY and view.board.to_act != view.seat else None


def _move(view: View, kind: str, found: re.Match[str]) -> str:
    board, parts = view.board, found.groupdict("")
    mine, upcard = board.to_act == view.seat, board.upcard or ""
    if kind == "up" and board.phase is Phase.DISCARD:
        kind = "took"
    if kind in ("up", "call"):
        suit = upcard[1:] if kind == "up" else parts["letter"] or parts["name"]
        return f"call {suit or 'C'}{parts['alone']}"
    if kind == "took" and mine and board.phase is Phase.DISCARD:
        raise ValueError("Say which card you gave for it, such as “discard 9C”.")
    if kind == "bury":
        return f"bury {parts['cards']}" if mine else "buried"
    if kind == "card":
        return parts["cards"]
    return f"{kind} {parts.get('cards', '')}".strip()
