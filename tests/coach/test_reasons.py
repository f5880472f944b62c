"""Each clause of a reason is read back and checked, by rules worked out afresh here.

Claims about the other side's cards are checked on the real deal, and on others that fit the View.
"""

import re
from collections import Counter
from random import Random

import pytest

from euchre3 import Rules
from euchre3.coach.reasons import NO_FACT, reason
from euchre3.engine.board import Phase
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import PASS, SWAP
from euchre3.engine.notation import read_move
from tests.ai.positions import MANY_RULES, acting, decisions
from tests.support import CUTTHROAT, EXCHANGE, deal

NUMBERS = ["no", "one", "two", "three", "four", "five"]
SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
TWIN = dict(zip("CDHS", "SHDC", strict=True))
SLOTS = {
    "<card>": r"((?:10|[9JQKA])[♣♦♥♠])",
    "<suit>": f"({'|'.join(SUITS)})",
    "<n>": rf"({'|'.join(NUMBERS)}|\d+)",
}


def value(word):
    if word in NUMBERS:
        return NUMBERS.index(word)
    if word and word[-1] in "♣♦♥♠":
        return word.replace("10", "T").translate(str.maketrans("♣♦♥♠", "CDHS"))
    return int(word) if word and word.isdecimal() else SUITS.get(word, word)


class Case:
    """A move in a deal, with every card on view."""

    def __init__(self, hand, move):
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

    def holds(self, cards, trump, trumps, bowers, aces):
        right, left = "J" + trump in cards, "J" + TWIN[trump] in cards
        named = [None, "the left bower", "the right bower", "both bowers"][2 * right + left]
        side_aces = {"A" + suit for suit in "CDHS" if suit != trump}
        length = sum(self.suit(card, trump) == trump for card in cards)
        return (trumps, bowers, aces) == (length, named, len(side_aces & set(cards)))

    def winner_if(self, gains):
        scores = [score + gains(seat) for seat, score in enumerate(self.board.scores)]
        top = sorted(scores)
        return scores.index(top[2]) if top[1] < top[2] >= self.rules.target else None

    def loses_by_a_euchre(self):
        return self.winner_if(lambda seat: 2 * (seat != self.maker)) not in (None, self.seat)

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


STRENGTH = r"<n> trumps?(?: \(with ([a-z ]+)\))? and <n> side aces?"
CLAIMS = {
    re.escape(NO_FACT[:-1]): lambda c: True,
    "<card> is your only legal card": lambda c, card: c.legal == [card],
    # The exchange round.
    "You hold <n> jacks? and <n> aces?": lambda c, *n: n == (c.count("J"), c.count("A")),
    "Your best suit would give you <n> trumps?, and a swap may do better": lambda c, n: (
        c.move == SWAP and n == max(sum(c.suit(x, suit) == suit for x in c.mine) for suit in TWIN)
    ),
    "You hold no jack, so you have no bower in any suit": lambda c: c.count("J") == 0,
    "flipping keeps them, and shows everyone the upcard": lambda c: (
        c.then().board.upcard and list(c.then().holdings[c.seat].cards) == c.mine
    ),
    "the spare is a hand that someone gave up": lambda c: any(
        holding.dealt == c.hand.extra for holding in c.hand.holdings
    ),
    "the spare is five unseen cards": lambda c: set(c.hand.extra) == set(c.hand.deck[15:20]),
    # Bidding.
    f"With <suit> as trump you’d hold {STRENGTH}": lambda c, suit, *held: (
        c.holds(c.mine, suit, *held)
        and c.move.suit in (None, suit)
        and read_move(f"call {suit}") in c.hand.legal_moves()
    ),
    "plus <card> to pick up": lambda c, card: (
        read_move(f"discard {card}") in c.hand.play(f"call {card[1]}").view(c.seat).legal_moves()
    ),
    "the dealer would be offered <card>": lambda c, card: (
        c.seat != c.board.dealer == c.hand.play(f"call {card[1]}").to_act and card == c.board.upcard
    ),
    "being euchred would lose you the game": Case.loses_by_a_euchre,
    "being euchred gives each opponent 2": lambda c: c.move == PASS,
    "in round two <suit> would give you <n>": lambda c, suit, n: (
        c.board.phase is Phase.ROUND_ONE
        and suit != c.board.upcard[1]
        and n == sum(c.suit(card, suit) == suit for card in c.mine)
    ),
    "you need four tricks": lambda c: c.move.alone and c.rules.variant == "exchange",
    "all five tricks alone score <n> rather than <n>": lambda c, lone, plain: (
        c.rules.lone_march_points == lone > plain == c.rules.march_points
    ),
    "going alone scores nothing extra": lambda c: c.rules.lone_march_points == c.rules.march_points,
    "as the dealer you must call something": lambda c: (
        c.seat == c.board.dealer and PASS not in c.hand.legal_moves()
    ),
    "three tricks would win you the game": lambda c: (
        not c.move.alone and c.winner_if(lambda seat: seat == c.seat) == c.seat
    ),
    "calling wins you the dummy, which a pass offers to the others": lambda c: (
        c.rules.dummy and c.move.suit and c.hand.play(PASS).to_act is not None
    ),
    "the dummy is still to come": lambda c: c.rules.dummy and c.move.suit,
    # From the call to the first lead.
    "All five of your cards outrank <card>": lambda c, card: (
        card == c.card == c.board.upcard and all(c.beats(mine, card) for mine in c.mine)
    ),
    "<card> is a trump": lambda c, card: c.suit(card) == c.trump and card in c.kept,
    r"[Ww]ithout <card> you have no <suit>(?: \(<card> is a trump\))?, so you can trump them": (
        lambda c, card, suit, bower: (
            c.of(suit, c.mine) == [card] == [c.card]
            and c.of(c.trump, c.kept)
            and len(c.kept) > 1
            and [x for x in c.mine if x[1] == suit and x != card] == [bower] * bool(bower)
        )
    ),
    "[Yy]ou hold nothing lower than <card>(?:, so your better cards are saved)?": lambda c, card: (
        card == c.card and c.is_lowest(c.mine)
    ),
    f"(?:you would keep|That keeps) {STRENGTH}": lambda c, *held: c.holds(c.kept, c.trump, *held),
    "in <n> suits?": lambda c, n: n == len({c.suit(card) for card in c.kept}),
    f"[Yy]ou hold {STRENGTH}(?: without the dummy)?": lambda c, *held: c.holds(
        c.mine, c.trump, *held
    ),
    "The dummy is five more cards to choose from": lambda c: (
        len(c.then().holdings[c.seat].cards) == 10
    ),
    "you can still keep all of your own": lambda c: (
        list(c.then().play(f"bury {' '.join(c.hand.extra)}").holdings[c.seat].cards) == c.mine
    ),
    "but you play last to the first trick": lambda c: c.first_leader() == (c.seat + 1) % 3,
    "all five tricks alone score 4": lambda c: c.board.phase is Phase.DEFEND,
    "Taking all five alone would win the other defender the game": lambda c: (
        c.winner_if(lambda seat: 4 * (seat != c.maker)) == 3 - c.maker - c.seat
    ),
    "Defending alone scores extra only for all five tricks": lambda c: c.seat != c.maker,
    # The tricks.
    "The points for this hand are settled, so any card will do": lambda c: (
        len(c.points_from(c.hand)) == 1
    ),
    "A euchre would win the other defender the game": lambda c: (
        c.seat != c.maker and c.loses_by_a_euchre()
    ),
    "going alone keeps them out of the play": lambda c: (
        c.then().board.contract.lone_defender == c.seat
    ),
    "so you needn’t keep your best cards": lambda c: min(map(c.rank, c.kept)) < c.rank(c.card),
    "so don’t fight for this trick": lambda c: (
        c.card not in c.winners if c.trick else c.is_lowest(c.mine)
    ),
    "Both bowers are gone, so your ace is the top trump": lambda c: (
        c.card == "A" + c.trump
        and not any(c.beats(card, c.card) for held in c.hand.holdings for card in held.cards)
    ),
    "No opponent can beat <card>": lambda c, card: (
        card == c.card and not c.threats(card) and (not c.trick or card in c.winners)
    ),
    "it draws any trump they hold": lambda c: not c.trick and c.suit(c.card) == c.trump,
    "Leading <card> draws any trump the other side holds": lambda c, card: (
        not c.trick and card == c.card and c.suit(card) == c.trump
    ),
    "they can beat it only with <card>": lambda c, card: c.threats(c.card) <= {card},
    "The maker has no <suit>, so must trump <card> or let it go": lambda c, suit, card: (
        c.seat != c.maker and c.suit(card) == suit != c.trump and not c.of(suit, c.theirs)
    ),
    "An opponent can beat <card> only by trumping it": lambda c, card: (
        card == c.card and not c.of(c.suit(card), c.threats(card))
    ),
    "An opponent can beat <card> only with <card>( or a trump)?": lambda c, card, top, ruff: (
        c.beats(top, card) and c.threats(card) <= {top, *c.of(ruff and c.trump, c.theirs)}
    ),
    "Leading <card> saves your trumps for later": lambda c, card: (
        c.suit(card) != c.trump and c.of(c.trump, c.kept)
    ),
    "<card> takes the trick from your partner, so that you have the lead": lambda c, card: (
        c.partner_leads(c.leader[1]) and card in c.winners and not c.threats(c.leader[1])
    ),
    "<card> takes the trick": lambda c, card: (
        card == c.card and card in c.winners and not c.threats(card)
    ),
    "it is your cheapest winner|no cheaper card of yours does": lambda c: c.is_lowest(c.winners),
    "The maker might beat your partner’s <card>, and <card> is higher": lambda c, best, card: (
        c.partner_leads(best) and c.theirs and card == c.card and c.beats(card, best)
    ),
    "<card> (trumps|beats) <card>": lambda c, card, verb, best: (
        (card, best) == (c.card, c.leader[1])
        and c.beats(card, best)
        and (verb == "beats") == (c.suit(card) == c.suit(best))
    ),
    "Your partner has the trick with <card>": lambda c, card: (
        c.partner_leads(card) and not c.threats(card) and c.card not in c.winners
    ),
    "Your partner is winning so far with <card>": lambda c, card: (
        c.partner_leads(card) and c.theirs
    ),
    "Beating <card> would cost you <card>( or better)?": lambda c, best, price, more: (
        best == c.leader[1]
        and c.card not in c.winners
        and price == min(c.winners, key=c.rank)
        and bool(more) == (len(c.winners) > 1)
    ),
    "You can’t beat <card>": lambda c, best: best == c.leader[1] and not c.winners,
    "so play your lowest card": lambda c: (
        c.is_lowest(c.legal) and max(map(c.rank, c.legal)) > c.rank(c.card)
    ),
    "so the choice is only what to keep": lambda c: c.card not in c.winners,
}
PATTERNS = {
    claim: re.compile(re.sub("<[a-z]+>", lambda slot: SLOTS[slot[0]], claim)) for claim in CLAIMS
}


def clauses(sentence):
    """Each claim that the sentence makes, with its particulars. No word may be left over."""
    assert sentence.endswith(".")
    rest = sentence[:-1]
    while rest:
        found = [(claim, m) for claim, pattern in PATTERNS.items() if (m := pattern.match(rest))]
        assert found, f"No check for “{rest}” in “{sentence}”"
        claim, match = max(found, key=lambda pair: pair[1].end())
        yield claim, [value(word) for word in match.groups()]
        rest = re.sub("^[,;] (and )?", "", rest[match.end() :])


FIVE_TRUMPS = ("", "", "TH QH KH AH JD")
RARE = [
    deal(CUTTHROAT, hands=FIVE_TRUMPS, upcard="9H", moves="call H"),
    deal(Rules("cutthroat", stick_the_dealer=True), moves="pass;" * 5),
    deal(CUTTHROAT, moves="pass;" * 5),
    deal(
        Rules("cutthroat", dummy=False, defend_alone=False),
        hands=("JH JD AH 9S TS", "9H 9C TC QC KC", "TH 9D TD QD KD"),
        upcard="QH",
        moves="call H; discard QH; JH; 9H; TH; JD; 9C; 9D",
    ),
]


def positions():
    yield from RARE
    for seed, rules in enumerate([*MANY_RULES, Rules("exchange", target=3)]):
        yield from decisions(rules, seed, hands=25)


def test_every_claim_holds_whatever_the_hidden_cards_are():
    rng, made = Random(0), Counter()
    for hand in positions():
        view, moves = acting(hand), hand.legal_moves()
        deals = [hand, *(complete(view, rng) for _ in range(3))]
        for move in rng.sample(moves, min(6, len(moves))):
            sentence = reason(view, move)
            assert reason(acting(deals[-1]), move) == sentence
            for claim, particulars in clauses(sentence):
                made[claim] += 1
                for each in deals:
                    assert CLAIMS[claim](Case(each, move), *particulars), (
                        sentence,
                        each.deck,
                        view,
                    )
    assert set(CLAIMS) - set(made) == {"<card> is your only legal card"}
    assert made[re.escape(NO_FACT[:-1])] < made.total() / 20


HANDS = ("AC KS 9S TD QD", "9C TH KD AS QS", "JH JD AH TC TS")


@pytest.mark.parametrize(
    ("tricks", "move", "sentence"),
    [
        ("", "JH", "No opponent can beat J♥, and it draws any trump they hold."),
        ("TC", "AC", "A♣ is your only legal card."),
        ("TS", "KS", "K♠ takes the trick."),
        ("TS; KS", "QS", "Your partner has the trick with K♠, so play your lowest card."),
        ("JH; 9S; TH; JD; TD; 9C", "AH", "Both bowers are gone, so your ace is the top trump."),
    ],
)
def test_the_most_telling_fact_is_chosen(tricks, move, sentence):
    moves = f"call H; discard 9H; {tricks}"
    rules = Rules("cutthroat", dummy=False, defend_alone=False)
    hand = deal(rules, 1, hands=HANDS, upcard="9H", moves=moves)
    assert reason(acting(hand), read_move(move)) == sentence


def test_a_lone_maker_is_promised_no_bonus_that_isnt_there():
    hand = deal(CUTTHROAT, hands=HANDS, upcard="9H", moves="pass; pass; call H; discard TC")
    assert reason(acting(hand), read_move("alone")).endswith("alone scores nothing extra.")


def test_a_hand_given_away_is_remembered():
    """Seat 0 gave its ace of spades to nobody, so the king is the best spade."""
    hands, moves = ("AS 9C TC 9D TD", "", ""), "swap; keep; keep; pass; pass; call H; discard 9H"
    hand = deal(EXCHANGE, 0, hands=hands, extra="KS QS", upcard="9H", moves=moves)
    assert reason(acting(hand), read_move("KS")) == "An opponent can beat K♠ only by trumping it."


def test_a_card_thrown_away_for_the_score_says_so():
    rules = Rules("cutthroat", dummy=False, defend_alone=False)
    moves = "call H; discard 9H; JH"
    hand = deal(rules, 1, hands=HANDS, upcard="9H", moves=moves, scores=(2, 8, 2))
    assert reason(acting(hand), read_move("AC")) == (
        "A euchre would win the other defender the game, so you needn’t keep your best cards."
    )
