from urllib.parse import parse_qsl

import pytest

from euchre3 import Rules
from euchre3.table.setup import Link, Setup


def read(query):
    return Link.read(parse_qsl(query, keep_blank_values=True))


def test_a_link_names_a_game():
    link = read("GAME=Cutthroat&seed=+7&level=casual&dummy=off&stick_the_dealer=1&utm_source=x")
    rules = Rules("cutthroat", dummy=False, stick_the_dealer=True)
    assert (link.setup, link.problems) == (Setup(rules, (None, "casual", "casual"), seed=7), ())
    assert link.setup.deal().assists == {"seed"}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("level=god", "it can be"),
        ("seed=-1", "whole number"),
        ("target=0", "from 1 to 50"),
        ("dummy=off", "doesn't apply to Exchange"),
        ("lone_march_points=1", "from 2"),
        ("colour=red", "no such setting"),
        ("game=cutthroat", "twice"),
    ],
)
def test_a_bad_parameter_is_named_and_ignored(bad, cause):
    link = read(f"game=exchange&{bad}")
    (problem,) = link.problems
    assert bad in problem and cause in problem
    assert link._replace(problems=()) == read("game=exchange")


def test_links_to_the_same_game_share_a_slot_in_every_release():
    slot = read("game=exchange&seed=7&level=casual").slot
    assert (
        slot
        == read("seed=7&level=casual&pace=slow&target=10&game=exchange").slot
        == "link-6c826a22132e"
    )
    assert slot != read("game=exchange&seed=8&level=casual").slot


def test_looks_alone_start_no_game():
    assert not read("pace=fast&theme=light&game=whist").starts_a_game


def test_the_form_applies_only_the_chosen_games_rules():
    form = {"game": "exchange", "exchange.target": "5", "exchange.lone_march_points": ""}
    assert Setup.from_form(form | {"cutthroat.dummy": "off"}).rules == Rules("exchange", target=5)
