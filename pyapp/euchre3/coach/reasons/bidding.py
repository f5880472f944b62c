"""Finds causes for the choices that name no card: swapping, calling, passing and going alone."""

from collections.abc import Iterator
from math import fsum
from operator import mul

from euchre3.ai.kernel.card_sets import PLACE
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.counts import is_usual_call, usual_keep
from euchre3.coach.reasons.effects import PLAIN, chance_of, makers_in
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Reason, Strength, Why
from euchre3.coach.reasons.measures import (
    best_suit,
    strength_if_called,
    upcard_taker,
    worth,
)
from euchre3.coach.reasons.score import (
    game_at_stake,
    sacrifice,
    safety_call,
    sole_winner_by_euchre,
    standing_in_game,
)
from euchre3.engine import scoring
from euchre3.engine.board import Contract, Phase
from euchre3.engine.cards import DECK, SAME_COLOR, SUITS, Suit, left_bower, right_bower
from euchre3.engine.moves import ALONE, FLIP, PASS, REDEAL, SWAP
from euchre3.engine.scoring import tricks_to_make
from euchre3.engine.view import View

SACRIFICE_AT, SAFE_AT, RISKY_AT = 0.6, 0.3, 0.25
"""From these chances of a euchre, a call is a sacrifice, is no longer safe, or is a risk."""
_SCARCE = 0.95
"""Next is named if the opponents hold its bowers less than this share as often as by luck."""
_LONER_TO_FEAR = 0.05
"""A loner is worth a figure if a pass leaves the other team this chance of one."""


def bid_reason(reason: Reason, best: Estimate, rival: Estimate) -> Reason:
    """Add to a reason why `best` beats `rival`. It has its effects, unless the two are close."""
    bid, phase = _Bid(reason, best, rival), reason.view.board.phase
    if best.move == REDEAL:
        return reason._replace(cause=Cause(Why.FARMERS_HAND))
    if phase is Phase.EXCHANGE:
        causes = bid.swapping()
    elif phase is Phase.DEFEND:
        causes = bid.defending()
    elif phase is Phase.DUMMY or best.move.suit == rival.move.suit is not None:
        causes = bid.going_alone()
    elif best.move == PASS:
        causes = bid.passing(rival.move.suit) if rival.move.suit else iter(())
    else:
        causes = bid.calling(best.move.suit or "")
    cause, effects = next(filter(None, causes), None), reason.effects
    if cause and cause.kind is Why.SAFETY_CALL and not reason.close:
        loner = Effect(Fate.THEY_MARCH_ALONE, 0, bid.loner_after_a_pass())
        effects = (loner,) if loner.rival_chance >= _LONER_TO_FEAR else ()
    elif cause and cause.kind is Why.SACRIFICE:  # Its few made bids aren't why it is called.
        effects = tuple(effect for effect in effects if not effect.is_likelier)
    elif cause and cause.idea is Idea.SWAPPING:
        # Another player's call, or a rare ending, says nothing about the hand that is kept.
        effects = tuple(e for e in effects if e.maker == reason.view.seat and e.gap >= PLAIN)
    return reason._replace(cause=cause, effects=effects, usually=bid.against_the_book())


def plain_bid_cause(view: View, reasons: tuple[Reason, ...]) -> Cause | None:
    """Say why to make the advised move, from the reasons for it, when no other move tempts."""
    board, move = view.board, reasons[0].move
    if board.phase not in (Phase.ROUND_ONE, Phase.ROUND_TWO) or move == REDEAL:
        return next((each.cause for each in reasons if each.rival != FLIP), None)
    held = best_suit(view, board.suits_on_offer())
    if move == PASS and not held.is_sound and not is_usual_call(view, held):
        kind = Why.TOO_THIN if board.phase is Phase.ROUND_ONE else Why.NO_SUIT_TO_CALL
        return Cause(kind, Idea.PASSING, strengths=(held,))
    called = strength_if_called(view, move.suit) if move.suit else None
    if called and worth(called) == worth(held) and board.is_stuck(view.seat, board.phase):
        return Cause(Why.STUCK, _idea_of_calling(view, called), strengths=(called,))
    return None


def _idea_of_calling(view: View, held: Strength) -> Idea | None:
    """Name having enough to call, unless the seat calls a weak hand only because it is stuck."""
    is_forced = view.board.is_stuck(view.seat, view.board.phase) and not held.is_sound
    return None if is_forced else Idea.CALLING_ON_STRENGTH


class _Bid:
    """Offers the causes for each kind of choice, the most telling first."""

    def __init__(self, reason: Reason, best: Estimate, rival: Estimate) -> None:
        self.view, self.board, self.best, self.rival = reason.view, reason.view.board, best, rival
        self.reason, self.effects = reason, reason.effects

    def strength(self, suit: Suit) -> Strength:
        return strength_if_called(self.view, suit)

    def risk(self, option: Estimate) -> float:
        """Return the chance that the seat calls and is euchred after that option."""
        return chance_of(Fate.YOU_ARE_EUCHRED, option, [self.view.seat])

    def loner_after_a_pass(self) -> float:
        fate = Fate.THEY_MARCH_ALONE
        return chance_of(fate, self.rival, makers_in(fate, self.view))

    def against_the_book(self) -> Strength | None:
        """Return the hand's strength, if the rules of thumb would call on it or keep it."""
        move, rival = self.best.move, self.rival.move
        if move == PASS and rival.suit and not rival.alone:
            held = self.strength(rival.suit)
            return held if is_usual_call(self.view, held) else None
        return usual_keep(self.view) if move == SWAP else None

    def partner_takes_upcard(self) -> bool:
        seat, taker = self.view.seat, upcard_taker(self.view)
        return taker != seat and taker in self.board.seating.team_of(seat)

    def by_the_score(self) -> Cause | None:
        """Blame the score, if the move would be wrong for a player who counted points alone."""
        if not self.reason.by_the_score:
            return None
        riskier = self.risk(self.best) > self.risk(self.rival)
        return game_at_stake(self.view, self.effects) or standing_in_game(self.view, bold=riskier)

    def swapping(self) -> Iterator[Cause | None]:
        moves, held = (self.best.move, self.rival.move), best_suit(self.view, SUITS)
        aces = sum(card[0] == "A" for card in self.view.cards)
        if moves[0] == SWAP and not held.is_worth_keeping:
            yield Cause(Why.NOT_WORTH_KEEPING, Idea.SWAPPING, strengths=(held,), numbers=(aces,))
        elif moves[1] == SWAP:
            if not held.is_sound and aces > 1:
                yield Cause(Why.KEEPS_ACES, Idea.SWAPPING, numbers=(aces,))
            if not held.is_sound and self.board.who(SWAP):
                yield Cause(Why.SPARE_WAS_GIVEN_UP, Idea.SWAPPING)
            yield Cause(Why.WORTH_KEEPING, Idea.SWAPPING, strengths=(held,))
        elif moves[1] == FLIP and moves[0] != SWAP:
            yield Cause(Why.FLIP_SHOWS_UPCARD, Idea.SWAPPING)
        yield game_at_stake(self.view, self.effects)

    def calling(self, suit: Suit) -> Iterator[Cause | None]:
        held, risk, other = self.strength(suit), self.risk(self.best), self.rival.move.suit
        if other:
            idea = _idea_of_calling(self.view, held)
            if worth(held) > worth(instead := self.strength(other)):
                yield Cause(Why.STRONGER_SUIT, idea, strengths=(held, instead))
            yield self.next_suit(suit)
            yield Cause(Why.HOLDS_IN_SUIT, idea, strengths=(held,))
            return
        is_light = not held.is_sound and not is_usual_call(self.view, held)
        # At game point the playouts may show no loner, since the partner would block it in turn.
        at_game_point = self.board.scores[self.view.seat] == self.board.rules.target - 1
        fears_a_loner = at_game_point or self.loner_after_a_pass() >= _LONER_TO_FEAR
        if is_light and risk >= SAFE_AT and fears_a_loner:
            yield safety_call(self.view)
        if risk >= SACRIFICE_AT and not all(effect.is_likelier for effect in self.effects):
            yield sacrifice(self.view, next(e.maker for e in self.effects if not e.is_likelier))
        calls_anyway = held.is_sound or (held.bowers and is_usual_call(self.view, held))
        winner = sole_winner_by_euchre(self.view)
        if winner is not None and risk < 0.5 and not calls_anyway:
            yield Cause(Why.NOBODY_HELPS_EUCHRE, Idea.PLAYING_TO_THE_SCORE, seat=winner)
        yield self.by_the_score()
        if self.partner_takes_upcard() and not self.best.move.alone and risk < 0.5:
            idea, upcard = Idea.ORDERING_UP_PARTNER, self.board.upcard
            yield Cause(Why.ORDERS_PARTNER, idea, upcard, strengths=(held,))
        if not held.is_sound:
            yield game_at_stake(self.view, self.effects)
            yield self.next_suit(suit)
            if self.board.rules.dummy and (held.trumps < 3 or risk >= SAFE_AT):
                is_last = (self.board.phase, self.view.seat) == (Phase.ROUND_TWO, self.board.dealer)
                kind = Why.DUMMY_MENDS if is_last or risk < 0.5 else Why.DUMMY_DENIED
                yield Cause(kind, Idea.CALLING_FOR_THE_DUMMY, strengths=(held,))
        is_ordinary = held.trumps > 2 and is_usual_call(self.view, held)
        enough = risk < (0.5 if held.is_sound or is_ordinary else SAFE_AT)
        if self.best.move.alone and not enough:
            yield from self.going_alone()
        kind = Why.STRONG_ENOUGH if enough else Why.THIN_CALL
        yield Cause(kind, Idea.CALLING_ON_STRENGTH, strengths=(held,))

    def next_suit(self, suit: Suit) -> Cause | None:
        """Name calling next, if an opponent dealt and the missing bowers are scarce against us."""
        view, upcard = self.view, self.board.upcard or ""
        if self.board.phase is not Phase.ROUND_TWO or suit != SAME_COLOR[upcard[1]]:
            return None
        if self.board.dealer in self.board.seating.team_of(view.seat):
            return None
        missing = {right_bower(suit), left_bower(suit)} - view.seen()
        bowers = sum(1 << PLACE[suit][card] for card in missing)
        others = self.board.seating.opponents_of(view.seat)
        sample = self.best.sample
        assert sample
        held = [
            sum((deal.hands[s] & bowers).bit_count() for s in others) for deal in sample.playouts
        ]
        against = fsum(map(mul, held, sample.weights)) / fsum(sample.weights)
        by_luck = len(missing) * 5 * len(others) / (len(DECK) - len(view.seen()))
        if against >= _SCARCE * by_luck:
            return None
        return Cause(Why.NEXT, Idea.CALLING_NEXT, suit=upcard[1])

    def passing(self, suit: Suit) -> Iterator[Cause | None]:
        held, upcard, seat = self.strength(suit), self.board.upcard or "", self.view.seat
        risky, usual = self.risk(self.rival) >= RISKY_AT, is_usual_call(self.view, held)
        yield self.by_the_score()
        if usual:
            yield game_at_stake(self.view, self.effects)
        later = best_suit(self.view, (each for each in SUITS if each != suit))
        if self.board.phase is Phase.ROUND_ONE and later.is_sound and worth(later) > worth(held):
            yield Cause(Why.BETTER_SUIT_TO_COME, Idea.PASSING, suit=later.suit)
        to_them = upcard_taker(self.view) in self.board.seating.opponents_of(seat)
        tempts = usual or held.is_sound or (upcard[0] == "J" and held.trumps > 1)
        if to_them and upcard[0] in "KAJ" and tempts:
            yield Cause(Why.UPCARD_TO_DEALER, Idea.PASSING, upcard)
        if self.partner_takes_upcard() and (usual or not risky):
            yield Cause(Why.PARTNER_MAY_CALL, Idea.ORDERING_UP_PARTNER)
        if not held.is_sound:
            yield Cause(Why.TOO_THIN, Idea.PASSING, strengths=(held,))
        if not usual:
            yield Cause(Why.SHORT_OF_THE_COUNT, Idea.PASSING, strengths=(held,))
        if any(effect.fate is Fate.YOU_EUCHRE for effect in self.effects):
            yield Cause(Why.LET_THEM_CALL, Idea.PASSING)
        if not held.side_aces:
            yield Cause(Why.NO_OFF_ACE, Idea.PASSING)

    def going_alone(self) -> Iterator[Cause | None]:
        board, move, idea = self.board, self.best.move, Idea.GOING_ALONE
        plain = Contract(board.seating, self.view.seat, move.suit or board.called.trump)
        alone = plain._replace(alone=True)
        prizes = tuple(scoring.score(board.rules, each, 5)[plain.maker] for each in (alone, plain))
        pays = prizes[0] > prizes[1]
        needed = board.rules.target - board.scores[plain.maker]
        if move.alone or move == ALONE:
            if needed <= prizes[1]:
                yield game_at_stake(self.view, self.effects)
            elif pays:
                held = self.strength(plain.trump)
                yield Cause(Why.LONE_BONUS, idea, strengths=(held,), numbers=prizes)
            if board.phase is Phase.DUMMY and plain.maker != board.dealer:
                yield Cause(Why.ALONE_PLAYS_LAST, idea)
        elif board.phase is Phase.DUMMY:
            yield Cause(Why.DUMMY_BEATS_BONUS if pays else Why.NO_LONE_BONUS, idea)
        else:
            if 0 < needed <= prizes[1]:
                yield Cause(Why.NO_NEED_FOR_LONER, Idea.PLAYING_TO_THE_SCORE, numbers=(needed,))
            yield game_at_stake(self.view, self.effects)
            if (tricks := tricks_to_make(board.rules, alone)) > tricks_to_make(board.rules, plain):
                yield Cause(Why.ALONE_NEEDS_MORE, idea, numbers=(tricks,))
            elif self.effects:
                yield Cause(Why.NEEDS_PARTNER, idea)

    def defending(self) -> Iterator[Cause | None]:
        board, seat = self.board, self.view.seat
        idea = Idea.DEFENDING_A_LONER if board.seating.has_partners else Idea.GOING_ALONE
        if self.best.move != ALONE:
            yield Cause(Why.PARTNER_HELPS, idea)
        elif self.best.endings and chance_of(Fate.YOU_SWEEP, self.best, [board.called.maker]):
            contracts = (board.called._replace(lone_defender=seat), board.called)
            prizes = tuple(scoring.score(board.rules, each, 0)[seat] for each in contracts)
            yield Cause(Why.SWEEP_BONUS, idea, numbers=prizes)
