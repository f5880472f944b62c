import argparse
import json

import pytest

from euchre3.cli import arena as arena_command


def arena(flags):
    parser = argparse.ArgumentParser()
    arena_command.add_arguments(parser)
    try:
        return arena_command.run(parser.parse_args(flags.split()))
    except SystemExit as stop:
        return stop.code


def test_a_level_against_itself_wins_one_game_of_each_set(capsys):
    assert arena("casual casual --games 10 --jobs 1 --rule target=2") == 0
    _, *rows, _ = capsys.readouterr().out.splitlines()
    assert [row.split()[:5] for row in rows] == [
        [game, "casual", "casual", "12", "33.3%"] for game in ("cutthroat", "classic", "exchange")
    ]


@pytest.mark.parametrize("game", ["partners", "two-handed"])
def test_a_game_of_two_sides_is_played_once_from_each(game, capsys):
    assert arena(f"casual casual --game {game} --games 3 --jobs 1 --rule target=2") == 0
    _, row, average = capsys.readouterr().out.splitlines()
    assert (row.split()[:5], average) == (
        [game, "casual", "casual", "4", "50.0%"],
        "Average is 50.0%.",
    )


def test_a_partner_is_named_in_the_results(capsys):
    flags = "casual casual --game partners --partner Beginner --games 2 --jobs 1 --rule target=1"
    assert arena(flags) == 0
    heading, row, _ = capsys.readouterr().out.splitlines()
    assert row[heading.index("Level") :].startswith("casual+beginner  casual")
    assert arena(f"{flags} --json") == 0
    assert json.loads(capsys.readouterr().out)[0]["partner"] == "beginner"


@pytest.mark.parametrize(
    ("flags", "games"),
    [
        ("--game Classic --rule need_trump=on", ["classic"]),
        ("--rule lone_march_points=5", ["cutthroat", "exchange"]),
    ],
)
def test_classic_plays_when_it_takes_the_rules(flags, games, capsys):
    assert arena(f"casual casual --games 3 --jobs 1 --json {flags}") == 0
    assert [match["game"] for match in json.loads(capsys.readouterr().out)] == games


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


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("casual", "at least two levels"),
        ("casual wizard", "not 'wizard'"),
        ("casual mybot.py", "Your own bot is module:Class"),
        ("casual strong --partner casual", "Use --game partners."),
        ("casual strong --game two-handed --partner casual", "Use --game partners."),
        ("--rule canadian_loner=on", "Add --game partners."),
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


def test_no_game_is_suggested_when_none_would_do(capsys):
    assert arena("--rule dummy=off --rule target=99") == 2
    assert "--game" not in capsys.readouterr().err
