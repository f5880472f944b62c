"""Reasons for the moves before the first lead. Each function gives its most telling first."""

from collections.abc import Iterator

from euchre3.coach.reasons.facts import Reason, Why
from euchre3.coach.reasons.measures import (
    PARTNER_WOULD_WIN,
    fears_a_euchre,
    is_lowest,
    strength_of,
    trumps_in,
    void_made,
    winner_after,
)
from euchre3.engine import flow
from euchre3.engine.bidding import callable_suits
from euchre3.engine.board import Contract, Phase, left_of
from euchre3.engine.cards import POWER, SUIT_UNDER, SUITS, Card, Cards, Suit
from euchre3.engine.moves import ALONE, FLIP, KEEP, PASS, SWAP, Move
from euchre3.engine.outcome import tricks_to_make
from euchre3.engine.rules import Rules
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View


def exchange(view: View, move: Move) -> Iterator[Reason]:
    jacks, aces = (sum(card[0] == rank for card in view.cards) for rank in "JA")
    held = Reason(Why.JACKS_AND_ACES, counts=(jacks, aces))
    if move == FLIP:
        yield Reason(Why.FLIP_KEEPS_THEM, premise=held)
    elif move == KEEP:
        yield Reason(Why.SPARE_GIVEN_UP if view.board.who(SWAP) else Why.SPARE_UNSEEN, premise=held)
    elif jacks:
        longest = len(trumps_in(view.cards, _best_suit(view.cards, SUITS)))
        yield Reason(Why.BEST_SUIT, counts=(longest,))
    else:
        yield Reason(Why.NO_JACK)


def bid(view: View, move: Move) -> Iterator[Reason]:
    board = view.board
    if not (suits := callable_suits(board, view.cards)):
        first = board.phase is Phase.ROUND_ONE
        why = Why.NONE_OF_UPCARDS_SUIT if first else Why.ONLY_TURNED_DOWN_SUIT
        return iter([Reason(why, suit=board.upcard and board.upcard[1])])
    suit = move.suit or _best_suit(view.cards, suits)
    held = Reason(Why.WOULD_HOLD, suit=suit, strength=strength_of(view.cards, suit))
    if board.phase is Phase.ROUND_ONE:
        if variant_of(board.rules).offered_upcard(board.dealer, view.seat) == view.seat:
            held = Reason(Why.UPCARD_TO_YOU, board.upcard, premise=held)
        elif move == PASS:
            held = Reason(Why.UPCARD_TO_DEALER, board.upcard, premise=held)
    contract = Contract(view.seat, suit, move.alone)
    return _pass(view, contract, held) if move == PASS else _call(view, contract, held)


def _pass(view: View, declined: Contract, held: Reason) -> Iterator[Reason]:
    rules = view.board.rules
    one_short = tricks_to_make(rules, declined) - 1
    if winner_after(view, declined, one_short) not in (None, view.seat):
        yield Reason(Why.EUCHRE_LOSES_GAME, premise=held)
    best = _best_suit(view.cards, SUITS)
    longest, offered = (len(trumps_in(view.cards, suit)) for suit in (best, declined.trump))
    if view.board.phase is Phase.ROUND_ONE and longest > max(2, offered + 1):
        yield Reason(Why.LONGER_IN_ROUND_TWO, suit=best, counts=(longest,), premise=held)
    penalty = flow.score(rules, declined, one_short)[left_of(view.seat)]
    yield Reason(Why.EUCHRE_COSTS, points=(penalty,), premise=held)


def _call(view: View, contract: Contract, held: Reason) -> Iterator[Reason]:
    board, rules = view.board, view.board.rules
    needed = tricks_to_make(rules, contract)
    if contract.alone:
        prize = _lone_prize(rules, contract, held)
        yield Reason(Why.TRICKS_NEEDED, counts=(needed,), premise=prize)
    if PASS not in view.legal_moves():
        yield Reason(Why.DEALER_IS_STUCK, premise=held)
    if winner_after(view, contract, needed) == view.seat:
        yield Reason(Why.MAKING_WINS_GAME, counts=(needed,), premise=held)
    if rules.dummy:
        last_word = board.phase is Phase.ROUND_TWO and view.seat == board.dealer
        yield Reason(Why.DUMMY_TO_COME if last_word else Why.CALL_WINS_DUMMY, premise=held)
    yield held


def discard(view: View, move: Move) -> Iterator[Reason]:
    card, upcard, trump = move.card, view.board.upcard or "", view.board.called.trump
    lowest_of_six = is_lowest((*view.cards, upcard), card, trump)
    if fears_a_euchre(view) and not lowest_of_six:
        yield Reason(Why.BEST_CARDS_UNNEEDED, premise=PARTNER_WOULD_WIN)
    if card == upcard:
        if lowest_of_six:
            yield Reason(Why.UPCARD_OUTRANKED, card)
        return
    taking = Reason(Why.UPCARD_IS_TRUMP, upcard)
    if void := void_made(view, card, Why.MAKES_VOID, taking):
        yield void
    if is_lowest(view.cards, card, trump):
        yield Reason(Why.DISCARD_IS_LOWEST, card, premise=taking)
    kept = strength_of(_kept(view, move, upcard), trump)
    yield Reason(Why.DISCARD_KEEPS, strength=kept, premise=taking)


def dummy(view: View, move: Move) -> Iterator[Reason]:
    board, contract = view.board, view.board.called
    held = Reason(Why.HOLDS, strength=strength_of(view.cards, contract.trump))
    prize = _lone_prize(board.rules, contract, held)
    no_bonus = prize.kind is Why.NO_LONE_BONUS
    if move != ALONE:
        choice = Reason(Why.DUMMY_GIVES_CHOICE)
        yield Reason(Why.DUMMY_COSTS_NOTHING if no_bonus else Why.MAY_KEEP_OWN, premise=choice)
    elif no_bonus and view.seat != board.dealer:
        yield Reason(Why.PLAYS_LAST, premise=prize)
    else:
        yield prize._replace(premise=held._replace(kind=Why.HOLDS_WITHOUT_DUMMY))


def bury(view: View, move: Move) -> Iterator[Reason]:
    trump, kept = view.board.called.trump, _kept(view, move)
    suits = len({SUIT_UNDER[trump][card] for card in kept})
    yield Reason(Why.BURY_KEEPS, strength=strength_of(kept, trump), counts=(suits,))


def defend(view: View, move: Move) -> Iterator[Reason]:
    alone = view.board.called._replace(lone_defender=view.seat)
    strength = strength_of(view.cards, alone.trump)
    if move == ALONE:
        if fears_a_euchre(view):
            yield Reason(Why.SHUTS_PARTNER_OUT, premise=PARTNER_WOULD_WIN)
        prize = flow.score(view.board.rules, alone, 0)[view.seat]
        held = Reason(Why.HOLDS, strength=strength)
        yield Reason(Why.SWEEP_SCORES, points=(prize,), premise=held)
    if winner_after(view, alone, 0) not in (None, view.seat):
        yield Reason(Why.SWEEP_LOSES_GAME)
    yield Reason(Why.ONLY_A_SWEEP_PAYS, strength=strength)


def _best_suit(cards: Cards, suits: tuple[Suit, ...]) -> Suit:
    def worth(suit: Suit) -> tuple[int, int]:
        trumps = trumps_in(cards, suit)
        return len(trumps), sum(POWER[suit][card] for card in trumps)

    return max(suits, key=worth)


def _lone_prize(rules: Rules, contract: Contract, premise: Reason) -> Reason:
    lone, usual = (
        flow.score(rules, contract._replace(alone=alone), 5)[contract.maker]
        for alone in (True, False)
    )
    if lone == usual:
        return Reason(Why.NO_LONE_BONUS, premise=premise)
    return Reason(Why.LONE_BONUS, points=(lone, usual), premise=premise)


def _kept(view: View, move: Move, *more: Card) -> Cards:
    return tuple(card for card in (*view.cards, *more) if card not in move.cards)
