"""Each claim of a reason is checked, by rules worked out afresh here.

Claims about the other side's cards are checked on the real deal, and on others that fit the View.
"""

from collections import Counter
from random import Random

import pytest

from euchre3 import Rules
from euchre3.coach.advice import reason_for
from euchre3.coach.reasons.facts import Reason, Why
from euchre3.engine.board import Phase
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import PASS, SWAP
from euchre3.engine.notation import read_move
from tests.ai.positions import acting
from tests.coach.samples import varied_positions
from tests.support import CUTTHROAT, EXCHANGE, deal

TWIN = dict(zip("CDHS", "SHDC", strict=True))


class Case:
    """A move in a deal, with every card on view, and the whole reason given for it."""

    def __init__(self, hand, move, reason):
        self.reason = reason
        self.hand, self.board, self.move, self.seat = hand, hand.board, move, hand.to_act
        self.rules, self.trump = self.board.rules, self.board.trump
        self.mine = list(hand.holdings[self.seat].cards)
        self.card = move.cards[0] if move.cards else None
        self.maker = self.board.contract.maker if self.board.contract else self.seat
        self.trick = list(zip(self.board.trick.seats, self.board.trick.cards, strict=True))
        self.legal = [move.cards[0] for move in hand.legal_moves() if move.cards]
        offered = [self.board.upcard] * (self.board.phase is Phase.DISCARD)
        self.kept = [card for card in self.mine + offered if card not in move.cards]

    def suit(self, card, trump=None):
        trump = trump or self.trump
        return trump if card == "J" + TWIN[trump] else card[1]

    def of(self, suit, cards):
        return [card for card in cards if self.suit(card) == suit]

    def rank(self, card):
        trumps = [
            *(rank + self.trump for rank in "9TQKA"),
            "J" + TWIN[self.trump],
            "J" + self.trump,
        ]
        return 10 + trumps.index(card) if card in trumps else "9TJQKA".index(card[0])

    def beats(self, card, other):
        if self.suit(card) == self.suit(other):
            return self.rank(card) > self.rank(other)
        return self.suit(card) == self.trump

    def is_lowest(self, cards):
        return self.card in cards and min(map(self.rank, cards)) == self.rank(self.card)

    @property
    def leader(self):
        """Who is winning the trick, and with what."""
        best = self.trick[0]
        for played in self.trick[1:]:
            best = played if self.beats(played[1], best[1]) else best
        return best

    @property
    def winners(self):
        return [card for card in self.legal if self.beats(card, self.leader[1])]

    @property
    def theirs(self):
        """The cards of opponents who have yet to play to this trick."""
        lone = self.board.contract.lone_defender
        defenders = {0, 1, 2} - {self.maker} if lone is None else {lone}
        seats = (defenders if self.seat == self.maker else {self.maker}) - set(dict(self.trick))
        return [card for seat in seats for card in self.hand.holdings[seat].cards]

    def threats(self, card):
        return {other for other in self.theirs if self.beats(other, card)}

    def partner_leads(self, card):
        return self.maker not in (self.seat, self.leader[0]) and self.leader[1] == card

    def length(self, cards, trump):
        return sum(self.suit(card, trump) == trump for card in cards)

    def strength(self, cards, trump=None):
        trump = trump or self.trump
        side_aces = {"A" + suit for suit in "CDHS" if suit != trump}
        bowers = ("J" + trump in cards, "J" + TWIN[trump] in cards)
        return (self.length(cards, trump), *bowers, len(side_aces & set(cards)))

    def winner_if(self, gains):
        scores = [score + gains(seat) for seat, score in enumerate(self.board.scores)]
        top = sorted(scores)
        return scores.index(top[2]) if top[1] < top[2] >= self.rules.target else None

    def loses_by_a_euchre(self):
        return self.winner_if(lambda seat: self.rules.euchre_points * (seat != self.maker)) not in (
            None,
            self.seat,
        )

    def count(self, rank):
        return sum(card[0] == rank for card in self.mine)

    def then(self):
        return self.hand.play(self.move)

    def first_leader(self):
        hand = self.then()
        while hand.board.phase is Phase.DEFEND:
            hand = hand.play("together")
        return hand.to_act

    def points_from(self, hand):
        if hand.points is not None:
            return {hand.points}
        return {
            points for move in hand.legal_moves() for points in self.points_from(hand.play(move))
        }


def makes_void(c, r):
    return (
        c.of(r.suit, c.mine) == [r.card] == [c.card]
        and c.of(c.trump, c.kept)
        and len(c.kept) > 1
        and {x for x in c.mine if x[1] == r.suit} - {r.card} == {r.other} - {None}
    )


def holds(c, r):
    return r.strength == c.strength(c.mine)


def is_lowest(c, r):
    return r.card == c.card and c.is_lowest(c.mine)


def no_lone_bonus(c, r):
    return c.rules.lone_march_points == c.rules.march_points


def beats(c, r):
    return (r.card, r.other) == (c.card, c.leader[1]) and c.beats(r.card, r.other)


def costs(c, r):
    return (
        r.other == c.leader[1] and c.card not in c.winners and r.card == min(c.winners, key=c.rank)
    )


# Each is given a Case and the claim.
CHECKS = {
    Why.NOTHING_BETTER: lambda c, r: True,
    Why.ONLY_LEGAL_CARD: lambda c, r: c.legal == [r.card],
    Why.FARMERS_HAND: lambda c, r: (
        c.count("9") + c.count("T") == 5 and c.then().points == (0, 0, 0)
    ),
    # The exchange round.
    Why.JACKS_AND_ACES: lambda c, r: r.counts == (c.count("J"), c.count("A")),
    Why.BEST_SUIT: lambda c, r: (
        c.move == SWAP and r.counts == (max(c.length(c.mine, suit) for suit in TWIN),)
    ),
    Why.NO_JACK: lambda c, r: c.count("J") == 0,
    Why.FLIP_KEEPS_THEM: lambda c, r: (
        c.then().board.upcard and list(c.then().holdings[c.seat].cards) == c.mine
    ),
    Why.SPARE_GIVEN_UP: lambda c, r: any(held.dealt == c.hand.extra for held in c.hand.holdings),
    Why.SPARE_UNSEEN: lambda c, r: set(c.hand.extra) == set(c.hand.deck[15:20]),
    # Bidding.
    Why.NONE_OF_UPCARDS_SUIT: lambda c, r: (
        c.rules.need_trump and r.suit == c.board.upcard[1] not in {card[1] for card in c.mine}
    ),
    Why.ONLY_TURNED_DOWN_SUIT: lambda c, r: (
        c.hand.legal_moves() == (PASS,) and {card[1] for card in c.mine} == {r.suit}
    ),
    Why.WOULD_HOLD: lambda c, r: (
        r.strength == c.strength(c.mine, r.suit)
        and c.move.suit in (None, r.suit)
        and read_move(f"call {r.suit}") in c.hand.legal_moves()
    ),
    Why.UPCARD_TO_YOU: lambda c, r: (
        r.card == c.board.upcard
        and read_move(f"discard {r.card}")
        in c.hand.play(f"call {r.card[1]}").view(c.seat).legal_moves()
    ),
    Why.UPCARD_TO_DEALER: lambda c, r: (
        c.seat != c.board.dealer == c.hand.play(f"call {r.card[1]}").to_act
        and r.card == c.board.upcard
    ),
    Why.EUCHRE_LOSES_GAME: lambda c, r: c.loses_by_a_euchre(),
    Why.EUCHRE_COSTS: lambda c, r: c.move == PASS and r.points == (c.rules.euchre_points,),
    Why.LONGER_IN_ROUND_TWO: lambda c, r: (
        c.board.phase is Phase.ROUND_ONE
        and r.suit != c.board.upcard[1]
        and r.counts == (c.length(c.mine, r.suit),)
    ),
    Why.TRICKS_NEEDED: lambda c, r: (
        c.move.alone and c.rules.variant == "exchange" and r.counts == (4,)
    ),
    Why.LONE_BONUS: lambda c, r: (
        c.rules.lone_march_points == r.points[0] > r.points[1] == c.rules.march_points
    ),
    Why.NO_LONE_BONUS: no_lone_bonus,
    Why.DEALER_IS_STUCK: lambda c, r: c.seat == c.board.dealer and PASS not in c.hand.legal_moves(),
    Why.MAKING_WINS_GAME: lambda c, r: (
        not c.move.alone and r.counts == (3,) and c.winner_if(lambda seat: seat == c.seat) == c.seat
    ),
    Why.CALL_WINS_DUMMY: lambda c, r: (
        c.rules.dummy and c.move.suit and c.hand.play(PASS).to_act is not None
    ),
    Why.DUMMY_TO_COME: lambda c, r: c.rules.dummy and c.move.suit,
    # From the call to the first lead.
    Why.UPCARD_OUTRANKED: lambda c, r: (
        r.card == c.card == c.board.upcard and all(c.beats(mine, r.card) for mine in c.mine)
    ),
    Why.UPCARD_IS_TRUMP: lambda c, r: c.suit(r.card) == c.trump and r.card in c.kept,
    Why.DISCARD_IS_LOWEST: is_lowest,
    Why.DISCARD_KEEPS: lambda c, r: r.strength == c.strength(c.kept),
    Why.BURY_KEEPS: lambda c, r: (
        r.strength == c.strength(c.kept) and r.counts == (len(set(map(c.suit, c.kept))),)
    ),
    Why.HOLDS: holds,
    Why.HOLDS_WITHOUT_DUMMY: holds,
    Why.DUMMY_GIVES_CHOICE: lambda c, r: len(c.then().holdings[c.seat].cards) == 10,
    Why.DUMMY_COSTS_NOTHING: no_lone_bonus,
    Why.MAY_KEEP_OWN: lambda c, r: (
        list(c.then().play(f"bury {' '.join(c.hand.extra)}").holdings[c.seat].cards) == c.mine
    ),
    Why.PLAYS_LAST: lambda c, r: c.first_leader() == (c.seat + 1) % 3,
    Why.SWEEP_SCORES: lambda c, r: (
        c.board.phase is Phase.DEFEND and r.points == (2 * c.rules.euchre_points,)
    ),
    Why.SWEEP_LOSES_GAME: lambda c, r: (
        c.winner_if(lambda seat: 2 * c.rules.euchre_points * (seat != c.maker))
        == 3 - c.maker - c.seat
    ),
    Why.ONLY_A_SWEEP_PAYS: lambda c, r: c.seat != c.maker and holds(c, r),
    # Playing to the score.
    Why.POINTS_SETTLED: lambda c, r: len(c.points_from(c.hand)) == 1,
    Why.PARTNER_WOULD_WIN: lambda c, r: c.seat != c.maker and c.loses_by_a_euchre(),
    Why.SHUTS_PARTNER_OUT: lambda c, r: c.then().board.contract.lone_defender == c.seat,
    Why.BEST_CARDS_UNNEEDED: lambda c, r: min(map(c.rank, c.kept)) < c.rank(c.card),
    Why.GIVES_WAY: lambda c, r: c.card not in c.winners if c.trick else c.is_lowest(c.mine),
    # Leading.
    Why.ACE_IS_TOP_TRUMP: lambda c, r: (
        c.card == "A" + c.trump
        and not any(c.beats(card, c.card) for held in c.hand.holdings for card in held.cards)
    ),
    Why.UNBEATABLE: lambda c, r: (
        r.card == c.card and not c.threats(r.card) and (not c.trick or r.card in c.winners)
    ),
    Why.ALSO_DRAWS_TRUMP: lambda c, r: not c.trick and c.suit(c.card) == c.trump,
    Why.DRAWS_TRUMP: lambda c, r: not c.trick and r.card == c.card and c.suit(r.card) == c.trump,
    Why.ONE_HIGHER_TRUMP: lambda c, r: c.threats(c.card) <= {r.other},
    Why.MAKER_IS_VOID: lambda c, r: (
        c.seat != c.maker and c.suit(r.card) == r.suit != c.trump and not c.of(r.suit, c.theirs)
    ),
    Why.TOP_OF_SUIT: lambda c, r: r.card == c.card and not c.of(c.suit(r.card), c.threats(r.card)),
    Why.LEAD_MAKES_VOID: makes_void,
    Why.ONE_HIGHER_CARD: lambda c, r: (
        c.beats(r.other, r.card)
        and c.threats(r.card)
        <= {r.other, *(c.of(c.trump, c.theirs) if c.reason.kind is Why.MAY_BE_TRUMPED else ())}
    ),
    Why.MAY_BE_TRUMPED: lambda c, r: c.suit(c.card) != c.trump,
    Why.LEAD_IS_LOWEST: is_lowest,
    Why.SAVES_TRUMPS: lambda c, r: c.suit(r.card) != c.trump and c.of(c.trump, c.kept),
    # Following.
    Why.TAKES_THE_LEAD: lambda c, r: (
        c.partner_leads(c.leader[1]) and r.card in c.winners and not c.threats(c.leader[1])
    ),
    Why.TAKES_TRICK: lambda c, r: (
        r.card == c.card and r.card in c.winners and not c.threats(r.card)
    ),
    Why.NONE_CHEAPER: lambda c, r: c.is_lowest(c.winners),
    Why.CHEAPEST_WINNER: lambda c, r: c.is_lowest(c.winners),
    Why.GUARDS_PARTNER: lambda c, r: c.partner_leads(r.other) and c.theirs and beats(c, r),
    Why.TRUMPS: lambda c, r: beats(c, r) and c.suit(r.card) != c.suit(r.other),
    Why.BEATS: lambda c, r: beats(c, r) and c.suit(r.card) == c.suit(r.other),
    Why.PARTNER_HAS_TRICK: lambda c, r: (
        c.partner_leads(r.other) and not c.threats(r.other) and c.card not in c.winners
    ),
    Why.PARTNER_IS_WINNING: lambda c, r: c.partner_leads(r.other) and c.theirs,
    Why.WINNING_COSTS: lambda c, r: costs(c, r) and len(c.winners) == 1,
    Why.WINNING_COSTS_AT_LEAST: lambda c, r: costs(c, r) and len(c.winners) > 1,
    Why.CANNOT_BEAT: lambda c, r: r.other == c.leader[1] and not c.winners,
    Why.MAKES_VOID: makes_void,
    Why.PLAYS_LOWEST: lambda c, r: (
        c.is_lowest(c.legal) and max(map(c.rank, c.legal)) > c.rank(c.card)
    ),
    Why.ONLY_WHAT_TO_KEEP: lambda c, r: c.card not in c.winners,
}


def test_every_claim_holds_whatever_the_hidden_cards_are():
    rng, made = Random(0), Counter()
    for hand in varied_positions():
        view, moves = acting(hand), hand.legal_moves()
        deals = [hand, *(complete(view, rng) for _ in range(3))]
        for move in rng.sample(moves, min(6, len(moves))):
            reason = reason_for(view, move)
            assert reason_for(acting(deals[-1]), move) == reason
            for claim in reason.claims():
                made[claim.kind] += 1
                for each in deals:
                    case = Case(each, move, reason)
                    assert CHECKS[claim.kind](case, claim), (claim, each.deck, view)
    assert set(made) == set(Why)
    assert made[Why.NOTHING_BETTER] < made.total() / 20


HANDS = ("AC KS 9S TD QD", "9C TH KD AS QS", "JH JD AH TC TS")


@pytest.mark.parametrize(
    ("tricks", "move", "reason"),
    [
        ("", "JH", Reason(Why.ALSO_DRAWS_TRUMP, premise=Reason(Why.UNBEATABLE, "JH"))),
        ("TC", "AC", Reason(Why.ONLY_LEGAL_CARD, "AC")),
        ("TS", "KS", Reason(Why.TAKES_TRICK, "KS")),
        (
            "TS; KS",
            "QS",
            Reason(Why.PLAYS_LOWEST, premise=Reason(Why.PARTNER_HAS_TRICK, other="KS")),
        ),
        ("JH; 9S; TH; JD; TD; 9C", "AH", Reason(Why.ACE_IS_TOP_TRUMP)),
    ],
)
def test_the_most_telling_fact_is_chosen(tricks, move, reason):
    moves = f"call H; discard 9H; {tricks}"
    rules = Rules("cutthroat", dummy=False, defend_alone=False)
    hand = deal(rules, 1, hands=HANDS, upcard="9H", moves=moves)
    assert reason_for(acting(hand), read_move(move)) == reason


def test_a_lone_maker_is_promised_no_bonus_that_isnt_there():
    hand = deal(CUTTHROAT, hands=HANDS, upcard="9H", moves="pass; pass; call H; discard TC")
    assert reason_for(acting(hand), read_move("alone")).kind is Why.NO_LONE_BONUS


def test_a_hand_given_away_is_remembered():
    """Seat 0 gave its ace of spades to nobody, so the king is the best spade."""
    hands, moves = ("AS 9C TC 9D TD", "", ""), "swap; keep; keep; pass; pass; call H; discard 9H"
    hand = deal(EXCHANGE, 0, hands=hands, extra="KS QS", upcard="9H", moves=moves)
    assert reason_for(acting(hand), read_move("KS")) == Reason(Why.TOP_OF_SUIT, "KS")


def test_a_card_thrown_away_for_the_score_says_so():
    rules = Rules("cutthroat", dummy=False, defend_alone=False)
    moves = "call H; discard 9H; JH"
    hand = deal(rules, 1, hands=HANDS, upcard="9H", moves=moves, scores=(2, 8, 2))
    assert reason_for(acting(hand), read_move("AC")) == Reason(
        Why.BEST_CARDS_UNNEEDED, premise=Reason(Why.PARTNER_WOULD_WIN)
    )
