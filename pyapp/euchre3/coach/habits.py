"""Says what an ordinary player would do: the move they were taught, and those that tempt them."""

from collections.abc import Iterator

from euchre3.ai import make_bot
from euchre3.ai.bots.casual import best_opposing_score, might_defend_alone
from euchre3.ai.rules_of_thumb.card_tactics import is_waste, trump_was_led
from euchre3.coach.reasons.counts import count_to_call, is_usual_call, usual_keep
from euchre3.coach.reasons.measures import (
    are_equals,
    best_suit,
    can_win,
    cards_above,
    cards_kept,
    cards_out,
    of_suit,
    opponents_of,
    partner_of,
    still_to_play,
    strength_if_called,
    suit_against,
)
from euchre3.coach.reasons.score import safety_call
from euchre3.engine.board import Phase
from euchre3.engine.cards import POWER, SUITS, Card, beats
from euchre3.engine.moves import ALONE, CALL, KEEP, PASS, PLAY, SWAP, Move
from euchre3.engine.view import View

_BEGINNERS = 4
"""A beginner only sometimes goes by habit, so this many are asked."""


def taught_move(view: View) -> Move:
    """Return the move that Learn's ideas teach, which for the most part is the casual bot's."""
    board, casual = view.board, make_bot("casual").choose(view)
    if casual in (KEEP, SWAP):
        return KEEP if usual_keep(view) else SWAP
    if board.phase is Phase.PLAY:
        return _trump_to_partner(view) or casual
    if casual != PASS and (not casual.suit or casual.alone):
        return casual
    if _should_block(view):
        return CALL[board.suits_on_offer()[0]]
    legal = view.legal_moves()
    suits = (strength_if_called(view, s) for s in board.suits_on_offer() if CALL[s] in legal)
    spare = {CALL[held.suit]: held.points - count_to_call(view, held) for held in suits}
    call = max(spare, key=lambda move: (spare[move], move == casual), default=PASS)
    return PASS if call == PASS or (spare[call] < 0 and PASS in legal) else call


def _trump_to_partner(view: View) -> Move | None:
    """Return the lead of the seat's best trump to a partner who called, if it is high or first."""
    board, trump = view.board, view.board.called.trump
    trumps = of_suit(view.cards, trump, trump)
    if board.trick.cards or view.maker != partner_of(view) or not trumps:
        return None
    is_due = not trump_was_led(board) or not cards_above(view, trumps[-1])
    return PLAY[trumps[-1]] if is_due and suit_against(view, trump) else None


def _should_block(view: View) -> bool:
    """Return whether the seat bids first at 9 to 7, and has nothing to stop a loner with.

    At 9 to 6 the safety call is measured to gain nothing, so it isn't taught there.
    """
    board, rules = view.board, view.board.rules
    if board.history or board.scores[view.seat] != rules.target - 1 or not safety_call(view):
        return False
    if best_opposing_score(view) + rules.lone_march_points == rules.target:
        return False
    held = best_suit(view, board.suits_on_offer())
    has_stopper = held.right_bower or held.trumps + held.bowers >= 3 or held.side_aces > 1
    return not has_stopper and CALL[held.suit] in view.legal_moves()


def usual_moves(view: View) -> list[Move]:
    """Return the moves that ordinary players might make, with the taught one first."""
    beginners = (make_bot("beginner", seed).choose(view) for seed in range(_BEGINNERS))
    moves = (taught_move(view), *beginners, *_obvious_moves(view))
    return [move for move in dict.fromkeys(moves) if move in view.legal_moves()]


def _obvious_moves(view: View) -> Iterator[Move]:
    """Yield the calls and leads that catch the eye, whatever the bots think of them."""
    board = view.board
    if board.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        held = best_suit(view, board.suits_on_offer())
        if held.trumps + held.bowers >= 3:
            yield CALL[held.suit]
    elif board.phase is Phase.PLAY and not board.trick.cards:
        trump = board.called.trump
        if view.seat in board.called.makers:
            yield from (PLAY[card] for card in of_suit(view.cards, trump, trump)[-1:])
        yield from (PLAY[card] for card in view.cards if card[0] == "A" and card[1] != trump)


def tempting_moves(view: View, best: Move, usual: list[Move]) -> list[Move]:
    """Return what a player might do instead of the best move, with the likeliest first."""
    if best.suit and best.alone:
        usual = [CALL[best.suit], PASS]
    elif best.suit and not usual[0].alone:
        usual = [PASS, *(move for move in usual if not move.alone)]
    return [move for move in usual if move != best and move in view.legal_moves()]


def customary(view: View, move: Move) -> Move:
    """Return which of touching cards a player would use: the top of a lead, else the lowest."""
    if len(move.cards) != 1:
        return move
    equals = [each for each in view.legal_moves() if are_equals(view, each.card, move.card)]
    equals.sort(key=lambda each: POWER[view.board.called.trump][each.card])
    leading = view.board.phase is Phase.PLAY and not view.board.trick.cards
    return equals[-1] if leading and equals[-1].card[0] not in "9T" else equals[0]


def is_far_fetched(view: View, move: Move) -> bool:
    """Return whether it passes an automatic call, or calls on one small trump against the count."""
    if move.suit:
        held = strength_if_called(view, move.suit)
        return held.trumps < 2 and not held.bowers and not is_usual_call(view, held)
    if move != PASS:
        return False
    held = best_suit(view, view.board.suits_on_offer())
    return held.is_sound and is_usual_call(view, held)


def is_routine(view: View, move: Move) -> bool:
    """Return whether the move gives the lowest card to a trick that the seat can't win."""
    if not view.board.trick.cards or can_win(view):
        return False
    return view.strength(move) == min(map(view.strength, view.legal_moves()))


def is_foolish(view: View, move: Move) -> bool:
    """Return whether no player would think of the move, however little it costs."""
    board = view.board
    if board.phase is Phase.PLAY:
        choices = [each.card for each in view.legal_moves()]
        wasted = is_waste(board, customary(view, move).card, choices)
        thrown = _throws_an_ace(view, move) or throws_the_last_hope(view, move)
        return wasted or thrown or _trumps_partners_ace(view, move)
    if move.cards:
        return _parts_with_too_much(view, move)
    if move == SWAP:
        held = best_suit(view, SUITS)
        return held.is_worth_keeping and (held.bowers == 2 or held.trumps > 3)
    if move == ALONE and board.phase is Phase.DEFEND:
        return not might_defend_alone(view)
    if move.alone or move == ALONE:
        held = strength_if_called(view, move.suit or board.called.trump)
        return held.trumps + held.bowers + held.side_aces < 4 or (
            not held.bowers and held.trumps < 4
        )
    return bool(
        move.suit and not strength_if_called(view, move.suit).trumps and not safety_call(view)
    )


def _is_loser(view: View, card: Card) -> bool:
    """Return whether it is an off-suit card that is neither an ace nor next to the seat's own."""
    ace = "A" + card[1]
    is_high = ace in view.cards and are_equals(view, card, ace)
    return view.suit(card) != view.trump and not is_high


def _throws_an_ace(view: View, move: Move) -> bool:
    """Return whether the move throws off an ace that might yet win, and keeps a loser."""
    card, trick, trump = move.card, view.board.trick, view.board.called.trump
    if card[0] != "A" or not trick.cards or card[1] in (trump, view.suit(trick.cards[0])):
        return False
    return bool(suit_against(view, card[1])) and any(_is_loser(view, each) for each in view.cards)


def throws_the_last_hope(view: View, move: Move) -> bool:
    """Return whether the move throws off the one card that could beat any of the other side's."""
    trick, trump, kept = view.board.trick, view.board.called.trump, cards_kept(view, move)
    if not trick.cards or view.suit(move) in (trump, view.suit(trick.cards[0])):
        return False
    out = cards_out(view, opponents_of(view))
    live = {trump, *map(view.suit, out)}
    could_win = any(beats(move.card, card, trump) for card in out)
    return could_win and bool(kept) and live.isdisjoint(map(view.suit, kept))


def _trumps_partners_ace(view: View, move: Move) -> bool:
    """Return whether the move trumps a partner's ace, with no sign that an opponent would."""
    board, trick = view.board, view.board.trick
    if not trick.cards or trick.winner != partner_of(view) or view.suit(move) != view.trump:
        return False
    ace, waiting = trick.winning_card, still_to_play(view)
    is_safe = ace[0] == "A" and not any(ace[1] in board.voids(seat) for seat in waiting)
    return is_safe and ace[1] != view.trump and any(view.suit(c) != view.trump for c in view.cards)


def _parts_with_too_much(view: View, move: Move) -> bool:
    """Return whether a discard or a burial gives up a good card to keep a lesser one."""
    trump, kept = view.board.called.trump, cards_kept(view, move)
    is_good = any(not _is_loser(view, gone) for gone in move.cards)
    if is_good and any(_is_loser(view, card) for card in kept):
        return True
    lower = ((gone, card) for gone in move.cards for card in of_suit(kept, view.suit(gone), trump))
    return any(
        beats(gone, card, trump) and not are_equals(view, gone, card) for gone, card in lower
    )
