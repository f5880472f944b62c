"""Finds the cause for playing, discarding or burying one card rather than another.

A cause rests on the position alone, as a player's would. The search supplies only the figures.
"""

from collections.abc import Iterator

from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.facts import Cause, Why
from euchre3.coach.reasons.measures import (
    cards_above,
    cards_kept,
    cards_out,
    of_suit,
    partner_of,
    still_to_play,
    strength_of,
    suit_against,
    threats_to,
)
from euchre3.coach.reasons.plain import (
    dummy_to_come,
    plain_cause,
    saving_trump,
    void_in,
    winning_cheaply,
)
from euchre3.engine.board import Phase
from euchre3.engine.cards import beats, in_deck_order, left_bower
from euchre3.engine.moves import Move
from euchre3.engine.view import View

_MAXIMS = (Why.PARTNER_CALLED, Why.TWO_ACES, Why.SAVES_THE_ACE, Why.GUARDS_THE_LEFT)
"""Where one of these plain causes fits the better card alone, it is what a player would say."""


def card_cause(view: View, move: Move, rival: Move) -> Cause | None:
    """Return what a player would say for the move that couldn't be said for its rival."""
    choice = _CardChoice(view, move, rival)
    if choice.plain and choice.plain.kind in _MAXIMS:
        return choice.plain
    if view.board.trick.cards:
        return next(filter(None, choice.follows()), None)
    causes = choice.leads() if view.board.phase is Phase.PLAY else choice.partings()
    return next(filter(None, causes), choice.plain)


def _plain_difference(view: View, move: Move, rival: Move) -> Cause | None:
    """Return the move's plain cause, unless the same could be given for the rival."""
    ours, theirs = plain_cause(view, move), plain_cause(view, rival)
    if not ours or (theirs and theirs.kind is ours.kind):
        return None
    if ours.kind is Why.WEAKEST_CARD and view.strength(rival) == view.strength(move):
        return None
    saves_trump = ours.idea in (Idea.SAVING_TRUMP, Idea.GUARDING_THE_LEFT)
    if saves_trump and view.suit(rival) != view.trump:
        return None
    if ours.kind is Why.SAVES_THE_ACE and rival.card != ours.card:
        return None
    held = strength_of(tuple(cards_kept(view, rival)), view.board.called.trump)
    return None if ours.strengths == (held,) else ours


class _CardChoice:
    """Offers the causes for parting with one card rather than another, the most telling first."""

    def __init__(self, view: View, move: Move, rival: Move) -> None:
        self.view, self.move, self.trump = view, move, view.board.called.trump
        self.kept, self.rival_kept = cards_kept(view, move), cards_kept(view, rival)
        # Two burials may differ by several cards, and then the best of each stands for them.
        self.card, self.rival = (
            max(in_deck_order(cards), key=lambda c: (not cards_above(view, c), view.strength(c)))
            for cards in ({*move.cards} - {*rival.cards}, {*rival.cards} - {*move.cards})
        )
        self.suit, self.rival_suit = view.suit(self.card), view.suit(self.rival)
        self.plain = _plain_difference(view, move, rival)

    def partings(self) -> Iterator[Cause | None]:
        """Offer the causes for letting a card go: in a discard, a burial or a trick it loses."""
        view, card, rival, idea = self.view, self.card, self.rival, Idea.KEEPING_THE_RIGHT_CARD
        counts = [len(of_suit(c, self.trump, self.trump)) for c in (self.kept, self.rival_kept)]
        if counts[0] > counts[1]:
            yield Cause(Why.KEEPS_TRUMP, Idea.SAVING_TRUMP, numbers=tuple(counts))
        could_be_led = self.rival_suit == self.trump or suit_against(view, self.rival_suit)
        if could_be_led and self.suit != self.trump and not suit_against(view, self.suit):
            yield Cause(Why.THROWS_DEAD_SUIT, idea, card, suit=self.suit)
        if could_be_led and cards_above(view, card) and not cards_above(view, rival):
            idea = Idea.GUARDING_THE_LEFT if rival == left_bower(self.trump) else idea
            yield Cause(Why.KEEPS_WINNER, idea, rival, suit=self.rival_suit)
        yield from self.shapes()
        differs_by_one = len({*self.kept} - {*self.rival_kept}) == 1
        if could_be_led and differs_by_one and view.strength(rival) > view.strength(card):
            yield Cause(Why.KEEPS_THE_HIGHER, idea, rival, card)

    def shapes(self) -> Iterator[Cause | None]:
        """Offer the void that only the move makes, and the guard that only it keeps."""
        view, rival = self.view, self.rival
        ours, theirs = ({*map(view.suit, cards)} for cards in (self.kept, self.rival_kept))
        if ours < theirs:
            yield from (void_in(view, self.move, suit) for suit in sorted(theirs - ours))
        rest = of_suit(self.rival_kept, self.rival_suit, self.trump)
        if len(rest) == 1 and self.suit != self.rival_suit and beats(rest[0], rival, self.trump):
            is_left, above = rest == [left_bower(self.trump)], cards_above(view, rest[0])
            idea = Idea.GUARDING_THE_LEFT if is_left else Idea.KEEPING_THE_RIGHT_CARD
            if len(above) in (1, 2) and rest[0] in self.kept and not dummy_to_come(view):
                yield Cause(Why.KEEPS_GUARD, idea, rest[0], rival, threat=above[-1])

    def outranks(self, idea: Idea = Idea.TAKING_THE_TRICK) -> Cause | None:
        """Name a card that could beat the rival, which is of the same suit, and not the move's."""
        threats = threats_to(self.view, self.rival)
        between = [each for each in threats if not beats(each, self.card, self.trump)]
        if not between:
            return None
        return Cause(Why.OUTRANKS_THREAT, idea, self.card, self.rival, threat=between[-1])

    def follows(self) -> Iterator[Cause | None]:
        view, card, rival, trick = self.view, self.card, self.rival, self.view.board.trick
        wins, rival_wins = (beats(each, trick.winning_card, self.trump) for each in (card, rival))
        partners = trick.winner == partner_of(view)
        if not wins and not rival_wins:
            yield from self.partings()
        elif not wins:
            idea = Idea.SAVING_TRUMP if self.rival_suit == self.trump else None
            if partners or partner_of(view) in still_to_play(view):
                idea = Idea.PARTNERS_TRICK
            if still_to_play(view) and len(trick.cards) == 1 and not partners:
                idea = Idea.SECOND_HAND_LOW
            is_sure = self.rival_suit == self.trump and not cards_above(view, rival)
            kind = Why.SURE_LATER if is_sure and not partners else Why.SAVES_FOR_LATER
            yield Cause(kind, idea, rival)
        elif rival_wins and beats(rival, card, self.trump):
            yield winning_cheaply(view, card, rival)
        elif rival_wins:
            yield self.outranks()
        elif partners:
            yield self.plain or Cause(Why.TAKES_THE_LEAD, Idea.TAKING_THE_TRICK)
        else:
            sure = Cause(Why.TAKES_TRICK, Idea.TAKING_THE_TRICK, card)
            yield self.plain if threats_to(view, card) else sure

    def leads(self) -> Iterator[Cause | None]:
        if self.suit == self.rival_suit:
            yield from self.leads_in_one_suit()
        elif self.suit == self.trump:
            yield from self.leads_trump()
        elif self.rival_suit != self.trump:
            yield from self.leads_off_suit()
        else:
            yield saving_trump(self.view, self.rival) or self.waiting(Idea.SAVING_TRUMP)

    def leads_in_one_suit(self) -> Iterator[Cause | None]:
        card, rival, above = self.card, self.rival, cards_above(self.view, self.rival)
        if beats(card, rival, self.trump):
            yield None if cards_above(self.view, card) else self.plain
            yield self.outranks(Idea.DRAWING_TRUMP) if self.suit == self.trump else self.outranks()
        elif above:
            yield Cause(Why.LEADS_THE_LOWER, Idea.LEADING_LOW, card, rival, threat=above[-1])
        elif cards_above(self.view, card):
            yield self.waiting(Idea.LEADING_LOW)

    def waiting(self, idea: Idea) -> Cause | None:
        """Explain holding back the rival, which is the highest card of its suit."""
        if self.rival_suit == self.trump:
            return Cause(Why.KEEPS_THE_TOP_TRUMP, idea, self.rival)
        could_be_trumped = suit_against(self.view, self.trump)
        return Cause(Why.WAITS_FOR_TRUMP, idea, self.rival) if could_be_trumped else None

    def leads_trump(self) -> Iterator[Cause | None]:
        view, rival = self.view, self.rival
        if not suit_against(view, self.trump):
            yield Cause(Why.RUNS_TRUMP, None, rival) if cards_above(view, rival) else None
        elif not cards_above(view, rival):
            yield Cause(Why.DRAWS_TRUMP, Idea.DRAWING_TRUMP, rival)
        yield self.plain
        yield self.setting_up()

    def leads_off_suit(self) -> Iterator[Cause | None]:
        view, card, rival = self.view, self.card, self.rival
        above, above_rival = cards_above(view, card), cards_above(view, rival)
        if not above and above_rival:
            yield self.plain
        yield self.to_partners_void()
        out = [len(suit_against(view, suit)) for suit in (self.suit, self.rival_suit)]
        if not above_rival and above:
            yield self.waiting(Idea.LEADING_LOW)
        if suit_against(view, self.trump) and out[0] > out[1] and not (above or above_rival):
            yield Cause(Why.RIVAL_IS_TRUMPED, Idea.CASHING_A_WINNER, card, rival, self.suit)
        yield self.setting_up()
        yield from self.shapes()
        if len(above) < len(above_rival):
            yield Cause(Why.BETTER_CHANCE, Idea.TAKING_THE_TRICK, card, rival)
        if view.strength(rival) > view.strength(card):
            yield Cause(Why.KEEPS_THE_HIGHER, Idea.LEADING_LOW, rival, card)

    def setting_up(self) -> Cause | None:
        """Name the seat's card that is high once this one has forced out the only one above."""
        above = cards_above(self.view, self.card)
        heirs = [each for each in self.kept if cards_above(self.view, each) == above]
        if len(above) != 1 or not heirs:
            return None
        return Cause(Why.SETS_UP, None, self.card, heirs[0], threat=above[0])

    def to_partners_void(self) -> Cause | None:
        """Name the suit that the seat's partner can't have, and so may trump."""
        partner = partner_of(self.view)
        suits = {*map(self.view.suit, cards_out(self.view, [] if partner is None else [partner]))}
        if self.suit in suits or not {self.trump, self.rival_suit} <= suits:
            return None
        return Cause(Why.LEADS_TO_PARTNER, Idea.PARTNERS_TRICK, suit=self.suit)
