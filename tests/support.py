"""Positions and strategies that the tests share."""

from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from euchre3 import Game, Hand, Rules, make_bot
from euchre3.engine.cards import DECK
from euchre3.engine.hand import split_deck
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.variants import VARIANTS
from euchre3.session.players import seat_players
from euchre3.storage import backup
from euchre3.storage.save import Save

FIXTURES = Path(__file__).parent / "fixtures"
ROOT = Path(__file__).parent.parent
CUTTHROAT, EXCHANGE = Rules("cutthroat"), Rules("exchange")
PARTNERS, TWO_HANDED = Rules("partners"), Rules("two-handed")


def sample(usual, *, thorough):
    """How many cases to try: the second number under --thorough, and otherwise the first."""
    return thorough if settings.get_current_profile_name() == "thorough" else usual


def deal(rules, dealer=None, *, hands=(), extra="", upcard="", moves="", scores=None):
    """A hand with these cards where they are named, the rest in deck order, after the moves.

    The last seat deals unless another is named.
    """
    hands = [*hands, *[""] * (len(rules.seats) - len(hands))]
    packets = [cards.split() for cards in (*hands, extra, upcard)]
    rest = [card for card in DECK if not any(card in packet for packet in packets)]
    for packet, full in zip(packets, split_deck(rules, DECK), strict=True):
        packet += [rest.pop(0) for _ in range(len(full) - len(packet))]
    dealer = rules.seats[-1] if dealer is None else dealer
    hand = Hand.deal(rules, dealer, [card for packet in packets for card in packet], scores)
    return play(hand, moves)


def play(state, moves):
    for move in filter(str.strip, moves.split(";")):
        state = state.play(move)
    return state


def legal(hand):
    return [str(move) for move in hand.legal_moves()]


def random_states(rules, rng, scores=None):
    """Every state of one hand of random play, from the deal to the end."""
    states = [Hand.deal(rules, rng.randrange(len(rules.seats)), rng.sample(DECK, 24), scores)]
    while states[-1].to_act is not None:
        states.append(states[-1].play(rng.choice(states[-1].legal_moves())))
    return states


def random_game(rules, seed, moves=10_000):
    rng, game = Random(seed), Game.new(rules, seed)
    for _ in range(moves):
        if game.winner is not None:
            break
        options = game.hand.legal_moves()
        game = game.play(rng.choice(options)) if options else game.next_hand()
    return game


@st.composite
def any_rules(draw, most_target=50):
    """Every variant, with any value or the default for each row of the table of house rules."""
    variant = draw(st.sampled_from(list(VARIANTS)))
    values, given = {}, {}
    for keyword, rule in HOUSE_RULES.items():
        if rule.most is None:
            choices = st.booleans()
        else:
            choices = st.integers(values.get(rule.at_least, 1), rule.most)
        if keyword == "target":
            given[keyword] = draw(st.integers(1, most_target))
        elif variant in rule.variants and draw(st.integers(0, 3)):
            given[keyword] = draw(choices)
        values[keyword] = given.get(keyword, rule.default_in(variant, values))
    return Rules(
        variant, **{k: v for k, v in given.items() if HOUSE_RULES[k].applies(variant, values)}
    )


seeds = st.integers(0, 2**32)


def saved(game, levels=None, names=(), ruthless=False):
    """The game as a Save. By default a person has seat 0, and casual bots the others."""
    levels = levels or [None, *["casual"] * (len(game.rules.seats) - 1)]
    return Save.new(game, seat_players(levels, names, repeatable=True, ruthless=ruthless))


def game_of(hand):
    """A game that starts from this hand."""
    return Game.from_hand(hand, seed=1)


def first_game_where(rules, wanted, from_seed=0):
    """The first position, over seeded games between casual bots, that `wanted` likes.

    A rare one is found sooner from the seed at which it was last found.
    """
    bot = make_bot("casual")
    for seed in range(from_seed, from_seed + 3000):
        game = Game.new(rules, seed)
        while not wanted(game) and game.winner is None:
            seat = game.hand.to_act
            game = game.next_hand() if seat is None else game.play(bot.choose(game.hand.view(seat)))
        if wanted(game):
            return game
    raise AssertionError("No such position.")


def games_in(export):
    lines = backup.read(export)
    return [Save.from_text(line.save) for line in lines if isinstance(line, backup.GameLine)]
