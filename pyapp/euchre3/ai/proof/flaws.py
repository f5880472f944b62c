"""Finds the cards that a seat's own View proves to be mistakes, if it wants tricks."""

from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from euchre3.ai.kernel.card_sets import PLACE
from euchre3.ai.proof.certainty import Certainty
from euchre3.ai.proof.knowledge import Knowledge
from euchre3.ai.proof.last_two import fourth_card_to_play
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.view import View


class Fault(Enum):
    """Names the ways in which a card can be proved wrong."""

    DOMINATED = "dominated"
    """On trick four, the other card is never worse, and is sometimes better."""
    RISKS = "risks"
    """It risks a result that another card makes certain."""
    CONCEDES = "concedes"
    """It gives up on a result that another card could still reach at no risk."""


class Flaw(NamedTuple):
    """Says what is proved against one card."""

    fault: Fault
    tricks: int = 0
    """The seat's side needs this many tricks in all for that result."""


@lru_cache(maxsize=64)
def flaws(view: View) -> Mapping[Move, Flaw]:
    """Return the flaw of each legal card that has one. Some card is always left without."""
    moves = view.legal_moves()
    if view.board.phase is not Phase.PLAY or len(moves) < 2:
        return {}
    knowledge, place = Knowledge.of(view), PLACE[view.board.called.trump]
    if len(view.cards) == 2:
        right = fourth_card_to_play(knowledge)
        wrong = [move for move in moves if right not in (None, place[move.card])]
        return dict.fromkeys(wrong, Flaw(Fault.DOMINATED))
    found = _by_certainty(knowledge, [place[move.card] for move in moves])
    return {move: found[place[move.card]] for move in moves if place[move.card] in found}


def sound_moves(view: View) -> list[Move]:
    """Return the legal moves that have no flaw."""
    flawed = flaws(view)
    return [move for move in view.legal_moves() if move not in flawed]


def _by_certainty(knowledge: Knowledge, cards: list[int]) -> dict[int, Flaw]:
    """Return by place the flaws of the cards that risk a sure result or give up a possible one."""
    certainty, found, unsure = Certainty(knowledge), {}, []
    for tricks in knowledge.goals:
        if safe := [card for card in cards if certainty.makes(card, tricks)]:
            found = {card: Flaw(Fault.RISKS, tricks) for card in cards if card not in safe}
            cards = safe
            break
        unsure.append(tricks)
    # If all that is left to play for takes every trick, losing this one can gain nothing.
    if unsure == [knowledge.most]:
        losing = list(filter(certainty.loses_the_trick, cards))
        hope, others = losing and knowledge.at_best(), set(cards).difference(losing)
        if hope and any(Certainty(hope).makes(card, knowledge.most) for card in others):
            found |= dict.fromkeys(losing, Flaw(Fault.CONCEDES, knowledge.most))
    return found
