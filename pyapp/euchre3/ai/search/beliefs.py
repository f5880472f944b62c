"""Draws deals that fit all that a seat knows, weighted by how likely they make the others' moves.

This is importance sampling. Another seat's cards are drawn, and its moves so far replayed with
them; a draw that makes them unlikely is usually dropped at once, and otherwise weighs more to make
up for that. Each draw that survives gets several tries for the next seat, and so on round the
table.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import comb, exp, fsum
from random import Random
from typing import NamedTuple, TypeVar

from euchre3.ai.kernel.card_sets import ALL, BIT, Mask, in_trump_order, mask_of, places
from euchre3.ai.neural.bidding_tree import BiddingNode, private_after
from euchre3.ai.neural.encoded_view import EncodedView, equal_choice
from euchre3.ai.neural.features import PrivateCards, dead_in
from euchre3.ai.neural.policy import Policy, burial
from euchre3.ai.score.stakes import Stakes
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, Card
from euchre3.engine.hidden_cards import SecretMoves, might_hold, seen_packets
from euchre3.engine.moves import BURIED, DUMMY, LEFT, SWAP, TOOK, Move
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.engine.view import EXTRA, packets_after_swaps

# A move worth this much less than the best is taken to be e times rarer.
BIDDING_SLACK, PLAYING_SLACK = 0.05, 0.03
FLOOR = 0.03
"""This share of moves is put down to whim, so that no legal play, however odd, rules a deal out."""

_BURIAL_FLOOR = 0.003
_MOST_TRIES = 6
# After this many draws in a row come to nothing, the next is kept however unlikely it is.
_PATIENCE = 60

_Choice = TypeVar("_Choice")


class WeightedDeal(NamedTuple):
    """Says where every card might be, and how each seat might be thinking."""

    weight: float
    private_by_seat: tuple[PrivateCards, ...]
    """These are each seat's cards as they are now, or were at the first lead."""
    policies: tuple[Policy, ...]
    extra: Mask
    upcard: Card
    packets: Mapping[int, Mask]
    """These are the sets of five as they were dealt, by seat or EXTRA."""
    secrets: SecretMoves


class _PartDeal(NamedTuple):
    """Holds a deal in which only some seats have their cards as yet."""

    weight: float
    packets: Mapping[int, Mask]
    secrets: SecretMoves
    free: Mask
    players: Mapping[Seat, tuple[PrivateCards, Policy]]


class Beliefs:
    """Draws weighted deals for one decision, and counts the work that they take."""

    def __init__(self, encoded: EncodedView, seed: int, points_only_share: float = 0) -> None:
        """`points_only_share` is the chance that another seat ignores the score."""
        self._encoded, self._rng, self._points_only_share = encoded, Random(seed), points_only_share
        view, board = encoded.view, encoded.board
        for_points = Stakes.ignoring_the_score(board.rules, encoded.policy.stakes.ruthless)
        self._points_only = Policy(board.rules.variant, for_points)
        self._unseen = ALL & ~mask_of(view.seen())
        self._places = packets_after_swaps(board)
        self._seen = {place: mask_of(cards) for place, cards in seen_packets(view).items()}
        # A later swapper goes first, since an earlier one's old hand is then already drawn.
        order = (*board.who(DUMMY), *reversed(board.who(SWAP)), *board.rules.seats)
        self._samplers = [
            _SeatSampler(encoded, seat, self._places[seat], self._rng)
            for seat in dict.fromkeys(order)
            if seat != view.seat
        ]
        self._failures = 0

    @property
    def work(self) -> int:
        """Return the work so far, in units of about one pass through a network."""
        tries = sum(sampler.tries for sampler in self._samplers)
        return self._encoded.policy.passes + self._points_only.passes + tries // 2

    def draw(self) -> list[WeightedDeal]:
        """Return a few deals that share the cards of one other seat. Often there are none."""
        self._failures += 1
        own = {self._encoded.seat: (self._encoded.private, self._encoded.policy)}
        deals = self._extend(_PartDeal(1.0, self._seen, {}, self._unseen, own), self._samplers, 1)
        if deals:
            self._failures = 0
        return deals

    def _extend(
        self, begun: _PartDeal, samplers: Sequence["_SeatSampler"], tries: int
    ) -> list[WeightedDeal]:
        """Try so many times to draw the next seat's cards, and go on from each draw that fits."""
        (sampler, *later), deals = samplers, []
        may_drop = self._failures < _PATIENCE
        for _ in range(tries):
            sampler.tries += 1
            packets, secrets, policy = dict(begun.packets), dict(begun.secrets), self._any_policy()
            weight, free = sampler.draw(packets, begun.free)
            if not (weight and all(each.could_draw(packets, free) for each in later)):
                continue
            weight, private = sampler.replay(packets, secrets, policy, weight, may_drop)
            if not weight:
                continue
            sampler.fits += 1
            players = {**begun.players, sampler.seat: (private, policy)}
            deal = _PartDeal(begun.weight / tries * weight, packets, secrets, free, players)
            if later:
                deals += self._extend(deal, later, later[0].tries_for_a_fit)
            else:
                deals.append(self._finish(deal))
        return deals

    def _finish(self, deal: _PartDeal) -> WeightedDeal:
        """Draw the extra hand and the upcard, where the game has them and they are still unseen."""
        board, packets, extra = self._encoded.board, dict(deal.packets), 0
        if variant_of(board.rules).extra_title:
            extra = packets.get(self._places[EXTRA]) or _random_cards(deal.free, 5, self._rng)
            packets[self._places[EXTRA]] = extra
        upcard = board.upcard or DECK[places(_random_cards(deal.free & ~extra, 1, self._rng))[0]]
        private, policies = zip(*(deal.players[seat] for seat in board.rules.seats), strict=True)
        return WeightedDeal(deal.weight, private, policies, extra, upcard, packets, deal.secrets)

    def _any_policy(self) -> Policy:
        """Pick at random whether another seat plays to the score or for points alone."""
        return (
            self._points_only
            if self._rng.random() < self._points_only_share
            else self._encoded.policy
        )


class _SeatSampler:
    """Draws cards for one other seat, and weighs them by the moves that it has made."""

    def __init__(self, encoded: EncodedView, seat: Seat, place: int, rng: Random) -> None:
        """`place` is where the five cards that it kept or swapped for were dealt."""
        board = encoded.board
        self.seat, self._place, self._rng, self._encoded = seat, place, rng, encoded
        self._upcard = BIT[board.upcard] if board.upcard else 0
        self._played = mask_of(board.played_by(seat))
        self._may_hold = mask_of(might_hold(encoded.view, seat))
        self._holds = 5 - self._played.bit_count()
        took = self._upcard if seat in board.who(TOOK) else 0
        self._hidden = max(0, self._holds - bool(took & self._may_hold))
        self._buries = seat in board.who(BURIED)

        moves = [turn.move for turn in board.history]
        bids, cards = moves[: len(encoded.nodes) - 1], moves[len(encoded.nodes) - 1 :]
        self._bids = [bid for bid in zip(encoded.nodes, bids, strict=False) if bid[0].seat == seat]
        self._cards = [
            (state, encoded.place_of(move))
            for state, move in zip(encoded.trick_states, cards, strict=False)
            if state.seat == seat and state.ending is None
        ]
        self._gates = [_Gate(rng) for _ in (*self._bids, *self._cards)]
        self.tries = self.fits = 0

    @property
    def tries_for_a_fit(self) -> int:
        """Return about how many draws it has taken to get one that isn't dropped."""
        return min(_MOST_TRIES, round((self.tries + 1) / (self.fits + 1)))

    def could_draw(self, packets: Mapping[int, Mask], free: Mask) -> bool:
        """Return whether the free cards can give this seat a hand that fits its voids."""
        return self._place in packets or (free & self._may_hold).bit_count() >= self._hidden

    def draw(self, packets: dict[int, Mask], free: Mask) -> tuple[float, Mask]:
        """Add the packets that this seat has seen, and return a weight and the cards left free.

        The weight makes every draw that could fit its voids count the same.
        """
        weight, rng = 1.0, self._rng
        if self._place not in packets:
            if not self.could_draw(packets, free):
                return 0, free
            shown, hidden = self._played & ~self._upcard, self._hidden
            drawn = _random_cards(free & self._may_hold, hidden, rng)
            others = (10 if self._buries else 5) - shown.bit_count() - hidden
            drawn |= _random_cards(free ^ drawn, others, rng)
            ways = comb((free & self._may_hold).bit_count(), hidden)
            weight = ways / comb((drawn & self._may_hold).bit_count(), hidden)
            free, cards = free ^ drawn, drawn | shown
            if self._buries:
                packets[EXTRA] = _random_cards(cards, 5, rng)
                cards ^= packets[EXTRA]
            packets[self._place] = cards
        if self.seat not in packets:  # The hand that it swapped away, still in the spare.
            packets[self.seat] = _random_cards(free, 5, rng)
            free ^= packets[self.seat]
        return weight, free

    def replay(
        self,
        packets: Mapping[int, Mask],
        secrets: SecretMoves,
        policy: Policy,
        weight: float,
        may_drop: bool,
    ) -> tuple[float, PrivateCards]:
        """Return the weight after its moves so far, or 0 if the draw is dropped, and its cards.

        Its likeliest discard and burial are added to `secrets`.
        """
        private, gates = PrivateCards(packets[self.seat]), iter(self._gates)
        dummy = packets[EXTRA] if self._buries else 0
        for node, move in self._bids:
            if move == BURIED:
                chance, move = self._burial(node, private, policy)
                secrets[self.seat, Phase.BURY] = move
            elif node.phase is Phase.DISCARD:
                chance, move = self._discard(node, private, policy, move, dummy)
                secrets[self.seat, Phase.DISCARD] = move
            elif move not in node.declarations(private):
                chance = 0  # A call that the house rules forbid with these cards is no whim.
            else:
                values = policy.move_values(node, private)
                chance = _chance(values, [move] if move in values else [], BIDDING_SLACK)
            if not (weight := next(gates).admit(weight * chance, may_drop)):
                return 0, private
            private = private_after(private, move, self._upcard, dummy or packets[self._place])
        for chance, gate in zip(self._card_chances(private, policy), gates, strict=True):
            if not (weight := gate.admit(weight * chance, may_drop)):
                break
        return weight, private

    def _discard(
        self, node: BiddingNode, private: PrivateCards, policy: Policy, seen: Move, dummy: Mask
    ) -> tuple[float, Move]:
        """Return the chance of a discard that fits what followed, and the best such discard."""
        values, six = policy.move_values(node, private), private.cards | self._upcard
        fitting = [
            move
            for move in values
            if (BIT[move.card] == self._upcard) == (seen == LEFT)
            and not BIT[move.card] & self._played
            and ((six ^ BIT[move.card] | dummy) & self._may_hold).bit_count() >= self._holds
        ]
        if not fitting:
            return 0, seen
        return _chance(values, fitting, BIDDING_SLACK), max(fitting, key=values.__getitem__)

    def _burial(
        self, node: BiddingNode, private: PrivateCards, policy: Policy
    ) -> tuple[float, Move]:
        """Return the best burial that fits its plays and its voids, after the chance of it."""
        parting = policy.parting_values(node, private)
        ranked = sorted(parting, key=parting.__getitem__)
        held = [card for card in ranked if BIT[card] & self._may_hold][: self._holds]
        buried = [card for card in ranked if card not in held and not BIT[card] & self._played]
        loss = fsum(map(parting.__getitem__, ranked[5:])) - fsum(map(parting.__getitem__, buried))
        return exp(-loss / BIDDING_SLACK) + _BURIAL_FLOOR, burial(buried)

    def _card_chances(self, private: PrivateCards, policy: Policy) -> Iterator[float]:
        """Yield how likely each card that it played would be, with this hand."""
        if not self._cards:
            return
        trump = self._encoded.board.called.trump
        known = self._encoded.node.public_by_seat[self.seat].for_play(private, trump)
        at_first = in_trump_order(private.cards, trump)
        for state, place in self._cards:
            cards = at_first & ~state.all_played
            choices = state.choices(cards, dead_in(known))
            choice = equal_choice(place, choices)
            chance = 1.0 if choice == place else 0.3  # Most play the lowest of touching cards.
            if choices != 1 << choice:
                values = policy.card_values(state, cards, known, choices)
                chance *= _chance(values, [choice], PLAYING_SLACK)
            yield chance


class _Gate:
    """Drops light draws at random, and lifts the weight of those it keeps by as much."""

    def __init__(self, rng: Random) -> None:
        self._rng, self._count, self._sum, self._squares = rng, 0, 0.0, 0.0

    def admit(self, weight: float, may_drop: bool) -> float:
        """Return the weight that a draw goes on with, or 0 if it is dropped."""
        # The bar is a good draw's weight, unless good draws are so rare that few would pass.
        bar = self._sum and min(self._squares / self._sum, 4 * self._sum / self._count)
        self._count += 1
        self._sum += weight
        self._squares += weight * weight
        if weight >= bar or not may_drop:
            return weight
        return bar if self._rng.random() * bar < weight else 0


def _chance(values: Mapping[_Choice, float], chosen: list[_Choice], slack: float) -> float:
    """Return how likely a player is to make one of the chosen moves."""
    best = max(values.values())
    odds = {option: exp((value - best) / slack) for option, value in values.items()}
    share = fsum(map(odds.__getitem__, chosen)) / fsum(odds.values())
    return (1 - FLOOR) * share + FLOOR / len(values)


def _random_cards(cards: Mask, count: int, rng: Random) -> Mask:
    """Return so many of the cards, at random."""
    left, drawn = list(places(cards)), 0
    for _ in range(count):
        drawn |= 1 << left.pop(int(rng.random() * len(left)))
    return drawn
