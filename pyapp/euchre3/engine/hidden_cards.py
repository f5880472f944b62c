"""Works out who might hold the cards that a seat hasn't seen, and deals a whole Hand to fit.

A packet is five cards as they were dealt, and is known by its place: a seat, or EXTRA. `complete`
draws the packets evenly, and the bots' search draws them by how likely they make the others' moves.
Both start from `seen_packets` and `might_hold`, and `hand_from` makes a Hand of either's draw.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod
from operator import sub
from random import Random
from typing import NamedTuple, TypeAlias

from euchre3.engine.bidding import holds_printed, proved_suit
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, SUIT_NAMES, SUIT_UNDER, Card, Cards, in_deck_order
from euchre3.engine.hand import Hand
from euchre3.engine.moves import BURIED, DISCARD, DUMMY, LEFT, TOOK, Action, Move
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.engine.view import EXTRA, View, packets_after_swaps

_IMPOSSIBLE = "No deal fits this position: a card was played by someone who couldn't hold it."
# The rarest call that can be true fits one draw in fourteen, so these never all miss it.
_DRAWS_FOR_A_CALL = 500

SecretMoves: TypeAlias = dict[tuple[Seat, Phase], Move]
"""This maps a seat and a phase to what the seat really discarded or buried."""


def out_of_play(view: View) -> frozenset[Card]:
    """Return the unplayed cards that this seat knows nobody holds."""
    board, holding = view.board, view.holding
    dead: list[Card | None] = [holding.discard, *holding.buried]
    if view.old_hand_holder() == EXTRA and board.phase is not Phase.EXCHANGE:
        dead += holding.dealt
    upcard_settled = board.phase not in (Phase.EXCHANGE, Phase.ROUND_ONE, Phase.DISCARD)
    if upcard_settled and not board.who(TOOK) and board.redealer is None:
        dead.append(board.upcard)
    return frozenset(filter(None, dead))


def might_hold(view: View, seat: Seat) -> frozenset[Card]:
    """Return every card that another seat could still have."""
    board = view.board
    if seat == board.redealer:
        return frozenset(board.shown)
    has_our_old_hand = view.old_hand_holder() == seat
    cards = set(view.holding.dealt) if has_our_old_hand else set(DECK) - view.seen()
    if board.upcard and seat in board.who(TOOK):
        cards.add(board.upcard)
    cards.difference_update(board.played_by(seat))
    if board.trump is None:
        return frozenset(cards)
    suit, voids = SUIT_UNDER[board.trump], board.voids(seat)
    return frozenset(card for card in cards if suit[card] not in voids)


def seen_packets(view: View) -> dict[int, Cards]:
    """Return the packets that this seat has seen, by where they were dealt."""
    packets = {view.seat: view.holding.dealt}
    if view.board.redealer is not None:
        packets[view.board.redealer] = view.board.shown
    if view.holding.received:
        took_dummy = view.seat in view.board.who(DUMMY)
        place = EXTRA if took_dummy else packets_after_swaps(view.board)[view.seat]
        packets[place] = view.holding.received
    return packets


def hand_from(
    view: View, packets: Mapping[int, Sequence[Card]], kitty: Sequence[Card], secrets: SecretMoves
) -> Hand:
    """Deal these packets and this kitty, whose first card is the upcard, and make the View's moves.

    `secrets` are the other seats'. Raise a ValueError if this deal doesn't allow the moves.
    """
    board, holding = view.board, view.holding
    moves = secrets | {(view.seat, Phase.BURY): Move(Action.BURY, holding.buried)}
    if holding.discard:
        moves[view.seat, Phase.DISCARD] = DISCARD[holding.discard]
    deck = [card for place in (*board.rules.seats, EXTRA) for card in packets.get(place, ())]
    hand = Hand.deal(board.rules, board.dealer, [*deck, *kitty], board.scores)
    for seat, phase, seen in board.history:
        hand = hand.play(DISCARD[kitty[0]] if seen == LEFT else moves.get((seat, phase), seen))
    return hand


class UnseenHolding(NamedTuple):
    """Holds what a View says about another seat's unplayed cards."""

    seat: Seat
    played: Cards
    certain: Cards
    possible: frozenset[Card]
    wanted: int
    """The seat holds this many of `possible`, besides `certain`."""


def complete(view: View, rng: Random) -> Hand:
    """Return a random Hand that gives this View, with every unseen card reshuffled."""
    board, proved, packets = view.board, proved_suit(view.board), packets_after_swaps(view.board)
    for _ in range(_DRAWS_FOR_A_CALL):
        try:
            dealt, kitty, secrets = _any_deal(view, rng)
            if proved is None or holds_printed(dealt[packets[board.called.maker]], proved):
                return hand_from(view, dealt, kitty, secrets)
        except (ValueError, IndexError):
            raise ValueError(_IMPOSSIBLE) from None
    raise ValueError(
        f"No deal fits this position: the maker can't have held any "
        f"{SUIT_NAMES[board.called.trump]}, and by the house rules needed one to call them."
    )


def _any_deal(view: View, rng: Random) -> tuple[dict[int, Sequence[Card]], list[Card], SecretMoves]:
    """Return what `hand_from` needs, to fit every card played but perhaps not the call."""
    board, packets = view.board, packets_after_swaps(view.board)
    dealt: dict[int, Sequence[Card]] = {**seen_packets(view)}
    seen = view.seen()
    unseen = [card for card in DECK if card not in seen]
    opponents = [unseen_holding(view, seat) for seat in board.rules.seats if seat != view.seat]
    holds = _share_out(opponents, rng)
    rest = [card for card in unseen if not any(card in held for held in holds)]
    rng.shuffle(rest)

    secrets: SecretMoves = {}
    for opponent, held in zip(opponents, holds, strict=True):
        seat, place = opponent.seat, packets[opponent.seat]
        cards = [*opponent.played, *opponent.certain, *held]
        took = seat in board.who(TOOK)
        if seat in board.who(BURIED):
            buried = [board.upcard] if took and board.upcard not in cards else []
            buried += [rest.pop() for _ in range(5 - len(buried))]
            five = in_deck_order(filter(None, buried))
            secrets[seat, Phase.BURY] = Move(Action.BURY, five)
            cards += five
        cards = [card for card in cards if not (took and card == board.upcard)]
        rng.shuffle(cards)
        if seat in board.who(DUMMY):
            dealt[EXTRA], cards = cards[:5], cards[5:]
        if took:
            spare = [card for card in dealt.get(place, rest) if card not in cards]
            cards.append(spare[-1])
            secrets[seat, Phase.DISCARD] = DISCARD[spare[-1]]
            rest = [card for card in rest if card != spare[-1]]
        dealt.setdefault(place, cards)
    if variant_of(board.rules).extra_title and packets[EXTRA] not in dealt:
        dealt[packets[EXTRA]] = [rest.pop() for _ in range(5)]
    return dealt, [board.upcard, *rest] if board.upcard else rest, secrets


def unseen_holding(view: View, seat: Seat) -> UnseenHolding:
    board = view.board
    played, buried = board.played_by(seat), seat in board.who(BURIED)
    size = 10 if seat in board.who(DUMMY) and not buried else 5
    certain: Cards = ()
    if board.upcard and seat in board.who(TOOK) and board.upcard not in played and not buried:
        certain = (board.upcard,)
    possible = might_hold(view, seat).difference(certain)
    return UnseenHolding(seat, played, certain, possible, size - len(played) - len(certain))


def _share_out(holders: Sequence[UnseenHolding], rng: Random) -> list[list[Card]]:
    """Return cards for each holder, with none in common. Every way to do so is equally likely.

    Cards that the same holders could have are alike. So each holder in turn is given a number of
    cards from each such group, weighted by the ways in which the deal could then be finished.
    """
    groups: dict[tuple[bool, ...], list[Card]] = {}
    for card in DECK:
        groups.setdefault(tuple(card in each.possible for each in holders), []).append(card)
    needs = tuple(
        (holder.wanted, tuple(could_hold[index] for could_hold in groups))
        for index, holder in enumerate(holders)
    )
    piles, hands = list(groups.values()), []
    for index in range(len(holders)):
        ways = _ways_to_draw(needs[index:], tuple(map(len, piles)))
        if not any(ways.values()):
            raise ValueError(_IMPOSSIBLE)
        (counts,) = rng.choices(list(ways), list(ways.values()))
        hand = [card for pile, n in zip(piles, counts, strict=True) for card in rng.sample(pile, n)]
        piles = [[card for card in pile if card not in hand] for pile in piles]
        hands.append(hand)
    return hands


@lru_cache(maxsize=1024)
def _ways_to_draw(
    needs: tuple[tuple[int, tuple[bool, ...]], ...], sizes: tuple[int, ...]
) -> dict[tuple[int, ...], int]:
    """Count the whole deals that follow from each way for the first holder to draw.

    A holder's need is how many cards it wants, and whether it may draw on each pile. A way to draw
    is the number of cards that it takes from each pile.
    """
    (wanted, allowed), later = needs[0], needs[1:]
    limits = (min(size, wanted) if may else 0 for size, may in zip(sizes, allowed, strict=True))
    ways = {}
    for counts in product(*(range(limit + 1) for limit in limits)):
        if sum(counts) == wanted:
            finishes = _ways_to_draw(later, tuple(map(sub, sizes, counts))) if later else {(): 1}
            ways[counts] = prod(map(comb, sizes, counts)) * sum(finishes.values())
    return ways
