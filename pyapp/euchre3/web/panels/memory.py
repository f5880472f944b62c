"""The memory aid: every card, and what the player knows became of it."""

from euchre3.engine.cards import DECK
from euchre3.engine.view import View
from euchre3.table import recap
from euchre3.table.scene import faces
from euchre3.web import art

_WORDS = {"spare": "in spare", "given": "given up"}


def cards_seen(view: View) -> str:
    fates = recap.fates(view)
    figures = "".join(
        f"<figure>{art.card(face._replace(look='off' * (fates[face.card] not in ('', 'yours'))))}"
        f"<figcaption>{_WORDS.get(fates[face.card], fates[face.card])}</figcaption></figure>"
        for face in faces(DECK, None)
        for face in faces((face.card,), view.board.trump)
    )
    return f'<div class="deck">{figures}</div><p class="aside">You haven’t seen the rest.</p>'
