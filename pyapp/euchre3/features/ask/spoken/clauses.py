"""What was said at a table, cut into clauses.

    said   = { clause | filler } [ question ]
    clause = [ who { and who } ] deed [ by who ] | round two | trick n

To read a new wording, add it to `_WHO`, `_DEEDS` or `_FILLER`. Any other word is refused, so that a
“not” or a “would have” is never skipped.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from euchre3.engine.cards import Cards
from euchre3.engine.notation import quoted
from euchre3.features.ask.spoken.cards import (
    FLAGS,
    RANK_SIGN,
    RANK_WORD,
    SOME_CARD,
    SUIT_SIGN,
    SUIT_SYMBOL,
    SUIT_WORD,
    read_listed,
    tidied,
    which_card,
)


class Who(Enum):
    ME = auto()
    LEFT = auto()
    RIGHT = auto()
    DEALER = auto()
    FIRST_SEAT = auto()
    SECOND_SEAT = auto()
    THIRD_SEAT = auto()
    MAKER = auto()
    PARTNER = auto()
    ANOTHER = auto()
    BOTH = auto()
    BOTH_OTHERS = auto()
    OTHERS = auto()
    EVERYONE = auto()
    NOBODY = auto()


class Deed(Enum):
    KEEP = auto()
    SWAP = auto()
    FLIP = auto()
    REDEAL = auto()
    PASS = auto()
    PASS_TO_ME = auto()
    TURN_DOWN = auto()
    ORDER_UP = auto()
    PICK_UP = auto()
    CALL = auto()
    TAKE = auto()
    LEAVE = auto()
    DISCARD = auto()
    DUMMY = auto()
    BURY = auto()
    ALONE = auto()
    TOGETHER = auto()
    LEAD = auto()
    PLAY = auto()
    WIN = auto()
    LIKEWISE = auto()
    ROUND_TWO = auto()
    TRICK = auto()
    QUESTION = auto()


class Clause(NamedTuple):
    typed: str
    deed: Deed
    who: tuple[Who, ...] = ()
    suit: str = ""
    """As typed. It may be “next”."""
    card: str = ""
    """As typed. It may be “the left bower” or “the ace of trump”."""
    five: Cards = ()
    """Those buried, kept or shown."""
    number: int = 1
    """How many passes, or which trick."""
    bare: bool = False
    """Whether it has no verb, as “AS” and “alone” have none."""
    stated: bool = False
    """Whether it says how things stand, as “clubs are trump” does, and not who made them so."""
    thrown: bool = False
    """Whether the card was thrown away, which is said of a discard and of a play."""
    asked: bool = False
    """Whether a question mark follows."""
    runs_on: Deed | None = None
    """That of the clause before, if only a space parts the two."""


def _side(side: str) -> str:
    someone = "(?:player|opponent|person|one|guy|defender)"
    return (
        rf"{someone} (?:on|to|at) (?:my|the) {side}|(?:on )?(?:my )?{side}"
        rf"(?:[ -]hand)?(?: {someone})?(?! bower)|{side[0]}ho|{side}y"
    )


def _seat(word: str, number: str) -> str:
    return rf"(?:{word}|{number}) (?:seat|chair|position)|seat {number[0]}|s{number[0]}"


_WHO = {
    Who.ME: "i(?:['’](?:ll|m))?|me|you",
    Who.LEFT: _side("left"),
    Who.RIGHT: _side("right"),
    Who.DEALER: "(?:stuck )?dealer",
    Who.FIRST_SEAT: _seat("first", "1st") + "|eldest(?: hand)?",
    Who.SECOND_SEAT: _seat("second", "2nd"),
    Who.THIRD_SEAT: _seat("third", "3rd"),
    Who.MAKER: "maker|caller|bidder",
    Who.PARTNER: "(?:my )?partner",
    Who.BOTH_OTHERS: "they both|both of them|both (?:the )?(?:others|opponents)|other two",
    Who.BOTH: "(?:we )?both(?: of us| players| defenders)?",
    Who.OTHERS: "every(?:one|body) else|they(?: all)?|others|opponents",
    Who.EVERYONE: "every(?:one|body)|(?:we )?all(?: three| 3)?(?: of us| players)?|we|defenders",
    Who.NOBODY: "nobody|no[ -]?one|neither(?: of us| of them| defender)?",
    Who.ANOTHER: "he|she|some(?:one|body)|(?:next|other) (?:player|person)",
}
_ANYONE = rf"(?:the )?(?:{'|'.join(_WHO.values())}|him|her|them)\b"

_SIGNS = rf"(?:{RANK_SIGN} ?{SUIT_SIGN}|{SUIT_SIGN}{RANK_SIGN})"
_CARD = (
    rf"(?:(?:the|an?|my|his|her|their) )?(?P<card>(?:{RANK_WORD}|{RANK_SIGN}) (?:of )?"
    rf"(?:(?:{SUIT_WORD}|trumps?(?! (?:with|it|in)\b))\b|{SUIT_SYMBOL})"
    rf"|(?:right|left) bower\b(?: of {SUIT_WORD}\b)?"
    # A word that only starts like a card, as “the” does, is not one.
    rf"|{_SIGNS}(?={_SIGNS}*(?![a-z])))"
)
_PLAYED = rf"(?:{_CARD}|the (?P<bower>right|left)\b)"
_SUIT = rf"(?P<suit>(?:{SUIT_WORD}|next)\b|{SUIT_SYMBOL})"
_IT = r"(?:it|(?:the )?(?:up[ -]?card|turn[ -]?up|card))\b"
_UPCARD = rf"(?:{_CARD}|(?:the )?{_SUIT})"
_HAND = r"(?: (?:(?:(?:my|his|her|their) )?(?:hands?|cards)|mine|his|hers|theirs)\b)?"
_PASS = r"(?:pass(?:e[ds])?|knock(?:ed|s)?)"
_TURN, _ORDER, _PICK = "turn(?:ed|s)?", "order(?:ed|s)?", "pick(?:ed|s)?"
_TAKE, _GO, _NOT = "(?:takes?|took)", "(?:go|goes|going|went)", "(?:does|did|do) ?n[o'’]?t"
_CALL = rf"(?:call(?:ed|s)?|name[ds]?|ma[dk]es?|bids?|choo?ses?|{_PICK})"
_PLAY = (
    r"(?:play(?:ed|s)?|follow(?:ed|s)?(?: suit)?|(?:over-?)?(?:trump|ruff)(?:ed|s)?(?: it| in)?"
    rf"|cover(?:ed|s)?|(?:wins?|won|{_TAKE})(?: it| the trick)?(?= with))"
)
_THROW = r"(?:(?:throws?|threw)(?: off| away)?|(?:sluff|slough|drop|toss)(?:p?ed|e?s)?)"
_ROUND_TWO = r"(?:(?:in|on) )?(?:the )?(?:(?:second|2nd) round|round (?:two|2))\b"
_NUMBERS = ("one|first", "two|second", "three|third", "four|fourth", "five|fifth")
_NUMBER = rf"(?P<number>{'|'.join(_NUMBERS)}|[1-5](?:st|nd|rd|th)?)"

# The first row that fits is taken, so a longer wording goes above one that begins it.
_DEEDS = (
    (Deed.QUESTION, r"(?:what|which|should i|do i)\b[^.?;]*[.?]*$"),
    (Deed.ROUND_TWO, _ROUND_TWO),
    (Deed.TRICK, rf"(?:(?:in|on) )?(?:the )?{_NUMBER} trick\b"),
    (Deed.TRICK, rf"(?:(?:in|on) )?trick {_NUMBER}\b"),
    (Deed.LIKEWISE, r"did(?: the same| too| as well)?\b(?! ?n[o'’]?t)"),
    (Deed.PASS_TO_ME, rf"(?:it(?:['’]s)? )?(?:{_PASS}|c[ao]mes?|{_GO})"
     r"(?: it| back| a?round)* to me\b"),
    (Deed.PASS, rf"(?P<number>two|three|four|five|[2-5]) passes\b|{_PASS}(?: on it)?\b|p\b"),
    (Deed.PASS, rf"(?<=sa(?:id|ys) )no\b(?! \w)|{_NOT} want {_IT}"),
    (Deed.TAKE, rf"(?:(?<=nobody )|(?<=no[ -]one ))want(?:ed|s) {_IT}"),
    (Deed.TURN_DOWN, rf"(?:(?:{_IT}(?:['’]s)? |{_UPCARD} )(?:(?:is|was|gets|got) )?)turned down\b"),
    (Deed.TURN_DOWN, rf"{_TURN} (?:{_IT}|{_UPCARD}) down\b"),
    (Deed.TURN_DOWN, rf"{_TURN} down\b(?: {_IT}| {_UPCARD})?"),
    (Deed.SWAP, rf"(?:{_TAKE}|{_PICK} up) the spare\b"),
    (Deed.DUMMY, rf"(?:{_TAKE}|{_PICK} up|use[ds]?|with) (?:the )?dummy(?: hand)?\b"),
    (Deed.DUMMY, r"(?P<bare>(?:the )?dummy)\b"),
    (Deed.ORDER_UP, rf"(?:tells?|told|{_ORDER}) {_ANYONE} to pick (?:{_IT} )?up\b"),
    (Deed.ORDER_UP, rf"{_ORDER} (?:{_IT}|{_ANYONE}|{_UPCARD}) up\b(?: to {_ANYONE})?"),
    (Deed.ORDER_UP, rf"{_ORDER}(?: up)?\b(?: {_IT}| {_UPCARD}| the dealer\b(?![ ]\w+[sd]\b))?"),
    (Deed.PICK_UP, rf"{_PICK} (?:{_IT}|me|{_UPCARD}) up\b"),
    (Deed.PICK_UP, rf"{_PICK} up\b(?: {_IT}| {_UPCARD})?"),
    (Deed.CALL, rf"(?P<stated>{_SUIT} (?:is|are) trumps?)\b"),
    (Deed.CALL, rf"(?P<stated>trumps?(?: is| are|:) {_SUIT})"),
    (Deed.CALL, rf"{_CALL} (?:it |trumps? )?{_SUIT}"),
    (Deed.CALL, rf"call(?:ed|s)?+ ?(?P<suit>{SUIT_SIGN})(?![a-z])"),
    (Deed.ORDER_UP, r"call(?:ed|s)? it(?: up)?\b"),
    (Deed.CALL, r"(?:call(?:ed|s)?|bids?)(?= ?[,;.]|$)"),
    (Deed.LEAD, rf"(?:leads?|led)(?: with| back)? {_PLAYED}"),
    (Deed.PLAY, rf"{_PLAY}(?: with)? {_PLAYED}"),
    (Deed.PLAY, rf"(?P<thrown>{_THROW}) {_PLAYED}"),
    (Deed.PLAY, rf"(?P<bare>{_CARD})"),
    (Deed.CALL, rf"(?P<bare>{_SUIT})"),
    (Deed.WIN, rf"{_TAKE} (?:the|that) trick\b|(?:wins?|won)(?: it| the trick| that trick)?\b"),
    (Deed.TAKE, rf"{_TAKE}(?: {_IT}(?: up)?|(?= the) {_CARD})?(?![a-z])"),
    (Deed.LEAVE, rf"(?:leaves?|left)(?: {_IT}|(?= the) {_CARD})?(?![a-z])"),
    (Deed.DISCARD, rf"discard(?:ed|s|ing)?+(?: ?{_CARD}| one\b| a card\b|\b)"),
    (Deed.BURY, r"bur(?:y|ied|ies)(?: (?:five|5)(?: cards)?\b)?"),
    (Deed.KEEP, rf"(?:keeps?|kept|stay(?:ed|s)?(?! together)|{_NOT} swap)\b{_HAND}"),
    (Deed.KEEP, r"(?:stands?|stood) pat\b"),
    (Deed.SWAP, rf"(?:swap(?:ped|s)?|exchange[ds]?|trade[ds]?)\b{_HAND}(?: for the spare\b)?"),
    (Deed.FLIP, rf"flip(?:ped|s)?\b(?: {_IT})?(?: early\b)?"),
    (Deed.REDEAL, r"redeal(?:t|s)?"),
    (Deed.ALONE, r"(?P<bare>alone|(?:a )?loner|solo)\b" + rf"(?: (?:in|on) {_SUIT})?"),
    (Deed.ALONE, rf"(?:(?:is |am )?{_GO}|defend(?:ed|s)?|play(?:ed|s)?)(?: it)? (?:alone|solo)\b"
     rf"(?: (?:in|on) {_SUIT})?"),
    (Deed.TOGETHER, rf"(?P<bare>together)\b|(?:{_GO}|(?:defend|stay|play)(?:ed|s)?) together\b"),
)  # fmt: skip
_FILLER = (
    r"[\s,;:./|&()!?>→…–—-]|(?:then|and|but|so|also|too|again|now|after that|says?|said"
    r"|as well|(?:i['’]m |(?:i )?(?:is|am|was|gets|got) )?stuck(?! dealer)|as trumps?"
    r"|(?:in )?(?:(?:the )?(?:first|1st) round|round (?:one|1))|[1-8](?=[.)] )"
    r"|(?:it['’]?s |it is )?my (?:turn|lead|bid|call|play|go))\b"
)

_WHO_PATTERNS = {who: re.compile(rf"(?:the )?(?:{w})\b", FLAGS) for who, w in _WHO.items()}
_BETWEEN = re.compile(f"(?:{_FILLER})*", FLAGS)
_BEFORE_DEED = re.compile(f"(?:(?![,;.])(?:{_FILLER}|(?:both|each) ))*", FLAGS)
_AND, _BY = re.compile(" (?:and|&) ", FLAGS), re.compile(" (?:by|from) ", FLAGS)
_SPACE = re.compile(" ")
_LEFT_IT = re.compile(rf"left(?: (?:it|the|then)\b| and (?!{_ANYONE})| ?[,;./|!?]|$)", FLAGS)
_IN_ROUND_TWO = re.compile(rf" (?=in|on){_ROUND_TWO}(?= ?[,;.]| and | then |$)", FLAGS)
_TELLS_MORE = re.compile(rf"\b(?:if|when|after|since|because)\b|, (?:and )?{_ANYONE} (?!or)", FLAGS)
"""A question is skipped, so there must be no move in it."""
_LONGEST_FIVE = 160
"""Characters in which to find five cards."""


def clauses(said: str) -> Iterator[Clause]:
    """Raises a ValueError on reaching words that it can't read."""
    text, end = tidied(said), 0
    before = Clause("", Deed.QUESTION)
    while (start := _past(_BETWEEN, text, end)) < len(text):
        between = text[end:start].lower()
        clause = _clause_at(text, start)._replace(runs_on=before.deed if between == " " else None)
        end = start + len(clause.typed)
        if clause.deed is Deed.QUESTION and _TELLS_MORE.search(clause.typed):
            raise ValueError(f"At {quoted(clause.typed)}: Say what happened first, and then ask.")
        if clause.deed is Deed.LIKEWISE:
            clause = _likewise(clause, before)
        if late := _IN_ROUND_TWO.match(text, end):
            end = late.end()
            yield Clause(late[0].strip(), Deed.ROUND_TWO)
        # In “left calls spades and goes alone”, it is still left.
        goes_alone = clause.deed is Deed.ALONE and not (clause.who or clause.bare)
        if goes_alone and between.endswith(" and ") and before.deed is not Deed.PASS:
            clause = clause._replace(who=before.who)
        before = clause
        yield clause


def _likewise(clause: Clause, before: Clause) -> Clause:
    if not clause.who or before.deed not in (Deed.PASS, Deed.KEEP, Deed.SWAP):
        raise ValueError(f"At {quoted(clause.typed)}: Say what that player did.")
    return clause._replace(deed=before.deed)


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _clause_at(text: str, start: int) -> Clause:
    who, after = _who_at(text, start)
    if _LEFT_IT.match(text, start):
        who, after = (), start
    at = _past(_BEFORE_DEED, text, after)
    for deed, wording in _DEEDS:
        # Compiled when first used, and kept by `re`: all at once, on import, would hold up a game.
        if found := re.compile(wording, FLAGS).match(text, at):
            return _clause(text, start, who, deed, found)
    unread = re.split("[,;.]", text[start:])[0]
    raise ValueError(
        f"Can't read {quoted(unread)}. Use words such as pass, order it up, hearts, swap, took it, "
        "dummy or alone, and cards such as JH. The players are I, left and right."
    )


def _who_at(text: str, at: int) -> tuple[tuple[Who, ...], int]:
    for who, pattern in _WHO_PATTERNS.items():
        if found := pattern.match(text, at):
            if joined := _AND.match(text, found.end()):
                more, end = _who_at(text, joined.end())
                if more:
                    return (who, *more), end
            return (who,), found.end()
    return (), at


def _clause(
    text: str, start: int, who: tuple[Who, ...], deed: Deed, found: re.Match[str]
) -> Clause:
    parts, end = found.groupdict(""), found.end()
    five: Cards = ()
    if deed in (Deed.BURY, Deed.KEEP, Deed.REDEAL):
        five, end = _five_at(text, end)
    if re.fullmatch(SOME_CARD, parts.get("card", ""), FLAGS):
        raise which_card(parts["card"])
    if not who and (by := (_SPACE if deed is Deed.LIKEWISE else _BY).match(text, end)):
        who, after = _who_at(text, by.end())
        end = after if who else end
    return Clause(
        text[start:end],
        deed,
        who,
        parts.get("suit", ""),
        parts.get("card") or parts.get("bower", ""),
        five,
        _number(parts.get("number", "1")),
        bare=bool(parts.get("bare")),
        stated=bool(parts.get("stated")),
        thrown=bool(parts.get("thrown")),
        asked=text.startswith("?", end),
    )


def _number(word: str) -> int:
    spelt = (n for n, words in enumerate(_NUMBERS, 1) if word.lower() in words.split("|"))
    return next(spelt, None) or int(word[:1] or 1)


def _five_at(text: str, at: int) -> tuple[Cards, int]:
    """The five cards that come next, if five do, and where they end."""
    for word in re.finditer(r"[^\s,;.]+", text[at : at + _LONGEST_FIVE]):
        with suppress(ValueError):
            if len(cards := read_listed(text[at : at + word.end()])) == 5:
                return cards, at + word.end()
    return (), at
