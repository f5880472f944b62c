"""Chooses a card by the rules of thumb of Partners and Two-handed, where sides never change."""

from collections.abc import Sequence

from euchre3.ai.rules_of_thumb.card_tactics import CardChooser, trump_was_led
from euchre3.engine.cards import Card, beats
from euchre3.engine.view import View


class TeamCardChooser(CardChooser):
    """Plays as a club player expects of a partner."""

    def __init__(self, view: View, choices: Sequence[Card]) -> None:
        super().__init__(view, choices)
        self.contract = contract = view.board.called
        self.has_partner = len(set(contract.side_of(view.seat)) - set(contract.sitting_out)) > 1
        self.winners = [card for card in self.plain if self.is_boss(card)]

    def lower(self, card: Card) -> int:
        """Return how many lower cards of its suit the opponents might hold."""
        out = {other for cards in self.threats.values() for other in cards}
        return sum(self.suit[o] == self.suit[card] and beats(card, o, self.trump) for o in out)

    def lead_as_maker(self) -> Card:
        """Lead trump to a partner who called. As the maker, draw trump and then cash winners."""
        if not self.trumps:
            return self.side_lead()
        top, drawn = self.trumps[-1], trump_was_led(self.view.board)
        if self.view.seat != self.contract.maker:
            if drawn or not self.trump_is_out():
                return self.side_lead()
            return top if top[0] == "J" else self.trumps[0]
        if not self.has_partner and (self.is_boss(top) or len(self.trumps) > 1):
            return top
        can_draw = self.is_boss(top) or (drawn and len(self.trumps) > 1)
        if self.winners and can_draw and self.trump_is_out():
            return top
        card = super().lead_as_maker()
        return self.side_lead() if card in self.plain else card

    def lead_as_defender(self) -> Card:
        """Cash a winner, but against a loner keep a single ace for the end."""
        spares_partner = self.has_partner and not all(map(self.is_boss, self.legal))
        if self.trumps and self.is_boss(self.trumps[-1]) and not spares_partner:
            return self.trumps[-1]
        if self.contract.alone and len(self.winners) == 1:
            others = [card for card in self.plain if self.suit[card] != self.suit[self.winners[0]]]
            return (others or self.winners)[-1]
        return self.side_lead()

    def side_lead(self) -> Card:
        """Lead the winner least likely to be trumped, or else low to a partner who may win."""
        if not self.plain:
            return self.trumps[-1] if self.is_boss(self.trumps[-1]) else self.trumps[0]
        if self.winners:
            return max(reversed(self.winners), key=self.lower)
        lead_low = self.has_partner and not self.contract.alone
        return self.cheapest(self.plain) if lead_low else self.plain[-1]

    def follow(self) -> Card:
        """Cover a trump lead cheaply in second seat, and play third hand high."""
        card, led = super().follow(), self.suit[self.trick.cards[0]]
        winners = [each for each in self.legal if beats(each, self.trick.winning_card, self.trump)]
        if not winners or self.suit[card] != led or self.trick.winner not in self.threats:
            return card
        if self.has_partner and len(self.trick.cards) == 1:
            return winners[0] if led == self.trump else card
        to_come = [seat for seat in self.threats if seat not in self.trick.seats]
        return winners[-1] if self.higher(card, to_come) else card

    def cheapest(self, cards: Sequence[Card]) -> Card:
        """Return the card to lose: toward a void with trump in hand, or else the worst stopper."""
        can_trump = any(self.suit[card] == self.trump for card in self.view.cards)

        def cost(card: Card) -> tuple[int, ...]:
            if can_trump:
                return (self.is_boss(card), self.length(card), self.power[card])
            stops, above = self.lower(card), self.higher(card, self.threats)
            return (stops > 0, stops > 0 and not above, stops and stops - above, self.power[card])

        plain = [card for card in cards if card in self.plain]
        return min(plain, key=cost) if plain else super().cheapest(cards)
