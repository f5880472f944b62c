"""Every value of every house rule gets from the form or an address to the table and its rules."""

from html.parser import HTMLParser

import pytest

from euchre3 import Rules
from euchre3.app.html.panel import column
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.variants import VARIANTS
from euchre3.session.host import Host
from euchre3.session.setup import Parameters, Setup
from euchre3.site.forms import house_rules_form
from euchre3.storage.save import Save
from euchre3.words.rules import rules_in_force, standard_rules
from tests.formats.test_house_rules_everywhere import every_value
from tests.session.remote.network import over_the_wire


class Form(HTMLParser):
    """The words that each control offers, and the one that it starts with."""

    def __init__(self, markup):
        super().__init__()
        self.offered, self.standard, self._option = {}, {}, None
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag == "input":
            self.offered[attributes["name"]] = ["off", "on"]
            self.standard[attributes["name"]] = "on" if "checked" in attributes else "off"
        elif tag == "select":
            self._select = attributes["name"]
        elif tag == "option":
            self._option = attributes

    def handle_data(self, data):
        if self._option is not None:
            word = self._option.get("value", data)
            self.offered.setdefault(self._select, []).append(word)
            if "selected" in self._option or self._select not in self.standard:
                self.standard[self._select] = word
            self._option = None


FORM = Form("".join(map(house_rules_form, VARIANTS)))


@pytest.mark.parametrize("game", VARIANTS)
def test_an_untouched_form_gives_the_standard_rules(game):
    assert Setup.from_form(FORM.standard | {"game": game}).rules == Rules(game)


def test_the_menu_lists_only_the_usual_targets():
    assert FORM.offered["exchange.target"] == ["5", "7", "10", "11", "15", "21"]


@pytest.mark.parametrize("keyword", HOUSE_RULES)
def test_every_value_survives(keyword):
    title = HOUSE_RULES[keyword].title
    assert title in column(standard_rules())
    for rules in every_value(keyword):
        game, word = rules.variant, rules.to_words()[keyword]
        words = rules.changes() | {keyword: word}
        chosen = {f"{game}.{key}": each for key, each in words.items()}
        assert keyword == "target" or word in FORM.offered[f"{game}.{keyword}"]
        setup = Setup.from_form(FORM.standard | chosen | {"game": game})
        assert Parameters.read([("game", game), *words.items()]) == (setup, True, (), "")
        save = Save.from_text(setup.deal().to_text())
        assert over_the_wire(Host(save), 0).board.rules == rules
        assert f"<b>{title}: {word}.</b>" in column(rules_in_force(rules))
