"""The envelope of a link: a kind, a version, and bytes with their length and a checksum.

It is written in base 32, so that letter case doesn't matter, and carries its length, so that line
breaks inside it and words after it do no harm. static/js/links.js reads the same envelope.
"""

import re
from binascii import crc32

from euchre3.engine.notation import visible

VERSION = 1
MAX_LENGTH = 10_000
POSITION, HAND, GAME = "phg"

_DIGITS = "abcdefghijklmnopqrstuvwxyz234567"
_GAP = r"(?:[\s>]|=(?=[\r\n])|%(?:20|0a|0d|09|3e))"
"""What wrapping, quoting in a reply and a browser's address bar put into a link."""
_GAPS = re.compile(_GAP)
_START = re.compile(
    rf"(?:(?P<mark>#|%23){_GAP}*+|(?<![a-z0-9]))"
    rf"(?P<kind>[phg]){_GAP}*+(?P<version>[1-9][0-9]{{0,3}}){_GAP}*+-"
    # Without its “#”, only a run of digits tells a link from words such as “G2-final”.
    rf"(?(mark)|(?={_GAP}*+[a-z2-7]{{12}}))"
)
_MOST_STARTS = 10


def seal(kind: str, content: bytes) -> str:
    head = f"{kind}{VERSION}-"
    data = len(content).to_bytes(2) + content + crc32(head.encode() + content).to_bytes(4)
    digits = -(-8 * len(data) // 5)
    number = int.from_bytes(data) << (5 * digits - 8 * len(data))
    return head + "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(digits)))


def looks_like_one(text: str) -> bool:
    return _START.search(visible(text[:MAX_LENGTH]).lower()) is not None


def unseal(text: str) -> tuple[str, bytes]:
    """The kind and content of the first link in the text. Raises a ValueError with the cause."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long for a link: the limit is {MAX_LENGTH:,} characters.")
    starts = _START.finditer(visible(text).lower())
    faults = []
    # A title may look like the start of a link, so the likeliest start is tried, and blamed, first.
    for start in sorted(starts, key=_unlikeliness)[:_MOST_STARTS]:
        try:
            return start["kind"], _content(start)
        except ValueError as fault:
            faults.append(fault)
    raise faults[0] if faults else ValueError("That is not a link to a position, a hand or a game.")


def _unlikeliness(start: re.Match[str]) -> tuple[bool, bool]:
    return not start["mark"], int(start["version"]) != VERSION


def _content(start: re.Match[str]) -> bytes:
    if int(start["version"]) != VERSION:
        raise ValueError(f"This is a version {start['version']} link. Open it in a newer release.")
    digits = _GAPS.sub("", start.string[start.end() :])
    size = int.from_bytes(_decoded(digits, 2))
    data = _decoded(digits, size + 6)
    content = data[2:-4]
    if crc32(f"{start['kind']}{VERSION}-".encode() + content).to_bytes(4) != data[-4:]:
        raise ValueError("The link has been altered or cut short: its checksum doesn't match.")
    return content


def _decoded(digits: str, size: int) -> bytes:
    wanted = -(-8 * size // 5)
    if len(digits) < wanted:
        raise ValueError("The link is cut short. Ask for it again, and copy all of it.")
    number = 0
    for digit in digits[:wanted]:
        if digit not in _DIGITS:
            raise ValueError("The link has been altered or cut short.")
        number = number << 5 | _DIGITS.index(digit)
    return (number >> (5 * wanted - 8 * size)).to_bytes(size)
