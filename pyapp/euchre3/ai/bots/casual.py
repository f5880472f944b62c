"""The casual bot makes every decision by sound rules of thumb."""

from collections.abc import Iterator

from euchre3.ai.bots.bot import Bot
from euchre3.ai.proof.flaws import sound_moves
from euchre3.ai.rules_of_thumb import team_bidding
from euchre3.ai.rules_of_thumb.card_tactics import CardChooser
from euchre3.ai.rules_of_thumb.hand_strength import (
    best_five,
    cards_above,
    could_sweep,
    likely_tricks,
)
from euchre3.ai.rules_of_thumb.team_tactics import TeamCardChooser
from euchre3.engine import scoring
from euchre3.engine.bidding import callable_suits
from euchre3.engine.board import Contract, Phase
from euchre3.engine.cards import SUIT_UNDER, SUITS, Cards, Suit, in_deck_order
from euchre3.engine.hidden_cards import out_of_play
from euchre3.engine.moves import (
    ALONE,
    CALL,
    CALL_ALONE,
    DISCARD,
    DUMMY,
    KEEP,
    PASS,
    PLAY,
    REDEAL,
    SWAP,
    TOGETHER,
    Action,
    Move,
)
from euchre3.engine.scoring import add, winner_at
from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View

# In likely tricks. These four were set by playing this bot against itself with other values.
KEEP_AT = 2.1
CALL_AT = 2.4
CALL_WITH_DUMMY_AT = 0.7
ALONE_AT = 3.15
# A defender with this much is asked about going alone. In 10,000 defenses by this bot, that was one
# hand in fourteen, and 49 of the 52 that took all five tricks alone.
ASK_DEFENDER_AT = 2.75
# The same where three tricks alone score double. In 600 defenses, that was one hand in nine.
ASK_FOR_THREE_AT = 1.75
# There, the bot itself defends alone with this much.
DEFEND_FOR_THREE_AT = 2.6
# What ordering a trump into a defender's hand costs the maker.
GIFT = 0.4
# What a call needs in addition, for each point that a euchre scores above the usual two.
CAUTION = 0.05
# What a call may lack when an opponent needs just a point, so that a pass is as risky as a euchre.
LAST_CHANCE = 0.4


class Casual(Bot):
    """Plays by rules of thumb, among the cards that nothing proves to be mistakes."""

    def decide(self, view: View) -> Iterator[Move]:
        yield REDEAL if can_redeal(view) else _DECISIONS[view.board.phase](view)


def can_redeal(view: View) -> bool:
    """Return whether the seat may show a farmer's hand and have the cards dealt again."""
    return view.board.rules.farmers_hand and REDEAL in view.legal_moves()


def best_opposing_score(view: View) -> int:
    """Return the highest score among the seats that are not on this one's team."""
    return max(view.board.scores[seat] for seat in view.board.seating.opponents_of(view.seat))


def _exchange(view: View) -> Move:
    """Swap a hand that has no suit worth building on."""
    upcard = view.board.upcard
    worth = max(likely_tricks(view.cards, suit) for suit in SUITS)
    if upcard:
        worth = max(worth, likely_tricks(_with_upcard(view, upcard[1]), upcard[1]) - GIFT)
    return KEEP if worth >= KEEP_AT else SWAP


def _with_upcard(view: View, trump: Suit) -> Cards:
    """Return the best five of the seat's cards and the upcard."""
    upcard = view.board.upcard
    return best_five((*view.cards, upcard) if upcard else view.cards, trump, out_of_play(view))


def _worth_as_maker(view: View, trump: Suit) -> float:
    """Return the tricks that the seat is likely to take if it calls this suit now."""
    board, dead = view.board, out_of_play(view)
    opponents, worth = board.seating.opponents_of(view.seat), likely_tricks(view.cards, trump, dead)
    if board.phase is Phase.ROUND_ONE:
        taker = variant_of(board.rules).offered_upcard(board.dealer, view.seat)
        if taker == view.seat:
            worth = likely_tricks(_with_upcard(view, trump), trump, dead)
        elif taker in opponents:
            worth -= GIFT
    if view.old_hand_holder() in opponents:
        # We know one defender's hand: it usually holds about one trump.
        given = sum(SUIT_UNDER[trump][card] == trump for card in view.holding.dealt)
        worth += GIFT / 2 * (1 - given)
    return worth


def _bid(view: View) -> Move:
    """Call the best suit if it is worth enough tricks, and otherwise pass."""
    board, moves = view.board, view.legal_moves()
    suits = callable_suits(board, view.cards)
    if board.seating != THREE_HANDED:
        return _bid_for_a_team(view, suits)
    worth, trump = max((_worth_as_maker(view, suit), suit) for suit in suits)
    worth -= CAUTION * (board.rules.euchre_points - 2)
    enough = CALL_WITH_DUMMY_AT if board.rules.dummy else CALL_AT
    if best_opposing_score(view) >= board.rules.target - 1:
        enough -= LAST_CHANCE
    if PASS in moves and worth < enough:
        return PASS
    if CALL_ALONE[trump] in moves and worth >= ALONE_AT and _alone_pays(view, trump):
        return CALL_ALONE[trump]
    return CALL[trump]


def _bid_for_a_team(view: View, suits: tuple[Suit, ...]) -> Move:
    """Bid by the point count of Partners and Two-handed."""
    moves = view.legal_moves()
    margin, trump = max((team_bidding.margin(view, suit), suit) for suit in suits)
    loner = CALL_ALONE[trump] in moves and team_bidding.is_loner(view, trump)
    if CALL[trump] not in moves:  # The Canadian loner rule allows only a lone call.
        return CALL_ALONE[trump] if loner else PASS
    if margin < 0 and PASS in moves:
        return PASS
    return CALL_ALONE[trump] if loner and _alone_pays(view, trump) else CALL[trump]


def _alone_pays(view: View, trump: Suit) -> bool:
    """Return whether a lone march scores more than a plain one, and the extra is needed."""
    board, rules = view.board, view.board.rules
    march = scoring.score(rules, Contract(board.seating, view.seat, trump), 5)
    wins_anyway = winner_at(rules, add(board.scores, march)) in board.seating.team_of(view.seat)
    return rules.lone_march_points > rules.march_points and not wins_anyway


def _discard(view: View) -> Move:
    """Discard the card that is not among the best five."""
    kept = _with_upcard(view, view.board.called.trump)
    return next(DISCARD[move.card] for move in view.legal_moves() if move.card not in kept)


def _dummy(view: View) -> Move:
    """Take the dummy, unless going alone pays and has a real chance."""
    trump = view.board.called.trump
    strong = could_sweep(view.cards, trump, out_of_play(view))
    worth = likely_tricks(view.cards, trump, out_of_play(view))
    return ALONE if strong and worth >= ALONE_AT and _alone_pays(view, trump) else DUMMY


def _bury(view: View) -> Move:
    """Bury the cards that are not among the best five."""
    kept = suggested_five(view)
    return Move(Action.BURY, in_deck_order(card for card in view.cards if card not in kept))


def _defend(view: View) -> Move:
    """Go alone only if the hand should score double by itself, so the euchre isn't at risk."""
    board = view.board
    trump, safe = board.called.trump, {*view.cards, *out_of_play(view)}
    if variant_of(board.rules).tricks_to_double_alone < 5:
        wins_anyway = winner_at(board.rules, scoring.after_a_euchre(board)) is not None
        strong = likely_tricks(view.cards, trump, out_of_play(view)) >= DEFEND_FOR_THREE_AT
        return ALONE if strong and not wins_anyway else TOGETHER
    unbeaten = all(safe.issuperset(cards_above(card, trump)) for card in view.cards)
    return ALONE if unbeaten and could_sweep(view.cards, trump, out_of_play(view)) else TOGETHER


def _play(view: View) -> Move:
    chooser = CardChooser if view.board.seating == THREE_HANDED else TeamCardChooser
    return PLAY[chooser(view, [move.card for move in sound_moves(view)]).choose()]


_DECISIONS = {
    Phase.EXCHANGE: _exchange,
    Phase.ROUND_ONE: _bid,
    Phase.ROUND_TWO: _bid,
    Phase.DISCARD: _discard,
    Phase.DUMMY: _dummy,
    Phase.BURY: _bury,
    Phase.DEFEND: _defend,
    Phase.PLAY: _play,
}


def suggested_five(view: View) -> Cards:
    """Return the five cards to keep, of the ten that a maker holds with the dummy."""
    return best_five(view.cards, view.board.called.trump, out_of_play(view))


def might_defend_alone(view: View) -> bool:
    """Return whether the hand has a real chance of scoring double, and so is worth asking."""
    trump, dead = view.board.called.trump, out_of_play(view)
    if variant_of(view.board.rules).tricks_to_double_alone < 5:
        return likely_tricks(view.cards, trump, dead) >= ASK_FOR_THREE_AT
    strong = likely_tricks(view.cards, trump, dead) >= ASK_DEFENDER_AT
    return strong or could_sweep(view.cards, trump, dead)
