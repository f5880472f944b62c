"""These functions tell a hand so far in a few sentences."""

from euchre3.engine.board import Phase, Trick
from euchre3.engine.moves import BURIED, SWAP, TOGETHER
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say
from euchre3.engine.view import View
from euchre3.words.voice import Voice


def story(view: View, voice: Voice, *, upcard_shown: bool) -> Phrase:
    """Tell the bidding, and then the cards that this seat put away in secret.

    The upcard is named first, unless the reader can already see it.
    """
    board, holding = view.board, view.holding
    told = (
        [say("Upcard: {}.", card_sign(board.upcard))] if board.upcard and not upcard_shown else []
    )
    told += [
        voice.tell(board, turn)
        for turn in board.history
        if turn.phase is not Phase.PLAY and turn.move not in (TOGETHER, BURIED)
    ]
    if view.seat in board.who(SWAP):
        told.append(say("You gave up {}.", card_signs(holding.dealt)))
    if holding.discard:
        told.append(say("You discarded {}.", card_sign(holding.discard)))
    if holding.buried:
        told.append(say("You buried {}.", card_signs(holding.buried)))
    return joined(told)


def trick_told(trick: Trick, voice: Voice) -> Phrase:
    """Tell who played each card of a finished trick, and who won it."""
    plays = zip(trick.seats, trick.cards, strict=True)
    cards = joined((say("{} {}", voice.name(seat), card_sign(card)) for seat, card in plays), ", ")
    return say("{}. {} won.", cards, voice.name(trick.winner))
