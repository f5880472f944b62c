import argparse
import json
from random import Random

import pytest

from euchre3.lab import arena_command
from euchre3.lab.arena import play_game, win_rate
from tests.support import EXCHANGE


def arena(flags):
    parser = argparse.ArgumentParser()
    arena_command.add_arguments(parser)
    try:
        return arena_command.run(parser.parse_args(flags.split()))
    except SystemExit as stop:
        return stop.code


def test_a_level_against_itself_wins_one_game_of_each_set(capsys):
    assert arena("casual casual --games 10 --jobs 1") == 0
    _, *rows, _ = capsys.readouterr().out.splitlines()
    assert [row.split()[:5] for row in rows] == [
        [game, "casual", "casual", "12", "33.3%"] for game in ("cutthroat", "exchange")
    ]


def test_json_is_the_same_on_one_core_or_two(capsys):
    outputs = []
    for jobs in (1, 2):
        assert arena(f"--game Exchange --rule target=3 --games 12 --json --jobs {jobs}") == 0
        outputs.append(json.loads(capsys.readouterr().out))
    assert outputs[0] == outputs[1]
    assert [(match["level"], match["against"]) for match in outputs[0]] == [
        ("casual", "beginner"),
        ("strong", "casual"),
    ]
    for match in outputs[0]:
        assert match["rules"]["target"] == 3
        assert match["low"] <= match["rate"] == pytest.approx(match["wins"] / 12)
        assert match["rate"] <= match["high"]


def test_the_deals_dont_depend_on_who_plays_them():
    one, other = (play_game(EXCHANGE, [level] * 3, 1, 2) for level in ("casual", "beginner"))
    assert [hand.deck for hand in one.hands[:3]] == [hand.deck for hand in other.hands[:3]]
    assert one.hands[0].deck != play_game(EXCHANGE, ["casual"] * 3, 1, 3).hands[0].deck


@pytest.mark.parametrize("sets", [5, 100])
def test_the_interval_holds_the_true_rate_19_times_in_20(sets):
    rng, odds = Random(1), (2, 5, 2, 1)
    rates = [win_rate(rng.choices(range(4), odds, k=sets)) for _ in range(400)]
    assert sum(rate.low <= 0.4 <= rate.high for rate in rates) / len(rates) > 0.92
    assert max(rate.high - rate.low for rate in rates) < 1.8 / sets**0.5


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("casual", "at least two levels"),
        ("casual wizard", "not 'wizard'"),
        ("--games 0", "from 1 to"),
        ("--games lots", "not 'lots'"),
        ("--jobs -1", "--jobs"),
        ("--game bridge", "bridge"),
        ("--rule target", "NAME=VALUE"),
        ("--rule target=99", "from 1 to 50"),
        ("--rule trumps=on", "is not a house rule"),
        ("--rule dummy=off", "it is a Cutthroat rule. Add --game cutthroat."),
    ],
)
def test_a_bad_flag_is_named(flags, cause, capsys):
    assert arena(flags) == 2
    assert cause in capsys.readouterr().err
