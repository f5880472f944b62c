"""Spells out for the judge what the words of each kind of cause claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from benchmarks.coach.recount import Replayed, chance
from euchre3.ai.proof.flaws import Fault, flaws
from euchre3.coach.reasons.counts import count_to_call
from euchre3.coach.reasons.facts import Cause, Fate, Strength, Why
from euchre3.engine import scoring
from euchre3.engine.board import Contract, Phase
from euchre3.engine.cards import DECK, POWER, SAME_COLOR, SUIT_UNDER, SUITS, Card, Suit, beats
from euchre3.engine.hidden_cards import might_hold, out_of_play
from euchre3.engine.moves import ALONE, DUMMY, FLIP, KEEP, PASS, REDEAL, SWAP, TOGETHER, Move
from euchre3.engine.scoring import Outcome, add, tricks_to_make, winner_at
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View

DealTest: TypeAlias = Callable[[Replayed], object]
_MADE, _EUCHRED = {Outcome.MADE, Outcome.MARCH}, {Outcome.EUCHRED, Outcome.SWEPT}
_FATES = {
    # Whether the bid is the seat's own, and how it ends.
    Fate.YOU_MAKE_IT: (True, _MADE),
    Fate.YOU_MARCH: (True, {Outcome.MARCH}),
    Fate.YOU_MARCH_ALONE: (True, {Outcome.MARCH}),
    Fate.YOU_ARE_EUCHRED: (True, _EUCHRED),
    Fate.YOU_EUCHRE: (False, _EUCHRED),
    Fate.YOU_STOP_THE_MARCH: (False, {Outcome.MADE, *_EUCHRED}),
    Fate.YOU_SWEEP: (False, _EUCHRED),
    Fate.THEY_MAKE_IT: (False, _MADE),
    Fate.THEY_MARCH: (False, {Outcome.MARCH}),
    Fate.THEY_MARCH_ALONE: (False, {Outcome.MARCH}),
}


@dataclass
class Case:
    """Holds two moves in a position, and the deals played out after each."""

    view: View
    move: Move
    rival: Move
    ours: list[Replayed]
    theirs: list[Replayed]

    def __post_init__(self) -> None:
        self.board, self.me = self.view.board, self.view.seat
        self.trump, self.upcard = self.board.trump or "", self.board.upcard or ""
        self.spent = [card for card in self.move.cards if card not in self.rival.cards]
        self.saved = [card for card in self.rival.cards if card not in self.move.cards]
        self.team = self.board.seating.team_of(self.me)
        self.opposing_seats = self.board.seating.opponents_of(self.me)
        self.others = [seat for seat in self.board.rules.seats if seat != self.me]
        self.partners, self.foes = list[Seat](), list(self.opposing_seats)
        if contract := self.board.contract:
            self.others = [seat for seat in self.others if seat not in contract.sitting_out]
            self.foes = [seat for seat in self.others if seat not in contract.side_of(self.me)]
            self.partners = [seat for seat in self.others if seat not in self.foes]
        self.to_play = [seat for seat in self.others if seat not in self.board.trick.seats]
        self.foes_to_play = [seat for seat in self.foes if seat in self.to_play]

    # The cards.
    def suit(self, card: Card | None) -> Suit:
        return SUIT_UNDER[self.trump][card or ""]

    def kept(self, move: Move, suit: Suit | None = None) -> list[Card]:
        held = [*self.view.cards, *[self.upcard] * (self.board.phase is Phase.DISCARD)]
        return [card for card in held if card not in move.cards and suit in (None, self.suit(card))]

    def voids(self, move: Move) -> set[Suit]:
        return {suit for suit in SUITS if suit != self.trump and not self.kept(move, suit)}

    def out(self, seats: list[Seat]) -> list[Card]:
        return [card for seat in seats for card in might_hold(self.view, seat)]

    def beatable(self, card: Card | None, seats: list[Seat]) -> bool:
        return any(beats(other, card or "", self.trump) for other in self.out(seats))

    def is_threat(self, cause: Cause, card: Card | None) -> bool:
        """Return whether an opponent who is still to play might beat the card with the threat."""
        threat = cause.threat or ""
        return threat in self.out(self.foes_to_play) and beats(threat, card or "", self.trump)

    def power(self, card: Card | None) -> int:
        return POWER[self.trump][card or ""]

    def against(self, suit: Suit) -> set[Card]:
        return {card for card in self.out(self.foes) if self.suit(card) == suit}

    def above(self, card: Card | None) -> set[Card]:
        """Return the higher cards of its suit that an opponent might have."""
        return {x for x in self.against(self.suit(card)) if self.power(x) > self.power(card)}

    def is_high(self, card: Card | None) -> bool:
        return not self.above(card)

    def off_aces(self) -> list[Card]:
        return [card for card in self.view.cards if card[0] == "A" and card[1] != self.trump]

    def leads_to_a_loner(self) -> bool:
        contract = self.board.called
        return contract.alone and self.me in contract.defenders and not self.board.trick.cards

    def wins(self, move: Move) -> bool:
        """Return whether the move's card beats those on the table."""
        return beats(move.card, self.board.trick.winning_card, self.trump)

    def leads_trump(self, move: Move) -> bool:
        return not self.board.trick.cards and self.suit(move.card) == self.trump

    def draws(self) -> bool:
        out = map(self.suit, self.out(self.foes))
        return self.leads_trump(self.move) and self.trump in out

    def strength(self, suit: Suit | None) -> Strength | None:
        if suit is None:
            return None
        cards, board = list(self.view.cards), self.board
        taker = variant_of(board.rules).offered_upcard(board.dealer, self.me)
        if board.phase is Phase.ROUND_ONE and taker == self.me and self.upcard[1] == suit:
            cards.append(self.upcard)
        right, left = "J" + suit, "J" + SAME_COLOR[suit]
        trumps = [card for card in cards if card[1] == suit or card == left]
        aces = [card for card in cards if card[0] == "A" and card not in trumps]
        return Strength(suit, len(trumps), right in cards, left in cards, len(aces))

    def holds(self, cause: Cause, *moves: Move) -> bool:
        return cause.strengths == tuple(self.strength(move.suit) for move in moves)

    def heft(self, suit: Suit | None) -> int:
        """Return the number of trump, with each bower counted twice."""
        held = self.strength(suit)
        return held.trumps + held.right_bower + held.left_bower if held else 0

    def is_best_suit(self, cause: Cause, suits: Sequence[Suit] = SUITS) -> bool:
        [held] = cause.strengths
        return held == self.strength(held.suit) and self.heft(held.suit) == max(
            map(self.heft, suits)
        )

    # The score.
    def winner(self, maker: Seat, tricks: int) -> Seat | None:
        points = scoring.score(
            self.board.rules,
            self.board.contract or Contract(self.board.seating, maker, "S"),
            tricks,
        )
        return winner_at(self.board.rules, add(self.board.scores, points))

    def ends_game(self, cause: Cause, tricks: int, *, for_me: bool) -> bool:
        """Return whether so many tricks end the game, whichever opponent may be the maker."""
        makers = set(self.others) - set(self.team) if cause.seat is None else {cause.seat}
        team_of = self.board.seating.team_of
        return all(self.winner(m, tricks) in team_of(self.me if for_me else m) for m in makers)

    def lead(self) -> int:
        scores = self.board.scores
        return scores[self.me] - max(scores[seat] for seat in self.opposing_seats)

    def march_points(self, *, alone: bool) -> int:
        return scoring.score(
            self.board.rules, Contract(self.board.seating, self.me, "S", alone), 5
        )[self.me]

    # The playouts.
    def ends(self, fate: Fate, maker: Seat | None = None) -> DealTest:
        own, outcomes = _FATES[fate]
        return lambda deal: (
            deal.contract is not None
            and deal.outcome in outcomes
            and (self.me in deal.contract.makers) == own
            and maker in (None, deal.contract.maker)
            and (deal.contract.alone or fate not in (Fate.YOU_MARCH_ALONE, Fate.THEY_MARCH_ALONE))
            and (deal.is_doubled or fate is not Fate.YOU_SWEEP)
        )

    def chances(self, fate: Fate, maker: Seat | None = None) -> tuple[float, float]:
        return chance(self.ours, self.ends(fate, maker)), chance(
            self.theirs, self.ends(fate, maker)
        )

    def more(self, test: DealTest, rival_test: DealTest | None = None) -> bool:
        return chance(self.ours, test) > chance(self.theirs, rival_test or test) + 1e-9

    def less(self, test: DealTest) -> bool:
        return self.more(lambda deal: not test(deal))

    def taken_by(self, seats: list[Seat]) -> DealTest:
        return lambda deal: deal.tricks[0].winner in seats


def _touch(c: Case, card: Card, other: Card) -> bool:
    low, high = sorted(POWER[c.trump][each] for each in (card, other))
    gone = {card for trick in c.board.tricks for card in trick.cards} | out_of_play(c.view)
    # Cards that were swapped away are known to be in one hand, and may be known to be out of it.
    live = {*c.out(c.others), *c.board.trick.cards} - gone
    between = [x for x in DECK if c.suit(x) == c.suit(card) and low < POWER[c.trump][x] < high]
    return c.suit(card) == c.suit(other) and live.isdisjoint(between)


def _touching(c: Case, _: Cause) -> bool:
    return all(any(_touch(c, card, other) for other in c.saved) for card in c.spent)


def _keeps_the_best(c: Case, p: Cause) -> bool:
    kept, bowers = c.kept(c.move), ("J" + c.trump, "J" + SAME_COLOR[c.trump])
    aces = sum(card[0] == "A" and card[1] != c.trump for card in kept)
    counted = (c.trump, len(c.kept(c.move, c.trump)), *(card in kept for card in bowers), aces)
    return p.strengths == (counted,)


def _are_no_good(c: Case, p: Cause) -> bool:
    """Check that the named cards are held, and are of off suits that no opponent can have."""
    live = {c.trump, *map(c.suit, c.out(c.foes))}
    return all(card in c.view.cards and c.suit(card) not in live for card in p.cards)


def _plays_low(c: Case) -> bool:
    lower = (x for x in c.kept(c.move, c.suit(c.move.card)) if beats(c.move.card, x, c.trump))
    return not c.wins(c.move) and all(_touch(c, c.move.card, each) for each in lower)


def _is_out_of_the_suit_led(c: Case) -> bool:
    return c.suit(c.board.trick.cards[0]) not in map(c.suit, c.view.cards)


def _safety_call(c: Case, p: Cause) -> bool:
    theirs, rules = c.board.scores[c.opposing_seats[0]], c.board.rules
    return (
        _calls_rather_than_pass(c)
        and p.numbers == (theirs + rules.euchre_points,)
        and p.numbers[0] < rules.target <= theirs + rules.lone_march_points
        and (c.board.scores[c.me] == rules.target - 1 or c.less(c.ends(Fate.THEY_MARCH_ALONE)))
    )


def _old_hand_goes_to(c: Case) -> Seat | None:
    """Return the next seat to swap after this one did, or None if its cards stayed the spare."""
    swappers = [turn.seat for turn in c.board.history if turn.move == SWAP]
    return next(iter(swappers[swappers.index(c.me) + 1 :]), None)


def _old_suit(c: Case, p: Cause) -> bool:
    """Return whether the cards are all that is unplayed of that suit in the seat's old hand."""
    suit = SUIT_UNDER[c.trump or p.suit or ""]
    played = {card for trick in (*c.board.tricks, c.board.trick) for card in trick.cards}
    unplayed = {card for card in c.view.holding.dealt if suit[card] == p.suit} - played
    return bool(c.view.holding.received) and (p.seat, {*p.cards}) == (
        _old_hand_goes_to(c),
        unplayed,
    )


def _sets_up(c: Case, p: Cause) -> bool:
    suit = [card for card in c.out(c.foes) if c.suit(card) == c.suit(c.move.card)]
    tops = [{x for x in suit if beats(x, card or "", c.trump)} for card in (p.card, p.other)]
    heirs = c.kept(c.move, c.suit(p.card))
    return p.card == c.move.card and p.other in heirs and tops == [{p.threat}] * 2


def _short_of_the_count(c: Case, p: Cause) -> bool:
    [held] = p.strengths
    small = held.trumps - held.right_bower - held.left_bower
    count = 4 * held.right_bower + 3 * held.left_bower + 2 * small + held.side_aces
    return c.move == PASS and c.holds(p, c.rival) and count < count_to_call(c.view, held)


def _partner_deals(c: Case) -> bool:
    return c.board.phase is Phase.ROUND_ONE and c.board.dealer in set(c.team) - {c.me}


def _settled(c: Case, _: Cause) -> bool:
    taken, left, trick = c.board.maker_tricks, 5 - len(c.board.tricks), c.board.trick
    if trick.cards and trick.winner in c.partners:
        is_decided = not c.beatable(trick.winning_card, c.foes_to_play)
    else:
        is_helpless = trick.cards and not any(map(c.wins, c.view.legal_moves()))
        is_decided = bool(is_helpless) and c.to_play == c.foes_to_play
    if is_decided:
        taken, left = taken + (trick.winner in c.board.called.makers), left - 1
    return (
        len({scoring.score(c.board.rules, c.board.called, taken + n) for n in range(left + 1)}) == 1
    )


def _either_order(c: Case, _: Cause) -> bool:
    """Return whether any trump against the seat takes a trick, and no other card can."""
    trumps = [card for card in c.view.cards if c.suit(card) == c.trump]
    return (
        (c.board.called.maker, c.partners, c.board.maker_tricks) == (c.me, [], 3)
        and (len(c.view.cards), len(trumps), c.board.trick.cards) == (2, 1, ())
        and c.above(trumps[0]) == c.against(c.trump)
        and all(c.is_high(card) for card in c.view.cards if card not in trumps)
    )


def _sacrifice(c: Case, p: Cause) -> bool:
    if p.numbers:
        theirs, rules = c.board.scores[p.seat or 0], c.board.rules
        totals = (theirs + c.march_points(alone=False), theirs + rules.euchre_points)
        is_less = totals[1] < min(totals[0], rules.target)
        if p.seat not in c.opposing_seats or p.numbers != totals or not is_less:
            return False
    return c.rival == PASS and _risk(c)[0] > 0.5


def _thins_trump(c: Case, p: Cause) -> bool:
    played = {card for trick in c.board.tricks for card in trick.cards}
    known = [card for card in {*c.view.holding.dealt} - played if c.suit(card) == c.trump]
    is_against = c.view.holding.received and _old_hand_goes_to(c) in c.foes
    return bool(is_against and len(known) > 1 and CLAIMS[Why.DRAWS_TRUMP](c, p))


def _aces(c: Case, p: Cause) -> bool:
    return p.numbers == (sum(card[0] == "A" for card in c.view.cards),)


def _next(c: Case, p: Cause) -> bool:
    suit = SAME_COLOR[c.upcard[1]]
    if (c.board.phase, c.move.suit, p.suit) != (Phase.ROUND_TWO, suit, c.upcard[1]):
        return False
    jacks, unseen = {"J" + suit, "J" + c.upcard[1]} - c.view.seen(), 24 - len(c.view.seen())
    held = sum(d.weight * len(d.hands[seat] & jacks) for d in c.ours for seat in c.foes)
    return c.board.dealer in c.foes and held < len(jacks) * 5 * len(c.foes) / unseen


def _no_euchre_wanted(c: Case) -> bool:
    return c.me in c.board.called.defenders and c.less(c.ends(Fate.YOU_EUCHRE))


def _fights_harder(c: Case) -> bool:
    return c.more(c.ends(Fate.YOU_EUCHRE)) or c.more(c.ends(Fate.YOU_STOP_THE_MARCH))


def _partner_after_euchre(c: Case) -> tuple[Seat, int]:
    [partner] = set(c.board.called.defenders) - {c.me}
    return partner, c.board.scores[partner] + c.board.rules.euchre_points


def _is_alone(move: Move) -> bool:
    return move.alone or move == ALONE


def _calls_rather_than_pass(c: Case) -> bool:
    return c.move.suit is not None and c.rival.suit is None


def _risk(c: Case) -> tuple[float, float]:
    return c.chances(Fate.YOU_ARE_EUCHRED, c.me)


NO_DIFFERENCE = {
    Why.ONLY_LEGAL_CARD,
    Why.CANNOT_CALL,
    Why.POINTS_SETTLED,
    Why.TOUCHING_CARDS,
}
"""The kinds which say that there is nothing to choose, and so are meant to be true of both."""

OWNING_UP = {Why.LOYAL_PLAY, Why.LOYAL_TOGETHER, Why.SURE_THING, Why.GAMBLE}
"""The kinds which own that the other move has the higher chance of winning."""

CLAIMS: dict[Why, Callable[[Case, Cause], object]] = {
    Why.ONLY_LEGAL_CARD: lambda c, _: c.view.legal_moves() == (c.move,) and c.move.cards,
    Why.CANNOT_CALL: lambda c, _: c.view.legal_moves() == (PASS,),
    Why.POINTS_SETTLED: _settled,
    Why.TOUCHING_CARDS: _touching,
    Why.ALL_TOUCHING: lambda c, _: all(
        _touch(c, c.move.card, m.card) for m in c.view.legal_moves()
    ),
    Why.EITHER_ORDER: _either_order,
    # The score.
    Why.MAKING_WINS: lambda c, _: c.winner(c.me, 4) in c.team and c.more(c.ends(Fate.YOU_MAKE_IT)),
    Why.MARCH_WINS: lambda c, _: c.winner(c.me, 5) in c.team and c.more(c.ends(Fate.YOU_MARCH)),
    Why.EUCHRE_WINS: lambda c, p: (
        c.ends_game(p, 2, for_me=True) and c.more(c.ends(Fate.YOU_EUCHRE, p.seat))
    ),
    Why.EUCHRE_LOSES: lambda c, _: (
        c.winner(c.me, 2) in c.opposing_seats and c.less(c.ends(Fate.YOU_ARE_EUCHRED))
    ),
    Why.THEIR_BID_WINS: lambda c, p: (
        c.ends_game(p, 4, for_me=False) and c.less(c.ends(Fate.THEY_MAKE_IT, p.seat))
    ),
    Why.THEIR_MARCH_WINS: lambda c, p: (
        c.ends_game(p, 5, for_me=False) and c.less(c.ends(Fate.THEY_MARCH, p.seat))
    ),
    Why.EUCHRE_WINS_FOR_PARTNER: lambda c, _: (
        _no_euchre_wanted(c) and c.winner(c.board.called.maker, 2) == _partner_after_euchre(c)[0]
    ),
    Why.EUCHRE_HELPS_PARTNER: lambda c, p: (
        _no_euchre_wanted(c) and p.numbers == _partner_after_euchre(c)[1:]
    ),
    Why.DUCKS_A_EUCHRE: lambda c, _: (
        c.board.trick.winner == c.board.called.maker
        and c.winner(c.board.called.maker, 2) == _partner_after_euchre(c)[0]
        and not c.wins(c.move)
        and any(map(c.wins, c.view.legal_moves()))
    ),
    Why.LOYAL_PLAY: lambda c, _: c.me in c.board.called.defenders and _fights_harder(c),
    Why.LOYAL_TOGETHER: lambda c, _: c.rival == ALONE,
    Why.BEHIND: lambda c, _: c.lead() < 0 and c.more(c.ends(Fate.YOU_ARE_EUCHRED, c.me)),
    Why.AHEAD: lambda c, _: c.lead() > 0 and c.less(c.ends(Fate.YOU_ARE_EUCHRED, c.me)),
    Why.SACRIFICE: _sacrifice,
    Why.SAFETY_CALL: _safety_call,
    Why.NOBODY_HELPS_EUCHRE: lambda c, p: (
        _calls_rather_than_pass(c)
        and len(c.board.seating.teams) == 3
        and c.winner(c.me, 2) == p.seat
    ),
    Why.NO_NEED_FOR_LONER: lambda c, p: (
        c.rival.alone
        and p.numbers == (c.board.rules.target - c.board.scores[c.me],)
        and p.numbers[0] <= c.march_points(alone=False)
    ),
    # Before the bidding.
    Why.FARMERS_HAND: lambda c, _: c.move == REDEAL and all(x[0] in "9T" for x in c.view.cards),
    Why.WORTH_KEEPING: lambda c, p: (
        c.move in (KEEP, FLIP) and c.rival == SWAP and c.is_best_suit(p)
    ),
    Why.NOT_WORTH_KEEPING: lambda c, p: c.move == SWAP and c.is_best_suit(p) and _aces(c, p),
    Why.KEEPS_ACES: lambda c, p: c.rival == SWAP and _aces(c, p),
    Why.SPARE_WAS_GIVEN_UP: lambda c, _: c.rival == SWAP and c.board.who(SWAP),
    Why.FLIP_SHOWS_UPCARD: lambda c, _: c.rival == FLIP,
    # Bidding.
    Why.STRONG_ENOUGH: lambda c, p: (
        _calls_rather_than_pass(c) and c.holds(p, c.move) and _risk(c)[0] < 0.5
    ),
    Why.THIN_CALL: lambda c, p: (
        _calls_rather_than_pass(c) and c.holds(p, c.move) and _risk(c)[0] > 0.2
    ),
    Why.DUMMY_MENDS: lambda c, p: (
        _calls_rather_than_pass(c) and c.holds(p, c.move) and c.board.rules.dummy
    ),
    Why.DUMMY_DENIED: lambda c, p: (
        c.rival == PASS
        and c.holds(p, c.move)
        and c.board.rules.dummy
        and (c.board.phase, c.me) != (Phase.ROUND_TWO, c.board.dealer)
    ),
    Why.NEXT: _next,
    Why.STRONGER_SUIT: lambda c, p: (
        c.holds(p, c.move, c.rival) and c.heft(c.move.suit) >= c.heft(c.rival.suit)
    ),
    Why.ORDERS_PARTNER: lambda c, p: (
        _calls_rather_than_pass(c)
        and _partner_deals(c)
        and not c.move.alone
        and p.card == c.upcard
        and c.holds(p, c.move)
    ),
    Why.HOLDS_IN_SUIT: lambda c, p: c.holds(p, c.move),
    Why.STUCK: lambda c, p: (
        PASS not in c.view.legal_moves()
        and c.holds(p, c.move)
        and c.is_best_suit(p, c.board.suits_on_offer())
    ),
    Why.NO_SUIT_TO_CALL: lambda c, p: (
        c.move == PASS and c.is_best_suit(p, c.board.suits_on_offer())
    ),
    Why.TOO_THIN: lambda c, p: c.move == PASS and c.holds(p, c.rival) and c.heft(c.rival.suit) < 4,
    Why.SHORT_OF_THE_COUNT: _short_of_the_count,
    Why.UPCARD_TO_DEALER: lambda c, p: (
        c.move == PASS
        and (c.board.phase, p.card) == (Phase.ROUND_ONE, c.upcard)
        and variant_of(c.board.rules).offered_upcard(c.board.dealer, c.me) == c.board.dealer
        and c.board.dealer in c.opposing_seats
    ),
    Why.BETTER_SUIT_TO_COME: lambda c, p: (
        c.move == PASS
        and c.board.phase is Phase.ROUND_ONE
        and c.heft(p.suit) >= c.heft(c.rival.suit)
    ),
    Why.LET_THEM_CALL: lambda c, _: c.move == PASS and c.more(c.ends(Fate.YOU_EUCHRE)),
    Why.PARTNER_MAY_CALL: lambda c, _: c.move == PASS and _partner_deals(c),
    Why.NO_OFF_ACE: lambda c, _: (
        c.move == PASS and not any(x[0] == "A" and x[1] != c.rival.suit for x in c.view.cards)
    ),
    # Going alone.
    Why.LONE_BONUS: lambda c, p: (
        _is_alone(c.move)
        and p.strengths == (c.strength(c.move.suit or c.trump),)
        and p.numbers == (c.march_points(alone=True), c.march_points(alone=False))
        and p.numbers[0] > p.numbers[1]
    ),
    Why.ALONE_NEEDS_MORE: lambda c, p: (
        c.rival.alone
        and 3
        < p.numbers[0]
        == tricks_to_make(c.board.rules, Contract(c.board.seating, c.me, "S", alone=True))
    ),
    Why.NEEDS_PARTNER: lambda c, _: (
        c.rival.alone
        and len(c.team) > 1
        and (c.more(c.ends(Fate.YOU_MAKE_IT)) or c.more(c.ends(Fate.YOU_MARCH)))
    ),
    Why.NO_LONE_BONUS: lambda c, _: (
        c.move == DUMMY and c.march_points(alone=True) == c.march_points(alone=False)
    ),
    Why.DUMMY_BEATS_BONUS: lambda c, _: (
        c.move == DUMMY and c.march_points(alone=True) > c.march_points(alone=False)
    ),
    Why.ALONE_PLAYS_LAST: lambda c, _: c.more(lambda deal: deal.tricks[0].seats[-1] == c.me),
    Why.SWEEP_BONUS: lambda c, p: (
        c.move == ALONE
        and p.numbers == (2 * c.board.rules.euchre_points, c.board.rules.euchre_points)
    ),
    Why.PARTNER_HELPS: lambda c, _: c.move == TOGETHER,
    # What to part with.
    Why.KEEPS_TRUMP: lambda c, p: (
        p.numbers == (len(c.kept(c.move, c.trump)), len(c.kept(c.rival, c.trump)))
        and p.numbers[0] > p.numbers[1]
    ),
    Why.KEEPS_WINNER: lambda c, p: (
        p.card in c.saved and p.suit == c.suit(p.card) and c.is_high(p.card)
    ),
    Why.KEEPS_THE_HIGHER: lambda c, p: (
        p.card in c.saved and p.other in c.spent and c.power(p.card) > c.power(p.other)
    ),
    Why.KEEPS_GUARD: lambda c, p: (
        {p.card, p.other} <= set(c.kept(c.move, c.suit(p.card)))
        and c.kept(c.rival, c.suit(p.card)) == [p.card]
        and p.threat in c.above(p.card)
    ),
    # Leading.
    Why.DRAWS_TRUMP: lambda c, p: (
        c.draws() and p.card in c.kept(c.move) and c.suit(p.card) != c.trump
    ),
    Why.THINS_TRUMP: _thins_trump,
    Why.RUNS_TRUMP: lambda c, p: (
        c.leads_trump(c.move) and p.card in c.kept(c.move) and c.above(p.card)
    ),
    Why.NO_TRUMP_TO_PULL: lambda c, _: not c.leads_trump(c.move) and not c.against(c.trump),
    Why.KEEPS_THE_TOP_TRUMP: lambda c, p: (
        p.card in c.saved and c.suit(p.card) == c.trump and not c.beatable(p.card, c.foes)
    ),
    Why.SAVES_TRUMP_TO_RUFF: lambda c, p: (
        p.other in c.kept(c.move, c.trump) and not c.leads_trump(c.move) and c.is_threat(p, p.other)
    ),
    Why.WAITS_FOR_TRUMP: lambda c, p: (
        p.card in c.saved and c.is_high(p.card) and c.against(c.trump)
    ),
    Why.LEADS_TO_PARTNER: lambda c, p: (
        p.suit == c.suit(c.move.card)
        and p.suit not in map(c.suit, c.out(c.partners))
        and c.trump in map(c.suit, c.out(c.partners))
    ),
    Why.RIVAL_IS_TRUMPED: lambda c, p: (
        (p.card, p.other, p.suit) == (c.move.card, c.rival.card, c.suit(c.move.card))
        and c.is_high(p.card)
        and len(c.against(c.suit(p.card))) > len(c.against(c.suit(p.other)))
    ),
    Why.LEADS_THE_LOWER: lambda c, p: (
        (p.card, p.other) == (c.move.card, c.rival.card)
        and beats(c.rival.card, c.move.card, c.trump)
        and c.is_threat(p, p.other)
    ),
    Why.BETTER_CHANCE: lambda c, p: (
        (p.card, p.other) == (c.move.card, c.rival.card)
        and len(c.above(p.card)) < len(c.above(p.other))
    ),
    Why.TOP_TRUMP: lambda c, p: (
        c.draws() and p.card == c.move.card and not c.beatable(p.card, c.foes)
    ),
    Why.SETS_UP: _sets_up,
    Why.TRUMP_FOR_LAST: lambda c, p: (
        c.kept(c.move) == c.kept(c.move, c.trump) == [p.other] and not c.leads_trump(c.move)
    ),
    # Following.
    Why.TAKES_TRICK: lambda c, p: (
        p.card == c.move.card and c.wins(c.move) and not c.beatable(p.card, c.foes_to_play)
    ),
    Why.OUTRANKS_THREAT: lambda c, p: (
        (p.card, p.other) == (c.move.card, c.rival.card)
        and c.is_threat(p, p.other)
        and not c.is_threat(p, p.card)
    ),
    Why.TAKES_THE_LEAD: lambda c, _: c.board.trick.winner in c.partners and c.wins(c.move),
    Why.SAVES_FOR_LATER: lambda c, p: not c.wins(c.move) and p.card in c.saved,
    Why.SURE_LATER: lambda c, p: (
        p.card in c.saved and c.suit(p.card) == c.trump and c.is_high(p.card) and not c.wins(c.move)
    ),
    Why.WINS_CHEAPLY: lambda c, p: (
        p.card == c.move.card
        and c.wins(c.move)
        and p.other in c.kept(c.move)
        and c.power(p.other) > c.power(p.card)
    ),
    Why.SECOND_HAND_LOW: lambda c, p: (
        len(c.board.trick.cards) == 1
        and p.other in c.kept(c.move, c.suit(c.move.card))
        and all(c.power(m.card) >= c.power(c.move.card) for m in c.view.legal_moves())
    ),
    Why.SURE_THING: lambda c, _: (
        c.rival in flaws(c.view) and flaws(c.view)[c.rival].fault is Fault.RISKS
    ),
    Why.GAMBLE: lambda c, _: c.rival in flaws(c.view),
    # What a card does, whatever the others would.
    Why.SHORT_SUITS: lambda c, p: (
        p.suit in c.voids(c.move) & {*map(c.suit, c.move.cards)} and c.kept(c.move, c.trump)
    ),
    Why.SHORTENS_SUIT: lambda c, p: (
        p.suit == c.suit(c.move.card) != c.trump
        and c.kept(c.move, p.suit) == [p.other]
        and beats(p.other or "", c.move.card, c.trump)
        and c.kept(c.move, c.trump)
    ),
    Why.WEAKEST_CARD: lambda c, p: (
        p.card == c.move.card
        and all(POWER[c.trump][each] >= POWER[c.trump][c.move.card] for each in c.kept(c.move))
        and (not p.other or c.kept(c.move, c.suit(p.other)) == [p.other])
    ),
    Why.KEEPS_THE_BEST: _keeps_the_best,
    Why.PARTNER_CALLED: lambda c, _: c.draws() and c.board.called.maker in c.partners,
    Why.PULLS_TRUMP: lambda c, p: (
        c.draws() and c.board.called.maker == c.me and c.is_threat(p, c.move.card)
    ),
    Why.NEEDS_THE_REST: lambda c, p: (
        c.draws()
        and c.is_threat(p, c.move.card)
        and c.me in c.board.called.makers
        and c.board.maker_tricks + len(c.view.cards)
        == tricks_to_make(c.board.rules, c.board.called)
    ),
    Why.SURE_WINNER: lambda c, p: p.card == c.move.card and not c.beatable(p.card, c.foes),
    Why.BEST_OF_SUIT: lambda c, p: (
        p.card == c.move.card and p.suit == c.suit(p.card) != c.trump and c.is_high(p.card)
    ),
    Why.WINS_OR_COSTS_A_TRUMP: lambda c, p: (
        p.card == c.move.card
        and p.suit == c.suit(p.card) != c.trump
        and p.suit not in map(c.suit, c.out(c.foes))
    ),
    Why.TWO_ACES: lambda c, _: (
        c.leads_to_a_loner() and c.move.card in c.off_aces() and len(c.off_aces()) > 1
    ),
    Why.SAVES_THE_ACE: lambda c, p: (
        c.leads_to_a_loner() and c.off_aces() == [p.card] and c.suit(p.card) != c.suit(c.move.card)
    ),
    Why.LEADS_OFF_SUIT: lambda c, _: (
        not c.leads_trump(c.move) and not c.is_high(c.move.card) and c.kept(c.move, c.trump)
    ),
    Why.NO_WINNER_TO_LEAD: lambda c, _: not any(map(c.is_high, c.view.cards)),
    Why.PROTECTS_TRICK: lambda c, p: (
        c.board.trick.winner in c.partners
        and c.wins(c.move)
        and c.is_threat(p, c.board.trick.winning_card)
        and not c.is_threat(p, c.move.card)
    ),
    Why.MUST_OVERTAKE: lambda c, _: (
        c.board.trick.winner in c.partners
        and all(c.wins(m) and c.power(m.card) >= c.power(c.move.card) for m in c.view.legal_moves())
    ),
    Why.TRUMPS_IN: lambda c, _: _is_out_of_the_suit_led(c) and c.wins(c.move),
    Why.BEATS_THE_BEST: lambda c, _: c.wins(c.move),
    Why.PLAYS_LOW: lambda c, _: _plays_low(c),
    Why.THROWS_OFF: lambda c, p: (
        _is_out_of_the_suit_led(c)
        and _plays_low(c)
        and p.other in (None, *c.kept(c.move))
        and _are_no_good(c, p)
    ),
    Why.CANNOT_FOLLOW: lambda c, p: (
        c.trump not in map(c.suit, c.view.cards) and CLAIMS[Why.THROWS_OFF](c, p)
    ),
    Why.THROWS_DEAD_SUIT: lambda c, p: (
        _is_out_of_the_suit_led(c)
        and p.suit == c.suit(c.move.card)
        and p.suit not in map(c.suit, c.out(c.foes))
    ),
    Why.NOTHING_TO_KEEP: lambda c, p: (
        p.card == c.move.card
        and _are_no_good(c, p)
        and _is_out_of_the_suit_led(c)
        and not any(beats(ours, x, c.trump) for ours in c.view.cards for x in c.out(c.foes))
    ),
    Why.GUARDS_THE_LEFT: lambda c, p: (
        _is_out_of_the_suit_led(c)
        and p.card == "J" + SAME_COLOR[c.trump]
        and set(c.kept(c.move, c.trump)) == {p.card, p.other}
        and "J" + c.trump in c.out(c.foes)
    ),
    # The hand that was swapped away.
    Why.OLD_HAND_HOLDS: lambda c, p: p.cards and _old_suit(c, p),
    Why.OLD_HAND_LACKS: lambda c, p: not p.cards and _old_suit(c, p),
    Why.OLD_HAND_IS_OUT: lambda c, p: (
        c.view.holding.received
        and _old_hand_goes_to(c) is None
        and set() < set(p.cards) <= set(c.view.holding.dealt)
    ),
    # The risk behind a proof.
    Why.GIVES_UP_TRICK: lambda c, p: p.other == c.rival.card and not c.wins(c.rival),
    Why.COULD_LOSE_TO: lambda c, p: c.is_threat(p, c.rival.card),
    Why.COULD_BEAT_LATER: lambda c, p: (
        p.threat in c.out(c.foes)
        and beats(c.rival.card, p.threat or "", c.trump)
        and not beats(c.move.card, p.threat or "", c.trump)
    ),
    Why.CAN_WAIT: lambda c, p: p.other == c.rival.card and not c.beatable(p.other, c.foes),
}
