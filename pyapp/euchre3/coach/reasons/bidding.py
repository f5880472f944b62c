"""Finds causes for the choices that name no card: swapping, calling, passing and going alone."""

from collections.abc import Callable, Iterator, Sequence
from math import fsum

from euchre3.ai.kernel.card_sets import PLACE, TRUMPS
from euchre3.ai.search.evaluate import Estimate
from euchre3.ai.search.playouts import Playout
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.effects import chance_of
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Strength, Why
from euchre3.coach.reasons.measures import strength_of, worth
from euchre3.coach.reasons.score import game_at_stake, standing_in_game
from euchre3.engine import scoring
from euchre3.engine.board import Contract, Phase
from euchre3.engine.cards import DECK, POWER, SAME_COLOR, SUITS, Suit, left_bower, right_bower
from euchre3.engine.moves import ALONE, FLIP, PASS, REDEAL, SWAP
from euchre3.engine.scoring import tricks_to_make
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View

SACRIFICE_AT, SAFE_AT, RISKY_AT = 0.6, 0.3, 0.25
"""From these chances of a euchre, a call is a sacrifice, is no longer safe, or is a risk."""
_OFTEN, _SCARCE = 0.25, 0.95
_POINTS_GIVEN_UP = 0.05
"""A move must score this much less, on average, to be put down to the score."""


def bid_cause(view: View, best: Estimate, rival: Estimate, found: Sequence[Effect]) -> Cause | None:
    """Return why `best` beats `rival`. `found` is what it changes, or empty if they are close."""
    bid, phase = _Bid(view, best, rival, found), view.board.phase
    if best.move == REDEAL:
        return Cause(Why.FARMERS_HAND)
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
    return next(filter(None, causes), None)


class _Bid:
    """Offers the causes for each kind of choice, the most telling first."""

    def __init__(
        self, view: View, best: Estimate, rival: Estimate, found: Sequence[Effect]
    ) -> None:
        self.view, self.board, self.best, self.rival = view, view.board, best, rival
        self.effects = found

    def strength(self, suit: Suit) -> Strength:
        """Return the hand's strength in a suit, with the upcard if calling now would win it."""
        mine = self.upcard_taker() == self.view.seat
        upcard = self.board.upcard or ""
        return strength_of(
            (*self.view.cards, *([upcard] if mine and upcard[1] == suit else [])), suit
        )

    def upcard_taker(self) -> Seat | None:
        """Return who would be offered the upcard if the seat called now, or None in round two."""
        taker = variant_of(self.board.rules).offered_upcard(self.board.dealer, self.view.seat)
        return taker if self.board.phase is Phase.ROUND_ONE else None

    def risk(self, option: Estimate) -> float:
        """Return the chance of being euchred after that option."""
        return chance_of(Fate.YOU_ARE_EUCHRED, option, self.board.seating.team_of(self.view.seat))

    def mean(self, measure: Callable[[Playout], int]) -> float:
        """Return the weighted mean of a measure over the playouts after the advised move."""
        sample = self.best.sample
        assert sample
        deals = zip(sample.playouts, sample.weights, strict=True)
        return fsum(weight * measure(playout) for playout, weight in deals) / fsum(sample.weights)

    def by_the_score(self) -> Cause | None:
        """Blame the score, if the move would be wrong for a player who counted points alone."""
        if not self.effects or self.best.net_points > self.rival.net_points - _POINTS_GIVEN_UP:
            return None
        riskier = self.risk(self.best) > self.risk(self.rival)
        return game_at_stake(self.view, self.effects) or standing_in_game(self.view, bold=riskier)

    def swapping(self) -> Iterator[Cause | None]:
        moves = self.best.move, self.rival.move
        held = max(map(self.strength, SUITS), key=worth)
        if moves[0] == SWAP and not held.is_sound:
            yield Cause(Why.NOT_WORTH_KEEPING, Idea.SWAPPING, strengths=(held,))
        elif moves[1] == SWAP:
            if not held.is_sound and self.board.who(SWAP):
                yield Cause(Why.SPARE_WAS_GIVEN_UP, Idea.SWAPPING)
            yield Cause(Why.WORTH_KEEPING, Idea.SWAPPING, strengths=(held,))
        elif moves[1] == FLIP and moves[0] != SWAP:
            yield Cause(Why.FLIP_SHOWS_UPCARD, Idea.SWAPPING)

    def calling(self, suit: Suit) -> Iterator[Cause | None]:
        held, risk, other = self.strength(suit), self.risk(self.best), self.rival.move.suit
        if other:
            if worth(held) > worth(instead := self.strength(other)):
                yield Cause(Why.STRONGER_SUIT, Idea.CALLING_ON_STRENGTH, strengths=(held, instead))
            yield self.next_suit(suit)
            return
        if risk >= SACRIFICE_AT and not all(effect.is_likelier for effect in self.effects):
            yield Cause(Why.SACRIFICE, Idea.SACRIFICE)
        yield self.by_the_score()
        if not held.is_sound:
            yield game_at_stake(self.view, self.effects)
            yield self.next_suit(suit)
            if self.board.rules.dummy and (held.trumps < 3 or risk >= SAFE_AT):
                yield self.for_the_dummy(held)
        enough = risk < (0.5 if held.is_sound else SAFE_AT)
        if self.best.move.alone and not enough:
            yield from self.going_alone()
        kind = Why.STRONG_ENOUGH if enough else Why.THIN_CALL
        yield Cause(kind, Idea.CALLING_ON_STRENGTH, strengths=(held,))

    def for_the_dummy(self, held: Strength) -> Cause:
        """Say whether a weak call is made to use the dummy, or to keep it from the others."""
        seat, idea = self.view.seat, Idea.CALLING_FOR_THE_DUMMY
        more = self.mean(lambda deal: (deal.hands[seat] & TRUMPS).bit_count() > held.trumps)
        last_word = self.board.phase is Phase.ROUND_TWO and seat == self.board.dealer
        if last_word or (more >= 0.5 and self.risk(self.best) < SAFE_AT):
            return Cause(Why.DUMMY_MENDS, idea, strengths=(held,))
        return Cause(Why.DUMMY_DENIED, idea, strengths=(held,))

    def next_suit(self, suit: Suit) -> Cause | None:
        """Name calling next, if the passes make the missing bowers less likely to be against us."""
        view, upcard = self.view, self.board.upcard or ""
        if self.board.phase is not Phase.ROUND_TWO or suit != SAME_COLOR[upcard[1]]:
            return None
        missing = {right_bower(suit), left_bower(suit)} - view.seen()
        bowers = sum(1 << PLACE[suit][card] for card in missing)
        others = self.board.seating.opponents_of(view.seat)
        against = self.mean(lambda deal: sum((deal.hands[s] & bowers).bit_count() for s in others))
        by_luck = len(missing) * 5 * len(others) / (len(DECK) - len(view.seen()))
        if against >= _SCARCE * by_luck:
            return None
        return Cause(Why.NEXT, Idea.CALLING_NEXT, suit=upcard[1])

    def passing(self, suit: Suit) -> Iterator[Cause | None]:
        held, upcard, seat = self.strength(suit), self.board.upcard or "", self.view.seat
        risky = self.risk(self.rival) >= RISKY_AT
        yield self.by_the_score()
        if self.board.phase is Phase.ROUND_ONE:
            later = max((self.strength(each) for each in SUITS if each != suit), key=worth)
            wanted = (seat, later.suit)
            chance = self.mean(lambda deal: (deal.contract or ())[1:3] == wanted)
            if chance >= _OFTEN and worth(later) > worth(held):
                yield Cause(Why.BETTER_SUIT_TO_COME, Idea.PASSING, suit=later.suit)
            if chance >= _OFTEN and not risky:
                yield Cause(Why.OTHER_SUIT_TO_COME, Idea.PASSING, suit=later.suit)
        if (
            risky
            and held.trumps >= 2
            and self.upcard_taker() in self.board.seating.opponents_of(seat)
            and POWER[suit][upcard] >= POWER[suit]["A" + suit]
        ):
            yield Cause(Why.UPCARD_TO_DEALER, Idea.PASSING, upcard, strengths=(held,))
        if risky and not held.is_sound:
            yield Cause(Why.TOO_THIN, Idea.PASSING, strengths=(held,))
        if any(effect.fate is Fate.YOU_EUCHRE for effect in self.effects):
            yield Cause(Why.LET_THEM_CALL, Idea.PASSING)
        yield game_at_stake(self.view, self.effects)
        if risky:
            yield Cause(Why.TOO_RISKY, Idea.PASSING, strengths=(held,))

    def going_alone(self) -> Iterator[Cause | None]:
        board, move, idea = self.board, self.best.move, Idea.GOING_ALONE
        plain = Contract(board.seating, self.view.seat, move.suit or board.called.trump)
        alone = plain._replace(alone=True)
        prizes = tuple(scoring.score(board.rules, each, 5)[plain.maker] for each in (alone, plain))
        pays = prizes[0] > prizes[1]
        if move.alone or move == ALONE:
            if pays:
                yield Cause(Why.LONE_BONUS, idea, numbers=prizes)
            elif board.phase is Phase.DUMMY and plain.maker != board.dealer:
                yield Cause(Why.ALONE_PLAYS_LAST, idea)
        elif board.phase is Phase.DUMMY:
            yield Cause(Why.DUMMY_BEATS_BONUS if pays else Why.NO_LONE_BONUS, idea)
        else:
            yield game_at_stake(self.view, self.effects)
            yield Cause(Why.ALONE_NEEDS_MORE, idea, numbers=(tricks_to_make(board.rules, alone),))

    def defending(self) -> Iterator[Cause | None]:
        board, seat = self.board, self.view.seat
        if self.best.move != ALONE:
            yield Cause(Why.PARTNER_HELPS, Idea.GOING_ALONE)
        elif self.best.endings and chance_of(Fate.YOU_SWEEP, self.best, [board.called.maker]):
            contracts = (board.called._replace(lone_defender=seat), board.called)
            prizes = tuple(scoring.score(board.rules, each, 0)[seat] for each in contracts)
            yield Cause(Why.SWEEP_BONUS, Idea.GOING_ALONE, numbers=prizes)
