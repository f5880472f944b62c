"""Improves the seating of some rounds by simulated annealing.

Seating two people together costs in proportion to how often they meet in all the other rounds.
The total is then least when the meetings are spread evenly.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import log
from random import Random
from typing import NamedTuple

from euchre3.coach.work import Work
from euchre3.features.night.rounds import Round, count_meetings
from euchre3.features.night.turns import Turns

Link = tuple[int, int, bool]
"""A link is two seats at one table, and whether they are partners."""


class Weights(NamedTuple):
    """Says what each other meeting of a pair adds to the cost of seating them together."""

    partners: int
    opponents: int
    either: int
    """This is for partners who are opponents in another round, so that more people meet."""
    hottest: float
    coolest: float
    """The temperature, which is the rise in cost that a typical step accepts, falls to this."""


class Mixed(NamedTuple):
    cost: int
    orders: list[list[int]]
    """Each is a round's players in the order of their seats, and then those sitting out."""


ONLY_PARTNERS = Weights(1, 0, 0, hottest=0.2, coolest=0.15)
EVERYTHING = Weights(10_000, 8, 1, hottest=6, coolest=0.9)

# Work is counted in swaps looked at. These are what the other steps take, in the same unit.
_WORK_PER_SEAT, _WORK_PER_SCAN, _WORK_PER_TRADE = 8, 10, 70
_TRADES_PER_VISIT = 3


class Mixer:
    """Holds the rounds that are being mixed, each as a list of who is in each seat."""

    def __init__(
        self,
        orders: Sequence[Sequence[int]],
        sizes: Sequence[int],
        played: Sequence[Round],
        turns: Turns,
        weights: Weights,
        rng: Random,
    ) -> None:
        self._weights, self._rng = weights, rng
        self._players = sorted(orders[0])
        index = {player: number for number, player in enumerate(self._players)}
        # One more seat holds nobody, who costs nothing, and is the partner of those with none.
        self._nobody = nobody = len(index)
        self._orders = [[*(index[player] for player in order), nobody] for order in orders]
        self._at_four, self._at_tables = 4 * sizes.count(4), sum(sizes)
        self._lay_out(sizes)

        self._taken = [turns.taken[player] for player in index]
        self._other_kind = [turns.other_kind[player] for player in index]
        self._just_missed = [player in turns.just_missed for player in index]

        self._as_partners = [[0] * (nobody + 1) for _ in range(nobody + 1)]
        self._as_opponents = [[0] * (nobody + 1) for _ in range(nobody + 1)]
        self._cost = 0
        for counts, partners in zip(count_meetings(played), (True, False), strict=True):
            for one, other in counts.elements():
                if one in index and other in index:
                    self._count((index[one], index[other]), [(0, 1, partners)], 1)
        self._cost = 0
        for order in self._orders:
            self._count(order, self._links, 1)

    def _lay_out(self, sizes: Sequence[int]) -> None:
        """Work out each seat's table, its partner's and opponents' seats, and its links."""
        self._table_of: list[range] = []
        self._neighbors: list[tuple[int, int, int]] = []
        self._links: list[Link] = []
        for size in sizes:
            table = range(len(self._table_of), len(self._table_of) + size)
            for place in range(size):
                partner = table[place - 2] if size == 4 else self._nobody
                self._table_of.append(table)
                self._neighbors.append((partner, table[(place + 1) % size], table[place - 1]))
            self._links += [(a, b, size == 4 and b - a == 2) for a, b in combinations(table, 2)]
        self._links_of = [
            [link for link in self._links if seat in link[:2]] for seat in range(self._nobody)
        ]

    def partners_within(self, times: int) -> bool:
        """Tell whether these rounds make no pair partners more than so many times in all.

        It reads the counts from the costs, so the weights must be ONLY_PARTNERS.
        """
        return all(
            self._as_partners[order[one]][order[other]] <= times
            for order in self._orders
            for one, other, partners in self._links
            if partners
        )

    def mix(self, budget: int, good_enough: Callable[[], bool] = lambda: False) -> Work[Mixed]:
        """Return the cheapest orders found within the budget, or the first that are good enough."""
        hottest, coolest = self._weights.hottest, self._weights.coolest
        least, best = self._cost, [order.copy() for order in self._orders]
        work = visits = 0
        while work < budget and least and not good_enough():
            temperature = hottest * (coolest / hottest) ** (work / budget)
            number, visits = visits % len(self._orders), visits + 1
            work += self._reseat(self._orders[number], temperature)
            if 0 < self._at_four < self._nobody:
                work += sum(self._trade(number, temperature) for _ in range(_TRADES_PER_VISIT))
            if self._cost < least or good_enough():
                least, best = self._cost, [order.copy() for order in self._orders]
            yield
        return Mixed(least, [[self._players[player] for player in order[:-1]] for order in best])

    def _count(self, order: Sequence[int], links: Sequence[Link], sign: int) -> None:
        """Add these meetings to the costs, or take them away if the sign is -1."""
        for seat, other_seat, partners in links:
            one, other = order[seat], order[other_seat]
            if partners:
                same, crossed = self._as_partners, self._as_opponents
                weight = self._weights.partners
            else:
                same, crossed = self._as_opponents, self._as_partners
                weight = self._weights.opponents
            before = same[one][other]
            same[one][other] = same[other][one] = after = before + sign * weight
            self._cost += before if sign > 0 else -after
            crossed[one][other] += sign * self._weights.either
            crossed[other][one] = crossed[one][other]

    def _allowance(self, temperature: float) -> float:
        """Return a random rise in cost that the next step may make."""
        return -temperature * log(1 - self._rng.random())

    def _describe(self, order: Sequence[int]) -> list[tuple[int, ...]]:
        """Return each seat with its player, their partner and opponents, and what those cost."""
        rows: list[tuple[int, ...]] = []
        for seat, (across, to_left, to_right) in enumerate(self._neighbors):
            player, partner = order[seat], order[across]
            left, right = order[to_left], order[to_right]
            facing = self._as_opponents[player]
            cost = self._as_partners[player][partner] + facing[left] + facing[right]
            rows.append((seat, player, partner, left, right, cost))
        return rows

    def _reseat(self, order: list[int], temperature: float) -> int:
        """Offer each seat of a round a swap with one of its own kind, and return the work done."""
        self._count(order, self._links, -1)
        rows, work = self._describe(order), _WORK_PER_SEAT * self._at_tables
        for seat in range(self._at_tables):
            # Most of the effort goes to the seats that repeat a partner or an opponent.
            if rows[seat][-1] <= self._weights.opponents * self._rng.random():
                continue
            allowance = self._allowance(temperature)
            swaps = [[(seat, other)] for other in self._swaps(rows, seat, allowance)]
            work += _WORK_PER_SCAN + len(rows)
            if (
                self._weights.opponents
                and seat < self._at_four
                and seat % 4 == self._rng.randrange(4)
            ):
                across = self._neighbors[seat][0]
                swaps += [
                    [(seat, other), (across, self._neighbors[other][0])]
                    for other in self._team_swaps(rows, seat, allowance)
                ]
                work += _WORK_PER_SCAN + len(rows)
            if swaps:
                for one, other in self._rng.choice(swaps):
                    order[one], order[other] = order[other], order[one]
                rows = self._describe(order)
                work += _WORK_PER_SCAN + len(rows)
        self._count(order, self._links, 1)
        return work

    def _swaps(self, rows: list[tuple[int, ...]], seat: int, allowance: float) -> list[int]:
        """Return the seats that this one could swap with, for a rise within the allowance."""
        _, player, partner, left, right, cost = rows[seat]
        with_player, with_partner = self._as_partners[player], self._as_partners[partner]
        facing, facing_left, facing_right = (self._as_opponents[p] for p in (player, left, right))
        table = self._table_of[seat]
        if seat < self._at_four:
            others = rows[: table.start] + rows[table.stop : self._at_four]
            for beside in self._neighbors[seat][1:]:
                # Neighbors who swap are still opponents, which the sum below leaves out twice.
                others.append((*rows[beside][:-1], rows[beside][-1] - 2 * facing[rows[beside][1]]))
        else:
            others = rows[self._at_four : table.start] + rows[table.stop :]
        limit = cost + allowance
        return [
            other_seat
            for other_seat, other, their_partner, their_left, their_right, their_cost in others
            if with_player[their_partner] + facing[their_left] + facing[their_right]
            + with_partner[other] + facing_left[other] + facing_right[other] - their_cost
            < limit
        ]  # fmt: skip

    def _team_swaps(self, rows: list[tuple[int, ...]], seat: int, allowance: float) -> list[int]:
        """Return a seat of each partnership that this seat's could change tables with.

        Near a full rotation almost any other swap repeats a partner, so these do the mixing.
        """

        def cost(one: int, other: int, left: int, right: int) -> int:
            first, second = self._as_opponents[one], self._as_opponents[other]
            return first[left] + first[right] + second[left] + second[right]

        _, player, partner, left, right, _ = rows[seat]
        limit = cost(player, partner, left, right) + allowance
        return [
            other_seat
            for other_seat, other, their_partner, their_left, their_right, _ in rows[
                : self._at_four
            ]
            if other_seat % 4 < 2
            and other_seat not in self._table_of[seat]
            and cost(player, partner, their_left, their_right)
            + cost(other, their_partner, left, right)
            - cost(other, their_partner, their_left, their_right)
            < limit
        ]

    def _trade(self, number: int, temperature: float) -> int:
        """Offer a turn in this round to someone who is as due for it, and return the work done.

        The two trade back in the next round in which just one has a turn, so turns stay even.
        """
        order = self._orders[number]
        giver = order[self._rng.randrange(self._at_four, self._nobody)]
        taker = order[self._rng.randrange(self._at_four)]
        givers, takers = self._turns_of(giver), self._turns_of(taker)
        this_round = 2 << number
        earlier = this_round - 2
        lead = (givers & earlier).bit_count() - (takers & earlier).bit_count()
        if lead != self._taken[taker] - self._taken[giver]:
            return _WORK_PER_SCAN
        later = (givers ^ takers) & -(2 * this_round)
        traded = this_round | (later & -later)
        more_in_a_row = _in_a_row(givers ^ traded, takers ^ traded) > _in_a_row(givers, takers)
        if more_in_a_row or self._other_kind[taker] > self._other_kind[giver]:
            return _WORK_PER_SCAN
        orders = [each for bit, each in enumerate(self._orders, 1) if traded >> bit & 1]
        limit = self._cost + self._allowance(temperature)
        self._exchange(orders, giver, taker)
        if self._cost >= limit:
            self._exchange(orders, giver, taker)
        return _WORK_PER_TRADE

    def _turns_of(self, player: int) -> int:
        """Return a bit for each round in which the player has a turn. Bit 0 is the last played."""
        bits = int(self._just_missed[player])
        for bit, order in enumerate(self._orders, 1):
            if order.index(player) >= self._at_four:
                bits |= 1 << bit
        return bits

    def _exchange(self, orders: Sequence[list[int]], one: int, other: int) -> None:
        """Swap two players, who are at different tables, in each of these rounds."""
        for order in orders:
            seat, other_seat = order.index(one), order.index(other)
            links = self._links_of[seat] + self._links_of[other_seat]
            self._count(order, links, -1)
            order[seat], order[other_seat] = other, one
            self._count(order, links, 1)


def _in_a_row(*players_turns: int) -> tuple[int, int]:
    """Return how many of the turns are a third in a row, and how many follow another at all."""
    seconds = [turns & turns >> 1 for turns in players_turns]
    thirds = sum((turns & turns >> 1).bit_count() for turns in seconds)
    return thirds, sum(turns.bit_count() for turns in seconds)
