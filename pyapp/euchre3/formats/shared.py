"""Opens pasted or uploaded text, whether it is a record or a link."""

import html
import re
from binascii import a2b_qp

from euchre3.ai import LEVELS
from euchre3.engine import records
from euchre3.engine.game import Game
from euchre3.engine.notation import quoted, visible
from euchre3.formats.envelope import find_link
from euchre3.formats.links import Shared, read_link

_RECORD = re.compile(r"euchre3[\s>]+record[\s>]+\d|end[\s>]+of[\s>]+record", re.IGNORECASE)
_FIRST_RULE = re.compile(r"Rules:[^=]{0,500}=(?P<escaped>3D)?")
"""Every record's rules have an “=”, which quoted-printable mail writes as “=3D”."""
_SOFT_BREAK = re.compile(r"=\r?\n")
_HTML = re.compile(r"<(?:br|p|div|pre|html)\b", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_UNREAD_FORMATS = {
    r"\A\s*\{\\rtf": "a rich text (RTF) file",
    r"\A%PDF-": "a PDF file",
    r"\APK\x03\x04": "a word processor’s document or a zip file",
    r"(?im)^Content-Type: text/plain.*\n(?:.+\n){0,3}Content-Transfer-Encoding: base64": (
        "a saved mail whose text is encoded (base64)"
    ),
}


def read_shared(text: str) -> Shared:
    """Open the record or link in the text, or raise a ValueError that names the cause."""
    if len(text) > records.MAX_LENGTH:
        raise ValueError(f"That is too long: the limit is {records.MAX_LENGTH:,} characters.")
    try:
        return _read_record_or_link(text)
    except ValueError:
        for pattern, name in _UNREAD_FORMATS.items():
            if re.search(pattern, text):
                raise ValueError(
                    f"That is {name}. Open it, and copy the record or link as plain text."
                ) from None
        raise


def _without_markup(text: str) -> str:
    """Undo what a saved mail or web page does to a record, and keep its line breaks."""
    rule = _FIRST_RULE.search(_SOFT_BREAK.sub("", text))
    if rule and rule["escaped"]:
        text = a2b_qp(text.encode(errors="replace")).decode(errors="replace")
    if _HTML.search(text):
        text = html.unescape(_TAG.sub(lambda tag: " " + "\n" * tag[0].count("\n"), text))
    return text


def _read_record_or_link(text: str) -> Shared:
    plain = _without_markup(text)
    if _RECORD.search(visible(plain)):
        return _read_record(plain)
    if link := find_link(text):
        return read_link(link)
    if not visible(text).strip():
        raise ValueError("There is nothing to read: it is empty.")
    raise ValueError(
        "That is neither a record, which starts with “Euchre3 record”, "
        "nor a link to a position, a hand or a game."
    )


def _read_record(text: str) -> Shared:
    rules, seed, hands, players, seat = records.read(text)
    for player in players or ():
        if player.level is not None and player.level not in LEVELS:
            raise ValueError(
                f"A player in the record is a bot of level {quoted(player.level)}, "
                f"and the levels are {', '.join(LEVELS)}."
            )
    return Shared(seat, game=Game(rules, seed, hands), players=players)
