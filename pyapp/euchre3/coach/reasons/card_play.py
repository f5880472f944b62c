"""Reasons for leading or following with a card. Each function gives its most telling first."""

from collections.abc import Iterator

from euchre3.coach.reasons.facts import Reason, Why
from euchre3.coach.reasons.measures import (
    PARTNER_WOULD_WIN,
    fears_a_euchre,
    is_lowest,
    trumps_in,
    void_made,
)
from euchre3.engine import flow
from euchre3.engine.board import SEATS
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, Cards, beats, left_bower, right_bower
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.moves import Move
from euchre3.engine.view import View


def play(view: View, move: Move) -> Iterator[Reason]:
    board, card, contract = view.board, move.card, view.board.called
    if len(view.legal_moves()) == 1:
        yield Reason(Why.ONLY_LEGAL_CARD, card)
    taken, to_play = board.maker_tricks, 5 - len(board.tricks)
    endings = range(taken, taken + to_play + 1)
    if len({flow.score(board.rules, contract, tricks) for tricks in endings}) == 1:
        yield Reason(Why.POINTS_SETTLED)
    if fears_a_euchre(view) and _gives_way(view, card):
        yield Reason(Why.GIVES_WAY, premise=PARTNER_WOULD_WIN)
    if fears_a_euchre(view) and _spends_for_nothing(view, card):
        yield Reason(Why.BEST_CARDS_UNNEEDED, premise=PARTNER_WOULD_WIN)
    to_come = {
        other
        for seat in SEATS
        if seat not in (view.seat, contract.sitting_out, *board.trick.seats)
        and contract.maker in (seat, view.seat)
        for other in might_hold(view, seat)
    }
    if board.trick.cards:
        yield from _follow(view, card, to_come)
    else:
        yield from _lead(view, card, to_come)


def _gives_way(view: View, card: Card) -> bool:
    """Whether it is the lowest lead, or leaves the maker a trick that the seat could take."""
    trick, (maker, trump, *_) = view.board.trick, view.board.called
    if not trick.cards:
        return is_lowest(view.cards, card, trump)
    winners = _winners(view)
    return trick.winner == maker and bool(winners) and card not in winners


def _spends_for_nothing(view: View, card: Card) -> bool:
    """Whether it follows with more than its lowest card, and takes nothing from the maker."""
    trick, (maker, trump, *_) = view.board.trick, view.board.called
    if not trick.cards or is_lowest(_legal(view), card, trump):
        return False
    return maker in trick.seats and (trick.winner != maker or card not in _winners(view))


def _legal(view: View) -> Cards:
    return tuple(move.card for move in view.legal_moves())


def _winners(view: View) -> Cards:
    """The legal cards that beat the best one in the trick."""
    best, trump = view.board.trick.winning_card, view.board.called.trump
    return tuple(card for card in _legal(view) if beats(card, best, trump))


def _lead(view: View, card: Card, against: set[Card]) -> Iterator[Reason]:
    """`against` is every card that the other side might hold."""
    board = view.board
    trump, maker = board.called.trump, board.called.maker
    suit = SUIT_UNDER[trump]
    beaters = [other for other in against if beats(other, card, trump)]
    higher = [other for other in beaters if suit[other] == suit[card]]
    trumps_out = any(suit[other] == trump for other in against)
    played = {other for trick in board.tricks for other in trick.cards}
    if card == "A" + trump and {right_bower(trump), left_bower(trump)} <= played:
        yield Reason(Why.ACE_IS_TOP_TRUMP)
    if not beaters:
        top, draws = Reason(Why.UNBEATABLE, card), suit[card] == trump and trumps_out
        yield Reason(Why.ALSO_DRAWS_TRUMP, premise=top) if draws else top
    if suit[card] == trump:
        drawing = Reason(Why.DRAWS_TRUMP, card)
        if len(higher) == 1:
            yield Reason(Why.ONE_HIGHER_TRUMP, other=higher[0], premise=drawing)
        yield drawing
    if view.seat != maker and suit[card] in board.voids(maker):
        yield Reason(Why.MAKER_IS_VOID, card, suit=suit[card])
    if not higher:
        yield Reason(Why.TOP_OF_SUIT, card)
    if void := void_made(view, card, Why.LEAD_MAKES_VOID):
        yield void
    if len(higher) == 1:
        second = Reason(Why.ONE_HIGHER_CARD, card, higher[0])
        yield Reason(Why.MAY_BE_TRUMPED, premise=second) if trumps_out else second
    if is_lowest(view.cards, card, trump):
        yield Reason(Why.LEAD_IS_LOWEST, card)
    if trumps_in(view.cards, trump):
        yield Reason(Why.SAVES_TRUMPS, card)


def _follow(view: View, card: Card, to_come: set[Card]) -> Iterator[Reason]:
    """`to_come` is every card that the other side might still play to this trick."""
    trick, (maker, trump, *_) = view.board.trick, view.board.called
    best, winners = trick.winning_card, _winners(view)
    partner_winning = maker not in (view.seat, trick.winner)

    def is_safe(winner: Card) -> bool:
        return not any(beats(other, winner, trump) for other in to_come)

    def with_thrift(wins: Reason, kind: Why) -> Reason:
        cheapest = len(winners) > 1 and is_lowest(winners, card, trump)
        return Reason(kind, premise=wins) if cheapest else wins

    if card in winners:
        if partner_winning and is_safe(best):
            yield Reason(Why.TAKES_THE_LEAD, card)
        if not to_come:
            yield with_thrift(Reason(Why.TAKES_TRICK, card), Why.NONE_CHEAPER)
        if is_safe(card):
            yield with_thrift(Reason(Why.UNBEATABLE, card), Why.CHEAPEST_WINNER)
        if partner_winning:
            yield Reason(Why.GUARDS_PARTNER, card, best)
        kind = Why.BEATS if SUIT_UNDER[trump][card] == SUIT_UNDER[trump][best] else Why.TRUMPS
        yield with_thrift(Reason(kind, card, best), Why.NONE_CHEAPER)

    if partner_winning:
        why = Reason(Why.PARTNER_HAS_TRICK if is_safe(best) else Why.PARTNER_IS_WINNING, other=best)
    elif winners:
        kind = Why.WINNING_COSTS if len(winners) == 1 else Why.WINNING_COSTS_AT_LEAST
        yield Reason(kind, min(winners, key=POWER[trump].__getitem__), best)
        return
    else:
        why = Reason(Why.CANNOT_BEAT, other=best)
    if void := void_made(view, card, Why.MAKES_VOID, why):
        yield void
    legal = _legal(view)
    if is_lowest(legal, card, trump) and len({POWER[trump][other] for other in legal}) > 1:
        yield Reason(Why.PLAYS_LOWEST, premise=why)
    yield Reason(Why.ONLY_WHAT_TO_KEEP, premise=why)
