"""Chooses a card to play by rules of thumb."""

from collections.abc import Iterable, Sequence

from euchre3.ai.rules_of_thumb.hand_strength import cards_above
from euchre3.engine.board import Board
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, beats, left_bower
from euchre3.engine.hidden_cards import might_hold, out_of_play
from euchre3.engine.seating import Seat
from euchre3.engine.view import View


def is_waste(board: Board, card: Card, choices: Sequence[Card]) -> bool:
    """Return whether a good card would be spent for nothing, with a lesser one to spend instead.

    No proof rules it out, since now and then it gains a trifle. But no partner forgives it.
    """
    trick, contract, trump = board.trick, board.called, board.called.trump
    if not trick.cards:
        return False
    suit, loses = SUIT_UNDER[trump], not beats(card, trick.winning_card, trump)
    lower = [other for other in choices if suit[other] == suit[card] and beats(card, other, trump)]
    seat = contract.next_active(trick.seats[-1])
    to_come = set(board.rules.seats) - {seat, *trick.seats, *contract.sitting_out}
    if not to_come and any(beats(other, trick.winning_card, trump) for other in lower):
        return True
    if suit[card] == trump and any(suit[other] != trump for other in choices):
        return loses or {trick.winner, *to_come}.issubset(contract.side_of(seat))
    return loses and bool(lower) and (card[0] == "A" or card == left_bower(trump))


def trump_was_led(board: Board) -> bool:
    trump = board.called.trump
    return any(SUIT_UNDER[trump][trick.cards[0]] == trump for trick in board.tricks)


def timid_leads(view: View) -> list[Card]:
    """Return the low trumps that a maker with two high ones shouldn't start drawing trump with.

    A low one lets a defender win cheaply, where a high one wins or forces out the one above it.
    """
    board, trump = view.board, view.board.called.trump
    if view.seat != board.called.maker or board.trick.cards or trump_was_led(board):
        return []
    gone = {*view.cards, *out_of_play(view), *(c for trick in board.tricks for c in trick.cards)}
    trumps = [card for card in view.cards if SUIT_UNDER[trump][card] == trump]
    low = [card for card in trumps if len(set(cards_above(card, trump)) - gone) > 1]
    return low if len(trumps) - len(low) >= 2 else []


class CardChooser:
    """Measures a seat's cards against those that its opponents might still hold."""

    def __init__(self, view: View, choices: Sequence[Card]) -> None:
        contract = view.board.called
        self.view, self.trump, self.trick = view, contract.trump, view.board.trick
        self.suit, self.power = SUIT_UNDER[self.trump], POWER[self.trump]
        self.with_maker = view.seat in contract.makers
        self.threats = {
            seat: might_hold(view, seat)
            for seat in (contract.defenders if self.with_maker else contract.makers)
            if seat not in contract.sitting_out
        }
        self.legal = sorted(choices, key=self.power.__getitem__)
        self.trumps = [card for card in self.legal if self.suit[card] == self.trump]
        self.plain = [card for card in self.legal if self.suit[card] != self.trump]

    def choose(self) -> Card:
        """Return the one of the choices that a sound player would play."""
        if self.trick.cards:
            return self.follow()
        return self.lead_as_maker() if self.with_maker else self.lead_as_defender()

    def higher(self, card: Card, seats: Iterable[Seat]) -> int:
        """Return how many higher cards of its suit these opponents might hold."""
        out = {other for seat in seats for other in self.threats[seat]}
        return sum(self.suit[o] == self.suit[card] and beats(o, card, self.trump) for o in out)

    def is_boss(self, card: Card) -> bool:
        """Return whether no opponent can hold a higher card of its suit."""
        return not self.higher(card, self.threats)

    def length(self, card: Card) -> int:
        """Return how many cards of its suit the seat holds."""
        return sum(self.suit[held] == self.suit[card] for held in self.view.cards)

    def may_have(self, seat: Seat, suit: str) -> bool:
        return any(self.suit[card] == suit for card in self.threats[seat])

    def trump_is_out(self) -> bool:
        """Return whether an opponent might still hold trump."""
        return any(self.may_have(seat, self.trump) for seat in self.threats)

    def lead_as_maker(self) -> Card:
        """Draw trump while that is affordable, then cash winners."""
        winners = [card for card in self.plain if self.is_boss(card)]
        if self.trumps and self.trump_is_out():
            top, drawn = self.trumps[-1], trump_was_led(self.view.board)
            if self.is_boss(top) and (len(self.trumps) > 1 or len(winners) == len(self.plain)):
                return top
            if len(self.trumps) >= 3 or (len(self.trumps) == 2 and winners and not drawn):
                timid = timid_leads(self.view)
                return next((card for card in self.trumps if card not in timid), top)
        elif len(self.trumps) > 1 and not winners and len(self.plain) == 1:
            return self.trumps[-1]  # Run them: a defender may throw the card that beats our last.
        if winners:
            return winners[-1]
        return self.plain[-1] if self.plain else self.trumps[-1]

    def lead_as_defender(self) -> Card:
        """Cash a winner, or else make the maker trump. Don't draw partner's trumps."""
        maker = self.view.board.called.maker
        if self.trumps and all(map(self.is_boss, self.legal)):
            return self.trumps[-1]
        if not self.plain:
            return self.trumps[-1] if self.is_boss(self.trumps[-1]) else self.trumps[0]
        winners = [card for card in self.plain if self.is_boss(card)]
        if cashable := [card for card in winners if self.may_have(maker, self.suit[card])]:
            return min(cashable, key=self.length)
        return winners[0] if winners else self.cheapest(self.plain)

    def follow(self) -> Card:
        """Leave a trick that partner has; otherwise win it as cheaply as is safe."""
        best, led = self.trick.winning_card, self.suit[self.trick.cards[0]]
        to_come = [seat for seat in self.threats if seat not in self.trick.seats]
        winners = [card for card in self.legal if beats(card, best, self.trump)]
        safe = [card for card in winners if not self.higher(card, to_come)]
        if self.trick.winner not in self.threats:
            losers = [card for card in self.legal if card not in winners]
            if winners and self.higher(best, to_come):
                if self.suit[winners[0]] != led:
                    return winners[0]
                if safe:
                    return safe[0]
            return self.cheapest(losers or self.legal)
        if not winners:
            return self.cheapest(self.legal)
        if self.suit[winners[0]] == led:
            return safe[0] if safe else winners[0]
        overtrumps = any(not self.may_have(seat, led) for seat in to_come)
        return safe[0] if safe and overtrumps else winners[0]

    def cheapest(self, cards: Sequence[Card]) -> Card:
        """Return the card to lose, sparing trump first and then winners."""
        spare_trump = any(self.suit[card] == self.trump for card in self.view.cards)

        def cost(card: Card) -> float:
            if self.suit[card] == self.trump:
                return 100 + self.power[card]
            if self.is_boss(card):
                return 50 + self.power[card]
            voids_a_suit = spare_trump and self.length(card) == 1
            return self.power[card] - (2.5 if voids_a_suit else 0)

        return min(cards, key=cost)
