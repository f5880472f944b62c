"""The scripts come to the same rules as Python, and the start screen's sentence is true."""

import json
import subprocess
from random import Random

from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.session.setup import Parameters
from euchre3.site.descriptions import rules_table
from euchre3.words.rules import unusual_rules
from tests.formats.test_house_rules_everywhere import every_value
from tests.support import ROOT

SCRIPT = """const [module, name] = process.argv.slice(1);
const [table, cases] = JSON.parse(require("fs").readFileSync(0, "utf8"));
import(module).then((all) =>
  console.log(JSON.stringify(cases.map((one) => all[name](table, one)))));"""
WORDS = ("on", "off", "yes", "0", "1", "2", "3", "04", "5", "10", "51", "", "-1", "constructor")


def call(function, cases):
    module = (ROOT / "static/js/start/house-rules.js").as_uri()
    given = json.dumps([rules_table(), [{"game": game, "rules": rules} for game, rules in cases]])
    command = ["node", "-e", SCRIPT, module, function]
    return json.loads(subprocess.check_output(command, input=given, encoding="utf-8"))


def test_any_words_resolve_as_an_address_with_them_does():
    rng = Random(1)
    cases = [
        (
            rng.choice([*GAMES]),
            {key: rng.choice(WORDS) for key in HOUSE_RULES if rng.random() < 0.6},
        )
        for _ in range(2000)
    ]
    for (game, words), resolved in zip(cases, call("resolve", cases), strict=True):
        link = Parameters.read([("game", game), *words.items()])
        rules, refused = link.setup.rules, {name: word for name, word, _ in link.ignored}
        assert resolved == {"game": rules.game, "rules": rules.differences(), "refused": refused}


def test_changed_rules_are_said_as_python_says_them():
    every = [rules for keyword in HOUSE_RULES for rules in every_value(keyword)]
    said = call("rulesSaid", [(rules.game, rules.differences()) for rules in every])
    lines = [" · ".join(each) for each in said]
    assert [line[:1].upper() + line[1:] for line in lines] == [*map(unusual_rules, every)]


def test_the_sentence_says_nothing_that_a_house_rule_has_made_untrue():
    said = {
        ("cutthroat", "target"): GAMES["cutthroat"].blurb,
        ("cutthroat", "dummy"): "Call trump, and play your own five cards against the other two.",
        ("classic", "target"): GAMES["classic"].blurb,
        (
            "classic",
            "euchre_points",
        ): "Three-handed with no dummy, by your house rules.",
        ("exchange", "euchre_points"): GAMES["exchange"].blurb,
    }
    cases = [(game, {key: "off" if key == "dummy" else "5"}) for game, key in said]
    assert call("sentenceFor", cases) == [*said.values()]
