"""One plain sentence on why a move is good, made only of facts checked against the View."""

from collections.abc import Iterator

from euchre3.ai.memory import might_hold
from euchre3.engine import flow
from euchre3.engine.board import SEATS, Contract, Phase, add, winner_at
from euchre3.engine.cards import (
    POWER,
    SUIT_NAMES,
    SUIT_UNDER,
    SUITS,
    Card,
    Cards,
    Suit,
    beats,
    label,
    left_bower,
    right_bower,
)
from euchre3.engine.moves import ALONE, FLIP, KEEP, PASS, Move
from euchre3.engine.rules import EXCHANGE
from euchre3.engine.view import View

NO_FACT = "No other choice did clearly better over the deals that fit what you know."
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def reason(view: View, move: Move) -> str:
    """The most telling fact that bears on this legal move."""
    if len(view.legal_moves()) == 1:
        return f"{label(move.card)} is your only legal card."
    return next(_REASONS[view.board.phase](view, move), NO_FACT)


def _some(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def _trumps(cards: Cards, trump: Suit) -> list[Card]:
    return [card for card in cards if SUIT_UNDER[trump][card] == trump]


def _strength(cards: Cards, trump: Suit) -> str:
    """Such as "three trumps (with the right bower) and one side ace"."""
    right, left = right_bower(trump) in cards, left_bower(trump) in cards
    bowers = "both bowers" if right and left else f"the {'right' if right else 'left'} bower"
    held = _some(len(_trumps(cards, trump)), "trump") + (
        f" (with {bowers})" if right or left else ""
    )
    aces = sum(card[0] == "A" and card[1] != trump for card in cards)
    return f"{held} and {_some(aces, 'side ace')}"


def _best_suit(cards: Cards, suits: tuple[Suit, ...]) -> Suit:
    def worth(suit: Suit) -> tuple[int, int]:
        trumps = _trumps(cards, suit)
        return len(trumps), sum(POWER[suit][card] for card in trumps)

    return max(suits, key=worth)


def _exchange(view: View, move: Move) -> Iterator[str]:
    suit = _best_suit(view.cards, SUITS)
    holding = f"{SUIT_NAMES[suit]} as trump you’d hold {_strength(view.cards, suit)}"
    if move in (KEEP, FLIP):
        yield f"With {holding}, which you would lose by swapping."
    else:
        yield f"No suit is longer, and with {holding}: the spare is a fresh chance."


def _bid(view: View, move: Move) -> Iterator[str]:
    board = view.board
    suit = move.suit or _best_suit(view.cards, board.suits_on_offer())
    holding = f"With {SUIT_NAMES[suit]} as trump you’d hold {_strength(view.cards, suit)}"
    if board.phase is Phase.ROUND_ONE and board.upcard:
        if board.rules.variant == EXCHANGE or view.seat == board.dealer:
            holding += f", before picking up {label(board.upcard)}"
        elif move == PASS:
            holding += f", and the dealer would be offered {label(board.upcard)}"
    if move == PASS:
        if _euchre_ends_it(view, Contract(view.seat, suit)):
            yield f"{holding}; being euchred would lose you the game."
        yield f"{holding}; being euchred gives each opponent 2."
    elif move.alone:
        yield f"{holding}; all five tricks Alone score {board.rules.lone_march_points}."
    elif board.rules.dummy:
        yield f"{holding}, and the dummy is still to come."
    yield f"{holding}."


def _euchre_ends_it(view: View, contract: Contract) -> bool:
    """Whether a euchre would give the game to someone else."""
    board = view.board
    scores = add(board.scores, flow.score(board.rules, contract, 2))
    return winner_at(scores, board.rules.target) not in (None, view.seat)


def _last_of_its_suit(view: View, card: Card) -> str | None:
    """The plain suit that the seat would be out of without this card, if it has a trump to use."""
    trump = view.board.called.trump
    suit = SUIT_UNDER[trump]
    alone = sum(suit[held] == suit[card] for held in view.cards) == 1
    has_trump = view.board.phase is Phase.DISCARD or _trumps(view.cards, trump)
    return SUIT_NAMES[suit[card]] if alone and suit[card] != trump and has_trump else None


def _is_lowest(cards: Cards, card: Card, trump: Suit) -> bool:
    return POWER[trump][card] == min(POWER[trump][other] for other in cards)


def _discard(view: View, move: Move) -> Iterator[str]:
    card, upcard, trump = move.card, view.board.upcard or "", view.board.called.trump
    if card == upcard:
        if _is_lowest((*view.cards, upcard), card, trump):
            yield f"All five of your cards outrank {label(card)}."
        return
    taking = f"{label(upcard)} is a trump"
    if suit := _last_of_its_suit(view, card):
        yield f"{taking}, and without {label(card)} you have no {suit}, so you can trump them."
    if _is_lowest(view.cards, card, trump):
        yield f"{taking}, and you hold nothing lower than {label(card)}."
    yield f"{taking}, and you would keep {_strength(_without(view, move, upcard), trump)}."


def _without(view: View, move: Move, *more: Card) -> Cards:
    return tuple(card for card in (*view.cards, *more) if card not in move.cards)


def _dummy(view: View, move: Move) -> Iterator[str]:
    rules, trump = view.board.rules, view.board.called.trump
    if move == ALONE:
        holding = _strength(view.cards, trump)
        yield f"You hold {holding}; all five tricks alone score {rules.lone_march_points}."
    elif rules.lone_march_points == rules.march_points:
        yield "The dummy is five more cards to choose from, and going alone scores nothing extra."
    yield "The dummy is five more cards to choose from, and you can still keep all of your own."


def _bury(view: View, move: Move) -> Iterator[str]:
    trump, kept = view.board.called.trump, _without(view, move)
    suits = len({SUIT_UNDER[trump][card] for card in kept})
    yield f"That keeps {_strength(kept, trump)}, in {_some(suits, 'suit')}."


def _defend(view: View, move: Move) -> Iterator[str]:
    holding = _strength(view.cards, view.board.called.trump)
    if move == ALONE:
        yield f"You hold {holding}; all five tricks alone score 4."
    yield f"You hold {holding}; alone, only all five tricks would score more."


def _play(view: View, move: Move) -> Iterator[str]:
    board, card, contract = view.board, move.card, view.board.called
    trick, trump = board.trick, contract.trump
    is_maker = view.seat == contract.maker
    takes = not trick.cards or beats(card, trick.winning_card, trump)
    could_take = any(
        not trick.cards or beats(other.card, trick.winning_card, trump)
        for other in view.legal_moves()
    )
    wants_maker = not is_maker and contract.lone_defender is None and board.maker_tricks < 3
    ducks = could_take and not takes and trick.winner == contract.maker
    if ducks and wants_maker and _euchre_ends_it(view, contract):
        yield "A euchre would win the other defender the game, so leave the maker this trick."
    to_come = {
        other
        for seat in SEATS
        if seat not in (view.seat, contract.sitting_out, *trick.seats)
        and contract.maker in (seat, view.seat)
        for other in might_hold(view, seat)
    }
    if trick.cards:
        yield from _follow(view, card, to_come)
    else:
        yield from _lead(view, card, to_come)


def _lead(view: View, card: Card, against: set[Card]) -> Iterator[str]:
    """`against` is every card that the other side might hold."""
    board, name = view.board, label(card)
    trump, maker = board.called.trump, board.called.maker
    suit = SUIT_UNDER[trump]
    beaters = [other for other in against if beats(other, card, trump)]
    trumps_out = any(suit[other] == trump for other in against)
    played = {other for trick in board.tricks for other in trick.cards}
    if card == "A" + trump and {right_bower(trump), left_bower(trump)} <= played:
        yield "Both bowers are gone, so your ace is the top trump."
    if not beaters:
        draws = suit[card] == trump and trumps_out
        yield f"No opponent can beat {name}{', and it draws any trump they hold' * draws}."
    if suit[card] == trump:
        if view.seat == maker and trumps_out:
            yield f"Leading {name} makes the defenders play any trump they hold."
    elif view.seat != maker and suit[card] in board.voids(maker):
        yield f"The maker has no {SUIT_NAMES[suit[card]]}, so must trump {name} or let it go."
    elif all(suit[other] == trump for other in beaters):
        yield f"An opponent can beat {name} only by trumping it."
    elif void := _last_of_its_suit(view, card):
        yield f"Without {name} you have no {void}, so you can trump them."
    if _is_lowest(view.cards, card, trump):
        yield f"You hold nothing lower than {name}, so your better cards are saved."
    if suit[card] != trump and _trumps(view.cards, trump):
        yield f"Leading {name} saves your trumps for later."


def _follow(view: View, card: Card, to_come: set[Card]) -> Iterator[str]:
    """`to_come` is every card that the other side might still play to this trick."""
    board, name = view.board, label(card)
    trick, trump = board.trick, board.called.trump
    best = trick.winning_card
    legal = tuple(move.card for move in view.legal_moves())
    winners = tuple(other for other in legal if beats(other, best, trump))
    partner_winning = board.called.maker not in (view.seat, trick.winner)
    if card in winners:
        if not any(beats(other, card, trump) for other in to_come):
            if partner_winning:
                yield f"{name} keeps the trick for your side, and gives you the lead."
            cheapest = len(winners) > 1 and _is_lowest(winners, card, trump)
            yield f"No opponent can beat {name}{', and it is your cheapest winner' * cheapest}."
        yield f"{name} beats {label(best)}, the best card so far."
    elif partner_winning:
        yield f"Your partner is winning with {label(best)}, so you needn’t beat it."
    elif winners:
        price = min(winners, key=POWER[trump].__getitem__)
        yield f"Beating {label(best)} would cost you {label(price)} or better."
    elif void := _last_of_its_suit(view, card):
        yield f"You can’t beat {label(best)}, and without {name} you have no {void}."
    elif _is_lowest(legal, card, trump):
        yield f"You can’t beat {label(best)}, so give up your lowest card."
    else:
        yield f"You can’t beat {label(best)}, so the choice is only what to keep."


_REASONS = {
    Phase.EXCHANGE: _exchange,
    Phase.ROUND_ONE: _bid,
    Phase.ROUND_TWO: _bid,
    Phase.DISCARD: _discard,
    Phase.DUMMY: _dummy,
    Phase.BURY: _bury,
    Phase.DEFEND: _defend,
    Phase.PLAY: _play,
}
