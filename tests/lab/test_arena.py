from random import Random

import pytest

from euchre3.lab.arena import Match, play_game, win_rate
from tests.support import EXCHANGE, PARTNERS


def test_the_deals_dont_depend_on_who_plays_them():
    one, other = (play_game(EXCHANGE, [level] * 3, 1, 2) for level in ("casual", "beginner"))
    assert [hand.deck for hand in one.hands[:3]] == [hand.deck for hand in other.hands[:3]]
    assert one.hands[0].deck != play_game(EXCHANGE, ["casual"] * 3, 1, 3).hands[0].deck


def test_beside_a_partner_a_level_takes_every_seat_in_two_sets():
    match, teams = Match(PARTNERS, "L", "a", 0, partner="p"), PARTNERS.seating.teams
    lineups = ["".join(match.lineup(team, number)) for number in (0, 1) for team in teams]
    assert lineups == ["Lapa", "aLap", "paLa", "apaL"]
    assert "".join(match._replace(partner=None).lineup(teams[1], 1)) == "aLaL"


@pytest.mark.parametrize("sets", [5, 100])
def test_the_interval_holds_the_true_rate_19_times_in_20(sets):
    rng, odds = Random(1), (2, 5, 2, 1)
    rates = [win_rate(rng.choices(range(4), odds, k=sets), 3) for _ in range(400)]
    assert sum(rate.low <= 0.4 <= rate.high for rate in rates) / len(rates) > 0.92
    assert max(rate.high - rate.low for rate in rates) < 1.8 / sets**0.5
