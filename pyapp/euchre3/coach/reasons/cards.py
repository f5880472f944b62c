"""Finds causes for playing, discarding or burying one card rather than another.

Each function offers the causes that are true of the position. The search decides among them.
"""

from collections.abc import Iterator
from itertools import product

from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.facts import Cause, Why
from euchre3.coach.reasons.measures import (
    are_equals,
    cards_kept,
    cards_out,
    of_suit,
    opponents_of,
    partner_of,
    still_to_play,
    threats_to,
)
from euchre3.coach.reasons.stories import (
    NOTICEABLE,
    Candidate,
    Comparison,
    escapes,
    taken_by,
    takes,
    trumps,
)
from euchre3.engine.board import Phase
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, beats, left_bower, right_bower
from euchre3.engine.moves import Move
from euchre3.engine.view import View

_WEIGHTS = {
    # Several causes often go with the same deals. Then the one that teaches more should win.
    Why.HELPS_CARD: 0.01,
    Why.FORCES_A_TRUMP: 0.5,
    Why.TAKES_THE_LEAD: 0.5,
    Why.HOLDS_THE_LEAD: 0.5,
    Why.WINS_NOW: 0.7,
    Why.WINS_LATER: 0.7,
    Why.GAINS_MORE_BY_WAITING: 0.7,
    Why.DRAWS_TRUMP: 1.2,
    Why.KEEPS_GUARD: 1.2,
    Why.MAKES_VOID: 1.6,
}
_MAXIMS = (Why.PARTNER_CALLED, Why.TWO_ACES, Why.SAVES_THE_ACE)
"""Where one of these plain causes fits the better card alone, it is what a player would say."""
_PLAINER = (
    (Why.HOLDS_THE_LEAD, Why.BEST_OF_SUIT),
    (Why.HOLDS_THE_LEAD, Why.SURE_WINNER),
    (Why.BETTER_FOR_TRICK, Why.PROTECTS_TRICK),
    (Why.KEEPS_WINNER, Why.SHORT_SUITS),
)
"""In each pair the second, plain cause says the same as the first, as a player would."""
_VAGUE = (Why.HELPS_CARD, Why.WINS_NOW, Why.HOLDS_THE_LEAD)
"""These say that a lead does better and not how, so they give way to a plan that fits."""


def card_cause(
    view: View, move: Move, rival: Move, pair: Comparison, plain: Cause | None
) -> Cause | None:
    """Return the cause that the playouts bear out and that goes with most of the move's gain.

    `plain` is what the position alone says for the move and not for the rival.
    """
    if plain and plain.kind in _MAXIMS and plain.card in (None, rival.card):
        return plain
    choice, playing = _CardChoice(view, move, rival, pair), view.board.phase is Phase.PLAY
    if playing:
        offered = choice.follows() if view.board.trick.cards else choice.leads()
    else:
        offered = choice.partings()
    borne_out = [each for each in (*offered, *choice.shapes()) if _is_borne_out(each)]
    ranked = sorted(borne_out, key=lambda each: -each.sway * _WEIGHTS.get(each.cause.kind, 1))
    cause = ranked[0].cause if ranked else None
    if not cause or cause.kind is Why.HELPS_CARD:  # That one makes sense only of a lead.
        cause = plain or (cause if playing and not view.board.trick.cards else None)
    elif plain and (cause.kind, plain.kind) in _PLAINER:
        cause = plain
    if playing and not view.board.trick.cards and (not cause or cause.kind in _VAGUE):
        return choice.plan() or cause
    if playing or (cause and cause.idea is Idea.GUARDING_THE_LEFT):
        return cause
    return choice.more_trumps() or cause


def _is_borne_out(candidate: Candidate) -> bool:
    least = 0 if candidate.cause.kind is Why.KEEPS_LIVE_SUIT else NOTICEABLE
    return candidate.sway > 0 and candidate.margin > least


class _CardChoice:
    """Offers the causes for parting with the move's cards rather than the rival's."""

    def __init__(self, view: View, move: Move, rival: Move, pair: Comparison) -> None:
        board = view.board
        self.view, self.weigh, self.partner = view, pair.weigh, partner_of(view)
        self.trump = board.called.trump
        self.suit, self.power = SUIT_UNDER[self.trump], POWER[self.trump]
        self.kept, self.rival_kept = cards_kept(view, move), cards_kept(view, rival)
        self.spent = [card for card in move.cards if card not in rival.cards]
        """The move parts with these and the rival keeps them. Only a burial has more than one."""
        self.saved = [card for card in rival.cards if card not in move.cards]
        self.against = cards_out(view, opponents_of(view))

    def is_trump(self, card: Card) -> bool:
        return self.suit[card] == self.trump

    def higher(self, card: Card) -> list[Card]:
        """Return the cards of its suit above it that the other side might hold."""
        same_suit = of_suit(self.against, self.suit[card], self.trump)
        return [other for other in same_suit if self.power[other] > self.power[card]]

    def is_top(self, card: Card) -> bool:
        return not self.higher(card)

    def keeping(self, cause: Cause) -> Candidate:
        """Weigh the claim that a kept card takes a later trick more often than the spent one."""
        card = cause.card or ""
        found = self.weigh(cause, takes(card), takes(*self.spent))
        # If the card is the lower in rank, something else is likelier to be the real cause.
        lower = all(self.power[card] < self.power[spent] for spent in self.spent)
        return found._replace(sway=found.sway / 3) if lower else found

    def saving(self, kind: Why, idea: Idea, card: Card, other: Card | None = None) -> Candidate:
        """Weigh the claim that a card which the rival spends on this trick can take a later one."""
        return self.weigh(Cause(kind, idea, card, other), takes(card), takes())

    def shapes(self) -> Iterator[Candidate]:
        """Offer what the move does for the cards that both moves keep."""
        trump, suit = self.trump, self.suit
        ours, theirs = (
            {suit[c] for c in cards} - {trump} for cards in (self.kept, self.rival_kept)
        )
        if ours < theirs and any(map(self.is_trump, self.kept)):
            for void in sorted(theirs - ours):
                cause = Cause(Why.MAKES_VOID, Idea.MAKING_A_VOID, suit=void)
                yield self.weigh(cause, trumps(void))
        for card in self.kept:
            if not any(are_equals(self.view, card, each) for each in (*self.spent, *self.saved)):
                yield self.helping(card)

    def helping(self, card: Card) -> Candidate:
        """Weigh the claim that the move helps this kept card to take a trick."""
        trump, ours = self.trump, of_suit(self.kept, self.suit[card], self.trump)
        bare = of_suit(self.rival_kept, self.suit[card], trump) == [card]
        leading = self.view.board.phase is Phase.PLAY and not self.view.board.trick.cards
        cause = Cause(Why.HELPS_CARD, card=card)
        if bare and ours[0] != card and len(self.higher(card)) in (1, 2):
            idea = Idea.SAVING_TRUMP if self.is_trump(card) else Idea.KEEPING_THE_RIGHT_CARD
            idea = Idea.GUARDING_THE_LEFT if card == left_bower(trump) else idea
            cause = Cause(Why.KEEPS_GUARD, idea, card, ours[0])
        elif leading and self.draws_trump() and not self.is_trump(card):
            cause = Cause(Why.DRAWS_TRUMP_FOR, Idea.DRAWING_TRUMP, card)
        found = self.weigh(cause, takes(card))
        # A card that only takes the trick that another of its suit would have taken gains nothing.
        whole_suit = of_suit({*self.kept, *self.spent}, self.suit[card], trump)
        net = sum(self.weigh(cause, takes(each)).sway for each in whole_suit)
        return found._replace(sway=min(found.sway, net))

    def gain_with_equals(self, card: Card) -> float:
        """Return how many more tricks the card and those that touch it take after the move."""
        equals = (each for each in self.view.cards if are_equals(self.view, card, each))
        return sum(self.weigh(Cause(Why.HELPS_CARD), takes(each)).margin for each in equals)

    def draws_trump(self) -> bool:
        """Return whether leading the move's card may draw trump, and the rival's wouldn't."""
        is_trump = self.is_trump
        return (
            is_trump(self.spent[0])
            and not is_trump(self.saved[0])
            and any(map(is_trump, self.against))
        )

    def more_trumps(self) -> Cause | None:
        counts = tuple(sum(map(self.is_trump, cards)) for cards in (self.kept, self.rival_kept))
        more = counts[0] > counts[1]
        return Cause(Why.KEEPS_TRUMP, Idea.SAVING_TRUMP, numbers=counts) if more else None

    def partings(self) -> Iterator[Candidate]:
        """Offer the causes for a discard or a burial."""
        spent = max(self.spent, key=self.power.__getitem__)
        causes = [
            Cause(Why.KEEPS_WINNER, Idea.KEEPING_THE_RIGHT_CARD, c, spent) for c in self.saved
        ]
        # Where two burials differ by several cards, each may keep a better one than the other does.
        pairs = product(map(takes, self.saved), map(takes, self.spent))
        if all(self.weigh(causes[0], ours, theirs).margin >= 0 for ours, theirs in pairs):
            yield from map(self.keeping, causes)

    def plan(self) -> Cause | None:
        """Name the plan that a player would have in leading the move's card and not the rival."""
        [card], [rival], is_trump = self.spent, self.saved, self.is_trump
        if is_trump(card):
            if is_trump(rival) and beats(rival, card, self.trump) and (above := self.higher(rival)):
                idea = Idea.LEADING_LOW
                return Cause(Why.LEADS_THE_LOW_TRUMP, idea, card, rival, threat=above[-1])
        elif self.kept == [rival] and is_trump(rival):
            return Cause(Why.TRUMP_FOR_LAST, Idea.SAVING_TRUMP, card, rival)
        elif (heir := self.set_up_by(card)) and not self.set_up_by(rival):
            return Cause(Why.SETS_UP, None, card, heir, threat=self.higher(card)[0])
        return None

    def set_up_by(self, card: Card) -> Card | None:
        """Return the seat's card that is high once this one has forced out the only one above."""
        above = self.higher(card)
        others = (c for c in self.view.cards if c != card and self.higher(c) == above)
        return next(others, None) if len(above) == 1 else None

    def leads(self) -> Iterator[Candidate]:
        yield from self.leads_to_win()
        yield from self.leads_to_wait()

    def leads_to_win(self) -> Iterator[Candidate]:
        [card], [rival], is_trump = self.spent, self.saved, self.is_trump
        if self.draws_trump():
            side = [each for each in self.kept if not is_trump(each)]
            causes = (Cause(Why.DRAWS_TRUMP, Idea.DRAWING_TRUMP, each) for each in side)
            named = [self.weigh(cause, escapes(cause.card or "")) for cause in causes]
            most = max(named, key=lambda each: each.sway)
            yield most._replace(sway=self.weigh(most.cause, escapes(*side)).sway)
            yield self.weigh(Cause(Why.DRAWS_TRUMP_FOR, Idea.DRAWING_TRUMP, rival), takes(rival))
        draws, mine = is_trump(card) and any(map(is_trump, self.against)), taken_by(self.view.seat)
        if self.is_top(card) and draws and not (is_trump(rival) and self.is_top(rival)):
            yield self.weigh(Cause(Why.TOP_TRUMP, Idea.DRAWING_TRUMP, card), mine)
        idea = Idea.CASHING_A_WINNER if self.is_top(card) else Idea.TAKING_THE_TRICK
        yield self.weigh(
            Cause(Why.HOLDS_THE_LEAD, Idea.DRAWING_TRUMP if draws else idea, card), mine
        )
        now = self.weigh(Cause(Why.WINS_NOW, Idea.TAKING_THE_TRICK, card), takes(card))
        # If the rival gains by being led too, it can't wait either.
        if self.weigh(now.cause, takes(rival)).margin >= 0 and self.gain_with_equals(card) > 0:
            if not self.is_top(card):
                yield now
            elif not draws and (is_trump(rival) or not self.is_top(rival)):
                yield now._replace(cause=Cause(Why.CASHES, Idea.CASHING_A_WINNER, card))
        if not is_trump(card) and not is_trump(rival):
            idea = Idea.CASHING_A_WINNER if self.is_top(card) else Idea.KEEPING_THE_RIGHT_CARD
            cause = Cause(Why.RIVAL_IS_TRUMPED, idea, card, rival)
            yield self.weigh(cause, lambda story: not story.trumped)

    def leads_to_wait(self) -> Iterator[Candidate]:
        [card], [rival] = self.spent, self.saved
        idea = Idea.KEEPING_THE_RIGHT_CARD
        if self.is_trump(rival) and not self.is_trump(card):
            idea = Idea.SAVING_TRUMP
            cause = Cause(Why.SPARES_PARTNERS_TRUMPS, idea)
            yield self.weigh(cause, lambda story: story.partners_trump_wins)
        elif self.power[card] < self.power[rival]:
            idea = Idea.LEADING_LOW
        if not beats(card, rival, self.trump) and self.gain_with_equals(rival) > 0:
            later = self.weigh(Cause(Why.WINS_LATER, idea, rival, card), takes(rival))
            if (hurry := self.weigh(later.cause, takes(card)).margin) < 0:
                cause = later.cause._replace(kind=Why.GAINS_MORE_BY_WAITING)
                later = Candidate(cause, later.margin + hurry, later.sway)
            yield later

        if self.is_top(card):
            return
        cause = Cause(Why.LEADS_TO_PARTNER, Idea.PARTNERS_TRICK, card)
        yield self.weigh(cause, taken_by(self.partner))
        if not self.is_trump(card):
            cause = Cause(Why.FORCES_A_TRUMP, None if card[0] == "K" else Idea.LEADING_LOW, card)
            yield self.weigh(cause, lambda story: story.trumped)

    def follows(self) -> Iterator[Candidate]:
        [card], [rival], view, trump = self.spent, self.saved, self.view, self.trump
        trick, partner = view.board.trick, self.partner
        best, partners = trick.winning_card, trick.winner == partner
        to_play = still_to_play(view)
        second_hand = Idea.SECOND_HAND_LOW if to_play and len(trick.cards) == 1 else None
        wins, rival_wins = beats(card, best, trump), beats(rival, best, trump)

        def is_sure(one: Card) -> bool:
            return beats(one, best, trump) and not threats_to(view, one)

        if wins and (not rival_wins or beats(card, rival, trump)):
            between = [each for each in threats_to(view, rival) if not beats(each, card, trump)]
            cause = Cause(Why.BETTER_FOR_TRICK, Idea.TAKING_THE_TRICK, card, rival)
            if is_sure(card) and not is_sure(rival) and not partners:
                cause = cause._replace(kind=Why.TAKES_TRICK)
            elif not rival_wins and partner not in (trick.winner, *to_play):
                cause = cause._replace(kind=Why.FIGHTS_FOR_TRICK)
            elif rival_wins and between:
                cause = cause._replace(kind=Why.OUTRANKS_THREAT, threat=between[-1])
            yield self.weigh(cause, taken_by(view.seat, partner))
            if partners and not rival_wins:
                cause = Cause(Why.TAKES_THE_LEAD, Idea.TAKING_THE_TRICK, card)
                yield self.weigh(cause, taken_by(view.seat))
        elif wins:
            yield self.saving(Why.WINS_CHEAPLY, Idea.WINNING_CHEAPLY, rival, card)
        elif rival_wins and partners:
            yield self.saving(Why.PARTNER_HAS_TRICK, Idea.PARTNERS_TRICK, rival, best)
        elif rival_wins and partner in to_play:
            yield self.saving(Why.PARTNER_IS_TO_PLAY, second_hand or Idea.PARTNERS_TRICK, rival)
        elif rival_wins:
            idea = Idea.SAVING_TRUMP if self.is_trump(rival) else Idea.KEEPING_THE_RIGHT_CARD
            yield self.saving(Why.DUCKS, second_hand or idea, rival)
        else:
            yield self.throwing(card, rival)

    def throwing(self, card: Card, rival: Card) -> Candidate:
        """Weigh the cause for losing one card rather than another, when neither takes the trick."""
        trump, idea = self.trump, Idea.KEEPING_THE_RIGHT_CARD
        dead, live = (of_suit(self.against, self.suit[each], trump) for each in (card, rival))
        if live and not dead and not self.is_trump(card) and not self.is_trump(rival):
            return self.keeping(Cause(Why.KEEPS_LIVE_SUIT, idea, rival, suit=self.suit[card]))
        if rival == left_bower(trump) and right_bower(trump) in self.view.board.trick.cards:
            idea = Idea.GUARDING_THE_LEFT
        elif self.is_trump(rival) and not self.is_trump(card):
            idea = Idea.SAVING_TRUMP
        return self.keeping(Cause(Why.CANNOT_WIN, idea, rival, card))
