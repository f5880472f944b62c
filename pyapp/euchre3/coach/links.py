"""What links hold: one seat's position, a finished hand, or a finished game.

docs/links.md gives the layout. It holds deals and moves, never anything that a bot would decide.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from euchre3.coach import fragments
from euchre3.coach.advice import Advice
from euchre3.engine.board import SEATS, Seat, winner_at
from euchre3.engine.cards import DECK, DECK_INDEX, SUITS, Cards
from euchre3.engine.facts import view_from_facts
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.moves import BURIED, TOOK, Action, Move
from euchre3.engine.rules import CUTTHROAT, EXCHANGE, Rules
from euchre3.engine.view import View

MAX_QUESTION = 140

# A move's code is its place in this list, which may only ever grow at the end.
CODES = (
    *DECK,
    *(f"call {suit}" for suit in SUITS),
    *(f"call {suit} alone" for suit in SUITS),
    *("pass", "keep", "swap", "flip", "dummy", "alone", "together", "took", "left", "buried"),
    *("discard", "bury"),
)
_CARDS_AFTER = {"discard": 1, "bury": 5}
_SWITCHES = ("stick_the_dealer", "dummy", "defend_alone")


class Shared(NamedTuple):
    """An opened link: a position, or else a game as one seat played it."""

    seat: Seat
    view: View | None = None
    game: Game | None = None


def position_link(advice: Advice, reason: str, shown: Cards, question: str = "") -> str:
    """A puzzle. `reason` is in words, and `shown` is the seat's cards in the order to draw."""
    view, board, holding = advice.view, advice.view.board, advice.view.holding
    own = {
        TOOK: Move(Action.DISCARD, (holding.discard or "",)),
        BURIED: Move(Action.BURY, holding.buried),
    }
    data = [*_rules(board.rules), view.seat, board.dealer, *board.scores]
    for cards in (holding.dealt, holding.received, (board.upcard,) if board.upcard else ()):
        data += _cards(cards)
    data.append(len(board.history))
    for turn in board.history:
        code, *cards_after = _move(
            own.get(turn.move, turn.move) if turn.seat == view.seat else turn.move
        )
        data += [turn.seat << 6 | code, *cards_after]

    # The rest is for the puzzle page, which knows no rules.
    data += [*_cards(shown), len(board.tricks), *(trick.winner for trick in board.tricks)]
    data.append(len(advice.options))
    for option in advice.options:
        data += [*_move(option.move), advice.as_good(option.move)]
        data += [*round(1000 * option.win).to_bytes(2), *round(100 * option.points).to_bytes(2)]
        data += [round(100 * chance) for chance in (option.made, option.march, option.euchred)]
    for words in (reason, " ".join(question.split())[:MAX_QUESTION]):
        encoded = words.encode(errors="replace")
        data += [*len(encoded).to_bytes(2), *encoded]
    return fragments.seal(fragments.POSITION, bytes(data))


def hand_link(hand: Hand, seat: Seat) -> str:
    """It has no seed, which would give away the deals still to come."""
    if hand.points is None:
        raise ValueError("A hand can be shared whole only when it is over.")
    data = [*_rules(hand.board.rules), seat, *_start(hand), *_choices([hand])]
    return fragments.seal(fragments.HAND, bytes(data))


def game_link(game: Game, seat: Seat) -> str:
    if game.winner is None:
        raise ValueError("A game can be shared whole only when it is over.")
    seed, first = _big(game.seed), game.hands[0]
    start = [1, *_start(first)] if game.set_position else [0]
    data = [*_rules(game.rules), seat, len(seed), *seed, *start, *_choices(game.hands)]
    return fragments.seal(fragments.GAME, bytes(data))


def read_link(text: str) -> Shared:
    """Raises a ValueError that names the cause."""
    kind, content = fragments.unseal(text)
    reader = _Reader(content)
    try:
        rules, seat = reader.rules(), SEATS[reader.byte()]
        if kind == fragments.POSITION:
            return Shared(seat, view=reader.view(rules, seat))
        if kind == fragments.HAND:
            return Shared(
                seat, game=reader.played(Game.from_hand(reader.start(rules), 0), whole=False)
            )
        seed = int.from_bytes(reader.take(reader.byte()))
        game = Game.from_hand(reader.start(rules), seed) if reader.byte() else Game.new(rules, seed)
        return Shared(seat, game=reader.played(game, whole=True))
    except IndexError:
        raise ValueError("The link is damaged: it holds something that no game could.") from None
    except ValueError as error:
        raise ValueError(f"The link is not of a legal game. {error}") from None


def _big(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)


def _rules(rules: Rules) -> list[int]:
    flags = (rules.variant == EXCHANGE, *(getattr(rules, switch) for switch in _SWITCHES))
    packed = sum(flag << place for place, flag in enumerate(flags))
    return [packed, rules.target, rules.march_points << 4 | rules.lone_march_points]


def _cards(cards: Cards) -> list[int]:
    return [len(cards), *(DECK_INDEX[card] for card in cards)]


def _move(move: Move) -> list[int]:
    if move.action in _CARDS_AFTER:
        return [CODES.index(move.action), *(DECK_INDEX[card] for card in move.cards)]
    return [CODES.index(str(move))]


def _start(hand: Hand) -> list[int]:
    return [hand.board.dealer, *hand.board.scores, *(DECK_INDEX[card] for card in hand.deck)]


def _in_order(moves: Iterable[Move]) -> list[Move]:
    return sorted(moves, key=str)


def _choices(hands: Sequence[Hand]) -> bytes:
    """Each move's place among the legal ones, as the digits of one number in mixed bases."""
    number = 1
    for hand in reversed(hands):
        for position, move in reversed(list(zip(hand.positions(), hand.moves, strict=False))):
            legal = _in_order(position.legal_moves())
            number = number * len(legal) + legal.index(move)
    return _big(number)


class _Reader:
    def __init__(self, content: bytes) -> None:
        self._bytes: Iterator[int] = iter(content)

    def take(self, count: int) -> bytes:
        taken = bytes(islice(self._bytes, count))
        if len(taken) < count:
            raise IndexError
        return taken

    def byte(self) -> int:
        return self.take(1)[0]

    def cards(self, count: int) -> str:
        return " ".join(DECK[index] for index in self.take(count))

    def rules(self) -> Rules:
        flags, target, points = self.take(3)
        house_rules = {
            "target": target,
            "march_points": points >> 4,
            "lone_march_points": points & 15,
        }
        if flags & 1:
            return Rules(EXCHANGE, **house_rules)
        house_rules |= {name: bool(flags >> place & 1) for place, name in enumerate(_SWITCHES, 1)}
        if not house_rules["dummy"]:
            del house_rules["lone_march_points"]
        return Rules(CUTTHROAT, **house_rules)

    def move(self) -> str:
        word = CODES[self.byte() & 63]
        return f"{word} {self.cards(_CARDS_AFTER.get(word, 0))}"

    def view(self, rules: Rules, seat: Seat) -> View:
        dealer, *scores = self.take(4)
        dealt, received, upcard = (self.cards(self.byte()) for _ in range(3))
        moves = [self.move() for _ in range(self.byte())]
        view = view_from_facts(
            rules,
            dealer,
            seat,
            dealt=dealt,
            received=received,
            upcard=upcard,
            moves=moves,
            scores=scores,
        )
        if winner_at(view.board.scores, rules.target) is not None:
            raise ValueError("At that score the game is already over.")
        if view.board.to_act != seat:
            raise ValueError("Its seat has no move to make.")
        return view

    def start(self, rules: Rules) -> Hand:
        dealer, *scores = self.take(4)
        return Hand.deal(rules, dealer, self.cards(len(DECK)), scores)

    def played(self, game: Game, *, whole: bool) -> Game:
        number = int.from_bytes(bytes(self._bytes))
        while number and (game.hand.to_act is not None or (whole and game.winner is None)):
            if legal := _in_order(game.hand.legal_moves()):
                number, place = divmod(number, len(legal))
                game = game.play(legal[place])
            else:
                game = game.next_hand()
        if number != 1:
            raise ValueError("Its moves don't end where the play does.")
        return game
