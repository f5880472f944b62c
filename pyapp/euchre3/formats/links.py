"""Writes and reads a link to one seat's position, a finished hand or a finished game.

docs/links.md gives the layout. A game is rebuilt from deals and moves, never from a bot's choices.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.moves import Move
from euchre3.engine.players import Player
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.formats.envelope import GAME, HAND, LATEST, POSITION, Envelope, seal, unseal
from euchre3.formats.link_fields import (
    LinkReader,
    UnreadableLink,
    facts_field,
    rules_field,
    start_field,
)
from euchre3.formats.packed_text import compact_json, pack

MAX_QUESTION, MAX_ANSWER = 140, 500
MAX_WORDS = 8_000
"""This limits the JSON of a puzzle's page, so that the page can always unpack it."""
MAX_HANDS = 500
"""A thrown-in hand takes six bits, so without this a short link could hold thousands to replay."""
_NO_WORDS = bytes.fromhex("78daabae0500017500f9")
"""This is “{}” in zlib's format, which is how version 2 holds an empty page."""


class Shared(NamedTuple):
    """An opened link or record: a position, or else a game."""

    seat: Seat | None
    """This is the seat that it is seen from. A version 1 record doesn't say."""
    view: View | None = None
    game: Game | None = None
    players: tuple[Player, ...] | None = None
    """Only a version 2 record names the players."""


def position_link(view: View, page: Mapping[str, object]) -> str:
    """Write a puzzle. `page` is all that the puzzle page shows, and Python never reads it back.

    With an empty page it is version 2, because Practice knows its stored positions by that text.
    """
    version, packed = 2, _NO_WORDS
    if page:
        words = compact_json(dict(page)).encode(errors="replace").decode()
        if len(words) > MAX_WORDS:
            raise ValueError(f"That is too much for a link: the limit is {MAX_WORDS:,} characters.")
        version, packed = LATEST[POSITION], pack(words)
    position = [*rules_field(view.board.rules), view.seat, *facts_field(view)]
    return seal(Envelope(POSITION, version, len(packed).to_bytes(2) + packed + bytes(position)))


def hand_link(hand: Hand, seat: Seat) -> str:
    """Write a finished hand. The seed is left out, as it would give away the deals to come."""
    if hand.points is None:
        raise ValueError("A hand can be shared whole only when it is over.")
    return _played_link(HAND, [seat, *start_field(hand)], [hand])


def game_link(game: Game, seat: Seat) -> str:
    """Write a finished game, as its seed and its moves."""
    if game.winner is None:
        raise ValueError("A game can be shared whole only when it is over.")
    if len(game.hands) > MAX_HANDS:
        raise ValueError(
            f"A link holds up to {MAX_HANDS} hands, and this game has {len(game.hands):,}. "
            "Share its record instead."
        )
    seed = _fewest_bytes(game.seed)
    start = [1, *start_field(game.hands[0])] if game.set_position else [0]
    return _played_link(GAME, [seat, len(seed), *seed, *start], game.hands)


def read_link(text: str) -> Shared:
    """Open the first link in the text, or raise a ValueError that names the cause."""
    envelope = unseal(text)
    try:
        return _read(envelope)
    except UnreadableLink:
        raise
    except ValueError as error:
        raise ValueError(f"The link is not of a legal game. {error}") from None


def _read(envelope: Envelope) -> Shared:
    kind, version, content = envelope
    reader = LinkReader(content)
    if kind == POSITION and version > 1:
        reader.take(int.from_bytes(reader.take(2)))  # This skips the puzzle page's part.
    rules = reader.version_1_rules() if version == 1 else reader.rules()
    seat = reader.seat(rules)
    if kind == POSITION:
        return Shared(seat, view=reader.facts(rules, seat))
    if kind == HAND:
        game = Game.from_hand(reader.start(rules), 0)
    else:
        seed = int.from_bytes(reader.take(reader.byte()))
        game = Game.from_hand(reader.start(rules), seed) if reader.byte() else Game.new(rules, seed)
    return Shared(seat, game=_with_moves_played(game, reader.rest(), whole=kind == GAME))


def _played_link(kind: str, fields: Iterable[int], hands: Sequence[Hand]) -> str:
    """Write the rules, then the given fields, and then every move of these hands."""
    content = bytes([*rules_field(hands[0].board.rules), *fields, *_packed_moves(hands)])
    return seal(Envelope(kind, LATEST[kind], content))


def _fewest_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)


def _legal_in_order(hand: Hand) -> list[Move]:
    return sorted(hand.legal_moves(), key=str)


def _packed_moves(hands: Sequence[Hand]) -> bytes:
    """Pack the moves into one number, whose digits are each move's index among the legal ones."""
    number = 1
    for hand in reversed(hands):
        for position, move in reversed(list(zip(hand.positions(), hand.moves, strict=False))):
            legal = _legal_in_order(position)
            number = number * len(legal) + legal.index(move)
    return _fewest_bytes(number)


def _with_moves_played(game: Game, packed: bytes, *, whole: bool) -> Game:
    """Play the packed moves, which must finish the hand, or the game if `whole` is true."""
    number = int.from_bytes(packed)
    while number:
        hand = game.hand
        while legal := _legal_in_order(hand):
            number, index = divmod(number, len(legal))
            hand = hand.play(legal[index])
        game = game.with_hand(hand)
        if not whole or game.winner is not None:
            break
        if len(game.hands) == MAX_HANDS:
            raise UnreadableLink(f"The link holds too long a game: the limit is {MAX_HANDS} hands.")
        game = game.next_hand()
    if number != 1:
        raise ValueError("Its moves don't end where the play does.")
    return game
