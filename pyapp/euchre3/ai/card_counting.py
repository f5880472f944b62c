"""What a careful player remembers about where the cards are."""

from euchre3.engine.board import Phase, Seat
from euchre3.engine.cards import DECK, SUIT_UNDER, Card
from euchre3.engine.moves import LEFT, TOOK
from euchre3.engine.view import EXTRA, View


def out_of_play(view: View) -> frozenset[Card]:
    """The unplayed cards that this seat knows nobody holds."""
    board, holding = view.board, view.holding
    dead: list[Card | None] = [holding.discard, *holding.buried]
    if view.old_hand_holder() == EXTRA and board.phase is not Phase.EXCHANGE:
        dead += holding.dealt
    turned_down = Phase.ROUND_TWO in (board.phase, *(turn.phase for turn in board.history))
    if turned_down or board.who(LEFT):
        dead.append(board.upcard)
    return frozenset(filter(None, dead))


def might_hold(view: View, seat: Seat) -> frozenset[Card]:
    """Every card that another seat could still have, once trump is named."""
    board = view.board
    has_our_old_hand = view.old_hand_holder() == seat
    cards = set(view.holding.dealt) if has_our_old_hand else set(DECK) - view.seen()
    if board.upcard and seat in board.who(TOOK):
        cards.add(board.upcard)
    suit, voids = SUIT_UNDER[board.called.trump], board.voids(seat)
    return frozenset(
        card for card in cards.difference(board.played_by(seat)) if suit[card] not in voids
    )
