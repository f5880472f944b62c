"""The markup of the table and its panels."""

from html.parser import HTMLParser
from random import Random

import pytest

from euchre3 import Game, Rules
from euchre3.app import blocks
from euchre3.app.html.panel import column
from euchre3.app.intents import Typed, read_intent
from euchre3.engine.variants import VARIANTS
from euchre3.features.games.charts import Bar
from euchre3.features.review.drawings import ChanceChart
from euchre3.features.table import taps
from euchre3.features.table.html import regions
from tests.features.table.tapping import sit, tap_at_random
from tests.support import saved

NAME = '<u>Zoë</u> "&{}'


class Markup(HTMLParser):
    """Fails if an element is left open, or closed out of turn."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.text, self.attributes, self._open = set(), "", [], []
        self.feed(markup)
        assert not self._open

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs
        if tag != "input":
            self._open.append(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_whole_game_is_well_formed_and_a_name_stays_text(variant):
    game, rng = Game.new(Rules(variant, target=3), 1), Random(1)
    levels = (None, None, "casual", "casual")[: len(game.rules.seats)]
    table = sit(saved(game, levels, (NAME, "", "", "")))
    while True:
        scene = table.scene()
        markup = Markup("".join(regions(scene).values()))
        assert NAME in markup.text and "u" not in markup.tags
        written = [read_intent(value) for name, value in markup.attributes if name == "data-do"]
        controls = scene.controls
        buttons = (*scene.corner, controls.hand_over, controls.aside, *controls.buttons)
        assert written == [button.intent for button in buttons if button and button.intent]
        if scene.result and scene.result.winner is not None:
            break
        tap_at_random(table, rng)


@pytest.mark.parametrize(
    "block",
    [
        blocks.Text([blocks.Stress(NAME)]),
        blocks.Heading(NAME),
        blocks.Button(NAME, taps.Choose(NAME), detail=NAME),
        blocks.Grid((NAME,), ((NAME, NAME),), (NAME,)),
        blocks.Field("id", NAME, NAME, Typed(NAME), NAME),
        blocks.Field("id", "", f"</textarea>{NAME}", Typed(), look="box"),
        blocks.Choice("id", NAME, {NAME: NAME}, NAME, Typed()),
        blocks.Choice("id", NAME, {NAME: NAME}, NAME, Typed(), "segments"),
        blocks.CopyBox("id", "", "", f"</textarea>{NAME}"),
        Bar(NAME, NAME, 0.5),
        ChanceChart(((0.3, 0.3, 0.4), (1, 0, 0)), 1, (NAME,) * 3, 0),
        blocks.Details(NAME, ()),
    ],
    ids=lambda block: type(block).__name__,
)
def test_words_in_a_block_stay_text(block):
    markup = Markup(column([block]))
    assert NAME in markup.text and "u" not in markup.tags
