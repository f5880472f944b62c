"""Every value of every house rule survives every format, with no more than its row in the table."""

import os
import shutil
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

from euchre3 import Game, Rules
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.players import Player
from euchre3.engine.variants import VARIANTS
from euchre3.formats.links import game_link, hand_link, position_link, read_link
from euchre3.formats.record import write_record
from euchre3.formats.shared import read_shared
from tests.support import FIXTURES, ROOT, any_rules, random_states

PLAYERS = (Player("A"), Player("B"), Player("C", "casual"), Player("D"))


def every_value(keyword):
    rule = HOUSE_RULES[keyword]
    values = (False, True) if rule.most is None else range(1, rule.most + 1)
    room = {rule.at_least: 1} if rule.at_least else {}
    return [Rules(game, **room, **{keyword: value}) for game in rule.variants for value in values]


def won_in_one_hand(rules):
    rng, nearly = Random(0), (rules.target - 1,) * len(rules.seats)
    while (game := Game.from_hand(random_states(rules, rng, nearly)[-1], 0)).winner is None:
        pass
    return game


def check_survives(rules):
    game = won_in_one_hand(rules)
    start = game.hand.rewound(0)
    view = start.view(start.to_act)
    assert Rules.from_words(rules.variant, rules.changes()) == rules
    assert Rules.from_words(rules.game, rules.differences()) == rules
    assert Rules.from_words(rules.variant, rules.to_words()) == rules
    assert read_link(position_link(view, {})).view == view
    records = (game.to_text(), write_record(game, PLAYERS[: len(rules.seats)], 0))
    for text in (*records, hand_link(game.hand, 0), game_link(game, 0)):
        assert read_shared(text).game == game


@pytest.mark.parametrize("keyword", HOUSE_RULES)
def test_every_value_survives(keyword):
    for rules in every_value(keyword):
        check_survives(rules)


@settings(max_examples=40)
@given(any_rules())
def test_every_mix_survives(rules):
    check_survives(rules)


def test_wire_ids_differ_and_everything_fits_a_byte():
    for rows in (HOUSE_RULES.values(), VARIANTS.values()):
        assert len(set(bytes(row.wire_id for row in rows))) == len(rows)
    assert all((rule.most or 1) < 256 for rule in HOUSE_RULES.values())


NEW_ROWS = """class HouseRuleTable:
    jokers: int = _row(254, "Jokers", "How many.", default=2, most=4)
    misere: bool = _row(255, "Misère", "Lose.", default=False, variants=(CUTTHROAT.id,))
"""


def check_the_new_rows():
    for rules in (*every_value("jokers"), *every_value("misere")):
        check_survives(rules)
    for path in FIXTURES.glob("release-1/records/*.txt"):
        assert Game.from_text(path.read_text()).to_text() == path.read_text()


def test_a_new_rule_needs_only_its_row_and_changes_no_older_record(tmp_path):
    shutil.copytree(ROOT / "pyapp/euchre3", tmp_path / "euchre3")
    table = tmp_path / "euchre3/engine/house_rules.py"
    table.write_text(table.read_text("utf-8").replace("class HouseRuleTable:\n", NEW_ROWS), "utf-8")
    script = "import runpy, sys; runpy.run_path(sys.argv[1])['check_the_new_rows']()"
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    subprocess.run([sys.executable, "-c", script, __file__], env=os.environ | paths, check=True)
