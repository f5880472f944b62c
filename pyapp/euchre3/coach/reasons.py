"""One plain sentence on why a move is good, made only of facts checked against the View."""

from collections.abc import Iterator

from euchre3.ai.card_counting import might_hold
from euchre3.engine import flow
from euchre3.engine.board import SEATS, Contract, Phase, Seat, add, winner_at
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
from euchre3.engine.moves import ALONE, FLIP, KEEP, PASS, SWAP, Move
from euchre3.engine.rules import EXCHANGE, Rules
from euchre3.engine.view import View

NO_FACT = "No other choice did clearly better over the deals that fit what you know."
_NO_EUCHRE = "A euchre would win the other defender the game"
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
    jacks = _some(sum(card[0] == "J" for card in view.cards), "jack")
    aces = _some(sum(card[0] == "A" for card in view.cards), "ace")
    if move == FLIP:
        yield f"You hold {jacks} and {aces}; flipping keeps them, and shows everyone the upcard."
    elif move == KEEP:
        spare = "a hand that someone gave up" if view.board.who(SWAP) else "five unseen cards"
        yield f"You hold {jacks} and {aces}, and the spare is {spare}."
    elif any(card[0] == "J" for card in view.cards):
        longest = len(_trumps(view.cards, _best_suit(view.cards, SUITS)))
        yield f"Your best suit would give you {_some(longest, 'trump')}, and a swap may do better."
    else:
        yield "You hold no jack, so you have no bower in any suit."


def _bid(view: View, move: Move) -> Iterator[str]:
    board, rules = view.board, view.board.rules
    suit = move.suit or _best_suit(view.cards, board.suits_on_offer())
    contract = Contract(view.seat, suit)
    holding = f"With {SUIT_NAMES[suit]} as trump you’d hold {_strength(view.cards, suit)}"
    if board.phase is Phase.ROUND_ONE and board.upcard:
        if rules.variant == EXCHANGE or view.seat == board.dealer:
            holding += f", plus {label(board.upcard)} to pick up"
        elif move == PASS:
            holding += f", and the dealer would be offered {label(board.upcard)}"
    if move == PASS:
        if _winner_after(view, contract, 2) not in (None, view.seat):
            yield f"{holding}; being euchred would lose you the game."
        other = _best_suit(view.cards, SUITS)
        length = len(_trumps(view.cards, other))
        if board.phase is Phase.ROUND_ONE and length > max(2, len(_trumps(view.cards, suit)) + 1):
            yield f"{holding}; in round two {SUIT_NAMES[other]} would give you {_NUMBERS[length]}."
        yield f"{holding}; being euchred gives each opponent 2."
    elif move.alone:
        yield f"{holding}; {_lone_prize(rules)}, and you need four tricks."
    elif PASS not in view.legal_moves():
        yield f"{holding}, and as the dealer you must call something."
    elif _winner_after(view, contract, 3) == view.seat:
        yield f"{holding}; three tricks would win you the game."
    elif rules.dummy and (board.phase is Phase.ROUND_ONE or view.seat != board.dealer):
        yield f"{holding}; calling wins you the dummy, which a pass offers to the others."
    elif rules.dummy:
        yield f"{holding}, and the dummy is still to come."
    yield f"{holding}."


def _lone_prize(rules: Rules) -> str:
    if rules.lone_march_points == rules.march_points:
        return "going alone scores nothing extra"
    return f"all five tricks alone score {rules.lone_march_points} rather than {rules.march_points}"


def _winner_after(view: View, contract: Contract, maker_tricks: int) -> Seat | None:
    """Who has won the game if the maker ends with this many tricks."""
    board = view.board
    scores = add(board.scores, flow.score(board.rules, contract, maker_tricks))
    return winner_at(scores, board.rules.target)


def _last_of_its_suit(view: View, card: Card) -> str | None:
    """The plain suit that the seat would be out of without this card, if it has a trump to use."""
    trump = view.board.called.trump
    suit = SUIT_UNDER[trump]
    alone = sum(suit[held] == suit[card] for held in view.cards) == 1
    has_trump = view.board.phase is Phase.DISCARD or _trumps(view.cards, trump)
    if not (alone and suit[card] != trump and has_trump and len(view.cards) > 2):
        return None
    bower = left_bower(trump)
    looks_like_one = bower in view.cards and bower[1] == suit[card]
    return SUIT_NAMES[suit[card]] + f" ({label(bower)} is a trump)" * looks_like_one


def _is_lowest(cards: Cards, card: Card, trump: Suit) -> bool:
    return POWER[trump][card] == min(POWER[trump][other] for other in cards)


def _discard(view: View, move: Move) -> Iterator[str]:
    card, upcard, trump = move.card, view.board.upcard or "", view.board.called.trump
    if _fears_a_euchre(view) and not _is_lowest((*view.cards, upcard), card, trump):
        yield f"{_NO_EUCHRE}, so you needn’t keep your best cards."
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
        if rules.lone_march_points == rules.march_points and view.seat != view.board.dealer:
            yield f"You hold {holding}; {_lone_prize(rules)}, but you play last to the first trick."
        yield f"You hold {holding} without the dummy; {_lone_prize(rules)}."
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
        if _fears_a_euchre(view):
            yield f"{_NO_EUCHRE}, and going alone keeps them out of the play."
        yield f"You hold {holding}; all five tricks alone score 4."
    swept = _winner_after(view, view.board.called._replace(lone_defender=view.seat), 0)
    if swept not in (None, view.seat):
        yield "Taking all five alone would win the other defender the game."
    yield f"Defending alone scores extra only for all five tricks, and you hold {holding}."


def _play(view: View, move: Move) -> Iterator[str]:
    board, card, contract = view.board, move.card, view.board.called
    taken, to_play = board.maker_tricks, 5 - len(board.tricks)
    endings = range(taken, taken + to_play + 1)
    if len({flow.score(board.rules, contract, tricks) for tricks in endings}) == 1:
        yield "The points for this hand are settled, so any card will do."
    if _fears_a_euchre(view) and _gives_way(view, card):
        yield f"{_NO_EUCHRE}, so don’t fight for this trick."
    if _fears_a_euchre(view) and _spends_for_nothing(view, card):
        yield f"{_NO_EUCHRE}, so you needn’t keep your best cards."
    to_come = {
        other
        for seat in SEATS
        if seat not in (view.seat, contract.sitting_out, *board.trick.seats)
        and contract.maker in (seat, view.seat)
        for other in might_hold(view, seat)
    }
    if board.trick.cards:
        yield from _follow(view, card, to_come)
    else:
        yield from _lead(view, card, to_come)


def _fears_a_euchre(view: View) -> bool:
    """Whether this seat is a defender who loses the game by a euchre, but not by a made bid."""
    board, contract = view.board, view.board.called
    needed = flow.tricks_to_make(board.rules, contract)
    return (
        view.seat != contract.maker
        and board.maker_tricks < needed
        and _winner_after(view, contract, 2) not in (None, view.seat)
        and _winner_after(view, contract, needed) is None
    )


def _gives_way(view: View, card: Card) -> bool:
    """Whether it is the lowest lead, or leaves the maker a trick that the seat could take."""
    trick, (maker, trump, *_) = view.board.trick, view.board.called
    if not trick.cards:
        return _is_lowest(view.cards, card, trump)
    winners = _winners(view)
    return trick.winner == maker and bool(winners) and card not in winners


def _spends_for_nothing(view: View, card: Card) -> bool:
    """Whether it follows with more than its lowest card, and takes nothing from the maker."""
    trick, (maker, trump, *_) = view.board.trick, view.board.called
    if not trick.cards or _is_lowest(_legal(view), card, trump):
        return False
    return maker in trick.seats and (trick.winner != maker or card not in _winners(view))


def _legal(view: View) -> Cards:
    return tuple(move.card for move in view.legal_moves())


def _winners(view: View) -> Cards:
    """The legal cards that beat the best one in the trick."""
    best, trump = view.board.trick.winning_card, view.board.called.trump
    return tuple(card for card in _legal(view) if beats(card, best, trump))


def _lead(view: View, card: Card, against: set[Card]) -> Iterator[str]:
    """`against` is every card that the other side might hold."""
    board, name = view.board, label(card)
    trump, maker = board.called.trump, board.called.maker
    suit = SUIT_UNDER[trump]
    beaters = [other for other in against if beats(other, card, trump)]
    higher = [other for other in beaters if suit[other] == suit[card]]
    trumps_out = any(suit[other] == trump for other in against)
    played = {other for trick in board.tricks for other in trick.cards}
    if card == "A" + trump and {right_bower(trump), left_bower(trump)} <= played:
        yield "Both bowers are gone, so your ace is the top trump."
    if not beaters:
        draws = suit[card] == trump and trumps_out
        yield f"No opponent can beat {name}{', and it draws any trump they hold' * draws}."
    if suit[card] == trump:
        risk = f", and they can beat it only with {label(higher[0])}" if len(higher) == 1 else ""
        yield f"Leading {name} draws any trump the other side holds{risk}."
    if view.seat != maker and suit[card] in board.voids(maker):
        yield f"The maker has no {SUIT_NAMES[suit[card]]}, so must trump {name} or let it go."
    if not higher:
        yield f"An opponent can beat {name} only by trumping it."
    if void := _last_of_its_suit(view, card):
        yield f"Without {name} you have no {void}, so you can trump them."
    if len(higher) == 1:
        threat = label(higher[0]) + " or a trump" * trumps_out
        yield f"An opponent can beat {name} only with {threat}."
    if _is_lowest(view.cards, card, trump):
        yield f"You hold nothing lower than {name}, so your better cards are saved."
    if _trumps(view.cards, trump):
        yield f"Leading {name} saves your trumps for later."


def _follow(view: View, card: Card, to_come: set[Card]) -> Iterator[str]:
    """`to_come` is every card that the other side might still play to this trick."""
    board, name = view.board, label(card)
    trick, trump = board.trick, board.called.trump
    best, winners = trick.winning_card, _winners(view)
    partner_winning = board.called.maker not in (view.seat, trick.winner)

    def is_safe(winner: Card) -> bool:
        return not any(beats(other, winner, trump) for other in to_come)

    if card in winners:
        cheapest = len(winners) > 1 and _is_lowest(winners, card, trump)
        thrift = ", and no cheaper card of yours does" * cheapest
        if partner_winning and is_safe(best):
            yield f"{name} takes the trick from your partner, so that you have the lead."
        if not to_come:
            yield f"{name} takes the trick{thrift}."
        if is_safe(card):
            yield f"No opponent can beat {name}{', and it is your cheapest winner' * cheapest}."
        if partner_winning:
            yield f"The maker might beat your partner’s {label(best)}, and {name} is higher."
        trumping = SUIT_UNDER[trump][card] != SUIT_UNDER[trump][best]
        yield f"{name} {'trumps' if trumping else 'beats'} {label(best)}{thrift}."

    if partner_winning:
        state = "has the trick" if is_safe(best) else "is winning so far"
        why = f"Your partner {state} with {label(best)}"
    elif winners:
        price = label(min(winners, key=POWER[trump].__getitem__))
        yield f"Beating {label(best)} would cost you {price}{' or better' * (len(winners) > 1)}."
        return
    else:
        why = f"You can’t beat {label(best)}"
    if void := _last_of_its_suit(view, card):
        yield f"{why}, and without {name} you have no {void}, so you can trump them."
    legal = _legal(view)
    if _is_lowest(legal, card, trump) and len({POWER[trump][other] for other in legal}) > 1:
        yield f"{why}, so play your lowest card."
    yield f"{why}, so the choice is only what to keep."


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
