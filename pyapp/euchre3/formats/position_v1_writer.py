"""Writes a version 1 link to a position, for the Share panel that still needs one."""

from typing import Any

from euchre3.engine.cards import Cards
from euchre3.formats.envelope import POSITION, Envelope, seal
from euchre3.formats.link_fields import cards_field, facts_field, move_field, rules_field
from euchre3.formats.links import MAX_QUESTION


def position_link(advice: Any, reason: str, shown: Cards, question: str = "") -> str:
    """`advice` is the coach's Advice, and `shown` the seat's cards in the order to draw them."""
    view, board = advice.view, advice.view.board
    data = [*rules_field(board.rules, 1), view.seat, *facts_field(view)]
    data += [*cards_field(shown), len(board.tricks), *(trick.winner for trick in board.tricks)]
    data.append(len(advice.options))
    for option in advice.options:
        data += [*move_field(option.move), advice.as_good(option.move)]
        data += [*round(1000 * option.win).to_bytes(2), *round(100 * option.points).to_bytes(2)]
        data += [round(100 * chance) for chance in (option.made, option.march, option.euchred)]
    for words in (reason, " ".join(question.split())[:MAX_QUESTION]):
        encoded = words.encode(errors="replace")
        data += [*len(encoded).to_bytes(2), *encoded]
    return seal(Envelope(POSITION, 1, bytes(data)))
