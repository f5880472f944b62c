"""Says what a card does from the position alone, with no playouts and no other move in mind."""

from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.facts import Cause, Why
from euchre3.coach.reasons.measures import (
    are_equals,
    can_win,
    cards_above,
    cards_kept,
    cards_out,
    could_be_topped,
    faces_a_loner,
    of_suit,
    opponents_of,
    partner_of,
    still_to_play,
    strength_of,
    suit_against,
    threats_to,
)
from euchre3.coach.reasons.score import euchre_wins_for_partner
from euchre3.engine.board import Phase
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, Suit, beats, left_bower, right_bower
from euchre3.engine.moves import DISCARD, PLAY, Move
from euchre3.engine.scoring import tricks_to_make
from euchre3.engine.view import View


def plain_cause(view: View, move: Move) -> Cause | None:
    """Return the everyday reason for parting with these cards, or None if the move has none."""
    if view.board.phase is not Phase.PLAY:
        return _parting(view, move)
    if not view.board.trick.cards:
        return _lead(view, move.card)
    if beats(move.card, view.board.trick.winning_card, view.board.called.trump):
        return _winner(view, move.card)
    return _loser(view, move)


def void_in(view: View, move: Move, suit: Suit) -> Cause | None:
    """Name the suit, if the move leaves the seat free to trump it.

    Among three or more lone cards, any would do that, so it is no reason for one of them.
    """
    trump, kept = view.board.called.trump, cards_kept(view, move)
    off_suits = [view.suit(card) for card in kept if view.suit(card) != trump]
    if len(move.cards) == 1 and len(off_suits) == len(set(off_suits)) > 1:
        return None
    can_trump = of_suit(kept, trump, trump) and not of_suit(kept, suit, trump)
    if can_trump and suit_against(view, suit) and len(kept) > 1 and not dummy_to_come(view):
        return Cause(Why.SHORT_SUITS, Idea.MAKING_A_VOID, suit=suit)
    return None


def dummy_to_come(view: View) -> bool:
    """Return whether the seat discards before it gets the dummy, so its suits may yet change."""
    return view.board.phase is Phase.DISCARD and view.board.rules.dummy and view.seat == view.maker


def _lone_king(view: View) -> Card | None:
    """Return a lone king that a player would be tempted to discard, so as to trump its suit."""
    trump = view.board.called.trump
    kings = (card for card in view.cards if card[0] == "K" and card[1] != trump)
    return next((king for king in kings if void_in(view, DISCARD[king], king[1])), None)


def _shortened(view: View, move: Move) -> Cause | None:
    """Name the lone ace or king that a discard leaves, after which the seat can trump its suit."""
    trump, suit, kept = view.board.called.trump, view.suit(move), cards_kept(view, move)
    left = of_suit(kept, suit, trump)
    if suit == trump or len(left) != 1 or left[0][0] not in "AK" or dummy_to_come(view):
        return None
    if of_suit(kept, trump, trump) and beats(left[0], move.card, trump):
        return Cause(Why.SHORTENS_SUIT, Idea.MAKING_A_VOID, other=left[0], suit=suit)
    return None


def _parting(view: View, move: Move) -> Cause | None:
    trump, kept = view.board.called.trump, cards_kept(view, move)
    if view.board.phase is Phase.DISCARD:
        if void := void_in(view, move, view.suit(move)):
            return void
        if not _lone_king(view) and (shortened := _shortened(view, move)):
            return shortened
        if all(POWER[trump][move.card] <= POWER[trump][card] for card in kept):
            return Cause(Why.WEAKEST_CARD, card=move.card, other=_lone_king(view))
    held = strength_of(tuple(kept), trump)
    if held.trumps or held.side_aces:
        return Cause(Why.KEEPS_THE_BEST, Idea.KEEPING_THE_RIGHT_CARD, strengths=(held,))
    return None


def _lead(view: View, card: Card) -> Cause | None:
    contract, trump = view.board.called, view.board.called.trump
    suit, threats = SUIT_UNDER[trump], threats_to(view, card)
    if suit[card] == trump and suit_against(view, trump):
        if contract.maker == partner_of(view):
            return Cause(Why.PARTNER_CALLED, Idea.LEADING_TRUMP_TO_PARTNER)
        if not threats:
            # A defender gains by pulling trump only with another trump or a winner to follow.
            rest = (each for each in view.cards if each != card)
            gains = any(suit[each] == trump or not cards_above(view, each) for each in rest)
            if gains or view.seat in contract.makers:
                return Cause(Why.TOP_TRUMP, Idea.DRAWING_TRUMP, card)
            return Cause(Why.SURE_WINNER, None, card)
        if contract.maker == view.seat:
            kind = Why.NEEDS_THE_REST if _needs_the_rest(view) else Why.PULLS_TRUMP
            return Cause(kind, Idea.DRAWING_TRUMP, card, threat=threats[-1])
        return None
    cashing = Idea.CASHING_A_WINNER if suit[card] != trump and card[0] in "KA" else None
    if not threats:
        return Cause(Why.SURE_WINNER, cashing, card)
    aces = [each for each in view.cards if each[0] == "A" and suit[each] != trump]
    if faces_a_loner(view) and card in aces and len(aces) > 1:
        return Cause(Why.TWO_ACES, Idea.DEFENDING_A_LONER)
    if faces_a_loner(view) and len(aces) == 1 and suit[aces[0]] != suit[card]:
        return Cause(Why.SAVES_THE_ACE, Idea.DEFENDING_A_LONER, aces[0])
    if not suit_against(view, suit[card]):
        return Cause(Why.WINS_OR_COSTS_A_TRUMP, None, card, suit=suit[card])
    if not cards_above(view, card):
        return Cause(Why.BEST_OF_SUIT, cashing, card, suit=suit[card])
    if any(not cards_above(view, each) for each in view.cards if suit[each] != trump):
        return None
    if trumps := of_suit(view.cards, trump, trump):
        # A caller is expected to lead trump and wants to know why not, but a defender isn't.
        if view.seat in contract.makers or len(view.cards) == 2:
            cause = saving_trump(view, trumps[-1])
        else:
            cause = void_in(view, PLAY[card], suit[card])
        return cause or Cause(Why.LEADS_OFF_SUIT, Idea.SAVING_TRUMP)
    better = _better_card(view, card)
    return Cause(Why.NO_WINNER_TO_LEAD, Idea.LEADING_LOW if better else None, other=better)


def either_order(view: View) -> Cause | None:
    """Say that the order of the last two cards can't matter, if only a trump can stop the sweep."""
    board, trump = view.board, view.board.called.trump
    is_alone = view.seat == view.maker and partner_of(view) is None
    if not is_alone or board.trick.cards or not board.maker_tricks == len(board.tricks) == 3:
        return None
    off_suit, best = sorted(view.cards, key=view.strength)
    is_outranked = view.suit(best) == trump and cards_above(view, best) == suit_against(view, trump)
    is_high = view.suit(off_suit) != trump and not cards_above(view, off_suit)
    is_made = tricks_to_make(board.rules, board.called) == 3
    if is_outranked and is_high and is_made and suit_against(view, trump):
        return Cause(Why.EITHER_ORDER)
    return None


def saving_trump(view: View, card: Card) -> Cause | None:
    """Explain why this trump isn't led, if a higher one could take it or they have none."""
    if not suit_against(view, view.suit(card)):
        return Cause(Why.NO_TRUMP_TO_PULL, Idea.SAVING_TRUMP)
    above = cards_above(view, card)
    kind = Why.TRUMP_FOR_LAST if len(view.cards) == 2 else Why.SAVES_TRUMP_TO_RUFF
    return Cause(kind, Idea.SAVING_TRUMP, other=card, threat=above[-1]) if above else None


def _needs_the_rest(view: View) -> bool:
    """Return whether one more lost trick would euchre the makers."""
    board = view.board
    lost = len(board.tricks) - board.maker_tricks
    return lost + tricks_to_make(board.rules, board.called) == 5


def _better_card(view: View, card: Card) -> Card | None:
    """Return the seat's highest card above this one that may yet be of use, if it has one."""
    trump, out = view.board.called.trump, cards_out(view, opponents_of(view))
    suit, power = SUIT_UNDER[trump], POWER[trump]
    live = {trump, *(suit[each] for each in out)}
    better = (each for each in view.cards if power[each] > power[card] and suit[each] in live)
    return max(
        (c for c in better if not are_equals(view, c, card)), key=power.__getitem__, default=None
    )


def _winner(view: View, card: Card) -> Cause | None:
    trick, trump = view.board.trick, view.board.called.trump
    suit, threats = SUIT_UNDER[trump], threats_to(view, card)
    if trick.winner == partner_of(view):
        lowest = min((move.card for move in view.legal_moves()), key=view.strength)
        if card == lowest:
            return Cause(Why.MUST_OVERTAKE)
        fears = set(threats_to(view, trick.winning_card)) - set(threats)
        if not fears:
            return None
        threat = max(fears, key=lambda each: (suit[each] != trump, POWER[trump][each], each))
        return Cause(Why.PROTECTS_TRICK, Idea.TAKING_THE_TRICK, card, threat=threat)
    if not threats:
        highest = of_suit(view.cards, suit[card], trump)[-1]
        if not are_equals(view, card, highest):
            return Cause(Why.WINS_CHEAPLY, Idea.WINNING_CHEAPLY, card, highest)
        return Cause(Why.TAKES_TRICK, Idea.TAKING_THE_TRICK, card)
    if suit[card] != suit[trick.cards[0]]:
        return Cause(Why.TRUMPS_IN, Idea.TAKING_THE_TRICK, suit=suit[trick.cards[0]])
    kind = Why.BEATS_THE_BEST if cards_above(view, card) else Why.BEST_OF_SUIT
    return Cause(kind, Idea.TAKING_THE_TRICK, card, suit=suit[card])


def winning_cheaply(view: View, card: Card, higher: Card) -> Cause:
    """Explain beating the cards on the table with the lower card, which may not hold the trick."""
    trick, trump = view.board.trick, view.board.called.trump
    lowest = of_suit(view.cards, view.suit(trick.cards[0]), trump)[:1]
    if len(trick.cards) == 1 and lowest == [card] and could_be_topped(view, card):
        return Cause(Why.SECOND_HAND_LOW, Idea.SECOND_HAND_LOW, card, higher)
    return Cause(Why.WINS_CHEAPLY, Idea.WINNING_CHEAPLY, card, higher)


def _guard(view: View, card: Card) -> Cause | None:
    """Explain throwing off, when to trump a trick still in doubt would leave the left bare."""
    trick, trump = view.board.trick, view.board.called.trump
    trumps, left = of_suit(view.cards, trump, trump), left_bower(trump)
    is_thrown = view.suit(card) not in (trump, view.suit(trick.cards[0]))
    is_guarded = len(trumps) == 2 and trumps[1] == left
    right_is_out = right_bower(trump) in cards_out(view, opponents_of(view))
    if is_thrown and is_guarded and right_is_out and threats_to(view, trick.winning_card):
        return Cause(Why.GUARDS_THE_LEFT, Idea.GUARDING_THE_LEFT, left, trumps[0])
    return None


def _loser(view: View, move: Move) -> Cause | None:
    trick, trump, card = view.board.trick, view.board.called.trump, move.card
    suit, partner = SUIT_UNDER[trump], partner_of(view)
    if not are_equals(view, card, of_suit(view.cards, suit[card], trump)[0]):
        return None
    is_open = view.board.maker_tricks < tricks_to_make(view.board.rules, view.board.called)
    if is_open and trick.winner == view.maker and can_win(view) and euchre_wins_for_partner(view):
        return Cause(Why.DUCKS_A_EUCHRE, Idea.PLAYING_TO_THE_SCORE)
    if guard := _guard(view, card):
        return guard
    idea = Idea.PARTNERS_TRICK if trick.winner == partner else None
    if not idea and can_win(view):
        if partner not in still_to_play(view):
            return None
        idea = Idea.SECOND_HAND_LOW if len(trick.cards) == 1 else Idea.PARTNERS_TRICK
    if suit[card] in (trump, suit[trick.cards[0]]):
        return Cause(Why.PLAYS_LOW, idea)
    out, better = cards_out(view, opponents_of(view)), _better_card(view, card)
    dead = _dead_winner(view, card)
    if not any(beats(ours, theirs, trump) for ours in view.cards for theirs in out):
        return Cause(Why.NOTHING_TO_KEEP, idea, card, cards=dead)
    is_lowest = all(POWER[trump][each] >= POWER[trump][card] for each in view.cards)
    if not of_suit(out, suit[card], trump) and not (is_lowest and better):
        return Cause(Why.THROWS_DEAD_SUIT, Idea.KEEPING_THE_RIGHT_CARD, card, suit=suit[card])
    is_in_doubt = trick.winner == partner and could_be_topped(view, trick.winning_card)
    if is_in_doubt and not of_suit(view.cards, trump, trump):
        return Cause(Why.CANNOT_FOLLOW, None, card, better)
    void = void_in(view, move, view.suit(move))
    return void or Cause(Why.THROWS_OFF, idea, card, better, cards=dead if better else ())


def _dead_winner(view: View, thrown: Card) -> tuple[Card, ...]:
    """Return a kept off ace or king that looks like a winner, though no opponent has its suit."""
    live = {view.trump, *map(view.suit, cards_out(view, opponents_of(view)))}
    high = (card for card in view.cards if card[0] in "AK" and card != thrown)
    dead = [card for card in high if view.suit(card) not in live]
    return (max(dead, key=view.strength),) if dead else ()


def risk_of(view: View, card: Card, rival: Card) -> Cause | None:
    """Name what could go wrong with a rival card that is proved worse, and the card behind it."""
    trick, trump = view.board.trick, view.board.called.trump
    suit, power = SUIT_UNDER[trump], POWER[trump]
    if trick.cards and not beats(rival, trick.winning_card, trump):
        if beats(card, trick.winning_card, trump):
            return Cause(Why.GIVES_UP_TRICK, other=rival)
    elif not trick.cards or beats(card, rival, trump):
        threats = threats_to(view, rival)
        if not threats and not trick.cards:
            return Cause(Why.CAN_WAIT, other=rival)
        # It is no argument against one off-suit loser that it could lose, when the other could too.
        safer = suit[card] == trump or not of_suit(threats_to(view, card), suit[card], trump)
        found = (
            [each for each in threats if not beats(each, card, trump)]
            if safer or trick.cards
            else []
        )
        if found := found or (threats if suit[rival] == trump and not trick.cards else []):
            threat = max(found, key=lambda each: (suit[each] == suit[rival], power[each]))
            return Cause(Why.COULD_LOSE_TO, other=rival, threat=threat)
    out = sorted(cards_out(view, opponents_of(view)), key=lambda each: (power[each], each))
    victims = [each for each in out if beats(rival, each, trump) and not beats(card, each, trump)]
    return Cause(Why.COULD_BEAT_LATER, None, card, rival, threat=victims[-1]) if victims else None
