"""Rates moves with the networks, for one hand's stakes.

A value is what the seat expects to gain, in the units of `Stakes`. Only differences mean anything.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter

from euchre3.ai.kernel.card_sets import BIT, PLACE, SUITS_IN_ORDER, Mask, places
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.neural.bidding_tree import BiddingNode
from euchre3.ai.neural.features import (
    MIRRORED,
    MIRRORED_SUIT,
    PrivateCards,
    bidding_inputs,
    playing_inputs,
)
from euchre3.ai.neural.layout import BIDDING, NETWORKS, starts
from euchre3.ai.neural.network import Network, shipped
from euchre3.ai.score.stakes import Stakes
from euchre3.ai.score.win_chances import chances_for
from euchre3.engine.bidding import must_go_alone
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, Card, Suit, in_deck_order
from euchre3.engine.moves import ALONE, DISCARD, Action, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat

_OUTPUT = starts(BIDDING.outputs)
WORD_OUTPUTS = {
    (Phase.EXCHANGE, Action.KEEP): _OUTPUT["keep"],
    (Phase.EXCHANGE, Action.SWAP): _OUTPUT["swap"],
    (Phase.EXCHANGE, Action.FLIP): _OUTPUT["flip"],
    (Phase.ROUND_ONE, Action.PASS): _OUTPUT["pass"],
    (Phase.ROUND_TWO, Action.PASS): _OUTPUT["pass"],
    (Phase.EXCHANGE, Action.REDEAL): _OUTPUT["redeal"],
    (Phase.ROUND_ONE, Action.REDEAL): _OUTPUT["redeal"],
    (Phase.DUMMY, Action.DUMMY): _OUTPUT["take_dummy"],
    (Phase.DUMMY, Action.ALONE): _OUTPUT["go_alone"],
    (Phase.DEFEND, Action.TOGETHER): _OUTPUT["together"],
    (Phase.DEFEND, Action.ALONE): _OUTPUT["defend_alone"],
}
"""This has the output for each move that names no card or suit."""
_unmirrored = itemgetter(*MIRRORED)


def outputs_for(phase: Phase, move: Move, trump: Suit, mirror: bool) -> tuple[int, int | None]:
    """Return the output that is a move's value, and any that is subtracted from it."""
    if move.action in (Action.PLAY, Action.DISCARD):
        place = PLACE[trump][move.card]
        return MIRRORED[place] if mirror else place, None
    if move.suit is None:
        return WORD_OUTPUTS[phase, move.action], None
    suit = SUITS_IN_ORDER[trump].index(move.suit)
    suit = MIRRORED_SUIT[suit] if mirror else suit
    return _OUTPUT["call"] + suit, _OUTPUT["alone_cost"] + suit if move.alone else None


def warm_up(rules: Rules) -> Iterator[None]:
    """Load the networks and work out the winning chances in short steps, if not done yet."""
    for layout in NETWORKS:
        shipped(rules.variant, layout.name)
        yield
    yield from chances_for(rules).fill()


def stakes_of(board: Board, ruthless: bool) -> Stakes:
    """Return the stakes of the hand that is being played."""
    return _stakes(board.rules, board.scores, board.dealer, ruthless)


@lru_cache(maxsize=16)
def _stakes(rules: Rules, scores: Scores, dealer: Seat, ruthless: bool) -> Stakes:
    return Stakes.at(chances_for(rules), scores, dealer, ruthless)


@lru_cache(maxsize=128)
def _primed(network: Network, stakes_for: Callable[..., list[int]], *arguments: int) -> int:
    """Return `network.prime` of one seat's stakes, which are the same for many decisions."""
    return network.prime(stakes_for(*arguments))


class Policy:
    """Asks the networks about moves. It remembers every answer, so make one for each decision."""

    def __init__(self, variant: str, stakes: Stakes) -> None:
        self.stakes = stakes
        self._bidding, self._playing = (shipped(variant, layout.name) for layout in NETWORKS)
        self._alone_pays = [stakes.alone_pays(seat) for seat in stakes.seating.seats]
        # By inputs. The networks can share it: a playing flag lies above every bidding bit.
        self._answers: dict[int, tuple[int, ...]] = {}

    @property
    def passes(self) -> int:
        """Return how many times a network has been run."""
        return len(self._answers)

    def move_values(self, node: BiddingNode, private: PrivateCards) -> dict[Move, float]:
        """Value each move of a phase before the first lead, other than burying.

        Going alone is left out unless it pays, or is the only way to call.
        """
        if node.phase is Phase.DISCARD:
            return {DISCARD[card]: v for card, v in self.parting_values(node, private).items()}
        outputs, trump, mirror = self._ask(node, private)
        values = {}
        for move in node.declarations(private):
            if not self._is_left_out(node, move):
                plus, minus = outputs_for(node.phase, move, trump, mirror)
                value = outputs[plus] - (0 if minus is None else outputs[minus])
                values[move] = value * self._bidding.unit
        return values

    def _is_left_out(self, node: BiddingNode, move: Move) -> bool:
        if node.phase is Phase.DEFEND and move == ALONE:
            return not self.stakes.may_defend_alone(node.seat, node.board.called.maker)
        return move.alone and not (self._alone_pays[node.seat] or must_go_alone(node.board))

    def parting_values(self, node: BiddingNode, private: PrivateCards) -> dict[Card, float]:
        """Value discarding or burying each card. A burial is worth the sum of its five."""
        outputs, trump, mirror = self._ask(node, private)
        upcard = BIT.get(node.board.upcard or "", 0) if node.phase is Phase.DISCARD else 0
        place, unit = PLACE[trump], self._bidding.unit
        return {
            card: outputs[MIRRORED[place[card]] if mirror else place[card]] * unit
            for card in map(DECK.__getitem__, places(private.cards | upcard))
        }

    def best_move(self, node: BiddingNode, private: PrivateCards) -> Move:
        """Return the move that the bidding network values most."""
        if node.phase is Phase.BURY:
            parting = self.parting_values(node, private)
            return burial(sorted(parting, key=parting.__getitem__)[5:])
        values = self.move_values(node, private)
        return max(values, key=values.__getitem__)

    def card_values(
        self, state: TrickState, cards: Mask, known: int, choices: Mask
    ) -> dict[int, float]:
        """Value each of `state.choices`, by place."""
        outputs, unit = self._card_outputs(state, cards, known), self._playing.unit
        return {place: outputs[place] * unit for place in places(choices)}

    def best_card(self, state: TrickState, cards: Mask, known: int, choices: Mask) -> int:
        """Return the place of the choice that the playing network values most."""
        return max(places(choices), key=self._card_outputs(state, cards, known).__getitem__)

    def _card_outputs(self, state: TrickState, cards: Mask, known: int) -> tuple[int, ...]:
        inputs, mirror = playing_inputs(state, cards, known)
        outputs = self._answers.get(inputs)
        if outputs is None:
            contract = (state.terms.maker, state.terms.alone)
            primed = _primed(self._playing, self.stakes.for_playing, state.seat, *contract)
            outputs = self._answers[inputs] = self._playing.outputs(primed, inputs)
        return _unmirrored(outputs) if mirror else outputs

    def _ask(self, node: BiddingNode, private: PrivateCards) -> tuple[tuple[int, ...], str, bool]:
        """Return the bidding outputs, the suit taken as trump, and whether they are mirrored."""
        seat, loyal = node.seat, not self.stakes.ruthless
        inputs, trump, mirror = bidding_inputs(node.public, private, self._alone_pays[seat], loyal)
        outputs = self._answers.get(inputs)
        if outputs is None:
            trump_named = node.board.contract is not None
            primed = _primed(self._bidding, self.stakes.for_bidding, seat, trump_named)
            outputs = self._answers[inputs] = self._bidding.outputs(primed, inputs)
        return outputs, trump, mirror


def burial(cards: list[Card]) -> Move:
    """Return the move that buries these cards."""
    return Move(Action.BURY, in_deck_order(cards))
