"""Reads a position from a real table, typed as people say it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from euchre3.engine.arguments import checked_scores
from euchre3.engine.board import SEATS, Phase, Seat
from euchre3.engine.cards import SUIT_NAMES, SUIT_UNDER, Card, label
from euchre3.engine.deals import check_can_start
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.notation import (
    CARD_PATTERN,
    MAX_LENGTH,
    SUIT_PATTERN,
    quoted,
    read_cards,
    visible,
)
from euchre3.engine.rules import Rules
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View

MOST_POINTS = 99

_ALONE = r"(?P<alone>(?P<pause>[,;]| and| then)? (?:(?:go|goes|going|went) )?alone\b)?"
_CALL = r"call(?:ed|s)?+\s*"
_SUIT_NAME = r"(?P<name>club|diamond|heart|spade)s?\b"
_DEFEND = r"(?:(?:go|goes|went|defends?|defended) )?"
_PLAYS = r"(?:(?:leads?|led|plays?|played) )?"
_SEVERAL = r"(?:(?:they |we )?(?P<several>both|all|everyone) )?"
_HOW_MANY = {"": 1, "both": 2, "all": 3, "everyone": 3}
_PHRASES = {
    "pass": rf"{_SEVERAL}pass(?:ed|es)?\b|turn(?:ed|s)? (?:it )?down\b",
    "up": rf"(?:order|pick)(?:ed|s)?(?: it| me)? up\b{_ALONE}",
    "call": rf"(?:{_CALL}(?P<letter>{SUIT_PATTERN})(?![a-z])|(?:{_CALL})?{_SUIT_NAME}){_ALONE}",
    "discard": rf"discard(?:ed|s)?\s*(?P<cards>{CARD_PATTERN})",
    "bury": rf"bur(?:y|ied|ies)(?P<cards>(?:[\s,]*{CARD_PATTERN}){{5}})?",
    "dummy": r"(?:(?:takes?|took) )?(?:the )?dummy\b",
    "took": r"(?:takes?|took)(?: it)?\b",
    "left": r"(?:leaves?|left)(?: it)?\b",
    "keep": r"(?:keeps?|kept)\b",
    "swap": r"swap(?:ped|s)?\b",
    "flip": r"flip(?:ped|s)?(?: early)?\b",
    "redeal": rf"redeal(?:t|s)?(?P<cards>(?:[\s,]*{CARD_PATTERN}){{5}})?",
    "alone": rf"{_DEFEND}alone\b",
    "together": rf"{_DEFEND}together\b",
    # A word that only starts like a card, as “the” does, is not one.
    "card": rf"{_PLAYS}(?P<cards>{CARD_PATTERN})(?={CARD_PATTERN}*(?![a-z]))",
}
_WHO = r"(?:(?P<who>i|(?:the )?dealer|left|right):? )?"
_BETWEEN = re.compile(r"(?:[\s,;./|–—-]|then\b|and\b)*")

_SAID_ALOUD = {
    "took": ("took", "left", "up", "discard"),
    "buried": ("bury",),
    "together": ("together", "alone"),
}
"""For each move that goes without saying, the kinds of phrase that speak of it."""
_AWAITED = {
    Phase.EXCHANGE: "kept or swapped",
    Phase.ROUND_ONE: "passed or called",
    Phase.ROUND_TWO: "passed or called",
    Phase.DUMMY: "took the dummy or went alone",
}
_KINDS = {
    Phase.EXCHANGE: ("keep", "swap", "flip", "redeal"),
    Phase.ROUND_ONE: ("pass", "up", "call", "alone", "redeal"),
    Phase.ROUND_TWO: ("pass", "up", "call", "alone"),
    Phase.DUMMY: ("dummy", "alone"),
}
_TURNS = (
    "your turn",
    "the turn of the player on your left",
    "the turn of the player on your right",
)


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
    """The asker's View after all that was said, whoever is then to act.

    Raises a ValueError that names the fault.
    """
    scores = checked_scores(facts.scores)
    check_can_start(facts.rules, scores)
    if max(scores) > MOST_POINTS:
        raise ValueError(f"A score is at most {MOST_POINTS}.")
    if len(facts.said) > MAX_LENGTH:
        raise ValueError(f"That is too long to read: the limit is {MAX_LENGTH} characters.")
    dealt = _cards("Your hand", facts.dealt, 5)
    upcard = _cards("The upcard", facts.upcard, 1, 0)
    received = _cards("The dummy or spare", facts.received, 5, 0)

    moves: list[str] = []

    def after(*more: str) -> View:
        moves.extend(more)
        return view_from_facts(
            facts.rules,
            facts.dealer,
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
        parts, end = found.groupdict(""), found.end()
        if parts.get("alone") and _alone_comes_later(facts.rules, bool(parts["pause"])):
            parts["alone"], end = "", found.start("alone")
        try:
            while unspoken := _unspoken(view, kind, parts["who"]):
                view = after(unspoken)
            for _ in range(_HOW_MANY[parts.get("several", "")]):
                view = after(_move(view, kind, parts))
        except ValueError as error:
            raise ValueError(f"At {quoted(rest[:end])}: {error}") from None
        rest = rest[end:]
    while view.board.to_act != view.seat and (unspoken := _unspoken(view)):
        view = after(unspoken)
    return view


def _cards(what: str, text: str, *allowed: int) -> str:
    try:
        cards = read_cards(text)
    except ValueError as error:
        raise ValueError(f"{what}: {error}") from None
    if len(cards) not in allowed:
        given = f" ({' '.join(map(label, cards))})" if cards else ""
        wanted = "1 card" if allowed[0] == 1 else f"{allowed[0]} cards"
        raise ValueError(f"{what} needs {wanted}, not {len(cards)}{given}.")
    return " ".join(cards)


def _next_phrase(text: str) -> tuple[str, re.Match[str]]:
    for kind, pattern in _PHRASES.items():
        if found := re.match(f"{_WHO}(?:{pattern})", text):
            return kind, found
    raise ValueError(
        f"Can't read {quoted(text)}. Use words such as pass, order it up, hearts, swap, took it, "
        "dummy or alone, and cards such as JH."
    )


def _alone_comes_later(rules: Rules, after_a_pause: bool) -> bool:
    """Whether “alone” after a call is a move of its own. With no dummy it is a defender's."""
    return not variant_of(rules).alone_with_call and (rules.dummy or after_a_pause)


def _seat_of(view: View, who: str) -> Seat | None:
    if not who:
        return view.board.to_act
    return {"i": 0, "left": 1, "right": 2}.get(who, view.board.dealer)


def _unspoken(view: View, kind: str = "", who: str = "") -> str | None:
    """The move that goes without saying before a phrase of this kind.

    Nobody says aloud that they took the upcard, buried five cards, or defend together.
    """
    board = view.board
    if board.phase is Phase.DEFEND:
        move = "together"
    elif board.phase in (Phase.DISCARD, Phase.BURY) and board.to_act != view.seat:
        move = "took" if board.phase is Phase.DISCARD else "buried"
    else:
        return None
    return None if kind in _SAID_ALOUD[move] and _seat_of(view, who) == board.to_act else move


def _move(view: View, kind: str, parts: dict[str, str]) -> str:
    board = view.board
    if board.to_act is None:
        raise ValueError("The hand is over.")
    mine, upcard = board.to_act == view.seat, board.upcard or ""
    if _seat_of(view, parts["who"]) != board.to_act:
        raise ValueError(f"It is {_TURNS[board.to_act]}. Give every player’s move, in order.")
    if not mine and kind not in _KINDS.get(board.phase, (kind,)):
        raise ValueError(f"It is {_TURNS[board.to_act]}. Say whether they {_AWAITED[board.phase]}.")
    if kind == "up" and board.phase is Phase.DISCARD:
        kind = "took"
    if kind in ("up", "call"):
        suit = upcard[1:] if kind == "up" else parts["letter"] or parts["name"]
        call = f"call {suit or 'C'}"  # With no upcard yet, any call gets the right refusal.
        return f"{call} alone" if parts["alone"] else call
    if kind == "took" and mine and board.phase is Phase.DISCARD:
        raise ValueError("Say which card you gave for it, such as “discard 9C”.")
    if kind == "bury" and board.phase is Phase.BURY:
        return f"bury {parts['cards']}" if mine else "buried"
    if kind == "card":
        if board.phase is Phase.PLAY and not mine:
            _check_could_play(view, board.to_act, read_cards(parts["cards"])[0])
        return parts["cards"]
    if kind in ("took", "left", "bury") and board.phase is not Phase.DISCARD:
        raise ValueError(
            f"Nobody has {'cards to bury' if kind == 'bury' else 'an upcard to take'} now."
        )
    return f"{kind} {parts.get('cards', '')}".strip()


def _check_could_play(view: View, seat: Seat, card: Card) -> None:
    board, name = view.board, label(card)
    if card in might_hold(view, seat):
        return
    suit = SUIT_UNDER[board.called.trump][card]
    if any(card in board.played_by(other) for other in SEATS):
        raise ValueError(f"{name} has been played already.")
    if card in view.cards:
        raise ValueError(f"{name} is in your hand, and it is {_TURNS[seat]}.")
    if suit in board.voids(seat):
        raise ValueError(f"That player didn’t follow {SUIT_NAMES[suit]}, so can’t hold {name}.")
    raise ValueError(f"It is {_TURNS[seat]}, who can’t hold {name}.")
