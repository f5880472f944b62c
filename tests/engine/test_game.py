from hashlib import sha256

import pytest

from euchre3 import Game, IllegalMove, Rules
from euchre3.engine.cards import DECK
from euchre3.engine.scoring import winner_at
from tests.support import CUTTHROAT, EXCHANGE, deal, game_of, play, random_game


@pytest.mark.parametrize(
    ("scores", "winner"),
    [((9, 9, 9), None), ((10, 3, 9), 0), ((10, 11, 0), 1), ((10, 10, 9), None), ((10, 10, 12), 2)],
)
def test_the_top_score_must_reach_the_target_unshared(scores, winner):
    assert winner_at(Rules("cutthroat"), scores) == winner


def test_a_tie_plays_on_and_the_third_player_can_win():
    hands = ("9C TC QC KC AC", "9S TS QS KS AS", "JH JD AH KH QH")
    moves = "pass; pass; call H; discard 9H; alone; together; together"
    game = game_of(deal(CUTTHROAT, 2, hands=hands, upcard="9H", moves=moves, scores=(10, 10, 9)))
    while game.hand.to_act is not None:
        assert (game.scores, game.winner) == ((10, 10, 9), None)
        game = game.play(game.hand.legal_moves()[0])
    assert (game.scores, game.winner) == ((10, 10, 12), 2)
    for attempt in (game.next_hand, lambda: game.play("pass")):
        with pytest.raises(IllegalMove, match="game is over"):
            attempt()


def test_a_thrown_in_hand_moves_the_deal_on():
    game = Game.new(CUTTHROAT, 7)
    with pytest.raises(IllegalMove, match="isn't over"):
        game.next_hand()
    after = play(game, "pass;" * 6).next_hand()
    assert (after.scores, len(after.hands)) == ((0, 0, 0), 2)
    assert after.hand.board.dealer == (game.hand.board.dealer + 1) % 3


def test_deals_depend_on_the_seed_and_the_hands_number_alone():
    one, other = random_game(EXCHANGE, 7), random_game(Rules("cutthroat", target=50), 7)
    for number, (a, b) in enumerate(zip(one.hands, other.hands, strict=False), 1):
        recipe = sorted(
            DECK, key=lambda c, n=number: sha256(f"euchre3:7:{n}:{c}".encode()).digest()
        )
        assert list(a.deck) == list(b.deck) == recipe
        assert a.board.dealer == b.board.dealer
    assert {Game.new(EXCHANGE, seed).hand.board.dealer for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize("seed", [-1, 2**256, "7", 1.5, None])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="whole number"):
        Game.new(CUTTHROAT, seed)
