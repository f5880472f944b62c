"""The controls that are written by hand ask for things that exist."""

from html.parser import HTMLParser

import pytest

from euchre3.app import commands, routes
from euchre3.app.intents import Intent, read_intent, write_intent
from euchre3.app.routes import OVERTAKEN
from euchre3.features.table.taps import Tap
from tests.support import ROOT


class Elements(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []
        for path in (ROOT / "index.html", *ROOT.glob("static/pages/*.html")):
            self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


ELEMENTS = Elements().found
COMMANDS = [kind for kind in Intent.__subclasses__() if kind.__module__ == commands.__name__]


def values(name):
    return {attributes[name] for _, attributes in ELEMENTS if name in attributes}


@pytest.mark.parametrize(
    ("name", "kind"), [("data-do", (*COMMANDS, Tap)), ("data-go", routes.Route)]
)
def test_every_control_has_an_intent_written_as_python_would(name, kind):
    assert values(name)
    for written in values(name):
        assert isinstance(read_intent(written), kind)
        assert write_intent(read_intent(written)) == written  # The page compares trails as text.


def test_every_sheet_that_is_opened_is_a_dialog():
    dialogs = {attributes.get("id") for tag, attributes in ELEMENTS if tag == "dialog"}
    assert {OVERTAKEN.name} < values("data-open") | {OVERTAKEN.name} <= dialogs
