"""Puts a View into the form that the networks and the search work on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import fsum

from euchre3.ai.kernel.card_sets import CARD_AT, PLACE, Mask, in_trump_order, mask_of
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.neural.bidding_tree import nodes_of
from euchre3.ai.neural.features import PrivateCards, bidding_inputs, dead_in, playing_inputs
from euchre3.ai.neural.policy import Policy, burial, stakes_of
from euchre3.ai.proof.flaws import Flaw, flaws
from euchre3.ai.rules_of_thumb.card_tactics import is_waste, timid_leads
from euchre3.ai.rules_of_thumb.hand_strength import could_sweep
from euchre3.ai.rules_of_thumb.partner_manners import mannerly_cards
from euchre3.engine.board import Phase
from euchre3.engine.cards import POWER, SUIT_UNDER, Suit, in_deck_order
from euchre3.engine.claims import points_settled
from euchre3.engine.hidden_cards import out_of_play
from euchre3.engine.moves import ALONE, PLAY, Move
from euchre3.engine.view import View


class EncodedView:
    """Holds one decision of the seat to act, and rates its moves."""

    def __init__(self, view: View, ruthless: bool = False) -> None:
        self.view, self.board, self.seat = view, view.board, view.seat
        self.private = PrivateCards.of(view)
        self.policy = Policy(view.board.rules.variant, stakes_of(view.board, ruthless))
        self.nodes = nodes_of(view.board)
        self.node = self.nodes[-1]
        self.trick_states: list[TrickState] = []
        """These are the states before each card so far, and now. Bidding has none."""
        if view.board.phase is Phase.PLAY:
            self.trick_states.append(self.node.first_lead)
            for turn in view.board.history[len(self.nodes) - 1 :]:
                self.trick_states.append(self.trick_states[-1].after(self.place_of(turn.move)))

    @property
    def settled(self) -> bool:
        """Return whether the tricks already taken have fixed the hand's points."""
        return bool(self.trick_states) and self.trick_states[-1].ending is not None

    @property
    def wants_tricks(self) -> bool:
        """Return False if, at this score, the seat gains by the maker's success."""
        contract = self.board.called
        return self.policy.stakes.wants_tricks(self.seat, contract.maker, contract.alone)

    @property
    def worth(self) -> Sequence[float]:
        """Return what the seat plays for, by Ending."""
        return self.policy.stakes.played_for(self.board.contract is not None)[self.seat]

    @property
    def unit(self) -> float:
        """Return the chance of winning that a value of 1 stands for."""
        if self.trick_states:
            terms = self.trick_states[-1].terms
            return self.policy.stakes.playing_unit(self.seat, terms.maker, terms.alone)
        return self.policy.stakes.bidding_unit(self.seat)

    def place_of(self, move: Move) -> int:
        """Return the place of the move's card in trump order."""
        return PLACE[self.board.called.trump][move.card]

    def inputs(self) -> tuple[int, list[int], Suit, bool]:
        """Return the network's bits and stakes, the suit taken as trump, and if it is mirrored."""
        stakes, seat, contract = self.policy.stakes, self.seat, self.board.contract
        if contract and self.trick_states:
            bits, mirror = playing_inputs(self.trick_states[-1], *self._holding()[:2])
            playing = stakes.for_playing(seat, contract.maker, contract.alone)
            return bits, playing, contract.trump, mirror
        bits, trump, mirror = bidding_inputs(
            self.node.public, self.private, stakes.alone_pays(seat), not stakes.ruthless
        )
        return bits, stakes.for_bidding(seat, contract is not None), trump, mirror

    def values(self, also: tuple[Move, ...] = ()) -> dict[Move, float]:
        """Return the network's value for each distinct move, or for the burials near its best."""
        if self.trick_states:
            cards, known, choices = self._holding()
            by_place = self.policy.card_values(self.trick_states[-1], cards, known, choices)
            card_at = CARD_AT[self.board.called.trump]
            return {PLAY[card_at[place]]: value for place, value in by_place.items()}
        if self.board.phase is not Phase.BURY:
            return self.policy.move_values(self.node, self.private)
        parting = self.policy.parting_values(self.node, self.private)
        ranked = sorted(parting, key=parting.__getitem__)
        kept, buried = ranked[:5], ranked[5:]
        near = [[*buried[:i], card, *buried[i + 1 :]] for i in range(5) for card in kept]
        moves = [*map(burial, (buried, *near)), *also]
        return {move: fsum(parting[card] for card in move.cards) for move in moves}

    @property
    def flaws(self) -> Mapping[Move, Flaw]:
        """Return the cards that are proved wrong, unless the score calls for losing tricks."""
        tries = self.trick_states and (self.wants_tricks or points_settled(self.board))
        return flaws(self.view) if tries else {}

    def is_disloyal(self, move: Move) -> bool:
        """Return whether the move makes a loyal table's partner sit out for no real chance."""
        stakes = self.policy.stakes
        if stakes.ruthless or move != ALONE or self.board.phase is not Phase.DEFEND:
            return False
        maker, trump = self.board.called.maker, self.board.called.trump
        sweeps = could_sweep(self.view.cards, trump, out_of_play(self.view))
        return not (sweeps and stakes.may_defend_alone(self.seat, maker))

    def sensible_values(self, also: tuple[Move, ...] = ()) -> dict[Move, float]:
        """Return `values` less the moves that nobody could defend. `also` replace their equals."""
        values = self.values(also)
        if self.trick_states:
            stand_ins = {self.standing_for(move): move for move in also}
            cards = {stand_ins.get(move, move): value for move, value in values.items()}
            sound = [move for move in cards if move not in self.flaws]
            if self.wants_tricks:
                choices = [move.card for move in sound]
                sound = [move for move in sound if not is_waste(self.board, move.card, choices)]
                if self.board.seating.has_partners:
                    kept = mannerly_cards(self.view, [move.card for move in sound])
                    sound = [move for move in sound if move.card in kept]
                timid = timid_leads(self.view)
                sound = [move for move in sound if move.card not in timid] or sound
            return {move: cards[move] for move in sound}
        if self.board.phase in (Phase.DISCARD, Phase.BURY) and self.wants_tricks:
            return self._parting_with_the_lowest(values)
        return {move: value for move, value in values.items() if not self.is_disloyal(move)}

    def _parting_with_the_lowest(self, values: dict[Move, float]) -> dict[Move, float]:
        """Make each move part with a suit's lowest cards: nobody buries an ace to keep its king."""
        suit, power = SUIT_UNDER[self.board.called.trump], POWER[self.board.called.trump]
        held = sorted({card for move in values for card in move.cards}, key=power.__getitem__)
        sensible: dict[Move, float] = {}
        for move in sorted(values, key=values.__getitem__, reverse=True):
            lowest = (
                card
                for one, count in Counter(suit[card] for card in move.cards).items()
                for card in [card for card in held if suit[card] == one][:count]
            )
            sensible.setdefault(Move(move.action, in_deck_order(lowest)), values[move])
        return sensible

    def standing_for(self, move: Move) -> Move:
        """Return the distinct move that is as good as this one: the lowest of touching cards."""
        if not self.trick_states:
            return move
        place = equal_choice(self.place_of(move), self._holding()[2])
        return PLAY[CARD_AT[self.board.called.trump][place]]

    def _holding(self) -> tuple[Mask, int, Mask]:
        """Return the seat's cards, the inputs for what it knows, and its distinct choices."""
        trump = self.board.called.trump
        cards = in_trump_order(mask_of(self.view.cards), trump)
        known = self.node.public_by_seat[self.seat].for_play(self.private, trump)
        return cards, known, self.trick_states[-1].choices(cards, dead_in(known))


def equal_choice(place: int, choices: Mask) -> int:
    """Return the one of `TrickState.choices` that stands for a card: the highest at or below it."""
    return (choices & ~(-1 << place + 1)).bit_length() - 1
