import numpy as np
import pytest

from euchre3 import Game, make_bot
from euchre3.ai import LEVELS
from tests.ai.positions import acting, choice, decisions
from tests.support import CUTTHROAT, deal


def test_asking_out_of_turn_or_for_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="not to act"):
        make_bot("casual").choose(deal(CUTTHROAT).view(1))
    with pytest.raises(ValueError, match="casual"):
        make_bot("grandmaster")


@pytest.mark.parametrize("level", [None, 3, b"casual", ["casual"]])
def test_a_level_that_is_not_text_is_told_the_levels(level):
    with pytest.raises(TypeError, match="one of beginner, casual, strong, expert, not"):
        make_bot(level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", [None, "7", 1.5, np.float64(2), np.array([1, 2])], ids=repr)
def test_a_seed_that_is_not_a_whole_number_is_refused_at_once(level, seed):
    with pytest.raises(TypeError, match="seed is a whole number, not"):
        make_bot(level, seed)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_numpy_seed_plays_as_the_same_int(level, monkeypatch):
    monkeypatch.setattr("euchre3.ai.bots.expert.BUDGET", 100)
    for hand in decisions(CUTTHROAT, 1, hands=2):
        assert choice(level, hand, np.int64(7)) == choice(level, hand, 7)


def test_anything_but_a_view_is_told_how_to_get_one():
    game, bot = Game.new(CUTTHROAT, 1), make_bot("casual")
    for wrong in (game, game.hand, acting(game.hand).board, None):
        for ask in (bot.choose, bot.think):
            with pytest.raises(TypeError, match=r"hand\.view\(hand\.to_act\)"):
                ask(wrong)
