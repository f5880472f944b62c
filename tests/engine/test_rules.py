import pickle

import pytest

from euchre3 import Rules
from euchre3.engine.named_games import GAMES
from euchre3.engine.variants import variant_of


@pytest.mark.parametrize(
    ("rules", "march", "lone_march"),
    [
        (Rules("cutthroat"), 3, 3),
        (Rules("cutthroat", march_points=5), 5, 5),
        (Rules("exchange"), 2, 4),
        (Rules("exchange", march_points=6), 6, 6),
        (Rules("exchange", lone_march_points=2), 2, 2),
    ],
)
def test_defaults_resolve(rules, march, lone_march):
    assert (rules.target, rules.march_points, rules.lone_march_points) == (10, march, lone_march)


def test_rules_are_frozen_and_survive_pickling():
    rules = Rules("cutthroat", dummy=False)
    assert pickle.loads(pickle.dumps(rules)).house_rules() == rules.house_rules()
    with pytest.raises(AttributeError):
        rules.target = 5


def test_changes_leave_out_a_default_that_follows_another_rule():
    assert Rules("exchange", march_points=6, lone_march_points=6).changes() == {"march_points": "6"}
    assert Rules("exchange", lone_march_points=2).changes() == {"lone_march_points": "2"}


def test_the_extra_hand_is_named_for_its_use():
    games = (Rules("cutthroat"), Rules("cutthroat", dummy=False), Rules("exchange"))
    assert [variant_of(rules).extra_name(rules) for rules in games] == [
        "Dummy",
        "Extra hand",
        "Spare",
    ]


def test_rules_compare_by_their_resolved_values():
    spelt_out = Rules(" Exchange ", target=10, march_points=2, lone_march_points=4)
    assert {spelt_out} == {Rules("exchange")}
    assert Rules("cutthroat") != Rules("cutthroat", dummy=False)


@pytest.mark.parametrize(
    ("variant", "keywords", "message"),
    [
        ("bridge", {}, "exchange, partners or two-handed"),
        ("cutthroat", {"target": 0}, "target must be a whole number from 1 to 50"),
        ("cutthroat", {"target": 51}, "from 1 to 50"),
        ("cutthroat", {"target": True}, "whole number"),
        ("cutthroat", {"march_points": 11}, "from 1 to 10"),
        ("cutthroat", {"lone_march_points": 2}, r"from 3 \(march_points\)"),
        ("cutthroat", {"dummy": False, "lone_march_points": 5}, "dummy off"),
        ("cutthroat", {"dummy": "no"}, "on or off"),
        ("cutthroat", {"jokers": True}, "not a house rule"),
        ("exchange", {"stick_the_dealer": False}, "doesn't apply to Exchange"),
        ("classic", {"lone_march_points": 5}, "dummy off"),
        ("exchange", {"euchre_points": 6}, "from 1 to 5"),
        ("exchange", {"dummy": True}, "doesn't apply"),
        ("exchange", {"defend_alone": True}, "doesn't apply"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(variant, keywords, message):
    with pytest.raises(ValueError, match=message):
        Rules(variant, **keywords)


def test_classic_is_cutthroat_with_three_house_rules():
    spelt_out = Rules("cutthroat", dummy=False, defend_alone=False, stick_the_dealer=True, target=7)
    assert Rules(" Classic", target=7) == spelt_out
    assert (spelt_out.variant, spelt_out.game, spelt_out.title) == (
        "cutthroat",
        "classic",
        "Classic",
    )
    assert spelt_out.differences() == {"target": "7"}
    assert len(spelt_out.changes()) == 4


def test_classic_with_a_defining_rule_changed_is_cutthroat():
    rules = Rules("classic", defend_alone=True)
    assert (rules.game, rules.title) == ("cutthroat", "Cutthroat")
    assert rules.differences() == {"stick_the_dealer": "on", "dummy": "off"}


def test_each_named_game_is_its_own_standard():
    assert [(Rules(game).game, Rules(game).differences()) for game in GAMES] == [
        ("cutthroat", {}),
        ("classic", {}),
        ("exchange", {}),
        ("partners", {}),
        ("two-handed", {}),
    ]
