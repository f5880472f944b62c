"""A round at a table of three is worth what one at a table of four is."""

import pytest

from euchre3 import Rules
from euchre3.engine.named_games import GAMES
from euchre3.features.night.round_length import GAMES_AT_THREE, POINTS_A_HAND, hands_at_three


def test_every_three_handed_game_has_a_default():
    assert set(GAMES_AT_THREE) == {game for game in GAMES if len(Rules(game).seats) == 3}
    defaults = {game: hands_at_three(game) for game in GAMES_AT_THREE}
    assert defaults == {"exchange": 9, "cutthroat": 7, "classic": 9}


@pytest.mark.parametrize("game", GAMES_AT_THREE)
def test_any_count_of_hands_is_matched_within_half_a_point(game):
    for hands in range(1, 33):
        at_three = hands_at_three(game, hands) * POINTS_A_HAND[game]
        assert at_three == pytest.approx(hands * POINTS_A_HAND["partners"], abs=0.5)
